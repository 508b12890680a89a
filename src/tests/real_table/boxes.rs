//! What No Mercy, Flip and the box of 112 cards add to a real table.

use super::*;
use crate::app::screens::{OwnRuleIntent, ScoreIntent};
use crate::app::table::{Call, Picker, Purpose, TableIntent};
use crate::cards::Face;
use crate::record;
use crate::referee::{Move, Seats, Verdict};
use crate::tests::assert_record_replays;

fn status(phone: &Phone) -> String {
    words::plain(&phone.table_view().status)
}

fn call(phone: &mut Phone, call: Call, place: usize) {
    phone.tap_all([TableIntent::Begin(call), TableIntent::Pick(seat(place))]);
}

fn stack(phone: &mut Phone, first: usize, faces: &[Face]) {
    call(phone, Call::Stack { by: None, is_begun: false }, first);
    phone.tap_all(faces.iter().copied().map(TableIntent::AddToStack));
}

fn play(phone: &mut Phone, by: usize, card: &str) {
    let picker = Picker { purpose: Purpose::Play(seat(by)), color: None };
    phone.tap(TableIntent::Card { picker, card: card.parse().unwrap(), face_down: false });
}

fn panel(phone: &Phone) -> Option<TablePanel> {
    let Screen::Table(table) = phone.app.screens().top() else { panic!("not at the table") };
    table.panel().cloned()
}

#[test]
fn the_stack_counter_says_who_draws_how_many_and_what_may_answer() {
    let mut phone = table("no-mercy", "");
    stack(&mut phone, ANA, &[Face::DrawFour, Face::WildSix]);
    assert_eq!(status(&phone), "Cy draws 10, or answers with +6 or +10.");
    let keys = phone.table_view().rows.remove(0).into_iter();
    let usable: Vec<_> = keys.filter(|key| key.intent.is_some()).map(|key| key.label).collect();
    assert_eq!(usable, ["Wild +6", "Wild +10"]);
    phone.tap(TableIntent::AddToStack(Face::WildTen));
    assert_eq!(status(&phone), "Dee draws 20, or answers with +10.");

    phone.tap(Intent::Undo);
    phone.tap(phone.table_view().offers.remove(0).intent.unwrap());
    phone.tap_all([TableIntent::TakeStack, TableIntent::TakeStack]);
    assert_eq!(status(&phone), "Cy draws 10. Cy misses a turn.");
    stack(&mut phone, DEE, &[Face::DrawTwo]);
    assert_has(&status(&phone), "Ana draws 2,");
    assert_record_replays(phone.app.game().unwrap());
}

#[test]
fn knockouts_are_passed_over_scored_by_themselves_and_leave_the_last_one_the_round() {
    let mut phone = table("no-mercy", "");
    call(&mut phone, Call::KnockOut, BEN);
    call(&mut phone, Call::Plays(Face::WildRoulette), ANA);
    assert_has(&ruling(&phone), "Cy names a color, draws until it comes, and misses the turn.");
    phone.tap(Intent::Back);
    phone.score(ANA, 30);
    assert_eq!(phone.totals(), [280, 0, 0, 0]);

    call(&mut phone, Call::KnockOut, ANA);
    call(&mut phone, Call::KnockOut, BEN);
    stack(&mut phone, CY, &[Face::WildReverseFour]);
    assert_has(&status(&phone), "it comes back to Cy. Cy draws 4,");
    phone.tap(TableIntent::TakeStack);
    call(&mut phone, Call::KnockOut, CY);
    assert_has(&status(&phone), "Dee wins the round");
    phone.tap_all([ScoreIntent::Begin(Seats::only(seat(DEE))), ScoreIntent::Save]);
    assert_eq!(phone.totals(), [280, 0, 0, 750]);
    assert_record_replays(phone.app.game().unwrap());

    phone.add_to_round(0, 5);
    assert_eq!(phone.totals()[ANA], 285);
    assert_record_replays(phone.app.game().unwrap());
}

#[test]
fn a_knockout_that_is_undone_after_a_look_at_the_keypad_does_not_score() {
    let mut phone = table("no-mercy", "");
    call(&mut phone, Call::KnockOut, BEN);
    phone.tap(ScoreIntent::Begin(Seats::only(seat(ANA))));
    phone.tap_all([Intent::Back, Intent::Undo]);
    phone.score(ANA, 30);
    assert_eq!(phone.totals(), [30, 0, 0, 0]);
}

#[test]
fn a_flip_chooses_the_challenge_and_the_keypad() {
    let mut phone = table("flip", "");
    let challenge = |phone: &mut Phone| {
        call(phone, Call::CHALLENGE, ANA);
        phone.tap_all([TableIntent::Pick(seat(BEN)), TableIntent::Verdict(Verdict::Honest)]);
        let said = ruling(phone);
        phone.tap(Intent::Back);
        said
    };
    assert_has(
        &challenge(&mut phone),
        "Ana's +2 was legal. Ana shows the hand to Ben. Ben draws 4",
    );
    phone.tap(Move::Flip);
    assert_has(&phone.table_view().subtitle, "Dark side");
    assert_has(&challenge(&mut phone), "Ben draws until the named color comes, and then 2 more");
    phone.tap(ScoreIntent::Begin(Seats::only(seat(ANA))));
    assert_eq!(phone.app.saved_game().unwrap().draft().unwrap().side, 1);
}

#[test]
fn a_followed_round_asks_what_only_the_table_can_see() {
    let mut phone = table("flip", "round\nstart R3");
    play(&mut phone, ANA, "RF");
    assert_eq!(
        panel(&phone),
        Some(TablePanel::Picker(Picker { purpose: Purpose::Top, color: None }))
    );

    let mut phone = table("no-mercy", "round\nstart R3");
    play(&mut phone, ANA, "RA");
    assert_eq!(panel(&phone), Some(TablePanel::Count));
    phone.tap(Move::Sheds(seat(ANA), 5));
    assert_eq!(seats(&phone), "Ana 1!, >Ben 7, Cy 7, Dee 7");
}

#[test]
fn a_second_card_of_a_number_costs_the_next_player_no_tap() {
    let mut phone = table("classic", "options: several\nround\nstart R3");
    play(&mut phone, ANA, "R5");
    assert_eq!(seats(&phone), "Ana 6, >Ben 7, Cy 7, Dee 7");
    play(&mut phone, ANA, "B5");
    play(&mut phone, BEN, "B1");
    assert_eq!(seats(&phone), "Ana 5, Ben 6, >Cy 7, Dee 7");
}

#[test]
fn the_tables_words_for_a_blank_card_are_shown_with_it_and_go_into_the_record() {
    let mut phone = table("classic-112", "round\nstart R3");
    phone.tap(Route::TableRules(None));
    phone.tap(OwnRuleIntent::Type("Everyone \"draws\" 1, #1 too".into()));
    phone.tap(OwnRuleIntent::Add { is_on_a_card: true });
    phone.tap(OwnRuleIntent::Type("Typed, and left".into()));
    phone.tap(Intent::Back);
    play(&mut phone, ANA, "WB red");
    assert_has(&status(&phone), "Everyone \"draws\" 1, #1 too");
    let game = phone.app.game().unwrap();
    assert_eq!(game.own_rules().len(), 2);
    let replayed = record::read(record::write(game).as_bytes()).unwrap().game;
    assert_eq!(replayed.own_rules(), game.own_rules());
}
