//! Who plays together in a round.

use super::{BySeat, MOST_SEATS, Seat, Seats};
use serde::{Deserialize, Serialize};

/// The number of each seat's team, or 0 for someone who plays alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Teams(BySeat<u8>);

impl Teams {
    pub fn of(teams: impl IntoIterator<Item = Seats>) -> Self {
        let mut numbers = BySeat::default();
        for (number, team) in (1..).zip(teams.into_iter().filter(|team| team.len() > 1)) {
            for seat in team.iter() {
                numbers[seat] = number;
            }
        }
        Self(numbers)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn partners_of(&self, seat: Seat) -> Seats {
        if self.0[seat] == 0 {
            return Seats::NONE;
        }
        let is_partner = |&other: &Seat| other != seat && self.0[other] == self.0[seat];
        Seat::first(MOST_SEATS).filter(is_partner).collect()
    }

    /// Whether none of these seats has an opponent among them.
    pub fn are_one_side(&self, seats: Seats) -> bool {
        let first = seats.iter().next();
        first.is_some_and(|first| seats.without(self.partners_of(first)).len() == 1)
    }
}
