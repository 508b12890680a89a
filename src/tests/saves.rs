use super::device::{MemoryStorage, Phone};
use crate::app::Intent;
use crate::app::exchange::Format;
use crate::app::screens::{FormIntent, PeopleIntent, PresetIntent, Route};
use crate::referee::Move;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_the_others_open() {
    let folder = super::copy_of("tests/formats/saves-1");
    let games = Phone::in_folder(folder.path()).keys().len();
    let unreadable = [
        ("game-8", "{\"facedown\":\"ga"),
        ("game-9", r#"{"facedown":"game","version":99}"#),
        ("library", ""),
    ];
    for (key, text) in unreadable.into_iter().chain([("notes", "not ours"), ("shelf", "[")]) {
        fs::write(folder.path().join(format!("{key}.json")), text).unwrap();
    }
    let mut phone = Phone::in_folder(folder.path());
    assert_eq!((phone.keys().len(), phone.app.notices().warnings().len()), (games, 3));
    assert_eq!(
        phone
            .app
            .notices()
            .warnings()
            .iter()
            .filter(|warning| warning.contains("newer"))
            .count(),
        1
    );
    assert!(phone.app.library().regulars().any(|person| person.name == "Ana"));
    phone.fill_in(FormIntent::Add);
    let kept: Vec<_> = super::files(folder.path())
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert!(unreadable.iter().all(|(_, text)| kept.iter().any(|file| file == text)));
    assert!(folder.path().join("notes.json").exists());
    assert_eq!(Phone::in_folder(folder.path()).app.notices().warnings(), [""; 0]);
}

#[test]
fn a_failed_save_is_shown_until_it_succeeds() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    let mut phone = Phone::in_folder(&folder);
    fs::write(&folder, "a file in the folder's way").unwrap();
    phone.start_game();
    assert!(phone.app.documents().failed_saves().next().is_some());
    fs::remove_file(&folder).unwrap();
    phone.tap(Intent::RetrySaves);
    assert_eq!(
        (phone.app.documents().failed_saves().count(), Phone::in_folder(&folder).keys().len()),
        (0, 1)
    );
}

#[test]
fn moves_that_are_damaged_are_set_aside_and_the_game_opens_without_them() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::open(storage.clone(), 0);
    phone.start_game();
    phone.score(0, 10);
    phone.tap(Move::Reverse);
    let key = crate::store::moves_key(&phone.keys()[0]);
    storage.documents.borrow_mut().get_mut(&key).unwrap().pop();
    let reopened = Phone::open(storage, 1);
    assert_eq!(reopened.history(), ["Player 1 leads with 10"]);
    assert!(reopened.app.notices().warnings()[0].contains(&key));
}

#[test]
fn storage_that_is_cleared_under_the_app_is_written_again() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::open(storage.clone(), 0);
    for points in [10, 20] {
        phone.fill_in(FormIntent::Name(0, "Ana".into()));
        phone.start_game();
        phone.score(0, points);
    }
    storage.documents.take();
    phone.tap(Move::Reverse);
    assert!(phone.app.notices().warnings()[0].contains("cleared"));
    let reopened = Phone::open(storage, 0);
    assert_eq!(reopened.history(), ["Ana leads with 20", "Ana leads with 10"]);
    assert_eq!(reopened.app.library(), phone.app.library());
}

#[test]
fn a_new_game_is_enough_to_notice_that_the_storage_was_cleared() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::open(storage.clone(), 0);
    phone.start_game();
    storage.documents.take();
    phone.tap(Intent::PlayAgain);
    assert_eq!(Phone::open(storage, 0).keys().len(), 2);
}

#[test]
fn a_library_that_version_1_set_aside_is_merged_once() {
    let storage = MemoryStorage::default();
    Phone::open(storage.clone(), 0).save_preset("First");
    let library = storage.documents.take().remove("library").unwrap();
    Phone::open(storage.clone(), 1).save_preset("Second");
    storage.documents.borrow_mut().insert("aside-library-1".into(), library);
    let mut phone = Phone::open(storage.clone(), 2);
    assert_eq!(phone.app.library().presets.len(), 2);
    phone.tap(Route::HouseRules);
    phone.tap(PresetIntent::Delete("First".into()));
    assert_eq!(Phone::open(storage, 3).app.library().presets.len(), 1);
}

#[test]
fn a_clock_that_jumps_neither_loses_a_game_nor_changes_their_order() {
    let storage = MemoryStorage::default();
    for (points, now) in [(1, 5_000), (2, 5_000), (3, 4_000_000_000_000), (4, 0), (5, 5_000)] {
        let mut phone = Phone::open(storage.clone(), points.into());
        phone.now = now;
        phone.start_game();
        phone.score(0, points);
        assert_eq!(phone.app.notices().warnings(), [""; 0]);
    }
    assert_eq!(
        Phone::open(storage, 0).history(),
        [5, 4, 3, 2, 1].map(|total| format!("Player 1 leads with {total}"))
    );
}

#[test]
fn old_games_stay_on_the_shelf_until_they_are_needed() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::open(storage.clone(), 0);
    phone.fill_in(FormIntent::Name(0, "Ana".into()));
    for points in 1..=100 {
        phone.start_game();
        phone.score(0, points);
    }
    storage.reads.set(0);
    let mut phone = Phone::open(storage.clone(), 1);
    assert!(storage.reads.get() < 30, "{} documents read", storage.reads.get());
    assert_eq!((phone.keys().len(), phone.leaderboard()[0].stats.points), (100, 5050));
    phone.tap(Intent::OpenGame(phone.keys()[99].clone()));
    phone.score(0, 200);
    phone.tap(Intent::DeleteGame(phone.keys()[50].clone()));
    phone.tap(PeopleIntent::Rename(phone.app.library().roster[0].id, "Anna".into()));
    let mut reopened = Phone::open(storage, 2);
    let mut other = Phone::new(3);
    assert_eq!(
        (reopened.history().len(), reopened.history()[0].as_str()),
        (99, "Anna leads with 201")
    );
    assert_eq!(other.import(reopened.export(Format::Backup)), Ok([100, 0, 0]));
    assert!(
        other.history() == reopened.history()
            && other.history().iter().all(|line| line.starts_with("Anna"))
    );
}

/// The process that the next test kills. It says how many moves the game has, each time that they
/// are saved.
#[test]
#[ignore = "started by another test"]
fn saves_until_it_is_killed() {
    let Some(folder) = std::env::var_os("FACEDOWN_KILLED_IN") else { return };
    let mut phone = Phone::in_folder(folder.as_ref());
    phone.resume();
    for _ in 0..5_000 {
        println!("saved {}", phone.app.game().unwrap().open().notes.len());
        phone.tap(Move::Reverse);
    }
}

#[test]
fn a_process_that_is_killed_while_it_saves_loses_at_most_the_last_action() {
    let folder = tempfile::tempdir().unwrap();
    let mut phone = Phone::in_folder(folder.path());
    phone.start_game();
    phone.start_game();
    for _ in 0..200 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["--ignored", "--nocapture", "saves_until_it_is_killed"])
            .env("FACEDOWN_KILLED_IN", folder.path());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut counts =
            lines.filter_map(|line| line.ok()?.rsplit_once("saved ")?.1.parse::<usize>().ok());
        let first = counts.next().unwrap();
        std::thread::sleep(Duration::from_micros(rand::random_range(0..8_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let saved = counts.last().unwrap_or(first);
        let mut reopened = Phone::in_folder(folder.path());
        reopened.resume();
        assert_eq!((reopened.keys().len(), reopened.app.notices().warnings().len()), (2, 0));
        assert!((saved..=saved + 1).contains(&reopened.app.game().unwrap().open().notes.len()));
    }
}
