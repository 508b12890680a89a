//! The whole app as plain data, with no Dioxus. Each piece of its state has one owner.
//!
//! This file puts the owners together, for screens to read. `router` hands each intent to the owner
//! that it is for.

pub mod awards;
mod board;
mod clock;
mod context;
mod control;
pub mod documents;
mod downloads;
pub mod exchange;
pub mod host;
mod intent;
pub mod league;
mod notices;
mod opening;
pub mod play;
pub mod podium;
mod router;
pub mod rulebook;
pub mod screens;
pub mod solo;
pub mod storage_advice;
pub mod summary;
pub mod table;
mod viewer;

pub use board::{Board, BoardRow};
pub use control::{Control, Look};
pub use downloads::Download;
pub use intent::{Intent, Request};
pub use notices::{Notice, Notices};

use crate::game::Game;
use crate::score::PlayerId;
use crate::share::{Calendar, Region};
use crate::words::Language;
use clock::Clock;
pub use context::Context;
use control::control;
use documents::{Documents, Feedback, Form, Library, SavedGame, Stored, Theme};
use downloads::Downloads;
use host::{GuestView, Host, Hosted};
use play::{DealtTable, HandDraft, PlayView, RoundOver, Surroundings};
use screens::{Panel, Route, Screen, Screens};
use viewer::{Role, Viewer};

/// What the app is told about where it runs.
#[derive(Clone, Debug, Default)]
pub struct Device {
    pub language: Language,
    /// Where the web app is, for links to it.
    pub web_address: Option<String>,
    /// Whether there is room for two panes.
    pub wide: bool,
    pub browser: Option<storage_advice::Browser>,
    pub calendar: Calendar,
    pub region: Region,
}

#[derive(Clone, Debug)]
pub struct App {
    device: Device,
    documents: Documents,
    screens: Screens,
    play: DealtTable,
    host: Host,
    notices: Notices,
    downloads: Downloads,
    clock: Clock,
    /// The one that was chosen, as soon as its words are here.
    language: Language,
    /// Milliseconds since 1970.
    now: u64,
    /// Shuffles, ids and tokens all come from it, and none of them gives it away.
    seed: [u8; 32],
    revision: u64,
}

impl App {
    pub fn new(device: Device, stored: Stored, now: u64, seed: [u8; 32]) -> Self {
        let language =
            if stored.language().is_ready() { stored.language() } else { Language::default() };
        let mut notices = Notices::default();
        for warning in language.speaking(|| stored.warnings()) {
            notices.warn(warning);
        }
        Self {
            device,
            documents: stored.into_documents(),
            screens: Screens::default(),
            play: DealtTable::default(),
            host: Host::default(),
            notices,
            downloads: Downloads::default(),
            clock: Clock::default(),
            language,
            now,
            seed,
            revision: 0,
        }
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub fn documents(&self) -> &Documents {
        &self.documents
    }

    pub fn screens(&self) -> &Screens {
        &self.screens
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    /// Goes up whenever a screen may look different.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn route(&self) -> Route {
        self.screens.top().route()
    }

    pub fn library(&self) -> &Library {
        self.documents.library()
    }

    /// The setup form that is being filled in.
    pub fn form(&self) -> &Form {
        self.library().form(self.screens.form_kind())
    }

    pub fn saved_game(&self) -> Option<&SavedGame> {
        self.documents.open_game()
    }

    pub fn game(&self) -> Option<&Game> {
        self.saved_game().map(|saved| &saved.game)
    }

    /// The live table, while it is being hosted.
    pub fn hosted(&self) -> Option<Hosted<'_>> {
        self.host.hosted(&self.documents)
    }

    pub fn keeps_awake(&self) -> bool {
        self.screens.is_at_table() || self.hosted().is_some()
    }

    pub fn advises_on_storage(&self) -> bool {
        storage_advice::is_due(self.device.browser, &self.documents, self.route())
    }

    /// The dealt round as this device's holder sees it. None between rounds.
    pub fn play_view(&self) -> Option<PlayView> {
        let no_draft = HandDraft::default();
        let draft = if let Screen::Play(draft) = self.screens.top() { draft } else { &no_draft };
        let viewer = Viewer { role: Role::Holder, language: self.language, draft };
        let saved = self.saved_game()?;
        let view = self.play.view(saved, self.surroundings(), viewer)?;
        // This device vibrates by a request, since a page cannot do that on every phone.
        let feedback = Feedback { sounds: self.library().settings.sounds, haptics: false };
        Some(PlayView { feedback, ..view }.with_avatars(&self.documents.avatars(&saved.game)))
    }

    /// The people at this device who could leave their seat to a bot.
    pub fn may_leave(&self) -> Vec<PlayerId> {
        let may_leave = |saved| self.play.may_leave(saved, self.surroundings());
        self.saved_game().map(may_leave).unwrap_or_default()
    }

    /// A dealt game is dark, unless the light theme has been chosen.
    pub fn theme(&self) -> Theme {
        let is_dealt = match self.route() {
            Route::PlayHome | Route::Play | Route::Review(_) => true,
            Route::Result => self.saved_game().is_some_and(SavedGame::is_dealt),
            _ => false,
        };
        match self.library().settings.theme {
            Theme::Device if is_dealt => Theme::Dark,
            chosen => chosen,
        }
    }

    /// The people who play a dealt game on this device.
    fn holders(&self) -> Vec<PlayerId> {
        let Some(saved) = self.saved_game().filter(|saved| saved.is_dealt()) else {
            return Vec::new();
        };
        let is_guest = |player| {
            self.hosted()
                .is_some_and(|hosted| hosted.guest_playing(player).is_some())
        };
        let mut people = saved.game.standings().everyone().to_vec();
        people.retain(|&player| saved.bot(player).is_none() && !is_guest(player));
        people
    }

    /// The player whom "you" means on this device. None where several people share it, as they do
    /// with real cards.
    pub fn only_holder(&self) -> Option<PlayerId> {
        let mut people = self.holders();
        people.pop().filter(|_| people.is_empty())
    }

    /// The last round of the open game.
    pub fn round_over(&self) -> Option<RoundOver> {
        let saved = self.saved_game()?;
        let lessons = play::lessons(saved, &self.holders(), true);
        Some(RoundOver { lessons, ..RoundOver::new(saved, self.only_holder()) })
    }

    /// The page of the visitor with this number. None once the table is closed.
    pub fn guest_view(&self, visitor: u64) -> Option<GuestView> {
        self.hosted()?.view(
            visitor,
            self.screens.table_activity(),
            &self.play,
            self.surroundings(),
            self.now,
        )
    }

    pub fn board(&self) -> Option<Board> {
        Some(Board::new(self.saved_game()?, self.screens.table_activity(), self.now))
    }

    fn surroundings(&self) -> Surroundings {
        let remote = self.hosted().map(|hosted| hosted.remote()).unwrap_or_default();
        let is_on_screen = self.route() == Route::Play && self.screens.panel().is_none();
        Surroundings::new(self.library(), remote, is_on_screen)
            .showing_backs(self.screens.panel() == Some(Panel::Backs))
    }
}
