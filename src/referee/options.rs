//! House rules, and how records and saves spell them.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, mem::discriminant, ops::RangeInclusive, str::FromStr};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A house rule that is either on or off.
#[derive(Debug, EnumSetType, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    ReverseReturns,
    SkipPasses,
    JumpIn,
    Several,
    DrawUntilPlayable,
    MustPlay,
    PlayDrawn,
    FreeWildFour,
    PlainReverse,
    SwapOnLastCard,
    ColorAfterChallenge,
    ExactLay,
    NoRegularBluff,
    SplitSharedWin,
    SwapHandsBox,
}

/// Which draw card answers which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Stacking {
    /// The same face, and no wild.
    Twos,
    Same,
    /// One that is worth at least as much.
    Upward,
    Any,
}

/// Which of the two numbers move hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SevenZero {
    Both,
    Seven,
    Zero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstCard {
    Printed,
    Any,
    Number,
}

/// Which cards may end a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum LastCard {
    Any,
    NoWild,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum HouseRule {
    On(Switch),
    Stacking(Stacking),
    SevenZero(SevenZero),
    FirstCard(FirstCard),
    LastCard(LastCard),
    UnoPenalty(u8),
    Misplay(u8),
    HandSize(u8),
    WildFours(u8),
    /// The size of hand at which its holder is out of the round.
    Knockout(Option<u8>),
}

/// A rule in the table's own words. The app shows it, and the table carries it out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnRule {
    pub text: String,
    /// Whether it is written on a blank card.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_on_a_card: bool,
}

impl OwnRule {
    pub const MOST: usize = 12;
    pub const LONGEST: usize = 200;

    pub fn are_within_limits(rules: &[Self]) -> bool {
        let fits = |rule: &Self| {
            let is_one_line = !rule.text.contains(|c: char| c != ' ' && c.is_whitespace());
            let is_plain = is_one_line && !rule.text.contains(char::is_control);
            is_plain && (1..=Self::LONGEST).contains(&rule.text.chars().count())
        };
        rules.len() <= Self::MOST && rules.iter().all(fits)
    }
}

impl HouseRule {
    pub const PENALTIES: RangeInclusive<u8> = 0..=20;
    pub const HAND_SIZES: RangeInclusive<u8> = 1..=30;
    pub const KNOCKOUTS: RangeInclusive<u8> = 10..=50;

    pub fn id(self) -> &'static str {
        match self {
            Self::On(switch) => switch.into(),
            Self::Stacking(_) => "stacking",
            Self::SevenZero(_) => "seven-zero",
            Self::FirstCard(_) => "first-card",
            Self::LastCard(_) => "last-card",
            Self::UnoPenalty(_) => "uno-penalty",
            Self::Misplay(_) => "misplay",
            Self::HandSize(_) => "hand-size",
            Self::WildFours(_) => "wild-fours",
            Self::Knockout(_) => "knockout",
        }
    }

    /// One value of every option.
    pub fn all() -> impl Iterator<Item = Self> {
        let first = [Self::Stacking(Stacking::Same), Self::SevenZero(SevenZero::Both)];
        let last = [
            Self::FirstCard(FirstCard::Any),
            Self::LastCard(LastCard::NoWild),
            Self::UnoPenalty(2),
            Self::Misplay(2),
            Self::HandSize(7),
            Self::WildFours(2),
            Self::Knockout(Some(25)),
        ];
        first
            .into_iter()
            .chain(Switch::VARIANTS.iter().copied().map(Self::On))
            .chain(last)
    }

    /// Every value of an option whose values have names. Any other option is its own only choice.
    pub fn choices(self) -> Vec<Self> {
        fn each<T: VariantArray + Copy>(make: fn(T) -> HouseRule) -> Vec<HouseRule> {
            T::VARIANTS.iter().copied().map(make).collect()
        }
        match self {
            Self::Stacking(_) => each(Self::Stacking),
            Self::SevenZero(_) => each(Self::SevenZero),
            Self::FirstCard(_) => each(Self::FirstCard),
            Self::LastCard(_) => each(Self::LastCard),
            _ => vec![self],
        }
    }

    pub fn value_name(self) -> Option<&'static str> {
        Some(match self {
            Self::Stacking(value) => value.into(),
            Self::SevenZero(value) => value.into(),
            Self::FirstCard(value) => value.into(),
            Self::LastCard(value) => value.into(),
            Self::Knockout(None) => "none",
            _ => return None,
        })
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::UnoPenalty(n) | Self::Misplay(n) | Self::HandSize(n) | Self::WildFours(n) => {
                Some(n)
            }
            Self::Knockout(limit) => limit,
            _ => None,
        }
    }

    /// Whether its id alone says it.
    pub fn is_bare(self) -> bool {
        matches!(
            self,
            Self::On(_) | Self::Stacking(Stacking::Same) | Self::SevenZero(SevenZero::Both)
        )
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
        match (self.value_name().filter(|_| !self.is_bare()), self.number()) {
            (Some(name), _) => write!(f, "{}={name}", self.id()),
            (_, Some(number)) => write!(f, "{}={number}", self.id()),
            _ => f.write_str(self.id()),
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
            return Self::all()
                .find(|option| option.is_bare() && option.id() == text)
                .ok_or(NotAnOption);
        };
        let within = |range: RangeInclusive<u8>| value.parse().ok().filter(|n| range.contains(n));
        match id {
            "stacking" => value.parse().ok().map(Self::Stacking),
            "seven-zero" => value.parse().ok().map(Self::SevenZero),
            "first-card" => value.parse().ok().map(Self::FirstCard),
            "last-card" => value.parse().ok().map(Self::LastCard),
            "uno-penalty" => within(Self::PENALTIES).map(Self::UnoPenalty),
            "misplay" => within(Self::PENALTIES).map(Self::Misplay),
            "hand-size" => within(Self::HAND_SIZES).map(Self::HandSize),
            "wild-fours" => within(2..=4).filter(|&n| n != 3).map(Self::WildFours),
            "knockout" if value == "none" => Some(Self::Knockout(None)),
            "knockout" => within(Self::KNOCKOUTS).map(|limit| Self::Knockout(Some(limit))),
            _ => None,
        }
        .ok_or(NotAnOption)
    }
}
