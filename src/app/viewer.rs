//! Whoever is looking. A view of hidden cards is always made for one of these.

use super::play::HandDraft;
use crate::referee::Seat;
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Holds this device, and plays every seat that is neither a bot's nor a guest's.
    Holder,
    /// On another phone, with their seat in the open round if they have one.
    Guest(Option<Seat>),
}

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub role: Role,
    pub language: Language,
    pub draft: &'a HandDraft,
}
