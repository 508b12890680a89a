//! The cards in the middle of the table.

use super::Perspective;
use super::showdown::{Beat, Shown};
use crate::app::Intent;
use crate::cards::{Card, Noted};
use crate::dealer::Action;
use crate::referee::{Effect, Move, Phase, Play, Seat};
use crate::words::Listener;

const MOST_IN_THE_HEAP: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    pub cards: usize,
    /// Only where the cards have two sides.
    pub back: Option<Card>,
    /// All through one's own turn, so that a draw that is refused says why.
    pub draw: Option<Intent>,
    pub may_draw: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Discard {
    /// Counts the cards of the round, so that each keeps its place in the heap.
    pub number: usize,
    pub card: Noted,
    /// Whether it is a claim that stood.
    pub is_claim: bool,
    /// Who played it face up.
    pub from: Option<Seat>,
}

/// An open claim, or a card laid for a Wild Liar's Challenge.
#[derive(Clone, Debug, PartialEq)]
pub struct FaceDown {
    pub event: usize,
    pub by: Seat,
    pub name: String,
    pub said: Noted,
    /// Once it has been turned up, with whether it is of the wrong color.
    pub was: Option<(Card, bool)>,
    pub is_doubted: bool,
    /// Turns it over.
    pub challenge: Option<Intent>,
}

impl Shown<'_> {
    /// The card to match comes last.
    pub fn heap(&self, top: Noted) -> Vec<Discard> {
        let mut heap = Vec::new();
        let mut number = 0;
        for step in self.notes.iter().flat_map(|note| &note.ruling) {
            let (card, from, is_claim) = match step.effect {
                Effect::Plays(play) => (play.card, Some(play.by), false),
                Effect::Stands(Some(card)) => (card, None, true),
                Effect::Starts(card) => (card, None, false),
                Effect::Flips(_) => {
                    heap.clear();
                    (top, None, false)
                }
                _ => continue,
            };
            number += 1;
            heap.push(Discard { number, card, is_claim, from });
        }
        let last = heap
            .pop()
            .unwrap_or(Discard { number, card: top, is_claim: false, from: None });
        // What a Flip brought up is known only while it is on top.
        heap.retain(|discard| discard.from.is_some() || discard.is_claim || discard.number == 1);
        heap.drain(..heap.len().saturating_sub(MOST_IN_THE_HEAP - 1));
        heap.push(Discard { card: top, ..last });
        let is_held_up = self.reveal().is_some_and(|reveal| reveal.said.is_none());
        heap.truncate(heap.len() - usize::from(is_held_up));
        heap
    }

    fn face_down(&self, by: Seat, said: Noted, listener: Listener) -> FaceDown {
        let is_own = |made| match made {
            Move::Claim(Play { by: seat, .. }) | Move::Lay { by: seat, .. } => seat == by,
            _ => false,
        };
        FaceDown {
            event: self.notes.iter().rposition(|note| is_own(note.made)).unwrap_or(0),
            by,
            name: listener.name(by),
            said,
            was: None,
            is_doubted: self.beat == Some(Beat::Cry)
                && self.challenge.is_some_and(|challenge| challenge.of == by),
            challenge: None,
        }
    }

    /// None once it has been turned.
    pub fn claim(&self, listener: Listener) -> Option<FaceDown> {
        let Phase::Claimed { play, .. } = self.referee.phase() else { return None };
        (self.beat != Some(Beat::Verdict)).then(|| self.face_down(play.by, play.card, listener))
    }

    /// The cards that a stack is up to.
    pub fn stack(&self) -> Option<u8> {
        let cards = match self.referee.phase() {
            Phase::Owed(owed) => owed.cards,
            Phase::Claimed { stack, .. } => stack,
            _ => 0,
        };
        (cards > 0 && self.beat != Some(Beat::Verdict)).then_some(cards)
    }
}

impl Perspective<'_> {
    pub fn pile(&self, shown: &Shown) -> Pile {
        let anyone = shown.cards.view(Seat::default());
        let view = self.my_view().filter(|_| self.is_my_turn());
        let draw = view.map(|view| Action::Draw(view.me));
        Pile {
            cards: anyone.pile,
            back: anyone.backs.pile,
            draw: draw.map(Intent::from),
            may_draw: view.zip(draw).is_some_and(|(view, draw)| view.allows(draw)),
        }
    }

    /// In the order of the seats on screen.
    pub fn laid(&self, shown: &Shown, seats: &[Seat], listener: Listener) -> Vec<FaceDown> {
        let Phase::WildChallenge(wild) = shown.referee.phase() else { return Vec::new() };
        let challenged = shown.challenge.filter(|_| shown.beat != Some(Beat::Cry));
        let turned_up = match (shown.beat, self.round.view(Seat::default())) {
            (Some(Beat::TurnUp), Some(after)) => after.turned_up,
            _ => &[],
        };
        let may_turn = self.is_my_turn() && self.me == Some(wild.by);
        let laid = |of: Seat| {
            let said = Noted { color: shown.referee.color(), face: wild.named[of] };
            let card = turned_up.iter().find(|&&(seat, _)| seat == of).map(|&(_, card)| card);
            FaceDown {
                was: card.map(|card| (card, shown.referee.is_false_lay(card))),
                challenge: may_turn.then(|| Action::Challenge { by: wild.by, of }.into()),
                ..shown.face_down(of, said, listener)
            }
        };
        let is_held_up = |seat| {
            shown.beat == Some(Beat::Verdict) && challenged.is_some_and(|turned| turned.of == seat)
        };
        let has_laid = |&seat: &Seat| wild.unchallenged.contains(seat) && !wild.awaits(seat);
        seats
            .iter()
            .copied()
            .filter(has_laid)
            .filter(|&seat| !is_held_up(seat))
            .map(laid)
            .collect()
    }
}
