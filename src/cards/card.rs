//! A physical card, and how it is spelled in records and saves.

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};
use strum::{EnumString, IntoStaticStr};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Color {
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub(super) fn letter(self) -> char {
        match self {
            Self::Red => 'R',
            Self::Yellow => 'Y',
            Self::Green => 'G',
            Self::Blue => 'B',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Face {
    Number(u8),
    Skip,
    Reverse,
    DrawTwo,
    Wild,
    WildFour,
    WildLiar,
}

impl Face {
    pub const ACTIONS: [Self; 3] = [Self::Skip, Self::Reverse, Self::DrawTwo];
    pub const WILDS: [Self; 3] = [Self::Wild, Self::WildFour, Self::WildLiar];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..10).map(Self::Number).chain(Self::ACTIONS).chain(Self::WILDS)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_wild(self) -> bool {
        matches!(self, Self::Wild | Self::WildFour | Self::WildLiar)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Number(number) => return write!(f, "{number}"),
            Self::Skip => "S",
            Self::Reverse => "R",
            Self::DrawTwo => "+2",
            Self::Wild => "W",
            Self::WildFour => "W+4",
            Self::WildLiar => "WL",
        })
    }
}

#[derive(Debug)]
pub struct NotACard;

impl fmt::Display for NotACard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not a card")
    }
}

impl FromStr for Face {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Self, NotACard> {
        Self::all().find(|face| face.to_string().eq_ignore_ascii_case(text)).ok_or(NotACard)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Card {
    /// None for a wild.
    pub color: Option<Color>,
    pub face: Face,
    /// The Liar copy of a number.
    pub starred: bool,
}

impl Card {
    pub fn colored(color: Color, face: Face) -> Self {
        Self { color: Some(color), face, starred: false }
    }

    pub fn wild(face: Face) -> Self {
        Self { color: None, face, starred: false }
    }

    /// How many different cards the two decks have between them.
    pub const KINDS: usize = 95;
    /// The kinds of one color follow each other, from its 0.
    pub const KINDS_IN_COLOR: usize = 23;

    /// A number below [`Self::KINDS`] that only copies of this card have.
    pub fn kind(self) -> usize {
        // Sums of constants, with no branch to mispredict: simulations spend much of their time here.
        let number = if let Face::Number(number) = self.face { number.min(9) } else { 0 };
        let face = match self.face {
            Face::Number(_) => 0,
            Face::Skip => 10,
            Face::Reverse => 11,
            Face::DrawTwo => 12,
            Face::Wild => 92,
            Face::WildFour => 93,
            Face::WildLiar => 94,
        };
        let color = self.color.map_or(0, |color| color as usize * Self::KINDS_IN_COLOR);
        (color + usize::from(face + number + 13 * u8::from(self.starred))).min(Self::KINDS - 1)
    }

    /// Whether a Liar's deck prints this as a Liar card.
    pub fn is_liar(self) -> bool {
        self.starred || !matches!(self.face, Face::Number(_) | Face::Wild | Face::WildLiar)
    }
}

/// A set of cards, in which copies count once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Kinds(u128);

impl Kinds {
    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.kind() & 1 == 1
    }

    pub fn without(self, card: Card) -> Self {
        Self(self.0 & !(1 << card.kind()))
    }
}

impl FromIterator<Card> for Kinds {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |kinds, card| kinds | 1 << card.kind()))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(color) = self.color {
            write!(f, "{}", color.letter())?;
        }
        write!(f, "{}{}", self.face, if self.starred { "*" } else { "" })
    }
}

impl FromStr for Card {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Self, NotACard> {
        let bare = text.strip_suffix('*').unwrap_or(text);
        let (letter, rest) = bare.split_at_checked(1).ok_or(NotACard)?;
        let letter = letter.to_ascii_uppercase();
        let color = Color::ALL.into_iter().find(|color| letter.starts_with(color.letter()));
        let face: Face = if color.is_some() { rest } else { bare }.parse()?;
        if face.is_wild() == color.is_some() {
            return Err(NotACard);
        }
        Ok(Self { color, face, starred: bare != text && face.is_number() })
    }
}
