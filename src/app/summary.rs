//! Short descriptions of a game and its parts, for headings, lists and the score sheet.

use super::documents::{Listing, MINUTE, SavedGame};
use crate::bots::{BotProfile, Character, Temper};
use crate::cards::{DeckSide, Points};
use crate::game::{Entry, Game, Note};
use crate::referee::{Effect, Move, Phase, Referee, Rule, Seat, Step};
use crate::score::{Change, Mode, PlayerId, Unit};
use crate::share::Calendar;
use crate::words::{self, Listener, Names, rich, say};
use std::collections::BTreeMap;

/// "Round 4 · first to 500".
pub fn progress(saved: &SavedGame, now: u64) -> String {
    let scoring = saved.game.scoring();
    let round = saved.game.sheet().round_count() + 1;
    let target = scoring.target;
    match (scoring.unit, saved.time_left(now)) {
        (Unit::Points, _) => {
            say!("table-progress", round = round, mode = scoring.mode.id(), target = target)
        }
        (_, Some(left)) => say!("table-time-left", round = round, minutes = left.div_ceil(MINUTE)),
        _ if round <= target as usize => say!("table-round-of", round = round, target = target),
        _ => say!("score-round", number = round),
    }
}

/// "Dark side · Round 4", while that side is up.
pub fn with_side(subtitle: String, referee: &Referee) -> String {
    match referee.side() {
        DeckSide::Light => subtitle,
        DeckSide::Dark => say!("table-on-side", side = say!("side-dark"), rest = subtitle),
    }
}

pub fn standing(game: &Game) -> String {
    words::Lead::of(game).sentence()
}

/// How far a total is toward the target, from 0 to 100.
pub fn percent(game: &Game, total: Points) -> u32 {
    (u64::from(total) * 100 / u64::from(game.full_scale())).min(100) as u32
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

pub fn habit(character: Character) -> String {
    let id = character.id();
    say!(format!("character-{id}"))
}

pub fn winning_total(game: &Game) -> String {
    let total = game
        .standings()
        .winners()
        .first()
        .map_or(0, |&winner| game.standings().total(winner));
    say!(
        if game.scoring().mode == Mode::Wins { "result-with-wins" } else { "result-with" },
        total = total
    )
}

/// Says why each total that is better than the winner's did not win.
pub fn leaders_who_left(game: &Game) -> Vec<String> {
    let standings = game.standings();
    let Some(&winner) = standings.winners().first() else { return Vec::new() };
    let was_ahead = |&&player: &&PlayerId| {
        !standings.has_stayed(player) && standings.best_of(vec![player, winner]) == [player]
    };
    let line = |&player: &PlayerId| {
        say!("result-left", name = game.name(player), total = standings.total(player))
    };
    standings.everyone().iter().filter(was_ahead).map(line).collect()
}

pub fn ago(then: u64, now: u64) -> String {
    match now.saturating_sub(then) / MINUTE {
        minutes @ ..60 => say!("ago-minutes", count = minutes),
        minutes @ ..1440 => say!("ago-hours", count = minutes / 60),
        minutes => say!("ago-days", count = minutes / 1440),
    }
}

/// "May 17, 2031 · Liar's UNO · 7 rounds".
pub fn when(listing: &Listing, calendar: Calendar) -> String {
    let rounds = say!("result-rounds", game = listing.edition(), count = listing.rounds);
    say!("history-when", date = calendar.in_words(listing.date), rounds = rounds)
}

/// What one step of the log did.
pub fn step(step: &[Entry]) -> String {
    let noted = step.iter().rev().find_map(|entry| match entry {
        Entry::Noted(made) => Some(*made),
        Entry::Amended(moves) => moves.last().copied(),
        _ => None,
    });
    let first = step.iter().find(|&entry| *entry != Entry::UnderWay);
    say!(match (first, noted) {
        (Some(Entry::Finished(_)), _) => "step-round",
        (Some(Entry::Corrected { .. }), _) => "step-correction",
        (Some(Entry::Deleted { .. }), _) => "step-deletion",
        (Some(Entry::Renamed(..)), _) => "step-rename",
        (Some(Entry::Changed(Change::End)), _) => "step-end",
        (Some(Entry::Changed(Change::PlayOn)), _) => "step-play-on",
        (Some(Entry::Changed(Change::Target(..) | Change::Rules(_) | Change::OwnRules(_))), _) =>
            "step-rules",
        (Some(Entry::Added(_) | Entry::Changed(_)), _) => "step-table",
        (_, Some(Move::Reverse)) => "step-reverse",
        (_, Some(Move::Flip)) => "face-flip",
        (_, Some(Move::KnockOut(_))) => "option-knockout",
        (_, Some(Move::Swap(..))) => "step-swap",
        (_, Some(Move::Rotate)) => "step-pass",
        (_, Some(Move::Challenge { .. })) => "step-challenge",
        (_, Some(Move::Catch { .. })) => "step-catch",
        _ => "step-move",
    })
}

/// What the last move did, beyond passing the turn.
pub fn last_move(notes: &[Note], referee: &Referee, names: &Names) -> Option<String> {
    last_move_for(Listener { names, seat: None }, notes, referee)
}

pub fn last_move_for(listener: Listener, notes: &[Note], referee: &Referee) -> Option<String> {
    let is_news = |step: &&Step| {
        !matches!(
            step.effect,
            Effect::Turn(_)
                | Effect::Stands(_)
                | Effect::Keeps(_)
                | Effect::Found { .. }
                | Effect::MayAdd(_)
        )
    };
    let in_words = |step: &Step| listener.effect(step.effect);
    let is_silent = |note: &Note| {
        matches!(note.made, Move::Pass(_)) || (note.made.is_aside() && note.ruling.is_empty())
    };
    let ruling = with_its_count(&notes[..=notes.iter().rposition(|note| !is_silent(note))?]);
    // The steps before the card only close the turn before.
    let card = ruling
        .iter()
        .rposition(|step| matches!(step.effect, Effect::Plays(_) | Effect::Claims(_)));
    let is_owed = matches!(referee.phase(), Phase::Owed(_));
    let mut sentences: Vec<_> = ruling[card.unwrap_or(0)..]
        .iter()
        .filter(|step| {
            is_owed || !matches!(step.effect, Effect::Owes { .. } | Effect::OwesColor(_))
        })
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

/// The last note's ruling. A count of cards belongs to the move before it, and says it better.
fn with_its_count(notes: &[Note]) -> Vec<Step> {
    match notes {
        [.., counted, count] if matches!(count.made, Move::Takes(..) | Move::Sheds(..)) => {
            let says_less = |step: &&Step| {
                matches!(
                    step.effect,
                    Effect::DrawsToColor { .. } | Effect::DiscardsAll { .. } | Effect::LosesTurn(_)
                )
            };
            let before = counted.ruling.iter().filter(|step| !says_less(step));
            before.chain(&count.ruling).copied().collect()
        }
        _ => notes.last().map(|note| note.ruling.clone()).unwrap_or_default(),
    }
}

/// Adds what the table wrote on its blank cards, if one has just been played.
pub fn with_blank_words(news: String, game: &Game) -> String {
    let mut ruling = game.open().notes.last().into_iter().flat_map(|note| &note.ruling);
    let written: Vec<String> = game
        .own_rules()
        .iter()
        .filter(|rule| rule.is_on_a_card)
        .map(|rule| say!("own-quoted", text = &rule.text))
        .collect();
    if written.is_empty() || !ruling.any(|step| step.effect == Effect::OwnWords) {
        return news;
    }
    format!("{news} {}", words::alternatives(written))
}

/// A round's swaps, challenges and missed calls, with the cards that were drawn for them.
pub fn highlights(notes: &[Note], names: &Names) -> Vec<String> {
    let mut told = Vec::new();
    for Note { ruling, .. } in notes {
        for (place, step) in ruling.iter().enumerate() {
            let Some(event) = highlight(step, names) else { continue };
            let has_penalty = matches!(
                step.effect,
                Effect::Found { .. } | Effect::Draws { .. } | Effect::Misplayed(_)
            );
            let drawn = if has_penalty { cards_drawn(&ruling[place..]) } else { BTreeMap::new() };
            let with_cards = |event: String, (seat, cards): (Seat, u16)| {
                say!("sheet-and-drew", event = event, name = names.at(seat), cards = cards)
            };
            told.push(drawn.into_iter().fold(event, with_cards));
        }
    }
    told
}

fn highlight(step: &Step, names: &Names) -> Option<String> {
    Some(match (step.effect, step.rule) {
        (Effect::Found { by, of, verdict }, rule) => say!(
            match rule {
                Rule::C2 => "sheet-challenge-four",
                Rule::F7 => "sheet-challenge-wild",
                _ => "sheet-challenge",
            },
            by = names.at(by),
            name = names.at(of),
            verdict = <&str>::from(verdict)
        ),
        (Effect::Plays(play), Rule::W1) => {
            say!("sheet-played", name = names.at(play.by), card = words::noted(play.card))
        }
        (Effect::KnockedOut(seat), _) => say!("sheet-knocked-out", name = names.at(seat)),
        (Effect::ShufflesHands(_), _) => say!("sheet-shuffled"),
        (Effect::Misplayed(seat), _) => say!("ruling-misplayed", name = names.at(seat)),
        (Effect::Swap(a, Some(b)), _) => {
            say!("sheet-swap", name = names.at(a), other = names.at(b))
        }
        (Effect::Swap(a, None), _) => say!("sheet-swap-unnoted", name = names.at(a)),
        (Effect::Pass(direction), _) => say!("sheet-pass", direction = words::direction(direction)),
        (Effect::Draws { seat, .. }, Rule::B9 | Rule::UnoPenalty) => {
            say!("ruling-missed-uno", name = names.at(seat))
        }
        _ => return None,
    })
}

fn cards_drawn(steps: &[Step]) -> BTreeMap<Seat, u16> {
    let mut drawn = BTreeMap::new();
    for step in steps {
        if let Effect::Draws { seat, cards: cards @ 1.. }
        | Effect::TakesBack { seat, draws: cards @ 1.. } = step.effect
        {
            *drawn.entry(seat).or_default() += u16::from(cards);
        }
    }
    drawn
}
