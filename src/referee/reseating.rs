//! People join, leave and change seats while a round goes on (T1).

use super::hands::Hand;
use super::{Effect, Judged, Phase, Play, Power, Referee, Refusal, Ring, Rule, Ruling, Seat};

impl Referee {
    pub(super) fn reseat(&mut self, ring: Ring, out: &mut Ruling) -> Judged {
        if ring.taken().len() < 2 || self.knocked_out.contains_all(ring.taken()) {
            return Err(Refusal::NoSuchSeat);
        }
        while let Some(closing) = self.closing_move().filter(|_| self.must_close_before(ring)) {
            self.judge(closing, out)?;
        }
        let next_to_play = self.turn.map(|turn| self.first_to_stay(turn, ring));
        self.ring = ring;
        self.cancelable = None;
        self.uncounted = None;
        self.deal_newcomers_in();
        self.catchable = self.catchable.iter().filter(|&seat| self.is_seated(seat)).collect();
        self.release_leavers(out);
        if let Some(next) = next_to_play
            && self.turn().is_some_and(|turn| !self.is_seated(turn))
        {
            self.pass_leavers_turn_to(next, out);
        }
        Ok(())
    }

    /// Whether what is open now would end in another way at the new table.
    fn must_close_before(&self, ring: Ring) -> bool {
        let leaves = |seat| !ring.taken().contains(seat);
        match self.phase {
            Phase::Claimed { play, .. } => leaves(play.by) || self.would_miss(play, ring),
            Phase::WildChallenge(wild) => leaves(wild.by) || wild.unchallenged.iter().all(leaves),
            Phase::Naming(by) => leaves(by),
            Phase::Fresh
            | Phase::Adding(_)
            | Phase::Open
            | Phase::Drawn { .. }
            | Phase::Owed(_)
            | Phase::Over { .. } => false,
        }
    }

    /// Whether the claim would hit others than those it was made against.
    fn would_miss(&self, claim: Play, ring: Ring) -> bool {
        match self.rules.power_of(claim.card) {
            Power::Skips | Power::Draws(_) => {
                let staying = ring.without(self.knocked_out);
                staying.neighbor(claim.by, self.direction) != self.next(claim.by)
            }
            Power::SwapsHands => claim.swap.is_some_and(|other| !ring.taken().contains(other)),
            Power::PassesHands => true,
            _ => false,
        }
    }

    /// This seat, or the next in turn that is also taken at the new table.
    fn first_to_stay(&self, seat: Seat, ring: Ring) -> Seat {
        std::iter::successors(Some(seat), |&seat| Some(self.next(seat)))
            .take(self.seats())
            .find(|&seat| ring.taken().contains(seat))
            .unwrap_or(ring.neighbor(seat, self.direction))
    }

    /// Someone who comes back to the round has the hand that they left.
    fn deal_newcomers_in(&mut self) {
        let has_counts = self.has_played.iter().any(|seat| self.hand_size(seat).is_some());
        let is_counted = (self.is_followed() || has_counts) && self.out().is_none();
        for seat in self.all_seats().filter(|&seat| !self.has_played.contains(seat)) {
            let size = is_counted.then_some(self.rules.hand_size);
            self.hands[seat] = Hand { size, ..Hand::dealt_to(seat) };
        }
        self.has_played = self.has_played.iter().chain(self.all_seats()).collect();
    }

    fn release_leavers(&mut self, out: &mut Ruling) {
        match self.phase {
            Phase::Owed(owed) if !self.is_seated(owed.victim) => {
                self.phase = Phase::Open;
                self.rule(out, Effect::Lapses { seat: owed.victim, cards: owed.cards }, Rule::T1);
            }
            Phase::Owed(mut owed) if !self.is_seated(owed.by) => {
                owed.may_challenge = false;
                self.phase = Phase::Owed(owed);
            }
            Phase::WildChallenge(mut wild) => {
                let stayed = wild.unchallenged.iter().filter(|&seat| self.is_seated(seat));
                wild.unchallenged = stayed.collect();
                self.phase = Phase::WildChallenge(wild);
            }
            _ => {}
        }
    }

    fn pass_leavers_turn_to(&mut self, next: Seat, out: &mut Ruling) {
        // A claim or a Wild Liar's Challenge that is still open hands on the turn when it ends.
        if matches!(self.phase, Phase::Open | Phase::Drawn { .. } | Phase::Adding(_)) {
            self.give_turn(next, Rule::T1, out);
        } else {
            self.turn = Some(next);
        }
    }
}
