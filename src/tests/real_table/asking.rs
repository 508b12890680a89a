//! Asking the referee at the table, and going on from its answer.

use super::{BEN, CY, assert_has, ruling, seat, table};
use crate::app::Intent;
use crate::app::rulebook::AskIntent;
use crate::app::screens::{Route, RulesIntent};
use crate::app::table::{Call, TableIntent};
use crate::ask::Question;
use crate::referee::{HouseRule, Stacking, Verdict};
use crate::tests::device::Phone;
use crate::ui::tests::{offered, screen_as_html};

fn ask(phone: &mut Phone, question: &str) -> String {
    phone.tap(Route::Rulebook);
    phone.tap(AskIntent::Query(question.into()));
    screen_as_html(&phone.app).replace("&#39;", "'")
}

#[test]
fn an_answer_leads_to_the_house_rule_that_would_change_it() {
    let mut phone = table("classic", "round\nstart R1\nAna plays W+4 red");
    ask(&mut phone, "can i put a +4 on a +4");
    let differently = Intent::from(Route::TableRules(Question::find("stack-four")));
    assert!(offered(&phone.app).contains(&differently));
    phone.tap(differently);
    let stacking = Intent::from(RulesIntent::Option(HouseRule::Stacking(Stacking::Same), true));
    assert_eq!(offered(&phone.app), [Intent::Back, stacking.clone(), Intent::Done]);
    phone.tap_all([stacking, Intent::Done]);
    assert_has(&screen_as_html(&phone.app), "Stacking · Printed house rule");
    phone.tap(Intent::Back);
    assert!(
        phone
            .app
            .game()
            .unwrap()
            .open()
            .referee
            .may_play(seat(BEN), "W+4".parse().unwrap())
    );
}

#[test]
fn an_answer_leads_to_its_ruling_and_a_second_tap_does_no_harm() {
    let mut phone = table("liars", "");
    assert_has(&ask(&mut phone, "what happens if i get caught lying"), "draws 1");
    let challenge = Intent::FromAnswer(Call::CHALLENGE);
    assert!(offered(&phone.app).contains(&challenge));
    phone.tap(challenge.clone());
    phone.tap(TableIntent::Pick(seat(BEN)));
    phone.tap(challenge);
    phone.tap(TableIntent::Pick(seat(CY)));
    phone.tap(TableIntent::Verdict(Verdict::Lying));
    assert_has(&ruling(&phone), "Ben was lying");
}

#[test]
fn no_ruling_is_offered_that_the_table_could_not_make() {
    let mut phone = table("liars", "round\nstart R1");
    ask(&mut phone, "what happens if i get caught lying");
    assert!(!offered(&phone.app).contains(&Intent::FromAnswer(Call::CHALLENGE)));
}

#[test]
fn a_guess_shows_no_answer_until_it_is_tapped() {
    let mut phone = table("classic", "");
    let guesses = ask(&mut phone, "+4");
    assert_has(&guesses, "Did you mean");
    assert!(!guesses.contains("class=\"said\""));
    let first_guess = offered(&phone.app).remove(1);
    phone.tap(first_guess);
    assert_has(&screen_as_html(&phone.app), "class=\"said\"");
}

#[test]
fn an_edition_that_is_only_scored_gets_no_rule_of_play() {
    let mut phone = table("attack", "");
    assert_has(&ask(&mut phone, "can i stack a +2 on a +2"), "scored here, but not refereed");
    assert_has(&ask(&mut phone, "what are the cards worth"), "Discard All, Trade");
}
