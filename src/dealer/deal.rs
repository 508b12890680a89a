//! Where every card lies when a round begins, and what a player can do with dealt cards.

use crate::cards::{Card, Color, Face, Noted};
use crate::referee::{Move, Play, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub hands: Vec<Vec<Card>>,
    /// Top first. The cards that are named nowhere lie under it, in the deck's order.
    pub pile: Vec<Card>,
    pub start: Card,
    /// The color named for a wild first card.
    pub color: Option<Color>,
}

impl Deal {
    pub fn first_card(&self) -> Noted {
        Noted { color: self.start.color.or(self.color), face: Some(self.start.face) }
    }
}

/// A [`Move`] with the real card in place of the table's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Play(Play, Card),
    Claim(Play, Card),
    Challenge { by: Seat, of: Seat },
    Stands,
    Draw(Seat),
    Pass(Seat),
    Uno(Seat),
    Catch { by: Seat, of: Seat },
    Lay { by: Seat, card: Card, named: Option<Face> },
    Stop(Seat),
    Name(Seat, Color),
}

impl Action {
    /// The action for a move that hides nothing.
    pub fn plain(made: Move) -> Option<Self> {
        Some(match made {
            Move::Stands => Self::Stands,
            Move::Draw(by) => Self::Draw(by),
            Move::Pass(by) => Self::Pass(by),
            Move::Uno(by) => Self::Uno(by),
            Move::Catch { by, of } => Self::Catch { by: by?, of },
            Move::Stop(by) => Self::Stop(by),
            Move::Name(by, color) => Self::Name(by, color?),
            _ => return None,
        })
    }
}
