//! The score sheet: rounds and changes of table in their order, with the totals that follow from
//! them.

use super::Round;
use crate::cards::Points;
use crate::score::{Change, PlayerId, Standings};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Change {
        change: Change,
        /// If it came in the middle of the next round, how many of that round's moves had changed
        /// the table by then. Other moves are not counted, since a correction can add or drop them.
        during: Option<usize>,
    },
    Round(Round),
}

/// What the tally made of one event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// A correction can leave a change with nothing to do, such as bringing back someone who was
    /// never out.
    pub is_moot: bool,
    /// Who played this round although their total had put them out of the game.
    pub contradicted: Vec<PlayerId>,
    /// Whom it put out of the game.
    pub knocked_out: Vec<PlayerId>,
    /// Who is at the table afterwards.
    pub seated: Vec<PlayerId>,
    /// The totals afterwards, of everyone who had joined by then.
    pub totals: Vec<Points>,
}

impl Tally {
    pub fn total(&self, player: PlayerId) -> Option<Points> {
        self.totals.get(player.0).copied()
    }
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
            Event::Change { .. } => None,
        })
    }

    pub fn round(&self, index: usize) -> Option<&Round> {
        self.rounds().nth(index).map(|(round, _)| round)
    }

    /// The changes that came before the end of the round at this place.
    pub(super) fn changes_up_to(&self, index: usize) -> impl Iterator<Item = &Change> {
        let mut rounds = 0..;
        let is_the_round =
            move |event: &Event| matches!(event, Event::Round(_)) && rounds.next() == Some(index);
        let row = self.rows.iter().map(|(event, _)| event).position(is_the_round);
        self.rows
            .iter()
            .take(row.unwrap_or(usize::MAX))
            .filter_map(|(event, _)| match event {
                Event::Change { change, .. } => Some(change),
                Event::Round(_) => None,
            })
    }

    pub(super) fn push(&mut self, event: Event) {
        let was_seated = self.standings.seated();
        let mut tally = match &event {
            Event::Change { change, .. } => {
                Tally { is_moot: self.standings.change(change).is_err(), ..Tally::default() }
            }
            Event::Round(round) => self.tally_round(round),
        };
        let standings = &self.standings;
        let is_out =
            |&player: &PlayerId| standings.is_knocked_out(player) && !standings.is_seated(player);
        tally.knocked_out = was_seated.into_iter().filter(is_out).collect();
        tally.seated = standings.seated();
        tally.totals = (0..standings.everyone().len())
            .map(|id| standings.total(PlayerId(id)))
            .collect();
        self.rows.push((event, tally));
    }

    /// A correction can contradict a later round's seats. The round then gets the table that it was
    /// really played at, and whoever missed it is seated again afterwards.
    fn tally_round(&mut self, round: &Round) -> Tally {
        let standings = &mut self.standings;
        let seated = standings.seated();
        let played = round.last_table();
        if seated != played {
            _ = standings.change(&standings.meaning_of(&Change::Seats(played.clone())));
        }
        standings.add_round(&round.seats, round.player(round.dealer), &round.scores);
        let missed_it = |player: &PlayerId| seated.contains(player) && !played.contains(player);
        if seated.iter().any(missed_it) {
            let stays = |player: &PlayerId| missed_it(player) || standings.is_seated(*player);
            let back = standings.everyone().iter().copied().filter(stays).collect();
            _ = standings.change(&Change::Seats(back));
        }
        self.rounds += 1;
        let contradicted = played
            .iter()
            .copied()
            .filter(|player| !seated.contains(player))
            .collect();
        Tally { contradicted, ..Tally::default() }
    }

    /// The changes since the last round now count as made between rounds.
    pub(super) fn forget_round_under_way(&mut self) {
        for (event, _) in self.rows.iter_mut().rev() {
            let Event::Change { during, .. } = event else { break };
            *during = None;
        }
    }

    /// Replaces a round, or deletes it, and adds everything up again.
    pub(super) fn replace(&mut self, index: usize, mut with: Option<Round>) {
        let rows = std::mem::replace(self, Self::new(self.first.clone())).rows;
        let mut rounds = 0..;
        for (event, _) in rows {
            match event {
                Event::Round(_) if rounds.next() == Some(index) => match with.take() {
                    Some(round) => self.push(Event::Round(round)),
                    None => self.forget_round_under_way(),
                },
                other => self.push(other),
            }
        }
    }
}
