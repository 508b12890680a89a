//! Telling what a scanned, pasted or chosen thing is, and reading it.

use super::backup::{Backup, Restorable};
use crate::app::Device;
use crate::app::documents::{Person, SavedGame};
use crate::checksum::CRC_32;
use crate::game::Game;
use crate::record;
use crate::share::score_sheet::{self, Numbers, Reading, ScoreSheet};
use crate::share::{self, BadLink, Calendar, SharedGame};
use crate::store::{Envelope, Unreadable};
use crate::words::say;

pub const MOST_FILE_BYTES: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    Game(Box<Incoming>),
    /// With when it came.
    Sheet(Box<ScoreSheet>, u64),
    Backup(Box<Restorable>),
}

/// A game from elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Incoming {
    pub saved: SavedGame,
    /// Who its players are where it comes from, by their ids.
    pub people: Vec<Person>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Save,
    /// It may have left out turns and cards.
    Link,
    /// These two have no id and no ancestry.
    Record,
    Sheet(Box<ScoreSheet>, Numbers),
    /// Another version on this device, with this key.
    Version(String),
}

impl Incoming {
    pub fn new(saved: SavedGame, origin: Origin) -> Self {
        let people = saved
            .game
            .players()
            .iter()
            .map(|player| Person::new(&player.name))
            .collect();
        Self { saved, people, origin }
    }

    fn from_link(mut shared: SharedGame) -> Self {
        let traits = std::mem::take(&mut shared.traits);
        let mut incoming = Self::new(shared.into(), Origin::Link);
        for (id, traits) in traits {
            if let Some(person) = incoming.people.get_mut(id) {
                person.traits = traits;
            }
        }
        incoming
    }

    /// Its id is made from its moves.
    fn from_text(game: Game, now: u64, origin: Origin) -> Self {
        let id = CRC_32.checksum(record::write(&game).as_bytes()).into();
        Self::new(SharedGame::new(id, now, game).into(), origin)
    }

    /// The error says why not, in words.
    pub fn from_sheet(
        sheet: &ScoreSheet,
        numbers: Numbers,
        reading: Reading,
        now: u64,
        calendar: Calendar,
    ) -> Result<Self, String> {
        let origin = Origin::Sheet(Box::new(sheet.clone()), numbers);
        let mut incoming = Self::from_text(sheet.game(numbers, reading)?, now, origin);
        incoming.saved.dated = sheet.day.and_then(|day| calendar.noon_of(day));
        Ok(incoming)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.origin, Origin::Record | Origin::Sheet(..))
    }
}

fn refusal(bad: BadLink) -> String {
    say!(format!("receive-{}", <&str>::from(bad)), most = record::MOST_BYTES >> 20)
}

fn has_line_of_players(text: &str, is_followed_by: impl Fn(&str) -> bool) -> bool {
    text.lines()
        .filter_map(|line| line.trim_start().split_at_checked("players".len()))
        .any(|(word, rest)| word.eq_ignore_ascii_case("players") && is_followed_by(rest))
}

impl Arrival {
    pub fn too_large() -> String {
        say!("receive-file-too-large", most = MOST_FILE_BYTES >> 20)
    }

    /// The error says why not, in words.
    pub fn read(bytes: &[u8], device: &Device, now: u64) -> Result<Self, String> {
        if bytes.len() > MOST_FILE_BYTES {
            return Err(Self::too_large());
        }
        let text = record::decode(bytes).map_err(|_| refusal(BadLink::Foreign))?;
        if text.trim_start().starts_with('{') {
            return Self::from_document(text.trim());
        }
        let as_game = |incoming| Self::Game(Box::new(incoming));
        let as_record = || {
            let game = record::read(bytes).map_err(|fault| fault.to_string())?.game;
            Ok::<_, String>(as_game(Incoming::from_text(game, now, Origin::Record)))
        };
        let has_header = has_line_of_players(&text, |rest| rest.trim_start().starts_with(':'));
        // A message may name the players too, and a record may have a link in a comment.
        let is_comment = |line: &&str| line.trim_start().starts_with("# ");
        let uncommented: Vec<_> =
            text.lines().filter(|line| !has_header || !is_comment(line)).collect();
        if let Some(code) = share::find_code(&uncommented.join("\n")) {
            return share::unpack(&code)
                .map(Incoming::from_link)
                .map(as_game)
                .map_err(refusal);
        }
        if has_header {
            return as_record();
        }
        match score_sheet::read(&text, device.region) {
            Some(sheet) => Ok(Self::Sheet(Box::new(sheet.map_err(|bad| bad.in_words())?), now)),
            None if has_line_of_players(&text, |_| true) => as_record(),
            None if text.starts_with("http://") && text.contains("/t/") => {
                Err(say!("receive-live-table"))
            }
            None => Err(refusal(BadLink::Foreign)),
        }
    }

    fn from_document(text: &str) -> Result<Self, String> {
        let read = Envelope::open(text.as_bytes()).and_then(|envelope| {
            if envelope.holds::<Backup>() {
                envelope
                    .read::<Backup>()
                    .map(|backup| Self::Backup(Box::new(backup.open())))
            } else {
                envelope
                    .read()
                    .map(|saved| Self::Game(Box::new(Incoming::new(saved, Origin::Save))))
            }
        });
        read.map_err(|why| match why {
            Unreadable::Newer => refusal(BadLink::Newer),
            Unreadable::Damaged => say!("receive-bad-backup"),
        })
    }
}
