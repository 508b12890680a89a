//! What a table says of a card: a claim, or a play of which only part was noted.

use super::{Card, Color, Face, NotACard};
use serde::{Serialize, Serializer};
use serde_with::DeserializeFromStr;
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, DeserializeFromStr)]
pub struct Noted {
    /// For a wild, the color that its player named.
    pub color: Option<Color>,
    /// None is a number card with no effect.
    pub face: Option<Face>,
}

impl Noted {
    pub const SOME_NUMBER: Self = Self { color: None, face: None };

    pub fn new(color: Color, face: Face) -> Self {
        Self { color: Some(color), face: Some(face) }
    }

    pub fn face(face: Face) -> Self {
        Self { color: None, face: Some(face) }
    }

    pub fn is_wild(self) -> bool {
        self.face.is_some_and(Face::is_wild)
    }

    pub fn is_number(self) -> bool {
        self.face.is_none_or(Face::is_number)
    }

    pub fn is_whole(self) -> bool {
        self.color.is_some() && self.face.is_some()
    }

    /// The spelling without a wild's named color.
    pub fn code(self) -> String {
        let face = self.face.map(|face| face.to_string()).unwrap_or_default();
        if self.is_wild() {
            face
        } else {
            format!("{}{face}", self.color.map_or('?', Color::letter))
        }
    }

    /// The card that this names, where it names one.
    pub fn card(self) -> Option<Card> {
        let face = self.face?;
        Some(if face.is_wild() { Card::wild(face) } else { Card::colored(self.color?, face) })
    }
}

impl From<Card> for Noted {
    fn from(card: Card) -> Self {
        Self { color: card.color, face: Some(card.face) }
    }
}

impl fmt::Display for Noted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.color {
            Some(color) if self.is_wild() => write!(f, "{} {}", self.code(), color.id()),
            _ => f.write_str(&self.code()),
        }
    }
}

impl Serialize for Noted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&match (self.color, self.face) {
            (None, Some(face)) if !face.is_wild() => format!("?{}", face.in_a_save()),
            (None, Some(face)) => face.in_a_save(),
            (Some(color), Some(face)) if face.is_wild() => {
                format!("{} {}", face.in_a_save(), color.id())
            }
            _ => self.to_string(),
        })
    }
}

impl FromStr for Noted {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Self, NotACard> {
        if let Some((wild, color)) = text.split_once(' ') {
            let face: Face = wild.parse()?;
            return color
                .parse()
                .ok()
                .filter(|_| face.is_wild())
                .map(|color| Self::new(color, face))
                .ok_or(NotACard);
        }
        match text.strip_prefix('?') {
            Some("") => Ok(Self::SOME_NUMBER),
            Some(face) => face.parse().map(Self::face),
            None if text.contains(['*', '/']) => Err(NotACard),
            None => text.parse::<Card>().map(Self::from),
        }
    }
}
