//! A physical card, and how it is spelled in records and saves.

use super::{Color, DeckSide, Face};
use crate::sorting::Sorting;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::sync::LazyLock;
use std::{fmt, ops::Range, str::FromStr};
use strum::VariantArray;

#[derive(Debug)]
pub struct NotACard;

impl fmt::Display for NotACard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not a card")
    }
}

/// Its color and face are those of the side that is up.
#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Card {
    /// None for a wild.
    pub color: Option<Color>,
    pub face: Face,
    /// Worked out once, because a simulation spends much of its time comparing cards.
    kind: u8,
    /// The kind of the other side, where one is printed and known.
    back: Option<u8>,
}

impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.back == other.back
    }
}

static BY_KIND: LazyLock<Vec<Card>> = LazyLock::new(|| {
    let mut cards = Card::all();
    cards.order_by(|card| card.kind);
    cards
});

impl Card {
    /// A color has ten numbers, the action cards, and then the ten numbers with a star.
    const FIRST_STARRED: usize = 10 + Face::ACTIONS.len();
    const KINDS_IN_COLOR: usize = Self::FIRST_STARRED + 10;
    const FIRST_WILD: usize = Color::VARIANTS.len() * Self::KINDS_IN_COLOR;
    /// How many different cards all the decks have between them, side by side.
    pub const KINDS: usize = Self::FIRST_WILD + Face::WILDS.len();
    /// How many faces there are that have a color.
    pub const RANKS: usize = Self::FIRST_STARRED;

    /// A wild has no color, whichever is given.
    pub fn colored(color: Color, face: Face) -> Self {
        let color = if face.is_wild() { None } else { Some(color) };
        Self::new(color, face, false)
    }

    fn new(color: Option<Color>, face: Face, starred: bool) -> Self {
        let first = color.map_or(Self::FIRST_WILD, |color| Self::kinds_in(color).start);
        let among = |faces: &[Face]| faces.iter().position(|&other| other == face).unwrap_or(0);
        let place = match face {
            Face::Number(number) if starred => Self::FIRST_STARRED + usize::from(number),
            Face::Number(number) => usize::from(number),
            _ if face.is_wild() => among(&Face::WILDS),
            _ => 10 + among(&Face::ACTIONS),
        };
        Self { color, face, kind: (first + place) as u8, back: None }
    }

    pub fn wild(face: Face) -> Self {
        Self::colored(Color::Red, face)
    }

    /// One of each kind, color by color, with each number's starred copy after it.
    pub fn all() -> Vec<Self> {
        let mut cards = Vec::new();
        for &color in Color::VARIANTS {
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

    /// A number below [`Self::KINDS`] that only cards with this front have.
    pub fn kind(self) -> usize {
        self.kind.into()
    }

    /// A number below [`Self::RANKS`] that only this face has. None for a wild.
    pub fn rank(self) -> Option<usize> {
        self.color.map(|_| self.kind() % Self::KINDS_IN_COLOR % Self::RANKS)
    }

    /// The [kinds](Self::kind) of all the cards of one color.
    fn kinds_in(color: Color) -> Range<usize> {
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

    pub fn with_back(self, back: Self) -> Self {
        Self { back: Some(back.kind), ..self }
    }

    /// The side that is up, which is all that its holder sees.
    pub fn front(self) -> Self {
        Self { back: None, ..self }
    }

    pub fn back(self) -> Option<Self> {
        BY_KIND.get(usize::from(self.back?)).copied()
    }

    /// A card with one side stays as it is.
    pub fn flipped(self) -> Self {
        self.back().map_or(self, |back| back.with_back(self))
    }

    /// The only side on which its front could be printed.
    fn printed_on(self) -> Option<DeckSide> {
        match self.face {
            Face::Wild => None,
            Face::WildDrawColor => Some(DeckSide::Dark),
            _ => Some(self.color.map_or(DeckSide::Light, Color::side)),
        }
    }

    /// The same card with that side up.
    pub fn turned_to(self, side: DeckSide) -> Self {
        let Some(back) = self.back() else { return self };
        let is_turned = self.printed_on() == Some(side.other()) || back.printed_on() == Some(side);
        if is_turned { self.flipped() } else { self }
    }

    fn from_one_side(text: &str) -> Result<Self, NotACard> {
        let bare = text.strip_suffix('*').unwrap_or(text);
        let (letter, rest) = bare.split_at_checked(1).ok_or(NotACard)?;
        let letter = letter.to_ascii_uppercase();
        let color = Color::VARIANTS.iter().find(|color| letter.starts_with(color.letter()));
        let face: Face = if color.is_some() { rest } else { bare }.parse()?;
        if face.is_wild() == color.is_some() {
            return Err(NotACard);
        }
        Ok(Self::new(color.copied(), face, bare != text))
    }
}

/// With two sides the light one comes first, whichever is up.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let light = self.turned_to(DeckSide::Light);
        if let Some(dark) = light.back() {
            return write!(f, "{}/{dark}", light.front());
        }
        if let Some(color) = self.color {
            write!(f, "{}", color.letter())?;
        }
        write!(f, "{}{}", self.face, if self.is_starred() { "*" } else { "" })
    }
}

impl FromStr for Card {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Self, NotACard> {
        let Some((light, dark)) = text.split_once('/') else { return Self::from_one_side(text) };
        let light = Self::from_one_side(light)?;
        let mut dark = Self::from_one_side(dark)?;
        if dark.face == Face::WildRoulette {
            dark = Self::wild(Face::WildDrawColor);
        }
        let is_astray = light.printed_on() == Some(DeckSide::Dark)
            || dark.printed_on() == Some(DeckSide::Light);
        if is_astray { Err(NotACard) } else { Ok(light.with_back(dark)) }
    }
}
