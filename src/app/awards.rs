//! The awards at the end of a game.

use crate::game::{Game, Stats};
use crate::score::Mode;
use crate::words::{self, say};
use std::cmp::Reverse;

const MOST_AWARDS: usize = 4;
const MOST_HOLDERS: usize = 2;

pub struct Award {
    pub title: String,
    pub names: String,
    pub detail: String,
}

/// The higher count wins, and then the one that took fewer tries.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    count: u32,
    tries: Reverse<u32>,
}

fn count(count: u32) -> Merit {
    Merit { count, tries: Reverse(0) }
}

/// An award needs something that was noted, and never goes to the whole table.
pub fn awards(game: &Game) -> Vec<Award> {
    let stats = game.stats();
    let everyone: Vec<_> = game
        .standings()
        .everyone()
        .iter()
        .map(|&player| (player, stats.get(player.0).copied().unwrap_or_default()))
        .collect();
    let award = |id: &str, merit: fn(&Stats) -> Merit| {
        let best = everyone
            .iter()
            .map(|(_, stats)| merit(stats))
            .max()
            .filter(|best| best.count > 0)?;
        let holders: Vec<_> = everyone.iter().filter(|(_, stats)| merit(stats) == best).collect();
        (holders.len() <= MOST_HOLDERS && holders.len() < everyone.len()).then(|| Award {
            title: say!(id),
            names: words::list(holders.iter().map(|(player, _)| game.name(*player))),
            detail: say!(format!("{id}.detail"), count = best.count, of = best.tries.0),
        })
    };
    let mode = game.scoring().mode;
    let awards = [
        award("award-sharpest", |stats| Merit {
            count: stats.lies_caught,
            tries: Reverse(stats.challenges),
        }),
        award("award-caught", |stats| count(stats.caught_lying)),
        award("award-forgetful", |stats| count(stats.missed_uno)),
        award("award-biggest", |stats| count(stats.best_round))
            .filter(|_| mode == Mode::WinnerTakes),
        award("award-rounds", |stats| count(stats.rounds_won)).filter(|_| mode != Mode::Wins),
    ];
    awards.into_iter().flatten().take(MOST_AWARDS).collect()
}
