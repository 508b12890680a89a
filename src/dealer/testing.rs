//! Where every card lies, for the tests that no card is lost and no secret is told.

use super::Dealer;
use crate::cards::Card;
use crate::referee::Seat;
use rand::prelude::*;

/// Who has seen the front of a card.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Hand(Seat),
    HiddenBy(Seat),
    Nobody,
    Everyone,
}

impl Dealer {
    /// The pile's top card comes first.
    fn places(&mut self) -> Vec<(&mut Card, Place)> {
        let seats = || Seat::first(usize::MAX);
        let mut places = Vec::new();
        places.extend(self.pile.iter_mut().rev().map(|card| (card, Place::Nobody)));
        places.extend(self.set_aside.iter_mut().map(|card| (card, Place::Nobody)));
        places.extend(self.face_up.iter_mut().map(|card| (card, Place::Everyone)));
        for (hand, seat) in self.hands.iter_mut().zip(seats()) {
            places.extend(hand.iter_mut().map(|card| (card, Place::Hand(seat))));
        }
        for (cards, seat) in self.face_down.iter_mut().zip(seats()) {
            places.extend(cards.iter_mut().map(|card| (card, Place::HiddenBy(seat))));
        }
        for (laid, seat) in self.laid.iter_mut().zip(seats()) {
            places.extend(laid.as_mut().map(|card| (card, Place::HiddenBy(seat))));
        }
        for lying in self.played.iter_mut().chain([&mut self.top]) {
            places
                .push((&mut lying.card, lying.hidden_by.map_or(Place::Everyone, Place::HiddenBy)));
        }
        places
    }

    pub fn every_card(&self) -> Vec<Card> {
        self.clone().places().into_iter().map(|(card, _)| *card).collect()
    }

    /// The same round as far as the seat can tell, with every side that it cannot see changed
    /// about.
    pub fn resampled(&self, me: Seat, rng: &mut StdRng) -> Self {
        let mut other = self.clone();
        let mut places = other.places();
        let mut sides: Vec<_> = places
            .iter()
            .map(|(card, _)| [Some(card.front()), card.back()])
            .collect();
        let is_unseen = |side: usize, number: usize| match (side, places[number].1) {
            (0, Place::Hand(seat) | Place::HiddenBy(seat)) => seat != me,
            (0, place) => place == Place::Nobody,
            (_, Place::Hand(seat)) => seat == me,
            _ => number > 0 || self.pile.is_empty(),
        };
        for side in [0, 1] {
            let unseen: Vec<usize> =
                (0..sides.len()).filter(|&number| is_unseen(side, number)).collect();
            let mut shuffled: Vec<_> = unseen.iter().map(|&number| sides[number][side]).collect();
            shuffled.shuffle(rng);
            for (number, card) in unseen.into_iter().zip(shuffled) {
                sides[number][side] = card;
            }
        }
        for ((card, _), [front, back]) in places.iter_mut().zip(sides) {
            let front = front.unwrap();
            **card = back.map_or(front, |back| front.with_back(back));
        }
        other.update_fronts();
        other
    }
}
