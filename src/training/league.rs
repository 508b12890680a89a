//! The networks that a learner meets: itself, its past selves, and those trained to beat one of
//! them.

use super::tables::Rival;
use crate::bots::Dice;
use crate::bots::hard::network::Network;
use rand::prelude::*;
use std::rc::Rc;

#[derive(Default)]
pub struct League {
    pub past_selves: Vec<Rc<Network>>,
    pub exploiters: Vec<Rc<Network>>,
}

impl League {
    pub fn any_rival(&self, dice: &mut Dice) -> Rival {
        // The older half is too weak to teach anything.
        let members = match dice.random_range(0..10) {
            0..2 => &self.past_selves[self.past_selves.len() / 2..],
            2..5 => &self.exploiters[self.exploiters.len() / 2..],
            _ => &[],
        };
        members.choose(dice).cloned().map_or(Rival::Learner, Rival::Frozen)
    }
}
