//! Trains `hard`'s networks in a league, and a best response to them. See `docs/bots.md`.

mod course;
mod gradient;
mod league;
mod learner;
mod reward;
mod tables;

pub use course::Report;

use crate::bots::hard::network::Network;
use crate::bots::hard::{Networks, Weights};
use crate::bots::{Dice, hard};
use crate::engine::{Error, MOST_TURNS, Rules, Series};
use course::Course;
use league::League;
use learner::Learner;
use rand::SeedableRng;
use std::ops::Range;
use std::rc::Rc;
use tables::{Rival, Venue};

/// After each, the league gains a past self.
const SEASONS: u64 = 20;
/// After these, it gains an exploiter too.
const SEASONS_WITH_AN_EXPLOITER: [u64; 5] = [4, 8, 11, 14, 17];
/// A new learner first meets a blurred opponent. Otherwise it never wins, and so learns nothing.
const EASY_SEASONS: u64 = 5;
/// So low that a network always takes its first choice.
const COLD: f32 = 0.01;

fn progress(season: u64) -> Range<f32> {
    season as f32 / SEASONS as f32..(season + 1) as f32 / SEASONS as f32
}

/// The exploiters' rounds come on top of `rounds`.
pub fn train(
    weights: Weights,
    rounds: u64,
    seed: u64,
    mut report: impl FnMut(Report),
) -> Result<Networks, Error> {
    let mut dice = Dice::seed_from_u64(seed);
    let mut course = Course::new(Learner::new(&mut dice), dice, weights);
    let mut league = League::default();
    let season_rounds = rounds / SEASONS;
    // A round between two networks takes far longer than most of those without claims.
    let (game, exploiter_rounds) = match weights {
        Weights::WithoutClaims => ("classic", season_rounds / 16),
        Weights::WithClaims => ("liars", season_rounds),
    };
    let rules = Rules::new(game, &[])?;
    for season in 0..SEASONS {
        let open = |dice: &mut Dice| Venue::any(weights, &league, dice);
        report(course.play(season_rounds, progress(season), open)?);
        let frozen = Rc::new(course.learner.networks().policy);
        if SEASONS_WITH_AN_EXPLOITER.contains(&season) {
            let dice = Dice::from_rng(&mut course.dice);
            let mut exploiter = Course::new(course.learner.clone(), dice, weights);
            exploiter.play(exploiter_rounds, 0.5..1.0, |dice| against(&frozen, &rules, dice))?;
            course.learner.choices = exploiter.learner.choices;
            league.exploiters.push(Rc::new(exploiter.learner.networks().policy));
        }
        league.past_selves.push(frozen);
    }
    Ok(course.learner.networks())
}

fn against(policy: &Rc<Network>, rules: &Rules, dice: &mut Dice) -> Result<Venue, Error> {
    Venue::new(rules, vec![Rival::Frozen(policy.clone()); 2], dice)
}

/// A learner that meets nobody but `frozen`, at a table of two. Without a `start` it knows nothing.
pub fn best_response(
    frozen: &Network,
    start: Option<Networks>,
    rules: &Rules,
    rounds: u64,
    seed: u64,
    mut report: impl FnMut(Report),
) -> Result<Network, Error> {
    let mut dice = Dice::seed_from_u64(seed);
    let weights = Weights::for_game(rules.rules);
    let easy_seasons = if start.is_some() { 0 } else { EASY_SEASONS };
    let learner = start.map_or_else(|| Learner::new(&mut dice), Learner::starting_from);
    let mut course = Course::new(learner, dice, weights);
    for season in 0..SEASONS {
        let rival = Rc::new(blurred(frozen, easy_seasons.saturating_sub(season)));
        let open = |dice: &mut Dice| against(&rival, rules, dice);
        report(course.play(rounds / SEASONS, progress(season), open)?);
    }
    Ok(course.learner.networks().policy)
}

/// Halves its scores so many times, which makes its choices more random.
fn blurred(policy: &Network, halvings: u64) -> Network {
    let mut policy = policy.clone();
    for weight in &mut policy.output.0 {
        *weight /= (1_u64 << halvings) as f32;
    }
    policy
}

/// The rounds that each of the two wins. The first always takes its first choice, which is best
/// against an opponent who no longer learns.
pub fn duel(
    policies: [&Network; 2],
    rules: &Rules,
    rounds: u64,
    seed: u64,
) -> Result<[u64; 2], Error> {
    let mut series = Series::new(rules, &[true; 2], seed)?;
    let mut wins = [0; 2];
    for _ in 0..rounds {
        let round = series.play_round(MOST_TURNS, |round, seat, dice| {
            let temperature = if seat == 0 { COLD } else { hard::temperature(rules.rules) };
            Ok(learner::frozen_choice(policies[seat], temperature, round, &round.view(seat)?, dice))
        })?;
        for seat in round.winners() {
            wins[seat] += 1;
        }
    }
    Ok(wins)
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    fn bytes_after(weights: Weights, rounds: u64) -> Vec<u8> {
        let mut dice = Dice::seed_from_u64(1);
        let mut course = Course::new(Learner::new(&mut dice), dice, weights);
        let open = |dice: &mut Dice| Venue::any(weights, &League::default(), dice);
        course.play(rounds, 0.0..1.0, open).unwrap();
        course.learner.networks().to_bytes()
    }

    #[test]
    fn a_step_is_repeatable_and_moves_the_weights() {
        for &weights in Weights::VARIANTS {
            let trained = bytes_after(weights, 1);
            assert!(Networks::from_bytes(&trained).is_some());
            assert_eq!(trained, bytes_after(weights, 1));
            assert_ne!(trained, bytes_after(weights, 0));
        }
    }

    #[test]
    fn the_shortest_training_beats_none() {
        let policy_after =
            |rounds| train(Weights::WithoutClaims, rounds, 1, |_| {}).unwrap().policy;
        let [trained, untrained] = [SEASONS, 0].map(policy_after);
        let rules = Rules::new("classic", &[]).unwrap();
        let [won, lost] = duel([&trained, &untrained], &rules, 100, 2).unwrap();
        assert!(won > 2 * lost, "{won} to {lost}");
    }
}
