//! What has happened in a dealt round, in words.

use super::showdown::Challenge;
use crate::app::documents::SavedGame;
use crate::app::summary::last_move_for;
use crate::game::Note;
use crate::referee::{Effect, Move, Referee, Seat, Step};
use crate::words::{self, Listener};

const MOST_LINES_IN_THE_LOG: usize = 60;

/// The place of the last note that is more than a call of UNO.
pub fn last_event(notes: &[Note]) -> Option<usize> {
    notes.iter().rposition(|note| !matches!(note.made, Move::Uno(_)))
}

/// One line for each move.
pub fn told(made: Move, ruling: &[Step], listener: Listener) -> String {
    let said = ruling.iter().filter(|step| !matches!(step.effect, Effect::Turn(_)));
    let first = match made {
        Move::Lay { by, named } => Some(listener.lays(by, named)),
        Move::Catch { of, .. } => Some(listener.missed_uno(of)),
        _ => None,
    };
    words::sentences(first.into_iter().chain(said.map(|step| listener.effect(step.effect))))
}

/// The newest first. `you` is the seat of the one who reads it.
pub fn log(saved: &SavedGame, you: Option<Seat>) -> Vec<String> {
    let names = saved.names();
    let listener = Listener { names: &names, seat: you };
    let notes = saved.game.open().notes.iter().rev();
    notes
        .map(|note| told(note.made, &note.ruling, listener))
        .filter(|line| !line.is_empty())
        .take(MOST_LINES_IN_THE_LOG)
        .collect()
}

/// What has just happened, with bold marks.
pub fn caption(notes: &[Note], referee: &Referee, listener: Listener) -> String {
    let Some(place) = last_event(notes) else { return String::new() };
    let last = &notes[place];
    if matches!(last.made, Move::Lay { .. } | Move::Catch { .. }) {
        return told(last.made, &last.ruling, listener);
    }
    let finding = Challenge::of(last)
        .map(|found| words::sentences([listener.finding(found.of, found.verdict, referee)]));
    // A claim that stands and does nothing is no news, so the claim itself still is.
    let outcome = last_move_for(listener, &notes[..=place], referee)
        .or_else(|| last_move_for(listener, &notes[..place], referee));
    finding.into_iter().chain(outcome).collect::<Vec<_>>().join(" ")
}
