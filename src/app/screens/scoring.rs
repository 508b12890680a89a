//! Scoring the open round, or correcting a finished one.

use super::{Panel, Screen, Screens};
use crate::app::documents::{Documents, Draft, OpenGame};
use crate::app::{Context, Intent};
use crate::cards::Points;
use crate::game::{Entry, Game, Problem};
use crate::referee::{Seat, Seats};
use crate::score::Change;
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub enum ScoreIntent {
    /// These seats went out of the open round.
    Begin(Seats),
    Key(ScoreKey),
    /// It asks first if the draft leaves something unknown.
    Save,
    SaveAsItIs,
    DeleteRound,
    /// Takes up a correction that was left with Back, in the game with this key.
    Resume {
        game: String,
        round: usize,
        draft: Draft,
    },
}

/// What changes the draft, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScoreKey {
    Card(Points),
    Digit(u8),
    Plus,
    Erase,
    /// The entry at this place.
    Remove(usize),
    /// Digits in place of cards.
    Type,
    Side(usize),
    Hand(Option<Seat>),
    ToggleOut(Seat),
    /// The cards that were entered together were all this seat's.
    AllFrom(Seat),
}

impl From<ScoreKey> for Intent {
    fn from(key: ScoreKey) -> Self {
        ScoreIntent::Key(key).into()
    }
}

/// `guests_enter` says that guests enter their own cards, on their own phones.
pub(in crate::app) fn update(
    intent: ScoreIntent,
    guests_enter: bool,
    screens: &mut Screens,
    saved: &mut OpenGame,
    cx: &mut Context,
) -> Result<(), Problem> {
    let draft = match screens.top() {
        Screen::Correction { draft, .. } => Some(draft),
        Screen::Score => saved.draft(),
        _ => None,
    };
    if intent == ScoreIntent::Save && draft.is_some_and(|draft| draft.gap(&saved.game).is_some()) {
        screens.show_panel(Panel::Gap);
        return Ok(());
    }
    if screens.panel == Some(Panel::Gap) {
        screens.panel = None;
    }
    match (intent, screens.top_mut()) {
        (ScoreIntent::Begin(out), Some(Screen::Table(_) | Screen::Score)) => {
            saved.set_draft(Some(begin(out, guests_enter, saved)));
            screens.show(Screen::Score);
        }
        (ScoreIntent::Key(key), Some(Screen::Score)) => {
            let draft = saved.draft().ok_or(Problem::Inconsistent)?;
            saved.set_draft(Some(with_key(draft, key, &saved.game)?));
            cx.buzz();
        }
        (ScoreIntent::Key(key), Some(Screen::Correction { draft, .. })) => {
            *draft = with_key(draft, key, &saved.game)?;
            cx.buzz();
        }
        (ScoreIntent::Save | ScoreIntent::SaveAsItIs, Some(Screen::Score)) => {
            finish_round(saved, cx)?;
            screens.close_scoring();
            if saved.is_over() {
                screens.show(Screen::Result);
            }
        }
        (
            ScoreIntent::Save | ScoreIntent::SaveAsItIs,
            Some(Screen::Correction { round, draft }),
        ) => {
            saved.change_table(|game| game.correct(*round, draft.outcome()))?;
            screens.close_scoring();
        }
        (ScoreIntent::DeleteRound, Some(&mut Screen::Correction { round, .. })) => {
            saved.change_table(|game| game.step(vec![Entry::Deleted { round }]))?;
            screens.close_scoring();
            cx.tell_with_undo(say!("sheet-round-deleted", number = round + 1), Intent::Undo);
        }
        (ScoreIntent::Resume { game, round, draft }, _)
            if game == saved.key()
                && saved
                    .game
                    .sheet()
                    .round(round)
                    .is_some_and(|finished| finished.seats == draft.seats) =>
        {
            screens
                .stack
                .retain(|screen| !matches!(screen, Screen::Correction { .. }));
            screens.show(Screen::Correction { round, draft });
        }
        _ => {}
    }
    Ok(())
}

/// The round in which the time runs out is the last.
fn finish_round(saved: &mut OpenGame, cx: &mut Context) -> Result<(), Problem> {
    let outcome = saved.draft().ok_or(Problem::Inconsistent)?.outcome();
    let is_time_up = saved.time_left(cx.now) == Some(0);
    saved.game_mut().finish(outcome)?;
    saved.set_draft(None);
    if is_time_up {
        saved.game_mut().change(Change::End)?;
        saved.game_mut().merge_steps();
    }
    if let Some((_, tally)) = saved.game.sheet().rows.last()
        && !tally.knocked_out.is_empty()
        && !saved.is_over()
    {
        let told = words::plain(&words::sentences(words::knockouts(tally, &saved.game)));
        cx.speak(|| Some(told.clone()));
        cx.tell(told);
    }
    Ok(())
}

/// Back leaves the saved round as it is. Where that drops changes, it says so and offers them back.
pub(super) fn offer_to_resume(round: usize, draft: Draft, documents: &Documents, cx: &mut Context) {
    let Some((key, saved)) = documents.open_key().zip(documents.open_game()) else { return };
    let untouched = Draft::of_round(&saved.game, round);
    if untouched.is_some_and(|untouched| untouched.outcome() != draft.outcome()) {
        let resume = ScoreIntent::Resume { game: key.into(), round, draft };
        cx.tell_with_undo(say!("score-left-unchanged", number = round + 1), resume);
    }
}

/// Cards that were entered before stay.
fn begin(out: Seats, guests_enter: bool, saved: &OpenGame) -> Draft {
    let mut draft = saved.draft().cloned().unwrap_or_default();
    if draft.is_blank() || !draft.out.contains_all(out) {
        draft.out = out;
    }
    draft.fit_to_open_round(&saved.game);
    if draft.is_blank() {
        draft.side = saved.referee().side() as usize;
        // Hand by hand, the host sees whose cards are still missing.
        draft.hand = if guests_enter { draft.hands(&saved.game).first().copied() } else { None };
    }
    draft.aim(&saved.game);
    draft
}

fn with_key(draft: &Draft, key: ScoreKey, game: &Game) -> Result<Draft, Problem> {
    let mut draft = draft.clone();
    match key {
        ScoreKey::Card(points) => draft.add_card(draft.hand, points),
        ScoreKey::Digit(digit) => {
            draft.typed = draft
                .typed
                .map(|typed| typed.saturating_mul(10).saturating_add(digit.into()));
        }
        ScoreKey::Plus => draft.add_typed(),
        ScoreKey::Erase => match draft.typed_points() {
            Some(typed) => draft.typed = Some(typed / 10),
            None => {
                let last_shown = draft.shown().next_back();
                if let Some((place, _)) = last_shown {
                    draft.left.remove(place);
                }
            }
        },
        ScoreKey::Remove(place) => {
            if place < draft.left.len() {
                draft.left.remove(place);
            }
        }
        ScoreKey::Type => {
            draft.add_typed();
            draft.typed = Some(0);
        }
        ScoreKey::Side(side) => {
            draft.add_typed();
            draft.side = side;
            draft.typed = None;
        }
        ScoreKey::Hand(hand) => {
            draft.add_typed();
            draft.hand = hand;
            draft.aim(game);
        }
        ScoreKey::ToggleOut(seat) => {
            draft.add_typed();
            draft.toggle_out(seat, game);
        }
        ScoreKey::AllFrom(seat) => {
            draft.add_typed();
            draft.hand = Some(seat);
            for left in &mut draft.left {
                left.seat = left.seat.or(Some(seat));
            }
        }
    }
    draft.check_limits()?;
    Ok(draft)
}
