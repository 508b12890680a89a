//! Telling what a scanned, pasted or chosen thing is, and reading it.

use super::Backup;
use crate::app::documents::SavedGame;
use crate::record;
use crate::share::{self, BadLink, SharedGame};
use crate::store::{Envelope, Unreadable};
use crate::words::say;

pub const MOST_FILE_BYTES: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    Game(Box<SavedGame>),
    Backup(Box<Backup>),
}

fn refusal(bad: BadLink) -> String {
    say!(format!("receive-{}", <&str>::from(bad)), most = record::MOST_BYTES >> 20)
}

impl Arrival {
    pub fn too_large() -> String {
        say!("receive-file-too-large", most = MOST_FILE_BYTES >> 20)
    }

    /// The error says why not, in words.
    pub fn read(bytes: &[u8], now: u64) -> Result<Self, String> {
        if bytes.len() > MOST_FILE_BYTES {
            return Err(Self::too_large());
        }
        let text = record::decode(bytes).map_err(|_| refusal(BadLink::Foreign))?;
        let is_header = |line: &str| {
            line.trim_start()
                .get(..7)
                .is_some_and(|word| word.eq_ignore_ascii_case("players"))
        };
        let shared = if text.trim_start().starts_with('{') {
            return Self::from_document(text.trim());
        } else if text.lines().any(is_header) {
            let game = record::read(bytes).map_err(|fault| fault.to_string())?.game;
            // A record has no id, so one made from its moves tells when it comes a second time.
            let id = crc32fast::hash(record::write(&game).as_bytes()).into();
            SharedGame { id, started: now, played: now, bots: None, game }
        } else if text.starts_with("http://")
            && text.contains("/t/")
            && share::find_code(&text).is_none()
        {
            return Err(say!("receive-live-table"));
        } else {
            share::find_code(&text)
                .ok_or(BadLink::Foreign)
                .and_then(share::unpack)
                .map_err(refusal)?
        };
        Ok(Self::Game(Box::new(shared.into())))
    }

    fn from_document(text: &str) -> Result<Self, String> {
        let read = Envelope::open(text.as_bytes()).and_then(|envelope| {
            if envelope.holds::<Backup>() {
                envelope.read().map(|backup| Self::Backup(Box::new(backup)))
            } else {
                envelope.read().map(|saved| Self::Game(Box::new(saved)))
            }
        });
        read.map_err(|why| match why {
            Unreadable::Newer => refusal(BadLink::Newer),
            Unreadable::Damaged => say!("receive-bad-backup"),
        })
    }

    pub fn games(&self) -> &[SavedGame] {
        match self {
            Self::Game(saved) => std::slice::from_ref(saved),
            Self::Backup(backup) => &backup.games,
        }
    }
}
