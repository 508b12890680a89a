//! How much of a game goes into a record that has to be short.

use crate::game::Note;
use crate::referee::{Effect, Evidence, Move};
use crate::score::Outcome;

/// Each leaves out more than the one before, and none a score.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Detail {
    Whole,
    /// Of a round that was followed or dealt, only its challenges and catches.
    NoTurns,
    /// Each hand that was left as one amount.
    NoCards,
    NoCalls,
}

impl Detail {
    pub(super) fn moves(self, notes: &[Note]) -> Vec<Move> {
        let followed = notes
            .iter()
            .any(|note| matches!(note.made, Move::Start(_) | Move::Follow(_) | Move::Counts(_)));
        let call = |note: &Note| {
            let challenge = note.ruling.iter().find_map(|step| match step.effect {
                Effect::Found { by, of, verdict } => {
                    Some(Move::Challenge { by, of, evidence: Evidence::Told(verdict) })
                }
                _ => None,
            });
            challenge.or(Some(note.made).filter(|made| matches!(made, Move::Catch { .. })))
        };
        let kept = |note: &Note| match self {
            _ if note.made.changes_the_table() => Some(note.made),
            Self::NoCalls => None,
            Self::NoTurns | Self::NoCards if followed => call(note),
            _ => Some(note.made),
        };
        notes.iter().filter_map(kept).collect()
    }

    pub(super) fn outcome(self, outcome: &Outcome) -> Outcome {
        if self >= Self::NoCards { outcome.by_hand() } else { outcome.clone() }
    }
}
