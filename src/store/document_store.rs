//! Loads and saves documents. It sets aside what it cannot read, and never writes over what another
//! window has written.

use super::{Unreadable, revision};
use crate::sorting::{Gather, Sorting};
use std::collections::{BTreeSet, HashMap};

const ASIDE: &str = "aside-";
pub const GAME: &str = "game";
/// What has been done in a game since it was last saved whole.
pub const MOVES: &str = "moves";
pub const LIBRARY: &str = "library";
/// The live table.
pub const TABLE: &str = "table";
/// The listings of the older games.
pub const SHELF: &str = "shelf";

/// A key, and its new document. None removes it.
pub type Write = (String, Option<Vec<u8>>);

/// Where a device keeps documents. Errors are the system's own words.
pub trait Storage {
    async fn keys(&self) -> Result<Vec<String>, String>;
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String>;
    /// Shows `decide` the documents with these keys, and then writes what it gives, in order. No
    /// other window comes in between, and each document is written whole or not at all.
    async fn change(
        &self,
        keys: &[String],
        decide: impl FnMut(&[Option<Vec<u8>>]) -> Vec<Write>,
    ) -> Result<(), String>;
}

/// Whether the document under this key was set aside from that one.
pub fn is_aside_from(key: &str, original: &str) -> bool {
    key.strip_prefix(ASIDE).is_some_and(|rest| rest.starts_with(original))
}

#[derive(Clone, Debug, PartialEq)]
pub enum LoadError {
    SetAside {
        key: String,
        why: Unreadable,
    },
    /// It was set aside earlier, and still cannot be read.
    StillAside {
        key: String,
    },
    CannotRead(String),
}

/// What a save found in the document's place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveOutcome {
    Expected,
    /// Another window's version, so nothing was written.
    Foreign,
    /// Nothing, where there had been something: the storage was cleared.
    Vanished,
}

pub struct DocumentStore<S> {
    pub(super) storage: S,
    /// Of each document as this store last read or wrote it.
    pub(super) revisions: HashMap<String, u64>,
    /// The keys that were there when they were last listed.
    listed: BTreeSet<String>,
}

fn aside_key(key: &str, bytes: &[u8]) -> String {
    let name: String = key.trim_start_matches(ASIDE).chars().take(40).collect();
    format!("{ASIDE}{name}-{:016x}", revision(bytes))
}

fn is_of_kind(key: &str, kind: &str) -> bool {
    key.strip_prefix(kind).is_some_and(|rest| rest.starts_with('-'))
}

impl<S: Storage> DocumentStore<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, revisions: HashMap::new(), listed: BTreeSet::new() }
    }

    /// Those set aside are among them, since a later version may be able to read one. A folder that
    /// the user chose may also hold files that are not ours.
    pub async fn keys(&mut self) -> Result<BTreeSet<String>, String> {
        let ours = |key: &String| {
            let is_of_a_game = is_of_kind(key, GAME) || is_of_kind(key, MOVES);
            is_of_a_game || key.starts_with(ASIDE) || [LIBRARY, TABLE, SHELF].contains(&&**key)
        };
        self.listed = self.storage.keys().await?.into_iter().filter(ours).gather();
        Ok(self.listed.clone())
    }

    /// Whether another window may have saved something. It reads no game, since a game's moves
    /// change whenever it does.
    pub async fn has_news(&mut self) -> bool {
        let listed = std::mem::take(&mut self.listed);
        let Ok(keys) = self.keys().await else { return false };
        for key in keys {
            let is_news = if is_of_kind(&key, MOVES) || [LIBRARY, SHELF].contains(&&*key) {
                self.storage
                    .read(&key)
                    .await
                    .is_ok_and(|found| self.is_foreign(&key, &found))
            } else {
                !listed.contains(&key) && !self.revisions.contains_key(&key)
            };
            if is_news {
                return true;
            }
        }
        false
    }

    pub(super) fn is_foreign(&self, key: &str, found: &Option<Vec<u8>>) -> bool {
        found
            .as_ref()
            .is_some_and(|bytes| self.revisions.get(key) != Some(&revision(bytes)))
    }

    /// Offers the document to `take`, and sets it aside if that cannot read it.
    pub async fn load(
        &mut self,
        key: &str,
        take: impl FnOnce(&[u8]) -> Result<(), Unreadable>,
    ) -> Option<LoadError> {
        let bytes = match self.storage.read(key).await {
            Ok(bytes) => bytes?,
            Err(reason) => return Some(LoadError::CannotRead(reason)),
        };
        let Err(why) = take(&bytes) else {
            self.revisions.insert(key.to_owned(), revision(&bytes));
            return None;
        };
        self.revisions.remove(key);
        if key.starts_with(ASIDE) {
            return Some(LoadError::StillAside { key: key.to_owned() });
        }
        // It can be made again.
        if key == SHELF {
            return None;
        }
        let aside = aside_key(key, &bytes);
        let set_aside = |found: &[Option<Vec<u8>>]| {
            let mut writes = vec![(aside.clone(), Some(bytes.clone()))];
            if found[0].as_ref() == Some(&bytes) {
                writes.push((key.to_owned(), None));
            }
            writes
        };
        Some(match self.storage.change(&[key.to_owned()], set_aside).await {
            Ok(()) => LoadError::SetAside { key: aside, why },
            Err(reason) => LoadError::CannotRead(reason),
        })
    }

    /// Saves all of these texts under their keys, or none. The first is the one that counts, and
    /// the others go with it.
    pub async fn save(&mut self, texts: &[(String, String)]) -> Result<SaveOutcome, String> {
        let keys: Vec<String> = texts.iter().map(|(key, _)| key.clone()).collect();
        let was_stored = self.revisions.contains_key(&keys[0]);
        let mut outcome = SaveOutcome::Expected;
        let decide = |found: &[Option<Vec<u8>>]| {
            let mut due: Vec<_> = texts.iter().zip(found).collect();
            due.retain(|((_, text), old)| old.as_deref() != Some(text.as_bytes()));
            if due.iter().any(|((key, _), old)| self.is_foreign(key, old)) {
                outcome = SaveOutcome::Foreign;
                return Vec::new();
            }
            if was_stored && found[0].is_none() {
                outcome = SaveOutcome::Vanished;
            }
            // That a game has moves says that it has changed, so new ones are written before it.
            due.order_by(|(_, old)| old.is_some());
            due.iter()
                .map(|((key, text), _)| (key.clone(), Some(text.clone().into())))
                .collect()
        };
        self.storage.change(&keys, decide).await?;
        if outcome == SaveOutcome::Foreign {
            return Ok(outcome);
        }
        if outcome == SaveOutcome::Vanished || (!was_stored && self.was_cleared().await) {
            outcome = SaveOutcome::Vanished;
            self.revisions.clear();
        }
        for (key, text) in texts {
            self.revisions.insert(key.clone(), revision(text.as_bytes()));
        }
        Ok(outcome)
    }

    /// A new document cannot tell. One that was there can.
    async fn was_cleared(&self) -> bool {
        let mut lasting = self
            .revisions
            .keys()
            .filter(|key| *key != SHELF && !is_of_kind(key, MOVES));
        match lasting.next() {
            Some(witness) => self.storage.read(witness).await == Ok(None),
            None => false,
        }
    }
}
