//! The leaderboard across games, and the awards of one game.

use super::roster::Person;
use super::{App, Listing};
use crate::game::{Game, PersonId, Stats};
use crate::score::Mode;
use crate::words::{self, say};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PeopleView {
    pub mode: Option<Mode>,
    pub editing: Option<PersonId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranked<'a> {
    pub person: &'a Person,
    /// Finished games only.
    pub games: u32,
    pub wins: u32,
    pub stats: Stats,
}

impl App {
    fn counted_games(&self) -> impl Iterator<Item = &Listing> {
        self.listings.values().filter(|listing| !listing.deleted)
    }

    /// Points mean something else in each scoring mode, so each has its own board.
    pub fn modes_played(&self) -> Vec<Mode> {
        let played = |mode: &Mode| self.counted_games().any(|game| game.mode == *mode);
        Mode::VARIANTS.iter().copied().filter(played).collect()
    }

    pub fn ranked_mode(&self) -> Mode {
        let played = self.modes_played();
        self.people.mode.filter(|mode| played.contains(mode)).or(played.first().copied()).unwrap_or(Mode::WinnerTakes)
    }

    pub fn leaderboard(&self) -> Vec<Ranked<'_>> {
        let mode = self.ranked_mode();
        let unranked = |person| Ranked { person, games: 0, wins: 0, stats: Stats::default() };
        let mut board: Vec<_> = self.library.regulars().map(unranked).collect();
        for game in self.counted_games().filter(|game| game.mode == mode) {
            for entrant in &game.players {
                if let Some(ranked) = board.iter_mut().find(|ranked| Some(ranked.person.id) == entrant.player.person) {
                    ranked.games += u32::from(game.lead.is_won());
                    ranked.wins += u32::from(entrant.won);
                    ranked.stats.add(entrant.stats.unwrap_or_default());
                }
            }
        }
        board.sort_by_key(|ranked| std::cmp::Reverse((ranked.wins, ranked.stats.rounds_won)));
        board
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub title: String,
    pub names: String,
    pub detail: String,
}

/// An award needs something that was noted, and goes to two players at most.
pub fn awards(game: &Game) -> Vec<Award> {
    let stats: Vec<_> = game.standings().everyone().iter().map(|&player| (player, game.stats(player))).collect();
    let award = |id: &str, measure: fn(&Stats) -> (u32, i64)| {
        let best = stats.iter().map(|(_, stats)| measure(stats)).max().filter(|best| best.0 > 0)?;
        let holders: Vec<_> = stats.iter().filter(|(_, stats)| measure(stats) == best).collect();
        (holders.len() <= 2 && holders.len() < stats.len()).then(|| Award {
            title: say!(format!("award-{id}")),
            names: words::list(holders.iter().map(|(player, _)| game.name(*player))),
            detail: say!(format!("award-{id}.detail"), count = best.0, of = -best.1),
        })
    };
    let mode = game.setup().scoring.mode;
    [
        award("sharpest", |stats| (stats.lies_caught, -i64::from(stats.challenges))),
        award("caught", |stats| (stats.caught_lying, 0)),
        award("forgetful", |stats| (stats.missed_uno, 0)),
        award("biggest", |stats| (stats.best_round, 0)).filter(|_| mode == Mode::WinnerTakes),
        award("rounds", |stats| (stats.rounds_won, 0)).filter(|_| mode != Mode::Wins),
    ]
    .into_iter()
    .flatten()
    .take(4)
    .collect()
}
