//! A learner at a set of tables, each of which plays one round for each step of the weights.

use super::learner::Learner;
use super::tables::Venue;
use crate::bots::Dice;
use crate::bots::hard::Weights;
use crate::engine::Error;
use std::ops::Range;

/// Of the first step. It falls to nearly nothing.
const LEARNING_RATE: f32 = 0.002;
const FIRST_ENTROPY_BONUS: f32 = 0.01;

/// How some rounds went for the learner.
#[derive(Default)]
pub struct Report {
    pub rounds: u64,
    /// Each win counts as many as there were seats, so 1 for each round is a fair share.
    pub weighted_wins: u64,
    pub turns: u64,
    /// All that it has learned from so far, with its exploiters'. This measures the computation.
    pub choices: u64,
}

pub struct Course {
    pub learner: Learner,
    pub dice: Dice,
    /// None where a game has ended, and another table is to take its place.
    venues: Vec<Option<Venue>>,
    last_entropy_bonus: f32,
}

impl Course {
    pub fn new(learner: Learner, dice: Dice, weights: Weights) -> Self {
        // A round with claims has many more choices, and they have to stay mixed.
        let (tables, last_entropy_bonus) = match weights {
            Weights::WithoutClaims => (128, 0.0004),
            Weights::WithClaims => (32, 0.002),
        };
        let venues = std::iter::repeat_with(|| None).take(tables).collect();
        Self { learner, dice, venues, last_entropy_bonus }
    }

    /// Plays about so many rounds. The steps grow smaller, and the choices surer, as `progress`
    /// goes from 0 toward 1.
    pub fn play(
        &mut self,
        rounds: u64,
        progress: Range<f32>,
        open: impl Fn(&mut Dice) -> Result<Venue, Error>,
    ) -> Result<Report, Error> {
        let mut report = Report::default();
        while report.rounds < rounds {
            let part = report.rounds as f32 / rounds as f32;
            let left = 1.0 - (progress.start + part * (progress.end - progress.start));
            self.learner.entropy_bonus =
                self.last_entropy_bonus + FIRST_ENTROPY_BONUS * left.powi(4);
            for place in &mut self.venues {
                let mut venue = place.take().map_or_else(|| open(&mut self.dice), Ok)?;
                let round = self.learner.play_round(&mut venue)?;
                report.rounds += 1;
                report.turns += round.turns() as u64;
                if round.winners().contains(&0) {
                    report.weighted_wins += venue.seats.len() as u64;
                }
                *place = Some(venue).filter(|venue| !venue.series.is_game_over());
            }
            self.learner.step(LEARNING_RATE * (left + 0.01));
        }
        Ok(Report { choices: self.learner.choices, ..report })
    }
}
