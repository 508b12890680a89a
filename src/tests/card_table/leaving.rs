//! Leaving a seat to a bot, and being out.

use super::*;

#[test]
fn someone_who_leaves_gives_their_seat_to_a_bot_and_is_not_shown_the_other_hand() {
    let mut phone = table(
        2,
        "game: classic\nplayers: Ana, Ben, Bot\nround\nhand Ana R1 G1 G2\nhand Ben R2 B1 B2\n\
        hand Bot Y1 Y2\nstart R3",
    );
    phone.press("I'm Ana");
    phone.tap(Panel::PlayMenu);
    let leave = Intent::from(PlayIntent::Away(PlayerId(0), true));
    assert!(offered(&phone.app).contains(&leave));
    phone.tap(leave);
    assert_eq!((phone.hand(), phone.app.may_leave()), (None, Vec::new()));
    phone.tap(Intent::Back);
    phone.resume();
    phone.press("I'm Ben");
    phone.let_time_pass();
    assert_eq!(phone.caption(), "Ana plays red 1.");

    // Only a seat that was a person's can be taken.
    phone.tap(PlayIntent::Away(PlayerId(2), false));
    phone.tap(PlayIntent::Away(PlayerId(0), false));
    let saved = phone.app.saved_game().unwrap();
    assert_eq!([0, 2].map(|player| saved.bot(PlayerId(player)).is_some()), [false, true]);
    assert_eq!(phone.hand(), None);
}

#[test]
fn someone_who_is_knocked_out_is_told_and_can_skip_to_the_end_of_the_round() {
    let mut phone = table(
        1,
        "game: no-mercy\nplayers: Ana, Bea, Cat\noptions: knockout=10\nround\nhand Ana R1 G1\n\
        hand Bea R2 B1 B2 B3 B4\nhand Cat W+10 Y1 Y2 Y3 Y4\nstart R3\n\
        Ana plays R1\nBea plays R2\nCat plays W+10 yellow",
    );
    if matches!(phone.phase(), Phase::Owed(_)) {
        phone.press("Take 10");
    }
    assert_eq!(plain(&phone.cards().prompt.text), "You are knocked out of this round.");
    assert_eq!(phone.cards().banner.unwrap().text, "Knockout!");
    phone.press("Skip to the end");
    assert_eq!(std::iter::from_fn(|| phone.let_time_pass()).sum::<u32>(), 0);
    assert!(phone.app.saved_game().unwrap().awaits_deal() && phone.rounds().len() == 1);
}

#[test]
fn someone_who_is_eliminated_is_told_and_can_skip_to_the_result() {
    let mut phone = table(
        1,
        "game: classic\nplayers: Ana, Bea, Cat\nscoring: elimination\ntarget: 100\nround\n\
        hand Ana R1 W W W+4\nhand Bea R2\nhand Cat Y1\nstart R3\nAna plays R1",
    );
    while phone.let_time_pass().is_some() {}
    assert!(screen_as_html(&phone.app).contains("You are out of the game."));
    let skip = Intent::from(PlayIntent::SkipToEnd);
    assert!(offered(&phone.app).contains(&skip));
    phone.tap(skip);
    assert_eq!(std::iter::from_fn(|| phone.let_time_pass()).sum::<u32>(), 0);
    assert_eq!((phone.app.route(), phone.winners().len()), (Route::Result, 1));
}

#[test]
fn nobody_who_is_still_in_can_skip() {
    let mut phone = Phone::new(1);
    phone.tap_all([Intent::Begin(Occasion::Quick), PlayIntent::SkipToEnd.into()]);
    phone.tap(Action::Draw(0.into()));
    phone.tap(Action::Pass(0.into()));
    assert!(phone.let_time_pass().unwrap() > 0);
}
