//! The classic box with four more wilds (K1 to K4).

use super::Definition;
use super::classic::{self, CLASSIC, MOST_PLAYERS};
use crate::cards::{Deck, Face};
use crate::referee::{Rules, Switch};
use std::sync::LazyLock;

pub const CLASSIC_112: Definition = Definition { deck, ..CLASSIC };

fn deck(rules: Rules) -> &'static Deck {
    static WITH_SHUFFLE: LazyLock<Deck> = LazyLock::new(|| box_with(Face::WildShuffle));
    static WITH_SWAP: LazyLock<Deck> = LazyLock::new(|| box_with(Face::WildSwap));
    if rules.has(Switch::SwapHandsBox) { &WITH_SWAP } else { &WITH_SHUFFLE }
}

fn box_with(special: Face) -> Deck {
    Deck::new(MOST_PLAYERS, |card| match card.face {
        Face::WildBlank => 3,
        face if face == special => 1,
        _ => classic::copies(card),
    })
}
