//! Everything that a user can ask for, and where in the app they can be.

use super::editions::EditionIntent;
use super::form::FormIntent;
use super::library::LibraryIntent;
use super::play::PlayIntent;
use super::rulebook::AskIntent;
use super::scoring::ScoreIntent;
use super::seating::SeatingIntent;
use super::table::{Picker, RulingSheet, TableIntent};
use crate::cards::Ruleset;
use crate::referee::Seat;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Back,
    Go(Screen),
    Show(Panel),
    Dismiss,
    OpenGame(String),
    DeleteGame(String),
    RestoreGame(String),
    PlayAgain,
    Undo,
    Redo,
    Form(FormIntent),
    Edition(EditionIntent),
    Table(TableIntent),
    Score(ScoreIntent),
    Seating(SeatingIntent),
    Ask(AskIntent),
    Play(PlayIntent),
    Library(LibraryIntent),
    /// `Ok(true)` says that another window had changed the document too.
    Saved {
        key: String,
        result: Result<bool, String>,
    },
    RetrySaves,
}

macro_rules! intent_from {
    ($($variant:ident($inner:ty)),*) => {
        $(impl From<$inner> for Intent {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        })*
    };
}

intent_from!(
    Go(Screen),
    Show(Panel),
    Form(FormIntent),
    Edition(EditionIntent),
    Table(TableIntent),
    Score(ScoreIntent),
    Seating(SeatingIntent),
    Ask(AskIntent),
    Play(PlayIntent),
    Library(LibraryIntent)
);

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Screen {
    Home,
    Setup,
    PlaySetup,
    Play,
    /// A finished dealt round, move by move.
    Review(usize),
    HouseRules,
    Points,
    Table,
    /// The open round, or a finished one to correct.
    Score(Option<usize>),
    Sheet,
    Result,
    Seating,
    Rulebook,
    HowToPlay(Ruleset),
    CanPlay,
    History,
    People,
    Settings,
}

/// What slides up over a screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Editions,
    Menu,
    Ruling(RulingSheet),
    Hands,
    Seat(Seat),
    Picker(Picker),
    WhoWentOut,
    Record,
    PlayMenu,
    Log,
}

/// A message that stays until the next tap, perhaps with a way to act on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub action: Option<(String, Intent)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save { key: String, text: String },
    Speak(String),
    Wait { millis: u32, then: Intent },
}
