//! As much of a game as Home, History and People show.

use super::{Identity, Occasion, SavedGame};
use crate::ancestry::RoundScores;
use crate::cards::Points;
use crate::game::{PersonId, Player, Stats};
use crate::score::{Mode, PlayerId};
use crate::share::ranking;
use crate::store::{Document, Migration, SHELF};
use crate::words::{self, Lead};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const FIRST_SCORES_LISTED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub identity: Identity,
    pub date: u64,
    pub has_chosen_date: bool,
    pub played: u64,
    pub rank: u64,
    pub deleted: bool,
    pub over: bool,
    /// Whether a round has been begun and not scored, even though the game may be over.
    pub is_mid_round: bool,
    /// Its id, and the name that the family gave it.
    edition: (String, Option<String>),
    pub mode: Mode,
    pub rounds: usize,
    pub lead: Lead,
    pub players: Vec<Entrant>,
    /// A record or a score sheet that has none of these is of another game.
    pub first_scores: Vec<RoundScores>,
    /// Only where one person plays against bots.
    pub solo: Option<Solo>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solo {
    /// The person's place among the listing's players.
    place: usize,
    pub occasion: Option<Occasion>,
    pub has_claims: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: Player,
    pub won: bool,
    /// From 1. Partners and equals share one.
    pub place: usize,
    pub total: Points,
    pub stats: Stats,
}

impl Solo {
    fn of(saved: &SavedGame) -> Option<Self> {
        let person = saved.only_person()?;
        Some(Self {
            place: saved
                .game
                .standings()
                .everyone()
                .iter()
                .position(|&other| other == person)?,
            occasion: saved.occasion(),
            has_claims: saved.game.rules().has_claims(),
        })
    }
}

impl Listing {
    pub fn of(saved: &SavedGame) -> Self {
        let game = &saved.game;
        let setup = game.setup();
        let winners = game.standings().winners();
        let ranking = ranking(game);
        let stats = game.stats();
        let entrant = |&id: &PlayerId| {
            let placed = ranking.iter().find(|placed| placed.team.contains(&id))?;
            Some(Entrant {
                player: game.players().get(id.0)?.clone(),
                won: winners.contains(&id),
                place: placed.place,
                total: placed.total,
                stats: *stats.get(id.0)?,
            })
        };
        Self {
            identity: saved.identity(),
            date: saved.date(),
            has_chosen_date: saved.dated.is_some(),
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
            first_scores: Self::first_scores_of(saved),
            solo: Solo::of(saved),
        }
    }

    /// The one who plays against bots.
    pub fn only_person(&self) -> Option<&Entrant> {
        self.players.get(self.solo?.place)
    }

    pub fn occasion(&self) -> Option<Occasion> {
        self.solo?.occasion
    }

    pub fn first_scores_of(saved: &SavedGame) -> Vec<RoundScores> {
        let first = saved.ancestry.scores_ever().take(FIRST_SCORES_LISTED);
        first.map(RoundScores::whoever_made_them).collect()
    }

    /// For a game in which only moves have been made.
    pub(super) fn note_moves(&mut self, saved: &SavedGame) {
        self.played = saved.played;
        self.rank = saved.rank;
        self.over = saved.is_over();
        self.is_mid_round = saved.is_mid_round();
        self.solo = Solo::of(saved);
    }

    pub fn edition(&self) -> String {
        words::edition_named(&self.edition.0, self.edition.1.as_deref())
    }

    pub fn entrant(&self, person: PersonId) -> Option<&Entrant> {
        self.players
            .iter()
            .find(|entrant| entrant.player.person == Some(person))
    }

    /// Higher for a later game. Unless it was given a date, a clock that jumps changes no order.
    pub fn lateness(&self) -> u64 {
        if self.has_chosen_date { self.date } else { self.rank }
    }
}

/// The listings of the games that are not read at launch, by key.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Shelf(pub BTreeMap<String, Listing>);

/// An older one is emptied, so that its games are read and listed anew.
impl Document for Shelf {
    const KIND: &str = SHELF;
    const MIGRATIONS: &[Migration] = &[emptied, emptied];
}

fn emptied(_: serde_json::Value) -> Option<serde_json::Value> {
    Some(serde_json::json!({}))
}

/// A rank above every game's.
pub(super) fn next_rank(listings: &BTreeMap<String, Listing>, now: u64) -> u64 {
    listings
        .values()
        .map(|listing| listing.rank.saturating_add(1))
        .fold(now, u64::max)
}
