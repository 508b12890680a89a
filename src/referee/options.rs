//! House rules, and how records and saves spell them.

use enumset::EnumSetType;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, mem::discriminant, ops::RangeInclusive, str::FromStr};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A house rule that is either on or off.
#[derive(Debug, EnumSetType, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Stacking,
    SevenZero,
    JumpIn,
    DrawUntilPlayable,
    MustPlay,
    FreeWildFour,
    PlainReverse,
    SwapOnLastCard,
    ColorAfterChallenge,
    ExactLay,
    NoRegularBluff,
    SplitSharedWin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstCard {
    Printed,
    Any,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum HouseRule {
    On(Switch),
    FirstCard(FirstCard),
    UnoPenalty(u8),
    HandSize(u8),
    WildFours(u8),
}

impl HouseRule {
    pub const UNO_PENALTIES: RangeInclusive<u8> = 0..=20;
    pub const HAND_SIZES: RangeInclusive<u8> = 1..=30;

    pub fn id(self) -> &'static str {
        match self {
            Self::On(switch) => switch.into(),
            Self::FirstCard(_) => "first-card",
            Self::UnoPenalty(_) => "uno-penalty",
            Self::HandSize(_) => "hand-size",
            Self::WildFours(_) => "wild-fours",
        }
    }

    /// One value of every option.
    pub fn all() -> impl Iterator<Item = Self> {
        let valued = [
            Self::FirstCard(FirstCard::Any),
            Self::UnoPenalty(2),
            Self::HandSize(7),
            Self::WildFours(2),
        ];
        Switch::VARIANTS.iter().copied().map(Self::On).chain(valued)
    }

    /// Puts it among the options in place of any rival, or takes it out.
    pub fn switch(self, is_on: bool, options: &mut Vec<Self>) {
        options.retain(|other| !other.rivals(self));
        if is_on {
            options.push(self);
        }
    }

    /// Whether the two set the same thing, so that only one can hold.
    pub fn rivals(self, other: Self) -> bool {
        self == other
            || (!matches!(self, Self::On(_)) && discriminant(&self) == discriminant(&other))
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::On(_) => f.write_str(self.id()),
            Self::FirstCard(first) => write!(f, "{}={}", self.id(), <&str>::from(first)),
            Self::UnoPenalty(n) | Self::HandSize(n) | Self::WildFours(n) => {
                write!(f, "{}={n}", self.id())
            }
        }
    }
}

#[derive(Debug)]
pub struct NotAnOption;

impl fmt::Display for NotAnOption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not an option")
    }
}

impl FromStr for HouseRule {
    type Err = NotAnOption;

    fn from_str(text: &str) -> Result<Self, NotAnOption> {
        let Some((id, value)) = text.split_once('=') else {
            return text.parse().map(Self::On).map_err(|_| NotAnOption);
        };
        let number = value.parse::<u8>().ok();
        match id {
            "first-card" => value.parse().ok().map(Self::FirstCard),
            "uno-penalty" => {
                number.filter(|n| Self::UNO_PENALTIES.contains(n)).map(Self::UnoPenalty)
            }
            "hand-size" => number.filter(|n| Self::HAND_SIZES.contains(n)).map(Self::HandSize),
            "wild-fours" => number.filter(|n| matches!(n, 2 | 4)).map(Self::WildFours),
            _ => None,
        }
        .ok_or(NotAnOption)
    }
}
