//! A backup is whole, or says what it lacks.

use super::device::{MemoryStorage, Phone};
use super::inputs::input;
use crate::app::exchange::{Choice, Format, ShareIntent};
use crate::app::screens::{EditionIntent, Route};
use crate::app::{Intent, Request};
use crate::cards::Edition;

#[test]
fn backups_of_version_1_give_the_later_state_in_any_order() {
    let files = [input("older-backup.json"), input("newer-backup-round-deleted.json")];
    for order in 0..16 {
        let mut phone = Phone::new(0);
        for place in 0..4 {
            phone.import(&files[order >> place & 1]).unwrap();
        }
        let expected = if order == 0 { "Ben leads with 320" } else { "Ben leads with 20" };
        assert_eq!(phone.history(), [expected]);
        assert!(phone.app.documents().listings().count() <= 3);
    }
}

#[test]
fn one_bad_game_is_named_and_the_others_are_taken_in() {
    let mut phone = Phone::new(0);
    let damaged = phone
        .look_at(input("backup-one-bad-game.json"))
        .prospect()
        .report
        .damaged
        .clone();
    assert!(
        damaged.len() == 1 && damaged[0].starts_with("Game ") && damaged[0].contains("Ana"),
        "{damaged:?}"
    );
    phone.tap(ShareIntent::Accept { update: true });
    assert_eq!(phone.keys().len(), 2);
}

fn with_games(storage: &MemoryStorage, count: u32) -> Phone {
    let mut phone = Phone::open(storage.clone(), 0);
    for points in 1..=count {
        phone.start_game();
        phone.score(0, points);
    }
    phone
}

#[test]
fn with_no_game_readable_no_backup_is_saved() {
    let storage = MemoryStorage::default();
    with_games(&storage, 2);
    storage.unreadable.set(Some("game"));
    let mut phone = Phone::open(storage, 1);
    assert_eq!(phone.tap(ShareIntent::Export(Format::Backup)), []);
    assert!(phone.notice().starts_with("No backup was saved"));
}

#[test]
fn one_that_lacks_games_says_so_in_its_name_on_screen_and_when_it_is_restored() {
    let storage = MemoryStorage::default();
    let mut phone = with_games(&storage, 20);
    storage.unreadable.set(Some("game"));
    let [Request::HandOut(file)] = &phone.tap(ShareIntent::Export(Format::Backup))[..] else {
        panic!()
    };
    assert!(file.name.ends_with("-incomplete-backup.json"));
    let names_it = |line: &String| line.contains("\"Player 1 leads with 1\" could not be read");
    assert!(phone.app.notices().warnings().iter().any(names_it));
    assert!(
        Phone::new(1)
            .look_at(&file.bytes)
            .prospect()
            .report
            .details()
            .iter()
            .any(names_it)
    );
}

#[test]
fn a_damaged_save_is_named_by_every_backup() {
    let storage = MemoryStorage::default();
    with_games(&storage, 1);
    storage.documents.borrow_mut().insert("game-999".into(), b"{".into());
    Phone::open(storage.clone(), 1);
    let mut phone = Phone::open(storage, 2);
    phone.export(Format::Backup);
    assert!(phone.app.notices().warnings()[0].contains("game-999"));
}

#[test]
fn a_restore_brings_back_a_deleted_game_unless_it_is_told_not_to() {
    let mut phone = with_games(&MemoryStorage::default(), 1);
    let backup = phone.export(Format::Backup);
    phone.tap(Intent::DeleteGame(phone.keys().remove(0)));
    phone.look_at(&backup);
    phone.tap_all([
        ShareIntent::Choose(Choice::Recover(false)),
        ShareIntent::Accept { update: true },
    ]);
    assert_eq!(phone.history(), [""; 0]);
    assert_eq!(
        phone.look_at(&backup).prospect().report.details(),
        ["Deleted games brought back: 1."]
    );
    phone.tap(ShareIntent::Accept { update: true });
    assert_eq!((phone.history().len(), phone.app.documents().listings().count()), (1, 1));
}

#[test]
fn editions_with_no_name_or_the_same_name_are_all_kept_once_and_reported() {
    let own = |name: Option<&str>, target| Edition {
        name: name.map(str::to_owned),
        target,
        ..Edition::find(Edition::CUSTOM).unwrap().clone()
    };
    let with = |seed, editions: Vec<Edition>| {
        let mut phone = Phone::new(seed);
        phone.tap(Route::Setup);
        phone.tap_all(editions.into_iter().map(EditionIntent::Restore));
        phone
    };
    let mut old = with(0, vec![own(None, 100), own(None, 200), own(Some("Ours"), 300)]);
    let mut new = with(1, vec![own(Some("Ours"), 400)]);
    let backup = old.export(Format::Backup);
    assert_eq!(new.look_at(&backup).prospect().report.library.editions.len(), 3);
    for _ in 0..2 {
        new.import(&backup).unwrap();
        let editions = new
            .app
            .library()
            .editions
            .iter()
            .map(|edition| (edition.name.as_deref(), edition.target));
        assert_eq!(
            editions.collect::<Vec<_>>(),
            [(Some("Ours"), 400), (None, 100), (None, 200), (Some("Ours (2)"), 300)]
        );
    }
}
