//! Cards, decks and editions: what is in the box, with no rule of play.

mod card;
mod color;
mod deck;
mod edition;
mod face;
mod noted;

pub use card::Card;
use card::NotACard;
pub use color::{Color, DeckSide};
pub use deck::Deck;
pub use edition::{Edition, Key, Points, Ruleset, Side};
pub use face::Face;
pub use noted::Noted;
