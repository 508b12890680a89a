//! Making one game of two copies, from another device or another window.

use super::{Documents, Identity, Listing, SavedGame};
use crate::ancestry::{Joined, Joining, Pick, Picks, Writer};
use crate::game::Game;
use crate::score::PlayerId;
use crate::sorting::Sorting;
use std::collections::HashMap;

impl SavedGame {
    pub fn joining<'a>(&'a self, other: &'a Self) -> Joining<'a> {
        Joining::new((self.contents(), &self.ancestry), (other.contents(), &other.ancestry))
    }

    /// None if a conflict has no pick, or the parts make no game.
    pub fn joined(
        &self,
        other: &Self,
        joining: &Joining,
        picks: &Picks,
        writer: Writer,
    ) -> Option<Self> {
        let Joined { game, dated, ancestry, open_from } = joining.carry_out(picks, writer)?;
        let (at_table, away) =
            if open_from == Some(Pick::There) { (other, self) } else { (self, other) };
        let mut joined = Self {
            played: self.played.max(other.played),
            dated,
            draft: at_table.draft.clone(),
            dealing: at_table.dealing.clone().or(away.dealing.clone()),
            game,
            ancestry,
            ..self.clone()
        };
        // A link does not say what a game was begun for.
        joined.set_occasion(self.occasion().or(other.occasion()));
        if joined.game.open().dealt.is_some()
            || joined.game.sheet().round_count() != at_table.game.sheet().round_count()
        {
            joined.set_pending_deal(None);
        }
        for newcomer in (at_table.game.players().len()..joined.game.players().len()).map(PlayerId) {
            joined.set_bot(newcomer, away.bot(newcomer));
        }
        Some(joined)
    }

    pub fn with_game(&self, game: Game) -> Self {
        Self { game, draft: None, ..self.clone() }
    }

    /// Whether it lacks a round, or the beginning of one, that the other has.
    pub fn lacks_something_of(&self, other: &Self) -> bool {
        let has_open_round = self.game.open().moves().starts_with(&other.game.open().moves());
        let has_draft = !other.is_being_scored() || self.draft == other.draft;
        !(has_open_round && has_draft && self.ancestry.has_rounds_of(&other.ancestry))
    }
}

impl Documents {
    /// Its ancestry has to be up to date.
    pub fn replace(&mut self, key: &str, saved: SavedGame) {
        if let Some(in_memory) = self.loaded.get_mut(key) {
            self.has_open_game_changed |=
                self.open_key.as_deref() == Some(key) && in_memory.saved.game != saved.game;
            self.listings.insert(key.to_owned(), Listing::of(&saved));
            in_memory.replace(saved);
            self.changed.insert(key.to_owned());
        }
    }

    /// Of each game that is not deleted, the key of the version that counts: the one played last.
    pub fn versions_that_count(&self) -> HashMap<Identity, &String> {
        let mut counting = HashMap::new();
        for (key, listing) in self.last_played_first() {
            if !listing.deleted {
                counting.entry(listing.identity).or_insert(key);
            }
        }
        counting
    }

    /// The latest first.
    pub fn games_that_count(&self) -> Vec<(&String, &Listing)> {
        let keys = self.versions_that_count().into_values();
        let mut games: Vec<_> = keys.filter_map(|key| self.listings.get_key_value(key)).collect();
        games.order_by(|&(key, listing)| std::cmp::Reverse((listing.lateness(), key)));
        games
    }
}
