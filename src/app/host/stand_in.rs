//! Nobody is waited for for ever: after a while a bot stands in.

use super::{GameVersion, Host, Hosted, LiveIntent, edit_table};
use crate::app::Context;
use crate::app::documents::{Documents, Guest, SavedGame};
use crate::referee::{BySeat, Seat, Seats};

/// How long the table waits for a guest whose phone is away, and with no host to step in, for one
/// who is there.
const ABSENT_MILLIS: u32 = 45_000;
const IDLE_MILLIS: u32 = 180_000;

#[derive(Clone, Debug)]
pub(super) struct StandInTimer {
    number: u64,
    wait: Wait,
    /// In milliseconds since 1970.
    started: u64,
}

/// For how many milliseconds each seat has kept the table waiting since the game last moved. Coming
/// and going does not begin it anew.
#[derive(Clone, Debug, Default)]
pub(super) struct Waited {
    since: GameVersion,
    in_all: BySeat<u32>,
    while_away: BySeat<u32>,
}

impl Waited {
    fn add(&mut self, timer: &StandInTimer, now: u64) {
        let millis = now.saturating_sub(timer.started).min(timer.wait.millis.into()) as u32;
        for seat in timer.wait.seats.iter() {
            self.in_all[seat] = self.in_all[seat].saturating_add(millis);
            if timer.wait.millis == ABSENT_MILLIS {
                self.while_away[seat] = self.while_away[seat].saturating_add(millis);
            }
        }
    }

    /// Until all of its seats have had their time.
    fn millis_left_of(&self, wait: &Wait) -> u32 {
        let waited = if wait.millis == ABSENT_MILLIS { &self.while_away } else { &self.in_all };
        wait.millis
            .saturating_sub(wait.seats.iter().map(|seat| waited[seat]).min().unwrap_or(0))
    }
}

/// A timer runs on for as long as the table waits for the same thing, whatever other phones come
/// and go.
#[derive(Clone, Debug, PartialEq)]
struct Wait {
    seats: Seats,
    millis: u32,
    since: GameVersion,
}

impl Hosted<'_> {
    /// `awaited` are the people whom the open round waits for.
    fn wait(&self, mut awaited: Seats) -> Option<Wait> {
        if self.saved_game().is_some_and(SavedGame::awaits_deal) {
            awaited = self
                .leader()
                .and_then(|leader| self.seat_of(leader))
                .into_iter()
                .collect();
        }
        let remote = self.remote();
        let away: Seats = awaited.iter().filter(|&seat| remote.away.contains(seat)).collect();
        let since = GameVersion::of(self.documents, None);
        if !away.is_empty() {
            Some(Wait { seats: away, millis: ABSENT_MILLIS, since })
        } else if self.has_no_window() && !awaited.is_empty() {
            Some(Wait { seats: awaited, millis: IDLE_MILLIS, since })
        } else {
            None
        }
    }

    /// Whether someone is there who is kept waiting by these seats.
    fn is_held_up_by(&self, seats: Seats) -> bool {
        let is_other = |guest: &Guest| self.seat_of(guest).is_none_or(|seat| !seats.contains(seat));
        self.guests()
            .iter()
            .any(|guest| !guest.stand_in && self.is_present(guest) && is_other(guest))
    }
}

impl Host {
    pub(in crate::app) fn wait_for(
        &mut self,
        awaited: Seats,
        documents: &Documents,
        cx: &mut Context,
    ) {
        let Some(hosted) = self.hosted(documents) else { return };
        let wait = hosted.wait(awaited);
        if wait.as_ref() == hosted.session.stand_in_timer.as_ref().map(|timer| &timer.wait) {
            return;
        }
        // Someone who holds up nobody may take their time.
        let wait =
            wait.filter(|wait| wait.millis == ABSENT_MILLIS || hosted.is_held_up_by(wait.seats));
        let Some(session) = &mut self.session else { return };
        if let Some(timer) = session.stand_in_timer.take() {
            session.waited.add(&timer, cx.now);
        }
        if let Some(wait) = wait {
            if session.waited.since != wait.since {
                session.waited = Waited { since: wait.since.clone(), ..Waited::default() };
            }
            self.timers_started += 1;
            cx.wait(session.waited.millis_left_of(&wait), LiveIntent::Tick(self.timers_started));
            session.stand_in_timer =
                Some(StandInTimer { number: self.timers_started, wait, started: cx.now });
        }
    }

    /// For a seat that has answered in a way that leaves no move in the game.
    pub(super) fn restart_wait_for(&mut self, seat: Seat) {
        if let Some(session) = &mut self.session {
            session.stand_in_timer.take_if(|timer| timer.wait.seats.contains(seat));
            session.waited.in_all[seat] = 0;
            session.waited.while_away[seat] = 0;
        }
    }

    pub(super) fn tick(&mut self, number: u64, documents: &mut Documents) {
        let Some(session) = &mut self.session else { return };
        let Some(timer) = session.stand_in_timer.take_if(|timer| timer.number == number) else {
            return;
        };
        session.waited = Waited::default();
        let Some(hosted) = self.hosted(documents) else { return };
        let is_late = |guest: &&Guest| {
            hosted
                .seat_of(guest)
                .is_some_and(|seat| timer.wait.seats.contains(seat))
        };
        let tokens: Vec<_> = hosted
            .guests()
            .iter()
            .filter(is_late)
            .map(|guest| guest.token.clone())
            .collect();
        for token in tokens {
            set(&token, true, documents);
        }
    }
}

pub(super) fn set(token: &str, is_on: bool, documents: &mut Documents) {
    edit_table(documents, |table| {
        if let Some(guest) = table.guest_mut(token) {
            guest.stand_in = is_on;
        }
    });
}
