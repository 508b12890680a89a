//! Policy gradient. Each choice is pushed by how much better things went than the judge expected,
//! and the judge sees every hand, so that less of that is luck.

use super::gradient::Learning;
use super::reward::rewards;
use super::tables::{Rival, Venue};
use crate::bots::hard::features::{Features, JUDGE_INPUTS, POLICY_INPUTS, Scene};
use crate::bots::hard::network::{Network, Row, Thought};
use crate::bots::hard::{self, Decision, Manner, Networks, sample, softmax};
use crate::bots::{self, Reading, Temper};
use crate::dealer::{self, Next};
use crate::engine::{Action, Bot, Dice, Error, Player, Round, View};
use rand::RngExt;

/// A longer round counts as lost for everyone.
const MOST_TURNS: u32 = 400;
/// How far back a round's result reaches, against the judge's own estimates.
const LAMBDA: f32 = 0.5;
/// The judge's learning rate, as a share of the policy's.
const JUDGE_RATE: f32 = 0.3;
/// Of the moments at which another seat is asked, the share that the judge learns from too.
const WATCHED: f64 = 0.05;
/// A smaller push changes nothing worth its time.
const SMALLEST_PUSH: f32 = 1e-5;

#[derive(Clone)]
pub struct Learner {
    policy: Learning,
    judge: Learning,
    /// What it gains by keeping its choices hard to foresee.
    pub entropy_bonus: f32,
    /// How many choices it has learned from.
    pub choices: u64,
}

/// A position from which one of the learner's seats learns.
struct Moment {
    seat: usize,
    turns: u32,
    position: Features,
    /// None where another seat was asked.
    choice: Option<Choice>,
}

struct Choice {
    decision: Decision,
    thoughts: Vec<Thought>,
    chances: Vec<f32>,
    taken: usize,
}

impl Learner {
    pub fn new(dice: &mut bots::Dice) -> Self {
        Self {
            policy: Learning::new(POLICY_INPUTS, dice),
            judge: Learning::new(JUDGE_INPUTS, dice),
            entropy_bonus: 0.0,
            choices: 0,
        }
    }

    pub fn starting_from(Networks { policy, judge }: Networks) -> Self {
        Self {
            policy: Learning::starting_from(policy),
            judge: Learning::starting_from(judge),
            entropy_bonus: 0.0,
            choices: 0,
        }
    }

    pub fn networks(&self) -> Networks {
        Networks { policy: self.policy.network.clone(), judge: self.judge.network.clone() }
    }

    pub fn step(&mut self, rate: f32) {
        self.policy.step(rate);
        self.judge.step(rate * JUDGE_RATE);
    }

    pub fn play_round(&mut self, venue: &mut Venue) -> Result<Round, Error> {
        let mut moments = Vec::new();
        let company = venue.company();
        let round = venue.series.play_round(MOST_TURNS, |round, seat, dice| {
            if seat != 0 && !round.awaits_first_color && dice.0.random_bool(WATCHED) {
                moments.push(watch(round, &round.view(0)?, company));
            }
            let view = round.view(seat)?;
            Ok(match (&venue.seats[seat], is_its_turn(round, &view)) {
                (Rival::Bot(bot), _) => Bot(*bot).choose(&view, dice),
                (Rival::Learner, Some(is_turn)) => {
                    Action(self.choose(round, &view, is_turn, company, dice, &mut moments))
                }
                (Rival::Learner, None) => Bot(Rival::LOOKS).choose(&view, dice),
                (Rival::Frozen(policy), _) => {
                    let temperature = hard::temperature(view.seen.referee.rules());
                    frozen_choice(policy, temperature, round, &view, dice)
                }
            })
        })?;
        for (seat, reward) in rewards(&venue.series, &round)?.into_iter().enumerate() {
            let own = moments.iter().rev().filter(|moment| moment.seat == seat);
            self.learn(own, reward, round.turns, venue.turn_cost);
        }
        Ok(round)
    }

    fn choose(
        &self,
        round: &Round,
        view: &View,
        is_turn: bool,
        company: bots::Bot,
        dice: &mut Dice,
        moments: &mut Vec<Moment>,
    ) -> Option<dealer::Action> {
        let actions = hard::candidates(is_turn, &view.seen, &mut dice.0);
        if let [only] = actions[..] {
            return only;
        }
        let reading = Reading::new(&view.seen, view.memory());
        let scene = Scene::new(&reading);
        let decision = Decision::new(&scene, actions);
        let thoughts = decision.thoughts(&self.policy.network);
        let chances = softmax(thoughts.iter().map(|thought| thought.score).collect());
        let taken = sample(&chances, &mut dice.0);
        let action = decision.actions[taken];
        let position = [&decision.state[..], &scene.of_hindsight(&round.cards, company)].concat();
        let choice = Some(Choice { decision, thoughts, chances, taken });
        moments.push(Moment { seat: view.seat(), turns: round.turns, position, choice });
        action
    }

    fn learn<'a>(
        &mut self,
        last_first: impl Iterator<Item = &'a Moment>,
        reward: f32,
        mut turns: u32,
        turn_cost: f32,
    ) {
        let mut target = reward;
        for moment in last_first {
            target -= turn_cost * (turns - moment.turns) as f32;
            turns = moment.turns;
            let thought = self.judge.network.think(&moment.position);
            let surprise = target - thought.score;
            let pushes = self.judge.push_score(&thought, surprise);
            self.judge.push_inputs(&moment.position, &pushes);
            if let Some(choice) = &moment.choice {
                self.reinforce(choice, surprise);
                target = thought.score + LAMBDA * surprise;
            }
        }
    }

    fn reinforce(&mut self, choice: &Choice, advantage: f32) {
        self.choices += 1;
        let rarity = |chance: f32| -chance.max(1e-9).ln();
        let entropy: f32 = choice.chances.iter().map(|&chance| chance * rarity(chance)).sum();
        let mut shared = Row::ZERO;
        for (place, &chance) in choice.chances.iter().enumerate() {
            let taken = f32::from(u8::from(place == choice.taken));
            let push = advantage * (taken - chance)
                + self.entropy_bonus * chance * (rarity(chance) - entropy);
            if push.abs() > SMALLEST_PUSH {
                let pushes = self.policy.push_score(&choice.thoughts[place], push);
                self.policy.push_inputs(&choice.decision.options[place], &pushes);
                shared.add(&pushes, 1.0);
            }
        }
        self.policy.push_inputs(&choice.decision.state, &shared);
    }
}

/// What `hard` would do with this policy.
pub fn frozen_choice(
    policy: &Network,
    temperature: f32,
    round: &Round,
    view: &View,
    dice: &mut Dice,
) -> Action {
    let Some(is_turn) = is_its_turn(round, view) else {
        return Bot(Rival::LOOKS).choose(view, dice);
    };
    let manner = Manner { policy, temperature, temper: Temper::Steady };
    Action(manner.answer(is_turn, &view.seen, view.memory(), &mut dice.0))
}

/// None for a call of UNO or a first color, which need no network.
fn is_its_turn(round: &Round, view: &View) -> Option<bool> {
    match view.asked()? {
        _ if round.awaits_first_color => None,
        Next::Call(_) => None,
        asked => Some(matches!(asked, Next::Turn(_))),
    }
}

fn watch(round: &Round, view: &View, company: bots::Bot) -> Moment {
    let reading = Reading::new(&view.seen, view.memory());
    let scene = Scene::new(&reading);
    let position = [scene.of_state(), scene.of_hindsight(&round.cards, company)].concat();
    Moment { seat: view.seat(), turns: round.turns, position, choice: None }
}
