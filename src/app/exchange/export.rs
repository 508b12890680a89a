//! A game, or all of them, as a file.

use super::{MOST_FILE_BYTES, backup};
use crate::app::documents::{Documents, SavedGame};
use crate::app::{Context, Device, Request, league};
use crate::record::{self, Detail};
use crate::share::{self, File, Link};
use crate::words::say;

const TEXT: &str = "text/plain";
const CSV: &str = "text/csv";

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Backup,
    /// One CSV file of all games.
    League,
    Record,
    Csv,
    Text,
    Picture,
    Link,
    BgStats,
}

impl Format {
    pub fn is_of_all_games(self) -> bool {
        matches!(self, Self::Backup | Self::League)
    }
}

/// None where the game is too long for one.
pub fn link(saved: &SavedGame, documents: &Documents, device: &Device) -> Option<Link> {
    let shared = saved.to_share(documents.traits(&saved.game));
    share::pack(&shared, device.web_address.as_deref().unwrap_or("facedown://game"))
}

pub(super) fn hand_out(
    saved: Option<&SavedGame>,
    format: Format,
    documents: &Documents,
    device: &Device,
    cx: &mut Context,
) {
    let today = device.calendar.iso_day(cx.now);
    let files = match format {
        Format::Backup => backup_files(&today, documents, cx),
        Format::League => {
            Ok(vec![File::dated(&today, "-games.csv", CSV, league::csv(documents, device))])
        }
        _ => saved
            .and_then(|saved| file(saved, format, documents, device))
            .ok_or_else(|| say!("share-no-game"))
            .flatten()
            .map(|file| vec![file]),
    };
    match files {
        Ok(files) => {
            for file in files {
                cx.request(if format == Format::Picture {
                    Request::Draw(file)
                } else {
                    Request::HandOut(file)
                });
            }
        }
        Err(reason) => cx.tell(reason),
    }
}

/// None for a format of all games. The error says why not, in words.
fn file(
    saved: &SavedGame,
    format: Format,
    documents: &Documents,
    device: &Device,
) -> Option<Result<File, String>> {
    let game = &saved.game;
    let (ending, media_type, text) = match format {
        Format::Backup | Format::League => return None,
        Format::Record => ("-record.txt", TEXT, record::write_shared(game, Detail::Whole)),
        Format::Csv => (".csv", CSV, share::csv(game, device.region)),
        Format::Text => (".txt", TEXT, share::text(game)),
        Format::Picture => (".svg", "image/svg+xml", share::picture(game)),
        Format::Link => match link(saved, documents, device) {
            Some(link) => ("-link.txt", TEXT, link.text + "\n"),
            None => return Some(Err(say!("share-too-long"))),
        },
        Format::BgStats => ("-bg-stats.txt", TEXT, saved.bg_stats_link() + "\n"),
    };
    Some(Ok(File::dated(&device.calendar.iso_day(saved.date()), ending, media_type, text)))
}

/// One that lacks games must not be taken for a whole one, or take its place.
fn backup_files(today: &str, documents: &Documents, cx: &mut Context) -> Result<Vec<File>, String> {
    let lacks = backup::lacks(documents);
    let is_partly_unread = backup::is_partly_unread(documents);
    if is_partly_unread && documents.listings().all(|(key, _)| documents.game(key).is_none()) {
        return Err(say!("backup-nothing-read", reason = lacks.join(" ")));
    }
    let texts = backup::write(documents, &lacks, MOST_FILE_BYTES)?;
    for what in lacks {
        cx.warn(say!("backup-lacks", what = what));
    }
    let count = texts.len();
    let incomplete = if is_partly_unread { "-incomplete" } else { "" };
    let file = |(number, text): (usize, String)| {
        let part = if count > 1 { format!("-{number}-of-{count}") } else { String::new() };
        File::dated(today, &format!("{incomplete}-backup{part}.json"), "application/json", text)
    };
    Ok((1..).zip(texts).map(file).collect())
}
