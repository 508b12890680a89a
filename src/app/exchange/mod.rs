//! Games on their way out of this device, and on their way in.

mod arrival;
mod export;
mod merge;
#[cfg(test)]
mod tests;

pub use arrival::{Arrival, MOST_FILE_BYTES};
pub use export::{Format, link};
pub use merge::{Counts, Preview, Relation};

use super::documents::{Documents, Library, SavedGame, game_to_version_2};
use super::screens::{Route, Screen, Screens};
use super::{Context, Device, Intent};
use crate::store::{Document, Migration};
use crate::words::say;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    library: Library,
    games: Vec<SavedGame>,
}

/// It holds a library and games with no envelopes of their own. So a migration of either needs one
/// here too.
impl Document for Backup {
    const KIND: &str = "backup";
    const MIGRATIONS: &[Migration] = &[backup_to_version_2];
}

fn backup_to_version_2(mut backup: Value) -> Option<Value> {
    for saved in backup.get_mut("games")?.as_array_mut()? {
        *saved = game_to_version_2(saved.take())?;
    }
    Some(backup)
}

/// The screen on which something is scanned, pasted or chosen.
#[derive(Clone, Debug, Default)]
pub struct Inbox {
    pub pasted: String,
    /// Why the last thing offered could not be taken in.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareIntent {
    /// Of the open game, or for a backup of all.
    Export(Format),
    /// Of the game with this key, without opening it.
    ExportGame(String, Format),
    /// Where the file went, if the device knows.
    HandedOut(Result<Option<String>, String>),
    Paste(String),
    OpenPasted,
    /// A link, a record or a backup.
    Take(Vec<u8>),
    Refuse(String),
    Preview(Arrival),
    /// `update` puts a later state of a game in the place of the one that is here.
    Accept {
        update: bool,
    },
}

pub(super) fn games_needed_for(
    intent: &ShareIntent,
    screens: &Screens,
    documents: &Documents,
) -> Vec<String> {
    let arrival = match (intent, screens.top()) {
        (ShareIntent::Export(Format::Backup), _) => return documents.keys_where(|_| true),
        (ShareIntent::ExportGame(key, _), _) => return vec![key.clone()],
        (ShareIntent::Preview(arrival), _) => arrival,
        (ShareIntent::Accept { .. }, Screen::Preview(preview)) => preview.arrival(),
        _ => return Vec::new(),
    };
    let ids: BTreeSet<_> = arrival.games().iter().map(|saved| saved.id).collect();
    documents.keys_where(|listing| ids.contains(&listing.id))
}

/// Gives the intent that follows from this one, if any.
pub(super) fn update(
    intent: ShareIntent,
    screens: &mut Screens,
    documents: &mut Documents,
    device: &Device,
    cx: &mut Context,
) -> Option<Intent> {
    match intent {
        ShareIntent::Export(format) => {
            export::hand_out(documents.open_game(), format, documents, device, cx)
        }
        ShareIntent::ExportGame(key, format) => {
            export::hand_out(documents.game(&key), format, documents, device, cx)
        }
        ShareIntent::HandedOut(Ok(None)) => {}
        ShareIntent::HandedOut(Ok(Some(path))) => cx.tell(say!("share-saved", path = path)),
        ShareIntent::HandedOut(Err(reason)) => cx.tell(say!("share-failed", reason = reason)),
        ShareIntent::Paste(pasted) => {
            if let Some(Screen::Receive(inbox)) = screens.top_mut() {
                *inbox = Inbox { pasted, refusal: None };
            }
        }
        ShareIntent::OpenPasted => {
            let Screen::Receive(inbox) = screens.top() else { return None };
            return Some(ShareIntent::Take(inbox.pasted.clone().into()).into());
        }
        ShareIntent::Take(bytes) => {
            return Some(match Arrival::read(&bytes, cx.now) {
                Ok(arrival) => ShareIntent::Preview(arrival).into(),
                Err(reason) => ShareIntent::Refuse(reason).into(),
            });
        }
        ShareIntent::Refuse(reason) => {
            screens.go(Route::Receive, documents, device, cx.now);
            if let Some(Screen::Receive(inbox)) = screens.top_mut() {
                inbox.refusal = Some(reason);
            }
        }
        ShareIntent::Preview(arrival) => {
            if let Some(Screen::Receive(inbox)) = screens.top_mut() {
                *inbox = Inbox::default();
            }
            screens.show(Screen::Preview(Preview::new(arrival, documents)));
        }
        ShareIntent::Accept { update } => {
            // The games that are here may have changed since the preview was made.
            let preview = Preview::new(screens.close_preview()?.into_arrival(), documents);
            if let Some(key) = preview.accept(update, documents, cx) {
                return Some(Intent::OpenGame(key));
            }
            screens.go(Route::Home, documents, device, cx.now);
            screens.go(Route::History, documents, device, cx.now);
        }
    }
    None
}
