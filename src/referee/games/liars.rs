//! Liar's UNO, in which more than half of the cards go face down and may be lies (L1 to L13, W1 to
//! W6).

use super::Definition;
use super::classic::CLASSIC;
use crate::cards::{Card, Deck, Face};
use crate::referee::{HouseRule, Rule, Rules, SevenZero};
use std::sync::LazyLock;

pub const LIARS: Definition = Definition {
    deck,
    may_start: Face::is_number,
    is_liar_card: Some(is_liar_card),
    guarded_faces: &[],
    built_in: &[HouseRule::SevenZero(SevenZero::Both)],
    restated: &[(Rule::C1, Rule::L1), (Rule::SevenZero, Rule::L9)],
    unprinted: &[Rule::B6, Rule::B11],
    ..CLASSIC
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
        Face::WildFour => wild_fours,
        Face::WildLiar => WILDS - wild_fours,
        _ => 0,
    }
}

fn is_liar_card(card: Card) -> bool {
    match card.face {
        Face::Number(_) => card.is_starred(),
        Face::Skip | Face::Reverse | Face::DrawTwo | Face::WildFour => true,
        _ => false,
    }
}
