//! The daily deal: three rounds of Liar's UNO, whose cards and bots follow from the date alone.

use super::{play_to, seat_characters};
use crate::app::Intent;
use crate::app::documents::{Documents, Form, Listing, Occasion};
use crate::bots::Character::{self, *};
use crate::score::{Mode, Unit};
use crate::share::Calendar;
use crate::words::say;
use chrono::{NaiveDate, TimeDelta};

const ROUNDS: u32 = 3;

/// They take turns by the day. None is `hard`, which plays differently while its weights are
/// missing.
const COMPANIES: [[Character; 3]; 4] =
    [[Mira, Otto, Juno], [Bo, Pip, Vera], [Rex, Mira, Hugo], [Otto, Lola, Bo]];

pub struct Daily {
    /// "Today's deal · 4 days running".
    pub label: String,
    pub title: String,
    pub detail: String,
    pub is_done: bool,
    pub play: Intent,
}

pub fn day_number(now: u64, calendar: Calendar) -> i32 {
    (calendar.day(now) - NaiveDate::default()).num_days() as i32
}

pub(super) fn date_in_words(day: i32) -> String {
    let millis = TimeDelta::days(day.into()).num_milliseconds();
    Calendar::UTC.in_words(millis.try_into().unwrap_or(0))
}

pub(super) fn set_up(form: &mut Form, day: i32) -> Option<()> {
    let company = COMPANIES[day.rem_euclid(COMPANIES.len() as i32) as usize];
    seat_characters(form, "liars", &company)?;
    play_to(form, Mode::WinnerTakes, Unit::Rounds, ROUNDS);
    Some(())
}

/// "2nd of 4, with 84 points".
pub(super) fn placing(listing: &Listing) -> Option<String> {
    let person = listing.only_person()?;
    let of = listing.players.len();
    Some(say!("daily-placing", place = person.place, of = of, total = person.total))
}

/// The days in a row on which the deal was played to its end. Today's may still come.
fn streak(documents: &Documents, today: i32) -> usize {
    let finished = |(_, listing): (_, &Listing)| match listing.occasion() {
        Some(Occasion::Daily(day)) if listing.over => Some(day),
        _ => None,
    };
    let days: Vec<i32> = documents.listings().filter_map(finished).collect();
    let last = if days.contains(&today) { today } else { today - 1 };
    (0..).take_while(|back| days.contains(&(last - back))).count()
}

impl Daily {
    pub(super) fn new(documents: &Documents, today: i32) -> Self {
        let occasion = Occasion::Daily(today);
        let begun = super::game_begun_for(occasion, documents);
        let listing = begun.and_then(|key| documents.listing(&key));
        let placing = listing.filter(|listing| listing.over).and_then(placing);
        let detail = match (listing, &placing) {
            (_, Some(_)) => say!("daily-done"),
            (Some(listing), None) => say!("daily-begun", round = listing.rounds + 1, of = ROUNDS),
            (None, None) => say!("daily-about"),
        };
        Self {
            label: say!("daily-label", days = streak(documents, today)),
            is_done: placing.is_some(),
            title: placing.unwrap_or_else(|| say!("daily-title")),
            detail,
            play: Intent::Begin(occasion),
        }
    }
}
