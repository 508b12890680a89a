//! The work that the app hands to the store, and opening the app from what is stored.

use super::{Kept, Listing, TableDocument};
use crate::app::library::LibraryIntent;
use crate::app::live::CAN_HOST;
use crate::app::{App, Effect, Intent};
use crate::game::Problem;
use crate::store::{GAME, Keeper, LIBRARY, SHELF, Storage, TABLE, Trouble, Unreadable, is_aside_from, unseal};
use crate::words::say;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loaded {
    /// None is a game that is no longer there.
    games: Vec<(String, Option<Kept>)>,
    troubles: Vec<Trouble>,
}

impl Loaded {
    fn is_partly_unread(&self) -> bool {
        self.troubles.iter().any(|trouble| matches!(trouble, Trouble::CannotRead(_)))
    }

    async fn document<T: DeserializeOwned>(
        &mut self,
        keeper: &mut Keeper<impl Storage>,
        key: &str,
        kind: &str,
    ) -> Option<T> {
        let mut read = None;
        let take = |bytes: &[u8]| {
            let document = Some(unseal(bytes)?).filter(|document| document.kind == kind).ok_or(Unreadable::Damaged)?;
            document.read().map(|data| read = Some(data))
        };
        self.troubles.extend(keeper.load(key, take).await);
        read
    }

    async fn game(&mut self, keeper: &mut Keeper<impl Storage>, key: String) {
        let known = self.troubles.len();
        let kept = self.document(keeper, &key, GAME).await;
        if !matches!(self.troubles.get(known), Some(Trouble::CannotRead(_))) {
            self.games.push((key, kept));
        }
    }
}

impl Errand {
    pub async fn run(self, keeper: &mut Keeper<impl Storage>) -> Intent {
        match self {
            Self::Save { key, text } => Intent::Saved { result: keeper.save(&key, &text).await, key },
            Self::Load { keys, then } => {
                let mut loaded = Loaded::default();
                for key in keys {
                    loaded.game(keeper, key).await;
                }
                Intent::Loaded(loaded, then)
            }
        }
    }
}

impl App {
    /// Takes in what is stored.
    pub async fn restore(&mut self, keeper: &mut Keeper<impl Storage>) {
        let mut loaded = Loaded::default();
        let keys = keeper.keys().await.map_err(|reason| loaded.troubles.push(Trouble::CannotRead(reason)));
        let mut keys: BTreeSet<_> = keys.into_iter().flatten().collect();
        if keys.remove(LIBRARY)
            && let Some(library) = loaded.document(keeper, LIBRARY, LIBRARY).await
        {
            self.library = library;
        }
        // Another window's library, or one that could not be read before.
        for key in keys.extract_if(.., |key| is_aside_from(key, LIBRARY)).collect::<Vec<_>>() {
            if !self.library.merged.contains(&key)
                && let Some(other) = loaded.document(keeper, &key, LIBRARY).await
            {
                self.library.merge(other, self.library.settings == Default::default());
                self.library.merged.push(key);
                self.changed.insert(LIBRARY.into());
            }
        }
        if keys.remove(TABLE) && CAN_HOST {
            self.live = loaded.document(keeper, TABLE, TABLE).await.and_then(|table: TableDocument| table.live);
        }
        if keys.remove(SHELF) {
            let shelf: Option<BTreeMap<String, Listing>> = loaded.document(keeper, SHELF, SHELF).await;
            self.listings =
                shelf.into_iter().flatten().filter(|(key, _)| !self.was_hosted(key) && keys.remove(key)).collect();
        }
        for key in keys {
            loaded.game(keeper, key).await;
        }
        self.is_partly_unread = loaded.is_partly_unread();
        self.language().speaking(|| {
            self.take_in(loaded);
            self.library.name_rows_anew();
        });
        // A library that was damaged has lost its regulars, but their games still know them.
        self.library.enroll(self.listings.values().flat_map(|listing| &listing.players).map(|entrant| &entrant.player));
    }

    /// Handles the intent and all the saving and loading that it leads to. Gives the other effects.
    #[cfg(not(target_arch = "wasm32"))]
    pub async fn settle(&mut self, intent: Intent, now: u64, keeper: &mut Keeper<impl Storage>) -> Vec<Effect> {
        let (mut due, mut others) = (VecDeque::from(self.update(intent, now)), Vec::new());
        while let Some(effect) = due.pop_front() {
            match effect {
                Effect::Store(errand) => due.extend(self.update(errand.run(keeper).await, now)),
                other => others.push(other),
            }
        }
        others
    }

    fn take_in(&mut self, Loaded { games, troubles }: Loaded) {
        for (key, kept) in games.into_iter().filter(|(key, _)| !self.games.contains_key(key)).collect::<Vec<_>>() {
            if self.listings.remove(&key).is_some() {
                self.changed.insert(SHELF.into());
            }
            self.listings.extend(kept.as_ref().map(|kept| (key.clone(), Listing::of(kept))));
            self.games.extend(kept.map(|kept| (key, kept)));
        }
        for trouble in troubles {
            self.warn(match trouble {
                Trouble::SetAside { key, why: Unreadable::Damaged } => say!("store-damaged", key = key),
                Trouble::SetAside { key, why: Unreadable::Newer } => say!("store-newer", key = key),
                Trouble::CannotRead(reason) => say!("store-cannot-read", reason = reason),
            });
        }
    }

    /// An intent is dropped where its games could not be read, since a backup without them would look whole.
    pub(in crate::app) fn loaded(&mut self, loaded: Loaded, then: Intent) -> Result<(), Problem> {
        let unread = loaded.is_partly_unread();
        self.take_in(loaded);
        if unread { Ok(()) } else { self.handle(then) }
    }

    /// The games that the intent needs, and that are on the shelf.
    pub(in crate::app) fn shelved_for(&self, intent: &Intent) -> Vec<String> {
        let mut keys = match intent {
            Intent::OpenGame(key) | Intent::DeleteGame(key) | Intent::RestoreGame(key) => vec![key.clone()],
            Intent::Library(LibraryIntent::RenamePerson(id, _)) => {
                self.keys_where(|listing| listing.players.iter().any(|entrant| entrant.player.person == Some(*id)))
            }
            Intent::Share(intent) => self.needed_to_share(intent),
            _ => Vec::new(),
        };
        keys.retain(|key| self.listings.contains_key(key) && !self.games.contains_key(key));
        keys
    }
}
