//! How a round ended, and what that adds to the totals.

use super::{MOST_POINTS, Mode, PlayerId, Standings};
use crate::cards::Points;
use crate::referee::{Seat, Seats};
use crate::sorting::Sorting;
use serde::{Deserialize, Serialize};

/// A card, or several added up, left in a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Left {
    /// None where the losers' cards were counted together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    pub points: Points,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub out: Seats,
    pub left: Vec<Left>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum BadOutcome {
    NobodyOut,
    WinnerHasCards(Seat),
    NeedsHands,
    TooManyPoints,
}

impl Outcome {
    pub fn sum(&self, counts: impl Fn(Option<Seat>) -> bool) -> Points {
        self.left
            .iter()
            .filter(|left| counts(left.seat))
            .fold(0, |sum, left| sum.saturating_add(left.points))
    }

    /// The same, with each hand as one amount.
    pub fn by_hand(&self) -> Self {
        let mut seats: Vec<_> = self.left.iter().map(|left| left.seat).collect();
        seats.order_by(|&seat| seat);
        seats.dedup();
        let hand = |seat| Left { seat, points: self.sum(|holder| holder == seat) };
        Self { out: self.out, left: seats.into_iter().map(hand).collect() }
    }

    pub fn check(&self, mode: Mode) -> Result<(), BadOutcome> {
        if self.out.is_empty() {
            return Err(BadOutcome::NobodyOut);
        }
        self.left.iter().try_for_each(|&left| left.check(self.out, mode))?;
        if self.sum(|_| true) > MOST_POINTS { Err(BadOutcome::TooManyPoints) } else { Ok(()) }
    }
}

impl Left {
    pub fn check(self, out: Seats, mode: Mode) -> Result<(), BadOutcome> {
        match self.seat {
            Some(seat) if out.contains(seat) => Err(BadOutcome::WinnerHasCards(seat)),
            None if mode != Mode::WinnerTakes => Err(BadOutcome::NeedsHands),
            _ => Ok(()),
        }
    }
}

impl Standings {
    /// One seat for each team that went out.
    fn winning_seats(&self, seats: &[PlayerId], out: Seats) -> Vec<Seat> {
        let mut winners: Vec<Seat> = Vec::new();
        for seat in out.iter().filter(|seat| seat.index() < seats.len()) {
            if !winners
                .iter()
                .any(|winner| self.are_partners(seats[winner.index()], seats[seat.index()]))
            {
                winners.push(seat);
            }
        }
        winners
    }

    /// Whether the score depends on whose cards were whose.
    pub fn needs_hands(&self, seats: &[PlayerId], out: Seats) -> bool {
        self.scoring().mode != Mode::WinnerTakes
            || (self.has_teams() && self.winning_seats(seats, out).len() > 1)
    }

    /// What each seat adds to the total of its team.
    pub fn score(&self, seats: &[PlayerId], outcome: &Outcome, split: bool) -> Vec<Points> {
        let winners = self.winning_seats(seats, outcome.out);
        let opposes = |me: Seat, other: Option<Seat>| {
            let other = other.and_then(|other| seats.get(other.index()));
            other.is_none_or(|&other| !self.are_partners(seats[me.index()], other))
        };
        let shares = if split { winners.len().max(1) as Points } else { 1 };
        Seat::first(seats.len())
            .map(|seat| match self.scoring().mode {
                Mode::LowestTotal | Mode::Elimination => outcome.sum(|holder| holder == Some(seat)),
                _ if !winners.contains(&seat) => 0,
                Mode::WinnerTakes => outcome.sum(|holder| opposes(seat, holder)) / shares,
                Mode::Wins => 1,
            })
            .collect()
    }
}
