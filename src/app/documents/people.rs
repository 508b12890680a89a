//! What is done to a regular in all of their games. Those have to be loaded.

use super::{Documents, Person};
use crate::game::{Game, PersonId, Player, Problem};
use crate::share::{Avatar, Traits};
use crate::sorting::Gather;
use std::collections::BTreeMap;

/// What it takes to part two people again.
#[derive(Clone, Debug, PartialEq)]
pub struct Merged {
    pub gone: Person,
    /// As they were before.
    pub kept: Person,
    /// The keys of the games of the one who is gone.
    pub games: Vec<String>,
}

impl Documents {
    pub fn games_of(&self, person: PersonId) -> Vec<String> {
        self.keys_where(|listing| listing.entrant(person).is_some())
    }

    fn replace_person(&mut self, keys: &[String], old: PersonId, new: &Person) {
        for key in keys {
            let replace = |player: &mut Player| {
                if player.person == Some(old) {
                    *player = Player { name: new.name.clone(), person: Some(new.id) };
                }
            };
            if self
                .loaded
                .get_mut(key)
                .is_some_and(|in_memory| in_memory.saved.game.edit_players(replace))
            {
                self.changed.insert(key.clone());
            }
        }
    }

    pub fn rename_person(&mut self, id: PersonId, name: &str) -> Result<(), Problem> {
        let renamed = self.library_mut().rename(id, name)?.clone();
        self.replace_person(&self.games_of(id), id, &renamed);
        Ok(())
    }

    /// Two who sat at one table are two people.
    pub fn have_played_together(&self, one: PersonId, other: PersonId) -> bool {
        self.listings().any(|(_, listing)| {
            !listing.deleted && listing.entrant(one).and(listing.entrant(other)).is_some()
        })
    }

    pub fn merge_people(&mut self, gone: PersonId, kept: PersonId) -> Option<Merged> {
        if gone == kept || self.have_played_together(gone, kept) {
            return None;
        }
        let merged = Merged {
            gone: self.library.find_person(gone)?.clone(),
            kept: self.library.find_person(kept)?.clone(),
            games: self.keys_where(|listing| {
                listing.entrant(gone).is_some() && listing.entrant(kept).is_none()
            }),
        };
        self.library_mut().merge_people(&merged.gone, kept);
        self.replace_person(&merged.games, gone, &merged.kept);
        Some(merged)
    }

    pub fn part_people(&mut self, Merged { gone, kept, games }: Merged) {
        self.replace_person(&games, kept.id, &gone);
        let roster = &mut self.library_mut().roster;
        roster.retain(|person| person.id != gone.id);
        if let Some(person) = roster.iter_mut().find(|person| person.id == kept.id) {
            *person = kept;
        }
        roster.push(gone);
    }

    /// By each player's id. Only regulars have one.
    pub fn avatars(&self, game: &Game) -> Vec<Option<Avatar>> {
        game.players()
            .iter()
            .map(|player| self.library.avatar(player.person?))
            .collect()
    }

    /// By the id of each player who has any.
    pub fn traits(&self, game: &Game) -> BTreeMap<usize, Traits> {
        let traits = |(id, player): (usize, &Player)| {
            Some((id, self.library.find_person(player.person?)?.traits.clone()))
        };
        let all = game.players().iter().enumerate().filter_map(traits);
        all.filter(|(_, traits)| *traits != Traits::default()).gather()
    }
}
