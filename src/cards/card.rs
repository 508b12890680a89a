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

#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
#[repr(align(4))]
pub struct Card {
    /// None for a wild.
    pub color: Option<Color>,
    pub face: Face,
    /// Kept beside them because simulations spend most of their time comparing cards.
    kind: u8,
}

impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Card {
    /// How many different cards the two decks have between them.
    pub const KINDS: usize = 95;
    /// The kinds of one color follow each other, from its 0, with the starred numbers last.
    pub const KINDS_IN_COLOR: usize = 23;
    const STAR: u8 = 13;

    /// A wild has no color, whichever is given.
    pub fn colored(color: Color, face: Face) -> Self {
        let in_color =
            |place| Self { color: Some(color), face, kind: color as u8 * Self::KINDS_IN_COLOR as u8 + place };
        let wild = |kind| Self { color: None, face, kind };
        match face {
            Face::Number(number) => in_color(number.min(9)),
            Face::Skip => in_color(10),
            Face::Reverse => in_color(11),
            Face::DrawTwo => in_color(12),
            Face::Wild => wild(92),
            Face::WildFour => wild(93),
            Face::WildLiar => wild(94),
        }
    }

    pub fn wild(face: Face) -> Self {
        Self::colored(Color::Red, face)
    }

    /// A number below [`Self::KINDS`] that only copies of this card have.
    pub fn kind(self) -> usize {
        self.kind.into()
    }

    /// Whether this is the Liar copy of a number.
    pub fn is_starred(self) -> bool {
        self.kind() % Self::KINDS_IN_COLOR >= Self::STAR.into()
    }

    /// Only a number has a starred copy.
    pub fn with_star(self, starred: bool) -> Self {
        let plain = self.kind - Self::STAR * u8::from(self.is_starred());
        Self { kind: plain + Self::STAR * u8::from(starred && self.face.is_number()), ..self }
    }

    /// Whether a Liar's deck prints this as a Liar card.
    pub fn is_liar(self) -> bool {
        self.is_starred() || !matches!(self.face, Face::Number(_) | Face::Wild | Face::WildLiar)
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
        write!(f, "{}{}", self.face, if self.is_starred() { "*" } else { "" })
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
        Ok(Self::colored(color.unwrap_or(Color::Red), face).with_star(bare != text))
    }
}
