//! A game, or all of them, as a file.

use super::Backup;
use crate::app::documents::{Documents, SavedGame};
use crate::app::{Context, Device, Request};
use crate::record::{self, Detail};
use crate::share::{self, File, Link};
use crate::store;
use crate::words::say;

const TEXT: &str = "text/plain";

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Backup,
    Record,
    Csv,
    Text,
    Picture,
    Link,
    BgStats,
}

/// None where the game is too long for one.
pub fn link(saved: &SavedGame, device: &Device) -> Option<Link> {
    share::pack(&saved.to_share(), device.web_address.as_deref().unwrap_or("facedown://game"))
}

pub(super) fn hand_out(
    saved: Option<&SavedGame>,
    format: Format,
    documents: &Documents,
    device: &Device,
    cx: &mut Context,
) {
    match file(saved, format, documents, device, cx.now) {
        Ok(file) if format == Format::Picture => cx.request(Request::Draw(file)),
        Ok(file) => cx.request(Request::HandOut(file)),
        Err(reason) => cx.tell(reason),
    }
}

/// The error says why not, in words.
fn file(
    saved: Option<&SavedGame>,
    format: Format,
    documents: &Documents,
    device: &Device,
    now: u64,
) -> Result<File, String> {
    let (ending, media_type, text) = match (format, saved) {
        (Format::Backup, _) => return backup(documents, now),
        (_, None) => return Err(say!("share-no-game")),
        (Format::Record, Some(saved)) => {
            ("-record.txt", TEXT, record::write_shared(&saved.game, Detail::Whole))
        }
        (Format::Csv, Some(saved)) => (".csv", "text/csv", share::csv(&saved.game)),
        (Format::Text, Some(saved)) => (".txt", TEXT, share::text(&saved.game)),
        (Format::Picture, Some(saved)) => (".svg", "image/svg+xml", share::picture(&saved.game)),
        (Format::Link, Some(saved)) => {
            let link = link(saved, device).ok_or_else(|| say!("share-too-long"))?;
            ("-link.txt", TEXT, link.text + "\n")
        }
        (Format::BgStats, Some(saved)) => ("-bg-stats.txt", TEXT, saved.bg_stats_link() + "\n"),
    };
    Ok(File::dated(saved.map_or(now, |saved| saved.played), ending, media_type, text))
}

fn backup(documents: &Documents, now: u64) -> Result<File, String> {
    let games = documents
        .last_played_first()
        .into_iter()
        .filter_map(|(key, _)| documents.game(key).cloned());
    let backup = Backup { library: documents.library().clone(), games: games.collect() };
    Ok(File::dated(now, "-backup.json", "application/json", store::to_json(&backup)?))
}
