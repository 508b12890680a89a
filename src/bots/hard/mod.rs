//! `hard`: a small network scores each sensible action, from what the seat sees and remembers. See
//! `docs/bots.md`.

mod candidates;
pub mod features;
mod holding;
mod lap;
pub mod network;
mod weights;

pub use weights::{Networks, Weights};

use super::{Bot, Dice, Leanings, Level, Memory, Reading, Stakes, Temper, normal};
use crate::dealer::{Action, Dealer, View};
use crate::referee::{Rules, Seat};
use features::{Features, Scene};
use network::{Network, Row, Thought};
use rand::RngExt;

/// After so many cards it plays as `normal`, so that no table of these bots can go on for ever.
const MOST_PLAYS: usize = 400;

/// A choice to make. None is to decline an offer.
pub struct Decision {
    pub actions: Vec<Option<Action>>,
    pub state: Features,
    pub options: Vec<Features>,
}

impl Decision {
    pub fn new(scene: &Scene, actions: Vec<Option<Action>>) -> Self {
        let options = actions.iter().map(|&action| scene.of_action(action)).collect();
        Self { state: scene.of_state(), options, actions }
    }

    /// One for each action.
    pub fn thoughts(&self, policy: &Network) -> Vec<Thought> {
        let state = policy.add(Row::ZERO, &self.state);
        self.options
            .iter()
            .map(|option| policy.finish(policy.add(state, option)))
            .collect()
    }
}

/// The answers that are worth scoring.
pub fn candidates(is_my_turn: bool, view: &View, dice: &mut Dice) -> Vec<Option<Action>> {
    if is_my_turn {
        candidates::of_turn(view, dice).into_iter().map(Some).collect()
    } else {
        candidates::of_offer(view)
    }
}

/// Below 1 it keeps closer to its first choice than in training. With claims it must stay hard to
/// foresee.
pub fn temperature(rules: Rules) -> f32 {
    if rules.has_claims() { 0.7 } else { 0.3 }
}

pub fn answer(
    is_my_turn: bool,
    view: &View,
    memory: &Memory,
    temper: Temper,
    dice: &mut Dice,
) -> Option<Action> {
    let rules = view.referee.rules();
    let Some(Networks { policy, .. }) = Weights::for_game(rules).networks() else {
        return normal::answer(is_my_turn, view, temper, dice);
    };
    Manner { policy, temperature: temperature(rules), temper }
        .answer(is_my_turn, view, memory, dice)
}

/// A policy, and how it is followed.
pub struct Manner<'a> {
    pub policy: &'a Network,
    pub temperature: f32,
    pub temper: Temper,
}

impl Manner<'_> {
    pub fn answer(
        &self,
        is_my_turn: bool,
        view: &View,
        memory: &Memory,
        dice: &mut Dice,
    ) -> Option<Action> {
        if memory.plays > MOST_PLAYS {
            return normal::answer(is_my_turn, view, self.temper, dice);
        }
        let actions = candidates(is_my_turn, view, dice);
        if let [only] = actions[..] {
            return only;
        }
        let decision = Decision::new(&Scene::new(&Reading::new(view, memory)), actions);
        let Leanings { lying, doubting } = self.temper.leanings();
        let leaning = |action: Option<Action>| match action {
            Some(Action::Challenge { .. }) => doubting,
            Some(action) if view.is_bluff(action) => lying,
            _ => 0.0,
        };
        let thoughts = decision.thoughts(self.policy).into_iter().zip(&decision.actions);
        let scores = thoughts.map(|(thought, &action)| thought.score + leaning(action));
        let chances = softmax(scores.map(|score| score / self.temperature).collect());
        decision.actions[sample(&chances, dice)]
    }
}

/// Its score for each action. None while the weights are missing.
pub fn scores(reading: &Reading, actions: &[Option<Action>]) -> Option<Vec<f32>> {
    let policy = &Weights::for_game(reading.view.referee.rules()).networks()?.policy;
    let thoughts = Decision::new(&Scene::new(reading), actions.into()).thoughts(policy);
    Some(thoughts.iter().map(|thought| thought.score).collect())
}

/// How well the seat stands with every hand open, for looking back on a round. It is the chance of
/// winning the round less a fair share, whatever the points.
pub fn judge(cards: &Dealer, seat: Seat, mut memory: Memory) -> Option<f32> {
    let referee = cards.referee();
    let judge = &Weights::for_game(referee.rules()).networks()?.judge;
    let partners = referee.teams().partners_of(seat);
    let fair_share = (1 + partners.len()) as f32 / referee.seats() as f32;
    if let Some(out) = referee.out() {
        let has_won = out.iter().any(|winner| winner == seat || partners.contains(winner));
        return Some(f32::from(u8::from(has_won)) - fair_share);
    } else if referee.knocked_out().contains(seat) {
        return Some(-fair_share);
    }
    memory.stakes = Stakes::default();
    let view = cards.view(seat);
    let reading = Reading::new(&view, &memory);
    let scene = Scene::new(&reading);
    let rival = Bot::Level(Level::Hard, Temper::Steady);
    Some(
        judge
            .think(&[scene.of_state(), scene.of_hindsight(cards, rival)].concat())
            .score,
    )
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

pub fn sample(chances: &[f32], dice: &mut Dice) -> usize {
    let mut left: f32 = dice.random();
    let landed = chances.iter().position(|chance| {
        left -= chance;
        left < 0.0
    });
    landed.unwrap_or(0)
}
