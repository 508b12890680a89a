//! What is saved of a live table, so that a restarted host has the same link and knows its guests
//! again.

use super::Form;
use crate::score::PlayerId;
use crate::store::{Document, Migration, TABLE};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::net::IpAddr;

/// A host with no window plays game after game, and the document must not grow for ever.
const MOST_SEATS_REMEMBERED: usize = 32;

const MOST_EARLIER_TABLES: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableDocument {
    pub live: Option<LiveTable>,
    /// Those that can be taken up again, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<LiveTable>,
}

impl TableDocument {
    pub fn all(&self) -> impl Iterator<Item = &LiveTable> {
        self.live.iter().chain(&self.earlier)
    }

    pub fn switch(&mut self, wanted: impl Fn(&LiveTable) -> bool) {
        self.earlier.splice(..0, self.live.take());
        self.live = self
            .earlier
            .iter()
            .position(wanted)
            .map(|place| self.earlier.remove(place));
        self.earlier.retain(|table| table.game.is_some());
        self.earlier.truncate(MOST_EARLIER_TABLES);
    }

    /// Another host on the same folder knows its own table better.
    pub fn remember_tables_of(&mut self, other: Self) {
        let is_same =
            |one: &LiveTable, other: &LiveTable| one.key == other.key && one.game == other.game;
        let mut tables: Vec<_> = other.live.into_iter().chain(other.earlier).collect();
        self.earlier
            .retain(|own| tables.iter().all(|theirs| theirs.key != own.key));
        tables.retain(|theirs| self.live.as_ref().is_none_or(|own| !is_same(own, theirs)));
        self.earlier.splice(..0, tables);
        self.earlier.truncate(MOST_EARLIER_TABLES);
    }

    /// For a game that now has another key. Says whether the table knew it.
    pub fn follow_game(&mut self, old: &str, new: &str) -> bool {
        let Some(table) = &mut self.live else { return false };
        let of_seats = table
            .guests
            .iter_mut()
            .flat_map(|guest| &mut guest.seats)
            .map(|seat| &mut seat.game);
        let keys: Vec<_> = table
            .game
            .iter_mut()
            .chain(of_seats)
            .filter(|key| *key == old)
            .collect();
        let is_known = !keys.is_empty();
        for key in keys {
            *key = new.to_owned();
        }
        is_known
    }
}

impl Document for TableDocument {
    const KIND: &str = TABLE;
    const MIGRATIONS: &[Migration] = &[give_seats_their_game];
}

/// In version 1 a guest had one `player`, in whichever game the table was showing.
fn give_seats_their_game(mut data: Value) -> Option<Value> {
    let Some(live) = data.get_mut("live")?.as_object_mut() else { return Some(data) };
    let game = live.get("game").cloned().unwrap_or_default();
    for guest in live.get_mut("guests")?.as_array_mut()? {
        let guest = guest.as_object_mut()?;
        let player = guest.remove("player").unwrap_or_default();
        let has_seat = !player.is_null() && !game.is_null();
        let seats = if has_seat {
            json!([{ "game": game, "player": player, "waits": false }])
        } else {
            json!([])
        };
        guest.insert("seats".into(), seats);
    }
    Some(data)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LiveTable {
    /// The secret in its link.
    pub key: String,
    pub port: u16,
    /// The address that the host picked, of the several that this device has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen_ip: Option<IpAddr>,
    /// The key of the game that guests see. None while they gather for a dealt game.
    pub game: Option<String>,
    pub guests: Vec<Guest>,
    /// Whether guests at a real table may enter their cards, and challenge.
    pub may_enter: bool,
    /// The game that a host with no window was asked for.
    pub terms: Option<Form>,
    /// Whether the host stopped it. It then opens again only when it is asked to.
    #[serde(default)]
    pub is_stopped: bool,
    /// The tokens of guests whom the host removed, so that they can be told.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    removed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    /// Who they are. Only their browser and this device know it.
    pub token: String,
    pub name: String,
    /// The latest last.
    seats: Vec<GuestSeat>,
    /// Whether a bot plays for them.
    pub stand_in: bool,
    #[serde(default, skip_serializing_if = "Feedback::is_usual")]
    pub feedback: Feedback,
}

/// What a phone does besides showing a dealt round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub sounds: bool,
    pub haptics: bool,
}

impl Default for Feedback {
    fn default() -> Self {
        Self { sounds: true, haptics: true }
    }
}

impl Feedback {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

/// Which player a guest is in one game. It says nothing about any other game, whatever the names
/// there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuestSeat {
    pub game: String,
    pub player: PlayerId,
    /// The seat is theirs only from the next deal, since the cards that are in it now are someone
    /// else's.
    pub waits: bool,
}

impl Guest {
    pub fn new(token: &str, name: String) -> Self {
        Self {
            token: token.into(),
            name,
            seats: Vec::new(),
            stand_in: false,
            feedback: Feedback::default(),
        }
    }

    pub fn seat_in(&self, game: &str) -> Option<&GuestSeat> {
        self.seats.iter().find(|seat| seat.game == game)
    }

    pub fn take_seat(&mut self, seat: GuestSeat) {
        self.seats.retain(|other| other.game != seat.game);
        self.seats.push(seat);
        if self.seats.len() > MOST_SEATS_REMEMBERED {
            self.seats.remove(0);
        }
    }
}

impl LiveTable {
    pub fn with_key(key: String) -> Self {
        Self { key, ..Self::default() }
    }

    pub fn note_removed(&mut self, token: &str) {
        self.removed.push(token.to_owned());
        self.removed
            .drain(..self.removed.len().saturating_sub(MOST_SEATS_REMEMBERED));
    }

    /// And has not joined again.
    pub fn was_removed(&self, token: &str) -> bool {
        self.removed.iter().any(|removed| removed == token) && self.guest(token).is_none()
    }

    pub fn guest(&self, token: &str) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.token == token)
    }

    pub fn guest_mut(&mut self, token: &str) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.token == token)
    }
}
