//! The rules by number, as `docs/rules.md` lists them, and how official each is.

use super::Rules;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    Printed,
    Common,
    Ours,
    PrintedHouseRule,
    HouseRule,
    /// No rule: the table said so.
    Table,
}

/// A part of a rule that has a standing of its own is a variant of its own, such as `W4Free`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Rule {
    B1,
    B2,
    B3,
    B4,
    B5,
    B6,
    B7,
    B8,
    B9,
    B10,
    B11,
    C1,
    C2,
    C3,
    C4,
    C5,
    L1,
    L2,
    L2Claim,
    L3,
    L4,
    L5,
    L6,
    L7,
    L8,
    L9,
    L10,
    L11,
    L12,
    L13,
    W1,
    W1Last,
    W2,
    W3,
    W4,
    W4Free,
    W5,
    W6,
    W6Uno,
    M1,
    M2,
    M2Must,
    M3,
    M4,
    M5,
    M6,
    M7,
    M8,
    M9,
    M10,
    M11,
    M11Nobody,
    M12,
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F7Turn,
    F8,
    K1,
    K2,
    K3,
    K4,
    T1,
    /// The part of B11 that is about a last draw card. It is never cited by this name.
    #[strum(serialize = "B11")]
    LastDraw,
    Stacking,
    StackingTwos,
    StackingUpward,
    StackingAny,
    StackingDetail,
    ReverseReturns,
    SkipPasses,
    SevenZero,
    SevenOrZero,
    Several,
    PlayDrawn,
    LastCard,
    Knockout,
    Misplay,
    JumpIn,
    DrawUntilPlayable,
    MustPlay,
    FreeWildFour,
    FirstCard,
    PlainReverse,
    SwapOnLastCard,
    ColorAfterChallenge,
    ExactLay,
    NoRegularBluff,
    UnoPenalty,
    TablesWord,
}

impl Rule {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The rule's number in the manual. House rules go by name.
    pub fn number(self) -> Option<&'static str> {
        let id = self.id();
        id.rfind(|c: char| c.is_ascii_digit()).map(|last| &id[..=last])
    }

    /// As `docs/rules.md` lists it: by its number, or by its option.
    pub fn in_manual(self) -> String {
        let kebab = |letter: char| {
            let dash = letter.is_uppercase().then_some('-');
            dash.into_iter().chain(letter.to_lowercase())
        };
        match (self, self.number()) {
            (_, Some(number)) => number.into(),
            (Self::SevenOrZero, _) => "seven-zero".into(),
            _ if self.id().starts_with("Stacking") => "stacking".into(),
            _ => self.id().chars().flat_map(kebab).skip(1).collect(),
        }
    }

    pub fn standing(self, rules: Rules) -> Standing {
        use Rule::*;
        if rules.definition().unprinted.contains(&self) {
            return Standing::Common;
        }
        match self {
            B1 | B3 | B4 | B5 | B6 | B7 | B9 | B11 | C1 | C2 | C3 | C5 | L1 | L2 | L3 | L4 | L5
            | L6 | L8 | L9 | L11 | L12 | W1 | W2 | W3 | W4 | W5 | W6 => Standing::Printed,
            M1 | M2 | M3 | M4 | M5 | M6 | M7 | M8 | M9 | M10 | M12 | LastDraw => Standing::Printed,
            F1 | F2 | F3 | F4 | F5 | F6 | F7 | F8 | K1 | K3 => Standing::Printed,
            B2 | C4 | L2Claim | L7 | L13 | W4Free | M11 | F7Turn | K2 | K4 => Standing::Common,
            B8 | B10 | L10 | W1Last | W6Uno | M2Must | M11Nobody | T1 | StackingDetail => {
                Standing::Ours
            }
            StackingTwos | StackingUpward | StackingAny | ReverseReturns | SkipPasses
            | SevenOrZero | Several | PlayDrawn | LastCard | Knockout | Misplay => {
                Standing::HouseRule
            }
            Stacking | SevenZero | JumpIn => Standing::PrintedHouseRule,
            DrawUntilPlayable | MustPlay | FreeWildFour | FirstCard | PlainReverse
            | SwapOnLastCard | ColorAfterChallenge | ExactLay | NoRegularBluff | UnoPenalty => {
                Standing::HouseRule
            }
            TablesWord => Standing::Table,
        }
    }
}
