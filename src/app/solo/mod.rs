//! Games against bots that need no setting up: a quick round, the ladder and the daily deal.
//!
//! This keeps nothing of its own. Stars, streaks and the record are read off the games' listings,
//! so they go wherever a backup goes.

mod daily;
mod ladder;
mod outcome;
#[cfg(test)]
mod tests;

pub use daily::{Daily, day_number};
pub use ladder::{LadderTable, MOST_STARS};
pub use outcome::{Fact, SoloResult};

use super::documents::{Documents, Form, Library, Listing, Occasion, Row, bot_name};
use crate::bots::Character;
use crate::cards::Edition;
use crate::game::{Stats, name_key};
use crate::score::{Mode, Unit};
use crate::share::Calendar;
use crate::words::say;

/// The screen from which they are begun.
pub struct PlayHome {
    pub daily: Daily,
    pub ladder: Vec<LadderTable>,
    /// As a liar and as a doubter. Empty before the first round of a game with claims.
    pub record: Vec<Fact>,
}

impl PlayHome {
    pub fn new(documents: &Documents, now: u64, calendar: Calendar) -> Self {
        let mut stats = Stats::default();
        for (_, listing) in documents.games_that_count() {
            if let Some(person) = listing.only_person()
                && listing.solo.is_some_and(|solo| solo.has_claims)
            {
                stats.add(person.stats);
            }
        }
        Self {
            daily: Daily::new(documents, day_number(now, calendar)),
            ladder: ladder::tables(documents),
            record: if stats.rounds > 0 { outcome::record(stats) } else { Vec::new() },
        }
    }
}

/// The key of the game to go on with, in place of a new one. A day has only one deal, even if
/// it has been deleted.
pub fn game_begun_for(occasion: Occasion, documents: &Documents) -> Option<String> {
    let goes_on = |listing: &Listing| match occasion {
        Occasion::Quick => false,
        Occasion::Ladder(_) => !listing.over && !listing.deleted,
        Occasion::Daily(_) => true,
    };
    let mut games = documents.last_played_first().into_iter();
    let found = games.find(|(_, listing)| listing.occasion() == Some(occasion) && goes_on(listing));
    found.map(|(key, _)| key.clone())
}

/// None for a character who has no table.
pub fn form(occasion: Occasion, library: &Library) -> Option<Form> {
    let last = &library.play_form;
    let person = last
        .rows
        .iter()
        .find(|row| row.bot.is_none() && !row.name.trim().is_empty());
    let you =
        person.map_or_else(|| say!("setup-player-number", number = 1), |row| row.name.clone());
    let mut form = Form { dealt: true, rows: Vec::new(), ..Form::default() };
    form.add(Some(you), None);
    match occasion {
        Occasion::Quick => quick_round(&mut form, last),
        Occasion::Ladder(host) => ladder::set_up(&mut form, host)?,
        Occasion::Daily(day) => daily::set_up(&mut form, day)?,
    }
    Some(form)
}

/// One round of the game that was last set up, against its bots.
fn quick_round(form: &mut Form, last: &Form) {
    form.set_edition(last.edition.clone());
    form.options.clone_from(&last.options);
    form.own_rules.clone_from(&last.own_rules);
    for Row { name, bot, .. } in last.rows.iter().filter(|row| row.bot.is_some()) {
        form.add(Some(name.clone()), *bot);
    }
    if form.rows.len() < 2 || form.first_error().is_some() {
        form.rows.truncate(1);
        form.options.clear();
        for _ in 0..3 {
            form.add_bot();
        }
    }
    play_to(form, Mode::WinnerTakes, Unit::Rounds, 1);
}

fn play_to(form: &mut Form, mode: Mode, unit: Unit, target: u32) {
    form.mode = mode;
    form.unit = unit;
    form.target = target.to_string();
}

fn seat_characters(form: &mut Form, edition: &str, characters: &[Character]) -> Option<()> {
    form.set_edition(Edition::find(edition)?.clone());
    for &character in characters {
        let name = bot_name(character);
        // The person may be called Otto too.
        let is_taken = name_key(&name) == name_key(&form.rows[0].name);
        let name = if is_taken { say!("second-name", name = name, number = 2) } else { name };
        form.add(Some(name), Some(character.profile()));
    }
    Some(())
}
