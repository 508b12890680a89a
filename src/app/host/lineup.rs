//! Who will sit where in a new game.

use super::Hosted;
use crate::app::documents::{Form, Guest, Row};
use crate::game::LONGEST_NAME;
use crate::score::PlayerId;
use crate::words::{self, say};

/// For each player of a new game, the token of the guest who is that player.
pub type GuestSeats = Vec<Option<String>>;

/// A setup form with the guests in it.
pub struct Lineup {
    pub form: Form,
    /// For each of its rows.
    pub guests: GuestSeats,
}

impl Lineup {
    pub fn without_guests(form: &Form) -> Self {
        Self { form: form.clone(), guests: vec![None; form.rows.len()] }
    }

    /// The first person who is no guest holds this device.
    pub(super) fn hosts_row(&self) -> Option<usize> {
        (0..self.form.rows.len())
            .find(|&place| self.form.rows[place].bot.is_none() && self.guests[place].is_none())
    }

    /// The guest gets a row that was made out to their name, or a bot's, or a new one. A bot gives
    /// up its row only if `bots_make_way`, or if there is no room.
    fn seat(&mut self, guest: &Guest, bots_make_way: bool) {
        let is_open =
            |&place: &usize| self.guests[place].is_none() && Some(place) != self.hosts_row();
        let own_row = self.form.find(&guest.name).filter(is_open);
        let name = match own_row {
            Some(_) => guest.name.clone(),
            None => unused_name(&guest.name, |name| self.form.find(name).is_some()),
        };
        let row = Row { name, ..Row::default() };
        let first_bot = self.form.rows.iter().position(|row| row.bot.is_some());
        match own_row.or(first_bot.filter(|_| bots_make_way || self.form.is_full())) {
            Some(place) => {
                self.form.rows[place] = Row { team: self.form.rows[place].team, ..row };
                self.guests[place] = Some(guest.token.clone());
            }
            None if self.form.is_full() => {}
            None => {
                let place = first_bot.unwrap_or(self.form.rows.len());
                self.form.rows.insert(place, row);
                self.guests.insert(place, Some(guest.token.clone()));
            }
        }
    }
}

/// The name itself, or "Ana (2)" where there is another Ana.
pub(super) fn unused_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    const ROOM_FOR_A_NUMBER: usize = 6;
    let stem = words::shortened(name, LONGEST_NAME - ROOM_FOR_A_NUMBER);
    let numbered = (2_u32..).map(|number| say!("second-name", name = &stem, number = number));
    [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}

impl Hosted<'_> {
    /// The dealt game that is being set up.
    pub(in crate::app) fn lineup(&self) -> Lineup {
        let form = self.table.terms.as_ref().unwrap_or(&self.documents.library().play_form);
        let mut lineup = Lineup::without_guests(form);
        for guest in self.guests() {
            lineup.seat(guest, !self.has_no_window());
        }
        let would_sit_alone = matches!(&lineup.form.rows[..], [only] if only.bot.is_none());
        if would_sit_alone {
            lineup.form.add_bot();
            lineup.guests.resize(lineup.form.rows.len(), None);
        }
        if lineup.form.rows.len() != form.rows.len() {
            lineup.form.seat_partners_opposite();
        }
        lineup
    }

    /// For a new game with these players of the open one.
    pub(in crate::app) fn guests_playing(&self, players: &[PlayerId]) -> GuestSeats {
        players
            .iter()
            .map(|&player| self.guest_playing(player).map(|guest| guest.token.clone()))
            .collect()
    }
}
