//! The score sheet: rounds and changes of table in their order, with the totals that follow from
//! them.

use super::Round;
use crate::cards::Points;
use crate::score::{Change, PlayerId, Standings};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Change(Change),
    Round(Round),
}

/// What the tally made of one event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// The changes that took place before the round, if the event is one. A correction can
    /// contradict a later round's seats: the round then gets the table that it was really played
    /// at.
    pub before: Vec<Change>,
    /// The change that seats again whoever `before` sent away.
    pub after: Option<Change>,
    /// Who played this round although their total had put them out of the game.
    pub contradicted: Vec<PlayerId>,
    /// The totals afterwards, of everyone who had joined by then.
    pub totals: Vec<Points>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    first: Standings,
    pub standings: Standings,
    pub rows: Vec<(Event, Tally)>,
    rounds: usize,
}

impl Sheet {
    pub(super) fn new(standings: Standings) -> Self {
        Self { first: standings.clone(), standings, rows: Vec::new(), rounds: 0 }
    }

    pub fn round_count(&self) -> usize {
        self.rounds
    }

    pub fn rounds(&self) -> impl Iterator<Item = (&Round, &Tally)> {
        self.rows.iter().filter_map(|(event, tally)| match event {
            Event::Round(round) => Some((round, tally)),
            Event::Change(_) => None,
        })
    }

    pub fn round(&self, index: usize) -> Option<&Round> {
        self.rounds().nth(index).map(|(round, _)| round)
    }

    pub(super) fn push(&mut self, event: Event) {
        let mut tally = match &event {
            Event::Change(change) => self.tally_change(change),
            Event::Round(round) => self.tally_round(round),
        };
        tally.totals = (0..self.standings.everyone().len())
            .map(|id| self.standings.total(PlayerId(id)))
            .collect();
        self.rows.push((event, tally));
    }

    fn tally_change(&mut self, change: &Change) -> Tally {
        let seated = self.standings.seated();
        let before = match (self.standings.change(change), change) {
            (Err(_), _) => Vec::new(),
            (Ok(()), Change::Totals(_)) if seated.is_empty() => Vec::new(),
            (Ok(()), Change::Totals(_)) => {
                vec![Change::Totals(
                    seated
                        .into_iter()
                        .map(|player| (player, self.standings.total(player)))
                        .collect(),
                )]
            }
            (Ok(()), _) => vec![change.clone()],
        };
        Tally { before, ..Tally::default() }
    }

    fn tally_round(&mut self, round: &Round) -> Tally {
        let standings = &mut self.standings;
        let seated = standings.seated();
        let mut tally = Tally::default();
        if seated != round.seats {
            let played = Change::Seats(round.seats.clone());
            if standings.change(&played).is_ok() {
                tally.before.push(played);
            }
            tally.contradicted = round
                .seats
                .iter()
                .copied()
                .filter(|player| !seated.contains(player))
                .collect();
        }
        standings.add_round(&round.seats, round.player(round.dealer), &round.scores);
        let absent = |player: &PlayerId| seated.contains(player) && !round.seats.contains(player);
        if seated.iter().any(absent) {
            let stays = |player: &PlayerId| absent(player) || standings.is_seated(*player);
            let back = Change::Seats(standings.everyone().iter().copied().filter(stays).collect());
            tally.after = standings.change(&back).ok().map(|()| back);
        }
        self.rounds += 1;
        tally
    }

    /// Replaces a round, or deletes it, and adds everything up again.
    pub(super) fn replace(&mut self, index: usize, mut with: Option<Round>) {
        let rows = std::mem::replace(self, Self::new(self.first.clone())).rows;
        let mut rounds = 0..;
        for (event, _) in rows {
            match event {
                Event::Round(_) if rounds.next() == Some(index) => {
                    if let Some(round) = with.take() {
                        self.push(Event::Round(round));
                    }
                }
                other => self.push(other),
            }
        }
    }
}
