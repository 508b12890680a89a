//! What goes into the app, and what it asks for in return.

use super::documents::{LoadedGames, Occasion, SaveReport, Settings, StorageRequest};
use super::downloads::Download;
use super::exchange::ShareIntent;
use super::host::{GuestIntent, LiveIntent, Serving, Visit};
use super::play::{HandIntent, PlayIntent};
use super::rulebook::{AskIntent, CanPlayIntent};
use super::screens::{
    EditionIntent, FormIntent, OwnRuleIntent, Panel, PeopleIntent, PresetIntent, Route,
    RulesIntent, ScoreIntent, SeatingIntent,
};
use super::storage_advice::Browser;
use super::table::{Call, TableIntent, TablePanel};
use crate::dealer::Action;
use crate::referee::Move;
use crate::share::File;

/// A tap, or news from the device, its storage or the network.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Back,
    /// Back, unless something that was typed on the screen cannot be taken.
    Done,
    Go(Route),
    Show(Panel),
    DismissWarnings,
    DismissStorageAdvice,
    MoreHistory,
    /// Of a finished round's replay.
    ShowFrame(usize),
    /// From the setup form that is showing.
    StartGame,
    /// Or goes on with the game that was begun for it.
    Begin(Occasion),
    PlayAgain,
    NextRound,
    /// The leader wins.
    EndGame,
    /// Back to the table of a game that is over.
    PlayOn,
    /// These three hold a game's key.
    OpenGame(String),
    DeleteGame(String),
    RestoreGame(String),
    /// Of the open game, as a date field gives it: `2031-05-17`.
    SetDate(String),
    Undo,
    Redo,
    Settings(Settings),
    Form(FormIntent),
    Edition(EditionIntent),
    Preset(PresetIntent),
    OwnRule(OwnRuleIntent),
    People(PeopleIntent),
    Table(TableIntent),
    Score(ScoreIntent),
    Seating(SeatingIntent),
    Rules(RulesIntent),
    Ask(AskIntent),
    /// Leaves an answer for the table, and begins this call there.
    FromAnswer(Call),
    CanPlay(CanPlayIntent),
    Hand(HandIntent),
    Play(PlayIntent),
    Share(ShareIntent),
    /// Hosts the open game, or gathers guests for the dealt game that is being set up.
    OpenLiveTable,
    DealToGuests,
    Live(LiveIntent),
    /// On a control that only a guest's page has. It counts only as part of a visit.
    Guest(GuestIntent),
    /// From the connected page with this number.
    Visit(u64, Visit),
    /// Whether there is room for two panes.
    Wide(bool),
    Browser(Browser),
    /// Another minute of a game against the clock has passed.
    Clock,
    Saved {
        key: String,
        report: SaveReport,
    },
    /// With the intent that was waiting for those games.
    Loaded(LoadedGames, Box<Intent>),
    RetrySaves,
    /// The app is back from the background, or from behind another window.
    Resumed,
    /// The games as they are stored, after another window has saved something.
    Reread(LoadedGames),
    Downloaded(Download, Result<Vec<u8>, String>),
}

impl Intent {
    /// Whether it comes from the person at this device.
    pub(super) fn is_tap(&self) -> bool {
        let from_the_network =
            matches!(self, Self::Visit(..) | Self::Live(LiveIntent::Listening(_)));
        let from_the_device = matches!(
            self,
            Self::Saved { .. }
                | Self::Resumed
                | Self::Reread(_)
                | Self::Wide(_)
                | Self::Browser(_)
                | Self::Downloaded(..)
        );
        let from_a_timer = matches!(
            self,
            Self::Play(PlayIntent::Tick(_)) | Self::Live(LiveIntent::Tick(_)) | Self::Clock
        );
        !from_the_network && !from_the_device && !from_a_timer
    }
}

macro_rules! intent_from {
    ($($variant:ident($inner:ty)),* $(,)?) => {
        $(impl From<$inner> for Intent {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner.into())
            }
        })*
    };
}

intent_from!(
    Go(Route),
    Show(Panel),
    Settings(Settings),
    Form(FormIntent),
    Edition(EditionIntent),
    Preset(PresetIntent),
    OwnRule(OwnRuleIntent),
    People(PeopleIntent),
    Table(TableIntent),
    Table(TablePanel),
    Table(Move),
    Rules(RulesIntent),
    Score(ScoreIntent),
    Seating(SeatingIntent),
    Ask(AskIntent),
    CanPlay(CanPlayIntent),
    Hand(HandIntent),
    Hand(Action),
    Play(PlayIntent),
    Share(ShareIntent),
    Live(LiveIntent),
    Guest(GuestIntent),
);

/// What the app cannot do itself, and asks of the shell.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Storage(StorageRequest),
    Download(Download),
    Wait {
        millis: u32,
        then: Intent,
    },
    /// Takes the place of any server that is running. None only stops it.
    Serve(Option<Serving>),
    Speak(String),
    Buzz,
    HandOut(File),
    /// Hands out this SVG as a PNG.
    Draw(File),
}
