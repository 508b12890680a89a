//! Reading what is stored: at launch, and when a game is needed from the shelf.

use super::listing::Shelf;
use super::{Documents, Library, Listing, SavedGame, Settings};
use crate::app::{Context, Intent, Request};
use crate::store::{
    Document, DocumentStore, Envelope, LIBRARY, LoadError, SHELF, Storage, TABLE, Unreadable,
    is_aside_from,
};
use crate::words::{Language, say};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub enum StorageRequest {
    Save {
        key: String,
        text: String,
    },
    /// Fetches games from the shelf, for an intent that needs them.
    Load {
        keys: Vec<String>,
        then: Box<Intent>,
    },
}

impl StorageRequest {
    /// Gives the intent that reports how it went.
    pub(crate) async fn run(self, store: &mut DocumentStore<impl Storage>) -> Intent {
        match self {
            Self::Save { key, text } => {
                Intent::Saved { result: store.save(&key, &text).await, key }
            }
            Self::Load { keys, then } => Intent::Loaded(LoadedGames::read(store, keys).await, then),
        }
    }
}

/// None is a document that is not there, or that `errors` now explains.
async fn read<D: Document>(
    store: &mut DocumentStore<impl Storage>,
    key: &str,
    errors: &mut Vec<LoadError>,
) -> Option<D> {
    let mut document = None;
    let take = |bytes: &[u8]| {
        document = Some(Envelope::open(bytes)?.read()?);
        Ok(())
    };
    errors.extend(store.load(key, take).await);
    document
}

fn is_any_unread(errors: &[LoadError]) -> bool {
    errors.iter().any(|error| matches!(error, LoadError::CannotRead(_)))
}

fn warning(error: &LoadError) -> String {
    match error {
        LoadError::SetAside { key, why: Unreadable::Damaged } => say!("store-damaged", key = key),
        LoadError::SetAside { key, why: Unreadable::Newer } => say!("store-newer", key = key),
        LoadError::CannotRead(reason) => say!("store-cannot-read", reason = reason),
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LoadedGames {
    /// None is a game that is no longer there.
    games: Vec<(String, Option<SavedGame>)>,
    errors: Vec<LoadError>,
}

impl LoadedGames {
    async fn read(store: &mut DocumentStore<impl Storage>, keys: Vec<String>) -> Self {
        let mut loaded = Self::default();
        for key in keys {
            let mut errors = Vec::new();
            let saved = read(store, &key, &mut errors).await;
            if !is_any_unread(&errors) {
                loaded.games.push((key, saved));
            }
            loaded.errors.extend(errors);
        }
        loaded
    }
}

/// What a device has stored, as it is found at launch.
#[derive(Default)]
pub struct Stored {
    documents: Documents,
    language: Language,
    errors: Vec<LoadError>,
}

impl Stored {
    pub async fn read(store: &mut DocumentStore<impl Storage>, device_language: Language) -> Self {
        let mut errors = Vec::new();
        let mut keys = BTreeSet::new();
        match store.keys().await {
            Ok(found) => keys.extend(found),
            Err(reason) => errors.push(LoadError::CannotRead(reason)),
        }
        let mut documents = Documents::default();
        documents.read_library(store, &mut keys, &mut errors).await;
        if keys.remove(TABLE) {
            documents.table = read(store, TABLE, &mut errors).await.unwrap_or_default();
        }
        if keys.remove(SHELF)
            && let Some(Shelf(mut shelved)) = read(store, SHELF, &mut errors).await
        {
            shelved.retain(|key, _| !documents.is_the_live_tables_game(key) && keys.remove(key));
            documents.listings = shelved;
        }
        let loaded = LoadedGames::read(store, keys.into_iter().collect()).await;
        errors.extend(loaded.errors);
        documents.add_loaded(loaded.games);
        documents.is_partly_unread = is_any_unread(&errors);

        let language = documents.library.settings.language.unwrap_or(device_language);
        language.speaking(|| documents.library.name_rows_anew());
        // A library that was damaged has lost its regulars, but their games still know them.
        let entrants = documents.listings.values().flat_map(|listing| &listing.players);
        documents.library.enroll(entrants.map(|entrant| &entrant.player));
        Self { documents, language, errors }
    }

    /// The one that was chosen, or else the device's.
    pub fn language(&self) -> Language {
        self.language
    }

    pub fn warnings(&self) -> Vec<String> {
        self.errors.iter().map(warning).collect()
    }

    pub fn into_documents(self) -> Documents {
        self.documents
    }
}

impl Documents {
    /// Takes the keys of the libraries out of `keys`.
    async fn read_library(
        &mut self,
        store: &mut DocumentStore<impl Storage>,
        keys: &mut BTreeSet<String>,
        errors: &mut Vec<LoadError>,
    ) {
        if keys.remove(LIBRARY)
            && let Some(library) = read(store, LIBRARY, errors).await
        {
            self.library = library;
        }
        // Each of these is another window's library, or one that could not be read before.
        let set_aside: Vec<_> = keys.extract_if(.., |key| is_aside_from(key, LIBRARY)).collect();
        for key in set_aside {
            if !self.library.merged.contains(&key)
                && let Some(other) = read::<Library>(store, &key, errors).await
            {
                let library = self.library_mut();
                if library.settings == Settings::default() {
                    library.take_settings_of(&other);
                }
                library.merge(other);
                library.merged.push(key);
            }
        }
    }

    /// Gives the intent back if all the games with these keys are in memory. If not, it comes again
    /// once they are.
    pub fn load_first(
        &self,
        mut keys: Vec<String>,
        intent: Intent,
        cx: &mut Context,
    ) -> Option<Intent> {
        keys.retain(|key| self.listings.contains_key(key) && !self.loaded.contains_key(key));
        if keys.is_empty() {
            return Some(intent);
        }
        cx.request(Request::Storage(StorageRequest::Load { keys, then: Box::new(intent) }));
        None
    }

    /// Says whether the storage gave all that was asked of it.
    pub fn take_in(&mut self, loaded: LoadedGames, cx: &mut Context) -> bool {
        self.add_loaded(loaded.games);
        for error in &loaded.errors {
            cx.warn(warning(error));
        }
        !is_any_unread(&loaded.errors)
    }

    fn add_loaded(&mut self, games: Vec<(String, Option<SavedGame>)>) {
        for (key, saved) in games {
            // It was asked for twice, and may have been played on since it first came.
            if self.loaded.contains_key(&key) {
                continue;
            }
            if self.listings.remove(&key).is_some() {
                self.changed.insert(SHELF.into());
            }
            if let Some(saved) = saved {
                self.listings.insert(key.clone(), Listing::of(&saved));
                self.loaded.insert(key, saved);
            }
        }
    }
}
