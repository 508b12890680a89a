//! The number or symbol on a card.

use super::NotACard;
use serde::{Serialize, Serializer};
use serde_with::DeserializeFromStr;
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, DeserializeFromStr)]
pub enum Face {
    Number(u8),
    Skip,
    Reverse,
    DrawTwo,
    DrawOne,
    DrawFour,
    DrawFive,
    DiscardAll,
    SkipEveryone,
    Flip,
    Wild,
    WildFour,
    WildLiar,
    WildTwo,
    WildReverseFour,
    WildSix,
    WildTen,
    WildRoulette,
    WildDrawColor,
    WildSwap,
    WildShuffle,
    WildBlank,
}

impl Face {
    pub(super) const ACTIONS: [Self; 9] = [
        Self::Skip,
        Self::Reverse,
        Self::DrawTwo,
        Self::DrawOne,
        Self::DrawFour,
        Self::DrawFive,
        Self::DiscardAll,
        Self::SkipEveryone,
        Self::Flip,
    ];
    pub(super) const WILDS: [Self; 12] = [
        Self::Wild,
        Self::WildFour,
        Self::WildLiar,
        Self::WildTwo,
        Self::WildReverseFour,
        Self::WildSix,
        Self::WildTen,
        Self::WildRoulette,
        Self::WildDrawColor,
        Self::WildSwap,
        Self::WildShuffle,
        Self::WildBlank,
    ];

    /// A record spells Wild Draw Color as it does Color Roulette, since no deck has both. A save
    /// has no deck at hand to tell them apart by.
    const DRAW_COLOR_IN_A_SAVE: &str = "WD";

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..10).map(Self::Number).chain(Self::ACTIONS).chain(Self::WILDS)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_wild(self) -> bool {
        self >= Self::Wild
    }

    pub(super) fn in_a_save(self) -> String {
        if self == Self::WildDrawColor {
            Self::DRAW_COLOR_IN_A_SAVE.into()
        } else {
            self.to_string()
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Number(number) => return write!(f, "{number}"),
            Self::Skip => "S",
            Self::Reverse => "R",
            Self::DrawOne => "+1",
            Self::DrawTwo => "+2",
            Self::DrawFour => "+4",
            Self::DrawFive => "+5",
            Self::DiscardAll => "A",
            Self::SkipEveryone => "E",
            Self::Flip => "F",
            Self::Wild => "W",
            Self::WildTwo => "W+2",
            Self::WildFour => "W+4",
            Self::WildReverseFour => "WR+4",
            Self::WildSix => "W+6",
            Self::WildTen => "W+10",
            Self::WildLiar => "WL",
            Self::WildRoulette | Self::WildDrawColor => "WC",
            Self::WildSwap => "WS",
            Self::WildShuffle => "WH",
            Self::WildBlank => "WB",
        })
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.in_a_save())
    }
}

impl FromStr for Face {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Self, NotACard> {
        Self::all()
            .find(|face| face.in_a_save().eq_ignore_ascii_case(text))
            .ok_or(NotACard)
    }
}
