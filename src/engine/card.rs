use crate::cards::{self, Face};
use std::fmt;

/// The side of a card that is up. It displays as a record spells it: `R5`, `G+2`, `W+4`, or `B7*`
/// for the Liar copy of a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Card(pub(super) cards::Card);

impl Card {
    /// None for a wild.
    pub fn color(self) -> Option<Color> {
        self.0.color.map(Color::of)
    }

    /// None for an action card or a wild.
    pub fn number(self) -> Option<u8> {
        if let Face::Number(number) = self.0.face { Some(number) } else { None }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// The last four are those of UNO Flip's dark side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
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
    pub(super) fn of(color: cards::Color) -> Self {
        match color {
            cards::Color::Red => Self::Red,
            cards::Color::Yellow => Self::Yellow,
            cards::Color::Green => Self::Green,
            cards::Color::Blue => Self::Blue,
            cards::Color::Pink => Self::Pink,
            cards::Color::Teal => Self::Teal,
            cards::Color::Orange => Self::Orange,
            cards::Color::Purple => Self::Purple,
        }
    }
}
