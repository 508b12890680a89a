use super::*;
use crate::app::screens::editions::PointsField;
use crate::app::screens::scoring::ScoreKey;
use crate::app::screens::{
    EditionIntent, FormIntent, PeopleIntent, RulesIntent, ScoreIntent, SeatingIntent,
};
use crate::referee::Seats;

fn names(phone: &Phone) -> Vec<String> {
    phone.table_view().seats.into_iter().map(|shown| shown.name).collect()
}

#[test]
fn a_name_typed_in_players_is_taken_on_back_and_a_refused_one_says_why() {
    let mut phone = table("classic", "");
    phone.tap(Route::Seating);
    phone.tap_all([
        SeatingIntent::Rename(player(ANA), "Anna".into()),
        SeatingIntent::Rename(player(BEN), "cy".into()),
    ]);
    phone.tap(Intent::Done);
    assert_eq!(phone.app.route(), Route::Seating);
    phone.tap(Intent::Back);
    assert_eq!(names(&phone), ["Anna", "Ben", "Cy", "Dee"]);
    assert_has(phone.notice(), "Not changed. There is already a cy.");
}

#[test]
fn a_newcomer_who_was_typed_and_left_behind_is_offered_again() {
    let mut phone = table("classic", "");
    phone.in_players([SeatingIntent::TypeName("Eve".into())]);
    let (_, join) = phone.app.notices().notice().unwrap().action.clone().unwrap();
    phone.tap(join);
    assert_eq!(names(&phone), ["Ana", "Ben", "Cy", "Dee", "Eve"]);
}

#[test]
fn a_refused_name_in_people_stays_open_with_its_reason_and_a_good_one_is_taken_on_back() {
    let mut phone = table("classic", "");
    let ana = phone.leaderboard()[0].person.id;
    phone.tap(Route::People);
    phone.tap_all([
        PeopleIntent::Edit(ana),
        PeopleIntent::TypeName("Ben".into()),
        PeopleIntent::Rename(ana, "Ben".into()),
    ]);
    assert_has(&screen_as_html(&phone.app), "There is already a Ben");
    phone.tap(PeopleIntent::TypeName("Anna".into()));
    phone.tap(Intent::Back);
    assert_eq!(names(&phone)[ANA], "Anna");
}

#[test]
fn a_target_that_is_no_number_changes_nothing_and_says_so() {
    let mut phone = table("classic", "");
    phone.tap(Route::TableRules(None));
    phone.tap_all(["3", "3x"].map(|typed| RulesIntent::Target(typed.into())));
    phone.tap(Intent::Back);
    assert_has(phone.notice(), "Not changed");
    assert_eq!(phone.app.game().unwrap().scoring().target, 500);
}

#[test]
fn erase_takes_the_last_entry_that_shows() {
    let mut phone = table("classic", "");
    let entries = |phone: &Phone| {
        phone
            .app
            .saved_game()
            .unwrap()
            .draft()
            .unwrap()
            .left
            .iter()
            .map(|left| left.points)
            .collect::<Vec<_>>()
    };
    phone.tap(ScoreIntent::Begin(Seats::only(seat(ANA))));
    phone.tap_all([
        ScoreKey::Card(1),
        ScoreKey::Card(2),
        ScoreKey::Hand(Some(seat(BEN))),
        ScoreKey::Erase,
    ]);
    assert_eq!(entries(&phone), [1]);
    phone.tap_all([ScoreKey::Card(3), ScoreKey::Hand(None), ScoreKey::Erase]);
    assert_eq!(entries(&phone), [1]);
}

#[test]
fn undo_stops_at_the_setup() {
    let mut from_form = Phone::new(0);
    for intent in
        [FormIntent::CarryOver(true), FormIntent::Total(1, "120".into()), FormIntent::Dealer(0)]
    {
        from_form.fill_in(intent);
    }
    from_form.start_game();
    for mut phone in [from_form, table("classic", "totals 0 120 0 0\nround dealer Ana")] {
        phone.score(ANA, 5);
        phone.tap_all([Intent::Undo, Intent::Undo, Intent::Undo]);
        assert_eq!(phone.totals(), [0, 120, 0, 0]);
        assert!(
            phone.table_view().seats[ANA].deals && !phone.table_view().undo_redo.unwrap().can_undo
        );
    }
}

#[test]
fn a_team_keeps_the_letter_that_it_was_given_wherever_it_sits() {
    let mut phone = table("classic", "teams: Ben + Dee, Ana + Cy");
    let letters = |phone: &Phone| {
        phone
            .table_view()
            .seats
            .iter()
            .map(|shown| shown.team.unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(letters(&phone), [1, 0, 1, 0]);
    phone.in_players([SeatingIntent::MoveUp(player(BEN))]);
    assert_eq!(letters(&phone), [0, 1, 1, 0]);
    phone.tap(Intent::PlayAgain);
    assert_eq!(letters(&phone), [0, 1, 1, 0]);
}

#[test]
fn points_that_are_no_whole_number_leave_the_old_value_and_say_so() {
    for typing in [&["2", "2.", "2.5"][..], &["2", ""]] {
        let mut phone = Phone::new(0);
        phone.tap_all([Route::Setup, Route::Points]);
        let field = PointsField::Key { side: 0, place: 0 };
        phone.tap_all(typing.iter().map(|&typed| EditionIntent::Points(field, typed.into())));
        phone.tap(EditionIntent::Done);
        assert_has(&screen_as_html(&phone.app), "A card is worth a whole number");
        phone.tap(Intent::Back);
        assert_has(phone.notice(), "Not changed");
        assert_eq!(phone.app.form().edition.sides[0].keys[0].points, 20);
    }
}
