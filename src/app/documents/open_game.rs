//! The open game, as it is handed to an owner that may change it.

use super::{Draft, Listing, SavedGame, listing};
use crate::game::Game;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

/// Reading it costs nothing. Asking to change it marks it to be saved.
pub struct OpenGame<'a> {
    pub(super) key: &'a str,
    pub(super) saved: &'a mut SavedGame,
    pub(super) now: u64,
    pub(super) listings: &'a BTreeMap<String, Listing>,
    pub(super) changed: &'a mut BTreeSet<String>,
}

impl Deref for OpenGame<'_> {
    type Target = SavedGame;

    fn deref(&self) -> &SavedGame {
        self.saved
    }
}

impl OpenGame<'_> {
    pub fn key(&self) -> &str {
        self.key
    }

    pub fn edit(&mut self) -> &mut SavedGame {
        self.mark_changed();
        self.saved.played = self.now;
        self.saved
    }

    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.edit().game
    }

    /// This does not count as playing on, which would make the game look later than another phone's
    /// copy.
    pub fn set_draft(&mut self, draft: Option<Draft>) {
        self.mark_changed();
        self.saved.draft = draft;
    }

    fn mark_changed(&mut self) {
        self.saved.rank = listing::next_rank(self.listings, self.now);
        self.changed.insert(self.key.to_owned());
    }
}
