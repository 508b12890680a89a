//! What the app asks of the storage, and what it hears back.

use super::Listing;
use super::in_memory::GameText;
use super::listing::Shelf;
use super::loading::{self, LoadedGames, read, read_game};
use super::windows::Foreign;
use crate::app::Intent;
use crate::store::{
    self, DocumentStore, Envelope, ForShelf, LIBRARY, LoadError, SHELF, SaveOutcome, Storage,
    TABLE, moves_key,
};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub enum StorageRequest {
    /// The library or the live table.
    Save {
        key: String,
        text: String,
    },
    SaveGame {
        key: String,
        text: GameText,
    },
    Shelve {
        games: Vec<ForShelf>,
        listings: BTreeMap<String, Listing>,
    },
    /// Fetches games from the shelf, for an intent that needs them.
    Load {
        keys: Vec<String>,
        then: Box<Intent>,
    },
    /// Lists the games anew if another window has saved anything.
    Reread {
        except: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum SaveReport {
    Saved,
    /// The storage had been cleared.
    SavedAnew,
    /// It has to be saved again, whole, once what was found is joined with it.
    HeldBack {
        found: Option<Foreign>,
        errors: Vec<LoadError>,
    },
    Failed(String),
}

impl StorageRequest {
    /// Gives the intent that reports how it went, if there is anything to report.
    pub(crate) async fn run(self, store: &mut DocumentStore<impl Storage>) -> Option<Intent> {
        Some(match self {
            Self::Save { key, text } => save(store, vec![(key, text)]).await,
            Self::SaveGame { key, text: GameText::Whole { game, moves } } => {
                let moves = moves.map(|moves| (moves_key(&key), moves));
                save(store, [(key, game)].into_iter().chain(moves).collect()).await
            }
            Self::SaveGame { key, text: GameText::Moves(moves) } => {
                let report = match store.save_moves(&key, &moves).await {
                    Ok(SaveOutcome::Expected) => SaveReport::Saved,
                    Ok(_) => SaveReport::HeldBack { found: None, errors: Vec::new() },
                    Err(reason) => SaveReport::Failed(reason),
                };
                Intent::Saved { key, report }
            }
            Self::Shelve { games, listings } => {
                // If it fails, those games are read at the next launch.
                _ = store.shelve(&games, |old, keys| new_shelf(old, keys, &listings)).await;
                Intent::Saved { key: SHELF.into(), report: SaveReport::Saved }
            }
            Self::Load { keys, then } => Intent::Loaded(LoadedGames::read(store, keys).await, then),
            Self::Reread { except } => {
                if !store.has_news().await {
                    return None;
                }
                let mut keys = store.keys().await.ok()?;
                keys.retain(|key| !except.contains(key));
                Intent::Reread(LoadedGames::read_all(store, keys).await)
            }
        })
    }
}

async fn save(store: &mut DocumentStore<impl Storage>, mut texts: Vec<(String, String)>) -> Intent {
    let outcome = store.save(&texts).await;
    let (key, _) = texts.swap_remove(0);
    let report = match outcome {
        Ok(SaveOutcome::Expected) => SaveReport::Saved,
        Ok(SaveOutcome::Vanished) => SaveReport::SavedAnew,
        Ok(SaveOutcome::Foreign) => read_foreign(store, &key).await,
        Err(reason) => SaveReport::Failed(reason),
    };
    Intent::Saved { key, report }
}

async fn read_foreign(store: &mut DocumentStore<impl Storage>, key: &str) -> SaveReport {
    let mut errors = Vec::new();
    let found = match key {
        LIBRARY => read(store, key, &mut errors).await.map(Box::new).map(Foreign::Library),
        TABLE => read(store, key, &mut errors).await.map(Box::new).map(Foreign::Table),
        _ => read_game(store, key, &mut errors)
            .await
            .map(|(saved, _)| Foreign::Game(Box::new(saved))),
    };
    let is_stuck = errors.iter().any(|error| matches!(error, LoadError::StillAside { .. }));
    match loading::unread(&errors) {
        Some(reason) => SaveReport::Failed(reason.clone()),
        None if is_stuck => SaveReport::Failed(key.to_owned()),
        None => SaveReport::HeldBack { found, errors },
    }
}

/// The stored one, with the listings that have these keys.
fn new_shelf(
    old: Option<&[u8]>,
    keys: &[&str],
    listings: &BTreeMap<String, Listing>,
) -> Option<String> {
    let Shelf(mut shelved) = old
        .and_then(|old| Envelope::open(old).ok()?.read().ok())
        .unwrap_or_default();
    let new = keys
        .iter()
        .filter_map(|&key| Some((key.to_owned(), listings.get(key)?.clone())));
    shelved.extend(new);
    store::to_json(&Shelf(shelved)).ok()
}
