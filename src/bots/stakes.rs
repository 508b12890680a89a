//! What a round is played for.

use crate::cards::{Card, DeckSide, Edition, Points};
use crate::referee::{BySeat, Seat};
use crate::score::{Mode, Scoring, Unit};
use std::sync::Arc;

/// The default is a round whose points do not matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stakes(Option<ForPoints>);

#[derive(Clone, Debug, PartialEq)]
struct ForPoints {
    edition: Arc<Edition>,
    mode: Mode,
    /// How far each seat's total is from ending the game. None where no total ends it.
    to_go: BySeat<Option<Points>>,
}

impl Stakes {
    /// `totals` are the seats'.
    pub fn new(edition: Arc<Edition>, scoring: Scoring, totals: &[Points]) -> Self {
        let to_go = BySeat::from_fn(|seat| {
            let total = *totals.get(seat.index())?;
            scoring.target_points()?.checked_sub(total).filter(|&left| left > 0)
        });
        let is_one_round = scoring.unit == Unit::Rounds && scoring.target == 1;
        let counts_points = scoring.mode != Mode::Wins && !is_one_round;
        Self(counts_points.then_some(ForPoints { edition, mode: scoring.mode, to_go }))
    }

    /// `Wins` where only the round matters.
    pub fn mode(&self) -> Mode {
        self.0.as_ref().map_or(Mode::Wins, |points| points.mode)
    }

    /// In losing hands, which are each worth about a tenth of a box's usual target.
    pub fn in_hands(&self, points: Points) -> f32 {
        let Some(ForPoints { edition, .. }) = &self.0 else { return 0.0 };
        10.0 * points as f32 / edition.target.max(1) as f32
    }

    /// The same for what a card scores.
    pub fn worth(&self, card: Card, side: DeckSide) -> f32 {
        self.in_hands(self.0.as_ref().map_or(0, |points| points.edition.points(card, side)))
    }

    pub fn to_go(&self, seat: Seat) -> Option<Points> {
        self.0.as_ref()?.to_go[seat]
    }
}
