//! A game in a few words.

use super::{edition, list, say};
use crate::cards::Points;
use crate::game::Game;
use crate::score::PlayerId;
use serde::{Deserialize, Serialize};

/// Who is ahead, or has won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lead {
    won: bool,
    names: Vec<String>,
    total: Points,
}

impl Lead {
    pub fn of(game: &Game) -> Self {
        let winners = game.standings().winners();
        let (won, players) =
            if winners.is_empty() { (false, game.standings().leaders()) } else { (true, winners) };
        Self {
            won,
            names: game.names(&players),
            total: players.first().map_or(0, |&id| game.standings().total(id)),
        }
    }

    pub fn is_won(&self) -> bool {
        self.won
    }

    /// "Ana leads with 312".
    pub fn sentence(&self) -> String {
        if self.names.is_empty() {
            return say!("summary-level");
        }
        let id = if self.won { "summary-won" } else { "summary-leads" };
        say!(id, names = list(&self.names), count = self.names.len(), total = self.total)
    }
}

/// "Ana + Cy".
pub fn team(game: &Game, team: &[PlayerId]) -> String {
    let joined = game
        .names(team)
        .into_iter()
        .reduce(|first, next| say!("team-plus", first = first, next = next));
    joined.unwrap_or_default()
}

/// "Liar's UNO · 7 rounds".
pub fn rounds(game: &Game) -> String {
    say!("result-rounds", game = edition(&game.setup().edition), count = game.sheet().round_count())
}
