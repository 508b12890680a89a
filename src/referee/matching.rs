//! Which cards may go on the top card, and which way up (B3, L2).

use super::{Judged, Refusal, Rules};
use crate::cards::{Card, Color, Deck, Face, Kinds, Noted};
use std::sync::LazyLock;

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
    /// Every card that goes on this one, worked out once for each. None if the top card is not wholly known.
    pub(super) fn all_on(top: Noted) -> Option<Kinds> {
        static MATCHING: LazyLock<[[Kinds; Card::KINDS]; 4]> = LazyLock::new(|| {
            let cards = || [Deck::Classic, Deck::Liars { wild_fours: 2 }].into_iter().flat_map(Deck::cards).copied();
            let mut table = [[Kinds::default(); Card::KINDS]; 4];
            for (color, face) in Color::ALL.into_iter().flat_map(|color| Face::all().map(move |face| (color, face))) {
                let matches = |card: &Card| Match::of((*card).into(), Some(Noted::new(color, face))).is_some();
                table[color as usize][Card::wild(face).kind()] = cards().filter(matches).collect();
            }
            table
        });
        Some(MATCHING[top.color? as usize][Card::wild(top.face?).kind()])
    }

    #[inline(always)]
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
    pub fn has_effect(self, face: Face) -> bool {
        !face.is_number() || (self.moves_hands() && matches!(face, Face::Number(0 | 7)))
    }

    /// Whether playing this card takes the name of someone to swap with.
    pub fn swaps_on(self, card: Noted) -> bool {
        self.moves_hands() && card.face == Some(Face::Number(7))
    }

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
        card.face.filter(|&face| !self.deck().has(face)).map_or(Ok(()), |face| Err(Refusal::NotInDeck(face)))
    }

    pub fn check_way_up(self, card: Noted, face_down: bool) -> Judged {
        self.check_in_deck(card)?;
        let wild_liar = card.face == Some(Face::WildLiar);
        match (self.is_liars(), face_down) {
            (false, true) => Err(Refusal::NoClaimsInClassic),
            (true, true) if wild_liar => Err(Refusal::ClaimedWildLiar),
            (true, false) if !wild_liar && !card.is_number() => Err(Refusal::GoesFaceDown),
            _ => Ok(()),
        }
    }
}
