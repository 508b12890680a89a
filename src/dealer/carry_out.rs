//! Moves the cards as a ruling says.

use super::{Dealer, Shuffle};
use crate::cards::Card;
use crate::referee::{Effect, Seat, Step};

impl Dealer {
    pub(super) fn carry_out(&mut self, ruling: &[Step], shuffle: Shuffle) {
        for step in ruling {
            match step.effect {
                Effect::Plays(_) | Effect::Stands(_) => {
                    if let Some(card) = self.played.take() {
                        self.discards.push(std::mem::replace(&mut self.top, card));
                    }
                }
                Effect::TakesBack { seat, draws } => {
                    self.hands[seat].extend(self.laid[seat].take().or_else(|| self.played.take()));
                    self.give(seat, draws, shuffle);
                }
                Effect::DrawsByChoice { seat, cards } => self.drawn = self.give(seat, cards, shuffle),
                Effect::Draws { seat, cards } => _ = self.give(seat, cards, shuffle),
                Effect::PutsBack { seat, cards } => (0..cards).for_each(|_| self.pile.extend(self.hands[seat].pop())),
                Effect::Swap(a, Some(b)) => self.hands.swap(a, b),
                Effect::Pass(direction) => self.hands.pass(self.referee.seats(), direction),
                Effect::LaidCardsGoUnder => {
                    self.discards.extend(self.referee.all_seats().filter_map(|seat| self.laid[seat].take()));
                }
                _ => {}
            }
        }
    }

    /// Gives back the last card drawn.
    fn give(&mut self, seat: Seat, cards: u8, shuffle: Shuffle) -> Option<Card> {
        let mut last = None;
        for _ in 0..cards {
            if self.pile.is_empty() {
                std::mem::swap(&mut self.pile, &mut self.discards);
                shuffle(&mut self.pile);
                self.pile.reverse();
            }
            last = self.pile.pop();
            self.hands[seat].extend(last);
        }
        last
    }
}
