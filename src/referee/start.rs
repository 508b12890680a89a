//! The first card (C1, L1).

use super::{Effect, FirstCard, Judged, Phase, Power, Referee, Refusal, Rule, Rules, Ruling};
use crate::cards::{DeckSide, Noted};

impl Rules {
    fn first_card_rule(self) -> Rule {
        match self.first_card {
            FirstCard::Printed => Rule::C1,
            FirstCard::Any | FirstCard::Number => Rule::FirstCard,
        }
    }

    pub fn check_start(self, card: Noted) -> Judged {
        self.check_in_deck(card)?;
        if !self.is_printed_on(card, DeckSide::Light) {
            return Err(Refusal::CannotStart(card, Rule::F1));
        }
        let stays = match self.first_card {
            FirstCard::Any => true,
            FirstCard::Printed => card.face.is_none_or(self.definition().may_start),
            FirstCard::Number => card.is_number(),
        };
        if stays { Ok(()) } else { Err(Refusal::CannotStart(card, self.first_card_rule())) }
    }
}

impl Referee {
    pub(super) fn start(&mut self, card: Noted, out: &mut Ruling) -> Judged {
        if self.phase != Phase::Fresh {
            return Err(Refusal::AlreadyStarted);
        }
        self.rules.check_start(card)?;
        if self.all_seats().all(|seat| self.hand_size(seat).is_none()) {
            for seat in self.all_seats() {
                self.hands[seat].size = Some(self.rules.hand_size);
            }
        }
        let left = self.next(self.dealer);
        let rule = self.rules.first_card_rule();
        self.top = Some(card);
        self.turn = Some(left);
        self.phase = Phase::Open;
        self.rule(out, Effect::Starts(card), rule);
        let Some(face) = card.face else {
            self.give_turn(left, Rule::B1, out);
            return Ok(());
        };
        match self.rules.power(face) {
            Power::Reverses => {
                self.reverse(rule, out);
                let first = if self.is_seated(self.dealer) { self.dealer } else { left };
                self.give_turn(first, rule, out);
            }
            Power::SkipsEveryone if self.is_seated(self.dealer) => {
                self.give_turn(self.dealer, rule, out)
            }
            Power::Flips => {
                self.flip(None, out);
                self.give_turn(left, rule, out);
            }
            power @ (Power::Skips | Power::Draws(_) | Power::ReversesAndDraws(_)) => {
                let first = self.hit(left, face, power.penalty(), rule, out);
                self.give_turn(first, rule, out);
            }
            _ => self.give_turn(left, Rule::B1, out),
        }
        Ok(())
    }
}
