//! Trains a network by policy gradient, against a mix of the other bots and itself, under mixed
//! house rules.

use super::features::{Features, INPUTS};
use super::network::{HIDDEN, Layer, Network};
use super::{Decision, consider, sample, softmax};
use crate::bots::{Bot, BotTable, Dice, Level, Temper};
use crate::cards::Ruleset;
use crate::dealer::{BadDeal, Next};
use crate::referee::{HouseRule, Rules, Seat, Switch};
use rand::prelude::*;
use strum::VariantArray;

const ROUNDS_AT_A_TABLE: u64 = 10;
const TABLES_IN_A_BATCH: u64 = 25;
/// How far back a round's result reaches, against the critic's own estimates.
const LAMBDA: f32 = 0.85;
const ENTROPY_BONUS: f32 = 0.004;
/// A longer round counts as lost. Without this and the discount, training drifts into rounds that
/// never end.
const MOST_TURNS: u32 = 200;
const DISCOUNT: f32 = 0.998;
const LEARNER: Bot = Bot::Level(Level::Hard, Temper::Steady);

/// A network with its gradient, and the two running averages of Adam.
struct Learning {
    network: Network,
    gradient: Network,
    mean: Network,
    variance: Network,
    steps: i32,
}

impl Learning {
    fn new(dice: &mut Dice) -> Self {
        let mut network = Network::zero();
        for weight in network.0.iter_mut().flatten() {
            *weight = dice.random_range(-0.15..0.15);
        }
        Self {
            network,
            gradient: Network::zero(),
            mean: Network::zero(),
            variance: Network::zero(),
            steps: 0,
        }
    }

    /// Adds `push` times the gradient of the score at the output, and gives it for the hidden
    /// layer.
    fn push_output(&mut self, layer: &Layer, push: f32) -> Layer {
        for (sum, unit) in self.gradient.0[INPUTS].iter_mut().zip(layer) {
            *sum += push * unit.max(0.0);
        }
        let output = &self.network.0[INPUTS];
        std::array::from_fn(|unit| if layer[unit] > 0.0 { push * output[unit] } else { 0.0 })
    }

    fn push_inputs(&mut self, features: &Features, pushes: &Layer) {
        for &(input, value) in features {
            for (sum, push) in self.gradient.0[input].iter_mut().zip(pushes) {
                *sum += push * value;
            }
        }
    }

    fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate =
            rate * (1.0 - 0.995_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        let averages = self
            .mean
            .0
            .iter_mut()
            .flatten()
            .zip(self.variance.0.iter_mut().flatten());
        let weights = self
            .network
            .0
            .iter_mut()
            .flatten()
            .zip(self.gradient.0.iter_mut().flatten());
        for ((weight, gradient), (mean, variance)) in weights.zip(averages) {
            let gradient = std::mem::take(gradient);
            *mean += 0.1 * (gradient - *mean);
            *variance += 0.005 * (gradient * gradient - *variance);
            *weight += rate * *mean / (variance.sqrt() + 1e-3);
        }
    }
}

struct Choice {
    seat: Seat,
    decision: Decision,
    layers: Vec<Layer>,
    chances: Vec<f32>,
    taken: usize,
}

struct Trainer {
    policy: Learning,
    critic: Learning,
}

impl Trainer {
    /// Says whether the first seat won.
    fn play_round(&mut self, table: &mut BotTable) -> Result<bool, BadDeal> {
        let network = &self.policy.network;
        let mut choices = Vec::new();
        let played = table.play_round_with(MOST_TURNS, |bot, asked, view, memory, dice| {
            if bot != LEARNER || matches!(asked, Next::Call(_)) {
                return bot.answer(asked, view, memory, dice);
            }
            consider(matches!(asked, Next::Turn(_)), view, memory, dice).answer_with(|decision| {
                let state = network.begin(&decision.state);
                let layers: Vec<_> = decision
                    .options
                    .iter()
                    .map(|option| network.add(state, option))
                    .collect();
                let chances = softmax(layers.iter().map(|layer| network.score(layer)).collect());
                let taken = sample(&chances, dice);
                let action = decision.actions[taken];
                choices.push(Choice { seat: view.me, decision, layers, chances, taken });
                action
            })
        })?;
        let out = played.cards.referee().out().unwrap_or_default();
        for seat in played.cards.referee().all_seats() {
            self.learn(
                choices.iter().rev().filter(|choice| choice.seat == seat),
                out.contains(seat),
            );
        }
        Ok(out.contains(Seat::from(0)))
    }

    fn learn<'a>(&mut self, last_first: impl Iterator<Item = &'a Choice>, won: bool) {
        let mut target = f32::from(u8::from(won));
        for choice in last_first {
            let layer = self.critic.network.begin(&choice.decision.state);
            let value = 1.0 / (1.0 + (-self.critic.network.score(&layer)).exp());
            let pushes = self.critic.push_output(&layer, target - value);
            self.critic.push_inputs(&choice.decision.state, &pushes);
            self.reinforce(choice, target - value);
            target = DISCOUNT * (value + LAMBDA * (target - value));
        }
    }

    fn reinforce(&mut self, choice: &Choice, advantage: f32) {
        let surprise = |chance: f32| -chance.max(1e-9).ln();
        let entropy: f32 = choice.chances.iter().map(|&chance| chance * surprise(chance)).sum();
        let mut shared = [0.0; HIDDEN];
        for (place, &chance) in choice.chances.iter().enumerate() {
            let taken = f32::from(u8::from(place == choice.taken));
            let push = advantage * (taken - chance)
                + ENTROPY_BONUS * chance * (surprise(chance) - entropy);
            let pushes = self.policy.push_output(&choice.layers[place], push);
            self.policy.push_inputs(&choice.decision.options[place], &pushes);
            for (sum, push) in shared.iter_mut().zip(pushes) {
                *sum += push;
            }
        }
        self.policy.push_inputs(&choice.decision.state, &shared);
    }
}

fn any_table(ruleset: Ruleset, dice: &mut Dice) -> (BotTable, usize) {
    let often = |switch| if switch == Switch::FreeWildFour { 0.5 } else { 0.06 };
    let options: Vec<_> = Switch::VARIANTS
        .iter()
        .filter(|&&switch| dice.random_bool(often(switch)))
        .map(|&switch| HouseRule::On(switch))
        .collect();
    let seats = [2, 2, 2, 2, 2, 3, 4, 4, 6, 6][dice.random_range(0..10)];
    let rival = match dice.random_range(0..10) {
        0 if seats < 4 => LEARNER,
        0..=3 => Bot::Level(Level::Normal, Temper::VARIANTS[dice.random_range(0..6).min(2)]),
        _ if Rules::printed(ruleset).has_claims() => Bot::Style {
            lies: 50 * dice.random_range(0..3),
            doubts: [0, 15, 30, 30, 60, 100][dice.random_range(0..6)],
        },
        _ => Bot::RANDOM,
    };
    let bots = std::iter::once(LEARNER)
        .chain(std::iter::repeat_n(rival, seats - 1))
        .collect();
    (BotTable::new(Rules::lenient(ruleset, &options), bots, dice.random()), seats)
}

/// Gives the weights as they are embedded. `report` hears the rounds so far, and the wins over a
/// fair share.
pub fn train(
    ruleset: Ruleset,
    rounds: u64,
    seed: u64,
    mut report: impl FnMut(u64, f32),
) -> Result<Vec<u8>, BadDeal> {
    let mut dice = Dice::seed_from_u64(seed);
    let mut trainer =
        Trainer { policy: Learning::new(&mut dice), critic: Learning::new(&mut dice) };
    let batch_size = ROUNDS_AT_A_TABLE * TABLES_IN_A_BATCH;
    let mut shares = 0;
    let batches = rounds.div_ceil(batch_size);
    for batch in 1..=batches {
        for _ in 0..TABLES_IN_A_BATCH {
            let (mut table, seats) = any_table(ruleset, &mut dice);
            for _ in 0..ROUNDS_AT_A_TABLE {
                shares += seats * usize::from(trainer.play_round(&mut table)?);
            }
        }
        let rate = 0.003 * (1.02 - batch as f32 / batches as f32);
        trainer.policy.step(rate);
        trainer.critic.step(rate);
        if batch.is_multiple_of(200) {
            report(
                batch * batch_size,
                std::mem::take(&mut shares) as f32 / (200 * batch_size) as f32,
            );
        }
    }
    Ok(trainer.policy.network.to_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn training_is_repeatable_and_moves_the_weights() {
        for ruleset in [Ruleset::Classic, Ruleset::Liars] {
            let weights_after = |rounds| train(ruleset, rounds, 1, |_, _| {}).unwrap();
            let trained = weights_after(250);
            assert!(Network::from_bytes(&trained).is_some());
            assert_eq!(trained, weights_after(250));
            assert_ne!(trained, weights_after(0));
        }
    }
}
