//! What a card does once it is played or its claim stands (B5, B6, B11, L9, L13), and how a jump-in undoes that.

use super::{Effect, Owed, Phase, Play, Referee, Rule, Ruling, Seat, Seats, Switch};
use crate::cards::Face;

/// What comes after a card's effect, unless the round is over.
pub(super) enum Sequel {
    Turn(Seat, Rule),
    Owed(Owed),
    WildChallenge,
}

/// The effect of the top card, while a jump-in can still cancel it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cancelable {
    Reverse,
    Hit { victim: Seat, face: Face, drew: u8 },
}

pub fn penalty(face: Face) -> u8 {
    match face {
        Face::DrawTwo => 2,
        Face::WildFour => 4,
        _ => 0,
    }
}

impl Referee {
    #[inline(always)]
    pub(super) fn take_effect(&mut self, play: Play, stack: u8, out: &mut Ruling) -> Sequel {
        let (by, victim, last) = (play.by, self.next(play.by), self.holds(play.by, 0));
        (self.top, self.phase) = (Some(play.card), Phase::Open);
        match play.card.face {
            Some(Face::Skip) if !last => return Sequel::Turn(self.hit(victim, Face::Skip, 0, Rule::B5, out), Rule::B5),
            Some(Face::Reverse) => {
                self.reverse(Rule::B5, out);
                if self.seats == 2 && !last {
                    if self.rules.has(Switch::PlainReverse) {
                        return Sequel::Turn(victim, Rule::PlainReverse);
                    }
                    self.rule(out, Effect::LosesTurn(victim), Rule::B6);
                    return Sequel::Turn(by, Rule::B6);
                }
            }
            Some(face @ (Face::DrawTwo | Face::WildFour)) => {
                let cards = stack.saturating_add(penalty(face));
                let may_stack = self.rules.has(Switch::Stacking);
                let may_challenge = face == Face::WildFour && self.rules.guards_wild_four();
                if last {
                    self.force_draw(victim, cards, if may_challenge { Rule::C5 } else { Rule::B11 }, out);
                } else if may_stack || may_challenge {
                    return Sequel::Owed(Owed { by, victim, face, cards, may_stack, may_challenge });
                } else {
                    return Sequel::Turn(self.hit(victim, face, cards, Rule::B5, out), Rule::B5);
                }
            }
            Some(Face::WildLiar) => return Sequel::WildChallenge,
            Some(face @ Face::Number(number)) if self.rules.has_effect(face) => {
                let rule = if last { Rule::SwapOnLastCard } else { self.hand_moving_rule() };
                if !self.moves_hands_now(by) {
                    self.rule(out, Effect::Void(Some(face)), Rule::L13);
                } else if number == 7 {
                    self.swap_hands(by, play.swap, rule, out);
                } else {
                    self.pass_hands(rule, out);
                }
            }
            _ => {}
        }
        Sequel::Turn(self.next(by), Rule::B1)
    }

    /// Whether a 7 or 0 that has just left this seat's hand moves any hands.
    pub(super) fn moves_hands_now(&self, by: Seat) -> bool {
        !self.holds(by, 0) || self.rules.has(Switch::SwapOnLastCard)
    }

    #[inline(always)]
    pub(super) fn conclude(&mut self, by: Seat, sequel: Sequel, winning_rule: Rule, out: &mut Ruling) {
        let wild = matches!(sequel, Sequel::WildChallenge);
        if self.end_if_empty(if wild { Rule::W1Last } else { winning_rule }, out) {
            return;
        }
        self.lapse_early_call(by);
        match sequel {
            Sequel::Turn(seat, rule) => self.give_turn(seat, rule, out),
            Sequel::Owed(owed @ Owed { victim, cards, may_stack, may_challenge, .. }) => {
                (self.turn, self.phase) = (self.turn.map(|_| victim), Phase::Owed(owed));
                let rule = if may_stack { Rule::Stacking } else { Rule::C3 };
                self.rule(out, Effect::Owes { seat: victim, cards, may_stack, may_challenge }, rule);
            }
            Sequel::WildChallenge => self.open_wild_challenge(by, out),
        }
    }

    #[inline(always)]
    pub(super) fn end_if_empty(&mut self, rule: Rule, out: &mut Ruling) -> bool {
        let empty: Seats = self.all_seats().filter(|&seat| self.holds(seat, 0)).collect();
        if !empty.is_empty() {
            (self.phase, self.catchable) = (Phase::Over { out: empty, by_counts: true }, Seats::NONE);
            self.rule(out, Effect::Out(empty), rule);
        }
        !empty.is_empty()
    }

    /// Makes the victim draw and lose the turn, and says whose turn it is then.
    pub(super) fn hit(&mut self, victim: Seat, face: Face, cards: u8, rule: Rule, out: &mut Ruling) -> Seat {
        let drew = if cards > 0 { self.force_draw(victim, cards, rule, out) } else { 0 };
        self.rule(out, Effect::LosesTurn(victim), rule);
        self.cancelable = Some(Cancelable::Hit { victim, face, drew });
        self.next(victim)
    }

    pub(super) fn reverse(&mut self, rule: Rule, out: &mut Ruling) {
        self.direction = self.direction.flipped();
        self.cancelable = Some(Cancelable::Reverse);
        self.rule(out, Effect::Runs(self.direction), rule);
    }

    /// How many of the cards that a seat drew last go back if someone jumps in now.
    pub fn cards_at_stake(&self, seat: Seat) -> u8 {
        match self.cancelable {
            Some(Cancelable::Hit { victim, drew, .. }) if victim == seat => drew,
            _ => 0,
        }
    }

    /// Undoes the top card's effect for a jump-in, and gives what is left of a stack beneath it.
    pub(super) fn cancel_top_card(&mut self, out: &mut Ruling) -> u8 {
        if let Phase::Owed(owed) = self.phase {
            self.rule(out, Effect::Cancelled(owed.face), Rule::JumpIn);
            return owed.cards.saturating_sub(penalty(owed.face));
        }
        match self.cancelable {
            Some(Cancelable::Reverse) => {
                self.direction = self.direction.flipped();
                self.rule(out, Effect::Cancelled(Face::Reverse), Rule::JumpIn);
            }
            Some(Cancelable::Hit { victim, face, drew }) => {
                self.rule(out, Effect::Cancelled(face), Rule::JumpIn);
                if drew > 0 {
                    self.lose(victim, drew);
                    self.drawn[victim] = self.drawn[victim].saturating_sub(drew.into());
                    self.rule(out, Effect::PutsBack { seat: victim, cards: drew }, Rule::JumpIn);
                }
            }
            None => {}
        }
        0
    }
}
