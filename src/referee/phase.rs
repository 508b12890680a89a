//! What a round is waiting for.

use super::{BySeat, Play, Seat, Seats};
use crate::cards::Face;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// Nothing is noted yet, but perhaps hand sizes.
    Fresh,
    /// A turn is about to begin.
    Open,
    /// The player drew by choice, and may play that card. `dry` says that there was none to draw.
    Drawn {
        by: Seat,
        dry: bool,
    },
    /// The player has played a number, and may add others like it.
    Adding(Seat),
    /// A card lies face down. `stack` is the total that it answers.
    Claimed {
        play: Play,
        stack: u8,
    },
    Owed(Owed),
    WildChallenge(WildChallenge),
    /// The wild on top waits for this seat to name a color: after a Wild Liar's Challenge, a Color
    /// Roulette or a Flip.
    Naming(Seat),
    Over {
        out: Seats,
        by_counts: bool,
    },
}

/// Cards that a victim has yet to draw, since they may stack on them or challenge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Owed {
    pub by: Seat,
    pub victim: Seat,
    /// Of the last draw card.
    pub face: Face,
    /// 0 where the victim draws until a color comes.
    pub cards: u8,
    /// Whether any card can answer it.
    pub may_stack: bool,
    pub may_challenge: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WildChallenge {
    pub by: Seat,
    /// Whose card still lies face down.
    pub unchallenged: Seats,
    /// Whose laying was noted. The hand sizes count every card as laid from the start.
    pub noted: Seats,
    pub named: BySeat<Option<Face>>,
}

impl WildChallenge {
    /// Whether the seat has yet to lay its card.
    pub fn awaits(&self, seat: Seat) -> bool {
        self.unchallenged.contains(seat) && !self.noted.contains(seat)
    }
}
