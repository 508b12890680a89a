//! Scoring the open round, or correcting a finished one.

use super::{Screen, Screens};
use crate::app::documents::{Documents, Draft, OpenGame};
use crate::app::{Context, Intent};
use crate::cards::Points;
use crate::game::{Entry, Game, Problem};
use crate::referee::{Seat, Seats};
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub enum ScoreIntent {
    /// These seats went out of the open round.
    Begin(Seats),
    Key(ScoreKey),
    Save,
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
        (ScoreIntent::Save, Some(Screen::Score)) => {
            let outcome = saved.draft().ok_or(Problem::Inconsistent)?.outcome();
            saved.game_mut().finish(outcome)?;
            saved.set_draft(None);
            screens.close_scoring();
            if saved.is_over() {
                screens.show(Screen::Result);
            }
        }
        (ScoreIntent::Save, Some(Screen::Correction { round, draft })) => {
            saved.game_mut().correct(*round, draft.outcome())?;
            screens.close_scoring();
        }
        (ScoreIntent::DeleteRound, Some(&mut Screen::Correction { round, .. })) => {
            saved.game_mut().step(vec![Entry::Deleted { round }])?;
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
    let blank = || Draft { seats: saved.game.open().seats.clone(), ..Draft::default() };
    let mut draft = saved.draft().cloned().unwrap_or_else(blank);
    if draft.is_blank() || !draft.out.contains_all(out) {
        draft.out = out;
    }
    if draft.is_blank() {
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
            None => draft.erase_card(draft.hand),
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
            draft.out.toggle(seat);
            draft.aim(game);
        }
    }
    draft.check_limits()?;
    Ok(draft)
}
