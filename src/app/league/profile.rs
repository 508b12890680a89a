//! One person's page.

use super::{League, Ranked};
use crate::app::documents::{Listing, Person};
use crate::cards::Points;
use crate::game::PersonId;
use crate::score::Mode;
use crate::share::Avatar;
use crate::sorting::Sorting;

const GAMES_IN_FORM: usize = 5;

pub struct Profile<'a> {
    /// In all scoring modes.
    pub record: Ranked<'a>,
    /// The last finished games, the latest first.
    pub form: Vec<Finish<'a>>,
    /// With the date of that game. Only where the winner takes the points is a high score a good
    /// one.
    pub best_round: Option<(Points, u64)>,
    /// Those met most often come first.
    pub rivalries: Vec<Rivalry<'a>>,
    /// The regulars who could be this person under another name.
    pub never_met: Vec<&'a Person>,
}

pub struct Finish<'a> {
    pub key: &'a String,
    pub date: u64,
    pub place: usize,
    pub players: usize,
    pub won: bool,
}

/// In finished games. Partners and equals count for neither.
pub struct Rivalry<'a> {
    pub rival: &'a Person,
    pub avatar: Avatar,
    pub ahead: usize,
    pub behind: usize,
}

impl<'a> League<'a> {
    pub fn profile(&self, id: PersonId) -> Option<Profile<'a>> {
        let library = self.documents.library();
        let others = || library.regulars().filter(|other| other.id != id);
        let finish = |(key, listing): (&'a String, &'a Listing)| {
            let entrant = listing.entrant(id)?;
            Some(Finish {
                key,
                date: listing.date,
                place: entrant.place,
                players: listing.players.len(),
                won: entrant.won,
            })
        };
        let best_rounds = self
            .games
            .iter()
            .filter(|(_, listing)| listing.mode == Mode::WinnerTakes);
        let best_rounds = best_rounds
            .filter_map(|(_, listing)| Some((listing.entrant(id)?.stats.best_round, listing.date)));
        let mut rivalries: Vec<_> = others().map(|rival| self.rivalry(id, rival)).collect();
        rivalries.retain(|rivalry| rivalry.ahead + rivalry.behind > 0);
        rivalries.order_by(|rivalry| std::cmp::Reverse(rivalry.ahead + rivalry.behind));
        Some(Profile {
            record: self.record_of(library.find_person(id)?, None),
            form: self.finished().filter_map(finish).take(GAMES_IN_FORM).collect(),
            best_round: best_rounds.max().filter(|&(points, _)| points > 0),
            rivalries,
            never_met: others()
                .filter(|other| !self.documents.have_played_together(id, other.id))
                .collect(),
        })
    }

    fn finished(&self) -> impl Iterator<Item = (&'a String, &'a Listing)> {
        self.games.iter().copied().filter(|(_, listing)| listing.lead.is_won())
    }

    fn rivalry(&self, id: PersonId, rival: &'a Person) -> Rivalry<'a> {
        let places = self.finished().filter_map(|(_, listing)| {
            Some((listing.entrant(id)?.place, listing.entrant(rival.id)?.place))
        });
        let mut rivalry = Rivalry { rival, avatar: self.avatar(rival.id), ahead: 0, behind: 0 };
        for (own, theirs) in places {
            rivalry.ahead += usize::from(own < theirs);
            rivalry.behind += usize::from(own > theirs);
        }
        rivalry
    }
}
