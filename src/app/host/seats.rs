//! Which player each guest is: letting them in, dealing them in, and what happens to a seat that is
//! left.
//!
//! A name counts once, when it is typed to join this very game. From then on a guest is known by
//! their token.

use super::lineup::unused_name;
use super::{GuestSeats, Host, Hosted, edit_table};
use crate::app::Context;
use crate::app::documents::{Documents, Guest, GuestSeat, OpenGame};
use crate::bots::BotProfile;
use crate::game::{Player, Problem, check_name, name_key, tidy_name};
use crate::score::{Change, PlayerId};
use crate::words::{self, say};

/// The people at a dealt table, whether it is being set up or played.
struct Company {
    /// With the guests who wait to be dealt in.
    names: Vec<String>,
    /// Of this device's holder.
    hosts_name: Option<String>,
    most: usize,
}

impl Hosted<'_> {
    fn company(&self) -> Company {
        let Some(saved) = self.saved_game() else {
            let lineup = self.lineup();
            let people = lineup.form.rows.iter().filter(|row| row.bot.is_none());
            return Company {
                names: people.map(|row| row.name.clone()).collect(),
                hosts_name: lineup.hosts_row().map(|place| lineup.form.rows[place].name.clone()),
                most: lineup.form.most_players(),
            };
        };
        let game = &saved.game;
        let is_person = |&player: &PlayerId| {
            saved.bot(player).is_none() || self.guest_playing(player).is_some()
        };
        let people: Vec<_> = game.standings().seated().into_iter().filter(is_person).collect();
        let host = people.iter().find(|&&player| self.guest_playing(player).is_none());
        let mut names = game.names(&people);
        names.extend(
            self.guests()
                .iter()
                .filter(|guest| self.place_of(guest).is_none())
                .map(|guest| guest.name.clone()),
        );
        Company {
            names,
            hosts_name: host
                .filter(|_| !self.has_no_window())
                .map(|&player| game.name(player).to_owned()),
            most: game.rules().most_seated(),
        }
    }

    /// With no host to remove them, a guest who lost their token would keep their own name and seat
    /// from themselves. This is the token of one who has to make way for someone of this name.
    fn lost_guest_in_the_way_of(&self, name: &str) -> Option<String> {
        let has_no_hand = |guest: &Guest| guest.stand_in || self.seat_of(guest).is_none();
        let is_lost =
            |guest: &&Guest| self.has_no_window() && !self.is_present(guest) && has_no_hand(guest);
        let lost = || self.guests().iter().filter(is_lost);
        let is_full = self.guests().len() >= self.company().most;
        let namesake = lost().find(|guest| name_key(&guest.name) == name_key(name));
        namesake
            .or(lost().next().filter(|_| is_full))
            .map(|guest| guest.token.clone())
    }

    /// Gives the open game's player of that name, if there is one to be had. The error says why
    /// not, in words.
    fn check_newcomer(&self, name: &str) -> Result<Option<PlayerId>, String> {
        let Company { names, hosts_name, most } = self.company();
        let taken = self
            .guests()
            .iter()
            .map(|guest| guest.name.as_str())
            .chain(hosts_name.as_deref());
        check_name(name, taken).map_err(|problem| words::problem(&problem, None))?;
        let has_seat = names.iter().any(|person| name_key(person) == name_key(name));
        if self.guests().len() >= most || (names.len() >= most && !has_seat) {
            return Err(say!("live-full"));
        }
        let namesake = self.saved_game().and_then(|saved| saved.game.find(name));
        Ok(namesake.filter(|&player| self.guest_playing(player).is_none()))
    }
}

impl Host {
    /// Lets someone in at a dealt table. The error says why not, in words.
    pub(super) fn admit(
        &self,
        token: &str,
        name: &str,
        documents: &mut Documents,
        now: u64,
    ) -> Result<(), String> {
        if let Some(lost) = self
            .hosted(documents)
            .and_then(|hosted| hosted.lost_guest_in_the_way_of(name))
        {
            remove_guest(&lost, documents, now);
        }
        let Some(hosted) = self.hosted(documents) else { return Ok(()) };
        let player = hosted.check_newcomer(name)?;
        edit_table(documents, |table| table.guests.push(Guest::new(token, tidy_name(name))));
        if let Some(player) = player {
            give_seat(token, player, true, documents);
        }
        Ok(())
    }

    /// In the game that has just begun.
    pub(in crate::app) fn seat_guests(&self, guests: &GuestSeats, documents: &mut Documents) {
        let waits_for_deal = documents.open_game().is_some_and(|saved| saved.is_dealt());
        for (place, token) in guests.iter().enumerate() {
            if let Some(token) = token {
                give_seat(token, PlayerId(place), waits_for_deal, documents);
            }
        }
    }

    /// Seats the guests who have come since the last deal. One for whom there is no room goes on
    /// waiting.
    pub(in crate::app) fn deal_guests_in(&self, documents: &mut Documents, cx: &mut Context) {
        let Some(hosted) = self.hosted(documents) else { return };
        let waiting = hosted.guests().iter().filter(|guest| hosted.player_of(guest).is_none());
        let mut waiting: Vec<_> = waiting
            .map(|guest| (guest.clone(), hosted.place_of(guest).map(|place| place.player)))
            .collect();
        // Those with a seat of their own come first, so that no newcomer sends away the bot that is
        // in it.
        waiting.sort_by_key(|(_, player)| player.is_none());
        for (guest, player) in waiting {
            let dealt_in = match player {
                Some(player) => take_over(player, documents, cx.now),
                None => join_as_newcomer(&guest.name, documents, cx.now),
            };
            if let Ok(player) = dealt_in {
                give_seat(&guest.token, player, false, documents);
            }
        }
    }
}

/// A guest at a real table says which player they are.
pub(super) fn sit(token: &str, player: PlayerId, documents: &mut Documents) {
    let Some(name) = documents.open_game().map(|saved| saved.game.name(player).to_owned()) else {
        return;
    };
    edit_table(documents, |table| match table.guest_mut(token) {
        Some(guest) => guest.name = name,
        None => table.guests.push(Guest::new(token, name)),
    });
    give_seat(token, player, false, documents);
}

/// In the open game.
fn give_seat(token: &str, player: PlayerId, waits: bool, documents: &mut Documents) {
    let Some(game) = documents.open_key().map(str::to_owned) else { return };
    edit_table(documents, |table| {
        if let Some(guest) = table.guest_mut(token) {
            guest.take_seat(GuestSeat { game, player, waits });
        }
    });
}

/// The keys of the unfinished games in which the guest has a seat.
pub fn games_under_way_of(token: &str, documents: &Documents) -> Vec<String> {
    let Some(guest) = documents.live_table().and_then(|table| table.guest(token)) else {
        return Vec::new();
    };
    let mut keys = documents.keys_where(|listing| !listing.over);
    keys.retain(|key| guest.seat_in(key).is_some_and(|seat| !seat.waits));
    keys
}

/// A bot keeps each of their seats, so that the cards in it stay hidden.
pub(super) fn remove_guest(token: &str, documents: &mut Documents, now: u64) {
    let Some(guest) = documents.live_table().and_then(|table| table.guest(token)).cloned() else {
        return;
    };
    let mut keys = games_under_way_of(token, documents);
    // The open game may be over and still be played on.
    if let Some(open) = documents.open_key() {
        keys.push(open.to_owned());
    }
    for key in &keys {
        if let Some(&GuestSeat { player, waits: false, .. }) = guest.seat_in(key)
            && let Ok(mut saved) = documents.edit_game(key, now)
            && saved.is_dealt()
        {
            saved.edit().set_bot(player, Some(BotProfile::STAND_IN));
        }
    }
    edit_table(documents, |table| {
        table.guests.retain(|guest| guest.token != token);
        table.note_removed(token);
    });
}

/// A player who had left comes back, unless their total has put them out of the game.
fn take_over(player: PlayerId, documents: &mut Documents, now: u64) -> Result<PlayerId, Problem> {
    let mut saved = documents.edit_open_game(now)?;
    if !saved.game.standings().has_stayed(player) {
        let after = make_room(&mut saved)?;
        saved
            .game_mut()
            .change(Change::Join { player, after, at: None, partner: None })?;
    }
    saved.edit().set_bot(player, None);
    Ok(player)
}

fn join_as_newcomer(name: &str, documents: &mut Documents, now: u64) -> Result<PlayerId, Problem> {
    let game = &documents.open_game().ok_or(Problem::Inconsistent)?.game;
    let player = PlayerId(game.players().len());
    let who = if game.find(name).is_some() {
        Player::named(&unused_name(name, |name| game.find(name).is_some()))
    } else {
        documents.library_mut().player(name)
    };
    let mut saved = documents.edit_open_game(now)?;
    let after = make_room(&mut saved)?;
    saved.game_mut().join(who, after, None, None)?;
    Ok(player)
}

/// The last bot leaves if the deck serves no more. Gives the player after whom the new seat is.
fn make_room(saved: &mut OpenGame) -> Result<PlayerId, Problem> {
    let seated = saved.game.standings().seated();
    if !saved.game.rules().seats_one_deck(seated.len() + 1) {
        let bot = *seated
            .iter()
            .rfind(|&&player| saved.bot(player).is_some())
            .ok_or(Problem::PlayerCount)?;
        saved.game_mut().change(Change::Leave(bot))?;
    }
    saved.game.standings().seated().pop().ok_or(Problem::Inconsistent)
}
