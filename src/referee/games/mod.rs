//! The games. Each is a [`Definition`] that says only what is its own, and the referee carries it
//! out.
//!
//! Nothing outside this folder asks which game is being played. It asks [`Rules`] what the game can
//! do.

mod classic;
mod classic_112;
mod classic_simple;
mod flip;
mod liars;
mod no_mercy;
mod scored_only;
#[cfg(test)]
mod tests;

use super::{HouseRule, Rule, Rules, SevenZero};
use crate::cards::{Card, Deck, Face, Ruleset};
use strum::VariantArray;

/// What a card does when it is played, or when its claim stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    None,
    Skips,
    /// Its player plays again.
    SkipsEveryone,
    Reverses,
    /// The next player draws so many cards, and loses the turn.
    Draws(u8),
    /// The same, once the direction has changed.
    ReversesAndDraws(u8),
    /// The next player draws until the named color comes, and loses the turn.
    DrawsToColor,
    /// The same, but it is the next player who names the color.
    Roulette,
    SwapsHands,
    PassesHands,
    ShufflesHands,
    /// Its player's other cards of that color go under it.
    DiscardsAll,
    /// Every card is turned to its other side.
    Flips,
    /// Everyone else lays a card face down, for its player to challenge.
    WildChallenge,
}

impl Power {
    /// The cards that it makes the next player draw, where that is a number.
    pub fn penalty(self) -> u8 {
        if let Self::Draws(cards) | Self::ReversesAndDraws(cards) = self { cards } else { 0 }
    }

    pub fn moves_hands(self) -> bool {
        matches!(self, Self::SwapsHands | Self::PassesHands | Self::ShufflesHands)
    }

    /// Whether someone has to draw for it.
    pub fn makes_someone_draw(self) -> bool {
        self.penalty() > 0 || matches!(self, Self::DrawsToColor | Self::Roulette)
    }

    /// Whether the next player loses the turn.
    pub fn attacks(self) -> bool {
        self.makes_someone_draw() || matches!(self, Self::Skips | Self::SkipsEveryone)
    }
}

/// What a face does in every game that has it.
fn usual_power(face: Face) -> Power {
    match face {
        Face::Number(_) | Face::Wild | Face::WildBlank => Power::None,
        Face::Skip => Power::Skips,
        Face::SkipEveryone => Power::SkipsEveryone,
        Face::Reverse => Power::Reverses,
        Face::DrawOne => Power::Draws(1),
        Face::DrawTwo | Face::WildTwo => Power::Draws(2),
        Face::DrawFour | Face::WildFour => Power::Draws(4),
        Face::DrawFive => Power::Draws(5),
        Face::WildSix => Power::Draws(6),
        Face::WildTen => Power::Draws(10),
        Face::WildReverseFour => Power::ReversesAndDraws(4),
        Face::WildDrawColor => Power::DrawsToColor,
        Face::WildRoulette => Power::Roulette,
        Face::WildSwap => Power::SwapsHands,
        Face::WildShuffle => Power::ShufflesHands,
        Face::DiscardAll => Power::DiscardsAll,
        Face::Flip => Power::Flips,
        Face::WildLiar => Power::WildChallenge,
    }
}

impl Rules {
    pub fn power(self, face: Face) -> Power {
        match (face, self.seven_zero) {
            (Face::Number(7), Some(SevenZero::Both | SevenZero::Seven)) => Power::SwapsHands,
            (Face::Number(0), Some(SevenZero::Both | SevenZero::Zero)) => Power::PassesHands,
            _ => usual_power(face),
        }
    }
}

pub(super) struct Definition {
    /// If not, the app only keeps the score, the direction and whose hand is where.
    pub is_refereed: bool,
    /// It is given the rules, since printings of one box differ.
    pub deck: fn(Rules) -> &'static Deck,
    /// Whether the face may stay as the first card.
    pub may_start: fn(Face) -> bool,
    /// The cards that are played face down, under a claim. None in a game without claims.
    pub is_liar_card: Option<fn(Card) -> bool>,
    /// The faces that may be played only with no card of the color in force. Their victim may
    /// challenge them.
    pub guarded_faces: &'static [Face],
    /// What are house rules elsewhere, and part of this game.
    pub built_in: &'static [HouseRule],
    /// Whether it is another game's box, as a shorter sheet teaches it.
    pub is_simplified: bool,
    /// Rules of classic, or house rules, each with this game's own rule that is cited in its place.
    pub restated: &'static [(Rule, Rule)],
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
            Self::Classic112 => &classic_112::CLASSIC_112,
            Self::Flip => &flip::FLIP,
            Self::NoMercy => &no_mercy::NO_MERCY,
            Self::ScoredOnly => &scored_only::SCORED_ONLY,
        }
    }

    pub fn is_refereed(self) -> bool {
        self.definition().is_refereed
    }

    pub fn all_refereed() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|ruleset| ruleset.is_refereed())
    }

    pub fn is_simplified(self) -> bool {
        self.definition().is_simplified
    }
}
