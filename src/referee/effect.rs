//! Carries out a card's [`Power`] once it is played or its claim stands (B5, B6, B11, L9, L13).

use super::jump_in::Cancelable;
use super::{Effect, Owed, Phase, Play, Power, Referee, Rule, Ruling, Seat, Seats, Switch};
use crate::cards::Face;

/// What comes after a card's effect, unless the round is over.
pub(super) enum AfterEffect {
    Turn(Seat, Rule),
    Owed(Owed),
    Naming(Seat),
    /// The player may add cards of the same number.
    Adding,
    WildChallenge,
}

impl Referee {
    /// `stack` is the total that the card answers.
    pub(super) fn take_effect(&mut self, play: Play, stack: u8, out: &mut Ruling) -> AfterEffect {
        self.top = Some(play.card);
        self.phase = Phase::Open;
        let next = self.next(play.by);
        let plain_turn = AfterEffect::Turn(next, Rule::B1);
        let Some(face) = play.card.face else { return plain_turn };
        match self.rules.power(face) {
            Power::None if face == Face::WildBlank => {
                self.rule(out, Effect::OwnWords, Rule::K3);
                plain_turn
            }
            Power::None => plain_turn,
            Power::Skips | Power::Reverses if stack > 0 => self.hand_on(play.by, face, stack, out),
            Power::Skips | Power::SkipsEveryone if self.holds(play.by, 0) => plain_turn,
            Power::Skips => AfterEffect::Turn(self.hit(next, face, 0, Rule::B5, out), Rule::B5),
            Power::SkipsEveryone => {
                self.rule(out, Effect::PlaysAgain(play.by), Rule::M8);
                AfterEffect::Turn(play.by, Rule::M8)
            }
            Power::Reverses => self.take_reverse(play.by, out),
            Power::Draws(_) | Power::ReversesAndDraws(_) | Power::DrawsToColor => {
                self.take_draw_card(play.by, face, stack, out)
            }
            Power::Roulette if self.holds(play.by, 0) => {
                self.rule(out, Effect::Void(Some(face)), Rule::M11Nobody);
                plain_turn
            }
            Power::Roulette => AfterEffect::Naming(next),
            Power::SwapsHands | Power::PassesHands => {
                self.move_hands(play, out);
                plain_turn
            }
            Power::ShufflesHands => {
                self.shuffle_hands(play.by, out);
                plain_turn
            }
            Power::DiscardsAll => self.discard_all(play, out),
            Power::Flips => self.take_flip(play, out),
            Power::WildChallenge => AfterEffect::WildChallenge,
        }
    }

    fn take_reverse(&mut self, by: Seat, out: &mut Ruling) -> AfterEffect {
        self.reverse(Rule::B5, out);
        let next = self.next(by);
        if self.still_in().len() != 2 || self.holds(by, 0) {
            AfterEffect::Turn(next, Rule::B1)
        } else if self.rules.has(Switch::PlainReverse) {
            AfterEffect::Turn(next, Rule::PlainReverse)
        } else {
            self.rule(out, Effect::LosesTurn(next), Rule::B6);
            AfterEffect::Turn(by, Rule::B6)
        }
    }

    fn move_hands(&mut self, play: Play, out: &mut Ruling) {
        let is_last_card = self.holds(play.by, 0);
        let rule = if is_last_card {
            Rule::SwapOnLastCard
        } else {
            self.rules.hand_moving_rule(play.card.face)
        };
        if !self.moves_hands_now(play.by) {
            self.rule(out, Effect::Void(play.card.face), Rule::L13);
        } else if self.rules.swaps_on(play.card) {
            self.swap_hands(play.by, play.swap, rule, out);
        } else {
            self.pass_hands(rule, out);
        }
    }

    /// Whether a 7 or 0 that has just left this seat's hand moves any hands.
    pub(super) fn moves_hands_now(&self, by: Seat) -> bool {
        !self.holds(by, 0) || self.rules.has(Switch::SwapOnLastCard)
    }

    /// Who would play next after this play, if nobody stacked or challenged.
    pub fn next_player_after(&self, play: Play) -> Seat {
        let mut trial = *self;
        match trial.take_effect(play, 0, &mut Ruling::new()) {
            AfterEffect::Turn(seat, _) => seat,
            AfterEffect::Owed(owed) => trial.next(owed.victim),
            AfterEffect::Naming(seat) => trial.next(seat),
            AfterEffect::Adding | AfterEffect::WildChallenge => trial.next(play.by),
        }
    }

    /// Whose hand the play would bring `seat`. A swap that names nobody is with the next player.
    pub fn hand_brought_by(&self, play: Play, seat: Seat) -> Option<Seat> {
        let partner = play.swap.unwrap_or(self.next(play.by));
        match self.rules.power_of(play.card) {
            Power::SwapsHands if seat == play.by => Some(partner),
            Power::SwapsHands => (seat == partner).then_some(play.by),
            Power::PassesHands => Some(self.previous(seat)),
            _ => None,
        }
    }

    pub(super) fn conclude(
        &mut self,
        by: Seat,
        after: AfterEffect,
        winning_rule: Rule,
        out: &mut Ruling,
    ) {
        let is_wild_challenge = matches!(after, AfterEffect::WildChallenge);
        let winning_rule = if is_wild_challenge { Rule::W1Last } else { winning_rule };
        if self.end_if_empty(winning_rule, out) {
            return;
        }
        self.lapse_early_call(by);
        match after {
            AfterEffect::Turn(seat, rule) => self.give_turn(seat, rule, out),
            AfterEffect::Owed(owed) => self.await_answer(owed, out),
            AfterEffect::Naming(seat) => self.ask_for_color(seat, out),
            AfterEffect::Adding => {
                self.phase = Phase::Adding(by);
                self.rule(out, Effect::MayAdd(by), Rule::Several);
            }
            AfterEffect::WildChallenge => self.open_wild_challenge(by, out),
        }
    }

    /// Says whether the round ended.
    pub(super) fn end_if_empty(&mut self, rule: Rule, out: &mut Ruling) -> bool {
        self.knock_out_full_hands(out);
        let empty: Seats = self.still_in().iter().filter(|&seat| self.holds(seat, 0)).collect();
        if empty.is_empty() {
            return self.end_if_one_is_left(out);
        }
        self.end(empty, rule, out);
        true
    }

    pub(super) fn end(&mut self, winners: Seats, rule: Rule, out: &mut Ruling) {
        self.phase = Phase::Over { out: winners, by_counts: true };
        self.catchable = Seats::NONE;
        self.rule(out, Effect::Out(winners), rule);
    }

    pub(super) fn reverse(&mut self, rule: Rule, out: &mut Ruling) {
        self.direction = self.direction.flipped();
        self.cancelable = Some(Cancelable::Reverse);
        self.rule(out, Effect::Runs(self.direction), rule);
    }
}
