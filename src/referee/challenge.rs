//! Challenges of a claim (L3 to L8) and of a classic Wild Draw Four (C3, C4).

use super::effect::{Sequel, penalty};
use super::{Effect, Evidence, Judged, Phase, Play, Referee, Refusal, Rule, Ruling, Seat, Switch, Verdict};
use crate::cards::{Card, Face, Noted};

impl Referee {
    pub(super) fn stands(&mut self, out: &mut Ruling) -> Judged {
        let Phase::Claimed { play, stack } = self.phase else {
            return if self.rules.is_liars() && !self.is_followed() { Ok(()) } else { Err(Refusal::NoOpenClaim) };
        };
        self.rule(out, Effect::Stands(Some(play.card)), Rule::L4);
        let sequel = self.take_effect(play, stack, out);
        self.conclude(play.by, sequel, Rule::L12, out);
        Ok(())
    }

    /// The seats that may challenge `of` now.
    pub fn challengers(&self, of: Seat) -> Vec<Seat> {
        let evidence = Evidence::Told(Verdict::Honest);
        self.all_seats().filter(|&by| self.preview(super::Move::Challenge { by, of, evidence }).is_ok()).collect()
    }

    pub(super) fn challenge(&mut self, by: Seat, of: Seat, evidence: Evidence, out: &mut Ruling) -> Judged {
        if by == of {
            return Err(Refusal::Oneself);
        }
        if let Evidence::Shows(card) = evidence {
            self.rules.check_in_deck(card.into())?;
        }
        match self.phase {
            _ if !self.rules.is_liars() => self.challenge_wild_four(by, of, evidence, out),
            Phase::WildChallenge(wild) => self.challenge_laid(wild, by, of, evidence, out),
            Phase::Claimed { play, stack } if play.by == of => {
                self.challenge_claim(by, of, Some(play), stack, evidence, out)
            }
            _ if !self.is_followed() => self.challenge_claim(by, of, None, 0, evidence, out),
            _ if self.just_held_wild_challenge(by) => Err(Refusal::NoWildChallenge),
            _ => Err(Refusal::NoOpenClaim),
        }
    }

    fn just_held_wild_challenge(&self, by: Seat) -> bool {
        self.top.is_some_and(|top| top.face == Some(Face::WildLiar)) && self.turn == Some(self.next(by))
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
            Evidence::Shows(card) if !card.is_liar() => Verdict::Regular,
            Evidence::Shows(card) => self.compare(claim.ok_or(Refusal::CannotJudge)?, card)?,
        };
        self.phase = Phase::Open;
        self.rule(out, Effect::Found { by, of, verdict }, Rule::L3);
        if verdict == Verdict::Honest {
            self.uphold(by, play, stack, out);
            return Ok(());
        }
        let (cards, rule) = if verdict == Verdict::Regular { (6, Rule::L8) } else { (1, Rule::L6) };
        self.take_back(of, cards, rule, out);
        if stack > 0 {
            self.force_draw(of, stack, Rule::StackingDetail, out);
        } else if claim.is_none_or(|claim| claim.face.is_some_and(|face| penalty(face) > 0)) {
            self.mention_any_stack(of, out);
        }
        self.rule(out, Effect::Void(claim.and_then(|claim| claim.face)), Rule::L7);
        self.give_turn(self.next(of), Rule::L7, out);
        Ok(())
    }

    fn uphold(&mut self, challenger: Seat, play: Option<Play>, stack: u8, out: &mut Ruling) {
        self.top = None;
        self.rule(out, Effect::Stands(play.map(|play| play.card)), Rule::L5);
        let sequel = play.map(|play| (play.by, self.take_effect(play, stack, out)));
        if self.holds(challenger, 0) {
            self.rule(out, Effect::NoPenalty(challenger), Rule::SwapOnLastCard);
        } else {
            self.force_draw(challenger, 1, Rule::L5, out);
        }
        match sequel {
            Some((by, Sequel::Turn(seat, Rule::B1))) => self.conclude(by, Sequel::Turn(seat, Rule::L5), Rule::L12, out),
            Some((by, sequel)) => self.conclude(by, sequel, Rule::L12, out),
            None => {}
        }
    }

    pub(super) fn compare(&self, claim: Noted, card: Card) -> Result<Verdict, Refusal> {
        if !self.rules.may_be_same(claim, card.into()) {
            Ok(Verdict::Lying)
        } else {
            claim.card().map(|_| Verdict::Honest).ok_or(Refusal::CannotJudge)
        }
    }

    fn mention_any_stack(&self, seat: Seat, out: &mut Ruling) {
        if self.rules.has(Switch::Stacking) && !self.is_followed() {
            self.rule(out, Effect::AnyStackToo(seat), Rule::StackingDetail);
        }
    }

    fn challenge_wild_four(&mut self, by: Seat, of: Seat, evidence: Evidence, out: &mut Ruling) -> Judged {
        if !self.rules.guards_wild_four() {
            return Err(Refusal::NoChallenges);
        }
        let (cards, noted) = match self.phase {
            Phase::Owed(owed) if owed.may_challenge && owed.by == of && owed.victim == by => (owed.cards, true),
            Phase::Owed(owed) if owed.may_challenge && owed.by == of => return Err(Refusal::OnlyTheVictim),
            _ if self.is_followed() => return Err(Refusal::NoWildFour),
            // A loose round may have missed a Reverse, so either neighbor can be the victim.
            _ if self.next(of) == by || self.next(by) == of => (penalty(Face::WildFour), false),
            _ => return Err(Refusal::OnlyTheVictim),
        };
        let Evidence::Told(verdict @ (Verdict::Honest | Verdict::Lying)) = evidence else {
            return Err(Refusal::NoSuchVerdict);
        };
        if !noted {
            self.top = Some(Noted::face(Face::WildFour));
        }
        self.phase = Phase::Open;
        self.rule(out, Effect::Found { by, of, verdict }, Rule::C2);
        self.rule(out, Effect::ShowsHand { of, to: by }, Rule::C3);
        let guilty = verdict == Verdict::Lying;
        let rule = if cards > penalty(Face::WildFour) { Rule::StackingDetail } else { Rule::C3 };
        let (loser, cards) = if guilty { (of, cards) } else { (by, cards.saturating_add(2)) };
        self.force_draw(loser, cards, rule, out);
        if !noted {
            self.mention_any_stack(loser, out);
        }
        if guilty {
            self.rule(out, Effect::CardStays, Rule::C4);
            self.give_turn(by, Rule::C4, out);
        } else {
            self.rule(out, Effect::LosesTurn(by), Rule::C3);
            self.rule(out, Effect::CardStays, Rule::C3);
            let onward = if self.next(of) == by { self.direction } else { self.direction.flipped() };
            self.give_turn(onward.after(by, self.seats()), Rule::C3, out);
        }
        Ok(())
    }
}
