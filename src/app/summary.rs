//! Short descriptions of a game and its parts, for headings, lists and the score sheet.

use super::documents::Listing;
use crate::bots::{BotProfile, Temper};
use crate::cards::Points;
use crate::game::{Entry, Game, Note};
use crate::referee::{Effect, Move, Phase, Referee, Rule, Step};
use crate::score::Mode;
use crate::words::{self, Names, rich, say};

/// "Round 4 · first to 500".
pub fn progress(game: &Game) -> String {
    let scoring = game.setup().scoring;
    say!(
        "table-progress",
        round = game.sheet().round_count() + 1,
        mode = scoring.mode.id(),
        target = scoring.target
    )
}

pub fn standing(game: &Game) -> String {
    words::Lead::of(game).sentence()
}

/// How far a total is toward the target, from 0 to 100.
pub fn percent(game: &Game, total: Points) -> u32 {
    (u64::from(total) * 100 / u64::from(game.setup().scoring.target.max(1))).min(100) as u32
}

/// "Person", or a bot's level.
pub fn kind_of_player(bot: Option<BotProfile>) -> String {
    bot.map_or_else(
        || say!("kind-person"),
        |bot| say!(format!("level-{}", <&str>::from(bot.level))),
    )
}

pub fn temper(temper: Temper) -> String {
    say!(format!("temper-{}", <&str>::from(temper)))
}

pub fn winning_total(game: &Game) -> String {
    let total = game
        .standings()
        .winners()
        .first()
        .map_or(0, |&winner| game.standings().total(winner));
    say!(
        if game.setup().scoring.mode == Mode::Wins { "result-with-wins" } else { "result-with" },
        total = total
    )
}

pub fn ago(then: u64, now: u64) -> String {
    match now.saturating_sub(then) / 60_000 {
        minutes @ ..60 => say!("ago-minutes", count = minutes),
        minutes @ ..1440 => say!("ago-hours", count = minutes / 60),
        minutes => say!("ago-days", count = minutes / 1440),
    }
}

/// "An hour ago · Liar's UNO · 7 rounds".
pub fn when(listing: &Listing, now: u64) -> String {
    let rounds = say!("result-rounds", game = listing.edition(), count = listing.rounds);
    say!("history-when", ago = ago(listing.played, now), rounds = rounds)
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

/// What the last move did, beyond passing the turn.
pub fn last_move(notes: &[Note], referee: &Referee, names: &Names) -> Option<String> {
    let is_news = |step: &&Step| {
        !matches!(
            step.effect,
            Effect::Turn(_) | Effect::Stands(_) | Effect::Keeps(_) | Effect::Found { .. }
        )
    };
    let in_words = |step: &Step| words::effect(step.effect, names);
    let last = notes.iter().rfind(|note| !matches!(note.made, Move::Pass(_)))?;
    // The steps before the card only close the turn before.
    let card = last
        .ruling
        .iter()
        .rposition(|step| matches!(step.effect, Effect::Plays(_) | Effect::Claims(_)));
    let mut sentences: Vec<_> = last.ruling[card.unwrap_or(0)..]
        .iter()
        .filter(is_news)
        .map(in_words)
        .collect();
    if matches!(referee.phase(), Phase::Claimed { .. })
        && let Some(pending) =
            referee.preview(Move::Stands).unwrap_or_default().iter().find(is_news)
    {
        sentences.push(rich!("follow-if-it-stands", effect = in_words(pending)));
    }
    (!sentences.is_empty()).then(|| words::sentences(sentences))
}

/// A round's swaps, challenges and missed calls.
pub fn highlights(notes: &[Note], names: &Names) -> Vec<String> {
    let told = notes.iter().flat_map(|note| &note.ruling).filter_map(|step| {
        match (step.effect, step.rule) {
            (Effect::Found { by, of, verdict }, _) => Some(say!(
                "sheet-challenge",
                by = names.at(by),
                name = names.at(of),
                verdict = <&str>::from(verdict)
            )),
            (Effect::Swap(a, Some(b)), _) => {
                Some(say!("sheet-swap", name = names.at(a), other = names.at(b)))
            }
            (Effect::Swap(a, None), _) => Some(say!("sheet-swap-unnoted", name = names.at(a))),
            (Effect::Pass(direction), _) => {
                Some(say!("sheet-pass", direction = words::direction(direction)))
            }
            (Effect::Draws { seat, .. }, Rule::B9 | Rule::UnoPenalty) => {
                Some(say!("ruling-missed-uno", name = names.at(seat)))
            }
            _ => None,
        }
    });
    told.collect()
}
