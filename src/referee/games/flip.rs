//! UNO Flip, whose cards have a light side and a dark one (F1 to F8).

use super::Definition;
use super::classic::{CLASSIC, MOST_PLAYERS};
use crate::cards::{Card, Deck, DeckSide, Face};
use crate::referee::Rule;
use std::sync::LazyLock;

pub const FLIP: Definition = Definition {
    deck: |_| &DECK,
    may_start: |face| face != Face::WildTwo,
    guarded_faces: &[Face::WildTwo, Face::WildDrawColor],
    restated: &[
        (Rule::C1, Rule::F2),
        (Rule::B5, Rule::F5),
        (Rule::M8, Rule::F5),
        (Rule::C2, Rule::F7),
        (Rule::C3, Rule::F7),
        (Rule::C4, Rule::F7Turn),
        (Rule::C5, Rule::F8),
        (Rule::LastDraw, Rule::F8),
    ],
    unprinted: &[Rule::B6],
    ..CLASSIC
};

static DECK: LazyLock<Deck> = LazyLock::new(|| Deck::two_sided(MOST_PLAYERS, copies));

fn copies(side: DeckSide, card: Card) -> u8 {
    match (side, card.face) {
        _ if card.is_starred() => 0,
        (_, Face::Number(1..) | Face::Reverse | Face::Flip)
        | (DeckSide::Light, Face::DrawOne | Face::Skip)
        | (DeckSide::Dark, Face::DrawFive | Face::SkipEveryone) => 2,
        (_, Face::Wild)
        | (DeckSide::Light, Face::WildTwo)
        | (DeckSide::Dark, Face::WildDrawColor) => 4,
        _ => 0,
    }
}
