//! Three devices with wrong clocks play, correct, undo and exchange games in any order.
//!
//! Each round is played for another number of hundreds, and a correction adds 1. So a round can be
//! told by its score wherever it turns up.

use super::device::{MemoryStorage, Phone};
use super::{any, each_seed};
use crate::ancestry::{Conflict, Pick};
use crate::app::Intent;
use crate::app::documents::Identity;
use crate::app::exchange::{Choice, Format, ShareIntent};
use crate::app::screens::{FormIntent, Route};
use crate::referee::Move;
use rand::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

const NAMES: [&str; 4] = ["Ana", "Ben", "Cy", "Dee"];

struct Group {
    phones: Vec<(Phone, MemoryStorage)>,
    rounds_played: u32,
    /// Those that somebody deleted, undid or chose against.
    given_up: BTreeSet<u32>,
    /// Every link and backup so far. Any of them may turn up again.
    sent: Vec<String>,
}

fn open_rounds(phone: &Phone) -> BTreeSet<u32> {
    phone.rounds().iter().map(|points| points / 100).collect()
}

/// The totals and the rounds of each game.
fn games(phone: &mut Phone) -> BTreeMap<Identity, (Vec<u32>, Vec<u32>)> {
    let mut games = BTreeMap::new();
    for key in phone.keys() {
        phone.tap(Intent::OpenGame(key));
        super::assert_record_replays(phone.app.game().unwrap());
        let earlier = games
            .insert(phone.app.saved_game().unwrap().identity(), (phone.totals(), phone.rounds()));
        assert_eq!(earlier, None, "a game is there twice");
    }
    games
}

impl Group {
    fn phone(&mut self, number: usize) -> &mut Phone {
        &mut self.phones[number].0
    }

    fn act(&mut self, number: usize, rng: &mut StdRng) {
        let (phone, storage) = &mut self.phones[number];
        if rng.random_ratio(1, 12) {
            *phone = Phone::open(storage.clone(), rng.random());
        }
        phone.now = rng.random_range(0..4_000_000_000_000);
        let keys: Vec<String> = phone
            .app
            .documents()
            .games_that_count()
            .iter()
            .map(|(key, _)| key.to_string())
            .collect();
        if keys.is_empty() || rng.random_ratio(1, 40) {
            phone.fill_in(FormIntent::Target("999999999".into()));
            return phone.start_game_of(&NAMES);
        }
        phone.tap(Intent::OpenGame(any(rng, &keys)));
        let before = open_rounds(phone);
        let round = rng.random_range(0..before.len().max(1));
        match rng.random_range(0..16) {
            0..=3 => {
                self.rounds_played += 1;
                phone.score(rng.random_range(0..4), self.rounds_played * 100);
            }
            4 | 5 if !before.is_empty() => phone.add_to_round(round, 1),
            6 if !before.is_empty() => phone.delete_round(round),
            7 => _ = phone.tap(Intent::Undo),
            8 => _ = phone.tap(Intent::Redo),
            9 => _ = phone.tap(any(rng, &[Move::Reverse, Move::Rotate])),
            10 if !self.sent.is_empty() => return self.take_in(number, &any(rng, &self.sent), rng),
            _ => {
                let text = phone.export(any(rng, &[Format::Link, Format::Link, Format::Backup]));
                self.sent.push(text.clone());
                return self.take_in((number + rng.random_range(1..3)) % 3, &text, rng);
            }
        }
        self.given_up.extend(before.difference(&open_rounds(phone)));
    }

    fn take_in(&mut self, number: usize, text: &str, rng: &mut StdRng) {
        self.phone(number).look_at(text);
        self.choose_and_accept(number, rng);
    }

    fn choose_and_accept(&mut self, number: usize, rng: &mut StdRng) {
        let phone = &mut self.phones[number].0;
        for shown in phone.preview().prospect().comparisons.clone() {
            assert_ne!(shown.conflict, Conflict::WholeGame, "these changes can always be joined");
            let pick = any(rng, &[Pick::Here, Pick::There]);
            let pick = if shown.conflict == Conflict::NewRounds {
                any(rng, &[pick, Pick::Both, Pick::Both])
            } else {
                pick
            };
            phone.tap(ShareIntent::Choose(Choice::Pick(shown.conflict, pick)));
            if shown.conflict == Conflict::NewRounds && pick != Pick::Both {
                let lines = if pick == Pick::Here { shown.there } else { shown.here };
                let points = lines.iter().map(|line| {
                    line.rsplit_once('+').map(|(_, points)| points.parse::<u32>().unwrap())
                });
                // A list that is cut short does not say what would be given up.
                match points.collect::<Option<Vec<_>>>() {
                    Some(points) => self.given_up.extend(points.iter().map(|points| points / 100)),
                    None => {
                        _ = phone.tap(ShareIntent::Choose(Choice::Pick(shown.conflict, Pick::Both)))
                    }
                }
            }
        }
        phone.tap(ShareIntent::Accept { update: true });
    }

    fn compare_versions(&mut self, number: usize, rng: &mut StdRng) {
        for _ in 0..100 {
            let phone = self.phone(number);
            let counting = phone.app.documents().versions_that_count();
            let Some(other) = phone
                .keys()
                .into_iter()
                .find(|key| !counting.values().any(|own| *own == key))
            else {
                return;
            };
            phone.tap(Route::History);
            phone.tap(ShareIntent::Compare(other));
            self.choose_and_accept(number, rng);
        }
        panic!("the versions never end");
    }

    /// By backup, or by a link for each game.
    fn hand_over_all(&mut self, from: usize, to: usize, rng: &mut StdRng) {
        self.compare_versions(from, rng);
        let sender = self.phone(from);
        let texts = if rng.random() {
            vec![sender.export(Format::Backup)]
        } else {
            let keys = sender.keys();
            let link = |key| {
                sender.tap(Intent::OpenGame(key));
                sender.export(Format::Link)
            };
            keys.into_iter().map(link).collect()
        };
        for text in texts {
            self.take_in(to, &text, rng);
        }
        self.compare_versions(to, rng);
    }
}

#[test]
fn they_end_with_the_same_games_and_no_round_is_lost_or_counted_twice() {
    each_seed(40, |rng| {
        let open = |storage: MemoryStorage| (Phone::open(storage.clone(), rng.random()), storage);
        let phones = [(); 3].map(|()| MemoryStorage::default()).map(open).into();
        let mut group =
            Group { phones, rounds_played: 0, given_up: BTreeSet::new(), sent: Vec::new() };
        for _ in 0..rng.random_range(20..120) {
            group.act(rng.random_range(0..3), rng);
        }
        for (from, to) in [(0, 1), (1, 2), (2, 0), (2, 1)] {
            group.hand_over_all(from, to, rng);
        }
        let ends = [0, 1, 2].map(|number| games(group.phone(number)));
        assert!(ends[0] == ends[1] && ends[0] == ends[2], "{ends:#?}");

        let scores: Vec<u32> = ends[0].values().flat_map(|(_, rounds)| rounds.clone()).collect();
        let rounds: BTreeSet<u32> = scores.iter().map(|points| points / 100).collect();
        assert_eq!(rounds.len(), scores.len(), "a round counts twice in {scores:?}");
        for round in (1..=group.rounds_played).filter(|round| !group.given_up.contains(round)) {
            assert!(rounds.contains(&round), "round {round} is lost");
        }
        for (phone, _) in &group.phones {
            let on_the_leaderboard: u64 =
                phone.leaderboard().iter().map(|row| row.stats.points).sum();
            assert_eq!(
                on_the_leaderboard,
                scores.iter().map(|&points| u64::from(points)).sum::<u64>()
            );
        }
    });
}
