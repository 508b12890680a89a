//! Draw cards: whom they hit, and the stack that their victim answers or takes (B5, M3, M9, M11).

use super::effect::AfterEffect;
use super::jump_in::Cancelable;
use super::{Effect, Owed, Phase, Power, Referee, Rule, Ruling, Seat};
use crate::cards::Face;

impl Referee {
    /// `stack` is the total that the card answers.
    pub(super) fn take_draw_card(
        &mut self,
        by: Seat,
        face: Face,
        stack: u8,
        out: &mut Ruling,
    ) -> AfterEffect {
        let power = self.rules.power(face);
        let reverses = matches!(power, Power::ReversesAndDraws(_));
        if reverses {
            self.reverse(Rule::M9, out);
        }
        let comes_back = reverses && self.still_in().len() == 2;
        if comes_back && self.holds(by, 0) {
            self.rule(out, Effect::Void(Some(face)), Rule::M11Nobody);
            return AfterEffect::Turn(by, Rule::B1);
        } else if comes_back {
            self.rule(out, Effect::ComesBack(by), Rule::M9);
        }
        self.last_draw_card = Some(face);
        self.aim(
            Owed {
                by,
                victim: if comes_back { by } else { self.next(by) },
                face,
                cards: stack.saturating_add(power.penalty()),
                may_stack: self.rules.can_be_answered(face),
                may_challenge: self.rules.guards(face),
            },
            out,
        )
    }

    /// A Reverse or a Skip answers a stack, and adds nothing to it.
    pub(super) fn hand_on(
        &mut self,
        by: Seat,
        face: Face,
        cards: u8,
        out: &mut Ruling,
    ) -> AfterEffect {
        let reverses = self.rules.power(face) == Power::Reverses;
        let rule = if reverses { Rule::ReverseReturns } else { Rule::SkipPasses };
        if reverses {
            self.reverse(rule, out);
        }
        let victim = self.next(by);
        self.rule(out, Effect::HandsOn(victim), rule);
        let face = self.last_draw_card.unwrap_or(face);
        self.aim(Owed { by, victim, face, cards, may_stack: true, may_challenge: false }, out)
    }

    fn aim(&mut self, owed: Owed, out: &mut Ruling) -> AfterEffect {
        if self.holds(owed.by, 0) {
            let rule = if owed.may_challenge { Rule::C5 } else { Rule::LastDraw };
            self.draw_for(owed.victim, owed.face, owed.cards, rule, out);
            AfterEffect::Turn(owed.victim, Rule::B1)
        } else if owed.may_stack || owed.may_challenge {
            AfterEffect::Owed(owed)
        } else {
            let rule = self.rules.rule_for_owing(owed);
            AfterEffect::Turn(self.hit(owed.victim, owed.face, owed.cards, rule, out), rule)
        }
    }

    pub(super) fn await_answer(&mut self, owed: Owed, out: &mut Ruling) {
        let Owed { victim: seat, cards, may_stack, may_challenge, .. } = owed;
        self.move_turn_to(seat);
        self.phase = Phase::Owed(owed);
        let effect = if cards == 0 {
            Effect::OwesColor(seat)
        } else {
            Effect::Owes { seat, cards, may_stack, may_challenge }
        };
        let rule = if may_stack { self.rules.rule_for_owing(owed) } else { Rule::C3 };
        self.rule(out, effect, rule);
    }

    pub(super) fn take_what_is_owed(&mut self, owed: Owed, out: &mut Ruling) {
        self.phase = Phase::Open;
        let rule = self.rules.rule_for_owing(owed);
        let next = self.hit(owed.victim, owed.face, owed.cards, rule, out);
        // Cards that the victim chose to take are past cancelling.
        self.cancelable = None;
        self.lapse_early_call(owed.victim);
        self.give_turn(next, rule, out);
    }

    /// For a Wild Draw Color, `cards` come on top of those that it takes to find the color. Says
    /// how many were drawn, as far as that is known.
    pub(super) fn draw_for(
        &mut self,
        seat: Seat,
        face: Face,
        cards: u8,
        rule: Rule,
        out: &mut Ruling,
    ) -> Option<u8> {
        if self.rules.power(face) == Power::DrawsToColor {
            self.draw_to_color(seat, cards, rule, out);
            return None;
        }
        Some(if cards > 0 { self.force_draw(seat, cards, rule, out) } else { 0 })
    }

    /// Makes the victim draw and lose the turn, and says whose turn it is then.
    pub(super) fn hit(
        &mut self,
        victim: Seat,
        face: Face,
        cards: u8,
        rule: Rule,
        out: &mut Ruling,
    ) -> Seat {
        let drew = self.draw_for(victim, face, cards, rule, out);
        if !self.is_full(victim) {
            self.rule(out, Effect::LosesTurn(victim), rule);
        }
        self.cancelable = drew.map(|drew| Cancelable::Hit { victim, face, drew });
        self.next(victim)
    }
}
