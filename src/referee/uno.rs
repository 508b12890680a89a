//! Calling UNO, and catching someone who did not (B9, B10, L10, W6) or who misplayed.

use super::{Effect, Judged, Phase, Power, Referee, Refusal, Rule, Ruling, Seat, Seats};

impl Referee {
    /// Whether this seat could be caught right now, by the counts.
    pub fn must_call(&self, seat: Seat) -> bool {
        self.catchable.contains(seat) && self.check_catch(seat).is_ok()
    }

    /// Everyone who [`must_call`](Self::must_call).
    pub fn silent(&self) -> Seats {
        self.catchable.iter().filter(|&seat| self.must_call(seat)).collect()
    }

    pub fn has_called(&self, seat: Seat) -> bool {
        self.called.contains(seat)
    }

    pub(super) fn require_call(&mut self, seat: Seat) {
        if self.holds(seat, 1) && !self.called.contains(seat) {
            self.catchable.insert(seat);
        }
    }

    /// For a hand that has grown or changed owner.
    pub(super) fn reset_call(&mut self, seat: Seat) {
        self.called.remove(seat);
        self.catchable.remove(seat);
        self.require_call(seat);
    }

    pub(super) fn lapse_early_call(&mut self, seat: Seat) {
        if self.hand_size(seat).is_some_and(|size| size > 1) {
            self.called.remove(seat);
        }
    }

    pub(super) fn may_call(&self, by: Seat) -> bool {
        let about_to_play = matches!(
            self.phase,
            Phase::Open | Phase::Drawn { .. } | Phase::Adding(_) | Phase::Owed(_)
        );
        match self.hand_size(by) {
            None | Some(1) => true,
            Some(2) => about_to_play && self.turn == Some(by),
            Some(_) => false,
        }
    }

    pub(super) fn call_uno(&mut self, by: Seat, out: &mut Ruling) -> Judged {
        if !self.may_call(by) {
            return Err(Refusal::FalseCall);
        }
        if self.hand_size(by).is_some() || self.uncounted.is_some_and(|shed| shed.seat == by) {
            self.called.insert(by);
        }
        self.catchable.remove(by);
        self.rule(out, Effect::Called(by), if self.holds(by, 2) { Rule::B10 } else { Rule::B9 });
        Ok(())
    }

    pub(super) fn hand_about_to_move(&self, seat: Seat) -> bool {
        let Phase::Claimed { play, .. } = self.phase else { return false };
        let power = self.rules.power_of(play.card);
        let is_in_swap = power == Power::SwapsHands && (seat == play.by || Some(seat) == play.swap);
        self.moves_hands_now(play.by) && (is_in_swap || power == Power::PassesHands)
    }

    fn check_catch(&self, of: Seat) -> Judged {
        match self.phase {
            _ if self.hand_about_to_move(of) => Err(Refusal::HandAboutToMove(of)),
            _ if self.hand_size(of).is_none() => Ok(()),
            _ if !self.holds(of, 1) => Err(Refusal::NotOneCard(of)),
            Phase::WildChallenge(wild) if wild.unchallenged.contains(of) => {
                Err(Refusal::WildChallengeOpen(of))
            }
            _ if self.called.contains(of) => Err(Refusal::CalledInTime(of)),
            _ if !self.catchable.contains(of) => Err(Refusal::CatchTooLate(of)),
            _ => Ok(()),
        }
    }

    pub(super) fn catch(&mut self, by: Option<Seat>, of: Seat, out: &mut Ruling) -> Judged {
        if by == Some(of) {
            return Err(Refusal::Oneself);
        }
        self.check_catch(of)?;
        let rule = if self.rules.has_own_uno_penalty() { Rule::UnoPenalty } else { Rule::B9 };
        self.force_draw(of, self.rules.uno_penalty, rule, out);
        self.catchable.remove(of);
        Ok(())
    }

    /// The card never counted, so the turn stays where it is.
    pub(super) fn misplay(&mut self, by: Seat, out: &mut Ruling) {
        self.rule(out, Effect::Misplayed(by), Rule::Misplay);
        if self.rules.misplay > 0 {
            self.force_draw(by, self.rules.misplay, Rule::Misplay, out);
        }
    }
}
