//! Challenges of a claim (L3 to L8) and of a classic Wild Draw Four (C3, C4).

use super::effect::AfterEffect;
use super::{
    Effect, Evidence, Judged, Phase, Play, Power, Referee, Refusal, Rule, Ruling, Seat, Verdict,
};
use crate::cards::Noted;

/// What is drawn for a lie (L6), for a Regular card that was face down (L8), and for doubting a
/// true claim (L5).
const CARDS_FOR_A_LIE: u8 = 1;
const CARDS_FOR_A_REGULAR_CARD: u8 = 6;
const CARDS_FOR_A_WRONG_CHALLENGE: u8 = 1;
/// On top of the penalty, for challenging a Wild Draw Four that was legal (C3).
const EXTRA_CARDS_FOR_A_WRONG_CHALLENGE: u8 = 2;

impl Referee {
    pub(super) fn stands(&mut self, out: &mut Ruling) -> Judged {
        let Phase::Claimed { play, stack } = self.phase else {
            let may_be_unnoted = self.rules.has_claims() && !self.is_followed();
            return if may_be_unnoted { Ok(()) } else { Err(Refusal::NoOpenClaim) };
        };
        self.rule(out, Effect::Stands(Some(play.card)), Rule::L4);
        let after = self.take_effect(play, stack, out);
        self.conclude(play.by, after, Rule::L12, out);
        Ok(())
    }

    /// The seats that may challenge `of` now.
    pub fn challengers(&self, of: Seat) -> Vec<Seat> {
        let evidence = Evidence::Told(Verdict::Honest);
        self.still_in()
            .iter()
            .filter(|&by| self.preview(super::Move::Challenge { by, of, evidence }).is_ok())
            .collect()
    }

    pub(super) fn challenge(
        &mut self,
        by: Seat,
        of: Seat,
        evidence: Evidence,
        out: &mut Ruling,
    ) -> Judged {
        if by == of {
            return Err(Refusal::Oneself);
        }
        if let Evidence::Shows(card) = evidence {
            self.rules.check_in_deck(card.into())?;
        }
        if !self.rules.has_claims() {
            return self.challenge_wild_four(by, of, evidence, out);
        }
        match self.phase {
            Phase::WildChallenge(wild) => self.challenge_laid(wild, by, of, evidence, out),
            Phase::Claimed { play, stack } if play.by == of => {
                self.challenge_claim(by, of, Some(play), stack, evidence, out)
            }
            _ if !self.is_followed() => {
                self.challenge_claim(by, of, None, self.told_stack, evidence, out)
            }
            _ if self.just_held_wild_challenge(by) => Err(Refusal::NoWildChallenge),
            _ => Err(Refusal::NoOpenClaim),
        }
    }

    fn just_held_wild_challenge(&self, by: Seat) -> bool {
        self.top
            .is_some_and(|top| self.rules.power_of(top) == Power::WildChallenge)
            && self.turn == Some(self.next(by))
    }

    fn challenge_claim(
        &mut self,
        by: Seat,
        of: Seat,
        play: Option<Play>,
        stack: u8,
        evidence: Evidence,
        out: &mut Ruling,
    ) -> Judged {
        let claim = play.map(|play| play.card);
        let verdict = match evidence {
            Evidence::Told(verdict) => verdict,
            Evidence::Shows(card) => self.rules.verdict(claim, card)?,
        };
        self.phase = Phase::Open;
        self.rule(out, Effect::Found { by, of, verdict }, Rule::L3);
        if verdict == Verdict::Honest {
            self.uphold(by, play, stack, out);
            return Ok(());
        }
        if verdict == Verdict::Regular {
            self.take_back(of, CARDS_FOR_A_REGULAR_CARD, Rule::L8, out);
        } else {
            self.take_back(of, CARDS_FOR_A_LIE, Rule::L6, out);
        }
        if stack > 0 {
            self.force_draw(of, stack, Rule::StackingDetail, out);
        } else if claim.is_none_or(|claim| self.rules.power_of(claim).penalty() > 0) {
            self.mention_any_stack(of, out);
        }
        self.rule(out, Effect::Void(claim.and_then(|claim| claim.face)), Rule::L7);
        self.give_turn(self.next(of), Rule::L7, out);
        Ok(())
    }

    fn uphold(&mut self, challenger: Seat, play: Option<Play>, stack: u8, out: &mut Ruling) {
        self.top = None;
        self.rule(out, Effect::Stands(play.map(|play| play.card)), Rule::L5);
        let after = play.map(|play| (play.by, self.take_effect(play, stack, out)));
        if self.holds(challenger, 0) {
            self.rule(out, Effect::NoPenalty(challenger), Rule::SwapOnLastCard);
        } else {
            self.force_draw(challenger, CARDS_FOR_A_WRONG_CHALLENGE, Rule::L5, out);
        }
        match after {
            Some((by, AfterEffect::Turn(seat, Rule::B1))) => {
                self.conclude(by, AfterEffect::Turn(seat, Rule::L5), Rule::L12, out);
            }
            Some((by, after)) => self.conclude(by, after, Rule::L12, out),
            None => {}
        }
    }

    fn mention_any_stack(&self, seat: Seat, out: &mut Ruling) {
        if self.rules.stacking.is_some() && !self.is_followed() {
            self.rule(out, Effect::AnyStackToo(seat), Rule::StackingDetail);
        }
    }

    fn challenge_wild_four(
        &mut self,
        by: Seat,
        of: Seat,
        evidence: Evidence,
        out: &mut Ruling,
    ) -> Judged {
        let face = self.rules.guarded_face(self.side).ok_or(Refusal::NoChallenges)?;
        let penalty = self.rules.power(face).penalty();
        let (cards, noted) = match self.phase {
            Phase::Owed(owed) if owed.may_challenge && owed.by == of && owed.victim == by => {
                (owed.cards, true)
            }
            Phase::Owed(owed) if owed.may_challenge && owed.by == of => {
                return Err(Refusal::OnlyTheVictim);
            }
            _ if self.is_followed() => return Err(Refusal::NoWildFour),
            // A loose round may have missed a Reverse, so either neighbor can be the victim.
            _ if self.next(of) == by || self.next(by) == of => {
                (penalty.saturating_add(self.told_stack), false)
            }
            _ => return Err(Refusal::OnlyTheVictim),
        };
        let Evidence::Told(verdict @ (Verdict::Honest | Verdict::Lying)) = evidence else {
            return Err(Refusal::NoSuchVerdict);
        };
        if !noted {
            self.top = Some(Noted::face(face));
        }
        self.phase = Phase::Open;
        self.rule(out, Effect::Found { by, of, verdict }, Rule::C2);
        self.rule(out, Effect::ShowsHand { of, to: by }, Rule::C3);
        let guilty = verdict == Verdict::Lying;
        let rule = if cards > penalty { Rule::StackingDetail } else { Rule::C3 };
        let loser = if guilty { of } else { by };
        let extra = if guilty { 0 } else { EXTRA_CARDS_FOR_A_WRONG_CHALLENGE };
        self.draw_for(loser, face, cards.saturating_add(extra), rule, out);
        if !noted && self.told_stack == 0 && self.rules.can_be_answered(face) {
            self.mention_any_stack(loser, out);
        }
        if guilty {
            self.rule(out, Effect::CardStays, Rule::C4);
            self.give_turn(by, Rule::C4, out);
        } else {
            self.rule(out, Effect::LosesTurn(by), Rule::C3);
            self.rule(out, Effect::CardStays, Rule::C3);
            let runs_as_noted = noted || self.next(of) == by;
            let next = if runs_as_noted { self.next(by) } else { self.previous(by) };
            self.give_turn(next, Rule::C3, out);
        }
        Ok(())
    }
}
