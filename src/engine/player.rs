use super::{Action, Error, View};
use crate::bots;
use crate::dealer;
use crate::words::say;
use rand::{RngExt, SeedableRng};
use std::str::FromStr;

/// Whoever fills a seat at a [`Table`](super::Table).
///
/// ```
/// use facedown::engine::{Action, Dice, Player, View};
///
/// struct Reckless;
///
/// impl Player for Reckless {
///     fn choose(&mut self, view: &View, dice: &mut Dice) -> Action {
///         let actions = view.legal_actions();
///         actions[dice.below(actions.len())]
///     }
/// }
/// ```
pub trait Player {
    /// Gives one of the view's legal actions. A table asks only when there is one.
    fn choose(&mut self, view: &View, dice: &mut Dice) -> Action;
}

/// Chance that follows from a seed, and is the same on every platform.
#[derive(Clone, Debug)]
pub struct Dice(pub(crate) bots::Dice);

impl Dice {
    /// For asking a player with no table.
    pub fn new(seed: u64) -> Self {
        Self(bots::Dice::seed_from_u64(seed))
    }

    /// Any number below `count`, each as likely as another. 0 if there is none.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count.max(1))
    }
}

/// One of our bots, parsed from its name: `easy`, `normal`, `hard`, `random` or `style:L:D`.
#[derive(Clone, Debug)]
pub struct Bot(pub(crate) bots::Bot);

impl FromStr for Bot {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let unknown = || Error::new(say!("engine-not-a-bot", word = name));
        bots::Bot::parse(name).map(Self).ok_or_else(unknown)
    }
}

impl Player for Bot {
    fn choose(&mut self, view: &View, dice: &mut Dice) -> Action {
        let seen = &view.seen;
        let Some(asked) = view.asked() else { return Action(None) };
        if view.round.awaits_first_color {
            let color = self.0.first_color(seen.hand, seen.referee.side(), &mut dice.0);
            return Action(Some(dealer::Action::Name(seen.me, color)));
        }
        Action(self.0.answer(asked, seen, view.memory(), &mut dice.0))
    }
}
