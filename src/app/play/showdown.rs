//! A challenge, beat by beat.
//!
//! The log has its outcome at once, so that nobody can see the card and back out. The screens go on
//! showing the table as it was, until the last beat is over.

use super::Situation;
use crate::cards::{Card, Noted};
use crate::dealer::{Action, Dealer};
use crate::game::Note;
use crate::referee::{Effect, Evidence, Move, Phase, Referee, Seat, Verdict};
use crate::words::{Listener, rich, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Beat {
    /// Someone has cried "Liar!".
    Cry,
    /// The card turns, and the verdict lands.
    Verdict,
    /// The other cards of a Wild Liar's Challenge are turned up (W5).
    TurnUp,
}

#[derive(Clone, Debug)]
pub(super) struct Showdown {
    before: Dealer,
    /// The place of its note.
    event: usize,
    /// The one that is showing comes first.
    beats: Vec<Beat>,
}

/// Who challenged whom, and what came of it.
#[derive(Clone, Copy)]
pub(super) struct Challenge {
    pub by: Seat,
    pub of: Seat,
    pub verdict: Verdict,
    pub card: Option<Card>,
}

/// A challenged card, turned over.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    /// None for a wild that lay face up.
    pub said: Option<Noted>,
    pub was: Noted,
    pub is_liar_card: bool,
    pub is_honest: bool,
    pub stamp: String,
}

impl Challenge {
    pub fn of(note: &Note) -> Option<Self> {
        let Move::Challenge { by, of, evidence } = note.made else { return None };
        let verdict = note.ruling.iter().find_map(|step| match step.effect {
            Effect::Found { verdict, .. } => Some(verdict),
            _ => None,
        })?;
        let card = if let Evidence::Shows(card) = evidence { Some(card) } else { None };
        Some(Self { by, of, verdict, card })
    }

    pub fn winner_and_loser(self) -> (Seat, Seat) {
        if self.verdict == Verdict::Honest { (self.of, self.by) } else { (self.by, self.of) }
    }
}

impl Showdown {
    pub fn may_follow(action: Action) -> bool {
        matches!(action, Action::Challenge { .. } | Action::Stop(_))
    }

    /// None where the action has turned no card.
    pub fn of(action: Action, before: Dealer, after: &Dealer, event: usize) -> Option<Self> {
        let challenged = if let Action::Challenge { of, .. } = action { Some(of) } else { None };
        let mut beats = Vec::new();
        if challenged.is_some() {
            beats.extend([Beat::Cry, Beat::Verdict]);
        }
        let turned_up = after.view(Seat::default()).turned_up;
        if turned_up.iter().any(|&(seat, _)| Some(seat) != challenged) {
            beats.push(Beat::TurnUp);
        }
        (!beats.is_empty()).then_some(Self { before, event, beats })
    }

    /// None after the last.
    pub fn at_next_beat(mut self) -> Option<Self> {
        self.beats.remove(0);
        (!self.beats.is_empty()).then_some(self)
    }
}

/// The round as the screens show it.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub cards: &'a Dealer,
    pub referee: &'a Referee,
    pub notes: &'a [Note],
    pub beat: Option<Beat>,
    /// The one whose beat it is.
    pub challenge: Option<Challenge>,
}

impl<'a> Situation<'a> {
    pub fn beat(&self) -> Option<Beat> {
        self.table.round.showdown.as_ref()?.beats.first().copied()
    }

    pub fn shown(&self) -> Option<Shown<'a>> {
        let notes = &self.saved.game.open().notes[..];
        let Some(showdown) = &self.table.round.showdown else {
            return Some(Shown::as_it_is(self.cards()?, notes));
        };
        Some(Shown {
            beat: self.beat(),
            challenge: notes.get(showdown.event).and_then(Challenge::of),
            ..Shown::as_it_is(&showdown.before, notes.get(..showdown.event)?)
        })
    }
}

impl<'a> Shown<'a> {
    pub fn as_it_is(cards: &'a Dealer, notes: &'a [Note]) -> Self {
        Self { cards, referee: cards.referee(), notes, beat: None, challenge: None }
    }

    pub fn reveal(&self) -> Option<Reveal> {
        let challenge = self.challenge.filter(|_| self.beat == Some(Beat::Verdict))?;
        let said = match self.referee.phase() {
            Phase::Claimed { play, .. } => Some(play.card),
            Phase::WildChallenge(wild) => {
                Some(Noted { color: self.referee.color(), face: wild.named[challenge.of] })
            }
            _ => None,
        };
        let is_honest = challenge.verdict == Verdict::Honest;
        let stamp = match (is_honest, said) {
            (false, _) => say!("stamp-caught"),
            (true, Some(_)) => say!("stamp-true"),
            (true, None) => say!("stamp-legal"),
        };
        let rules = self.referee.rules();
        Some(Reveal {
            said,
            was: challenge.card.map(Noted::from).or(self.referee.top())?,
            is_liar_card: challenge.card.is_some_and(|card| rules.is_liar_card(card)),
            is_honest,
            stamp,
        })
    }

    /// None outside a showdown.
    pub fn caption(&self, listener: Listener) -> Option<String> {
        let sentence = match (self.beat?, self.challenge) {
            (Beat::Cry, Some(Challenge { by, of, .. })) => listener.challenges(by, of),
            (Beat::Verdict, Some(Challenge { of, verdict, .. })) => {
                listener.finding(of, verdict, self.referee)
            }
            _ => rich!("play-turned-up"),
        };
        Some(crate::words::sentences([sentence]))
    }
}
