//! A game on its way to or from somewhere else: as a link in a QR code, or as a file.

mod bg_stats;
mod calendar;
mod find_link;
mod link;
mod picture;
pub mod qr;
mod region;
mod regular;
pub mod score_sheet;
mod sheet;
mod spreadsheet;

pub use bg_stats::bg_stats_link;
pub use calendar::{Calendar, read_day};
pub use find_link::find_code;
pub use link::{BadLink, Link, SharedGame, pack, unpack};
#[cfg(any(test, fuzzing))]
pub use link::{checksummed, forged};
pub use picture::picture;
pub use region::Region;
pub use regular::{Avatar, Traits};
pub use sheet::{Placed, csv, ranking, text};
pub use spreadsheet::{Cell, Spreadsheet};

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl File {
    /// No player's name goes into a file's name.
    pub fn dated(day: &str, ending: &str, media_type: &'static str, text: String) -> Self {
        Self { name: format!("facedown-{day}{ending}"), media_type, bytes: text.into_bytes() }
    }
}
