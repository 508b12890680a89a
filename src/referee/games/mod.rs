//! The games. Each is a [`Definition`] that says only what is its own, and the referee carries it
//! out.
//!
//! Nothing outside this folder asks which game is being played. It asks [`Rules`] what the game can
//! do.

mod classic;
mod classic_simple;
mod liars;
mod scored_only;
#[cfg(test)]
mod tests;

use super::{HouseRule, Rule, Rules};
use crate::cards::{Card, Deck, Face, Ruleset};
use strum::VariantArray;

/// What a card does when it is played, or when its claim stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    None,
    Skips,
    Reverses,
    /// The next player draws so many cards, and loses the turn.
    Draws(u8),
    SwapsHands,
    PassesHands,
    /// Everyone else lays a card face down, for its player to challenge.
    WildChallenge,
}

impl Power {
    /// The cards that it makes the next player draw.
    pub fn penalty(self) -> u8 {
        if let Self::Draws(cards) = self { cards } else { 0 }
    }

    pub fn moves_hands(self) -> bool {
        matches!(self, Self::SwapsHands | Self::PassesHands)
    }

    /// Whether the next player loses the turn.
    pub fn attacks(self) -> bool {
        matches!(self, Self::Skips | Self::Draws(_))
    }
}

pub(super) struct Definition {
    /// If not, the app only keeps the score, the direction and whose hand is where.
    pub is_refereed: bool,
    /// It is given the rules, since printings of one box differ.
    pub deck: fn(Rules) -> &'static Deck,
    pub power: fn(Face) -> Power,
    /// Whether the face may stay as the first card, and the rule that says so.
    pub may_start: fn(Face) -> bool,
    pub first_card_rule: Rule,
    /// The cards that are played face down, under a claim. None in a game without claims.
    pub is_liar_card: Option<fn(Card) -> bool>,
    /// The face that may be played only with no card of the color in force. Its victim may
    /// challenge it.
    pub guarded_face: Option<Face>,
    /// The rule by which this game's own cards move hands.
    pub hand_moving_rule: Option<Rule>,
    /// What are house rules elsewhere, and part of this game.
    pub built_in: &'static [HouseRule],
    /// Rules of the base game that this game's sheet leaves out, and that tables play by all the
    /// same.
    pub unprinted: &'static [Rule],
}

impl Ruleset {
    pub(super) fn definition(self) -> &'static Definition {
        match self {
            Self::Liars => &liars::LIARS,
            Self::Classic => &classic::CLASSIC,
            Self::ClassicSimple => &classic_simple::CLASSIC_SIMPLE,
            Self::ScoredOnly => &scored_only::SCORED_ONLY,
        }
    }

    pub fn is_refereed(self) -> bool {
        self.definition().is_refereed
    }

    pub fn all_refereed() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|ruleset| ruleset.is_refereed())
    }

    /// The game whose rules answer a question about this one.
    pub fn nearest_refereed(self) -> Self {
        if self.is_refereed() { self } else { Self::Classic }
    }

    /// Whether it is another game with some house rules built in.
    pub fn is_simplified(self) -> bool {
        !self.definition().built_in.is_empty()
    }
}
