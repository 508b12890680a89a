//! Moves the cards as a ruling says.

use super::{Dealer, Shuffle};
use crate::cards::{Card, Color, DeckSide};
use crate::referee::{Effect, Ring, Seat, Step};

impl Dealer {
    /// Gives the number of cards that moved, where the ruling left that open.
    pub(super) fn carry_out(&mut self, ruling: &[Step], shuffle: Shuffle) -> u8 {
        let mut counted = 0;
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
                Effect::Pass(direction) => self.hands.pass(self.ring_with_cards(), direction),
                Effect::ShufflesHands(first) => self.deal_hands_anew(first, shuffle),
                Effect::DrawsToColor { seat, color, .. } => {
                    counted = self.give_until(seat, color, shuffle)
                }
                Effect::DiscardsAll { seat, color } => {
                    let before = self.face_up.len();
                    self.face_up
                        .extend(self.hands[seat].extract_if(.., |card| card.color == color));
                    counted = (self.face_up.len() - before) as u8;
                }
                Effect::Flips(_) => self.turn_everything_over(),
                Effect::KnockedOut(seat) => {
                    self.knocked_out.insert(seat);
                    self.set_aside.append(&mut self.hands[seat]);
                }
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
        self.update_fronts();
        counted
    }

    /// The referee's is that of the ruling's end, when someone else may have been knocked out.
    fn ring_with_cards(&self) -> Ring {
        self.referee.ring().without(self.knocked_out)
    }

    /// A log has its cards light side up.
    fn shuffle_light_side_up(&self, cards: &mut Vec<Card>, shuffle: Shuffle) {
        let turn_to = |cards: &mut [Card], side| {
            for card in cards {
                *card = card.turned_to(side);
            }
        };
        turn_to(cards, DeckSide::Light);
        shuffle(cards);
        turn_to(cards, self.referee.side());
    }

    fn deal_hands_anew(&mut self, first: Seat, shuffle: Shuffle) {
        let seats = self.ring_with_cards().clockwise_from(first);
        let mut cards = Vec::new();
        for seat in seats.clone() {
            cards.append(&mut self.hands[seat]);
        }
        self.shuffle_light_side_up(&mut cards, shuffle);
        for (card, seat) in cards.into_iter().zip(seats.cycle()) {
            self.hands[seat].push(card);
        }
    }

    /// It stops early at a knockout, or with no card left.
    fn give_until(&mut self, seat: Seat, color: Option<Color>, shuffle: Shuffle) -> u8 {
        let limit = self.referee.rules().knockout_limit().map_or(usize::MAX, usize::from);
        let before = self.hands[seat].len();
        while self.hands[seat].len() < limit {
            if self.give(seat, 1, shuffle).is_none_or(|card| card.color == color) {
                break;
            }
        }
        (self.hands[seat].len() - before) as u8
    }

    fn make_new_pile(&mut self, shuffle: Shuffle) {
        let mut cards = std::mem::take(&mut self.pile);
        cards.append(&mut self.face_up);
        for hidden in self.face_down.iter_mut() {
            cards.append(hidden);
        }
        cards.append(&mut self.set_aside);
        if !cards.is_empty() {
            self.shuffle_light_side_up(&mut cards, shuffle);
        }
        cards.reverse();
        self.pile = cards;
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
                self.make_new_pile(shuffle);
            }
            last = self.pile.pop();
            self.hands[seat].extend(last);
        }
        last
    }
}
