//! Saving what has changed, and putting older games on the shelf.

use super::{Documents, SaveReport, StorageRequest};
use crate::app::{Context, Intent, Request};
use crate::sorting::Sorting;
use crate::store::{self, ForShelf, LIBRARY, SHELF, TABLE};
use crate::words::say;
use std::collections::BTreeMap;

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
            Intent::Saved { key, report: SaveReport::Saved } => !self.unsaved.contains_key(key),
            _ => false,
        }
    }

    pub fn retry_saves(&mut self) {
        self.changed.extend(self.unsaved.keys().cloned());
    }

    /// Brings the ancestry and the listing of each changed game up to date.
    pub fn note_changes(&mut self, cx: &mut Context) {
        for key in &self.changed {
            if let Some((in_memory, listing)) =
                self.loaded.get_mut(key).zip(self.listings.get_mut(key))
            {
                in_memory.note_changes(listing, &mut cx.rng);
            }
        }
    }

    /// A document has one save under way at a time, so that taps never pile up behind a slow disk.
    pub fn save_changes(&mut self, cx: &mut Context) {
        self.note_changes(cx);
        self.shelve(cx);
        let due: Vec<_> = self
            .changed
            .extract_if(.., |key| !self.being_saved.contains(key))
            .collect();
        for key in due {
            match self.request_to_save(key.clone()) {
                Some(Ok(request)) => {
                    self.being_saved.insert(key);
                    cx.request(Request::Storage(request));
                }
                Some(Err(reason)) => self.note_saved(key, SaveReport::Failed(reason), cx),
                None => {}
            }
        }
    }

    fn request_to_save(&mut self, key: String) -> Option<Result<StorageRequest, String>> {
        Some(match key.as_str() {
            LIBRARY => {
                self.sent_library = self.library.clone();
                store::to_json(&self.library).map(|text| StorageRequest::Save { key, text })
            }
            TABLE => store::to_json(&self.table).map(|text| StorageRequest::Save { key, text }),
            _ => self
                .loaded
                .get_mut(&key)?
                .text_to_save()
                .map(|text| StorageRequest::SaveGame { key, text }),
        })
    }

    fn is_in_use(&self, key: &str) -> bool {
        let is_unsaved = self.changed.contains(key)
            || self.being_saved.contains(key)
            || self.unsaved.contains_key(key);
        is_unsaved || self.open_key() == Some(key) || self.is_the_live_tables_game(key)
    }

    fn shelve(&mut self, cx: &mut Context) {
        // While a backup's games are being saved, the shelf would otherwise be written for every
        // few of them.
        if self.loaded.len() <= MOST_LOADED || self.being_saved.len() > MOST_LOADED {
            return;
        }
        let mut idle: Vec<_> = self.loaded.iter().filter(|(key, _)| !self.is_in_use(key)).collect();
        if idle.len() < MOST_LOADED {
            return;
        }
        idle.order_by(|&(key, in_memory)| std::cmp::Reverse((in_memory.saved.rank, key)));
        let mut games = Vec::new();
        let mut listings = BTreeMap::new();
        for (key, in_memory) in idle.into_iter().skip(LEFT_LOADED) {
            if let (Ok(text), Some(listing)) = (in_memory.text_for_shelf(), self.listings.get(key))
            {
                games.push(ForShelf { key: key.clone(), text });
                listings.insert(key.clone(), listing.clone());
            }
        }
        self.loaded.retain(|key, _| !listings.contains_key(key));
        self.being_saved.insert(SHELF.into());
        cx.request(Request::Storage(StorageRequest::Shelve { games, listings }));
    }

    pub fn note_saved(&mut self, key: String, report: SaveReport, cx: &mut Context) {
        self.being_saved.remove(&key);
        self.unsaved.remove(&key);
        let is_written = matches!(report, SaveReport::Saved | SaveReport::SavedAnew);
        match self.loaded.get_mut(&key) {
            Some(in_memory) if is_written => in_memory.note_saved(),
            Some(in_memory) => in_memory.save_whole_next(),
            None if is_written && key == LIBRARY => self.stored_library = self.sent_library.clone(),
            None => {}
        }
        match report {
            SaveReport::Saved => {}
            SaveReport::SavedAnew => {
                self.compare_with_storage();
                self.changed.insert(TABLE.into());
                cx.warn(say!("store-vanished"));
            }
            SaveReport::HeldBack { found, errors } => {
                self.warn_of(&errors, cx);
                self.changed.insert(key.clone());
                if let Some(foreign) = found {
                    self.join_foreign(&key, foreign, cx);
                }
            }
            SaveReport::Failed(reason) => {
                self.unsaved.insert(key, reason);
            }
        }
    }
}
