//! Classic UNO by the short rule sheet, which has no challenges.

use super::Definition;
use super::classic::CLASSIC;
use crate::referee::{FirstCard, HouseRule, Switch};

pub const CLASSIC_SIMPLE: Definition = Definition {
    built_in: &[
        HouseRule::On(Switch::FreeWildFour),
        HouseRule::On(Switch::MustPlay),
        HouseRule::FirstCard(FirstCard::Any),
    ],
    is_simplified: true,
    ..CLASSIC
};
