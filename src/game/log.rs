//! A game as it is saved: its setup, and its steps.

use super::state::State;
use super::{Entry, Judging, Player, Problem, Setup};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Entries that are undone together. A step is never edited, only replaced, so whoever keeps one
/// can tell at a glance whether a log still has it.
pub type Step = Arc<[Entry]>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub(super) setup: Setup,
    pub(super) steps: Vec<Step>,
    /// The steps from here on are undone.
    pub(super) done: usize,
    /// The first so many steps belong to setting the game up, and cannot be undone.
    #[serde(default)]
    pub(super) set_up: usize,
}

impl Log {
    /// The steps that have been done since the log was `earlier`. None unless they are all moves
    /// in the open round. It looks into no earlier step, so a long game costs no more.
    pub fn moves_since(&self, earlier: &Self) -> Option<&[Step]> {
        let (old, new) = self.steps.split_at_checked(earlier.steps.len())?;
        let is_kept = old
            .iter()
            .zip(&earlier.steps)
            .all(|(own, other)| Arc::ptr_eq(own, other))
            && self.setup == earlier.setup
            && self.set_up == earlier.set_up;
        let are_done = self.done == earlier.done + new.len()
            && (new.is_empty() || self.done == self.steps.len());
        let are_moves = new.iter().flat_map(|step| step.iter()).all(Entry::is_judged);
        (is_kept && are_done && are_moves).then_some(new)
    }

    /// The counterpart of `moves_since`.
    pub fn add_moves(&mut self, moves: Vec<Step>) {
        self.done += moves.len();
        self.steps.extend(moves);
    }

    /// How many steps there are up to the end of the last finished round.
    pub(super) fn steps_of_finished_rounds(&self) -> usize {
        let finishes = |step: &Step| step.iter().any(|entry| matches!(entry, Entry::Finished(_)));
        self.steps[..self.done]
            .iter()
            .rposition(finishes)
            .map_or(0, |place| place + 1)
    }

    /// The round just finished holds its own deal and actions, and a dealt move is never undone.
    pub(super) fn drop_dealt_steps(&mut self) {
        let is_dealt = |step: &&Step| matches!(step[..], [Entry::Dealt(_) | Entry::Acted(..)]);
        let count = self.steps[self.set_up..]
            .iter()
            .rev()
            .skip(1)
            .take_while(is_dealt)
            .count();
        self.steps.drain(self.done - 1 - count..self.done - 1);
        self.done -= count;
    }

    pub(super) fn fold(&self, done: usize) -> Result<State, Problem> {
        let mut state = State::new(&self.setup);
        for entry in self.steps.iter().take(done).flat_map(|step| step.iter()) {
            let entered = state.enter(entry, Judging::AsRecorded);
            if !entry.is_judged() {
                entered?;
            }
        }
        Ok(state)
    }

    pub(super) fn edit_players(&mut self, mut edit: impl FnMut(&mut Player)) {
        self.setup.players.iter_mut().for_each(&mut edit);
        let names_someone = |entry: &Entry| matches!(entry, Entry::Added(_) | Entry::Renamed(..));
        for step in self.steps.iter_mut().filter(|step| step.iter().any(names_someone)) {
            let mut entries = step.to_vec();
            for entry in &mut entries {
                if let Entry::Added(player) | Entry::Renamed(_, player) = entry {
                    edit(player);
                }
            }
            *step = entries.into();
        }
    }
}
