//! The open game, as it is handed to an owner that may change it.

use super::{Draft, Listing, SavedGame, listing};
use crate::game::{Entry, Game, Problem};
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

    /// For whatever can change who sits where. It is one step to undo, and a round that is being
    /// scored goes on through it.
    pub fn change_table(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let is_being_scored = self.is_being_scored();
        self.game_mut().as_one_step(|game| {
            if is_being_scored {
                game.step(vec![Entry::UnderWay])?;
            }
            change(game)
        })
    }

    /// For undo and redo, which can move people. What was entered for each stays theirs.
    pub fn move_through_log(&mut self, undo_or_redo: fn(&mut Game)) {
        let seats = self.game.open().seats.clone();
        let draft = self.draft().cloned();
        undo_or_redo(self.game_mut());
        if let Some(draft) = draft.filter(|_| self.game.open().seats != seats) {
            let mut moved = draft.at_seats(&self.game.open().seats);
            moved.fit_to_open_round(&self.game);
            self.set_draft(Some(moved));
        }
    }

    /// In milliseconds since 1970. The game keeps its place among the others.
    pub fn set_date(&mut self, date: u64) {
        self.saved.dated = Some(date);
        self.changed.insert(self.key.to_owned());
    }

    /// This does not count as playing on.
    pub fn set_draft(&mut self, draft: Option<Draft>) {
        self.mark_changed();
        self.saved.draft = draft;
    }

    fn mark_changed(&mut self) {
        self.saved.rank = listing::next_rank(self.listings, self.now);
        self.changed.insert(self.key.to_owned());
    }
}
