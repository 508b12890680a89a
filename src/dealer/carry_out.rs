//! Moves the cards as a ruling says.

use super::{Dealer, Shuffle};
use crate::cards::Card;
use crate::referee::{Effect, Seat, Step};

impl Dealer {
    pub(super) fn carry_out(&mut self, ruling: &[Step], shuffle: Shuffle) {
        for step in ruling {
            match step.effect {
                Effect::Plays(_) | Effect::Stands(_) => self.put_played_card_on_top(),
                Effect::Found { .. } => {
                    if let Some(played) = &mut self.played {
                        played.hidden_by = None;
                    }
                }
                Effect::ShowsHand { to, .. } => self.shown_to = Some(to),
                Effect::TakesBack { seat, draws } => {
                    let laid = self.laid[seat].take();
                    let card = laid.or_else(|| self.played.take().map(|played| played.card));
                    self.hands[seat].extend(card);
                    self.give(seat, draws, shuffle);
                }
                Effect::DrawsByChoice { seat, cards } => {
                    self.drawn = self.give(seat, cards, shuffle)
                }
                Effect::Draws { seat, cards } => _ = self.give(seat, cards, shuffle),
                Effect::PutsBack { seat, cards } => {
                    for _ in 0..cards {
                        self.pile.extend(self.hands[seat].pop());
                    }
                }
                Effect::Swap(a, Some(b)) => self.hands.swap(a, b),
                Effect::Pass(direction) => self.hands.pass(self.referee.ring(), direction),
                Effect::LaidCardsGoUnder => {
                    let laid = self
                        .referee
                        .all_seats()
                        .filter_map(|seat| Some((seat, self.laid[seat].take()?)));
                    self.turned_up.extend(laid);
                    self.face_up.extend(self.turned_up.iter().map(|&(_, card)| card));
                }
                _ => {}
            }
        }
    }

    fn put_played_card_on_top(&mut self) {
        let Some(played) = self.played.take() else { return };
        let covered = std::mem::replace(&mut self.top, played);
        match covered.hidden_by {
            Some(seat) => self.face_down[seat].push(covered.card),
            None => self.face_up.push(covered.card),
        }
    }

    /// Returns the last card drawn.
    fn give(&mut self, seat: Seat, cards: u8, shuffle: Shuffle) -> Option<Card> {
        let mut last = None;
        for _ in 0..cards {
            if self.pile.is_empty() {
                self.pile.append(&mut self.face_up);
                for cards in self.face_down.iter_mut() {
                    self.pile.append(cards);
                }
                shuffle(&mut self.pile);
                self.pile.reverse();
            }
            last = self.pile.pop();
            self.hands[seat].extend(last);
        }
        last
    }
}
