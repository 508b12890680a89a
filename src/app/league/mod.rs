//! What the games add up to. A game counts once, however many versions of it there are.

mod all_games;
mod profile;
#[cfg(test)]
mod tests;

pub use all_games::csv;
pub use profile::{Finish, Profile, Rivalry};

use super::documents::{Documents, Listing, Person};
use crate::game::{PersonId, Stats};
use crate::score::Mode;
use crate::share::{Avatar, Calendar};
use crate::sorting::Sorting;
use chrono::Datelike;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    Tonight,
    Month,
    Year,
    #[default]
    AllTime,
}

impl Period {
    /// Tonight reaches back past midnight, and so may hold games of last month.
    fn holds(self, date: u64, now: u64, calendar: Calendar) -> bool {
        let (day, today) = (calendar.day(date), calendar.day(now));
        match self {
            Self::Tonight => calendar.evening(date) >= calendar.evening(now) && day <= today,
            Self::Month => (day.year(), day.month()) == (today.year(), today.month()),
            Self::Year => day.year() == today.year(),
            Self::AllTime => true,
        }
    }
}

/// The games of a period.
pub struct League<'a> {
    documents: &'a Documents,
    /// With their keys, the latest first.
    games: Vec<(&'a String, &'a Listing)>,
}

pub struct Ranked<'a> {
    pub person: &'a Person,
    pub avatar: Avatar,
    /// Finished games only.
    pub games: u32,
    pub wins: u32,
    pub stats: Stats,
}

impl<'a> League<'a> {
    pub fn of(documents: &'a Documents, period: Period, now: u64, calendar: Calendar) -> Self {
        let mut games = documents.games_that_count();
        games.retain(|(_, listing)| period.holds(listing.date, now, calendar));
        Self { documents, games }
    }

    /// Those that have been played.
    pub fn modes(&self) -> Vec<Mode> {
        let is_played = |mode: &Mode| self.games.iter().any(|(_, listing)| listing.mode == *mode);
        Mode::VARIANTS.iter().copied().filter(is_played).collect()
    }

    /// In one scoring mode, or with None in all.
    fn record_of(&self, person: &'a Person, mode: Option<Mode>) -> Ranked<'a> {
        let avatar = self.avatar(person.id);
        let mut record = Ranked { person, avatar, games: 0, wins: 0, stats: Stats::default() };
        for (_, listing) in self
            .games
            .iter()
            .filter(|(_, listing)| mode.is_none_or(|mode| listing.mode == mode))
        {
            if let Some(entrant) = listing.entrant(person.id) {
                record.games += u32::from(listing.lead.is_won());
                record.wins += u32::from(entrant.won);
                record.stats.add(entrant.stats);
            }
        }
        record
    }

    fn avatar(&self, person: PersonId) -> Avatar {
        self.documents.library().avatar(person).unwrap_or_default()
    }

    /// Every regular, the best first.
    pub fn ranking(&self, mode: Mode) -> Vec<Ranked<'a>> {
        let regulars = self.documents.library().regulars();
        let mut rows: Vec<_> = regulars.map(|person| self.record_of(person, Some(mode))).collect();
        rows.order_by(|row| {
            std::cmp::Reverse((row.wins, row.stats.rounds_won, row.stats.rounds > 0))
        });
        rows
    }
}
