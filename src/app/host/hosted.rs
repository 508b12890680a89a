//! Questions about the table that is being hosted.

use super::{GameVersion, Listening, Session};
use crate::app::Context;
use crate::app::documents::{Documents, Guest, GuestSeat, LiveTable, SavedGame};
use crate::app::play::Remote;
use crate::app::screens::Route;
use crate::app::table::{Call, TableActivity};
use crate::referee::{Phase, Seat};
use crate::score::PlayerId;
use crate::words::say;

#[derive(Clone, Copy)]
pub struct Hosted<'a> {
    pub(super) session: &'a Session,
    pub(super) table: &'a LiveTable,
    pub(super) documents: &'a Documents,
}

impl<'a> Hosted<'a> {
    pub fn listening(&self) -> Option<&'a Listening> {
        self.session.server.as_ref()?.as_ref().ok()
    }

    /// Says why guests cannot reach a table that they could reach before.
    pub fn outage(&self) -> Option<String> {
        let reason = self.session.server.as_ref()?.as_ref().err()?;
        Some(say!("live-outage", reason = reason))
    }

    pub fn guests(&self) -> &'a [Guest] {
        &self.table.guests
    }

    pub fn is_present(&self, guest: &Guest) -> bool {
        self.session
            .visitors
            .values()
            .any(|visitor| visitor.token == guest.token)
    }

    pub(super) fn has_no_window(&self) -> bool {
        self.table.terms.is_some()
    }

    /// None while guests gather for a dealt game.
    pub fn saved_game(&self) -> Option<&'a SavedGame> {
        self.documents.open_game()
    }

    pub fn has_real_cards(&self) -> bool {
        self.saved_game().is_some_and(|saved| !saved.is_dealt())
    }

    /// Whether guests may say which seat is theirs, enter its cards, and challenge.
    pub fn guests_take_part(&self) -> bool {
        self.has_real_cards() && self.table.may_enter
    }

    pub fn guests_enter_their_cards(&self) -> bool {
        self.guests_take_part() && !self.guests().is_empty()
    }

    /// Who the guest is in the open game, or will be from its next deal.
    pub(super) fn place_of(&self, guest: &'a Guest) -> Option<&'a GuestSeat> {
        guest.seat_in(self.documents.open_key()?)
    }

    pub fn player_of(&self, guest: &'a Guest) -> Option<PlayerId> {
        self.place_of(guest)
            .filter(|place| !place.waits)
            .map(|place| place.player)
    }

    /// In the open round.
    pub(super) fn seat_of(&self, guest: &'a Guest) -> Option<Seat> {
        self.saved_game()?.game.open().seat_of(self.player_of(guest)?)
    }

    /// The guest who is this player of the open game, or will be.
    pub(in crate::app) fn guest_playing(&self, player: PlayerId) -> Option<&'a Guest> {
        self.guests()
            .iter()
            .find(|guest| self.place_of(guest).is_some_and(|place| place.player == player))
    }

    /// Whether a guest at a real table can say that they are this player.
    pub(super) fn is_free(&self, player: PlayerId) -> bool {
        let is_seated = self
            .saved_game()
            .is_some_and(|saved| saved.game.standings().is_seated(player));
        self.guests_take_part() && is_seated && self.guest_playing(player).is_none()
    }

    /// At a host with no window, the first guest who is there says when to go on.
    pub(super) fn leader(&self) -> Option<&'a Guest> {
        let present = self
            .guests()
            .iter()
            .filter(|guest| self.has_no_window() && self.is_present(guest));
        present.min_by_key(|guest| guest.stand_in)
    }

    pub(in crate::app) fn remote(&self) -> Remote {
        let is_watching = self.guests().iter().any(|guest| self.is_present(guest));
        let mut remote = Remote { is_live: true, is_watching, ..Remote::default() };
        for guest in self.guests() {
            let Some(seat) = self.seat_of(guest) else { continue };
            remote.seats.insert(seat);
            if guest.stand_in {
                remote.stood_in.insert(seat);
            }
            if !self.is_present(guest) {
                remote.away.insert(seat);
            }
        }
        remote
    }

    /// Whether the seat has something that it could challenge, at a real table.
    pub(super) fn may_challenge(&self, seat: Seat, activity: TableActivity) -> bool {
        let Some(referee) = self.saved_game().map(SavedGame::referee) else { return false };
        let awaits_first_card = self.saved_game().is_some_and(SavedGame::awaits_first_card);
        let is_idle = !activity.is_scoring
            && !awaits_first_card
            && !matches!(referee.phase(), Phase::WildChallenge(_));
        is_idle && !Call::Challenge { of: None, by: Some(seat) }.choices(referee).is_empty()
    }

    /// The guest whose challenge this device has yet to take up. It lapses when the game moves on.
    pub(in crate::app) fn waiting_challenger(&self) -> Option<Seat> {
        let challenge = self.session.challenge.as_ref()?;
        if challenge.version != GameVersion::of(self.documents, None) {
            return None;
        }
        self.saved_game()?.game.open().seat_of(challenge.by)
    }

    /// To guests, a challenge that waits looks like one that has been taken up.
    pub(super) fn with_waiting_challenge<'b>(
        &self,
        activity: TableActivity<'b>,
    ) -> TableActivity<'b> {
        match self.waiting_challenger() {
            Some(by) => {
                TableActivity { call: Some(Call::Challenge { of: None, by: Some(by) }), ..activity }
            }
            None => activity,
        }
    }

    /// Tells this device's holder, who is busy with another screen.
    pub(in crate::app) fn point_to_waiting_challenge(&self, cx: &mut Context) {
        if let Some((by, saved)) = self.waiting_challenger().zip(self.saved_game()) {
            let text = say!("live-was-first", name = saved.names().at(by));
            cx.tell_with_button(text, say!("live-to-table"), Route::Table);
        }
    }
}
