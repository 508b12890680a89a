//! Places at the table of one round, numbered clockwise at the deal.

use super::Ring;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

pub const MOST_SEATS: usize = 16;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "usize")]
pub struct Seat(u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0) % MOST_SEATS
    }

    pub fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count.min(MOST_SEATS)).map(Self::from)
    }
}

impl From<usize> for Seat {
    /// Wraps, so that no seat can index outside a [`BySeat`].
    fn from(index: usize) -> Self {
        Self((index % MOST_SEATS) as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Seat>", into = "Vec<Seat>")]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Self = Self(0);

    pub fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    pub fn contains_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    pub fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.0);
    }

    pub fn toggle(&mut self, seat: Seat) {
        self.0 ^= 1 << seat.0;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| Seat(self.0.trailing_zeros() as u8))?;
            self.remove(lowest);
            Some(lowest)
        })
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | (1 << seat.0)))
    }
}

impl From<Vec<Seat>> for Seats {
    fn from(seats: Vec<Seat>) -> Self {
        seats.into_iter().collect()
    }
}

impl From<Seats> for Vec<Seat> {
    fn from(seats: Seats) -> Self {
        seats.iter().collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySeat<T>([T; MOST_SEATS]);

impl<T> BySeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self(std::array::from_fn(|index| value(index.into())))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }

    pub fn swap(&mut self, a: Seat, b: Seat) {
        self.0.swap(a.index(), b.index());
    }

    /// Moves each value one place on around the ring.
    pub fn pass(&mut self, ring: Ring, direction: Direction) {
        let Some(first) = ring.clockwise().next() else { return };
        let mut seat = first;
        for _ in 1..ring.taken().len() {
            seat = ring.neighbor(seat, direction);
            self.swap(first, seat);
        }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Clockwise,
    Counterclockwise,
}

impl Direction {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn flipped(self) -> Self {
        match self {
            Self::Clockwise => Self::Counterclockwise,
            Self::Counterclockwise => Self::Clockwise,
        }
    }
}
