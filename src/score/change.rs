//! What can happen to a game besides its rounds.

use super::{PlayerId, Unit};
use crate::cards::Points;
use crate::referee::{HouseRule, OwnRule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Join {
        player: PlayerId,
        after: PlayerId,
        at: Option<Points>,
        partner: Option<PlayerId>,
    },
    /// To their old place. Someone whose total put them out gets a latecomer's total.
    Return(PlayerId),
    Leave(PlayerId),
    /// The same, but a game that has been won by then stays won.
    GoHome(PlayerId),
    /// These play from now on, and nobody else.
    Seats(Vec<PlayerId>),
    /// These change places with each other. It says nothing of who is in the game, so it still
    /// holds after a correction has put someone out or brought them back.
    Order(Vec<PlayerId>),
    Totals(Vec<(PlayerId, Points)>),
    Dealer(PlayerId),
    Target(u32, Unit),
    /// In place of all the house rules so far.
    Rules(Vec<HouseRule>),
    /// In place of all those in the table's own words.
    OwnRules(Vec<OwnRule>),
    /// The leader wins, whoever comes or goes afterwards, unless the table plays on.
    End,
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum BadChange {
    Unknown,
    AlreadySeated(PlayerId),
    NotSeated(PlayerId),
    Twice(PlayerId),
    TooMany,
    TooFew,
    PartnersDiffer(PlayerId),
    Target,
    OwnRules,
}
