//! The referee's answer to a move: what follows from it, and by which rule.

use super::{Direction, Play, Rule, Seat, Seats, Standing, Verdict};
use crate::cards::{Color, DeckSide, Face, Noted};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    Starts(Noted),
    Plays(Play),
    Claims(Play),
    /// The open claim becomes the top card. It is None where the claim was not noted.
    Stands(Option<Noted>),
    Found {
        by: Seat,
        of: Seat,
        verdict: Verdict,
    },
    ShowsHand {
        of: Seat,
        to: Seat,
    },
    /// A challenged Wild Draw Four stays on the pile, whatever was found.
    CardStays,
    TakesBack {
        seat: Seat,
        draws: u8,
    },
    /// The claim or card does not do what it says.
    Void(Option<Face>),
    NoPenalty(Seat),
    /// The turn's draw: one card, or none if none is left.
    DrawsByChoice {
        seat: Seat,
        cards: u8,
    },
    Keeps(Seat),
    Draws {
        seat: Seat,
        cards: u8,
    },
    Forgiven {
        seat: Seat,
        cards: u8,
    },
    /// A loose round may not have noted the stack that this play answered.
    AnyStackToo(Seat),
    Owes {
        seat: Seat,
        cards: u8,
        may_stack: bool,
        may_challenge: bool,
    },
    /// The victim of a Wild Draw Color may take it, or challenge.
    OwesColor(Seat),
    /// The penalty goes on to another player.
    HandsOn(Seat),
    /// With two players left, a draw card that reverses is aimed at its own player.
    ComesBack(Seat),
    /// The seat names a color, draws until it comes, and loses the turn.
    Roulette(Seat),
    /// `extra` cards come on top.
    DrawsToColor {
        seat: Seat,
        color: Option<Color>,
        extra: u8,
    },
    /// So many cards came until that color.
    Took {
        seat: Seat,
        cards: u8,
    },
    DiscardsAll {
        seat: Seat,
        color: Option<Color>,
    },
    /// So many cards went under that Discard All.
    Shed {
        seat: Seat,
        cards: u8,
    },
    PlaysAgain(Seat),
    /// The seat may add cards of the same number.
    MayAdd(Seat),
    Flips(DeckSide),
    /// What a Flip brings to the top, where that was noted.
    ComesUp(Option<Noted>),
    /// All hands are dealt out anew, from this seat clockwise.
    ShufflesHands(Seat),
    /// A blank card does what the table wrote on it.
    OwnWords,
    Misplayed(Seat),
    KnockedOut(Seat),
    /// Nobody draws the cards that someone who has left was to draw.
    Lapses {
        seat: Seat,
        cards: u8,
    },
    Cancelled(Face),
    PutsBack {
        seat: Seat,
        cards: u8,
    },
    LosesTurn(Seat),
    Runs(Direction),
    /// The other seat is None where the table did not note it.
    Swap(Seat, Option<Seat>),
    Pass(Direction),
    AllLay(Option<Color>),
    LaidCardsGoUnder,
    MayNameColor(Seat),
    Color(Option<Color>),
    Called(Seat),
    Turn(Seat),
    Out(Seats),
}

/// One effect with its rule. The standing is kept beside it, so that a save shows what was said at
/// the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub effect: Effect,
    pub rule: Rule,
    pub standing: Standing,
}

impl Step {
    /// Whether it is the finding of a challenge that succeeded.
    pub fn finds_a_lie(&self) -> bool {
        matches!(self.effect, Effect::Found { verdict, .. } if verdict != Verdict::Honest)
    }
}

pub type Ruling = Vec<Step>;
