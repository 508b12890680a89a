//! Chance that comes out the same each time.
//!
//! A bot that is asked twice about one position gives one answer, so nothing is won by opening a
//! panel or closing the app. A daily deal gives everyone the same cards, and the same bots.

use crate::app::documents::{Occasion, SavedGame};
use crate::bots::Dice;
use crate::dealer::Next;
use rand::SeedableRng;

/// None for any other game, whose cards nobody must be able to foresee.
pub fn of_daily_cards(saved: &SavedGame) -> Option<Dice> {
    Some(dice(day(saved)?, saved, 0))
}

pub fn of_answer(saved: &SavedGame, asked: Next) -> Dice {
    let purpose = match asked {
        Next::Call(seat) => 100 + seat.index(),
        Next::Offer(seat) => 200 + seat.index(),
        Next::Turn(seat) => 300 + seat.index(),
        Next::Stands | Next::Over => 400,
    };
    dice(day(saved).unwrap_or(saved.id), saved, purpose)
}

fn day(saved: &SavedGame) -> Option<u64> {
    match saved.occasion()? {
        Occasion::Daily(day) => Some(day as u64),
        Occasion::Quick | Occasion::Ladder(_) => None,
    }
}

fn dice(game: u64, saved: &SavedGame, purpose: usize) -> Dice {
    let actions = saved.game.open().dealt.iter().flat_map(|(dealt, _)| &dealt.actions);
    let moves = actions.filter(|action| !action.is_call()).count();
    let parts = [saved.game.sheet().round_count(), moves, purpose];
    let joined = |seed: u64, part: usize| seed.wrapping_mul(10_007).wrapping_add(part as u64);
    Dice::seed_from_u64(parts.into_iter().fold(game, joined))
}
