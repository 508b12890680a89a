//! The log's entries, and the state of a game that they add up to.

use super::open_round::RoundSoFar;
use super::setup::check_saved_name;
use super::{Event, MOST_PLAYERS, MOST_ROUNDS, OpenRound, Player, Problem, Round, Setup, Sheet};
use crate::cards::{Card, Points};
use crate::dealer::{Action, Deal};
use crate::referee::{Move, Rules};
use crate::score::{BadChange, Change, Outcome, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Noted(Move),
    /// The open round's moves, in place of those noted so far.
    Amended(Vec<Move>),
    Dealt(Deal),
    Acted(Action, Vec<Vec<Card>>),
    Finished(Round),
    Corrected {
        round: usize,
        outcome: Outcome,
        scores: Vec<Points>,
    },
    Deleted {
        round: usize,
    },
    Added(Player),
    Renamed(PlayerId, Player),
    Changed(Change),
    /// The open round's cards have been dealt, so it goes on whatever happens to the table.
    UnderWay,
    /// A change from another copy's score sheet. It is kept even if it has nothing to do here.
    Copied {
        change: Change,
        during: Option<usize>,
    },
    /// Another copy's round under way.
    Resumed(RoundSoFar),
}

/// How the referee treats a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judging {
    /// It is being made now, and may be refused.
    Strict,
    /// It was accepted when it was saved or shared. A rule that has since been put right must not
    /// lose it.
    AsRecorded,
}

impl Entry {
    /// Whether the entry has to pass the referee, whose rules may have been put right since it was
    /// saved.
    pub(super) fn is_judged(&self) -> bool {
        matches!(self, Self::Noted(_) | Self::Dealt(_) | Self::Acted(..))
    }

    pub(super) fn may_change_the_table(&self) -> bool {
        matches!(self, Self::Changed(_) | Self::Corrected { .. } | Self::Deleted { .. })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    rules: Rules,
    pub players: Vec<Player>,
    pub sheet: Sheet,
    pub open: OpenRound,
}

impl State {
    pub fn new(setup: &Setup) -> Self {
        let rules = setup.rules();
        let standings = setup.standings();
        let open = OpenRound::new(rules, &standings);
        Self { rules, players: setup.players.clone(), sheet: Sheet::new(standings), open }
    }

    /// A refused entry changes nothing.
    pub fn enter(&mut self, entry: &Entry, judging: Judging) -> Result<(), Problem> {
        match entry {
            Entry::Noted(made) if judging == Judging::AsRecorded => {
                return self.open.note_as_recorded(*made);
            }
            Entry::Noted(made) => return self.open.note(*made),
            Entry::Dealt(deal) => return self.open.deal(deal, judging),
            Entry::Acted(action, reshuffles) => return self.open.act(*action, reshuffles, judging),
            Entry::Amended(moves) => self.open = self.open.amended(moves),
            Entry::UnderWay => self.open.is_under_way = true,
            Entry::Finished(round) => {
                self.check_round(round)?;
                if self.sheet.round_count() >= MOST_ROUNDS {
                    return Err(Problem::TooManyRounds);
                }
                self.sheet.push(Event::Round(round.clone()));
                self.open = self.fresh_round();
            }
            Entry::Corrected { round: index, outcome, scores } => {
                let old = self.sheet.round(*index).ok_or(Problem::Inconsistent)?.clone();
                // The dealt cards would give the old outcome again.
                let round =
                    Round { outcome: outcome.clone(), scores: scores.clone(), dealt: None, ..old };
                self.check_round(&round)?;
                self.sheet.replace(*index, Some(round));
                self.reseat(None);
            }
            Entry::Deleted { round } => {
                self.sheet.round(*round).ok_or(Problem::Inconsistent)?;
                self.sheet.replace(*round, None);
                self.reseat(None);
            }
            Entry::Added(_) if self.players.len() >= MOST_PLAYERS => {
                return Err(Problem::TooManyPlayers);
            }
            Entry::Added(player) => {
                check_saved_name(
                    &player.name,
                    self.players.iter().map(|other| other.name.as_str()),
                )?;
                self.players.push(player.clone());
            }
            Entry::Renamed(id, player) => {
                let others = self.players.iter().enumerate().filter(|(other, _)| *other != id.0);
                check_saved_name(&player.name, others.map(|(_, other)| other.name.as_str()))?;
                *self.players.get_mut(id.0).ok_or(Problem::Inconsistent)? = player.clone();
            }
            Entry::Changed(Change::Join { player, .. })
            | Entry::Copied { change: Change::Join { player, .. }, .. }
                if player.0 >= self.players.len() =>
            {
                return Err(Problem::Inconsistent);
            }
            Entry::Copied { change, during } => {
                self.add_change(change, *during);
                self.open = self.fresh_round();
            }
            Entry::Resumed(so_far) => {
                self.open = OpenRound::resumed(so_far, &self.sheet.standings)?;
                self.reseat(None);
            }
            Entry::Changed(change) => self.change(self.sheet.standings.meaning_of(change))?,
        }
        Ok(())
    }

    fn change(&mut self, change: Change) -> Result<(), BadChange> {
        let standings = &self.sheet.standings;
        let checked = standings.check(&change);
        let needs_a_chair = checked == Err(BadChange::TooMany)
            && matches!(change, Change::Join { .. } | Change::Return(_));
        let eliminated = standings
            .with_a_chair()
            .into_iter()
            .find(|&player| !standings.is_seated(player));
        match eliminated {
            Some(player) if needs_a_chair => self.change(Change::Leave(player))?,
            _ => checked?,
        }

        let earlier = self.open.notes.iter().filter(|note| note.made.changes_the_table());
        let during = self.open.is_under_way.then(|| earlier.count());
        self.add_change(&change, during);
        self.reseat(Some(&change));
        Ok(())
    }

    fn add_change(&mut self, change: &Change, during: Option<usize>) {
        if let Change::Rules(options) = change {
            self.rules = Rules::lenient(self.rules.ruleset, options);
        }
        self.sheet.push(Event::Change { change: change.clone(), during });
    }

    fn check_round(&self, round: &Round) -> Result<(), Problem> {
        let standings = &self.sheet.standings;
        standings.check(&Change::Seats(round.seats.clone()))?;
        round.outcome.check(standings.scoring().mode)?;
        let holders = round.outcome.left.iter().filter_map(|left| left.seat);
        let mut named_seats = holders.chain(round.outcome.out.iter()).chain([round.dealer]);
        let all_are_seated = named_seats.all(|seat| round.player(seat).is_some());
        let has_each_score = round.scores.len() == round.seats.len();
        if all_are_seated && has_each_score { Ok(()) } else { Err(Problem::Inconsistent) }
    }

    fn fresh_round(&self) -> OpenRound {
        OpenRound::new(self.rules, &self.sheet.standings)
    }

    fn reseat(&mut self, change: Option<&Change>) {
        let goes_on = self.open.dealt.is_some()
            || (self.open.is_under_way
                && self.open.go_on_after(change, self.rules, &self.sheet.standings));
        if !goes_on {
            let mut open = self.fresh_round();
            open.carry_over(&self.open);
            self.open = open;
            self.sheet.forget_round_under_way();
        }
    }
}
