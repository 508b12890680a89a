//! Advice from one seat's view, and a look back at a round. Advice is only given together with a
//! reason that supports it.

mod doubt;
mod looking_back;
mod reason;
#[cfg(test)]
mod tests;
mod turn;
mod wording;

#[cfg(test)]
pub use looking_back::Grade;
pub use looking_back::{KeyDecision, key_decisions};

use crate::bots::{self, Memory, Reading};
use crate::cards::Card;
use crate::dealer::{Action, View};
use crate::referee::Seat;
use doubt::Doubt;
use reason::Reason;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// None is to let a claim stand.
    pub action: Option<Action>,
    reason: Reason,
}

impl Advice {
    fn to(action: Action, reason: Reason) -> Self {
        Self { action: Some(action), reason }
    }

    fn suits_either_way(&self, seat: Seat) -> bool {
        matches!(&self.reason, Reason::Weighed(doubt) if doubt.helps(seat))
    }

    /// The card of the hand that it uses.
    pub fn card(&self) -> Option<Card> {
        self.action?.card()
    }
}

/// For the seat's turn. The same position always gets the same advice.
pub fn on_turn(view: &View, memory: &Memory) -> Advice {
    turn::advise(&Reading::new(view, memory))
}

/// None unless an opponent's claim lies open.
pub fn on_claim(view: &View, memory: &Memory) -> Option<Advice> {
    let claim = bots::open_claim(view)?;
    if let Some(catch @ Action::Catch { of, .. }) = bots::catch(view) {
        return Some(Advice::to(catch, Reason::MissedUno(of)));
    }
    Some(Doubt::weigh(&Reading::new(view, memory), claim.by).advice(view))
}
