//! Questions about a dealt round whose answers depend on who is looking.

use super::offers::Patience;
use super::{HandDraft, Pause, Phone, Situation};
use crate::app::Role;
use crate::dealer::{Next, View};
use crate::referee::{Phase, Seat, Seats};

pub(super) struct Perspective<'a> {
    pub round: Situation<'a>,
    pub role: Role,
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
        let me = match (role, round.table.round.phone) {
            (Role::Guest(_), _) => here.iter().next(),
            (Role::Holder, Phone::Open(seat)) if here.contains(seat) => Some(seat),
            (Role::Holder, _) => here.iter().next().filter(|_| !round.has_covers()),
        };
        Self { round, role, here, me, draft: draft.as_of(round.table.position, me) }
    }

    /// The seat that is called "you". Everyone at a shared phone reads along, so it has none.
    pub fn you(&self) -> Option<Seat> {
        self.me.filter(|_| !self.is_shared())
    }

    /// Those at this screen who have not been knocked out.
    pub fn still_in(&self) -> Seats {
        self.here.without(self.round.saved.referee().knocked_out())
    }

    pub fn is_shared(&self) -> bool {
        self.here.len() > 1
    }

    /// All that this screen may show of the hidden cards. For someone whose turn would make the
    /// open claim stand, it has done so.
    pub fn my_view(&self) -> Option<View<'a>> {
        let me = self.me?;
        match &self.round.table.round.after_claim {
            Some(cards) if cards.referee().turn() == Some(me) => Some(cards.view(me)),
            _ => self.round.view(me),
        }
    }

    /// Whether the hand that is showing can take its turn now, or once a pause is over.
    pub fn is_my_turn(&self) -> bool {
        let Some(view) = self.my_view().filter(|_| self.round.beat().is_none()) else {
            return false;
        };
        match view.referee.phase() {
            _ if self.round.onlooker().is_some() => false,
            Phase::Claimed { .. } => false,
            Phase::WildChallenge(_) => self.round.awaits(view.me),
            _ => view.referee.turn() == Some(view.me),
        }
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

    /// The player whose claim is open, and those at this screen who could still challenge it.
    pub fn doubters(&self) -> Option<(Seat, Seats)> {
        let referee = self.round.saved.referee();
        let Phase::Claimed { play, .. } = referee.phase() else { return None };
        let doubters = self.opponents_of(play.by).without(self.round.table.round.believers);
        (!doubters.is_empty()).then_some((play.by, doubters))
    }

    /// Those for whom a tap on this screen could speak against the seat.
    pub fn opponents_of(&self, seat: Seat) -> Seats {
        let partners = self.round.saved.referee().teams().partners_of(seat);
        self.still_in().without(partners).without(Seats::only(seat))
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
