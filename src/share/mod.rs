//! A game on its way to somewhere else: as a link in a QR code, or as a file.

mod bg_stats;
mod link;
mod picture;
pub mod qr;
mod sheet;

pub use bg_stats::bg_stats_link;
pub use link::{BadLink, Link, SharedGame, find_code, pack, unpack};
#[cfg(any(test, fuzzing))]
pub use link::{checksummed, forged};
pub use picture::picture;
pub use sheet::{Placed, csv, ranking, text};

use std::time::{Duration, UNIX_EPOCH};

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// `2031-05-17 19:30:00`, in UTC.
fn timestamp(millis: u64) -> String {
    const LAST_SECOND_OF_9999: u64 = 253_402_300_799;
    let time = UNIX_EPOCH + Duration::from_secs((millis / 1000).min(LAST_SECOND_OF_9999));
    humantime::format_rfc3339_seconds(time)
        .to_string()
        .replace('T', " ")
        .replace('Z', "")
}

impl File {
    /// No player's name goes into a file's name.
    pub fn dated(millis: u64, ending: &str, media_type: &'static str, text: String) -> Self {
        let name =
            format!("facedown-{}{ending}", timestamp(millis).split(' ').next().unwrap_or_default());
        Self { name, media_type, bytes: text.into_bytes() }
    }
}
