//! As much of a game as Home, History and People show.

use super::Kept;
use crate::app::App;
use crate::game::{Player, Stats};
use crate::score::{Mode, PlayerId};
use crate::words::{self, Lead};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: u64,
    pub played: u64,
    pub rank: u64,
    pub deleted: bool,
    pub over: bool,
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
    pub fn of(kept: &Kept) -> Self {
        let (game, setup, winners) = (&kept.game, kept.game.setup(), kept.game.standings().winners());
        let entrant = |&id: &PlayerId| {
            let player = game.players().get(id.0)?.clone();
            Some(Entrant { won: winners.contains(&id), stats: player.person.map(|_| game.stats(id)), player })
        };
        Self {
            id: kept.id,
            played: kept.played,
            rank: kept.rank,
            deleted: kept.deleted,
            over: kept.is_over(),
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

impl App {
    /// Every game with its key, the last played first.
    pub fn listings(&self) -> Vec<(&String, &Listing)> {
        let mut listings: Vec<_> = self.listings.iter().collect();
        listings.sort_unstable_by_key(|&(key, listing)| std::cmp::Reverse((listing.rank, key)));
        listings
    }

    pub fn game_to_continue(&self) -> Option<(&String, &Listing)> {
        let unfinished = self.listings.iter().filter(|(_, listing)| !listing.deleted && !listing.over);
        unfinished.max_by_key(|(_, listing)| listing.rank)
    }

    pub(in crate::app) fn next_rank(&self) -> u64 {
        self.listings.values().map(|listing| listing.rank.saturating_add(1)).fold(self.now, u64::max)
    }

    pub(in crate::app) fn keys_where(&self, wanted: impl Fn(&Listing) -> bool) -> Vec<String> {
        self.listings.iter().filter(|(_, listing)| wanted(listing)).map(|(key, _)| key.clone()).collect()
    }
}
