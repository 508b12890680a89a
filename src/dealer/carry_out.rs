//! Moves the cards as a ruling says.

use super::{Dealer, Shuffle};
use crate::cards::Card;
use crate::referee::{Effect, Seat, Step};

impl Dealer {
    #[inline(always)]
    pub(super) fn carry_out(&mut self, ruling: &[Step], shuffle: Shuffle) {
        for step in ruling {
            match step.effect {
                Effect::Plays(_) | Effect::Stands(_) => {
                    match self.played.take().map(|card| std::mem::replace(&mut self.top, card)) {
                        Some((card, Some(seat))) => self.face_down[seat].push(card),
                        Some((card, None)) => self.face_up.push(card),
                        None => {}
                    }
                }
                Effect::Found { .. } => self.played = self.played.map(|(card, _)| (card, None)),
                Effect::ShowsHand { to, .. } => self.shown_to = Some(to),
                Effect::TakesBack { seat, draws } => {
                    self.hands[seat]
                        .extend(self.laid[seat].take().or_else(|| self.played.take().map(|(card, _)| card)));
                    self.give(seat, draws, shuffle);
                }
                Effect::DrawsByChoice { seat, cards } => self.drawn = self.give(seat, cards, shuffle),
                Effect::Draws { seat, cards } => _ = self.give(seat, cards, shuffle),
                Effect::PutsBack { seat, cards } => (0..cards).for_each(|_| self.pile.extend(self.hands[seat].pop())),
                Effect::Swap(a, Some(b)) => self.hands.swap(a, b),
                Effect::Pass(direction) => self.hands.pass(self.referee.seats(), direction),
                Effect::LaidCardsGoUnder => {
                    let laid = self.referee.all_seats().filter_map(|seat| Some((seat, self.laid[seat].take()?)));
                    self.turned_up.extend(laid);
                    self.face_up.extend(self.turned_up.iter().map(|&(_, card)| card));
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
                self.pile.append(&mut self.face_up);
                self.face_down.iter_mut().for_each(|cards| self.pile.append(cards));
                shuffle(&mut self.pile);
                self.pile.reverse();
            }
            last = self.pile.pop();
            self.hands[seat].extend(last);
        }
        last
    }
}
