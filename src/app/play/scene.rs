//! What has just happened in a dealt round: in words, as turned cards, and as cards on the move.

use crate::app::documents::SavedGame;
use crate::app::summary::last_move;
use crate::cards::{Card, Noted};
use crate::dealer::View;
use crate::game::{Note, OpenRound};
use crate::referee::{Effect, Evidence, Move, Rules, Seat, Step};
use crate::words::{self, Names, say};

/// A challenge's outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    pub headline: String,
    pub said: Option<Noted>,
    /// The turned card, or a hand that was shown to this seat.
    pub was: Vec<Card>,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Pile,
    Discards,
    Seat(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub from: Place,
    pub to: Place,
    /// None flies face down.
    pub card: Option<Noted>,
}

/// The cards that moved last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flights {
    /// It changes when other cards move.
    pub event: usize,
    pub cards: Vec<Flight>,
}

/// The place of the last note that is more than a call of UNO.
fn last_event(open: &OpenRound) -> Option<usize> {
    open.notes.iter().rposition(|note| !matches!(note.made, Move::Uno(_)))
}

pub fn flights(open: &OpenRound) -> Flights {
    let seats = || open.referee.still_in().iter();
    let hidden = |from, to| Flight { from, to, card: None };
    let drawn = |seat, cards: u8| vec![hidden(Place::Pile, Place::Seat(seat)); cards.min(4).into()];
    let of_note = |note: &Note| -> Vec<Flight> {
        let laid = if let Move::Lay { by, .. } = note.made {
            Some(hidden(Place::Seat(by), Place::Discards))
        } else {
            None
        };
        let moved = note.ruling.iter().flat_map(|step| match step.effect {
            Effect::Starts(_) => seats().chain(seats()).flat_map(|seat| drawn(seat, 1)).collect(),
            Effect::Plays(play) => {
                vec![Flight {
                    from: Place::Seat(play.by),
                    to: Place::Discards,
                    card: Some(play.card),
                }]
            }
            Effect::Claims(play) => vec![hidden(Place::Seat(play.by), Place::Discards)],
            Effect::DrawsByChoice { seat, cards }
            | Effect::Draws { seat, cards }
            | Effect::Took { seat, cards } => drawn(seat, cards),
            Effect::Shed { seat, cards } => {
                vec![hidden(Place::Seat(seat), Place::Discards); usize::from(cards.min(4)) + 1]
            }
            Effect::TakesBack { seat, draws } => {
                [vec![hidden(Place::Discards, Place::Seat(seat))], drawn(seat, draws)].concat()
            }
            Effect::Swap(a, Some(b)) => {
                [hidden(Place::Seat(a), Place::Seat(b)), hidden(Place::Seat(b), Place::Seat(a))]
                    .repeat(2)
            }
            Effect::Pass(way) => seats()
                .map(|seat| {
                    hidden(Place::Seat(seat), Place::Seat(open.referee.neighbor(seat, way)))
                })
                .collect(),
            _ => Vec::new(),
        });
        moved.chain(laid).collect()
    };
    let latest = open.notes.iter().enumerate().rev().take(4);
    let mut all = latest.map(|(event, note)| Flights { event, cards: of_note(note) });
    all.find(|flights| !flights.cards.is_empty()).unwrap_or_default()
}

/// One line for each move.
pub fn told(made: Move, ruling: &[Step], names: &Names) -> String {
    let said = ruling.iter().filter(|step| !matches!(step.effect, Effect::Turn(_)));
    let laid = match made {
        Move::Lay { by, named } => {
            Some(words::rich!("play-lays", name = names.at(by), card = words::noted(named)))
        }
        Move::Catch { of, .. } => Some(say!("ruling-missed-uno", name = names.at(of))),
        _ => None,
    };
    words::sentences(
        laid.into_iter()
            .chain(said.map(|step| words::effect(step.effect, names))),
    )
}

/// The newest first.
pub fn log(open: &OpenRound, names: &Names) -> Vec<String> {
    open.notes
        .iter()
        .rev()
        .map(|note| told(note.made, &note.ruling, names))
        .filter(|line| !line.is_empty())
        .take(60)
        .collect()
}

/// What has just happened, with bold marks.
pub fn news(open: &OpenRound, names: &Names) -> Option<String> {
    let place = last_event(open)?;
    let last = &open.notes[place];
    if matches!(last.made, Move::Lay { .. } | Move::Catch { .. }) {
        return Some(told(last.made, &last.ruling, names));
    }
    // A claim that stands and does nothing is no news, so the claim itself still is.
    last_move(&open.notes[..=place], &open.referee, names)
        .or_else(|| last_move(&open.notes[..place], &open.referee, names))
}

/// `view` is the looker's, who may have been shown a hand.
pub fn reveal(saved: &SavedGame, view: Option<View>) -> Option<Reveal> {
    let open = saved.game.open();
    let mut latest = open.notes[..=last_event(open)?].iter();
    let note = latest.rfind(|note| !matches!(note.made, Move::Takes(..)))?;
    let Move::Challenge { of, evidence, .. } = note.made else { return None };
    let verdict = note.ruling.iter().find_map(|step| match step.effect {
        Effect::Found { verdict, .. } => Some(verdict),
        _ => None,
    })?;
    let said = open.notes.iter().rev().find_map(|note| match note.made {
        Move::Claim(play) if play.by == of => Some(play.card),
        Move::Lay { by, named } if by == of => Some(named),
        _ => None,
    });
    let was = match evidence {
        Evidence::Shows(card) => vec![card],
        Evidence::Told(_) => view.and_then(|view| view.shown.cloned()).unwrap_or_default(),
    };
    let headline = words::finding(of, verdict, &open.referee, &saved.names());
    Some(Reveal { headline, said, was, rules: saved.game.rules() })
}
