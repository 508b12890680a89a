//! Saved documents: their versioned envelope, and the care that keeps one from ever being
//! overwritten unseen.

mod document_store;
mod envelope;

pub use document_store::{
    DocumentStore, GAME, LIBRARY, LoadError, SHELF, SaveOutcome, Storage, TABLE, is_aside_from,
};
pub use envelope::{Document, Envelope, Migration, Unreadable, to_json};
