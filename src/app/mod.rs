//! Which screen shows, what is half entered, and what each intent does. Plain data, with no Dioxus.

pub mod editions;
pub mod exchange;
pub mod form;
mod intent;
pub mod library;
pub mod live;
mod navigation;
pub mod people;
pub mod play;
mod roster;
pub mod rulebook;
mod saved;
pub mod scoring;
pub mod seating;
mod start;
pub mod storage_advice;
pub mod summary;
pub mod table;

pub use intent::{Effect, Intent, Notice, Panel, Screen};
pub use saved::{Errand, Kept, Listing};

use crate::game::{Game, Problem};
use crate::referee::Seats;
use crate::store::{Found, LIBRARY, TABLE};
use crate::words::{self, Language, say};
use library::Library;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use std::collections::{BTreeMap, BTreeSet};

/// What the app is told about where it runs.
#[derive(Clone, Debug, Default)]
pub struct Device {
    pub language: Language,
    /// Where the web app is, for links to it.
    pub web_address: Option<String>,
    /// Whether there is room for two panes.
    pub wide: bool,
    pub browser: Option<storage_advice::Browser>,
}

#[derive(Clone, Debug, Default)]
pub struct App {
    pub device: Device,
    pub library: Library,
    /// Every game, and those that are loaded, by document key.
    listings: BTreeMap<String, Listing>,
    games: BTreeMap<String, Kept>,
    current: Option<String>,
    /// The screens above Home.
    stack: Vec<Screen>,
    pub panel: Option<Panel>,
    pub notice: Option<Notice>,
    /// What went wrong in the background. These stay until they are dismissed.
    pub warnings: Vec<String>,
    /// Why each document's last save failed.
    pub unsaved: BTreeMap<String, String>,
    /// Whether the storage refused some document at launch.
    pub is_partly_unread: bool,
    pub call: Option<table::Call>,
    pub play: play::Play,
    pub ask: rulebook::Ask,
    pub joiner: seating::Joiner,
    pub people: people::PeopleView,
    pub exchange: exchange::Exchange,
    live: Option<live::Live>,
    pub hosting: Option<live::Hosting>,
    /// The seat, or lack of one, of the guest for whom the app is working just now.
    guest_seats: Option<Seats>,
    pub preset_name: String,
    /// How often History has been asked for more.
    pub more_history: usize,
    /// Goes up when the app itself changes what a text field holds, so that the field is drawn anew.
    pub field_epoch: u32,
    /// Counts intents from the user, so that a notice shown twice is seen twice.
    pub taps: u32,
    /// Goes up whenever a screen may look different.
    pub revision: u64,
    /// Milliseconds since 1970.
    pub now: u64,
    /// Shuffles, ids and tokens all come from it, and none of them gives it away.
    seed: [u8; 32],
    /// How many waits have been asked for. Only the last one counts.
    timers: u64,
    last_key: u64,
    changed: BTreeSet<String>,
    saving: BTreeSet<String>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(device: Device, now: u64, seed: [u8; 32]) -> Self {
        device.language.speaking(|| Self { device, now, seed, ..Self::default() })
    }

    pub fn language(&self) -> Language {
        self.library.settings.language.unwrap_or(self.device.language)
    }

    pub fn update(&mut self, intent: Intent, now: u64) -> Vec<Effect> {
        let (library, live) = (self.library.clone(), self.live.clone());
        self.now = now;
        if intent.is_tap() {
            (self.notice, self.taps) = (None, self.taps.wrapping_add(1));
        }
        let unseen =
            matches!(&intent, Intent::Saved { key, result: Ok(Found::Expected) } if !self.unsaved.contains_key(key));
        self.revision += u64::from(!unseen);
        self.language().speaking(|| {
            if let Err(problem) = self.handle(intent).and(self.advance()) {
                self.tell(words::problem(&problem, self.game()));
            }
            self.close_empty_panel();
            self.changed.extend((library != self.library).then(|| LIBRARY.to_owned()));
            self.changed.extend((live != self.live).then(|| TABLE.to_owned()));
            self.save_changes();
        });
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, intent: Intent) -> Result<(), Problem> {
        let keys = self.shelved_for(&intent);
        if !keys.is_empty() {
            self.effects.push(Effect::Store(Errand::Load { keys, then: Box::new(intent) }));
            return Ok(());
        }
        match intent {
            Intent::Back => self.back(),
            Intent::Go(screen) => self.go(screen),
            Intent::Show(panel) => self.panel = Some(panel),
            Intent::Dismiss => self.warnings.clear(),
            Intent::DismissStorageAdvice => self.note_storage_advice_seen(),
            Intent::MoreHistory => self.more_history += 1,
            Intent::OpenGame(key) => self.open_game(key),
            Intent::DeleteGame(key) => {
                self.set_deleted(&key, true);
                self.tell_with_undo(say!("history-deleted"), Intent::RestoreGame(key));
            }
            Intent::RestoreGame(key) => self.set_deleted(&key, false),
            Intent::PlayAgain => return self.play_again(),
            Intent::Undo => return self.travel(false),
            Intent::Redo => return self.travel(true),
            Intent::Form(intent) => return self.edit_form(intent),
            Intent::Edition(intent) => self.edit_edition(intent),
            Intent::Table(intent) => return self.at_table(intent),
            Intent::Score(intent) => return self.score(intent),
            Intent::Seating(intent) => return self.reseat(intent),
            Intent::Play(intent) => return self.at_cards(intent),
            Intent::Ask(intent) => self.edit_ask(intent),
            Intent::Library(intent) => return self.edit_library(intent),
            Intent::Share(intent) => return self.exchange(intent),
            Intent::Live(_) | Intent::Visit(..) if !live::CAN_HOST => {}
            Intent::Live(intent) => return self.host(intent),
            Intent::Visit(visitor, visit) => self.visit(visitor, visit),
            // It counts only as part of a visit.
            Intent::Guest(_) => {}
            Intent::Wide(wide) => self.device.wide = wide,
            Intent::Browser(browser) => self.device.browser = Some(browser),
            Intent::Saved { key, result } => self.saved(key, result),
            Intent::Loaded(loaded, then) => return self.loaded(loaded, *then),
            Intent::RetrySaves => self.changed.extend(self.unsaved.keys().cloned()),
        }
        Ok(())
    }

    fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, action: None });
    }

    fn tell_with_undo(&mut self, text: String, undo: impl Into<Intent>) {
        self.notice = Some(Notice { text, action: Some((say!("undo"), undo.into())) });
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn buzz(&mut self) {
        self.effects.extend(self.library.settings.haptics.then_some(Effect::Buzz));
    }

    fn rng(&mut self) -> StdRng {
        let mut rng = StdRng::from_seed(self.seed);
        self.seed = rng.random();
        rng
    }

    fn speak(&mut self, text: &str) {
        if self.library.settings.speech {
            self.effects.push(Effect::Speak(words::plain(text)));
        }
    }

    pub fn kept(&self) -> Option<&Kept> {
        self.games.get(self.current.as_ref()?)
    }

    pub fn game(&self) -> Option<&Game> {
        self.kept().map(|kept| &kept.game)
    }

    /// The open game, which is saved after this intent.
    fn kept_mut(&mut self) -> Result<&mut Kept, Problem> {
        let now = self.now;
        let kept = self.kept_for_draft()?;
        kept.played = now;
        Ok(kept)
    }

    /// The same, but it does not count as played on, which would make it look later than another phone's copy.
    fn kept_for_draft(&mut self) -> Result<&mut Kept, Problem> {
        let (key, rank) = (self.current.clone().ok_or(Problem::Inconsistent)?, self.next_rank());
        let kept = self.games.get_mut(&key).ok_or(Problem::Inconsistent)?;
        kept.rank = rank;
        self.changed.insert(key);
        Ok(kept)
    }

    fn game_mut(&mut self) -> Result<&mut Game, Problem> {
        self.kept_mut().map(|kept| &mut kept.game)
    }

    fn set_deleted(&mut self, key: &str, deleted: bool) {
        if let Some(kept) = self.games.get_mut(key).filter(|kept| kept.deleted != deleted) {
            kept.deleted = deleted;
            self.changed.insert(key.to_owned());
        }
    }

    /// Undoes or redoes one step, and says which.
    fn travel(&mut self, forward: bool) -> Result<(), Problem> {
        let kept = self.kept_mut()?;
        let Some(step) = (if forward { kept.game.next_step() } else { kept.game.last_step() }) else { return Ok(()) };
        let what = summary::step(step);
        if forward {
            kept.game.redo()
        } else {
            kept.game.undo()
        }
        kept.drafts.retain(|draft| draft.round.is_none());
        if !kept.is_over() {
            self.stack.retain(|&screen| screen != Screen::Result);
        }
        (self.panel, self.call) = (None, None);
        self.field_epoch += 1;
        self.tell(if forward { say!("redone", what = what) } else { say!("undone", what = what) });
        Ok(())
    }
}
