//! The app's saved documents: one for each game, and one for the library.

use super::play::Dealing;
use super::scoring::Draft;
use super::{App, Effect, Screen};
use crate::game::{Game, Log, Problem};
use crate::store::{self, Trouble, Unreadable};
use crate::words::say;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

const GAME: &str = "game";
const LIBRARY: &str = "library";

/// A game, with what the app knows about it beyond its log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// Milliseconds since 1970.
    pub started: u64,
    pub played: u64,
    /// A deleted game stays, so that it can be restored.
    pub deleted: bool,
    /// Whether each new round offers to follow every turn.
    pub follows: bool,
    pub drafts: Vec<Draft>,
    /// None where the cards are real.
    #[serde(default)]
    pub dealing: Option<Dealing>,
    #[serde(deserialize_with = "checked")]
    pub game: Game,
}

fn checked<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    Log::deserialize(deserializer)?.try_into().map_err(|problem| D::Error::custom(format!("{problem:?}")))
}

impl Kept {
    pub fn table(&self) -> Screen {
        if self.dealing.is_some() { Screen::Play } else { Screen::Table }
    }

    /// Undo would show hidden cards, and a dealt round's score is not the table's to correct.
    pub fn undo_redo(&self) -> Option<(bool, bool)> {
        self.dealing.is_none().then(|| (self.game.last_step().is_some(), self.game.next_step().is_some()))
    }

    pub fn is_over(&self) -> bool {
        self.game.open().dealt.is_none() && !self.game.standings().winners().is_empty()
    }
}

impl App {
    pub fn take_document(&mut self, key: &str, bytes: &[u8]) -> Result<(), Unreadable> {
        let (kind, data) = store::unseal(bytes)?;
        let taken = match kind.as_str() {
            GAME if key != LIBRARY => Kept::deserialize(data).map(|kept| _ = self.games.insert(key.into(), kept)),
            LIBRARY if key == LIBRARY => Deserialize::deserialize(data).map(|library| self.library = library),
            _ => return Err(Unreadable::Damaged),
        };
        taken.map_err(|_| Unreadable::Damaged)
    }

    pub fn report(&mut self, troubles: &[Trouble]) {
        self.warnings.extend(troubles.iter().map(|trouble| match trouble {
            Trouble::SetAside { key, why: Unreadable::Damaged } => say!("store-damaged", key = key),
            Trouble::SetAside { key, why: Unreadable::Newer } => say!("store-newer", key = key),
            Trouble::CannotRead(reason) => say!("store-cannot-read", reason = reason),
        }));
    }

    /// The games with their keys, the last played first.
    pub fn games(&self) -> Vec<(&String, &Kept)> {
        let mut games: Vec<_> = self.games.iter().collect();
        games.sort_by_key(|(_, kept)| std::cmp::Reverse(kept.played));
        games
    }

    pub fn game_to_continue(&self) -> Option<(&String, &Kept)> {
        self.games().into_iter().find(|(_, kept)| !kept.deleted && !kept.is_over())
    }

    pub(super) fn start_game(&mut self, game: Game, dealing: Option<Dealing>) -> Result<(), Problem> {
        let dealt = dealing.is_some();
        let mut keys = (self.now..).map(|number| format!("{GAME}-{number}"));
        let key = keys.find(|key| !self.games.contains_key(key)).unwrap_or_default();
        let kept = Kept {
            started: self.now,
            played: self.now,
            deleted: false,
            follows: false,
            drafts: Vec::new(),
            dealing,
            game,
        };
        self.games.insert(key.clone(), kept);
        self.changed.insert(key.clone());
        self.stack.clear();
        self.open_game(key);
        if dealt { self.deal_round() } else { Ok(()) }
    }

    pub(super) fn save_changes(&mut self, library_changed: bool) {
        self.changed.extend(library_changed.then(|| LIBRARY.to_owned()));
        for key in std::mem::take(&mut self.changed) {
            match self
                .games
                .get(&key)
                .map_or_else(|| store::seal(LIBRARY, &self.library), |kept| store::seal(GAME, kept))
            {
                Ok(text) => self.effects.push(Effect::Save { key, text }),
                Err(reason) => self.saved(key, Err(reason)),
            }
        }
    }

    pub(super) fn saved(&mut self, key: String, result: Result<bool, String>) {
        match result {
            Ok(forked) => {
                self.warnings.extend((forked && key != LIBRARY).then(|| say!("store-forked")));
                self.unsaved.remove(&key);
            }
            Err(reason) => _ = self.unsaved.insert(key, reason),
        }
    }
}
