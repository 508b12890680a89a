//! `hard`: a small network scores each sensible action, from what the seat sees and remembers. See `docs/bots.md`.

mod candidates;
mod features;
mod network;
mod reading;
#[cfg(feature = "train")]
pub mod train;

pub use reading::Reading;

use super::{Dice, Memory, Temper, habits, normal};
use crate::dealer::{Action, View};
use features::Features;
use network::Network;
use rand::RngExt;
use std::sync::LazyLock;

static CLASSIC: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/bots/classic.bin")));
static LIARS: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/bots/liars.bin")));

/// Low enough to play well, and high enough that its bluffs and challenges cannot be foreseen.
const TEMPERATURE: f32 = 0.4;

/// A choice to make. None is to decline an offer.
struct Decision {
    actions: Vec<Option<Action>>,
    state: Features,
    options: Vec<Features>,
}

/// The answer where there is nothing to weigh, or else the choice.
fn consider(turn: bool, view: &View, memory: &Memory, dice: &mut Dice) -> Result<Option<Action>, Decision> {
    if !turn && let Some(catch) = habits::catch(view) {
        return Ok(Some(catch));
    }
    let actions =
        match habits::open_claim(view).map(|claim| (claim.by, Action::Challenge { by: view.me, of: claim.by })) {
            _ if turn => candidates::of_turn(view, dice).into_iter().map(Some).collect(),
            Some((_, challenge)) if view.referee.settled().out().is_some_and(|out| !out.contains(view.me)) => {
                vec![Some(challenge)]
            }
            Some((_, challenge)) => vec![None, Some(challenge)],
            None => vec![normal::jump_in(view)],
        };
    if let [only] = actions[..] {
        return Ok(only);
    }
    let reading = Reading::new(view, memory);
    let options = actions.iter().map(|&action| features::of_action(&reading, action)).collect();
    Err(Decision { state: features::of_state(&reading), options, actions })
}

pub fn answer(turn: bool, view: &View, memory: &Memory, temper: Temper, dice: &mut Dice) -> Option<Action> {
    // Several of these bots can keep each other from going out for hundreds of turns, which is no fun to sit through.
    if memory.plays > 50 + 15 * view.referee.seats() {
        return normal::answer(turn, view, temper, dice);
    }
    decide(turn, view, memory, temper, TEMPERATURE, dice)
}

/// Its first choice, for a hint.
pub fn advice(turn: bool, view: &View, memory: &Memory, dice: &mut Dice) -> Option<Action> {
    decide(turn, view, memory, Temper::Steady, 0.001, dice)
}

fn decide(
    turn: bool,
    view: &View,
    memory: &Memory,
    temper: Temper,
    temperature: f32,
    dice: &mut Dice,
) -> Option<Action> {
    consider(turn, view, memory, dice).unwrap_or_else(|decision| {
        let network = if view.referee.rules().is_liars() { &LIARS } else { &CLASSIC };
        let (state, (lying, doubting)) = (network.begin(&decision.state), temper.leanings());
        let leaning = |action: &Option<Action>| match *action {
            Some(Action::Challenge { .. }) => doubting,
            Some(Action::Play(_, card)) if view.referee.is_barred(view.hand, card) => lying,
            Some(claim @ Action::Claim(..)) if claim.is_lie(None) => lying,
            _ => 0.0,
        };
        let scores = decision.options.iter().zip(&decision.actions);
        let scores =
            scores.map(|(option, action)| (network.score(&network.add(state, option)) + leaning(action)) / temperature);
        decision.actions[sample(&softmax(scores.collect()), dice)]
    })
}

fn softmax(mut scores: Vec<f32>) -> Vec<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - highest).exp());
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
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
