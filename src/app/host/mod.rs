//! A table that this device hosts for other phones. While it does, guests see whichever game is
//! open here.
//!
//! This knows who the guests are, and which player each is in each game. `table` and `play` know
//! nothing of it.

mod address;
mod hosted;
mod lineup;
mod seats;
mod stand_in;
#[cfg(test)]
mod tests;
mod view;
mod visit;

pub use address::{Listening, LocalNetwork, Serving};
pub use hosted::Hosted;
pub use lineup::{GuestSeats, Lineup};
pub(super) use seats::games_under_way_of;
pub use view::{GuestPanel, GuestScreen, GuestView, Lobby, LobbyPlayer};
pub use visit::{AfterTap, GameVersion, GuestIntent, Hello, Visit};

use super::documents::{Documents, Form, LiveTable};
use super::{Context, Request};
use crate::words::say;
use rand::RngExt;
use stand_in::{StandInTimer, Waited};
use std::collections::BTreeMap;
use std::net::IpAddr;
use visit::{Visitor, WaitingChallenge};

/// A browser cannot listen. As a constant, this also keeps the hosting code out of the web app.
pub const CAN_HOST: bool = cfg!(not(target_arch = "wasm32"));

#[derive(Clone, Debug, PartialEq)]
pub enum LiveIntent {
    /// Carries on the last unfinished game with these terms, unless told to begin anew.
    OpenWithoutWindow {
        terms: Box<Form>,
        anew: bool,
    },
    Listening(Result<Listening, String>),
    UseAddress(IpAddr),
    /// Hosting the same game again brings back the link and the seats.
    Stop,
    /// The same, but the link never works again.
    StopForGood,
    MayEnter(bool),
    StandIn {
        token: String,
        is_on: bool,
    },
    Remove {
        token: String,
    },
    /// The timer with this number has run out.
    Tick(u64),
}

/// What lasts only while the table is hosted. The rest is the [`LiveTable`] document.
#[derive(Clone, Debug, Default)]
pub struct Host {
    session: Option<Session>,
    timers_started: u64,
}

#[derive(Clone, Debug, Default)]
struct Session {
    /// None until the server first tries to listen. An error is why it cannot just now.
    server: Option<Result<Listening, String>>,
    /// The pages that are connected, by a number that the server gives each.
    visitors: BTreeMap<u64, Visitor>,
    challenge: Option<WaitingChallenge>,
    stand_in_timer: Option<StandInTimer>,
    waited: Waited,
}

impl Host {
    pub(super) fn hosted<'a>(&'a self, documents: &'a Documents) -> Option<Hosted<'a>> {
        let session = self.session.as_ref().filter(|_| CAN_HOST)?;
        Some(Hosted { session, table: documents.live_table()?, documents })
    }

    pub(super) fn update(
        &mut self,
        intent: LiveIntent,
        documents: &mut Documents,
        cx: &mut Context,
    ) {
        match intent {
            LiveIntent::OpenWithoutWindow { terms, anew } => {
                self.open_without_window(*terms, anew, documents, cx)
            }
            // A late tap, or a late word from the server.
            _ if self.session.is_none() => {}
            LiveIntent::Listening(outcome) => self.note_listening(outcome, documents, cx),
            LiveIntent::UseAddress(ip) => edit_table(documents, |table| {
                table.chosen_ip = Some(ip);
                cx.request(Request::Serve(Some(Serving::of(table))));
            }),
            LiveIntent::Stop => {
                self.stop(cx);
                edit_table(documents, |table| table.is_stopped = true);
            }
            LiveIntent::StopForGood => {
                self.stop(cx);
                *documents.live_table_mut() = None;
            }
            LiveIntent::MayEnter(is_on) => edit_table(documents, |table| table.may_enter = is_on),
            LiveIntent::StandIn { token, is_on } => stand_in::set(&token, is_on, documents),
            LiveIntent::Remove { token } => seats::remove_guest(&token, documents, cx.now),
            LiveIntent::Tick(number) => self.tick(number, documents),
        }
    }

    /// An earlier table's link and guests come back only if it was hosting this very game.
    pub(super) fn open(&mut self, documents: &mut Documents, cx: &mut Context) {
        if self.session.is_none() {
            self.listen_for_open_game(documents, cx);
        }
        self.follow_open_game(documents, cx);
    }

    fn open_without_window(
        &mut self,
        terms: Form,
        anew: bool,
        documents: &mut Documents,
        cx: &mut Context,
    ) {
        let game =
            game_to_resume(&terms, documents).filter(|key| !anew && documents.game(key).is_some());
        documents.close_game();
        if let Some(key) = &game {
            documents.open(key);
        }
        documents.switch_live_table(|table| {
            game.is_some() && table.game == game && table.terms.is_some()
        });
        self.listen(documents, cx);
        edit_table(documents, |table| table.terms = Some(terms));
    }

    /// Shows guests the game that is now open. If the app was closed while it hosted that one, it
    /// hosts it again.
    pub(super) fn follow_open_game(&mut self, documents: &mut Documents, cx: &mut Context) {
        let is_unfinished = documents.open_game().is_some_and(|saved| !saved.is_over());
        let last = documents
            .live_tables()
            .find(|table| was_hosting(table, documents.open_key()));
        if CAN_HOST
            && self.session.is_none()
            && is_unfinished
            && last.is_some_and(|table| !table.is_stopped)
        {
            self.listen_for_open_game(documents, cx);
        }
        let key = documents.open_key().map(str::to_owned);
        if self.hosted(documents).is_some_and(|hosted| hosted.table.game != key) {
            edit_table(documents, |table| table.game = key);
        }
    }

    fn listen_for_open_game(&mut self, documents: &mut Documents, cx: &mut Context) {
        let key = documents.open_key().map(str::to_owned);
        documents.switch_live_table(|table| was_hosting(table, key.as_deref()));
        self.listen(documents, cx);
    }

    /// Asks for a server, for the saved table or else a new one.
    fn listen(&mut self, documents: &mut Documents, cx: &mut Context) {
        let table = documents
            .live_table_mut()
            .get_or_insert_with(|| LiveTable::with_key(secret(cx)));
        table.is_stopped = false;
        cx.request(Request::Serve(Some(Serving::of(table))));
        self.session = Some(Session::default());
    }

    fn stop(&mut self, cx: &mut Context) {
        self.session = None;
        cx.request(Request::Serve(None));
    }

    /// A table that never opened is given up. One that did open waits, since Wi-Fi takes a while to
    /// come back.
    fn note_listening(
        &mut self,
        outcome: Result<Listening, String>,
        documents: &mut Documents,
        cx: &mut Context,
    ) {
        let Some(session) = &mut self.session else { return };
        match &outcome {
            Ok(listening) => edit_table(documents, |table| table.port = listening.origin.port()),
            Err(reason) if session.server.is_none() => {
                cx.warn(say!("live-cannot-listen", reason = reason));
                return self.stop(cx);
            }
            Err(_) => {}
        }
        session.server = Some(outcome);
    }
}

/// Whether it is a window's table that was showing the game with this key, or has a guest with a
/// seat in it.
fn was_hosting(table: &LiveTable, game: Option<&str>) -> bool {
    let has_guest_in = |key| table.guests.iter().any(|guest| guest.seat_in(key).is_some());
    table.terms.is_none() && (table.game.as_deref() == game || game.is_some_and(has_guest_in))
}

/// The key of the last unfinished game that a host with no window played on these terms.
pub(super) fn game_to_resume(terms: &Form, documents: &Documents) -> Option<String> {
    let has_terms =
        |table: &&LiveTable| table.terms.as_ref().is_some_and(|own| own.has_terms_of(terms));
    let is_unfinished = |key: &String| {
        documents
            .listing(key)
            .is_some_and(|listing| !listing.deleted && !listing.over)
    };
    documents
        .live_tables()
        .filter(has_terms)
        .filter_map(|table| table.game.clone())
        .find(is_unfinished)
}

fn edit_table(documents: &mut Documents, edit: impl FnOnce(&mut LiveTable)) {
    if let Some(table) = documents.live_table_mut() {
        edit(table);
    }
}

/// 128 bits, for a table's key or a guest's token.
fn secret(cx: &mut Context) -> String {
    format!("{:032x}", cx.rng.random::<u128>())
}
