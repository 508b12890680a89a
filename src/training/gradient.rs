//! Moving a network's weights, by Adam.

use crate::bots::Dice;
use crate::bots::hard::features::Features;
use crate::bots::hard::network::{NARROW, Network, Row, Thought};
use rand::RngExt;

/// How much of each running average a step keeps: of the gradient, and of its square.
const MEAN_KEPT: f32 = 0.9;
const VARIANCE_KEPT: f32 = 0.995;
/// Keeps a rare input from being moved a whole step by one small gradient.
const DAMPING: f32 = 1e-3;
/// Keeps the averages of an unused input out of the subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

#[derive(Clone)]
pub struct Learning {
    pub network: Network,
    gradient: Network,
    mean: Network,
    variance: Network,
    steps: i32,
}

fn rows(network: &mut Network) -> impl Iterator<Item = &mut Row> {
    network
        .first
        .iter_mut()
        .chain(&mut network.second)
        .chain([&mut network.output])
}

fn zeros(inputs: usize) -> Network {
    Network { first: vec![Row::ZERO; inputs], second: vec![Row::ZERO; NARROW], output: Row::ZERO }
}

impl Learning {
    pub fn new(inputs: usize, dice: &mut Dice) -> Self {
        let mut network = zeros(inputs);
        for weight in rows(&mut network).flat_map(|row| &mut row.0) {
            *weight = dice.random_range(-0.12..0.12);
        }
        Self::starting_from(network)
    }

    pub fn starting_from(network: Network) -> Self {
        let zero = zeros(network.first.len());
        Self { network, gradient: zero.clone(), mean: zero.clone(), variance: zero, steps: 0 }
    }

    /// Adds `push` times the gradient of the thought's score, down to the first layer. Gives what
    /// is left for [`Self::push_inputs`].
    pub fn push_score(&mut self, thought: &Thought, push: f32) -> Row {
        let mut pushes = Row::ZERO;
        for (unit, &activity) in thought.narrow.iter().enumerate() {
            if activity > 0.0 {
                self.gradient.output.0[unit] += push * activity;
                let push = push * self.network.output.0[unit];
                self.gradient.second[unit].add(&thought.wide, push);
                pushes.add(&self.network.second[unit], push);
            }
        }
        for (push, &activity) in pushes.0.iter_mut().zip(&thought.wide.0) {
            *push = if activity > 0.0 { *push } else { 0.0 };
        }
        pushes
    }

    pub fn push_inputs(&mut self, features: &Features, pushes: &Row) {
        for &(input, value) in features {
            self.gradient.first[input].add(pushes, value);
        }
    }

    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let warm_up =
            (1.0 - VARIANCE_KEPT.powi(self.steps)).sqrt() / (1.0 - MEAN_KEPT.powi(self.steps));
        let averages = rows(&mut self.mean).zip(rows(&mut self.variance));
        let weights = rows(&mut self.network).zip(rows(&mut self.gradient));
        for ((weights, gradients), (means, variances)) in weights.zip(averages) {
            let weights = weights.0.iter_mut().zip(&mut gradients.0);
            let averages = means.0.iter_mut().zip(&mut variances.0);
            for ((weight, gradient), (mean, variance)) in weights.zip(averages) {
                let gradient = std::mem::take(gradient) + FLOOR;
                *mean += (1.0 - MEAN_KEPT) * (gradient - *mean);
                *variance += (1.0 - VARIANCE_KEPT) * (gradient * gradient - *variance);
                *weight += rate * warm_up * *mean / (variance.sqrt() + DAMPING);
            }
        }
    }
}
