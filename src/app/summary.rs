//! Short descriptions of a game and its parts, for headings, lists and the score sheet.

use crate::game::{Entry, Game, Note};
use crate::referee::{Effect, Move, Rule};
use crate::score::{Mode, PlayerId};
use crate::words::{self, Names, say};

/// "Round 4 · first to 500".
pub fn progress(game: &Game) -> String {
    let scoring = game.setup().scoring;
    say!("table-progress", round = game.sheet().round_count() + 1, mode = scoring.mode.id(), target = scoring.target)
}

pub fn side_name(game: &Game, side: &[PlayerId]) -> String {
    let joined = game.names(side).into_iter().reduce(|first, next| say!("team-plus", first = first, next = next));
    joined.unwrap_or_default()
}

/// Those with the best total, unless that is everyone.
pub fn leaders(game: &Game) -> Vec<PlayerId> {
    let seated = game.standings().seated();
    Some(game.standings().best_of(seated.clone())).filter(|best| *best != seated).unwrap_or_default()
}

/// "Ana leads with 312".
pub fn standing(game: &Game) -> String {
    let winners = game.standings().winners();
    let (id, players) = if winners.is_empty() { ("summary-leads", leaders(game)) } else { ("summary-won", winners) };
    match players.first() {
        Some(&first) => {
            say!(
                id,
                names = words::list(game.names(&players)),
                count = players.len(),
                total = game.standings().total(first)
            )
        }
        None => say!("summary-level"),
    }
}

pub fn winning_total(game: &Game) -> String {
    let total = game.standings().winners().first().map_or(0, |&winner| game.standings().total(winner));
    say!(if game.setup().scoring.mode == Mode::Wins { "result-with-wins" } else { "result-with" }, total = total)
}

pub fn ago(then: u64, now: u64) -> String {
    match now.saturating_sub(then) / 60_000 {
        minutes @ ..60 => say!("ago-minutes", count = minutes),
        minutes @ ..1440 => say!("ago-hours", count = minutes / 60),
        minutes => say!("ago-days", count = minutes / 1440),
    }
}

/// What one step of the log did.
pub fn step(step: &[Entry]) -> String {
    let noted = step.iter().rev().find_map(|entry| match entry {
        Entry::Noted(made) => Some(*made),
        Entry::Amended(moves) => moves.last().copied(),
        _ => None,
    });
    say!(match (step.first(), noted) {
        (Some(Entry::Finished(_)), _) => "step-round",
        (Some(Entry::Corrected { .. }), _) => "step-correction",
        (Some(Entry::Deleted { .. }), _) => "step-deletion",
        (Some(Entry::Renamed(..)), _) => "step-rename",
        (Some(Entry::Added(_) | Entry::Changed(_)), _) => "step-table",
        (_, Some(Move::Reverse)) => "step-reverse",
        (_, Some(Move::Swap(..))) => "step-swap",
        (_, Some(Move::Rotate)) => "step-pass",
        (_, Some(Move::Challenge { .. })) => "step-challenge",
        (_, Some(Move::Catch { .. })) => "step-catch",
        _ => "step-move",
    })
}

/// A round's swaps, challenges and missed calls.
pub fn highlights(notes: &[Note], names: &Names) -> Vec<String> {
    let told = notes.iter().flat_map(|note| &note.ruling).filter_map(|step| match (step.effect, step.rule) {
        (Effect::Found { by, of, verdict }, _) => {
            Some(say!("sheet-challenge", by = names.at(by), name = names.at(of), verdict = <&str>::from(verdict)))
        }
        (Effect::Swap(a, Some(b)), _) => Some(say!("sheet-swap", name = names.at(a), other = names.at(b))),
        (Effect::Swap(a, None), _) => Some(say!("sheet-swap-unnoted", name = names.at(a))),
        (Effect::Pass(direction), _) => Some(say!("sheet-pass", direction = words::direction(direction))),
        (Effect::Draws { seat, .. }, Rule::B9 | Rule::UnoPenalty) => {
            Some(say!("ruling-missed-uno", name = names.at(seat)))
        }
        _ => None,
    });
    told.collect()
}
