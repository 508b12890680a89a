//! Games on their way out of this device, and in `arrival`, on their way in.

mod arrival;
mod merge;

pub use arrival::{Arrival, MOST_FILE_BYTES};
pub use merge::{Kinship, Preview};

use super::library::Library;
use super::{App, Effect, Kept, Screen};
use crate::game::Problem;
use crate::record::{self, Detail};
use crate::share::{self, File, Link};
use crate::store;
use crate::words::say;
use serde::{Deserialize, Serialize};

const BACKUP: &str = "backup";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    library: Library,
    games: Vec<Kept>,
}

#[derive(Clone, Debug, Default)]
pub struct Exchange {
    /// Of the open game, as it was when Share was tapped.
    pub link: Option<Link>,
    pub pasted: String,
    /// Why the last thing offered could not be taken in.
    pub refusal: Option<String>,
    pub preview: Option<Preview>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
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

impl App {
    pub(super) fn exchange(&mut self, intent: ShareIntent) -> Result<(), Problem> {
        match intent {
            ShareIntent::Export(format) => self.hand_out(self.export(self.kept(), format)),
            ShareIntent::ExportGame(key, format) => self.hand_out(self.export(self.games.get(&key), format)),
            ShareIntent::HandedOut(Ok(None)) => {}
            ShareIntent::HandedOut(Ok(Some(path))) => self.tell(say!("share-saved", path = path)),
            ShareIntent::HandedOut(Err(reason)) => self.tell(say!("share-failed", reason = reason)),
            ShareIntent::Paste(text) => (self.exchange.pasted, self.exchange.refusal) = (text, None),
            ShareIntent::OpenPasted => return self.exchange(ShareIntent::Take(self.exchange.pasted.clone().into())),
            ShareIntent::Take(bytes) => {
                let read = Arrival::read(&bytes, self.now);
                return self.handle(read.map_or_else(ShareIntent::Refuse, ShareIntent::Preview).into());
            }
            ShareIntent::Refuse(reason) => {
                self.go(Screen::Receive);
                self.exchange.refusal = Some(reason);
            }
            ShareIntent::Preview(arrival) => {
                self.go(Screen::Preview);
                self.exchange = Exchange { preview: Some(self.preview(arrival)), ..Exchange::default() };
            }
            ShareIntent::Accept { update } => self.accept(update),
        }
        Ok(())
    }

    pub(super) fn needed_to_share(&self, intent: &ShareIntent) -> Vec<String> {
        let arrival = match (intent, &self.exchange.preview) {
            (ShareIntent::Export(Format::Backup), _) => return self.keys_where(|_| true),
            (ShareIntent::ExportGame(key, _), _) => return vec![key.clone()],
            (ShareIntent::Preview(arrival), _) | (ShareIntent::Accept { .. }, Some(Preview { arrival, .. })) => arrival,
            _ => return Vec::new(),
        };
        let ids: std::collections::BTreeSet<_> = arrival.games().iter().map(|kept| kept.id).collect();
        self.keys_where(|listing| ids.contains(&listing.id))
    }

    pub(super) fn link(&self, kept: &Kept) -> Option<Link> {
        share::pack(&kept.parcel(), self.device.web_address.as_deref().unwrap_or("facedown://game"))
    }

    fn hand_out(&mut self, file: Result<File, String>) {
        match file {
            Ok(file) if file.name.ends_with(".svg") => self.effects.push(Effect::Draw(file)),
            Ok(file) => self.effects.push(Effect::HandOut(file)),
            Err(reason) => self.tell(reason),
        }
    }

    fn export(&self, kept: Option<&Kept>, format: Format) -> Result<File, String> {
        const TEXT: &str = "text/plain";
        let kept = || kept.ok_or_else(|| say!("share-no-game"));
        let (ending, media_type, text) = match format {
            Format::Backup => {
                let games = self.listings().into_iter().filter_map(|(key, _)| self.games.get(key)).cloned().collect();
                let backup = store::seal(BACKUP, &Backup { library: self.library.clone(), games })?;
                return Ok(File::dated(self.now, "-backup.json", "application/json", backup));
            }
            Format::Record => ("-record.txt", TEXT, record::write_shared(&kept()?.game, Detail::Whole)),
            Format::Csv => (".csv", "text/csv", share::csv(&kept()?.game)),
            Format::Text => (".txt", TEXT, share::text(&kept()?.game)),
            Format::Picture => (".svg", "image/svg+xml", share::picture(&kept()?.game)),
            Format::Link => ("-link.txt", TEXT, self.link(kept()?).ok_or(say!("share-too-long"))?.text + "\n"),
            Format::BgStats => ("-bg-stats.txt", TEXT, kept()?.bg_stats_link() + "\n"),
        };
        Ok(File::dated(kept()?.played, ending, media_type, text))
    }
}

impl Kept {
    pub fn bg_stats_link(&self) -> String {
        share::bg_stats_link(&self.game, self.id, self.started, self.played)
    }
}
