//! Loads and saves documents, and sets aside whatever it cannot read or did not write.

use super::Unreadable;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

const ASIDE: &str = "aside-";
pub const GAME: &str = "game";
pub const LIBRARY: &str = "library";
/// The live table.
pub const TABLE: &str = "table";
/// The list of older games. It is only a cache, so any window may write over it.
pub const SHELF: &str = "shelf";

/// Where a device keeps documents. Errors are the system's own words.
pub trait Storage {
    async fn keys(&self) -> Result<Vec<String>, String>;
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String>;
    /// Shows `keep` the old document, copies that to the key it names, if any, and then writes the
    /// new one or, with None, removes it. No other window comes in between, and a document is
    /// written whole or not at all.
    async fn replace(
        &self,
        key: &str,
        new: Option<&[u8]>,
        keep: impl FnMut(Option<&[u8]>) -> Option<String>,
    ) -> Result<(), String>;
}

/// Whether the document under this key was set aside from that one.
pub fn is_aside_from(key: &str, original: &str) -> bool {
    key.strip_prefix(ASIDE).is_some_and(|rest| rest.starts_with(original))
}

#[derive(Clone, Debug, PartialEq)]
pub enum LoadError {
    SetAside { key: String, why: Unreadable },
    CannotRead(String),
}

/// What a save found in the document's place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveOutcome {
    Expected,
    /// Another window's version, which is now kept beside this one.
    Foreign,
    /// Nothing, where there had been something: the storage was cleared.
    Vanished,
}

pub struct DocumentStore<S> {
    storage: S,
    /// The revision of each document as this store last read or wrote it.
    revisions: HashMap<String, u64>,
}

fn revision(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

fn aside_key(key: &str, bytes: &[u8]) -> String {
    let name: String = key.trim_start_matches(ASIDE).chars().take(40).collect();
    format!("{ASIDE}{name}-{:016x}", revision(bytes))
}

impl<S: Storage> DocumentStore<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, revisions: HashMap::new() }
    }

    /// Those set aside are among them, since a later version may be able to read one. A folder that
    /// the user chose may also hold files that are not ours.
    pub async fn keys(&self) -> Result<Vec<String>, String> {
        let is_game = |key: &str| key.strip_prefix(GAME).is_some_and(|rest| rest.starts_with('-'));
        let ours = |key: &String| {
            is_game(key) || key.starts_with(ASIDE) || [LIBRARY, TABLE, SHELF].contains(&&**key)
        };
        Ok(self.storage.keys().await?.into_iter().filter(ours).collect())
    }

    async fn fetch(&mut self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let bytes = self.storage.read(key).await?;
        if let Some(bytes) = &bytes {
            self.revisions.insert(key.to_owned(), revision(bytes));
        }
        Ok(bytes)
    }

    /// Offers the document to `take`, and sets it aside if that cannot read it.
    pub async fn load(
        &mut self,
        key: &str,
        take: impl FnOnce(&[u8]) -> Result<(), Unreadable>,
    ) -> Option<LoadError> {
        let why = match self.fetch(key).await {
            Ok(bytes) => take(&bytes?).err()?,
            Err(reason) => return Some(LoadError::CannotRead(reason)),
        };
        self.revisions.remove(key);
        if key.starts_with(ASIDE) || key == SHELF {
            return None;
        }
        let mut aside = None;
        let keep = |old: Option<&[u8]>| {
            aside = old.map(|old| aside_key(key, old));
            aside.clone()
        };
        match self.storage.replace(key, None, keep).await {
            Ok(()) => Some(LoadError::SetAside { key: aside?, why }),
            Err(reason) => Some(LoadError::CannotRead(reason)),
        }
    }

    pub async fn save(&mut self, key: &str, text: &str) -> Result<SaveOutcome, String> {
        let known = self.revisions.get(key).copied();
        let mut found = SaveOutcome::Expected;
        let keep = |old: Option<&[u8]>| {
            found = match old {
                None if known.is_some() && key != SHELF => SaveOutcome::Vanished,
                Some(old)
                    if key != SHELF && old != text.as_bytes() && known != Some(revision(old)) =>
                {
                    SaveOutcome::Foreign
                }
                _ => SaveOutcome::Expected,
            };
            old.filter(|_| found == SaveOutcome::Foreign)
                .map(|old| aside_key(key, old))
        };
        self.storage.replace(key, Some(text.as_bytes()), keep).await?;
        // A new document or the shelf cannot tell that the storage was cleared. One that was there
        // can.
        let cannot_tell = known.is_none() || key == SHELF;
        if cannot_tell
            && let Some(witness) = self.revisions.keys().find(|other| *other != SHELF)
            && self.storage.read(witness).await == Ok(None)
        {
            found = SaveOutcome::Vanished;
        }
        if found == SaveOutcome::Vanished {
            self.revisions.clear();
        }
        self.revisions.insert(key.to_owned(), revision(text.as_bytes()));
        Ok(found)
    }
}
