//! Everything that a user can ask for, and where in the app they can be.

use super::editions::EditionIntent;
use super::exchange::ShareIntent;
use super::form::FormIntent;
use super::library::LibraryIntent;
use super::live::{GuestIntent, LiveIntent, Serving, Visit};
use super::play::PlayIntent;
use super::rulebook::AskIntent;
use super::saved::{Errand, Loaded};
use super::scoring::ScoreIntent;
use super::seating::SeatingIntent;
use super::storage_advice::Browser;
use super::table::{Picker, RulingSheet, TableIntent};
use crate::cards::Ruleset;
use crate::referee::Seat;
use crate::share::File;
use crate::store::Found;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Back,
    Go(Screen),
    Show(Panel),
    Dismiss,
    DismissStorageAdvice,
    MoreHistory,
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
    Share(ShareIntent),
    Live(LiveIntent),
    /// On a control that only a guest's page has.
    Guest(GuestIntent),
    /// From the connected page with this number.
    Visit(u64, Visit),
    Wide(bool),
    Browser(Browser),
    Saved {
        key: String,
        result: Result<Found, String>,
    },
    /// With the intent that was waiting for those games.
    Loaded(Loaded, Box<Intent>),
    RetrySaves,
}

impl Intent {
    /// Whether it comes from the person at this device.
    pub(super) fn is_tap(&self) -> bool {
        let from_elsewhere = matches!(self, Self::Visit(..) | Self::Live(LiveIntent::Listening(_)));
        let from_the_device = matches!(self, Self::Saved { .. } | Self::Wide(_) | Self::Browser(_));
        !from_elsewhere && !from_the_device && !matches!(self, Self::Play(PlayIntent::Tick(_)))
    }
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
    Library(LibraryIntent),
    Share(ShareIntent),
    Live(LiveIntent),
    Guest(GuestIntent)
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
    KeepGames,
    Share,
    Receive,
    Preview,
    Host,
    Board,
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
    Store(Errand),
    Wait {
        millis: u32,
        then: Intent,
    },
    /// Takes the place of any server that is running. None only stops it.
    Host(Option<Serving>),
    Speak(String),
    Buzz,
    HandOut(File),
    /// Hands out this SVG as a PNG.
    Draw(File),
}
