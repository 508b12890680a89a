//! `hard`: a small network scores each sensible action, from what the seat sees and remembers. See
//! `docs/bots.md`.

mod candidates;
mod features;
mod network;
mod reading;
#[cfg(feature = "train")]
pub mod train;

mod weights;

pub use reading::Reading;
pub use weights::Weights;

use super::{Dice, Leanings, Memory, Temper, habits, normal};
use crate::dealer::{Action, View};
use features::Features;
use rand::RngExt;

/// Low enough to play well, and high enough that its bluffs and challenges cannot be foreseen.
const TEMPERATURE: f32 = 0.4;

/// A choice to make. None is to decline an offer.
struct Decision {
    actions: Vec<Option<Action>>,
    state: Features,
    options: Vec<Features>,
}

enum Considered {
    /// There is nothing to weigh.
    Obvious(Option<Action>),
    Open(Decision),
}

impl Considered {
    fn answer_with(self, weigh: impl FnOnce(Decision) -> Option<Action>) -> Option<Action> {
        match self {
            Self::Obvious(answer) => answer,
            Self::Open(decision) => weigh(decision),
        }
    }
}

fn consider(is_my_turn: bool, view: &View, memory: &Memory, dice: &mut Dice) -> Considered {
    let actions = if is_my_turn {
        candidates::of_turn(view, dice).into_iter().map(Some).collect()
    } else {
        answers_to_offer(view)
    };
    if let [only] = actions[..] {
        return Considered::Obvious(only);
    }
    let reading = Reading::new(view, memory);
    let options = actions
        .iter()
        .map(|&action| features::of_action(&reading, action))
        .collect();
    Considered::Open(Decision { state: features::of_state(&reading), options, actions })
}

fn answers_to_offer(view: &View) -> Vec<Option<Action>> {
    if let Some(catch) = habits::catch(view) {
        return vec![Some(catch)];
    }
    let Some(claim) = habits::open_claim(view) else { return vec![normal::jump_in(view)] };
    let challenge = Some(Action::Challenge { by: view.me, of: claim.by });
    let would_lose_the_round =
        view.referee.settled().out().is_some_and(|out| !out.contains(view.me));
    if would_lose_the_round { vec![challenge] } else { vec![None, challenge] }
}

pub fn answer(
    is_my_turn: bool,
    view: &View,
    memory: &Memory,
    temper: Temper,
    dice: &mut Dice,
) -> Option<Action> {
    // Several of these bots can keep each other from going out for hundreds of turns, which is no
    // fun to sit through.
    if memory.plays > 50 + 15 * view.referee.seats() {
        return normal::answer(is_my_turn, view, temper, dice);
    }
    decide(is_my_turn, view, memory, temper, TEMPERATURE, dice)
}

/// Its first choice, for a hint.
pub fn advice(is_my_turn: bool, view: &View, memory: &Memory, dice: &mut Dice) -> Option<Action> {
    decide(is_my_turn, view, memory, Temper::Steady, 0.001, dice)
}

fn decide(
    is_my_turn: bool,
    view: &View,
    memory: &Memory,
    temper: Temper,
    temperature: f32,
    dice: &mut Dice,
) -> Option<Action> {
    let Some(network) = Weights::for_game(view.referee.rules()).and_then(Weights::network) else {
        return normal::answer(is_my_turn, view, temper, dice);
    };
    consider(is_my_turn, view, memory, dice).answer_with(|decision| {
        let state = network.begin(&decision.state);
        let Leanings { lying, doubting } = temper.leanings();
        let leaning = |action: &Option<Action>| match *action {
            Some(Action::Challenge { .. }) => doubting,
            Some(Action::Play(_, card)) if view.referee.is_barred(view.hand, card) => lying,
            Some(claim @ Action::Claim(..)) if claim.is_lie(view.referee) => lying,
            _ => 0.0,
        };
        let scores = decision.options.iter().zip(&decision.actions);
        let scores = scores.map(|(option, action)| {
            (network.score(&network.add(state, option)) + leaning(action)) / temperature
        });
        decision.actions[sample(&softmax(scores.collect()), dice)]
    })
}

pub fn softmax(mut scores: Vec<f32>) -> Vec<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in &mut scores {
        *score = (*score - highest).exp();
    }
    let sum: f32 = scores.iter().sum();
    for score in &mut scores {
        *score /= sum;
    }
    scores
}

fn sample(chances: &[f32], dice: &mut Dice) -> usize {
    let mut left: f32 = dice.random();
    let landed = chances.iter().position(|chance| {
        left -= chance;
        left < 0.0
    });
    landed.unwrap_or(0)
}
