//! Games on their way out of this device, and on their way in.

mod arrival;
mod backup;
mod comparison;
mod export;
mod intake;
mod people;
mod preview;
mod relation;
mod report;
#[cfg(test)]
mod tests;

pub use arrival::{Arrival, MOST_FILE_BYTES, Origin};
pub use backup::{is_partly_unread, lacks};
pub use comparison::Comparison;
pub use export::{Format, link};
pub use preview::{Choice, Preview, Prospect};
pub use relation::Relation;
pub use report::Report;

use super::documents::Documents;
use super::screens::{Route, Screen, Screens};
use super::{Context, Device, Intent};
use crate::words::say;
use arrival::Incoming;

/// The screen on which something is scanned, pasted or chosen.
#[derive(Clone, Debug, Default)]
pub struct Inbox {
    pub pasted: String,
    /// Why the last thing offered could not be taken in.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareIntent {
    /// Of the open game, or of all.
    Export(Format),
    /// Of the game with this key, without opening it.
    ExportGame(String, Format),
    /// Where the file went, if the device knows.
    HandedOut(Result<Option<String>, String>),
    Paste(String),
    OpenPasted,
    /// A link, a record, a score sheet or a backup.
    Take(Vec<u8>),
    Refuse(String),
    Preview(Arrival),
    /// The version of a game with this key, and the one that counts.
    Compare(String),
    Choose(Choice),
    /// Without `update`, a game is added beside the one that it seems to be a copy of.
    Accept {
        update: bool,
    },
}

pub(super) fn games_needed_for(
    intent: &ShareIntent,
    screens: &Screens,
    documents: &Documents,
    device: &Device,
) -> Vec<String> {
    let arrival = match (intent, screens.top()) {
        (ShareIntent::Export(Format::Backup), _) => return documents.keys_where(|_| true),
        (ShareIntent::ExportGame(key, _) | ShareIntent::Compare(key), _) => {
            return vec![key.clone()];
        }
        (ShareIntent::Preview(arrival), _) => arrival,
        (ShareIntent::Accept { .. } | ShareIntent::Choose(_), Screen::Preview(preview)) => {
            preview.arrival()
        }
        _ => return Vec::new(),
    };
    preview::games_needed_for(arrival, documents, device)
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
            return Some(match Arrival::read(&bytes, device, cx.now) {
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
            let mut preview = Preview::new(arrival);
            preview.look_ahead(documents, device, cx);
            screens.show(Screen::Preview(Box::new(preview)));
        }
        ShareIntent::Compare(key) => {
            let version = Incoming::new(documents.game(&key)?.clone(), Origin::Version(key));
            return Some(ShareIntent::Preview(Arrival::Game(Box::new(version))).into());
        }
        ShareIntent::Choose(choice) => {
            if let Some(Screen::Preview(preview)) = screens.top_mut() {
                preview.choose(choice);
                preview.look_ahead(documents, device, cx);
            }
        }
        ShareIntent::Accept { update } => {
            // The games that are here may have changed since the preview was made.
            let (key, report) = screens.close_preview()?.accept(!update, documents, device, cx);
            if let Some(key) = key {
                if let Some(game) = report.differing.first() {
                    cx.tell(say!("receive-two-versions", game = game));
                }
                return Some(Intent::OpenGame(key));
            }
            cx.tell(report.counts_in_words());
            screens.go(Route::Home, documents, device, cx.now);
            screens.go(Route::History, documents, device, cx.now);
        }
    }
    None
}
