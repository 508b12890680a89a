//! Which side of the deck is up, and turning it over (F3, F4, F8).

use super::effect::AfterEffect;
use super::{Effect, Judged, Play, Power, Referee, Refusal, Rule, Ruling};
use crate::cards::{Color, DeckSide, Noted};

impl Referee {
    pub fn side(&self) -> DeckSide {
        self.side
    }

    /// Those that can be in force now.
    pub fn colors(&self) -> [Color; 4] {
        self.side.colors()
    }

    /// The side on which the card lies. A loose round takes it to show that a Flip was missed.
    pub(super) fn side_for(&self, play: Play) -> Result<DeckSide, Refusal> {
        let side = self.side_showing(play.card);
        if side != self.side && self.is_followed() {
            return Err(Refusal::OtherSide(play.card));
        }
        match play.shows {
            Some(_) if self.rules.power_of(play.card) != Power::Flips => Err(Refusal::OneSided),
            Some(shown) if !self.rules.is_printed_on(shown, side.other()) => {
                Err(Refusal::OtherSide(shown))
            }
            _ => Ok(side),
        }
    }

    /// For a card that is in the deck.
    pub(super) fn side_showing(&self, card: Noted) -> DeckSide {
        let is_on_other_side =
            self.rules.deck().is_two_sided() && !self.rules.is_printed_on(card, self.side);
        if is_on_other_side { self.side.other() } else { self.side }
    }

    pub(super) fn flip(&mut self, shows: Option<Noted>, out: &mut Ruling) {
        self.side = self.side.other();
        self.top = shows;
        self.rule(out, Effect::Flips(self.side), Rule::F3);
        self.rule(out, Effect::ComesUp(shows), Rule::F4);
    }

    pub(super) fn take_flip(&mut self, play: Play, out: &mut Ruling) -> AfterEffect {
        self.flip(play.shows, out);
        if play.shows.is_some_and(|shown| shown.is_wild() && shown.color.is_none()) {
            AfterEffect::Naming(play.by)
        } else {
            AfterEffect::Turn(self.next(play.by), Rule::F3)
        }
    }

    pub(super) fn note_flip(&mut self, out: &mut Ruling) -> Judged {
        if !self.rules.deck().is_two_sided() {
            return Err(Refusal::OneSided);
        }
        self.flip(None, out);
        Ok(())
    }
}
