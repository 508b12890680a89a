//! A physical card, and how it is spelled in records and saves.

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, ops::Range, str::FromStr};
use strum::{EnumString, IntoStaticStr};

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

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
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
        match self {
            Self::Wild | Self::WildFour | Self::WildLiar => true,
            Self::Number(_) | Self::Skip | Self::Reverse | Self::DrawTwo => false,
        }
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
        Self::all()
            .find(|face| face.to_string().eq_ignore_ascii_case(text))
            .ok_or(NotACard)
    }
}

#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Card {
    /// None for a wild.
    pub color: Option<Color>,
    pub face: Face,
    /// Worked out once, because a simulation spends much of its time comparing cards.
    kind: u8,
}

impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Card {
    /// A color has ten numbers, three action cards, and then the ten numbers with a star.
    const KINDS_IN_COLOR: usize = 23;
    const FIRST_STARRED: usize = 13;
    const FIRST_WILD: usize = Color::ALL.len() * Self::KINDS_IN_COLOR;
    /// How many different cards all the decks have between them.
    pub const KINDS: usize = Self::FIRST_WILD + Face::WILDS.len();

    /// A wild has no color, whichever is given.
    pub fn colored(color: Color, face: Face) -> Self {
        let color = if face.is_wild() { None } else { Some(color) };
        Self::new(color, face, false)
    }

    fn new(color: Option<Color>, face: Face, starred: bool) -> Self {
        let first = color.map_or(Self::FIRST_WILD, |color| Self::kinds_in(color).start);
        let place = match face {
            Face::Number(number) if starred => Self::FIRST_STARRED + usize::from(number),
            Face::Number(number) => usize::from(number),
            Face::Skip => 10,
            Face::Reverse => 11,
            Face::DrawTwo => 12,
            Face::Wild => 0,
            Face::WildFour => 1,
            Face::WildLiar => 2,
        };
        Self { color, face, kind: (first + place) as u8 }
    }

    pub fn wild(face: Face) -> Self {
        Self::colored(Color::Red, face)
    }

    /// One of each kind, color by color, with each number's starred copy after it.
    pub fn all() -> Vec<Self> {
        let mut cards = Vec::new();
        for color in Color::ALL {
            for face in Face::all().filter(|face| !face.is_wild()) {
                let card = Self::colored(color, face);
                cards.push(card);
                if face.is_number() {
                    cards.push(card.with_star(true));
                }
            }
        }
        cards.extend(Face::WILDS.map(Self::wild));
        cards
    }

    /// A number below [`Self::KINDS`] that only copies of this card have.
    pub fn kind(self) -> usize {
        self.kind.into()
    }

    /// The [kinds](Self::kind) of all the cards of one color.
    pub fn kinds_in(color: Color) -> Range<usize> {
        let first = color as usize * Self::KINDS_IN_COLOR;
        first..first + Self::KINDS_IN_COLOR
    }

    /// Whether this is the Liar copy of a number.
    pub fn is_starred(self) -> bool {
        self.kind() % Self::KINDS_IN_COLOR >= Self::FIRST_STARRED
    }

    /// Only a number has a starred copy.
    pub fn with_star(self, starred: bool) -> Self {
        Self::new(self.color, self.face, starred)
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
