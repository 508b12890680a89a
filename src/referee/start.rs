//! The first card (C1, L1).

use super::{Effect, FirstCard, Judged, Phase, Referee, Refusal, Rule, Rules, Ruling};
use crate::cards::{Face, Noted};

impl Rules {
    fn first_card_rule(self) -> Rule {
        match self.first_card {
            FirstCard::Printed if self.is_liars() => Rule::L1,
            FirstCard::Printed => Rule::C1,
            _ => Rule::FirstCard,
        }
    }

    pub fn check_start(self, card: Noted) -> Judged {
        self.check_in_deck(card)?;
        let stays = match self.first_card {
            FirstCard::Any => true,
            FirstCard::Printed if !self.is_liars() => card.face != Some(Face::WildFour),
            _ => card.is_number(),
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
            self.all_seats().for_each(|seat| self.hands[seat].size = Some(self.rules.hand_size));
        }
        let (left, rule) = (self.next(self.dealer), self.rules.first_card_rule());
        (self.top, self.turn, self.phase) = (Some(card), Some(left), Phase::Open);
        self.rule(out, Effect::Starts(card), rule);
        let (first, rule) = match card.face {
            Some(Face::Reverse) => {
                self.reverse(rule, out);
                (self.dealer, rule)
            }
            Some(face @ (Face::Skip | Face::DrawTwo | Face::WildFour)) => {
                (self.hit(left, face, super::effect::penalty(face), rule, out), rule)
            }
            _ => (left, Rule::B1),
        };
        self.give_turn(first, rule, out);
        Ok(())
    }
}
