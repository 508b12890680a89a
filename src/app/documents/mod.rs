//! All that is saved: the games, the library and the live table. Nothing else can change them, so
//! this knows what to save.
//!
//! Only the last few games are in memory. The others are on the shelf: known by their listings, and
//! loaded when needed.

mod copies;
mod draft;
mod form;
mod in_memory;
mod libraries;
mod library;
mod listing;
mod live_table;
mod loading;
mod new_game;
mod open_game;
mod people;
mod requests;
mod roster;
mod saved_game;
mod saving;
#[cfg(test)]
pub mod tests;
mod windows;

pub use draft::{Draft, Gap};
pub use form::{Form, FormKind, Row, bot_name, target_error, typed_total};
pub use libraries::LibraryNews;
pub use library::{Library, Preset, Settings, Speed, Theme};
pub use listing::{Entrant, Listing};
pub use live_table::{Feedback, Guest, GuestSeat, LiveTable};
pub use loading::{LoadedGames, Stored};
pub use open_game::OpenGame;
pub use people::Merged;
pub use requests::{SaveReport, StorageRequest};
pub use roster::{Person, is_numbered_name};
#[cfg(test)]
pub use saved_game::Dealing;
pub use saved_game::{Identity, MINUTE, Occasion, SavedGame, UndoRedo, game_to_version_2};

use crate::game::Problem;
use crate::sorting::Sorting;
use crate::store::{GAME, LIBRARY, TABLE};
use in_memory::InMemory;
use live_table::TableDocument;
use std::collections::{BTreeMap, BTreeSet};

/// Each game is known by its key, which is also the name of its file.
#[derive(Clone, Debug, Default)]
pub struct Documents {
    library: Library,
    /// As the storage last had it, and as it is being saved. They tell what this window has
    /// changed.
    stored_library: Library,
    sent_library: Library,
    table: TableDocument,
    listings: BTreeMap<String, Listing>,
    loaded: BTreeMap<String, InMemory>,
    open_key: Option<String>,
    has_open_game_changed: bool,
    /// The number in the key that was last given out.
    last_key: u64,
    loads_under_way: usize,
    changed: BTreeSet<String>,
    being_saved: BTreeSet<String>,
    /// Why each document's last save failed.
    unsaved: BTreeMap<String, String>,
    /// Why the storage refused some document.
    unread_at_launch: Option<String>,
    /// The keys of the saves that are damaged, or from a newer version.
    set_aside: BTreeSet<String>,
}

impl Documents {
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The library is saved after this intent.
    pub fn library_mut(&mut self) -> &mut Library {
        self.changed.insert(LIBRARY.into());
        &mut self.library
    }

    /// The one that is being hosted, or was when the app closed.
    pub fn live_table(&self) -> Option<&LiveTable> {
        self.table.live.as_ref()
    }

    /// The live table is saved after this intent.
    pub fn live_table_mut(&mut self) -> &mut Option<LiveTable> {
        self.changed.insert(TABLE.into());
        &mut self.table.live
    }

    /// The latest first.
    pub fn live_tables(&self) -> impl Iterator<Item = &LiveTable> {
        self.table.all()
    }

    /// Takes up the latest table that is wanted, or none. The last one is kept for another time.
    pub fn switch_live_table(&mut self, wanted: impl Fn(&LiveTable) -> bool) {
        self.changed.insert(TABLE.into());
        self.table.switch(wanted);
    }

    pub fn listing(&self, key: &str) -> Option<&Listing> {
        self.listings.get(key)
    }

    /// In no particular order.
    pub fn listings(&self) -> impl Iterator<Item = (&String, &Listing)> {
        self.listings.iter()
    }

    pub fn last_played_first(&self) -> Vec<(&String, &Listing)> {
        let mut listings: Vec<_> = self.listings().collect();
        listings.order_by(|&(key, listing)| std::cmp::Reverse((listing.rank, key)));
        listings
    }

    pub fn keys_where(&self, wanted: impl Fn(&Listing) -> bool) -> Vec<String> {
        self.listings()
            .filter(|(_, listing)| wanted(listing))
            .map(|(key, _)| key.clone())
            .collect()
    }

    pub fn has_no_games(&self) -> bool {
        self.listings.is_empty()
    }

    pub fn game_to_continue(&self) -> Option<(&String, &Listing)> {
        let goes_on =
            |listing: &Listing| !listing.deleted && (!listing.over || listing.is_mid_round);
        let unfinished = self.listings().filter(|(_, listing)| goes_on(listing));
        unfinished.max_by_key(|(_, listing)| listing.rank)
    }

    /// None for one that is on the shelf.
    pub fn game(&self, key: &str) -> Option<&SavedGame> {
        self.loaded.get(key).map(|in_memory| &in_memory.saved)
    }

    pub fn open_key(&self) -> Option<&str> {
        self.open_key.as_deref()
    }

    pub fn open_game(&self) -> Option<&SavedGame> {
        self.game(self.open_key()?)
    }

    pub fn edit_open_game(&mut self, now: u64) -> Result<OpenGame<'_>, Problem> {
        let key = self.open_key.as_deref().ok_or(Problem::Inconsistent)?;
        let saved = &mut self.loaded.get_mut(key).ok_or(Problem::Inconsistent)?.saved;
        Ok(OpenGame { key, saved, now, listings: &self.listings, changed: &mut self.changed })
    }

    /// It has to be loaded.
    pub fn edit_game<'a>(&'a mut self, key: &'a str, now: u64) -> Result<OpenGame<'a>, Problem> {
        let saved = &mut self.loaded.get_mut(key).ok_or(Problem::Inconsistent)?.saved;
        Ok(OpenGame { key, saved, now, listings: &self.listings, changed: &mut self.changed })
    }

    pub fn open(&mut self, key: &str) -> Option<&SavedGame> {
        let saved = &self.loaded.get(key)?.saved;
        self.open_key = Some(key.to_owned());
        Some(saved)
    }

    pub fn close_game(&mut self) {
        self.open_key = None;
    }

    /// Gives its new key.
    pub fn add(&mut self, saved: SavedGame, now: u64) -> String {
        let key_for = |number| format!("{GAME}-{number}");
        let first = self.last_key.saturating_add(1).max(now);
        let free = (first..=u64::MAX).find(|&number| !self.listings.contains_key(&key_for(number)));
        self.last_key = free.unwrap_or(first);
        let key = key_for(self.last_key);
        self.listings.insert(key.clone(), Listing::of(&saved));
        self.loaded.insert(key.clone(), InMemory::new(saved));
        self.changed.insert(key.clone());
        key
    }

    /// The same, at the top of History.
    pub fn add_as_latest(&mut self, mut saved: SavedGame, now: u64) -> String {
        saved.rank = self.next_rank(now);
        self.add(saved, now)
    }

    /// One above every game's.
    pub fn next_rank(&self, now: u64) -> u64 {
        listing::next_rank(&self.listings, now)
    }

    pub fn set_deleted(&mut self, key: &str, deleted: bool) {
        if let Some(InMemory { saved, .. }) = self.loaded.get_mut(key)
            && saved.deleted != deleted
        {
            saved.deleted = deleted;
            self.changed.insert(key.to_owned());
        }
    }

    /// Why the storage refused some document at launch.
    pub fn unread_at_launch(&self) -> Option<&String> {
        self.unread_at_launch.as_ref()
    }

    /// The keys of the saves that are damaged, or from a newer version.
    pub fn set_aside(&self) -> impl Iterator<Item = &String> {
        self.set_aside.iter()
    }

    fn is_the_live_tables_game(&self, key: &str) -> bool {
        self.live_table()
            .is_some_and(|table| table.game.as_deref() == Some(key))
    }
}
