//! What there is to hear and to feel. `assets/scripts/sounds.js` makes each sound.

use super::showdown::{Beat, Shown};
use crate::game::Note;
use crate::referee::{Effect, Move, Seats, Verdict};

/// A page plays each cue once, when it first shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub event: usize,
    pub sound: &'static str,
    pub is_felt: bool,
}

fn sound_of(effect: Effect) -> Option<&'static str> {
    Some(match effect {
        Effect::Starts(_) => "deal",
        Effect::Plays(_) => "play",
        Effect::Claims(_) => "claim",
        Effect::DrawsByChoice { .. } => "draw",
        Effect::Draws { .. } | Effect::Took { .. } | Effect::TakesBack { .. } => "penalty",
        Effect::Owes { .. } => "stack",
        Effect::Swap(..) | Effect::Pass(_) | Effect::ShufflesHands(_) | Effect::Runs(_) => "swap",
        Effect::Flips(_) => "flip",
        Effect::KnockedOut(_) => "knockout",
        Effect::Called(_) => "uno",
        Effect::Out(_) => "out",
        _ => return None,
    })
}

/// Whether a phone at which these seats are played vibrates for the move.
pub fn is_felt(note: &Note, here: Seats) -> bool {
    let is_their_business = |effect| match effect {
        Effect::Plays(play) | Effect::Claims(play) => here.contains(play.by),
        Effect::Draws { seat, .. } | Effect::Took { seat, .. } | Effect::Turn(seat) => {
            here.contains(seat)
        }
        Effect::Swap(a, b) => here.contains(a) || b.is_some_and(|b| here.contains(b)),
        Effect::Called(_) | Effect::KnockedOut(_) | Effect::Flips(_) | Effect::Pass(_) => true,
        _ => false,
    };
    matches!(note.made, Move::Catch { .. })
        || note.ruling.iter().any(|step| is_their_business(step.effect))
}

impl Shown<'_> {
    pub fn cues(&self, here: Seats) -> Vec<Cue> {
        if let Some(beat) = self.beat {
            let sound = match (beat, self.challenge.map(|challenge| challenge.verdict)) {
                (Beat::Cry, _) => "cry",
                (Beat::Verdict, Some(Verdict::Honest)) => "honest",
                (Beat::Verdict, _) => "caught",
                (Beat::TurnUp, _) => "flip",
            };
            return vec![Cue { event: self.notes.len(), sound, is_felt: beat != Beat::TurnUp }];
        }
        let mut cues = Vec::new();
        // A claim can stand before it has been drawn on screen.
        for (event, note) in self.notes.iter().enumerate().rev().take(3).rev() {
            let laid = matches!(note.made, Move::Lay { .. }).then_some("claim");
            let sounds = note.ruling.iter().filter_map(|step| sound_of(step.effect));
            let is_felt = is_felt(note, here);
            cues.extend(sounds.chain(laid).map(|sound| Cue { event, sound, is_felt }));
        }
        cues
    }
}
