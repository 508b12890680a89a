use super::*;
use crate::app::table::{Call, RulingIntent, TableIntent};
use crate::cards::Face;
use crate::referee::{Direction, Move, Verdict};
use crate::tests::assert_record_replays;
use crate::ui::tests::panel_as_html;

fn challenge(phone: &mut Phone, of: usize, verdict: Verdict, details: &[RulingIntent]) -> String {
    phone.tap(TableIntent::Begin(Call::Challenge { of: Some(seat(of)), by: Some(seat(of + 1)) }));
    phone.tap(TableIntent::Verdict(verdict));
    phone.tap_all(details.iter().copied().map(TableIntent::Ruling));
    let said = ruling(phone);
    phone.tap(Intent::Back);
    said
}

#[test]
fn naming_a_lie_erases_no_real_reverse_or_swap_unless_the_table_says_it_was_that() {
    let reverse = RulingIntent::Claim(Some(Face::Reverse));
    for (details, direction) in [
        (vec![reverse], Direction::Counterclockwise),
        (vec![reverse, RulingIntent::Attach(true)], Direction::Clockwise),
    ] {
        let mut phone = table("liars", "round\nreverse");
        challenge(&mut phone, ANA, Verdict::Lying, &details);
        assert_eq!(phone.table_view().center.direction, direction);
    }
    let mut phone = table("liars", "round\nswap Ana Cy");
    challenge(&mut phone, ANA, Verdict::Lying, &[RulingIntent::Claim(Some(Face::Number(7)))]);
    assert_has(&sheet(&mut phone), "Ana and Cy swapped hands");
}

#[test]
fn a_wild_liars_challenge_in_which_two_go_out_ends_the_round_and_is_named_on_the_sheet() {
    let mut phone = table("liars", "");
    phone.tap_all([
        TableIntent::Begin(Call::Plays(Face::WildLiar)),
        TableIntent::Pick(seat(ANA)),
        Move::Stop(seat(ANA)).into(),
    ]);
    phone.tap_all([BEN, CY].map(|place| TableIntent::Ruling(RulingIntent::ToggleOut(seat(place)))));
    let said = ruling(&phone);
    assert!(
        said.ends_with("Ben and Cy win the round together.") && !said.contains("turn"),
        "{said}"
    );
    assert_has(&sheet(&mut phone), "Ana played Wild Liar's Challenge");
}

#[test]
fn the_sheet_says_who_drew_how_many_and_calls_a_classic_four_a_bluff() {
    let mut phone = table(
        "classic",
        "round\nBen challenges Ana lying\nDee challenges Cy honest\n? catches Ana",
    );
    let shown = sheet(&mut phone);
    assert_has(&shown, "Ben challenged Ana's +4: a bluff. Ana drew 4");
    assert_has(&shown, "Dee challenged Cy's +4: it was legal. Dee drew 6");
    assert_has(&shown, "Ana missed UNO. Ana drew 2");
}

#[test]
fn a_challenge_on_a_stack_gives_the_total() {
    let four = RulingIntent::Claim(Some(Face::WildFour));
    let stack = RulingIntent::Stack(8);
    for (edition, verdict, details, total) in [
        ("classic", Verdict::Honest, vec![stack], "Ben draws 14."),
        ("classic", Verdict::Lying, vec![stack], "Ana draws 12."),
        ("liars", Verdict::Lying, vec![stack], "Ana draws 8."),
        ("liars", Verdict::Honest, vec![four, stack], "Ben draws 12, or stacks"),
    ] {
        let mut phone = table(edition, "options: stacking");
        let said = challenge(&mut phone, ANA, verdict, &details);
        assert!(said.contains(total) && !said.contains("If it answered"), "{said}");
        assert_record_replays(phone.app.game().unwrap());
    }
}

#[test]
fn the_partner_of_a_true_7_can_be_named_afterwards() {
    let mut phone = table("liars", "");
    challenge(&mut phone, ANA, Verdict::Honest, &[RulingIntent::Claim(Some(Face::Number(7)))]);
    phone.tap(TableIntent::PassHands);
    assert_eq!(phone.table_view().status, "With whom did Ana swap?");
    phone.tap(TablePanel::Hands);
    phone.tap(TableIntent::NameSwap(seat(CY)));
    let html = panel_as_html(&phone.app);
    assert!(
        !html.contains("Not noted") && html.split("Ben").next().unwrap().contains("Dee has it"),
        "{html}"
    );
}
