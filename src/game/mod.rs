//! A game is its setup and a log. Totals, undo, corrections and statistics all come from that log.

mod assembly;
mod log;
mod open_round;
mod problem;
mod round;
mod setup;
mod sheet;
mod state;
mod stats;

pub use log::{Log, Step};
pub use open_round::OpenRound;
pub use problem::Problem;
pub use round::{Dealt, Note, Opening, ReplayStep, Round, knockouts, outcome_of, same_cards};
pub use setup::{LONGEST_NAME, PersonId, Player, Setup, check_name, name_key, tidy_name};
pub use sheet::{Event, Sheet, Tally};
pub use state::{Entry, Judging};
pub use stats::Stats;

use crate::cards::{Edition, Points};
use crate::dealer::{Action, Deal, Shuffle};
use crate::referee::{Move, OwnRule, Refusal, Rules, Seats, Switch};
use crate::score::{BadChange, Change, Outcome, PlayerId, Scoring, Standings};
use serde::{Serialize, Serializer};
use state::State;

pub const MOST_ROUNDS: usize = 5_000;
/// In one game, with all who joined and left.
pub const MOST_PLAYERS: usize = 250;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    log: Log,
    state: State,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.log.serialize(serializer)
    }
}

impl TryFrom<Log> for Game {
    type Error = Problem;

    fn try_from(log: Log) -> Result<Self, Problem> {
        log.setup.check()?;
        if log.done > log.steps.len() || log.set_up > log.done {
            return Err(Problem::Inconsistent);
        }
        if log.done < log.steps.len() {
            log.fold(log.steps.len())?;
        }
        Ok(Self { state: log.fold(log.done)?, log })
    }
}

impl Game {
    pub fn new(setup: Setup) -> Result<Self, Problem> {
        Log { setup, steps: Vec::new(), done: 0, set_up: 0 }.try_into()
    }

    pub fn setup(&self) -> &Setup {
        &self.log.setup
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn rules(&self) -> Rules {
        self.state.open.referee.rules()
    }

    /// Those under which the round at this place ended.
    pub fn rules_of_round(&self, index: usize) -> Rules {
        let options = self.sheet().changes_up_to(index).filter_map(|change| match change {
            Change::Rules(options) => Some(options),
            _ => None,
        });
        let setup = self.setup();
        Rules::lenient(setup.edition.ruleset, options.last().unwrap_or(&setup.options))
    }

    /// The table's rules in its own words, as they are now.
    pub fn own_rules(&self) -> &[OwnRule] {
        let changed = self.sheet().rows.iter().rev().find_map(|(event, _)| match event {
            Event::Change { change: Change::OwnRules(rules), .. } => Some(rules),
            _ => None,
        });
        changed.unwrap_or(&self.setup().own_rules)
    }

    /// With the target as it is now.
    pub fn scoring(&self) -> Scoring {
        self.standings().scoring()
    }

    /// The total at which a bar is full: the target, or where there is none the highest total.
    pub fn full_scale(&self) -> Points {
        let standings = self.standings();
        let highest = standings.everyone().iter().map(|&player| standings.total(player)).max();
        self.scoring().target_points().or(highest).unwrap_or(0).max(1)
    }

    /// A team's number stays the same wherever its players sit. None for someone with no partner.
    pub fn team_number(&self, player: PlayerId) -> Option<usize> {
        let standings = self.standings();
        let mut by_arrival = self.setup().teams.concat();
        let alone_at_first: Vec<_> = (0..self.players().len())
            .map(PlayerId)
            .filter(|other| !by_arrival.contains(other))
            .collect();
        by_arrival.extend(alone_at_first);
        let mut teams = standings.teams(&by_arrival).into_iter().filter(|team| team.len() > 1);
        teams.position(|team| team.contains(&player))
    }

    pub fn players(&self) -> &[Player] {
        &self.state.players
    }

    pub fn name(&self, player: PlayerId) -> &str {
        self.players().get(player.0).map_or("", |player| &player.name)
    }

    pub fn names(&self, players: &[PlayerId]) -> Vec<String> {
        players.iter().map(|&player| self.name(player).to_owned()).collect()
    }

    pub fn find(&self, name: &str) -> Option<PlayerId> {
        let key = name_key(name);
        let exact = self.players().iter().position(|player| player.name == name);
        exact
            .or_else(|| self.players().iter().position(|player| name_key(&player.name) == key))
            .map(PlayerId)
    }

    pub fn sheet(&self) -> &Sheet {
        &self.state.sheet
    }

    pub fn standings(&self) -> &Standings {
        &self.state.sheet.standings
    }

    pub fn open(&self) -> &OpenRound {
        &self.state.open
    }

    /// Does all of the entries as one step, or none of them.
    pub fn step(&mut self, entries: Vec<Entry>) -> Result<(), Problem> {
        self.step_judged(entries, Judging::Strict)
    }

    pub fn step_judged(
        &mut self,
        mut entries: Vec<Entry>,
        judging: Judging,
    ) -> Result<(), Problem> {
        let open = self.open();
        let has_begun = !open.notes.is_empty() && open.dealt.is_none();
        if has_begun && !open.is_under_way && entries.iter().any(Entry::may_change_the_table) {
            entries.insert(0, Entry::UnderWay);
        }
        for (place, entry) in entries.iter().enumerate() {
            if let Err(problem) = self.state.enter(entry, judging) {
                if place > 0 {
                    self.go_to(self.log.done);
                }
                return Err(problem);
            }
        }
        self.log.steps.truncate(self.log.done);
        self.log.steps.push(entries.into());
        self.log.done += 1;
        Ok(())
    }

    /// Whatever steps `change` makes become one, or none if it fails.
    pub fn as_one_step(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let mut changed = self.clone();
        change(&mut changed)?;
        for _ in self.log.done + 1..changed.log.done {
            changed.merge_steps();
        }
        *self = changed;
        Ok(())
    }

    /// What has been done so far can no longer be undone.
    pub fn end_setup(&mut self) {
        self.log.set_up = self.log.done;
    }

    /// Makes the last two steps one, so that a single undo takes back both.
    pub fn merge_steps(&mut self) {
        if self.log.done >= self.log.set_up + 2 {
            self.log.done -= 1;
            let last = self.log.steps.remove(self.log.done);
            let earlier = &mut self.log.steps[self.log.done - 1];
            *earlier = [&earlier[..], &last[..]].concat().into();
        }
    }

    /// The step that undo would take back.
    pub fn last_step(&self) -> Option<&[Entry]> {
        self.log
            .steps
            .get(self.log.set_up..self.log.done)?
            .last()
            .map(AsRef::as_ref)
    }

    /// The step that redo would do again.
    pub fn next_step(&self) -> Option<&[Entry]> {
        self.log.steps.get(self.log.done).map(AsRef::as_ref)
    }

    pub fn undo(&mut self) {
        self.go_to(self.log.done.saturating_sub(1).max(self.log.set_up));
    }

    pub fn redo(&mut self) {
        self.go_to(self.log.steps.len().min(self.log.done + 1));
    }

    fn go_to(&mut self, done: usize) {
        if let Ok(state) = self.log.fold(done) {
            self.state = state;
            self.log.done = done;
        }
    }

    fn check_playable(&self) -> Result<(), Problem> {
        if self.standings().can_play() { Ok(()) } else { Err(BadChange::TooFew.into()) }
    }

    pub fn note(&mut self, moves: &[Move]) -> Result<(), Problem> {
        self.check_playable()?;
        if self.open().dealt.is_some() {
            return Err(Refusal::NotWithDealtCards.into());
        }
        self.step(moves.iter().copied().map(Entry::Noted).collect())
    }

    pub fn deal(&mut self, deal: Deal) -> Result<(), Problem> {
        self.check_playable()?;
        self.step(vec![Entry::Dealt(deal)])
    }

    /// The log keeps each new pile, so that the game never depends on a generator.
    pub fn act(&mut self, action: Action, shuffle: Shuffle) -> Result<(), Problem> {
        self.act_judged(action, shuffle, Judging::Strict)
    }

    pub fn act_judged(
        &mut self,
        action: Action,
        shuffle: Shuffle,
        judging: Judging,
    ) -> Result<(), Problem> {
        let mut trial = self.open().cards().ok_or(Problem::Inconsistent)?.clone();
        let action = trial.with_both_sides(action);
        let mut reshuffles = Vec::new();
        let mut shuffle_and_keep = |discards: &mut Vec<_>| {
            shuffle(discards);
            reshuffles.push(discards.clone());
        };
        round::act(&mut trial, action, &mut shuffle_and_keep, judging)?;
        self.step_judged(vec![Entry::Acted(action, reshuffles)], judging)
    }

    /// How a dealt round ended, once it has.
    pub fn dealt_outcome(&self) -> Option<Outcome> {
        let cards = self.open().cards()?;
        Some(round::outcome_of(cards, cards.referee().out()?, &self.setup().edition))
    }

    /// For a dealt round that is known to be over, though the referee does not see it end.
    pub fn outcome_if_last_player_won(&self) -> Option<Outcome> {
        let (dealt, cards) = self.open().dealt.as_ref()?;
        let last_play = dealt
            .actions
            .iter()
            .rfind(|action| matches!(action, Action::Play(..) | Action::Claim(..)))?;
        Some(round::outcome_of(cards, Seats::only(last_play.by()?), &self.setup().edition))
    }

    /// Of the finished round at this place, or with None of the open round.
    pub fn scores(
        &self,
        round: Option<usize>,
        seats: &[PlayerId],
        outcome: &Outcome,
    ) -> Vec<Points> {
        let rules = round.map_or(self.rules(), |index| self.rules_of_round(index));
        self.standings()
            .score(seats, outcome, rules.has(Switch::SplitSharedWin))
    }

    /// Ends the open round on the table's word, whatever was noted during it.
    pub fn finish(&mut self, outcome: Outcome) -> Result<(), Problem> {
        let scores = self.scores(None, &self.open().seats, &outcome);
        self.finish_with_scores(outcome, scores)
    }

    /// For a round from a score sheet, whose numbers no outcome may explain.
    pub fn finish_with_scores(
        &mut self,
        outcome: Outcome,
        scores: Vec<Points>,
    ) -> Result<(), Problem> {
        self.check_playable()?;
        self.step(vec![Entry::Finished(self.open().clone().finished(outcome, scores))])?;
        self.log.drop_dealt_steps();
        Ok(())
    }

    pub fn correct(&mut self, round: usize, outcome: Outcome) -> Result<(), Problem> {
        let seats = &self.sheet().round(round).ok_or(Problem::Inconsistent)?.seats;
        let scores = self.scores(Some(round), seats, &outcome);
        self.step(vec![Entry::Corrected { round, outcome, scores }])
    }

    pub fn change(&mut self, change: Change) -> Result<(), Problem> {
        self.step(vec![Entry::Changed(change)])
    }

    /// Edits the players throughout the log. It is no step, since nothing happened at the table.
    /// Says whether the game changed, which it does not if two of them would then have one name.
    pub fn edit_players(&mut self, edit: impl FnMut(&mut Player)) -> bool {
        let mut log = self.log.clone();
        log.edit_players(edit);
        if log == self.log {
            return false;
        }
        let Ok(edited) = Self::try_from(log) else { return false };
        *self = edited;
        true
    }

    /// The same game with other points for its rounds to come. None if that is another edition
    /// altogether.
    pub fn with_points_of(mut self, edition: Edition) -> Option<Self> {
        let own = &mut self.log.setup.edition;
        if own.id != edition.id || own.ruleset != edition.ruleset {
            return None;
        }
        *own = edition;
        Some(self)
    }

    /// Seats a newcomer, or someone who had left.
    pub fn join(
        &mut self,
        who: Player,
        after: PlayerId,
        at: Option<Points>,
        partner: Option<PlayerId>,
    ) -> Result<(), Problem> {
        self.step(self.entries_to_join(who, after, at, partner))
    }

    pub fn entries_to_join(
        &self,
        who: Player,
        after: PlayerId,
        at: Option<Points>,
        partner: Option<PlayerId>,
    ) -> Vec<Entry> {
        let known = self.find(&who.name);
        let player = known.unwrap_or(PlayerId(self.players().len()));
        let mut entries = Vec::new();
        if known.is_none() {
            entries.push(Entry::Added(who));
        }
        entries.push(Entry::Changed(Change::Join { player, after, at, partner }));
        entries
    }
}
