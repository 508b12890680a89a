//! The app's saved documents: one for each game, and the library, the live table and the shelf.
//!
//! Only the last few games are in memory. The others are known by their listings, and are loaded when needed.

mod kept;
mod listing;
mod loading;

pub use kept::Kept;
pub use listing::Listing;
pub use loading::{Errand, Loaded};

use super::live::Live;
use super::{App, Effect};
use crate::store::{self, Found, GAME, LIBRARY, SHELF, TABLE};
use crate::words::say;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Games go to the shelf several at a time, so that it is seldom written.
const MOST_LOADED: usize = 8;
const KEPT_LOADED: usize = 4;

#[derive(Serialize, Deserialize)]
struct TableDocument {
    live: Option<Live>,
}

impl App {
    /// Adds a game under a new key, which it returns.
    pub(super) fn keep(&mut self, kept: Kept) -> String {
        let last = self.last_key.saturating_add(1).max(self.now);
        let free = (last..=u64::MAX).find(|number| !self.listings.contains_key(&format!("{GAME}-{number}")));
        self.last_key = free.unwrap_or(last);
        let key = format!("{GAME}-{}", self.last_key);
        self.listings.insert(key.clone(), Listing::of(&kept));
        self.games.insert(key.clone(), kept);
        self.changed.insert(key.clone());
        key
    }

    #[cfg(test)]
    pub fn loaded_game(&self, key: &str) -> Option<&Kept> {
        self.games.get(key)
    }

    /// Whether no save is under way, or waiting for one that is.
    pub fn is_at_rest(&self) -> bool {
        self.saving.is_empty()
    }

    /// A document has one save under way at a time, so that taps never pile up behind a slow disk.
    pub(super) fn save_changes(&mut self) {
        for (key, kept) in self.changed.iter().filter_map(|key| self.games.get_key_value(key)) {
            self.listings.insert(key.clone(), Listing::of(kept));
        }
        self.shelve();
        let due: Vec<_> = self.changed.extract_if(.., |key| !self.saving.contains(key)).collect();
        for key in due {
            match self.sealed(&key) {
                Some(Ok(text)) => {
                    self.saving.insert(key.clone());
                    self.effects.push(Effect::Store(Errand::Save { key, text }));
                }
                Some(Err(reason)) => self.saved(key, Err(reason)),
                None => {}
            }
        }
    }

    fn sealed(&self, key: &str) -> Option<Result<String, String>> {
        Some(match key {
            LIBRARY => store::seal(LIBRARY, &self.library),
            TABLE => store::seal(TABLE, &TableDocument { live: self.live.clone() }),
            SHELF => {
                let shelved = self.listings.iter().filter(|(key, _)| !self.games.contains_key(*key));
                store::seal(SHELF, &shelved.collect::<BTreeMap<_, _>>())
            }
            _ => store::seal(GAME, self.games.get(key)?),
        })
    }

    fn shelve(&mut self) {
        // While a backup's games are being saved, the shelf would otherwise be written for every few of them.
        if self.games.len() <= MOST_LOADED || self.saving.len() > MOST_LOADED {
            return;
        }
        let in_use = |key: &String| {
            let unsaved = self.changed.contains(key) || self.saving.contains(key) || self.unsaved.contains_key(key);
            unsaved || self.current.as_ref() == Some(key) || self.was_hosted(key)
        };
        if self.games.keys().filter(|key| !in_use(key)).count() < MOST_LOADED {
            return;
        }
        let idle = self.listings().into_iter().filter(|(key, _)| self.games.contains_key(*key) && !in_use(key));
        for key in idle.skip(KEPT_LOADED).map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            self.games.remove(&key);
        }
        self.changed.insert(SHELF.into());
    }

    pub(super) fn saved(&mut self, key: String, result: Result<Found, String>) {
        self.saving.remove(&key);
        self.unsaved.remove(&key);
        match result {
            Ok(Found::Foreign) if self.games.contains_key(&key) => self.warn(say!("store-forked")),
            Ok(Found::Vanished) => self.save_what_is_left(),
            Err(reason) if key != SHELF => _ = self.unsaved.insert(key, reason),
            _ => {}
        }
    }

    fn save_what_is_left(&mut self) {
        self.changed.extend(self.games.keys().cloned().chain([LIBRARY, TABLE, SHELF].map(str::to_owned)));
        self.warn(say!("store-vanished"));
    }
}
