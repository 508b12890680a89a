//! Classic UNO, with 108 cards (C1 to C5).

use super::{Definition, Power};
use crate::cards::{Card, Deck, Face};
use crate::referee::Rule;
use std::sync::LazyLock;

pub const CLASSIC: Definition = Definition {
    is_refereed: true,
    deck: |_| &DECK,
    power,
    may_start: |face| face != Face::WildFour,
    first_card_rule: Rule::C1,
    is_liar_card: None,
    guarded_face: Some(Face::WildFour),
    hand_moving_rule: None,
    built_in: &[],
    unprinted: &[],
};

const MOST_PLAYERS: u8 = 10;

static DECK: LazyLock<Deck> = LazyLock::new(|| Deck::new(MOST_PLAYERS, copies));

fn copies(card: Card) -> u8 {
    match card.face {
        Face::Number(_) if card.is_starred() => 0,
        Face::Number(0) => 1,
        Face::Number(_) | Face::Skip | Face::Reverse | Face::DrawTwo => 2,
        Face::Wild | Face::WildFour => 4,
        Face::WildLiar => 0,
    }
}

fn power(face: Face) -> Power {
    match face {
        Face::Number(_) | Face::Wild | Face::WildLiar => Power::None,
        Face::Skip => Power::Skips,
        Face::Reverse => Power::Reverses,
        Face::DrawTwo => Power::Draws(2),
        Face::WildFour => Power::Draws(4),
    }
}
