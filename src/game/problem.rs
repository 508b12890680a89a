//! Why a game refuses something.

use crate::dealer::BadDeal;
use crate::referee::Refusal;
use crate::score::{BadChange, BadOutcome};

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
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
    TwoTeams(String),
    OneTeam,
    /// The log speaks of a player, seat or round that the game does not have.
    Inconsistent,
}

impl Problem {
    /// A name for it that is the same in every language, and in every release.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Refused(refusal) | Self::Deal(BadDeal::Refused(refusal)) => refusal.into(),
            Self::Deal(BadDeal::Players { .. }) => "deal-players",
            Self::Deal(BadDeal::TooOften(_)) => "too-often",
            Self::Outcome(bad) => bad.into(),
            Self::Change(bad) => bad.into(),
            other => other.into(),
        }
    }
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
