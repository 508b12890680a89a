use crate::app::form::FormIntent;
use crate::app::{App, Effect, Intent};
use crate::platform::DeviceStorage;
use crate::record;
use crate::referee::Move;
use crate::store::Keeper;
use futures_util::FutureExt;
use std::fs;
use std::path::Path;

struct Device {
    app: App,
    keeper: Keeper<DeviceStorage>,
}

impl Device {
    fn open(folder: &Path) -> Self {
        let (mut app, mut keeper) = (App::new(0, 0), Keeper::new(DeviceStorage::in_folder(folder)));
        let troubles = keeper.load(|key, bytes| app.take_document(key, bytes)).now_or_never().unwrap();
        app.report(&troubles);
        Self { app, keeper }
    }

    fn tap(&mut self, intent: impl Into<Intent>) {
        for effect in self.app.update(intent.into(), 1) {
            if let Effect::Save { key, text } = effect {
                let result = self.keeper.save(&key, &text).now_or_never().unwrap();
                self.app.update(Intent::Saved { key, result }, 1);
            }
        }
    }
}

fn copy_of(samples: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for path in super::files(samples) {
        fs::copy(&path, folder.path().join(path.file_name().unwrap())).unwrap();
    }
    folder
}

#[test]
fn saves_of_version_1_open_whole() {
    let folder = copy_of("tests/saves/v1");
    let app = Device::open(folder.path()).app;
    assert_eq!(app.warnings, [""; 0]);
    let expected = super::files("tests/saves/v1").into_iter().filter(|path| path.extension().unwrap() == "txt");
    let expected: Vec<_> = expected.map(|path| fs::read_to_string(path).unwrap()).collect();
    let written: Vec<_> = app.games().iter().rev().map(|(_, kept)| record::write(&kept.game)).collect();
    assert_eq!(written, expected);
    assert_eq!(
        app.library.regulars().map(|person| person.name.as_str()).collect::<Vec<_>>(),
        ["Ana", "Ben", "Cy", "Dee", "Eve"]
    );
    assert_eq!((app.library.presets[0].name.as_str(), app.library.editions[0].sides[0].keys[0].points), ("Ours", 25));
    assert_eq!(app.games().last().unwrap().1.draft(None).unwrap().left.len(), 2);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_the_others_open() {
    let folder = copy_of("tests/saves/v1");
    let games = Device::open(folder.path()).app.games().len();
    let unreadable =
        [("game-8", "{\"facedown\":\"ga"), ("game-9", r#"{"facedown":"game","version":2}"#), ("library", "")];
    for (key, text) in unreadable.into_iter().chain([("notes", "not ours")]) {
        fs::write(folder.path().join(format!("{key}.json")), text).unwrap();
    }
    let mut device = Device::open(folder.path());
    assert_eq!((device.app.games().len(), device.app.warnings.len()), (games, 3));
    assert_eq!(device.app.warnings.iter().filter(|warning| warning.contains("newer")).count(), 1);
    device.tap(FormIntent::Add);
    let kept: Vec<_> = super::files(folder.path()).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    assert!(unreadable.iter().all(|(_, text)| kept.iter().any(|file| file == text)));
    assert!(folder.path().join("notes.json").exists());
    assert_eq!(Device::open(folder.path()).app.warnings, [""; 0]);
}

#[test]
fn a_failed_save_is_shown_until_it_succeeds() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    let mut device = Device::open(&folder);
    fs::write(&folder, "a file in the folder's way").unwrap();
    device.tap(FormIntent::Start);
    assert_eq!(device.app.unsaved.len(), 1);
    fs::remove_file(&folder).unwrap();
    device.tap(Intent::RetrySaves);
    assert_eq!((device.app.unsaved.len(), Device::open(&folder).app.games().len()), (0, 1));
}

#[test]
fn two_windows_never_overwrite_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Device::open(folder.path());
    first.tap(FormIntent::Start);
    let mut second = Device::open(folder.path());
    second.tap(Intent::OpenGame("game-1".into()));
    first.tap(Move::Reverse);
    second.tap(Move::Rotate);
    assert_eq!(second.app.warnings.len(), 1);
    let app = Device::open(folder.path()).app;
    let moves: Vec<_> = app.games().iter().flat_map(|(_, kept)| kept.game.open().moves()).collect();
    assert_eq!(moves, [Move::Reverse, Move::Rotate]);
}
