//! The file that holds every game. It says what it lacks, and one bad game spoils no other.

use super::arrival::{Incoming, Origin};
use crate::app::documents::{Documents, Library, SavedGame, game_to_version_2};
use crate::store::{self, Document, Migration};
use crate::words::{self, say};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

/// Far more than a backup's envelope takes.
const ENVELOPE_BYTES: usize = 1024;

#[derive(Serialize, Deserialize)]
pub(super) struct Backup {
    library: Box<RawValue>,
    games: Vec<Box<RawValue>>,
    /// What could not be read when it was made, in words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lacks: Vec<String>,
    /// Its number from 1, and how many files the backup has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    part: Option<(usize, usize)>,
}

/// It holds a library and games with no envelopes of their own. So a migration of either needs one
/// here too.
impl Document for Backup {
    const KIND: &str = "backup";
    const MIGRATIONS: &[Migration] = &[backup_to_version_2];
}

fn backup_to_version_2(mut backup: Value) -> Option<Value> {
    for saved in backup.get_mut("games")?.as_array_mut()? {
        // One that is damaged stays as it is, to be named.
        if let Some(migrated) = game_to_version_2(saved.clone()) {
            *saved = migrated;
        }
    }
    Some(backup)
}

/// What could be read of a backup.
#[derive(Clone, Debug, PartialEq)]
pub struct Restorable {
    pub library: Option<Library>,
    pub games: Vec<Incoming>,
    /// What could not, in words.
    pub damaged: Vec<String>,
    /// What it says of itself, in words.
    pub remarks: Vec<String>,
}

impl Backup {
    pub fn open(self) -> Restorable {
        let library: Option<Library> = serde_json::from_slice(self.library.get().as_bytes()).ok();
        let mut games = Vec::new();
        let mut damaged = Vec::from_iter(library.is_none().then(|| say!("backup-bad-library")));
        for (number, game) in (1..).zip(&self.games) {
            match serde_json::from_slice(game.get().as_bytes()) {
                Ok(saved) => games.push(with_its_people(saved, library.as_ref())),
                Err(_) => damaged.push(describe_damaged(number, game)),
            }
        }
        let part = self
            .part
            .map(|(number, count)| say!("backup-part", number = number, count = count));
        let lacks = self
            .lacks
            .iter()
            .map(|what| say!("backup-lacked", what = words::shortened(what, 300)));
        Restorable { library, games, damaged, remarks: part.into_iter().chain(lacks).collect() }
    }
}

fn with_its_people(saved: SavedGame, library: Option<&Library>) -> Incoming {
    let mut incoming = Incoming::new(saved, Origin::Save);
    for (player, person) in incoming.saved.game.players().iter().zip(&mut incoming.people) {
        if let Some(regular) = player.person.and_then(|id| library?.find_person(id)) {
            person.clone_from(regular);
        }
    }
    incoming
}

fn describe_damaged(number: usize, game: &RawValue) -> String {
    let game: Value = serde_json::from_slice(game.get().as_bytes()).unwrap_or_default();
    let players = game.pointer("/game/setup/players").and_then(Value::as_array);
    let names = players
        .into_iter()
        .flatten()
        .filter_map(|player| player.get("name")?.as_str());
    match words::shortened(&words::list(names.take(16)), 200) {
        names if names.is_empty() => say!("backup-bad-game", number = number),
        names => say!("backup-bad-game-of", number = number, names = names),
    }
}

/// Whether the storage kept back something that is there. The games have to have been asked for.
pub fn is_partly_unread(documents: &Documents) -> bool {
    documents.unread_at_launch().is_some()
        || documents.listings().any(|(key, _)| documents.game(key).is_none())
}

/// What a backup made now would lack, in words. The games have to have been asked for.
pub fn lacks(documents: &Documents) -> Vec<String> {
    let unknown = documents
        .unread_at_launch()
        .map(|reason| say!("backup-lacks-unread", reason = reason));
    let unread = documents.listings().filter(|(key, _)| documents.game(key).is_none());
    let unread =
        unread.map(|(_, listing)| say!("backup-lacks-game", game = listing.lead.sentence()));
    let set_aside = documents.set_aside().map(|key| say!("backup-lacks-save", key = key));
    unknown.into_iter().chain(unread).chain(set_aside).collect()
}

/// As many files as it takes for none to have more than `most_bytes`. Each has the library.
pub fn write(
    documents: &Documents,
    lacks: &[String],
    most_bytes: usize,
) -> Result<Vec<String>, String> {
    let library = to_raw_value(documents.library()).map_err(|error| error.to_string())?;
    let in_each = ENVELOPE_BYTES
        + library.get().len()
        + lacks.iter().map(|what| what.len() * 2).sum::<usize>();
    let mut parts = vec![Vec::new()];
    let mut bytes = in_each;
    for (key, listing) in documents.last_played_first() {
        let Some(saved) = documents.game(key) else { continue };
        let game = to_raw_value(saved).map_err(|error| error.to_string())?;
        let length = game.get().len() + 1;
        if in_each + length > most_bytes {
            return Err(say!("backup-game-too-large", game = listing.lead.sentence()));
        }
        if bytes + length > most_bytes {
            parts.push(Vec::new());
            bytes = in_each;
        }
        bytes += length;
        if let Some(part) = parts.last_mut() {
            part.push(game);
        }
    }
    let count = parts.len();
    let as_json = |(number, games)| {
        let part = (count > 1).then_some((number, count));
        store::to_json(&Backup { library: library.clone(), games, lacks: lacks.into(), part })
    };
    (1..).zip(parts).map(as_json).collect()
}
