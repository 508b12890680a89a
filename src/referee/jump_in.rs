//! Stepping in out of turn, and how a jump-in undoes the card that it lands on.

use super::{Effect, Phase, Play, Power, Referee, Rule, Ruling, Seat, Switch};
use crate::cards::{Card, Face};

/// The effect of the top card, while a jump-in can still cancel it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cancelable {
    Reverse,
    Hit { victim: Seat, face: Face, drew: u8 },
}

impl Referee {
    /// Whether there is a claim to challenge, or a card to jump in on.
    pub fn invites_others(&self) -> bool {
        match self.phase {
            Phase::Claimed { .. } => true,
            Phase::Open | Phase::Owed(_) => self.rules.has(Switch::JumpIn),
            Phase::Fresh
            | Phase::Drawn { .. }
            | Phase::Adding(_)
            | Phase::WildChallenge(_)
            | Phase::Naming(_)
            | Phase::Over { .. } => false,
        }
    }

    /// Whether the seat could challenge or jump in, given the right card.
    pub fn invites(&self, seat: Seat) -> bool {
        self.invites_others() && self.turn() != Some(seat)
    }

    pub(super) fn is_jump_in(&self, play: Play) -> bool {
        let is_open = match self.phase {
            // A Reverse or Skip that has handed a penalty on is past cancelling.
            Phase::Owed(owed) => self.top.is_none_or(|top| top.face == Some(owed.face)),
            Phase::Drawn { .. } | Phase::Adding(_) | Phase::Naming(_) => false,
            _ => true,
        };
        self.rules.has(Switch::JumpIn)
            && is_open
            && self.top.is_none_or(|top| self.rules.may_be_same(play.card, top))
    }

    /// The card of this hand with which the seat could jump in.
    pub fn jump_in_card(&self, by: Seat, hand: &[Card]) -> Option<Card> {
        if self.turn() == Some(by) {
            return None;
        }
        let mut cards = self.usable_cards(by, hand).iter().copied();
        cards.find(|&card| {
            !self.rules.is_liar_card(card) && self.is_jump_in(Play::new(by, card.into()))
        })
    }

    /// The hand, which is in the order of arrival, without the cards that a jump-in would send
    /// back.
    pub(super) fn usable_cards<'a>(&self, by: Seat, hand: &'a [Card]) -> &'a [Card] {
        match self.cancelable {
            Some(Cancelable::Hit { victim, drew, .. })
                if victim == by && self.turn() != Some(by) =>
            {
                &hand[..hand.len().saturating_sub(drew.into())]
            }
            _ => hand,
        }
    }

    /// Undoes the top card's effect for a jump-in, and gives what is left of a stack beneath it.
    pub(super) fn cancel_top_card(&mut self, out: &mut Ruling) -> u8 {
        if let Phase::Owed(owed) = self.phase {
            if matches!(self.rules.power(owed.face), Power::ReversesAndDraws(_)) {
                self.direction = self.direction.flipped();
            }
            self.rule(out, Effect::Cancelled(owed.face), Rule::JumpIn);
            return owed.cards.saturating_sub(self.rules.power(owed.face).penalty());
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
