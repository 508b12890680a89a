//! Adding what has arrived to what is here. Nothing that is here is ever written over.

use super::Arrival;
use crate::app::Context;
use crate::app::documents::{Documents, SavedGame};
use crate::game::Player;
use crate::record::{self, Detail};
use crate::score::PlayerId;
use crate::words::say;
use std::collections::HashMap;
use strum::VariantArray;

/// How a game that arrives stands to those that are here.
#[derive(Clone, Debug, PartialEq)]
pub enum Relation {
    New,
    /// The key of its twin.
    Same(String),
    /// The key of the game that it carries on.
    Later(String),
    /// An earlier state of a game that is here.
    Earlier,
}

#[derive(Clone, Debug)]
pub struct Preview {
    arrival: Arrival,
    /// For each of its games.
    relations: Vec<Relation>,
}

/// What taking something in would do to its games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub added: usize,
    pub updated: usize,
    /// Here already.
    pub known: usize,
}

impl Counts {
    pub fn in_words(self) -> String {
        say!("receive-merged", added = self.added, updated = self.updated, known = self.known)
    }
}

impl Preview {
    /// The games that are here with the same ids have to be loaded.
    pub(super) fn new(arrival: Arrival, documents: &Documents) -> Self {
        let mut by_id = HashMap::<u64, Vec<_>>::new();
        for (key, saved) in documents.loaded_games() {
            by_id.entry(saved.id).or_default().push((key, saved));
        }
        let relation = |arrived: &SavedGame| {
            relation(arrived, by_id.get(&arrived.id).map_or(&[], Vec::as_slice))
        };
        Self { relations: arrival.games().iter().map(relation).collect(), arrival }
    }

    pub fn arrival(&self) -> &Arrival {
        &self.arrival
    }

    pub(super) fn into_arrival(self) -> Arrival {
        self.arrival
    }

    /// Of a game that arrives alone.
    pub fn relation(&self) -> &Relation {
        self.relations.first().unwrap_or(&Relation::New)
    }

    pub fn counts(&self) -> Counts {
        let is_backup = matches!(self.arrival, Arrival::Backup(_));
        let mut counts = Counts::default();
        for relation in &self.relations {
            match relation {
                Relation::Same(_) => counts.known += 1,
                Relation::Earlier if is_backup => counts.known += 1,
                Relation::New | Relation::Earlier => counts.added += 1,
                Relation::Later(_) => counts.updated += 1,
            }
        }
        counts
    }

    /// Gives the key of a game that arrived alone.
    pub(super) fn accept(
        self,
        update: bool,
        documents: &mut Documents,
        cx: &mut Context,
    ) -> Option<String> {
        let counts = self.counts();
        let relation = self.relation().clone();
        match self.arrival {
            Arrival::Game(mut saved) => {
                let key = make_way(&relation, update, documents).unwrap_or_else(|| {
                    know_its_people(&mut saved, documents, cx.now);
                    documents.add_as_latest(*saved, cx.now)
                });
                documents.set_deleted(&key, false);
                Some(key)
            }
            Arrival::Backup(backup) => {
                if documents.has_no_games() {
                    documents.library_mut().take_settings_of(&backup.library);
                }
                documents.library_mut().merge(backup.library);
                for (mut saved, relation) in backup.games.into_iter().zip(self.relations) {
                    if make_way(&relation, update, documents).is_none() {
                        saved.deleted |= relation == Relation::Earlier;
                        know_its_people(&mut saved, documents, cx.now);
                        documents.add(saved, cx.now);
                    }
                }
                cx.tell(counts.in_words());
                None
            }
        }
    }
}

/// `copies` are the games here that have its id, with their keys.
fn relation(arrived: &SavedGame, copies: &[(&String, &SavedGame)]) -> Relation {
    let twins = copies.iter().filter(|(_, here)| is_twin(here, arrived));
    if let Some((key, _)) = twins.min_by_key(|(_, here)| here.deleted) {
        return Relation::Same(key.to_string());
    }
    let latest = copies
        .iter()
        .filter(|(_, here)| !here.deleted)
        .max_by_key(|(_, here)| progress(here));
    match latest {
        None => Relation::New,
        Some((key, here)) if !arrived.deleted && progress(arrived) > progress(here) => {
            Relation::Later(key.to_string())
        }
        Some(_) => Relation::Earlier,
    }
}

fn is_twin(here: &SavedGame, arrived: &SavedGame) -> bool {
    let totals =
        |saved: &SavedGame| saved.game.sheet().rows.last().map(|(_, tally)| tally.totals.clone());
    let has_same_totals = totals(here) == totals(arrived);
    let has_same_cards =
        arrived.game.open().dealt.is_none() || arrived.game.open() == here.game.open();
    // This tells even where a player has been renamed since, which changes the record.
    let was_last_played_at_same_time = here.played == arrived.played;
    // A link may hold less detail than the game that it was made from.
    let has_same_record = || {
        let record = record::write_shared(&arrived.game, Detail::Whole);
        Detail::VARIANTS
            .iter()
            .any(|&detail| record::write_shared(&here.game, detail) == record)
    };
    has_same_totals && has_same_cards && (was_last_played_at_same_time || has_same_record())
}

fn progress(saved: &SavedGame) -> (usize, u64) {
    (saved.game.sheet().round_count(), saved.played)
}

/// Gives the key of its twin, if it has one. A state that it updates goes among the deleted games,
/// from where it can be restored.
fn make_way(relation: &Relation, update: bool, documents: &mut Documents) -> Option<String> {
    match relation {
        Relation::Same(key) => return Some(key.clone()),
        Relation::Later(key) if update => documents.set_deleted(key, true),
        Relation::Later(_) | Relation::New | Relation::Earlier => {}
    }
    None
}

/// Its people become this device's regulars of those names.
fn know_its_people(saved: &mut SavedGame, documents: &mut Documents, now: u64) {
    let players = (0..saved.game.players().len()).map(PlayerId);
    let bots: Vec<PlayerId> = players.filter(|&player| saved.bot(player).is_some()).collect();
    let bot_names = saved.game.names(&bots);
    let library = documents.library_mut();
    saved.game.edit_players(|player: &mut Player| {
        player.person =
            if bot_names.contains(&player.name) { None } else { library.person(&player.name, now) };
    });
}
