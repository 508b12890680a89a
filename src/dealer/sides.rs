//! Cards that are printed on both sides. Their holder sees the fronts, and everyone else the backs
//! (F1).

use super::{Action, Dealer};
use crate::cards::{Card, DeckSide, Noted};
use crate::referee::{BySeat, Phase, Refusal, Seat};
use crate::sorting::Sorting;

/// The hands and the discards with no backs, so that a view can lend them out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fronts {
    pub hands: BySeat<Vec<Card>>,
    pub discards: Vec<Card>,
}

/// The backs that one seat can see.
#[derive(Clone, Copy)]
pub struct Backs<'a> {
    viewer: Seat,
    hands: &'a BySeat<Vec<Card>>,
    /// Of the pile's top card.
    pub pile: Option<Card>,
}

impl<'a> Backs<'a> {
    /// Nothing for the viewer's own hand, or where the cards have one side.
    pub fn of(self, seat: Seat) -> impl Iterator<Item = Card> + use<'a> {
        let hand = if seat == self.viewer { &[][..] } else { &self.hands[seat] };
        hand.iter().filter_map(|card| card.back())
    }

    fn all(self) -> Vec<Vec<Card>> {
        Seat::first(usize::MAX).map(|seat| self.of(seat).collect()).collect()
    }
}

impl PartialEq for Backs<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.pile == other.pile && self.all() == other.all()
    }
}

impl std::fmt::Debug for Backs<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        (self.pile, self.all()).fmt(f)
    }
}

fn copy_fronts(cards: &[Card], fronts: &mut Vec<Card>) {
    fronts.clear();
    fronts.extend(cards.iter().map(|card| card.front()));
}

impl Dealer {
    pub(super) fn backs_seen_by(&self, viewer: Seat) -> Backs<'_> {
        Backs { viewer, hands: &self.hands, pile: self.pile.last().and_then(|card| card.back()) }
    }

    pub(super) fn update_fronts(&mut self) {
        let Some(fronts) = &mut self.fronts else { return };
        for seat in self.referee.all_seats() {
            copy_fronts(&self.hands[seat], &mut fronts.hands[seat]);
        }
        copy_fronts(&self.face_up, &mut fronts.discards);
    }

    /// The seat's cards that this one could be, given by its front or by both its sides.
    pub fn cards_like(&self, seat: Seat, card: Card) -> Vec<Card> {
        let drawn = self.just_drawn_by(seat).filter(|drawn| drawn.front() == card);
        let card = card.turned_to(self.referee.side());
        let mut alike = self.hands[seat].clone();
        alike.retain(|&held| {
            drawn.map_or(held == card || held.front() == card, |drawn| held == drawn)
        });
        alike.order_by(|&card| card);
        alike.dedup();
        alike
    }

    /// The action as a log keeps it. Of two cards with one front, it always plays the same.
    pub fn with_both_sides(&self, action: Action) -> Action {
        match action {
            Action::Play(play, card) if self.fronts.is_some() => {
                let held = self.cards_like(play.by, card).first().copied();
                Action::Play(play, held.unwrap_or(card).turned_to(DeckSide::Light))
            }
            _ => action,
        }
    }

    /// What a view cannot check, since it knows no backs.
    pub(super) fn check_back(&self, action: Action) -> Result<(), Refusal> {
        let Action::Play(play, card) = action else { return Ok(()) };
        let card = card.turned_to(self.referee.side());
        let has_drawn = matches!(self.referee.phase(), Phase::Drawn { .. });
        if card.back().is_none() {
            Ok(())
        } else if !self.hands[play.by].contains(&card) {
            Err(Refusal::NotInHand(card))
        } else if has_drawn && self.drawn != Some(card) {
            Err(Refusal::OnlyTheDrawnCard)
        } else {
            Ok(())
        }
    }

    /// The back of the lowest discard.
    pub(super) fn what_a_flip_brings_up(&self) -> Option<Noted> {
        self.face_up.first().unwrap_or(&self.top.card).back().map(Noted::from)
    }

    /// Each pile is turned over as a whole (F3).
    pub(super) fn turn_everything_over(&mut self) {
        self.face_up.push(self.top.card);
        self.face_up.reverse();
        self.pile.reverse();
        let piles = [&mut self.face_up, &mut self.pile, &mut self.set_aside];
        for card in piles.into_iter().chain(self.hands.iter_mut()).flatten() {
            *card = card.flipped();
        }
        if let Some(top) = self.face_up.pop() {
            self.top.card = top;
        }
    }
}
