//! A game in a few words.

use super::{edition, list, option, say};
use crate::cards::Points;
use crate::game::{Event, Game, Tally};
use crate::score::{Change, PlayerId};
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

/// `tally` is its row's on the score sheet.
pub fn change(change: &Change, tally: &Tally, game: &Game) -> String {
    let total = |player| tally.total(player).unwrap_or(0);
    match *change {
        Change::Join { player, .. } => {
            say!("change-join", name = game.name(player), total = total(player))
        }
        Change::Return(player) => {
            say!("change-return", name = game.name(player), total = total(player))
        }
        Change::Leave(player) | Change::GoHome(player) => {
            say!("change-leave", name = game.name(player))
        }
        Change::Seats(_) | Change::Order(_) => {
            say!("change-seats", names = list(game.names(&tally.seated)))
        }
        Change::Totals(_) => say!("change-totals"),
        Change::Dealer(player) => say!("change-dealer", name = game.name(player)),
        Change::Target(target, unit) => say!("change-target", target = target, unit = unit.id()),
        Change::Rules(ref options) if options.is_empty() => say!("change-no-rules"),
        Change::Rules(ref options) => {
            say!("change-rules", options = list(options.iter().copied().map(option)))
        }
        Change::OwnRules(_) => say!("change-own-rules"),
        Change::End => say!("change-end"),
        Change::PlayOn => say!("change-play-on"),
    }
}

/// Who last joined or left.
pub fn last_change_of_players(game: &Game) -> Option<String> {
    game.sheet().rows.iter().rev().find_map(|(event, tally)| match event {
        Event::Change {
            change: made @ (Change::Join { .. } | Change::Return(_) | Change::GoHome(_)),
            ..
        } => Some(change(made, tally, game)),
        _ => None,
    })
}

/// "Ben is out with 210", for each team that this row of the score sheet put out of the game.
pub fn knockouts(tally: &Tally, game: &Game) -> Vec<String> {
    let knockout = |players: Vec<PlayerId>| {
        let total = tally.total(players[0]).unwrap_or(0);
        say!(
            "change-knocked-out",
            names = team(game, &players),
            count = players.len(),
            total = total
        )
    };
    game.standings()
        .teams(&tally.knocked_out)
        .into_iter()
        .map(knockout)
        .collect()
}

/// "Liar's UNO · 7 rounds".
pub fn rounds(game: &Game) -> String {
    say!("result-rounds", game = edition(&game.setup().edition), count = game.sheet().round_count())
}
