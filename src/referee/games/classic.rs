//! Classic UNO, with 108 cards (C1 to C5).

use super::Definition;
use crate::cards::{Card, Deck, Face};
use std::sync::LazyLock;

pub const CLASSIC: Definition = Definition {
    is_refereed: true,
    deck: |_| &DECK,
    may_start: |face| face != Face::WildFour,
    is_liar_card: None,
    guarded_faces: &[Face::WildFour],
    built_in: &[],
    is_simplified: false,
    restated: &[],
    unprinted: &[],
};

pub const MOST_PLAYERS: u8 = 10;

static DECK: LazyLock<Deck> = LazyLock::new(|| Deck::new(MOST_PLAYERS, copies));

pub fn copies(card: Card) -> u8 {
    match card.face {
        Face::Number(_) if card.is_starred() => 0,
        Face::Number(0) => 1,
        Face::Number(_) | Face::Skip | Face::Reverse | Face::DrawTwo => 2,
        Face::Wild | Face::WildFour => 4,
        _ => 0,
    }
}
