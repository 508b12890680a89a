//! What another window, or another program on the same folder, has saved meanwhile.

use super::in_memory::InMemory;
use super::live_table::TableDocument;
use super::{Documents, Library, Listing, SavedGame};
use crate::ancestry::Picks;
use crate::app::Context;
use crate::store::{LIBRARY, TABLE};
use crate::words::say;

/// What a save found in the place of its document.
#[derive(Clone, Debug, PartialEq)]
pub enum Foreign {
    Game(Box<SavedGame>),
    Library(Box<Library>),
    Table(Box<TableDocument>),
}

impl Documents {
    /// A save finds out what another window has changed, and writes nothing if nothing is new.
    pub(super) fn compare_with_storage(&mut self) {
        for (key, in_memory) in &mut self.loaded {
            in_memory.save_whole_next();
            self.changed.insert(key.clone());
        }
        self.changed.insert(LIBRARY.into());
    }

    /// Whether another copy has changed the open game since this was last asked.
    pub fn take_news_of_open_game(&mut self) -> bool {
        std::mem::take(&mut self.has_open_game_changed)
    }

    pub(super) fn join_foreign(&mut self, key: &str, foreign: Foreign, cx: &mut Context) {
        match foreign {
            Foreign::Game(theirs) => self.join_foreign_game(key, *theirs, cx),
            Foreign::Library(theirs) => {
                self.library.join(&self.stored_library, &theirs);
                self.stored_library = *theirs;
            }
            Foreign::Table(theirs) => {
                self.table.remember_tables_of(*theirs);
                self.changed.insert(TABLE.into());
            }
        }
    }

    pub(super) fn join_foreign_game(&mut self, key: &str, theirs: SavedGame, cx: &mut Context) {
        let Some(in_memory) = self.loaded.get_mut(key).filter(|own| own.saved != theirs) else {
            return;
        };
        let writer = in_memory.writer(&mut cx.rng);
        let own = &in_memory.saved;
        let deleted =
            if own.deleted == in_memory.was_deleted { theirs.deleted } else { own.deleted };
        let joined = match (
            own.ancestry.includes(&theirs.ancestry),
            theirs.ancestry.includes(&own.ancestry),
        ) {
            _ if own.identity() != theirs.identity() => None,
            (true, true) if own.rank > theirs.rank => Some(own.clone()),
            (_, true) => Some(theirs.clone()),
            (true, false) => Some(own.clone()),
            (false, false) => {
                own.joined(&theirs, &own.joining(&theirs).without_doubles(), &Picks::new(), writer)
            }
        };
        let Some(joined) = joined else { return self.make_way_for(key, theirs, cx) };
        let joined = SavedGame { deleted, rank: own.rank.max(theirs.rank), ..joined };
        if joined.game != own.game && self.open_key.as_deref() == Some(key) {
            cx.tell(say!("store-joined"));
        }
        in_memory.was_deleted = theirs.deleted;
        self.replace(key, joined);
    }

    /// This window goes on with its own version under a new key, so the two never meet again.
    fn make_way_for(&mut self, key: &str, theirs: SavedGame, cx: &mut Context) {
        let Some(own) = self.game(key).cloned() else { return };
        if own.identity() == theirs.identity() {
            cx.warn(say!("store-forked"));
        }
        let new_key = self.add(own, cx.now);
        self.listings.insert(key.to_owned(), Listing::of(&theirs));
        self.loaded.insert(key.to_owned(), InMemory::read(theirs, true));
        self.changed.remove(key);
        if self.table.follow_game(key, &new_key) {
            self.changed.insert(TABLE.into());
        }
        if self.open_key() == Some(key) {
            self.open_key = Some(new_key);
        }
    }
}
