//! Round after round at one table, with the deal passing left.

use super::round::Memories;
use super::{Action, Dice, Error, Round, Rules};
use crate::bots::{Memory, Stakes, Tells};
use crate::cards::Points;
use crate::game::outcome_of;
use crate::referee::{Seat, Seats, Switch, Teams};
use crate::score::{Mode, PlayerId, Scoring, Standings, Unit};

pub const MOST_TURNS: u32 = 2_000;
/// With no score to keep, bots forget what they have learned of each other after so many rounds,
/// about a game to 500.
const SINGLE_ROUNDS: Scoring = Scoring { mode: Mode::Wins, target: 10, unit: Unit::Rounds };

pub struct Series {
    rules: Rules,
    teams: Vec<Vec<PlayerId>>,
    /// None where each round stands alone.
    scoring: Option<Scoring>,
    standings: Standings,
    is_game_over: bool,
    /// What the last round added to each seat's total.
    scores: Vec<Points>,
    /// None for a seat that keeps no memory.
    tells: Vec<Option<Tells>>,
    dice: Dice,
    rounds: usize,
}

impl Series {
    /// `remembers` has an entry for each seat. A memory costs time, and only `hard` has a use for
    /// it.
    pub fn new(rules: &Rules, remembers: &[bool], seed: u64) -> Result<Self, Error> {
        rules.check_seats(remembers.len())?;
        Ok(Self {
            rules: rules.clone(),
            teams: Vec::new(),
            scoring: None,
            standings: Standings::new(SINGLE_ROUNDS, remembers.len(), &[]),
            is_game_over: true,
            scores: Vec::new(),
            tells: remembers
                .iter()
                .map(|remembers| remembers.then(Tells::default))
                .collect(),
            dice: Dice::new(seed),
            rounds: 0,
        })
    }

    /// From the next game on.
    pub fn set_teams(&mut self, teams: &[Vec<PlayerId>]) {
        self.teams = teams.into();
    }

    /// From the next game on, it keeps the score. Nobody may be eliminated by it.
    pub fn set_scoring(&mut self, scoring: Scoring) {
        self.scoring = Some(scoring);
    }

    /// Of the game that the last round belonged to.
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    #[cfg(feature = "train")]
    pub fn last_scores(&self) -> &[Points] {
        &self.scores
    }

    /// A round that was stopped ends its game too, with no winner.
    pub fn is_game_over(&self) -> bool {
        self.is_game_over
    }

    /// `choose` is asked for each seat that the round waits for.
    pub fn play_round(
        &mut self,
        most_turns: u32,
        mut choose: impl FnMut(&Round, usize, &mut Dice) -> Result<Action, Error>,
    ) -> Result<Round, Error> {
        let mut round = self.deal()?;
        while let Some(seat) = round.waiting_for().filter(|_| round.turns < most_turns) {
            let mut dice = round.dice.clone();
            let action = choose(&round, seat, &mut dice)?;
            round.dice = dice;
            round.apply(action)?;
        }
        self.dice = round.dice.clone();
        for (tells, memory) in self.tells.iter_mut().zip(&round.memories) {
            *tells = memory.as_ref().map(|memory| memory.tells.clone());
        }
        self.score(&round);
        Ok(round)
    }

    fn deal(&mut self) -> Result<Round, Error> {
        let seats = self.tells.len();
        if self.is_game_over {
            let scoring = self.scoring.unwrap_or(SINGLE_ROUNDS);
            self.standings = Standings::new(scoring, seats, &self.teams);
            for tells in self.tells.iter_mut().flatten() {
                *tells = Tells::default();
            }
        }
        let dealer = Seat::from((self.rounds + seats - 1) % seats);
        self.rounds += 1;
        let seats_of = |team: &Vec<PlayerId>| -> Seats {
            team.iter().map(|player| Seat::from(player.0)).collect()
        };
        let teams = Teams::of(self.teams.iter().map(seats_of));
        Round::shuffled(self.rules.rules, dealer, teams, self.memories(), self.dice.clone())
    }

    fn memories(&self) -> Memories {
        let standings = &self.standings;
        let totals: Vec<_> = standings.everyone().iter().map(|&one| standings.total(one)).collect();
        let stakes = Stakes::new(self.rules.edition.clone(), standings.scoring(), &totals);
        let memory = |tells: Tells| Box::new(Memory::new(stakes.clone(), tells));
        self.tells.iter().map(|tells| tells.clone().map(memory)).collect()
    }

    fn score(&mut self, round: &Round) {
        let seats = self.standings.everyone().to_vec();
        let out = round.cards.referee().out();
        let outcome = outcome_of(&round.cards, out.unwrap_or_default(), &self.rules.edition);
        let splits = self.rules.rules.has(Switch::SplitSharedWin);
        self.scores = self.standings.score(&seats, &outcome, splits);
        if out.is_none() {
            self.scores.fill(0);
        }
        self.standings.add_round(&seats, None, &self.scores);
        let was_stopped = out.is_none() && self.scoring.is_some();
        self.is_game_over = was_stopped || !self.standings.winners().is_empty();
    }
}
