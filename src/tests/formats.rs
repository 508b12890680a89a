//! A sample of each version of each format. They are never changed: a new version gets new samples.

use super::device::Phone;
use crate::app::documents::Theme;
use crate::app::exchange::Format;
use crate::app::host::{GuestScreen, Hello, Serving, Visit};
use crate::app::{Intent, Request};
use crate::record;
use crate::share::Avatar;
use crate::store::Storage;
use crate::words::Language;

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn assert_holds_the_samples(phone: &mut Phone<impl Storage>) {
    assert_eq!((phone.app.notices().warnings().len(), phone.keys().len()), (0, 3));
    for (number, key) in [3, 2, 1].into_iter().zip(phone.keys()) {
        phone.tap(Intent::OpenGame(key));
        assert_eq!(
            record::write(phone.app.game().unwrap()),
            sample(&format!("saves-1/game-{number}.txt"))
        );
    }
    assert_eq!(phone.app.saved_game().unwrap().draft().unwrap().left.len(), 2);
    let library = phone.app.library();
    let settings = phone.app.library().settings;
    assert_eq!(
        library.regulars().map(|person| &person.name).collect::<Vec<_>>(),
        ["Ana", "Ben", "Cy", "Dee", "Eve"]
    );
    assert_eq!(
        (library.presets[0].name.as_str(), library.editions[0].sides[0].keys[0].points),
        ("Ours", 25)
    );
    assert_eq!(
        (settings.theme, settings.language, settings.table_top),
        (Theme::Dark, Some(Language::English), true)
    );
}

#[test]
fn saves_of_version_1_open_whole() {
    assert_holds_the_samples(&mut Phone::in_folder(super::copy_of("tests/formats/saves-1").path()));
}

#[test]
fn a_live_table_of_each_version_knows_its_guest_and_their_seat_again() {
    let screens = ["saves-1/table.json", "table-2.json"].map(|name| {
        let folder = super::copy_of("tests/formats/saves-1");
        let table = sample(name);
        std::fs::write(folder.path().join("table.json"), &table).unwrap();
        let mut phone = Phone::in_folder(folder.path());
        let requests = phone.tap(Intent::OpenGame(phone.keys()[0].clone()));
        let Request::Serve(Some(Serving { key, port: 4000, chosen_ip: None })) = &requests[0]
        else {
            panic!("{requests:?}");
        };
        assert!(table.contains(key));

        let token = table.split_once(r#""token":""#).map(|(_, rest)| rest[..32].to_owned());
        phone.tap(Intent::Visit(
            0,
            Visit::Arrive(Hello { token: token.clone(), ..Hello::default() }),
        ));
        let hosted = phone.app.hosted().unwrap();
        let player = hosted.player_of(&hosted.guests()[0]).unwrap();
        assert_eq!(phone.app.game().unwrap().name(player), hosted.guests()[0].name);
        let view = phone.app.guest_view(0).unwrap();
        assert_eq!(view.token, token);
        view.screen
    });
    assert!(!matches!(screens[0], GuestScreen::Lobby(_)));
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn a_save_with_an_edition_that_the_app_could_not_have_made_is_refused() {
    let save = sample("saves-1/game-1.json");
    assert_eq!(Phone::new(0).import(&save), Ok([1, 0, 0]));
    for (sound, unsound) in [
        (r#""sides":[{"#, r#""sides":[{"id":"|ight","#),
        (r#""points":50"#, r#""points":4000000000"#),
        (r#""id":"liars""#, r#""id":"a\nb""#),
    ] {
        assert!(
            Phone::new(0)
                .import(save.replacen(sound, unsound, 1))
                .unwrap_err()
                .contains("damaged"),
            "{unsound}"
        );
    }
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut phone = Phone::new(0);
    assert_eq!(phone.import(sample("backup-1.json")), Ok([3, 0, 0]));
    assert_holds_the_samples(&mut phone);
}

#[test]
fn a_link_of_version_1_with_dealt_cards_opens_whole() {
    let mut phone = Phone::new(0);
    assert_eq!(phone.import(sample("link-1-dealt.txt")), Ok([1, 0, 0]));
    assert_eq!(phone.export(Format::Record), sample("link-1-dealt-record.txt"));
}

#[test]
fn links_and_records_of_version_1_open_whole() {
    for number in [1, 2] {
        let record = sample(&format!("saves-1/game-{number}.txt"));
        for text in [sample(&format!("link-1-game-{number}.txt")), record.clone()] {
            let mut phone = Phone::new(0);
            assert_eq!(phone.import(text), Ok([1, 0, 0]));
            assert_eq!(phone.export(Format::Record), record);
        }
    }
}

#[test]
fn each_format_of_version_2_opens_whole() {
    let record = sample("saves-2/game-1.txt");
    let folder = super::copy_of("tests/formats/saves-2");
    let mut phone = Phone::in_folder(folder.path());
    phone.tap(Intent::OpenGame(phone.keys()[0].clone()));
    assert_eq!(phone.export(Format::Record), record);
    for text in [sample("backup-2.json"), sample("link-2.txt"), record.clone()] {
        let mut phone = Phone::new(0);
        assert_eq!(phone.import(text), Ok([1, 0, 0]));
        phone.resume();
        assert_eq!(phone.export(Format::Record), record);
    }
}

#[test]
fn totals_from_paper_in_a_save_of_version_1_cannot_be_undone() {
    let mut phone = Phone::new(0);
    phone.sit_down_to("players: Ana, Ben\ntotals 120 35");
    let backup = phone.export(Format::Backup);
    let as_version_1 = backup
        .replace(r#""version":2"#, r#""version":1"#)
        .replace(r#","set_up":1"#, "");
    assert!(as_version_1.contains(r#""version":1"#) && !as_version_1.contains("set_up"));
    let mut phone = Phone::new(0);
    phone.sit_down_to(&as_version_1);
    phone.tap(Intent::Undo);
    assert_eq!(phone.totals(), [120, 35]);
}

/// Two phones made these. The second has deleted a round that the earlier link has.
#[test]
fn a_game_keeps_its_ancestry_date_and_faces_in_each_format() {
    let folder = super::copy_of("tests/formats/ancestry-2");
    let mut saved = Phone::in_folder(folder.path());
    saved.resume();
    // The open round's Reverse is only among the moves.
    assert_is_the_game_with_ancestry(&mut saved);
    for name in ["backup.txt", "link.txt"] {
        let mut phone = Phone::new(0);
        phone.sit_down_to(&sample(&format!("ancestry-2/{name}")));
        assert_is_the_game_with_ancestry(&mut phone);
    }
}

fn assert_is_the_game_with_ancestry(phone: &mut Phone<impl Storage>) {
    assert_eq!(phone.export(Format::Record), sample("ancestry-2/record.txt"));
    assert_eq!(phone.app.saved_game().unwrap().dated, Some(1_582_977_600_000));
    let anna = phone
        .app
        .library()
        .regulars()
        .find(|person| person.name == "Anna")
        .unwrap();
    assert_eq!(phone.app.library().avatar(anna.id), Some(Avatar { color: 7, face: 3 }));
    assert_eq!(phone.import(sample("ancestry-2/earlier-link.txt")), Ok([0, 0, 1]));
    assert_eq!(phone.history(), ["Anna leads with 30"]);
}

#[test]
fn a_game_of_the_ladder_keeps_its_table_and_its_host() {
    use crate::bots::Character::Pip;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game-1.json"), sample("ladder-game-2.json")).unwrap();
    let mut phone = Phone::in_folder(folder.path());
    phone.tap(Intent::Begin(crate::app::documents::Occasion::Ladder(Pip)));
    assert_eq!(phone.keys(), ["game-1"]);
    assert_eq!(phone.app.play_view().unwrap().rivals[0].bot, Some(Pip.profile()));
}
