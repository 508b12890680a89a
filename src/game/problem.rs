//! Why a game refuses something.

use crate::dealer::BadDeal;
use crate::referee::Refusal;
use crate::score::{BadChange, BadOutcome};

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Refused(Refusal),
    Deal(BadDeal),
    Outcome(BadOutcome),
    Change(BadChange),
    EmptyName,
    LongName,
    SameName(String),
    PlayerCount,
    TooManyPlayers,
    TooManyRounds,
    Target,
    TwoTeams(String),
    OneSide,
    /// The log speaks of a player, seat or round that the game does not have.
    Inconsistent,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<BadDeal> for Problem {
    fn from(bad: BadDeal) -> Self {
        Self::Deal(bad)
    }
}

impl From<BadOutcome> for Problem {
    fn from(bad: BadOutcome) -> Self {
        Self::Outcome(bad)
    }
}

impl From<BadChange> for Problem {
    fn from(bad: BadChange) -> Self {
        Self::Change(bad)
    }
}
