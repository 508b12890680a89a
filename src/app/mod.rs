//! Which screen shows, what is half entered, and what each intent does. Plain data, with no Dioxus.

mod documents;
pub mod editions;
pub mod form;
mod intent;
pub mod library;
pub mod people;
pub mod play;
pub mod rulebook;
pub mod scoring;
pub mod seating;
mod start;
pub mod summary;
pub mod table;

pub use documents::Kept;
pub use intent::{Effect, Intent, Notice, Panel, Screen};

use crate::game::{Game, Problem};
use crate::words::{self, say};
use library::Library;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default)]
pub struct App {
    pub library: Library,
    /// By document key.
    games: BTreeMap<String, Kept>,
    current: Option<String>,
    /// The screens above Home.
    stack: Vec<Screen>,
    pub panel: Option<Panel>,
    pub notice: Option<Notice>,
    /// What went wrong with saved documents. These stay until they are dismissed.
    pub warnings: Vec<String>,
    /// Why each document's last save failed.
    pub unsaved: BTreeMap<String, String>,
    pub call: Option<table::Call>,
    pub play: play::Play,
    pub ask: rulebook::Ask,
    pub joiner: seating::Joiner,
    pub people: people::PeopleView,
    pub preset_name: String,
    /// Goes up when the app itself changes what a text field holds, so that the field is drawn anew.
    pub field_epoch: u32,
    /// Counts intents from the user, so that a notice shown twice is seen twice.
    pub taps: u32,
    /// Milliseconds since 1970.
    pub now: u64,
    /// Each shuffle and each bot's choice takes the next one.
    seed: u64,
    /// How many waits have been asked for. Only the last one counts.
    timers: u64,
    changed: BTreeSet<String>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(now: u64, seed: u64) -> Self {
        Self { now, seed, ..Self::default() }
    }

    pub fn update(&mut self, intent: Intent, now: u64) -> Vec<Effect> {
        let library = self.library.clone();
        self.now = now;
        if !matches!(intent, Intent::Saved { .. } | Intent::Play(play::PlayIntent::Tick(_))) {
            (self.notice, self.taps) = (None, self.taps.wrapping_add(1));
        }
        if let Err(problem) = self.handle(intent).and(self.advance()) {
            self.tell(words::problem(&problem, self.game()));
        }
        self.save_changes(library != self.library);
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, intent: Intent) -> Result<(), Problem> {
        match intent {
            Intent::Back => self.back(),
            Intent::Go(screen) => self.go(screen),
            Intent::Show(panel) => self.panel = Some(panel),
            Intent::Dismiss => self.warnings.clear(),
            Intent::OpenGame(key) => self.open_game(key),
            Intent::DeleteGame(key) => self.set_deleted(key, true),
            Intent::RestoreGame(key) => self.set_deleted(key, false),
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
            Intent::Saved { key, result } => self.saved(key, result),
            Intent::RetrySaves => self.changed.extend(self.unsaved.keys().cloned()),
        }
        Ok(())
    }

    pub fn screen(&self) -> Screen {
        self.stack.last().copied().unwrap_or(Screen::Home)
    }

    /// How many times Back leads somewhere within the app.
    pub fn depth(&self) -> usize {
        let calling = self.call.is_some() && self.screen() == Screen::Table;
        self.stack.len() + usize::from(self.panel.is_some()) + usize::from(calling)
    }

    /// Whether a game is open, under whatever screen.
    pub fn is_at_table(&self) -> bool {
        self.stack.contains(&Screen::Table) || self.stack.contains(&Screen::Play)
    }

    fn back(&mut self) {
        if self.panel.take().is_none() && self.call.take().is_none() {
            self.stack.pop();
        }
    }

    /// Goes back to the screen if it is below this one.
    fn go(&mut self, screen: Screen) {
        (self.panel, self.call) = (None, None);
        match self.stack.iter().position(|&below| below == screen) {
            _ if screen == Screen::Home => self.stack.clear(),
            Some(place) => self.stack.truncate(place + 1),
            None => {
                if screen == Screen::Rulebook {
                    self.ask = rulebook::Ask::default();
                }
                self.stack.push(screen);
            }
        }
    }

    fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, action: None });
    }

    fn tell_with_undo(&mut self, text: String, undo: impl Into<Intent>) {
        self.notice = Some(Notice { text, action: Some((say!("undo"), undo.into())) });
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
        let key = self.current.clone().ok_or(Problem::Inconsistent)?;
        let kept = self.games.get_mut(&key).ok_or(Problem::Inconsistent)?;
        kept.played = self.now;
        self.changed.insert(key);
        Ok(kept)
    }

    fn game_mut(&mut self) -> Result<&mut Game, Problem> {
        self.kept_mut().map(|kept| &mut kept.game)
    }

    fn open_game(&mut self, key: String) {
        let Some(kept) = self.games.get(&key) else { return };
        let above = match kept.draft(None) {
            Some(draft) if !draft.is_blank() => Some(Screen::Score(None)),
            _ => kept.is_over().then_some(Screen::Result),
        };
        let table = kept.table();
        (self.current, self.play) = (Some(key), play::Play::default());
        self.stack.retain(|&screen| screen == Screen::History);
        self.go(table);
        self.stack.extend(above);
    }

    fn set_deleted(&mut self, key: String, deleted: bool) {
        let Some(kept) = self.games.get_mut(&key) else { return };
        kept.deleted = deleted;
        self.changed.insert(key.clone());
        if deleted {
            self.tell_with_undo(say!("history-deleted"), Intent::RestoreGame(key));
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
