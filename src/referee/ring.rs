//! Who sits beside whom. A seat keeps its number for the whole round, whoever comes, goes or moves.

use super::{BySeat, Direction, MOST_SEATS, Seat, Seats};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Seat>", into = "Vec<Seat>")]
pub struct Ring {
    taken: Seats,
    /// Where a list of the seats begins.
    first: Seat,
    after: BySeat<Seat>,
    before: BySeat<Seat>,
}

impl Ring {
    /// The first so many seats, in the order of their numbers.
    pub fn of(seats: usize) -> Self {
        Seat::first(seats).collect()
    }

    pub fn taken(self) -> Seats {
        self.taken
    }

    /// An empty seat's neighbor is the first seat of the list.
    pub fn neighbor(&self, seat: Seat, direction: Direction) -> Seat {
        match direction {
            Direction::Clockwise => self.after[seat],
            Direction::Counterclockwise => self.before[seat],
        }
    }

    pub fn clockwise(self) -> impl Iterator<Item = Seat> + Clone {
        self.clockwise_from(self.first)
    }

    pub fn clockwise_from(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        std::iter::successors(Some(first), move |&seat| Some(self.after[seat]))
            .take(self.taken.len())
    }

    pub fn without(self, seats: Seats) -> Self {
        self.clockwise().filter(|&seat| !seats.contains(seat)).collect()
    }
}

impl FromIterator<Seat> for Ring {
    /// Clockwise. A seat that comes twice counts once.
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        let mut seats = seats.into_iter().take(MOST_SEATS).peekable();
        let first = seats.peek().copied().unwrap_or_default();
        let to_first = BySeat::from_fn(|_| first);
        let mut ring = Self { taken: Seats::NONE, first, after: to_first, before: to_first };
        for seat in seats {
            if !ring.taken.contains(seat) {
                let last = ring.before[first];
                ring.taken.insert(seat);
                ring.after[last] = seat;
                ring.before[seat] = last;
                ring.before[first] = seat;
            }
        }
        ring
    }
}

impl From<Vec<Seat>> for Ring {
    fn from(seats: Vec<Seat>) -> Self {
        seats.into_iter().collect()
    }
}

impl From<Ring> for Vec<Seat> {
    fn from(ring: Ring) -> Self {
        ring.clockwise().collect()
    }
}
