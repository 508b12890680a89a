//! What the last move sets in motion: cards that fly, and a word across the table.

use super::news::last_event;
use super::showdown::Shown;
use crate::game::Note;
use crate::referee::{Effect, Move, Referee, Seat};
use crate::words::say;

/// More would only blur.
const MOST_FLYING_AT_ONCE: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Pile,
    Discards,
    Seat(Seat),
}

/// A card on its way, face down. One that is played flies as a part of the heap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub from: Place,
    pub to: Place,
}

/// The cards that moved last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flights {
    /// It changes when other cards move.
    pub event: usize,
    pub cards: Vec<Flight>,
    /// Whether they wait for a played card to land.
    pub follow_a_card: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    /// It changes when there is a new one.
    pub event: usize,
    pub kind: &'static str,
    pub text: String,
}

fn flights_of(effect: Effect, referee: &Referee) -> Vec<Flight> {
    let several =
        |from, to, cards: u8| vec![Flight { from, to }; cards.min(MOST_FLYING_AT_ONCE).into()];
    let drawn = |seat, cards| several(Place::Pile, Place::Seat(seat), cards);
    let seats = || referee.still_in().iter();
    match effect {
        Effect::Starts(_) => seats().chain(seats()).flat_map(|seat| drawn(seat, 1)).collect(),
        Effect::DrawsByChoice { seat, cards }
        | Effect::Draws { seat, cards }
        | Effect::Took { seat, cards } => drawn(seat, cards),
        Effect::TakesBack { seat, draws } => {
            [several(Place::Discards, Place::Seat(seat), 1), drawn(seat, draws)].concat()
        }
        Effect::Shed { seat, cards } => several(Place::Seat(seat), Place::Discards, cards),
        Effect::PutsBack { seat, cards } => several(Place::Seat(seat), Place::Pile, cards),
        Effect::Swap(a, Some(b)) => {
            let (a, b) = (Place::Seat(a), Place::Seat(b));
            [Flight { from: a, to: b }, Flight { from: b, to: a }].repeat(4)
        }
        Effect::Pass(way) => {
            let to_neighbor = |seat| Flight {
                from: Place::Seat(seat),
                to: Place::Seat(referee.neighbor(seat, way)),
            };
            seats().chain(seats()).map(to_neighbor).collect()
        }
        Effect::ShufflesHands(_) => {
            let dealt = |seat| Flight { from: Place::Discards, to: Place::Seat(seat) };
            seats().chain(seats()).map(dealt).collect()
        }
        _ => Vec::new(),
    }
}

/// Those set off at once, or the hand on screen would be empty for a while.
fn moves_hands(note: &Note) -> bool {
    let is_one =
        |effect| matches!(effect, Effect::Swap(..) | Effect::Pass(_) | Effect::ShufflesHands(_));
    note.ruling.iter().any(|step| is_one(step.effect))
}

/// The weightiest first.
fn banner_of(note: &Note) -> Option<(&'static str, String)> {
    let has = |wanted: fn(Effect) -> bool| note.ruling.iter().any(|step| wanted(step.effect));
    Some(if has(|effect| matches!(effect, Effect::KnockedOut(_))) {
        ("knockout", say!("banner-knockout"))
    } else if has(|effect| matches!(effect, Effect::Flips(_))) {
        ("flip", say!("banner-flip"))
    } else if has(|effect| matches!(effect, Effect::Swap(..))) {
        ("swap", say!("banner-swap"))
    } else if has(|effect| matches!(effect, Effect::Pass(_) | Effect::ShufflesHands(_))) {
        ("swap", say!("banner-pass"))
    } else if matches!(note.made, Move::Catch { .. }) {
        ("missed", say!("banner-missed"))
    } else if matches!(note.made, Move::Uno(_)) {
        ("uno", say!("play-uno"))
    } else {
        return None;
    })
}

impl Shown<'_> {
    /// The notes of the last move, with their places: any count of cards that it took, and the
    /// calls of UNO since.
    pub fn latest(&self) -> impl DoubleEndedIterator<Item = (usize, &Note)> + Clone {
        let last = last_event(self.notes).unwrap_or(0);
        let is_count = |note: &Note| matches!(note.made, Move::Takes(..) | Move::Sheds(..));
        let first = last.saturating_sub(self.notes.get(last).is_some_and(is_count).into());
        self.notes.iter().enumerate().skip(first)
    }

    pub fn latest_effects(&self) -> impl Iterator<Item = Effect> + Clone {
        self.latest().flat_map(|(_, note)| &note.ruling).map(|step| step.effect)
    }

    /// A pass or a claim that stands does not cut short the cards that are still in the air.
    pub fn flights(&self) -> Flights {
        let of_note = |(event, note): (usize, &Note)| Flights {
            event,
            cards: note
                .ruling
                .iter()
                .flat_map(|step| flights_of(step.effect, self.referee))
                .collect(),
            follow_a_card: matches!(note.made, Move::Play(_) | Move::Takes(..) | Move::Sheds(..))
                && !moves_hands(note),
        };
        let mut recent = self.notes.iter().enumerate().rev().take(3).map(of_note);
        recent.find(|flights| !flights.cards.is_empty()).unwrap_or_default()
    }

    pub fn banner(&self) -> Option<Banner> {
        let of_note =
            |(event, note)| banner_of(note).map(|(kind, text)| Banner { event, kind, text });
        let banners = self.latest().filter(|_| self.beat.is_none()).filter_map(of_note);
        banners.min_by_key(|banner| banner.kind == "uno")
    }

    /// How many cards the last move has made the seat draw.
    pub fn penalty_of(&self, wanted: Seat) -> u8 {
        let drawn = self.latest_effects().map(|effect| match effect {
            Effect::Draws { seat, cards }
            | Effect::Took { seat, cards }
            | Effect::TakesBack { seat, draws: cards }
                if seat == wanted =>
            {
                cards
            }
            _ => 0,
        });
        drawn.fold(0, u8::saturating_add)
    }
}
