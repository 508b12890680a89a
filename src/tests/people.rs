//! One person, on every phone and under every name.

use super::device::Phone;
use crate::app::exchange::Format;
use crate::app::screens::{PeopleIntent, Route};
use crate::game::PersonId;
use crate::share::Avatar;

fn person(phone: &Phone, name: &str) -> PersonId {
    phone
        .app
        .library()
        .regulars()
        .find(|person| person.name == name)
        .unwrap()
        .id
}

fn points(phone: &Phone) -> Vec<(&str, u64)> {
    let mut points: Vec<_> = phone
        .leaderboard()
        .iter()
        .map(|row| (row.person.name.as_str(), row.stats.points))
        .collect();
    points.sort_unstable();
    points
}

fn play(phone: &mut Phone, names: [&str; 2], points: u32) {
    phone.start_game_of(&names);
    phone.score(0, points);
}

#[test]
fn a_rename_and_a_face_go_along_to_another_phone_and_outlast_the_way_back() {
    let [mut first, mut second] = [1, 2].map(Phone::new);
    play(&mut first, ["Ana", "Ben"], 10);
    let old_backup = first.export(Format::Backup);
    second.import(first.export(Format::Link)).unwrap();
    let ana = person(&first, "Ana");
    let cat = Avatar { color: 7, face: 3 };
    first.tap_all([PeopleIntent::Rename(ana, "Anna".into()), PeopleIntent::Dress(ana, cat)]);
    second.score(0, 5);
    first.import(second.export(Format::Link)).unwrap();
    first.import(old_backup).unwrap();
    assert_eq!(points(&first), [("Anna", 15), ("Ben", 0)]);

    play(&mut first, ["Anna", "Ben"], 100);
    second.import(first.export(Format::Link)).unwrap();
    assert_eq!(points(&second), [("Anna", 115), ("Ben", 0)]);
    assert_eq!(second.history(), ["Anna leads with 100", "Anna leads with 15"]);
    assert_eq!(second.app.library().avatar(person(&second, "Anna")), Some(cat));
}

#[test]
fn two_names_become_one_person_until_that_is_undone() {
    let mut phone = Phone::new(0);
    play(&mut phone, ["Mum", "Ben"], 10);
    let old_backup = phone.export(Format::Backup);
    play(&mut phone, ["Ana", "Ben"], 20);
    let [mum, ben, ana] = ["Mum", "Ben", "Ana"].map(|name| person(&phone, name));
    let avatar = phone.app.library().avatar(ana);
    phone.tap(Route::People);
    phone.tap(PeopleIntent::Merge { gone: ben, kept: ana });
    assert_eq!(points(&phone).len(), 3);

    phone.tap(PeopleIntent::Merge { gone: mum, kept: ana });
    let (_, undo) = phone.app.notices().notice().unwrap().action.clone().unwrap();
    phone.import(old_backup).unwrap();
    assert_eq!(
        (points(&phone), phone.app.library().avatar(ana)),
        (vec![("Ana", 30), ("Ben", 0)], avatar)
    );
    phone.tap(undo);
    assert_eq!(points(&phone), [("Ana", 20), ("Ben", 0), ("Mum", 10)]);
}

#[test]
fn someone_new_can_have_a_name_that_another_once_had() {
    let [mut first, mut second] = [1, 2].map(Phone::new);
    play(&mut first, ["Ana", "Ben"], 10);
    first.tap(PeopleIntent::Rename(person(&first, "Ana"), "Grandma".into()));
    play(&mut first, ["Ana", "Grandma"], 20);
    second.import(first.export(Format::Backup)).unwrap();
    assert_eq!(points(&second), [("Ana", 20), ("Ben", 0), ("Grandma", 10)]);
    let mut third = Phone::new(3);
    third.import(first.export(Format::Link)).unwrap();
    assert_eq!(points(&third), [("Ana", 20), ("Grandma", 0)]);
}

#[test]
fn a_character_that_cannot_be_seen_makes_no_new_name() {
    let mut phone = Phone::new(0);
    play(&mut phone, ["Ana", "Ben"], 10);
    play(&mut phone, ["A\u{200b}na", "Ben\u{2060}"], 20);
    assert_eq!(points(&phone), [("Ana", 30), ("Ben", 0)]);
}
