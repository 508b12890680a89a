//! As much of a game as Home, History and People show.

use super::SavedGame;
use crate::game::{Player, Stats};
use crate::score::{Mode, PlayerId};
use crate::store::{Document, SHELF};
use crate::words::{self, Lead};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: u64,
    pub played: u64,
    pub rank: u64,
    pub deleted: bool,
    pub over: bool,
    /// Whether a round has been begun and not scored, even though the game may be over.
    #[serde(default)]
    pub is_mid_round: bool,
    /// Its id, and the name that the family gave it.
    edition: (String, Option<String>),
    pub mode: Mode,
    pub rounds: usize,
    pub lead: Lead,
    pub players: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: Player,
    pub won: bool,
    /// Only for a regular.
    pub stats: Option<Stats>,
}

impl Listing {
    pub fn of(saved: &SavedGame) -> Self {
        let game = &saved.game;
        let setup = saved.game.setup();
        let winners = saved.game.standings().winners();
        let entrant = |&id: &PlayerId| {
            let player = game.players().get(id.0)?.clone();
            Some(Entrant {
                won: winners.contains(&id),
                stats: player.person.map(|_| game.stats(id)),
                player,
            })
        };
        Self {
            id: saved.id,
            played: saved.played,
            rank: saved.rank,
            deleted: saved.deleted,
            over: saved.is_over(),
            is_mid_round: saved.is_mid_round(),
            edition: (setup.edition.id.clone(), setup.edition.name.clone()),
            mode: setup.scoring.mode,
            rounds: game.sheet().round_count(),
            lead: Lead::of(game),
            players: game.standings().everyone().iter().filter_map(entrant).collect(),
        }
    }

    pub fn edition(&self) -> String {
        words::edition_named(&self.edition.0, self.edition.1.as_deref())
    }
}

/// The listings of the games that are not read at launch, by key.
#[derive(Serialize, Deserialize)]
pub(super) struct Shelf(pub BTreeMap<String, Listing>);

impl Document for Shelf {
    const KIND: &str = SHELF;
}

/// A rank above every game's.
pub(super) fn next_rank(listings: &BTreeMap<String, Listing>, now: u64) -> u64 {
    listings
        .values()
        .map(|listing| listing.rank.saturating_add(1))
        .fold(now, u64::max)
}
