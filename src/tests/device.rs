//! The app with its storage, and no screen.

use crate::app::exchange::{Format, ShareIntent};
use crate::app::scoring::ScoreIntent;
use crate::app::{App, Device, Effect, Intent};
use crate::platform::DeviceStorage;
use crate::referee::Seat;
use crate::store::{Keeper, Storage};
use futures_util::FutureExt;
use rand::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Memory {
    pub documents: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub reads: Rc<Cell<usize>>,
}

impl Storage for Memory {
    async fn keys(&self) -> Result<Vec<String>, String> {
        Ok(self.documents.borrow().keys().cloned().collect())
    }

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.reads.update(|reads| reads + 1);
        Ok(self.documents.borrow().get(key).cloned())
    }

    async fn replace(
        &self,
        key: &str,
        new: Option<&[u8]>,
        mut keep: impl FnMut(Option<&[u8]>) -> Option<String>,
    ) -> Result<(), String> {
        let mut documents = self.documents.borrow_mut();
        let old = documents.remove(key);
        documents.extend(keep(old.as_deref()).zip(old));
        documents.extend(new.map(|new| (key.to_owned(), new.to_vec())));
        Ok(())
    }
}

pub struct Phone<S = Memory> {
    pub app: App,
    keeper: Keeper<S>,
    pub now: u64,
    /// The length of the last wait that the app asked for, and what follows it.
    pub timer: Option<(u32, Intent)>,
}

impl Phone {
    pub fn new(seed: u64) -> Self {
        Self::open(Memory::default(), seed)
    }
}

impl Phone<DeviceStorage> {
    pub fn in_folder(folder: &Path) -> Self {
        Self::open(DeviceStorage::in_folder(folder), rand::random())
    }
}

impl<S: Storage> Phone<S> {
    pub fn open(storage: S, seed: u64) -> Self {
        let (mut app, mut keeper) =
            (App::new(Device::default(), 0, StdRng::seed_from_u64(seed).random()), Keeper::new(storage));
        app.restore(&mut keeper).now_or_never().unwrap();
        let mut phone = Self { app, keeper, now: 0, timer: None };
        phone.tap(Intent::RetrySaves);
        phone
    }

    pub fn tap(&mut self, intent: impl Into<Intent>) -> Vec<Effect> {
        self.now += 1;
        let effects = self.app.settle(intent.into(), self.now, &mut self.keeper).now_or_never().unwrap();
        for effect in &effects {
            if let Effect::Wait { millis, then } = effect {
                self.timer = Some((*millis, then.clone()));
            }
        }
        effects
    }

    /// Lets the timer run out. Says whether there was one.
    pub fn wait(&mut self) -> bool {
        self.timer.take().map(|(_, then)| self.tap(then)).is_some()
    }

    pub fn score(&mut self, winner: usize, points: u32) {
        for intent in
            [ScoreIntent::Begin(vec![Seat::from(winner)].into()), ScoreIntent::Card(points), ScoreIntent::Save]
        {
            self.tap(intent);
        }
    }

    pub fn keys(&self) -> Vec<String> {
        self.app.listings().into_iter().filter(|(_, listing)| !listing.deleted).map(|(key, _)| key.clone()).collect()
    }

    pub fn resume(&mut self) {
        self.tap(Intent::OpenGame(self.keys()[0].clone()));
    }

    /// How each game stands, the last played first.
    pub fn history(&self) -> Vec<String> {
        let listings = self.app.listings().into_iter().filter(|(_, listing)| !listing.deleted);
        listings.map(|(_, listing)| listing.lead.sentence()).collect()
    }

    pub fn export(&mut self, format: Format) -> String {
        match self.tap(ShareIntent::Export(format)).pop() {
            Some(Effect::HandOut(file) | Effect::Draw(file)) => String::from_utf8(file.bytes).unwrap(),
            _ => panic!("{:?}", self.app.notice),
        }
    }

    /// Gives the counts of new, later and known games, or the refusal.
    pub fn import(&mut self, text: impl AsRef<[u8]>) -> Result<[usize; 3], String> {
        self.tap(ShareIntent::Take(text.as_ref().into()));
        if let Some(refusal) = self.app.exchange.refusal.clone() {
            return Err(refusal);
        }
        let counts = self.app.exchange.preview.as_ref().unwrap().counts();
        self.tap(ShareIntent::Accept { update: true });
        Ok(counts)
    }
}
