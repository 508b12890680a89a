//! Making one game of the rounds and changes of two copies.

use super::{Entry, Event, Game, Judging, Player, Problem, Setup};
use crate::score::Change;

impl Game {
    /// `players` are all who are named in the events. The round under way is that of `open_from`.
    pub fn assemble(
        setup: &Setup,
        players: &[Player],
        events: Vec<Event>,
        open_from: Option<&Self>,
    ) -> Result<Self, Problem> {
        let first_players = players.get(..setup.players.len()).ok_or(Problem::Inconsistent)?;
        let mut game = Self::new(Setup { players: first_players.into(), ..setup.clone() })?;
        let mut known = first_players.len();
        // The changes that came in the middle of a round are undone with it.
        let mut step = Vec::new();
        for event in events {
            let is_mid_round = matches!(event, Event::Change { during: Some(_), .. });
            let is_setup = game.last_step().is_none()
                && matches!(
                    event,
                    Event::Change { change: Change::Totals(_) | Change::Dealer(_), during: None }
                );
            match event {
                Event::Change { change, during } => {
                    if matches!(change, Change::Join { player, .. } if player.0 == known) {
                        step.push(Entry::Added(
                            players.get(known).ok_or(Problem::Inconsistent)?.clone(),
                        ));
                        known += 1;
                    }
                    step.push(Entry::Copied { change, during });
                }
                Event::Round(round) => step.push(Entry::Finished(round)),
            }
            if !is_mid_round {
                game.step_judged(std::mem::take(&mut step), Judging::AsRecorded)?;
            }
            if is_setup {
                game.end_setup();
            }
        }
        game.resume(step, open_from)?;
        Ok(game)
    }

    /// `changes` came in the middle of the round.
    fn resume(&mut self, mut changes: Vec<Entry>, open_from: Option<&Self>) -> Result<(), Problem> {
        let open = open_from
            .map(Self::open)
            .filter(|open| open.dealt.is_none() && !open.notes.is_empty());
        changes.extend(open.map(|open| Entry::Resumed(open.so_far())));
        if open.is_none() {
            for entry in &mut changes {
                if let Entry::Copied { during, .. } = entry {
                    *during = None;
                }
            }
        }
        if !changes.is_empty() {
            self.step_judged(changes, Judging::AsRecorded)?;
        }
        if let Some(other) = open_from.filter(|other| other.open().dealt.is_some()) {
            if other.open().seats != self.open().seats
                || other.open().dealer() != self.open().dealer()
            {
                return Err(Problem::Inconsistent);
            }
            let steps = &other.log.steps[other.log.steps_of_finished_rounds()..other.log.done];
            for entry in steps
                .iter()
                .flat_map(|step| step.iter())
                .filter(|entry| entry.is_judged())
            {
                self.step_judged(vec![entry.clone()], Judging::AsRecorded)?;
            }
        }
        Ok(())
    }
}
