//! Situations and actions as numbers. They say what cards do, and never which game this is. Any
//! change here needs the networks trained again.

mod doubts;
mod hindsight;
mod plays;
mod state;

use super::holding::{Held, Holding};
use super::lap::Forecaster;
use crate::bots::Reading;
use crate::dealer::Action;
use crate::referee::Power;

/// Where each part's inputs begin. The policy has them all.
const OTHER_ACTIONS: usize = state::INPUTS;
const PLAY: usize = OTHER_ACTIONS + 5;
const CLAIM: usize = PLAY + plays::INPUTS;
const DOUBT: usize = CLAIM + doubts::CLAIM_INPUTS;
pub const POLICY_INPUTS: usize = DOUBT + doubts::DOUBT_INPUTS;
/// The judge has the state's, and then its own.
pub const JUDGE_INPUTS: usize = state::INPUTS + hindsight::INPUTS;

/// The inputs that are not zero.
pub type Features = Vec<(usize, f32)>;

/// What one seat has to go on.
pub struct Scene<'a> {
    reading: &'a Reading<'a>,
    held: Vec<Held>,
    holding: Holding,
    forecaster: Forecaster,
}

impl<'a> Scene<'a> {
    pub fn new(reading: &'a Reading<'a>) -> Self {
        let held = Held::all(reading.view, &reading.memory.stakes);
        Self { reading, forecaster: Forecaster::new(reading), holding: Holding::of(&held), held }
    }

    /// None is to decline an offer.
    pub fn of_action(&self, action: Option<Action>) -> Features {
        let mut list = List::from(OTHER_ACTIONS);
        let kind: usize = match action {
            Some(Action::Play(..) | Action::Claim(..)) => 0,
            Some(Action::Pass(_)) => 1,
            Some(Action::Draw(_)) => 2,
            Some(_) => 3,
            None => 4,
        };
        list.one_of(kind, PLAY - OTHER_ACTIONS);
        list.part(plays::INPUTS, |list| self.add_play(list, action));
        list.part(doubts::CLAIM_INPUTS, |list| self.add_open_claim(list));
        if let Some(Action::Challenge { of, .. }) = action {
            list.part(doubts::DOUBT_INPUTS, |list| self.add_doubt(list, of));
        }
        list.features
    }
}

/// Gives each feature the next input.
struct List {
    features: Features,
    next: usize,
}

impl List {
    fn from(next: usize) -> Self {
        Self { features: Vec::with_capacity(64), next }
    }

    /// Takes up so many inputs, however few of them `fill` uses.
    fn part(&mut self, inputs: usize, fill: impl FnOnce(&mut Self)) {
        let end = self.next + inputs;
        fill(self);
        debug_assert!(self.next <= end, "{} inputs too many for {inputs}", self.next - end);
        self.next = end;
    }

    fn number(&mut self, value: f32) {
        if value != 0.0 {
            self.features.push((self.next, value.clamp(-4.0, 4.0)));
        }
        self.next += 1;
    }

    fn flag(&mut self, on: bool) {
        self.number(f32::from(u8::from(on)));
    }

    /// The last input also stands for any higher number.
    fn one_of(&mut self, which: impl Into<usize>, of: usize) {
        self.features.push((self.next + which.into().min(of - 1), 1.0));
        self.next += of;
    }

    /// The same from 1 up, with no input for 0.
    fn some_of(&mut self, count: impl Into<usize>, of: usize) {
        match count.into() {
            0 => self.next += of,
            count => self.one_of(count - 1, of),
        }
    }

    fn count(&mut self, count: impl Into<usize>, usual: f32) {
        self.number(count.into() as f32 / usual);
    }

    /// Takes [`POWER_INPUTS`].
    fn power(&mut self, power: Power) {
        let which: usize = match power {
            Power::None => 0,
            Power::Skips => 1,
            Power::SkipsEveryone => 2,
            Power::Reverses => 3,
            Power::Draws(_) => 4,
            Power::ReversesAndDraws(_) => 5,
            Power::DrawsToColor | Power::Roulette => 6,
            Power::SwapsHands => 7,
            Power::PassesHands => 8,
            Power::ShufflesHands => 9,
            Power::DiscardsAll => 10,
            Power::Flips => 11,
            Power::WildChallenge => 12,
        };
        self.some_of(which, POWER_INPUTS - 1);
        self.count(power.penalty(), 4.0);
    }
}

const POWER_INPUTS: usize = 13;
