//! What it takes to save a move of a long dealt game.

use super::device::MemoryStorage;
use crate::app::Context;
use crate::app::documents::tests::saved_game;
use crate::app::documents::{Documents, Stored};
use crate::app::{Intent, Request};
use crate::bots::Bot;
use crate::engine::Table;
use crate::game::{Dealt, Game, Problem};
use crate::store::{DocumentStore, Storage};
use crate::words::Language;
use futures_util::FutureExt;
use std::time::{Duration, Instant};

/// Ten players at a classic table.
struct LongGame<S> {
    documents: Documents,
    store: DocumentStore<S>,
    bots: Table,
}

impl<S: Storage> LongGame<S> {
    fn on(storage: S) -> Self {
        let mut documents = Documents::default();
        let key =
            documents.add(saved_game("players: A, B, C, D, E, F, G, H, I, J\ntarget: 999999"), 0);
        documents.open(&key);
        let bots =
            super::bot_table(documents.open_game().unwrap().game.rules(), &[Bot::RANDOM; 10], 0);
        Self { documents, store: DocumentStore::new(storage), bots }
    }

    fn with_game(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Problem>) {
        change(self.documents.edit_open_game(1).unwrap().game_mut()).unwrap();
    }

    fn save(&mut self) {
        let cx = &mut Context::for_test();
        self.documents.save_changes(cx);
        for request in cx.take_requests() {
            let Request::Storage(request) = request else { panic!("{request:?}") };
            let report = request.run(&mut self.store).now_or_never().flatten();
            let Some(Intent::Saved { key, report }) = report else { panic!("{report:?}") };
            self.documents.note_saved(key, report, cx);
        }
    }

    /// `save` is called after each of its first moves.
    fn play_round(&mut self, mut save: impl FnMut(&mut Self)) {
        let Dealt { deal, actions, reshuffles, .. } = self.bots.play_round().unwrap().dealt;
        let mut piles = reshuffles.into_iter();
        self.with_game(|game| game.deal(deal));
        self.save();
        for (number, action) in actions.into_iter().enumerate() {
            self.with_game(|game| game.act(action, &mut |pile| *pile = piles.next().unwrap()));
            if number < MOVES_MEASURED {
                save(self);
            }
        }
        self.with_game(|game| game.finish(game.dealt_outcome().unwrap()));
        self.save();
    }
}

const MOVES_MEASURED: usize = 30;

#[test]
fn a_move_reads_and_writes_no_more_as_the_game_grows() {
    let storage = MemoryStorage::default();
    let mut game = LongGame::on(storage.clone());
    game.save();
    let mut costs = Vec::new();
    for _ in 0..30 {
        let mut bytes = 0;
        game.play_round(|game| {
            storage.bytes_moved.set(0);
            game.save();
            bytes += storage.bytes_moved.get();
        });
        costs.push(bytes);
    }
    // From round 2 on, the deal is among the moves. The first deal is in the game's own save.
    assert!(costs[29] < costs[1] * 12 / 10 && costs[29] < costs[0] * 2, "{costs:?}");
    let stored = Stored::read(&mut DocumentStore::new(storage), Language::English).now_or_never();
    let key = game.documents.open_key().unwrap();
    assert_eq!(stored.unwrap().into_documents().game(key), game.documents.game(key));
}

/// `benches/saves` runs it.
#[test]
#[ignore = "a benchmark"]
fn time_to_save_a_move() {
    fn measure(place: &str, storage: impl Storage) {
        let mut game = LongGame::on(storage);
        game.save();
        for round in 1..=100 {
            let mut times = Vec::<Duration>::new();
            game.play_round(|game| {
                let began = Instant::now();
                game.save();
                times.push(began.elapsed());
            });
            times.sort_unstable();
            if [1, 10, 100].contains(&round) {
                println!("{place}, round {round}: {:?} at the median", times[times.len() / 2]);
            }
        }
    }
    measure("In memory", MemoryStorage::default());
    let folder = tempfile::tempdir().unwrap();
    measure("On disk", crate::platform::DeviceStorage::in_folder(folder.path()));
}
