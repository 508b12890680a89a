//! Loads and saves documents, and sets aside whatever it cannot read or did not write.

use super::Unreadable;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

const ASIDE: &str = "aside-";

/// Where a device keeps documents. Errors are the system's own words.
pub trait Storage {
    async fn keys(&self) -> Result<Vec<String>, String>;
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String>;
    /// Writes all of it or nothing.
    async fn write(&self, key: &str, bytes: &[u8]) -> Result<(), String>;
    async fn remove(&self, key: &str) -> Result<(), String>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    SetAside { key: String, why: Unreadable },
    CannotRead(String),
}

pub struct Keeper<S> {
    storage: S,
    /// The revision of each document as this keeper last read or wrote it.
    revisions: HashMap<String, u64>,
}

fn revision(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

impl<S: Storage> Keeper<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, revisions: HashMap::new() }
    }

    /// Offers every document to `take`, also those set aside earlier, which a later version may be able to read.
    pub async fn load(&mut self, mut take: impl FnMut(&str, &[u8]) -> Result<(), Unreadable>) -> Vec<Trouble> {
        let keys = match self.storage.keys().await {
            Ok(keys) => keys,
            Err(reason) => return vec![Trouble::CannotRead(reason)],
        };
        let mut troubles = Vec::new();
        for key in keys {
            troubles.extend(self.load_one(key, &mut take).await.unwrap_or_else(|why| Some(Trouble::CannotRead(why))));
        }
        troubles
    }

    async fn load_one(
        &mut self,
        key: String,
        take: &mut impl FnMut(&str, &[u8]) -> Result<(), Unreadable>,
    ) -> Result<Option<Trouble>, String> {
        let Some(bytes) = self.storage.read(&key).await? else { return Ok(None) };
        match take(&key, &bytes) {
            Ok(()) => _ = self.revisions.insert(key, revision(&bytes)),
            Err(_) if key.starts_with(ASIDE) => {}
            Err(why) => {
                let aside = self.copy_aside(&key, &bytes).await?;
                self.storage.remove(&key).await?;
                return Ok(Some(Trouble::SetAside { key: aside, why }));
            }
        }
        Ok(None)
    }

    async fn copy_aside(&self, key: &str, bytes: &[u8]) -> Result<String, String> {
        let name: String = key.trim_start_matches(ASIDE).chars().take(40).collect();
        let aside = format!("{ASIDE}{name}-{:016x}", revision(bytes));
        self.storage.write(&aside, bytes).await.map(|()| aside)
    }

    /// Says whether another window had changed the document. Its version is then kept beside this one.
    pub async fn save(&mut self, key: &str, text: &str) -> Result<bool, String> {
        let foreign = self.storage.read(key).await?.filter(|bytes| self.revisions.get(key) != Some(&revision(bytes)));
        if let Some(bytes) = &foreign {
            self.copy_aside(key, bytes).await?;
        }
        self.storage.write(key, text.as_bytes()).await?;
        self.revisions.insert(key.to_owned(), revision(text.as_bytes()));
        Ok(foreign.is_some())
    }
}
