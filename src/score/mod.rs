//! Totals and winners: what a round's outcome is worth, and who is still at the table.

mod change;
mod outcome;
mod standings;

pub use change::{BadChange, Change};
pub use outcome::{BadOutcome, Left, Outcome};
pub use standings::Standings;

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

    /// Elimination needs the points at which a player is out.
    pub fn units(self) -> &'static [Unit] {
        if self == Self::Elimination { &[Unit::Points] } else { Unit::VARIANTS }
    }

    /// Whether each player scores their own hand, so that less is better.
    pub fn scores_own_hand(self) -> bool {
        matches!(self, Self::LowestTotal | Self::Elimination)
    }
}

/// What a game's target counts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Unit {
    /// Of a total. In `wins` a point is a round won.
    #[default]
    Points,
    Rounds,
    /// Since the game was started. The app has the clock, and ends the game by it.
    Minutes,
}

impl Unit {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn usual_target(self, mode: Mode, edition: &Edition) -> u32 {
        match self {
            Self::Points => mode.usual_target(edition),
            Self::Rounds => 5,
            Self::Minutes => 30,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    pub mode: Mode,
    pub target: u32,
    #[serde(default)]
    pub unit: Unit,
}

impl Scoring {
    pub fn to_points(mode: Mode, target: Points) -> Self {
        Self { mode, target, unit: Unit::Points }
    }

    /// Whether this total puts a player out of the game.
    pub fn knocks_out(self, total: Points) -> bool {
        self.mode == Mode::Elimination && self.is_reached_by(total)
    }

    fn is_reached_by(self, total: Points) -> bool {
        self.target_points().is_some_and(|target| total >= target)
    }

    /// None where the game ends in another way.
    pub fn target_points(self) -> Option<Points> {
        (self.unit == Unit::Points).then_some(self.target)
    }
}
