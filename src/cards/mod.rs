//! Cards, decks and editions: what is in the box, with no rule of play.

mod card;
mod deck;
mod edition;
mod noted;

pub use card::{Card, Color, Face};
pub use deck::Deck;
pub use edition::{Edition, Key, Points, Ruleset, Side};
pub use noted::Noted;
