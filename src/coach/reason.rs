//! Why an action is advised. Each is a fact about the position.

use super::doubt::Doubt;
use crate::cards::{Card, Color};
use crate::referee::Seat;

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// For a challenge, or for letting something stand.
    Weighed(Doubt),
    MissedUno(Seat),
    /// Challenging a laid card costs nothing.
    FreeGuess,
    OnlyPartnersAreLeft,

    GoesOut,
    /// Of a stack.
    PassesOn {
        cards: u8,
    },
    TakesShorterHand {
        of: Seat,
        cards: u8,
    },
    /// So many cards go under a Discard All.
    Sheds {
        cards: usize,
    },
    Slows {
        seat: Seat,
        cards: u8,
    },
    PlaysAgain,
    Lacks {
        seat: Seat,
        color: Color,
    },
    LongColor(Color),
    OnlyCard,
    Costliest,
    MakesDraw(Seat),
    /// This card could be played too.
    Keeps(Card),
    OneFewer,
    Spare,
    /// The rules allow no drawing, and nothing better.
    MustPlay,

    /// The chance that it is challenged.
    Unwatched(f32),
    /// A lie that is caught costs one card, as drawing does.
    NothingToLose,

    NothingFits,
    /// All that fits would bring a larger hand, or hit a partner.
    WouldHurt(Card),
    /// For a Color Roulette.
    ComesSoonest,
}
