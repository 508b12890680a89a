//! Saving what has changed, and putting older games on the shelf.

use super::listing::Shelf;
use super::{Documents, Listing, StorageRequest};
use crate::app::{Context, Intent, Request};
use crate::store::{self, LIBRARY, SHELF, SaveOutcome, TABLE};
use crate::words::say;

/// Games go to the shelf several at a time, so that it is seldom written.
const MOST_LOADED: usize = 8;
const LEFT_LOADED: usize = 4;

impl Documents {
    /// Whether no save is under way, or waiting for one that is.
    pub fn is_at_rest(&self) -> bool {
        self.being_saved.is_empty()
    }

    /// One reason for each document whose last save failed.
    pub fn failed_saves(&self) -> impl Iterator<Item = &String> {
        self.unsaved.values()
    }

    /// Whether the intent only says that a save went as it should, which changes nothing on screen.
    pub fn is_routine_save(&self, intent: &Intent) -> bool {
        match intent {
            Intent::Saved { key, result: Ok(SaveOutcome::Expected) } => {
                !self.unsaved.contains_key(key)
            }
            _ => false,
        }
    }

    pub fn retry_saves(&mut self) {
        self.changed.extend(self.unsaved.keys().cloned());
    }

    /// A document has one save under way at a time, so that taps never pile up behind a slow disk.
    pub fn save_changes(&mut self, cx: &mut Context) {
        for key in &self.changed {
            if let Some(saved) = self.loaded.get(key) {
                self.listings.insert(key.clone(), Listing::of(saved));
            }
        }
        self.shelve();
        let due: Vec<_> = self
            .changed
            .extract_if(.., |key| !self.being_saved.contains(key))
            .collect();
        for key in due {
            match self.as_json(&key) {
                Some(Ok(text)) => {
                    self.being_saved.insert(key.clone());
                    cx.request(Request::Storage(StorageRequest::Save { key, text }));
                }
                Some(Err(reason)) => self.note_saved(key, Err(reason), cx),
                None => {}
            }
        }
    }

    fn as_json(&self, key: &str) -> Option<Result<String, String>> {
        Some(match key {
            LIBRARY => store::to_json(&self.library),
            TABLE => store::to_json(&self.table),
            SHELF => {
                let mut shelved = self.listings.clone();
                shelved.retain(|key, _| !self.loaded.contains_key(key));
                store::to_json(&Shelf(shelved))
            }
            _ => store::to_json(self.loaded.get(key)?),
        })
    }

    fn is_in_use(&self, key: &str) -> bool {
        let is_unsaved = self.changed.contains(key)
            || self.being_saved.contains(key)
            || self.unsaved.contains_key(key);
        is_unsaved || self.open_key() == Some(key) || self.is_the_live_tables_game(key)
    }

    fn shelve(&mut self) {
        // While a backup's games are being saved, the shelf would otherwise be written for every
        // few of them.
        if self.loaded.len() <= MOST_LOADED || self.being_saved.len() > MOST_LOADED {
            return;
        }
        let mut idle: Vec<_> = self.loaded.iter().filter(|(key, _)| !self.is_in_use(key)).collect();
        if idle.len() < MOST_LOADED {
            return;
        }
        idle.sort_unstable_by_key(|&(key, saved)| std::cmp::Reverse((saved.rank, key)));
        let oldest: Vec<String> =
            idle.into_iter().skip(LEFT_LOADED).map(|(key, _)| key.clone()).collect();
        for key in oldest {
            self.loaded.remove(&key);
        }
        self.changed.insert(SHELF.into());
    }

    pub fn note_saved(
        &mut self,
        key: String,
        result: Result<SaveOutcome, String>,
        cx: &mut Context,
    ) {
        self.being_saved.remove(&key);
        self.unsaved.remove(&key);
        match result {
            Ok(SaveOutcome::Foreign) if self.loaded.contains_key(&key) => {
                cx.warn(say!("store-forked"))
            }
            Ok(SaveOutcome::Expected | SaveOutcome::Foreign) => {}
            Ok(SaveOutcome::Vanished) => {
                self.changed.extend(self.loaded.keys().cloned());
                self.changed.extend([LIBRARY, TABLE, SHELF].map(str::to_owned));
                cx.warn(say!("store-vanished"));
            }
            // The shelf is only a cache.
            Err(_) if key == SHELF => {}
            Err(reason) => {
                self.unsaved.insert(key, reason);
            }
        }
    }
}
