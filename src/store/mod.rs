//! Saved documents: their versioned envelope, and the care that keeps one from ever being
//! overwritten unseen.

mod document_store;
mod envelope;
mod games;

pub use document_store::{
    DocumentStore, GAME, LIBRARY, LoadError, MOVES, SHELF, SaveOutcome, Storage, TABLE, Write,
    is_aside_from,
};
pub use envelope::{Document, Envelope, Migration, Unreadable, revision, to_json};
pub use games::{ForShelf, moves_key};
