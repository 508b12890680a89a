//! Totals and winners: what a round's outcome is worth, and who is still at the table.

mod outcome;
mod standings;

pub use outcome::{BadOutcome, Left, Outcome};
pub use standings::{BadChange, Change, Standings};

use crate::cards::{Edition, Points};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The most that all the cards left in one round may be worth.
pub const MOST_POINTS: Points = 99_999;
pub const MOST_TOTAL: Points = 999_999_999;

/// A player of one game, in the order of their arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub usize);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    WinnerTakes,
    LowestTotal,
    Elimination,
    Wins,
}

impl Mode {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn usual_target(self, edition: &Edition) -> Points {
        if self == Self::Wins { 3 } else { edition.target }
    }

    /// Whether each player scores their own hand, so that less is better.
    pub fn scores_own_hand(self) -> bool {
        matches!(self, Self::LowestTotal | Self::Elimination)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    pub mode: Mode,
    pub target: Points,
}
