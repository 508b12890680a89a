use super::*;
use crate::app::screens::ScoreIntent;
use crate::app::screens::scoring::ScoreKey;
use crate::app::table::{Call, Picker, Purpose, TableIntent};
use crate::referee::{Direction, Move, Verdict};
use crate::ui::tests::panel_as_html;

fn followed(moves: &str) -> Phone {
    table("liars", &format!("round\ncounts 2 4 5 6\nstart R1\n{moves}"))
}

fn catch_the_lie(phone: &mut Phone, of: usize) -> String {
    phone.tap(TableIntent::Begin(Call::Challenge { of: Some(seat(of)), by: Some(seat(DEE)) }));
    phone.tap(TableIntent::Verdict(Verdict::Lying));
    ruling(phone)
}

#[test]
fn an_open_claim_shows_as_it_will_stand_and_a_lie_takes_it_all_back() {
    for (claim, expected, direction) in [
        ("R7 swap Cy", "Ana 5, >Ben 4, Cy 1!, Dee 6", Direction::Clockwise),
        ("R0", "Ana 6, >Ben 1!, Cy 4, Dee 5", Direction::Clockwise),
        ("R+2", "Ana 1!, Ben 6, >Cy 5, Dee 6", Direction::Clockwise),
        ("W+4 blue", "Ana 1!, Ben 8, >Cy 5, Dee 6", Direction::Clockwise),
        ("RR", "Ana 1!, Ben 4, Cy 5, >Dee 6", Direction::Counterclockwise),
    ] {
        let mut phone = followed(&format!("Ana claims {claim}"));
        assert_eq!(
            (seats(&phone).as_str(), phone.table_view().center.direction),
            (expected, direction)
        );
        catch_the_lie(&mut phone, ANA);
        assert_eq!(seats(&phone), "Ana 3, >Ben 4, Cy 5, Dee 6");
        assert_eq!(phone.table_view().center.direction, Direction::Clockwise);
    }
}

#[test]
fn whoever_a_claimed_7_leaves_with_one_card_can_be_caught() {
    let mut phone = followed("Ana claims R7 swap Cy");
    phone.tap(TablePanel::Hands);
    assert_has(panel_as_html(&phone.app).split("Ben").next().unwrap(), "Cy has it");
    let caught = phone.table_view().offers.pop().unwrap().intent.unwrap();
    phone.tap(caught);
    assert_eq!(ruling(&phone), "Cy missed UNO. Cy draws 2.");
    assert_eq!(seats(&phone), "Ana 5, >Ben 4, Cy 3, Dee 6");
}

#[test]
fn a_count_is_fixed_as_it_shows_and_the_claim_stays_open() {
    for (claim, place, expected) in [
        ("R7 swap Cy", ANA, "Ana 9, >Ben 4, Cy 1!, Dee 6"),
        ("R0", CY, "Ana 6, >Ben 1!, Cy 9, Dee 5"),
        ("R+2", BEN, "Ana 1!, Ben 9, >Cy 5, Dee 6"),
    ] {
        let mut phone = followed(&format!("Ana claims {claim}"));
        phone.tap(TableIntent::Count(seat(place), 9));
        assert_eq!(seats(&phone), expected);
        assert_has(&catch_the_lie(&mut phone, ANA), "Ana was lying");
    }
}

#[test]
fn after_a_count_is_fixed_the_liar_still_draws_the_stack() {
    let mut phone =
        table("liars", "options: stacking\nround\nstart R1\nAna claims R+2\nBen claims G+2");
    phone.tap(TableIntent::Count(seat(DEE), 3));
    catch_the_lie(&mut phone, BEN);
    assert_eq!(seats(&phone), "Ana 6, Ben 10, >Cy 7, Dee 3");
}

#[test]
fn the_arrow_turns_the_last_turn_around_too() {
    let mut phone = followed("Ana plays R2\nBen claims R+2");
    phone.tap(TableIntent::Reverse);
    assert_eq!(seats(&phone), "Ana 3, Ben 3, Cy 5, >Dee 6");
    assert_eq!(phone.notice(), "Play now runs counterclockwise. It's Dee's turn.");
    assert_has(&catch_the_lie(&mut phone, BEN), "It's Ana's turn");
}

#[test]
fn a_missed_swap_or_pass_can_be_noted_under_an_open_claim() {
    let mut phone = followed("Ana draws\nBen claims ?");
    phone.tap_all([TableIntent::Begin(Call::Swap(Some(seat(BEN)))), TableIntent::Pick(seat(DEE))]);
    assert_eq!(seats(&phone), "Ana 3, Ben 6, >Cy 5, Dee 3");
    phone.tap(TableIntent::PassHands);
    assert_eq!(seats(&phone), "Ana 3, Ben 3, >Cy 6, Dee 5");
    assert_has(&catch_the_lie(&mut phone, BEN), "Ben was lying");
}

#[test]
fn a_tap_on_the_claimed_card_corrects_the_claim() {
    let mut phone = followed("Ana claims ?");
    let picker = Picker { purpose: Purpose::Claim(seat(ANA)), color: None };
    assert_eq!(
        phone.table_view().center.top.unwrap().correct,
        Some(TablePanel::Picker(picker).into())
    );
    phone.tap(TableIntent::Card { picker, card: "?7".parse().unwrap(), face_down: true });
    phone.tap(TableIntent::Pick(seat(DEE)));
    assert_eq!(seats(&phone), "Ana 6, >Ben 4, Cy 5, Dee 1!");
    assert_has(&catch_the_lie(&mut phone, ANA), "No hands are swapped");
}

#[test]
fn the_arrow_before_the_first_card_says_why_it_waits() {
    let mut phone = table("liars", "");
    phone.tap_all([TableIntent::Follow(true), TableIntent::Reverse]);
    assert_has(phone.notice(), "first card");
    phone.tap(Move::Start("R1".parse().unwrap()));
    assert_eq!(seats(&phone), ">Ana 7, Ben 7, Cy 7, Dee 7");
    phone.tap(TableIntent::Reverse);
    assert_eq!(seats(&phone), "Ana 7, Ben 7, >Cy 7, Dee 7");
}

#[test]
fn a_correction_that_ends_the_game_shows_the_result() {
    let mut phone = table("liars", "round\nAna out\nleft 490");
    phone.tap(TableIntent::Follow(true));
    phone.tap(Route::Correction(0));
    phone.tap(ScoreKey::Card(20));
    phone.tap(ScoreIntent::Save);
    assert_eq!(phone.app.route(), Route::Result);
    phone.tap(Intent::Back);
    assert_has(&phone.table_view().status, "Ana won with 510");
}

#[test]
fn a_missed_swap_leaves_a_claimed_penalty_with_its_victim() {
    let mut phone = followed("Ana draws\nBen claims R+2");
    phone.tap_all([TableIntent::Begin(Call::Swap(Some(seat(ANA)))), TableIntent::Pick(seat(CY))]);
    assert_eq!(seats(&phone), "Ana 5, Ben 3, Cy 5, >Dee 6");
    catch_the_lie(&mut phone, BEN);
    assert_eq!(seats(&phone), "Ana 5, Ben 5, >Cy 3, Dee 6");
}
