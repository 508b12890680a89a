//! Which cards may go on the top card (B3).

use super::{Judged, Owed, Refusal, Rule, Rules};
use crate::cards::Noted;

/// What the round asks of a seat's next card.
#[derive(Clone, Copy)]
pub enum Demand {
    /// The top card is not known, or the round is not followed.
    AnyCard,
    Matching(Noted),
    Answer(Owed),
    NoCard(Refusal),
}

impl Demand {
    /// Gives the total of the stack that the card answers.
    pub(super) fn check(self, card: Noted) -> Result<u8, Refusal> {
        let is_met = self.is_met_by(card);
        match self {
            Self::AnyCard => Ok(0),
            Self::Matching(_) if is_met => Ok(0),
            Self::Matching(top) => Err(Refusal::NoMatch { card, top }),
            Self::Answer(owed) if is_met => Ok(owed.cards),
            Self::Answer(owed) => {
                let rule = if owed.may_stack { Rule::Stacking } else { Rule::B5 };
                Err(Refusal::MustAnswer { seat: owed.victim, cards: owed.cards, rule })
            }
            Self::NoCard(refusal) => Err(refusal),
        }
    }

    pub fn is_met_by(self, card: Noted) -> bool {
        match self {
            Self::AnyCard => true,
            Self::Matching(top) => Match::of(card, Some(top)).is_some(),
            Self::Answer(owed) => owed.may_stack && card.face == Some(owed.face),
            Self::NoCard(_) => false,
        }
    }
}

/// Why a card may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Match {
    Color,
    Face,
    Wild,
    /// Too little was noted to say no.
    Unknown,
}

impl Match {
    pub fn of(card: Noted, top: Option<Noted>) -> Option<Self> {
        let top = top.unwrap_or_default();
        if card.is_wild() {
            Some(Self::Wild)
        } else if card.color.is_some() && card.color == top.color {
            Some(Self::Color)
        } else if card.face.is_some() && card.face == top.face {
            Some(Self::Face)
        } else {
            (!card.is_whole() || top.color.is_none()).then_some(Self::Unknown)
        }
    }
}

impl Rules {
    /// Whether the two may be copies of one card, for all that was noted.
    pub fn may_be_same(self, a: Noted, b: Noted) -> bool {
        let faces = match (a.face, b.face) {
            (Some(a), Some(b)) => a == b,
            (Some(face), None) | (None, Some(face)) => !self.has_effect(face),
            (None, None) => true,
        };
        faces && (a.is_wild() || a.color.is_none() || b.color.is_none() || a.color == b.color)
    }

    pub(super) fn check_in_deck(self, card: Noted) -> Judged {
        match card.face {
            Some(face) if !self.deck().has(face) => Err(Refusal::NotInDeck(face)),
            Some(_) | None => Ok(()),
        }
    }
}
