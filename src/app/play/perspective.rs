//! Questions about a dealt round whose answers depend on who is looking.

use super::offers::Patience;
use super::{HandDraft, Pause, Situation};
use crate::app::Role;
use crate::dealer::{Next, View};
use crate::referee::{Phase, Seat, Seats};

pub(super) struct Perspective<'a> {
    pub round: Situation<'a>,
    /// The people at this screen: one guest, or all who play on this device.
    pub here: Seats,
    /// The one of them whose hand is showing.
    pub me: Option<Seat>,
    /// Blank, unless it was made by them at this point of the round.
    pub draft: HandDraft,
}

impl<'a> Perspective<'a> {
    pub fn new(round: Situation<'a>, role: Role, draft: &HandDraft) -> Self {
        let here: Seats = match role {
            Role::Holder => round.locals(),
            Role::Guest(seat) => {
                seat.into_iter().filter(|&seat| round.people().contains(seat)).collect()
            }
        };
        let me = if here.len() > 1 {
            round.table.round.holder.filter(|&seat| here.contains(seat))
        } else {
            here.iter().next()
        };
        Self { round, here, me, draft: draft.as_of(round.table.position, me) }
    }

    /// Those at this screen who have not been knocked out.
    pub fn still_in(&self) -> Seats {
        self.here.without(self.round.saved.referee().knocked_out())
    }

    pub fn is_shared(&self) -> bool {
        self.here.len() > 1
    }

    /// All that this screen may show of the hidden cards.
    pub fn my_view(&self) -> Option<View<'a>> {
        self.round.view(self.me?)
    }

    /// People on different phones answer an offer, or lay their cards, all at once.
    pub fn asked(&self) -> Next {
        let asked = self.round.asked();
        match (asked, self.round.saved.referee().phase()) {
            (Next::Offer(first) | Next::Turn(first), _) if self.here.contains(first) => asked,
            (Next::Offer(_), _) => {
                let offered = self.round.offered();
                self.here
                    .iter()
                    .find(|&seat| offered.contains(seat))
                    .map_or(asked, Next::Offer)
            }
            (Next::Turn(_), Phase::WildChallenge(wild)) => self
                .here
                .iter()
                .find(|&seat| wild.awaits(seat))
                .map_or(asked, Next::Turn),
            _ => asked,
        }
    }

    /// The player whose claim someone at this screen could challenge now.
    pub fn claimant(&self) -> Option<Seat> {
        match self.round.saved.referee().phase() {
            Phase::Claimed { play, .. }
                if self.still_in().iter().any(|person| person != play.by) =>
            {
                Some(play.by)
            }
            _ => None,
        }
    }

    /// The pause that is running, unless someone at this screen is waited for anyway.
    pub fn pause(&self) -> Option<Pause> {
        let pause = self.round.pause()?;
        let is_waited_for = self
            .round
            .offered_with(Patience::Wait)
            .iter()
            .any(|seat| self.here.contains(seat));
        (!is_waited_for).then_some(pause)
    }
}
