//! The colors, and the side of the deck on which each is printed.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
    Pink,
    Teal,
    Orange,
    Purple,
}

impl Color {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn side(self) -> DeckSide {
        if self < Self::Pink { DeckSide::Light } else { DeckSide::Dark }
    }

    /// Among the four colors of its side.
    pub fn place(self) -> usize {
        self as usize % 4
    }

    pub(super) fn letter(self) -> char {
        match self {
            Self::Red => 'R',
            Self::Yellow => 'Y',
            Self::Green => 'G',
            Self::Blue => 'B',
            Self::Pink => 'P',
            Self::Teal => 'T',
            Self::Orange => 'O',
            Self::Purple => 'V',
        }
    }
}

/// A deck that is printed on one side only has the light one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DeckSide {
    #[default]
    Light,
    Dark,
}

impl DeckSide {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn colors(self) -> [Color; 4] {
        match self {
            Self::Light => [Color::Red, Color::Yellow, Color::Green, Color::Blue],
            Self::Dark => [Color::Pink, Color::Teal, Color::Orange, Color::Purple],
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }
}
