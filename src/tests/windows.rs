//! Two windows, or two programs, on one storage.

use super::device::{MemoryStorage, Phone};
use crate::app::Intent;
use crate::app::screens::{PresetIntent, Route};
use crate::referee::Move;

/// Both are at the table of one game.
fn two_windows(storage: &MemoryStorage) -> [Phone; 2] {
    let mut first = Phone::open(storage.clone(), 0);
    first.start_game();
    first.score(0, 10);
    let mut second = Phone::open(storage.clone(), 1);
    second.resume();
    [first, second]
}

#[test]
fn windows_that_are_used_in_turn_have_one_game() {
    let storage = MemoryStorage::default();
    let mut windows = two_windows(&storage);
    for turn in 0..20 {
        let window = &mut windows[turn % 2];
        window.tap(Intent::Resumed);
        window.tap(Move::Reverse);
        window.score(0, 1);
        window.tap(Move::Rotate);
    }
    let mut third = Phone::open(storage.clone(), 2);
    third.resume();
    assert_eq!(
        (third.keys().len(), third.totals()[0], third.app.game()),
        (1, 30, windows[1].app.game())
    );
    assert!(storage.documents.borrow().len() <= 3);
}

#[test]
fn changes_to_different_rounds_are_joined_as_they_are_saved() {
    let storage = MemoryStorage::default();
    let [mut first, mut second] = two_windows(&storage);
    first.score(1, 20);
    second.add_to_round(0, 5);
    assert_eq!((second.rounds(), second.keys().len()), (vec![15, 20], 1));
    assert_eq!(Phone::open(storage, 2).history(), ["Player 2 leads with 20"]);
}

#[test]
fn windows_that_go_separate_ways_leave_two_versions_however_long_they_go_on() {
    let storage = MemoryStorage::default();
    let [mut first, mut second] = two_windows(&storage);
    for _ in 0..50 {
        first.tap(Move::Reverse);
        second.tap(Move::Rotate);
    }
    assert_eq!(
        (first.app.notices().warnings().len(), second.app.notices().warnings().len()),
        (0, 1)
    );
    let mut third = Phone::open(storage, 2);
    assert_eq!((third.keys().len(), third.app.documents().games_that_count().len()), (2, 1));
    for (key, window) in third.keys().into_iter().zip([second, first]) {
        third.tap(Intent::OpenGame(key));
        assert_eq!(third.app.game().unwrap().open().moves().len(), 50);
        assert_eq!(window.app.game().unwrap().open().moves().len(), 50);
    }
}

fn assert_each_listing_is_of_its_game(phone: &mut Phone) {
    for (key, listed) in phone.keys().into_iter().zip(phone.history()) {
        phone.tap(Intent::OpenGame(key));
        assert_eq!(crate::app::summary::standing(phone.app.game().unwrap()), listed);
    }
}

#[test]
fn neither_windows_shelf_hides_what_the_other_has_played() {
    let storage = MemoryStorage::default();
    let mut first = Phone::open(storage.clone(), 0);
    let play_games = |window: &mut Phone| {
        for points in 1..=20 {
            window.start_game();
            window.score(0, points);
        }
    };
    play_games(&mut first);
    let mut second = Phone::open(storage.clone(), 1);
    for place in [19, 10, 2] {
        second.tap(Intent::OpenGame(first.keys().remove(place)));
        second.score(1, 300);
    }
    play_games(&mut first);
    first.tap(Intent::Resumed);
    for mut window in [first, Phone::open(storage, 2)] {
        assert_eq!(window.history().iter().filter(|line| line.ends_with("300")).count(), 3);
        assert_each_listing_is_of_its_game(&mut window);
    }
}

#[test]
fn two_imports_in_the_same_millisecond_keep_every_game_and_person_once() {
    let backup_of = |seed, winner| {
        let mut phone = Phone::new(seed);
        for points in 1..=15 {
            phone.start_game_of(&["Ana", "Ben"]);
            phone.score(winner, points);
        }
        phone.export(crate::app::exchange::Format::Backup)
    };
    let storage = MemoryStorage::default();
    for (winner, mut window) in [1, 2]
        .map(|seed| Phone::open(storage.clone(), seed))
        .into_iter()
        .enumerate()
    {
        window.import(backup_of(10 + winner as u64, winner)).unwrap();
    }
    let mut phone = Phone::open(storage, 3);
    let points: Vec<_> = phone.leaderboard().iter().map(|row| row.stats.points).collect();
    assert_eq!((phone.keys().len(), points), (30, vec![120, 120]));
    assert_each_listing_is_of_its_game(&mut phone);
}

#[test]
fn what_two_windows_add_to_the_library_and_take_from_it_is_joined() {
    let storage = MemoryStorage::default();
    let [mut first, mut second] = [0, 1].map(|seed| Phone::open(storage.clone(), seed));
    first.save_preset("First");
    second.save_preset("Second");
    second.tap(Route::HouseRules);
    second.tap(PresetIntent::Delete("First".into()));
    first.save_preset("Third");
    let presets = Phone::open(storage.clone(), 2).app.library().presets.clone();
    assert_eq!(presets.iter().map(|preset| &preset.name).collect::<Vec<_>>(), ["Third", "Second"]);
    assert_eq!(storage.documents.borrow().len(), 1);
}

#[test]
fn a_game_that_one_window_deletes_stays_deleted() {
    let storage = MemoryStorage::default();
    let [mut first, mut second] = two_windows(&storage);
    first.tap(Route::Home);
    first.tap(Intent::DeleteGame(first.keys().remove(0)));
    second.tap(Route::Home);
    second.tap(Intent::Resumed);
    assert_eq!((second.keys().len(), Phone::open(storage, 2).keys().len()), (0, 0));
}
