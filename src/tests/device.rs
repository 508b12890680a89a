//! The app with its storage, and no screen.

use crate::app::documents::Stored;
use crate::app::exchange::{Format, Preview, Report, ShareIntent};
use crate::app::league::Ranked;
use crate::app::screens::people::PeopleScreen;
use crate::app::screens::scoring::ScoreKey;
use crate::app::screens::{FormIntent, PresetIntent, Route, ScoreIntent, Screen, SeatingIntent};
use crate::app::table::TableView;
use crate::app::{App, Device, Intent, Request};
use crate::platform::DeviceStorage;
use crate::referee::Seats;
use crate::score::PlayerId;
use crate::shell::update_and_store;
use crate::store::{DocumentStore, Storage, Write};
use futures_util::FutureExt;
use rand::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct MemoryStorage {
    pub documents: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub reads: Rc<Cell<usize>>,
    /// Both read and written.
    pub bytes_moved: Rc<Cell<usize>>,
    /// Keys that begin with it cannot be read.
    pub unreadable: Rc<Cell<Option<&'static str>>>,
}

impl MemoryStorage {
    /// Another storage with the same documents.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        copy.documents.replace(self.documents.borrow().clone());
        copy
    }
}

impl Storage for MemoryStorage {
    async fn keys(&self) -> Result<Vec<String>, String> {
        Ok(self.documents.borrow().keys().cloned().collect())
    }

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.reads.update(|reads| reads + 1);
        if self
            .unreadable
            .get()
            .is_some_and(|beginning| key.starts_with(beginning))
        {
            return Err("no access".into());
        }
        let found = self.documents.borrow().get(key).cloned();
        self.bytes_moved
            .update(|bytes| bytes + found.as_ref().map_or(0, Vec::len));
        Ok(found)
    }

    async fn change(
        &self,
        keys: &[String],
        mut decide: impl FnMut(&[Option<Vec<u8>>]) -> Vec<Write>,
    ) -> Result<(), String> {
        let mut found = Vec::new();
        for key in keys {
            found.push(self.read(key).await?);
        }
        for (key, new) in decide(&found) {
            self.documents.borrow_mut().remove(&key);
            if let Some(new) = new {
                self.bytes_moved.update(|bytes| bytes + new.len());
                self.documents.borrow_mut().insert(key, new);
            }
        }
        Ok(())
    }
}

pub struct Phone<S = MemoryStorage> {
    pub app: App,
    store: DocumentStore<S>,
    pub now: u64,
    /// The length of the last wait that the app asked for, and what follows it.
    pub timer: Option<(u32, Intent)>,
}

impl Phone {
    pub fn new(seed: u64) -> Self {
        Self::open(MemoryStorage::default(), seed)
    }
}

impl Phone<DeviceStorage> {
    pub fn in_folder(folder: &Path) -> Self {
        Self::open(DeviceStorage::in_folder(folder), rand::random())
    }
}

impl<S: Storage> Phone<S> {
    pub fn open(storage: S, seed: u64) -> Self {
        let device = Device::default();
        let mut store = DocumentStore::new(storage);
        let stored = Stored::read(&mut store, device.language).now_or_never().unwrap();
        let app = App::new(device, stored, 0, StdRng::seed_from_u64(seed).random());
        let mut phone = Self { app, store, now: 0, timer: None };
        phone.tap(Intent::RetrySaves);
        phone
    }

    pub fn tap(&mut self, intent: impl Into<Intent>) -> Vec<Request> {
        self.now += 1;
        let handling = update_and_store(&mut self.app, intent.into(), self.now, &mut self.store);
        let requests = handling.now_or_never().unwrap();
        for request in &requests {
            if let Request::Wait { millis, then } = request {
                self.timer = Some((*millis, then.clone()));
            }
        }
        requests
    }

    pub fn tap_all(&mut self, intents: impl IntoIterator<Item = impl Into<Intent>>) {
        for intent in intents {
            self.tap(intent);
        }
    }

    /// On the form that is showing, or else on the one for real cards.
    pub fn fill_in(&mut self, intent: FormIntent) {
        self.go_to_a_form();
        self.tap(intent);
    }

    pub fn start_game(&mut self) {
        self.go_to_a_form();
        self.tap(Intent::StartGame);
    }

    fn go_to_a_form(&mut self) {
        if self.app.route() != Route::PlaySetup {
            self.tap(Route::Setup);
        }
    }

    /// Lets the timer run out. Says whether there was one.
    pub fn wait(&mut self) -> bool {
        let Some((_, then)) = self.timer.take() else { return false };
        self.tap(then);
        true
    }

    pub fn score(&mut self, winner: usize, points: u32) {
        self.tap(ScoreIntent::Begin(Seats::only(winner.into())));
        self.tap(ScoreKey::Card(points));
        self.tap(ScoreIntent::SaveAsItIs);
    }

    /// At the table of the game that this record holds.
    pub fn sit_down_to(&mut self, record: &str) {
        self.import(record).unwrap();
        self.resume();
    }

    /// Does it on the Players screen, and comes back.
    pub fn in_players(&mut self, intents: impl IntoIterator<Item = SeatingIntent>) {
        self.tap(Route::Seating);
        self.tap_all(intents);
        self.tap(Intent::Back);
    }

    /// By each player's id.
    pub fn totals(&self) -> Vec<u32> {
        let game = self.app.game().unwrap();
        (0..game.players().len())
            .map(|id| game.standings().total(PlayerId(id)))
            .collect()
    }

    pub fn winners(&self) -> Vec<String> {
        let game = self.app.game().unwrap();
        game.names(&game.standings().winners())
    }

    pub fn save_preset(&mut self, name: &str) {
        self.tap(Route::HouseRules);
        self.tap_all([PresetIntent::Name(name.into()), PresetIntent::Save]);
        self.tap(Intent::Back);
    }

    /// Empty if there is none.
    pub fn notice(&self) -> &str {
        self.app.notices().notice().map_or("", |notice| &notice.text)
    }

    pub fn table_view(&self) -> TableView {
        let Screen::Table(table) = self.app.screens().top() else {
            panic!("at {:?}", self.app.route())
        };
        table.view(self.app.saved_game().unwrap(), false, self.now)
    }

    pub fn leaderboard(&self) -> Vec<Ranked<'_>> {
        PeopleScreen::default()
            .view(self.app.documents(), self.now, self.app.device().calendar)
            .rows
    }

    pub fn keys(&self) -> Vec<String> {
        self.app
            .documents()
            .last_played_first()
            .into_iter()
            .filter(|(_, listing)| !listing.deleted)
            .map(|(key, _)| key.clone())
            .collect()
    }

    pub fn resume(&mut self) {
        self.tap(Intent::OpenGame(self.keys()[0].clone()));
    }

    /// How each game stands, the last played first.
    pub fn history(&self) -> Vec<String> {
        let listings = self
            .app
            .documents()
            .last_played_first()
            .into_iter()
            .filter(|(_, listing)| !listing.deleted);
        listings.map(|(_, listing)| listing.lead.sentence()).collect()
    }

    pub fn export(&mut self, format: Format) -> String {
        match self.tap(ShareIntent::Export(format)).pop() {
            Some(Request::HandOut(file) | Request::Draw(file)) => {
                String::from_utf8(file.bytes).unwrap()
            }
            _ => panic!("{}", self.notice()),
        }
    }

    /// Without taking it in.
    pub fn look_at(&mut self, text: impl AsRef<[u8]>) -> &Preview {
        self.tap(ShareIntent::Take(text.as_ref().into()));
        self.preview()
    }

    pub fn preview(&self) -> &Preview {
        match self.app.screens().top() {
            Screen::Preview(preview) => preview,
            other => panic!("{other:?}"),
        }
    }

    /// What each round of the open game was worth.
    pub fn rounds(&self) -> Vec<u32> {
        let rounds = self.app.game().unwrap().sheet().rounds();
        rounds.map(|(round, _)| round.scores.iter().sum()).collect()
    }

    pub fn add_to_round(&mut self, round: usize, points: u32) {
        self.tap(Route::Correction(round));
        self.tap(ScoreKey::Card(points));
        self.tap(ScoreIntent::SaveAsItIs);
    }

    pub fn delete_round(&mut self, round: usize) {
        self.tap(Route::Correction(round));
        self.tap(ScoreIntent::DeleteRound);
    }

    /// A game of four, of whom these have names.
    pub fn start_game_of(&mut self, names: &[&str]) {
        for (place, &name) in names.iter().enumerate() {
            self.fill_in(FormIntent::Name(place, name.into()));
        }
        self.start_game();
    }

    /// Gives the counts of new, later and known games, or the refusal.
    pub fn import(&mut self, text: impl AsRef<[u8]>) -> Result<[usize; 3], String> {
        self.tap(ShareIntent::Take(text.as_ref().into()));
        let Report { added, updated, known, .. } = match self.app.screens().top() {
            Screen::Preview(preview) => preview.prospect().report.clone(),
            Screen::Receive(inbox) => return Err(inbox.refusal.clone().unwrap()),
            other => panic!("{other:?}"),
        };
        self.tap(ShareIntent::Accept { update: true });
        Ok([added, updated, known])
    }
}
