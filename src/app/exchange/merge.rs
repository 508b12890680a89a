//! Adding what has arrived to what is here. Nothing that is here is ever written over.

use super::{Arrival, Backup};
use crate::app::{App, Kept, Screen};
use crate::game::Player;
use crate::record::{self, Detail};
use crate::words::say;
use std::collections::HashMap;
use strum::VariantArray;

/// How a game that arrives stands to those that are here.
#[derive(Clone, Debug, PartialEq)]
pub enum Kinship {
    New,
    /// The key of its twin.
    Same(String),
    /// The key of the game that it carries on.
    Later(String),
    /// An earlier state of a game that is here.
    Earlier,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub arrival: Arrival,
    /// For each of its games.
    pub kinships: Vec<Kinship>,
}

impl Preview {
    /// The games that it would add, those that it would update, and those that are here already.
    pub fn counts(&self) -> [usize; 3] {
        let count = |wanted: fn(&Kinship) -> bool| self.kinships.iter().filter(|kinship| wanted(kinship)).count();
        let (later, same) =
            (count(|kin| matches!(kin, Kinship::Later(_))), count(|kin| matches!(kin, Kinship::Same(_))));
        let same =
            same + if matches!(self.arrival, Arrival::Backup(_)) { count(|kin| *kin == Kinship::Earlier) } else { 0 };
        [self.kinships.len() - later - same, later, same]
    }
}

/// A link may hold less detail than the game that it was made from, and a regular may since have been renamed.
fn is_twin(here: &Kept, arrived: &Kept) -> bool {
    let totals = |kept: &Kept| kept.game.sheet().rows.last().map(|(_, tally)| tally.totals.clone());
    let in_words = || {
        let record = record::write_shared(&arrived.game, Detail::Whole);
        Detail::VARIANTS.iter().any(|&detail| record::write_shared(&here.game, detail) == record)
    };
    let cards_agree = arrived.game.open().dealt.is_none() || arrived.game.open() == here.game.open();
    totals(here) == totals(arrived) && cards_agree && (here.played == arrived.played || in_words())
}

fn progress(kept: &Kept) -> (usize, u64) {
    (kept.game.sheet().round_count(), kept.played)
}

impl App {
    pub(super) fn preview(&self, arrival: Arrival) -> Preview {
        let mut by_id = HashMap::<_, Vec<_>>::new();
        self.games.iter().for_each(|(key, kept)| by_id.entry(kept.id).or_default().push((key, kept)));
        let kinship = |arrived: &Kept| {
            let kin = || by_id.get(&arrived.id).into_iter().flatten();
            let twin = kin().filter(|(_, here)| is_twin(here, arrived)).min_by_key(|(_, here)| here.deleted);
            match (twin, kin().filter(|(_, here)| !here.deleted).max_by_key(|(_, here)| progress(here))) {
                (Some((key, _)), _) => Kinship::Same(key.to_string()),
                (_, None) => Kinship::New,
                (_, Some((key, here))) if !arrived.deleted && progress(arrived) > progress(here) => {
                    Kinship::Later(key.to_string())
                }
                _ => Kinship::Earlier,
            }
        };
        Preview { kinships: arrival.games().iter().map(kinship).collect(), arrival }
    }

    pub(super) fn accept(&mut self, update: bool) {
        let Some(Preview { arrival, .. }) = self.exchange.preview.take() else { return };
        let preview = self.preview(arrival);
        let [added, updated, known] = preview.counts();
        match (preview.arrival, preview.kinships) {
            (Arrival::Game(kept), kinships) => {
                let kept = Kept { rank: self.next_rank(), deleted: false, ..*kept };
                let key = self.add(kept, kinships.into_iter().next().unwrap_or(Kinship::New), update);
                self.set_deleted(&key, false);
                self.open_game(key);
            }
            (Arrival::Backup(backup), kinships) => {
                let Backup { library, games } = *backup;
                self.library.merge(library, self.listings.is_empty());
                for (kept, kinship) in games.into_iter().zip(kinships) {
                    self.add(Kept { deleted: kept.deleted || kinship == Kinship::Earlier, ..kept }, kinship, update);
                }
                self.go(Screen::Home);
                self.go(Screen::History);
                self.tell(say!("receive-merged", added = added, updated = updated, known = known));
            }
        }
    }

    /// Gives the game's key. The state that it updates goes among the deleted games, from where it can be restored.
    fn add(&mut self, mut kept: Kept, kinship: Kinship, update: bool) -> String {
        match kinship {
            Kinship::Same(key) => return key,
            Kinship::Later(key) if update => self.set_deleted(&key, true),
            _ => {}
        }
        let seats = kept.game.players().iter().zip(kept.dealing.iter().flat_map(|dealing| &dealing.bots));
        let bots: Vec<_> = seats.filter(|(_, bot)| bot.is_some()).map(|(player, _)| player.name.clone()).collect();
        kept.game.edit_players(|player: &mut Player| {
            player.person =
                if bots.contains(&player.name) { None } else { self.library.person(&player.name, self.now) };
        });
        self.keep(kept)
    }
}
