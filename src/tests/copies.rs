//! One game on two phones.

use super::device::Phone;
use crate::ancestry::Pick;
use crate::app::Intent;
use crate::app::exchange::{Choice, Format, Relation, ShareIntent};
use crate::app::screens::Route;

const ACCEPT: ShareIntent = ShareIntent::Accept { update: true };

/// Both have a game with rounds of 10, 20 and 30. The second one's clock is years behind.
fn two_phones() -> [Phone; 2] {
    let [mut first, mut second] = [1, 2].map(Phone::new);
    first.now = 1_900_000_000_000;
    first.start_game_of(&["Ana", "Ben"]);
    for (winner, points) in [(0, 10), (1, 20), (0, 30)] {
        first.score(winner, points);
    }
    second.import(first.export(Format::Link)).unwrap();
    [first, second]
}

fn relation(phone: &mut Phone, text: &str) -> Option<Relation> {
    phone.look_at(text).prospect().relation.clone()
}

#[test]
fn a_deleted_round_stays_deleted_whatever_comes_later() {
    let [mut first, mut second] = two_phones();
    let stale = [
        first.export(Format::Link),
        first.export(Format::Backup),
        first.export(Format::Record),
        first.export(Format::Csv),
    ];
    second.delete_round(1);
    assert_eq!(relation(&mut second, &stale[0]), Some(Relation::Earlier));
    assert_eq!(first.import(second.export(Format::Link)), Ok([0, 1, 0]));
    for text in stale {
        assert_eq!(first.import(&text), Ok([0, 0, 1]), "{text}");
    }
    first.resume();
    assert_eq!((first.rounds(), first.keys().len()), (vec![10, 30], 1));
}

#[test]
fn a_correction_here_and_a_round_there_are_joined() {
    let [mut first, mut second] = two_phones();
    first.add_to_round(0, 5);
    second.score(1, 40);
    assert_eq!(relation(&mut first, &second.export(Format::Link)), Some(Relation::Joins));
    first.tap(ACCEPT);
    assert_eq!(second.import(first.export(Format::Link)), Ok([0, 1, 0]));
    assert_eq!([first.rounds(), second.rounds()], [[15, 20, 30, 40]; 2]);
    assert_eq!(relation(&mut first, &second.export(Format::Link)), Some(Relation::Same));
}

#[test]
fn one_round_corrected_on_both_is_shown_side_by_side() {
    let [mut first, mut second] = two_phones();
    first.add_to_round(1, 1);
    second.add_to_round(1, 2);
    second.score(0, 40);
    let preview = first.look_at(second.export(Format::Link));
    let [shown] = &preview.prospect().comparisons.clone()[..] else { panic!() };
    assert!(!preview.has_all_picks());
    assert_eq!(
        (&*shown.title, &*shown.here[0], &*shown.there[0]),
        ("Round 2", "Ben +21", "Ben +22")
    );
    first.tap_all([ShareIntent::Choose(Choice::Pick(shown.conflict, Pick::Here)), ACCEPT]);
    assert_eq!(second.import(first.export(Format::Link)), Ok([0, 1, 0]));
    assert_eq!([first.rounds(), second.rounds()], [[10, 21, 30, 40]; 2]);
}

#[test]
fn a_backup_that_differs_leaves_two_versions_of_which_one_counts_until_they_are_compared() {
    let [mut first, mut second] = two_phones();
    first.add_to_round(0, 1);
    second.add_to_round(0, 2);
    let backup = second.export(Format::Backup);
    for _ in 0..2 {
        first.import(&backup).unwrap();
        assert_eq!((first.keys().len(), first.leaderboard()[0].stats.points), (2, 41));
    }
    first.tap(ShareIntent::Compare(first.keys().remove(1)));
    let conflict = first.preview().prospect().comparisons[0].conflict;
    first.tap_all([ShareIntent::Choose(Choice::Pick(conflict, Pick::There)), ACCEPT]);
    assert_eq!((first.rounds(), first.keys().len()), (vec![12, 20, 30], 1));
}

#[test]
fn ones_own_record_or_sheet_adds_no_second_game_however_old_it_is() {
    let [mut phone, _] = two_phones();
    let old = [phone.export(Format::Record), phone.export(Format::Csv)];
    phone.add_to_round(0, 5);
    phone.score(1, 40);
    let new = [phone.export(Format::Record), phone.export(Format::Csv)];
    for text in old.iter().chain(&new) {
        assert_eq!(phone.import(text), Ok([0, 0, 1]), "{text}");
    }
    phone.look_at(&new[0]);
    phone.tap(ShareIntent::Accept { update: false });
    assert_eq!(phone.app.documents().games_that_count().len(), 2);
}

#[test]
fn a_game_that_came_as_a_record_is_the_game_whose_link_comes_later() {
    let [mut first, _] = two_phones();
    let mut third = Phone::new(3);
    third.import(first.export(Format::Record)).unwrap();
    third.score(1, 40);
    assert_eq!(first.import(third.export(Format::Link)), Ok([0, 1, 0]));
    first.add_to_round(0, 5);
    assert_eq!(third.import(first.export(Format::Backup)), Ok([0, 1, 0]));
    third.resume();
    assert_eq!((third.rounds(), third.keys().len()), (vec![15, 20, 30, 40], 1));
}

#[test]
fn a_sheet_with_more_rounds_carries_the_game_on() {
    let [mut phone, _] = two_phones();
    assert_eq!(phone.import("Ben,Ana\n0,10\n20,0\n0,30\n7,0"), Ok([0, 1, 0]));
    assert_eq!(phone.totals(), [40, 27, 0, 0]);
    assert_eq!(phone.import("Ben,Ana\n10,0\n0,20"), Ok([1, 0, 0]));
}

#[test]
fn a_link_that_leaves_out_the_cards_takes_none_away() {
    let [mut first, mut second] = [1, 2].map(Phone::new);
    first.tap_all([Route::PlaySetup.into(), Intent::StartGame]);
    second.import(first.export(Format::Link)).unwrap();
    second.tap(Intent::SetDate("2031-05-17".into()));
    let hand = first.app.play_view().unwrap().hand;
    assert_eq!(first.import(second.export(Format::Link)), Ok([0, 1, 0]));
    assert_eq!(first.app.play_view().unwrap().hand, hand);
    assert!(first.export(Format::League).contains("2031-05-17"));
}

#[test]
fn a_round_that_is_over_and_not_yet_scored_goes_along_in_a_link() {
    let [mut first, mut second] = [1, 2].map(Phone::new);
    first.sit_down_to("players: Ana, Ben\nround\nAna out\nleft 5\nround\nBen out\nunscored");
    second.sit_down_to(&first.export(Format::Link));
    assert_eq!(second.export(Format::Record), first.export(Format::Record));
}
