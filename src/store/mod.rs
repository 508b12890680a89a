//! Saved documents: their versioned envelope, and the care that keeps one from ever being overwritten unseen.

mod envelope;
mod keeper;

pub use envelope::{Unreadable, seal, unseal};
pub use keeper::{Found, GAME, Keeper, LIBRARY, SHELF, Storage, TABLE, Trouble, is_aside_from};
