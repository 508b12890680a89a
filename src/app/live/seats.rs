//! Which guest sits where: letting them in, dealing them in, and what happens to a seat that is left.

use super::{Guest, Live};
use crate::app::App;
use crate::app::form::Form;
use crate::bots::Robot;
use crate::game::{Problem, check_name, name_key, tidy_name};
use crate::referee::Seat;
use crate::score::{Change, PlayerId};
use crate::words::{self, say};

impl App {
    pub fn guests(&self) -> &[Guest] {
        self.hosted().map_or(&[], |live| &live.guests)
    }

    pub fn is_present(&self, guest: &Guest) -> bool {
        self.hosting.iter().flat_map(|hosting| hosting.visitors.values()).any(|visitor| visitor.token == guest.token)
    }

    pub(in crate::app) fn guest_at(&self, seat: Seat) -> Option<&Guest> {
        let player = *self.game().filter(|_| self.is_live())?.open().seats.get(seat.index())?;
        self.guests().iter().find(|guest| guest.player == Some(player))
    }

    pub(in crate::app) fn seat_of(&self, guest: &Guest) -> Option<Seat> {
        self.game()?.open().seat_of(guest.player?)
    }

    pub(in crate::app) fn set_stand_in(&mut self, whose: impl Fn(&Guest) -> bool, on: bool) {
        let guests = self.live.iter_mut().flat_map(|live| &mut live.guests);
        guests.filter(|guest| whose(guest)).for_each(|guest| guest.stand_in = on);
        self.play.interrupt();
    }

    /// A bot keeps the seat, so that the cards in it stay hidden.
    pub(super) fn remove_guest(&mut self, name: &str) -> Result<(), Problem> {
        let Some(live) = &mut self.live else { return Ok(()) };
        let player = live.guests.extract_if(.., |guest| guest.name == name).next().and_then(|guest| guest.player);
        self.play.interrupt();
        player.map_or(Ok(()), |player| self.set_bot(player, Some(Robot::STAND_IN)))
    }

    fn set_bot(&mut self, player: PlayerId, bot: Option<Robot>) -> Result<(), Problem> {
        if let Some(dealing) = &mut self.kept_mut()?.dealing {
            dealing.bots.resize(dealing.bots.len().max(player.0 + 1), None);
            dealing.bots[player.0] = bot;
        }
        Ok(())
    }

    /// The dealt game that is being set up, with the guests in it.
    pub(in crate::app) fn lobby_form(&self) -> Form {
        let terms = self.hosted().and_then(|live| live.terms.as_ref());
        let mut form = terms.unwrap_or(&self.library.play_form).clone();
        self.guests().iter().for_each(|guest| form.seat_guest(&guest.name, terms.is_none()));
        form.fill_up();
        form
    }

    pub(super) fn deal_in_lobby(&mut self) -> Result<(), Problem> {
        match self.hosted() {
            Some(Live { game: None, .. }) => self.start_from_form(self.lobby_form()),
            _ => Ok(()),
        }
    }

    /// The people at a dealt table, the host first, and how many it seats.
    fn people_at_table(&self) -> (Vec<String>, usize) {
        let Some(kept) = self.kept() else {
            let form = self.lobby_form();
            let people = form.rows.iter().filter(|row| row.bot.is_none());
            return (people.map(|row| row.name.clone()).collect(), form.most_players());
        };
        let mut people = kept.game.standings().seated();
        people.retain(|&player| kept.robot(player).is_none());
        let waiting = self.guests().iter().filter(|guest| guest.player.is_none()).map(|guest| guest.name.clone());
        (kept.game.names(&people).into_iter().chain(waiting).collect(), kept.game.rules().most_seated())
    }

    /// The error says why not, in words.
    pub(super) fn admit(&mut self, token: &str, name: &str) -> Result<(), String> {
        // With no host to remove them, a guest who lost their token would keep their own name and seat from themselves.
        let is_gone = |guest: &&Guest| {
            self.has_no_window() && !self.is_present(guest) && (guest.stand_in || guest.player.is_none())
        };
        let (gone, is_full) =
            (|| self.guests().iter().filter(is_gone), self.guests().len() >= self.people_at_table().1);
        if let Some(old) =
            gone().find(|guest| name_key(&guest.name) == name_key(name)).or(gone().find(|_| is_full)).cloned()
        {
            self.remove_guest(&old.name).map_err(|problem| words::problem(&problem, None))?;
        }
        let (people, most) = self.people_at_table();
        let host = people.first().filter(|_| !self.has_no_window());
        let taken = self.guests().iter().map(|guest| &guest.name).chain(host);
        check_name(name, taken.map(String::as_str)).map_err(|problem| words::problem(&problem, None))?;
        let has_seat = people.iter().any(|person| name_key(person) == name_key(name));
        if self.guests().len() >= most || (people.len() >= most && !has_seat) {
            return Err(say!("live-full"));
        }
        self.add_guest(Guest { token: token.into(), name: tidy_name(name), player: None, stand_in: false });
        Ok(())
    }

    pub(super) fn add_guest(&mut self, guest: Guest) {
        if let Some(live) = &mut self.live {
            live.guests.retain(|other| other.token != guest.token);
            live.guests.push(guest);
        }
    }

    /// Seats the guests who came since the last deal: in the seat with their name, in a new one, or in a bot's place.
    pub(in crate::app) fn deal_guests_in(&mut self) -> Result<(), Problem> {
        for (place, guest) in self.guests().to_vec().iter().enumerate().filter(|(_, guest)| guest.player.is_none()) {
            let Ok(player) = self.make_room_for(&guest.name) else { continue };
            self.set_bot(player, None)?;
            self.live.iter_mut().for_each(|live| live.guests[place].player = Some(player));
        }
        Ok(())
    }

    fn make_room_for(&mut self, name: &str) -> Result<PlayerId, Problem> {
        let who = self.library.player(name, self.now);
        let kept = self.kept_mut()?;
        let seated = kept.game.standings().seated();
        if let Some(player) = kept.game.find(name).filter(|player| seated.contains(player)) {
            return Ok(player);
        }
        if !kept.game.rules().seats_one_deck(seated.len() + 1) {
            let bot = seated.iter().rfind(|&&player| kept.robot(player).is_some()).ok_or(Problem::PlayerCount)?;
            kept.game.change(Change::Leave(*bot))?;
        }
        let after = kept.game.standings().seated().last().copied().ok_or(Problem::Inconsistent)?;
        kept.game.join(who, after, None, None)?;
        kept.game.find(name).ok_or(Problem::Inconsistent)
    }
}
