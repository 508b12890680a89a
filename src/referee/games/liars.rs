//! Liar's UNO, in which more than half of the cards go face down and may be lies (L1 to L13, W1 to
//! W6).

use super::{Definition, Power};
use crate::cards::{Card, Deck, Face};
use crate::referee::{Rule, Rules};
use std::sync::LazyLock;

pub const LIARS: Definition = Definition {
    is_refereed: true,
    deck,
    power,
    may_start: Face::is_number,
    first_card_rule: Rule::L1,
    is_liar_card: Some(is_liar_card),
    guarded_face: None,
    hand_moving_rule: Some(Rule::L9),
    built_in: &[],
    unprinted: &[Rule::B6, Rule::B11],
};

const MOST_PLAYERS: u8 = 6;
const WILDS: u8 = 8;

fn deck(rules: Rules) -> &'static Deck {
    static WITH_TWO: LazyLock<Deck> =
        LazyLock::new(|| Deck::new(MOST_PLAYERS, |card| copies(card, 2)));
    static WITH_FOUR: LazyLock<Deck> =
        LazyLock::new(|| Deck::new(MOST_PLAYERS, |card| copies(card, 4)));
    if rules.wild_fours == 2 { &WITH_TWO } else { &WITH_FOUR }
}

fn copies(card: Card, wild_fours: u8) -> u8 {
    match card.face {
        Face::Number(_) => 1,
        Face::Skip | Face::Reverse | Face::DrawTwo => 2,
        Face::Wild => 0,
        Face::WildFour => wild_fours,
        Face::WildLiar => WILDS - wild_fours,
    }
}

fn power(face: Face) -> Power {
    match face {
        Face::Number(7) => Power::SwapsHands,
        Face::Number(0) => Power::PassesHands,
        Face::Number(_) | Face::Wild => Power::None,
        Face::Skip => Power::Skips,
        Face::Reverse => Power::Reverses,
        Face::DrawTwo => Power::Draws(2),
        Face::WildFour => Power::Draws(4),
        Face::WildLiar => Power::WildChallenge,
    }
}

fn is_liar_card(card: Card) -> bool {
    match card.face {
        Face::Number(_) => card.is_starred(),
        Face::Skip | Face::Reverse | Face::DrawTwo | Face::WildFour => true,
        Face::Wild | Face::WildLiar => false,
    }
}
