//! Reading what is stored: at launch, when a game is needed from the shelf, and when another window
//! has saved something.

use super::in_memory::{InMemory, Moves};
use super::listing::Shelf;
use super::{Documents, Library, Listing, SavedGame, Settings, StorageRequest};
use crate::app::{Context, Intent, Request};
use crate::store::{
    self, Document, DocumentStore, Envelope, GAME, LIBRARY, LoadError, MOVES, SHELF, Storage,
    TABLE, Unreadable, is_aside_from, moves_key,
};
use crate::words::{Language, say};
use std::collections::{BTreeMap, BTreeSet};

/// With its revision. None is a document that is not there, or that `errors` now explains.
async fn read_revision<D: Document>(
    store: &mut DocumentStore<impl Storage>,
    key: &str,
    errors: &mut Vec<LoadError>,
) -> Option<(D, u64)> {
    let mut document = None;
    let take = |bytes: &[u8]| {
        document = Some((Envelope::open(bytes)?.read()?, store::revision(bytes)));
        Ok(())
    };
    errors.extend(store.load(key, take).await);
    document
}

pub(super) async fn read<D: Document>(
    store: &mut DocumentStore<impl Storage>,
    key: &str,
    errors: &mut Vec<LoadError>,
) -> Option<D> {
    read_revision(store, key, errors).await.map(|(document, _)| document)
}

/// Also says whether it had moves. Those are read first: if another window saves in between, they
/// then no longer fit the game, and the next save finds that out.
pub(super) async fn read_game(
    store: &mut DocumentStore<impl Storage>,
    key: &str,
    errors: &mut Vec<LoadError>,
) -> Option<(SavedGame, bool)> {
    let moves = read::<Moves>(store, &moves_key(key), errors).await;
    let (mut saved, revision) = read_revision(store, key, errors).await?;
    let has_moves = moves.is_some_and(|moves| moves.add_to(&mut saved, revision));
    Some((saved, has_moves))
}

pub(super) fn unread(errors: &[LoadError]) -> Option<&String> {
    errors.iter().find_map(|error| {
        if let LoadError::CannotRead(reason) = error { Some(reason) } else { None }
    })
}

fn warning(error: &LoadError) -> Option<String> {
    Some(match error {
        LoadError::SetAside { key, why: Unreadable::Damaged } => say!("store-damaged", key = key),
        LoadError::SetAside { key, why: Unreadable::Newer } => say!("store-newer", key = key),
        LoadError::CannotRead(reason) => say!("store-cannot-read", reason = reason),
        LoadError::StillAside { .. } => return None,
    })
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LoadedGames {
    /// Each as `read_game` gives it. None is a game that is no longer there.
    games: Vec<(String, Option<(SavedGame, bool)>)>,
    /// Of games that were not read.
    shelved: BTreeMap<String, Listing>,
    errors: Vec<LoadError>,
}

impl LoadedGames {
    pub(super) async fn read(store: &mut DocumentStore<impl Storage>, keys: Vec<String>) -> Self {
        let mut loaded = Self::default();
        for key in keys {
            let mut errors = Vec::new();
            let saved = read_game(store, &key, &mut errors).await;
            if unread(&errors).is_none() {
                loaded.games.push((key, saved));
            }
            loaded.errors.extend(errors);
        }
        loaded
    }

    /// Of all the games among these keys, their listing if the shelf has it, or else the game.
    pub(super) async fn read_all(
        store: &mut DocumentStore<impl Storage>,
        mut keys: BTreeSet<String>,
    ) -> Self {
        let mut errors = Vec::new();
        let Shelf(mut shelved) = read(store, SHELF, &mut errors).await.unwrap_or_default();
        shelved.retain(|key, _| !keys.contains(&moves_key(key)) && keys.remove(key));
        let games = keys
            .into_iter()
            .filter(|key| key.starts_with(GAME) || is_aside_from(key, GAME));
        Self { shelved, ..Self::read(store, games.collect()).await }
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
        let keys = store.keys().await.unwrap_or_else(|reason| {
            errors.push(LoadError::CannotRead(reason));
            BTreeSet::new()
        });
        let mut documents = Documents::default();
        documents.read_library(store, &keys, &mut errors).await;
        if keys.contains(TABLE) {
            documents.table = read(store, TABLE, &mut errors).await.unwrap_or_default();
        }
        if !keys.is_empty() {
            let mut loaded = LoadedGames::read_all(store, keys).await;
            errors.append(&mut loaded.errors);
            documents.add_loaded(loaded);
        }
        documents.note_set_aside(&errors);
        documents.unread_at_launch = unread(&errors).cloned();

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
        self.errors.iter().filter_map(warning).collect()
    }

    pub fn into_documents(self) -> Documents {
        self.documents
    }
}

impl Documents {
    async fn read_library(
        &mut self,
        store: &mut DocumentStore<impl Storage>,
        keys: &BTreeSet<String>,
        errors: &mut Vec<LoadError>,
    ) {
        if keys.contains(LIBRARY)
            && let Some(library) = read::<Library>(store, LIBRARY, errors).await
        {
            self.stored_library = library.clone();
            self.library = library;
        }
        // Each of these could not be read before, or is another window's from version 1.
        for key in keys.iter().filter(|key| is_aside_from(key, LIBRARY)) {
            if !self.library.merged.contains(key)
                && let Some(other) = read::<Library>(store, key, errors).await
            {
                let library = self.library_mut();
                if library.settings == Settings::default() {
                    library.take_settings_of(&other);
                }
                library.merge(&other);
                for person in other.roster {
                    library.add_person(person);
                }
                library.merged.push(key.clone());
            }
        }
    }

    /// Gives the intent back if all the games with these keys are in memory. If not, it comes again
    /// once they are.
    pub fn load_first(
        &mut self,
        mut keys: Vec<String>,
        intent: Intent,
        cx: &mut Context,
    ) -> Option<Intent> {
        keys.retain(|key| self.listings.contains_key(key) && !self.loaded.contains_key(key));
        if keys.is_empty() {
            return Some(intent);
        }
        self.loads_under_way += 1;
        cx.request(Request::Storage(StorageRequest::Load { keys, then: Box::new(intent) }));
        None
    }

    pub fn is_loading(&self) -> bool {
        self.loads_under_way > 0
    }

    /// The answer to `load_first`. Says whether the storage gave all that was asked of it.
    pub fn take_loaded(&mut self, loaded: LoadedGames, cx: &mut Context) -> bool {
        self.loads_under_way = self.loads_under_way.saturating_sub(1);
        self.take_in(loaded, cx)
    }

    /// Asks for what other windows have saved. It comes back as `Intent::Reread`, if there is any.
    pub fn look_for_news(&self, cx: &mut Context) {
        let except = self.loaded.keys().cloned().collect();
        cx.request(Request::Storage(StorageRequest::Reread { except }));
    }

    pub fn take_news(&mut self, news: LoadedGames, cx: &mut Context) {
        self.compare_with_storage();
        self.take_in(news, cx);
    }

    fn take_in(&mut self, mut loaded: LoadedGames, cx: &mut Context) -> bool {
        let errors = std::mem::take(&mut loaded.errors);
        // One that was asked for twice may have been played on since it first came.
        let again: Vec<_> = loaded
            .games
            .extract_if(.., |(key, _)| self.loaded.contains_key(key))
            .collect();
        for (key, saved) in again {
            if let Some((saved, _)) = saved {
                self.join_foreign_game(&key, saved, cx);
            }
        }
        self.add_loaded(loaded);
        self.warn_of(&errors, cx);
        unread(&errors).is_none()
    }

    pub(super) fn warn_of(&mut self, errors: &[LoadError], cx: &mut Context) {
        self.note_set_aside(errors);
        for warning in errors.iter().filter_map(warning) {
            cx.warn(warning);
        }
    }

    fn note_set_aside(&mut self, errors: &[LoadError]) {
        for error in errors {
            if let LoadError::SetAside { key, .. } | LoadError::StillAside { key } = error
                && (is_aside_from(key, GAME) || is_aside_from(key, MOVES))
            {
                self.set_aside.insert(key.clone());
            }
        }
    }

    fn add_loaded(&mut self, LoadedGames { games, mut shelved, .. }: LoadedGames) {
        shelved.retain(|key, _| !self.loaded.contains_key(key));
        self.listings.append(&mut shelved);
        for (key, saved) in games {
            self.listings.remove(&key);
            if let Some((saved, has_moves)) = saved {
                self.listings.insert(key.clone(), Listing::of(&saved));
                self.loaded.insert(key, InMemory::read(saved, has_moves));
            }
        }
    }
}
