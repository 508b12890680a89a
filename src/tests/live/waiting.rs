//! Guests who keep the table waiting.

use super::*;

#[test]
fn a_bot_stands_in_for_a_phone_that_stays_away_until_it_is_back() {
    let mut table = Table::stacked(&["R1 B2 B4", "G1 G2 G4"], "Y1");
    let token = table.pages[0].token.clone();
    table.visit(0, Visit::Leave);
    assert!(
        table.shows(1, "Ana is not connected") && table.host.timer.as_ref().unwrap().0 == 45_000
    );
    assert!(table.wait() && table.wait() && table.shows(1, "Your turn"));
    table.connect(0, token);
    table.tap(0, GuestIntent::TakeSeatBack);
    assert!(table.shows(0, "blue 2") && table.shows(0, "Waiting for Ben"));
}

#[test]
fn the_time_to_think_begins_anew_when_a_claim_is_believed() {
    let mut table = Table::stacked(&["R5* R2 R4", "R1 G2 G4"], "Y1");
    table.play(0, "R5*", claims_red_skip);
    let (millis, while_holding) = table.host.timer.clone().unwrap();
    assert_eq!(millis, 180_000);
    table.tap(1, GuestIntent::Hand(HandIntent::Decline));
    table.host.tap(while_holding);
    table.redraw();
    assert!(table.shows(0, "Your turn"));
}

#[test]
fn other_phones_that_come_and_go_do_not_put_off_a_stand_in_and_a_lost_seat_can_be_joined_again() {
    let mut table = Table::stacked(&["R1 B2 B4", "G1 G2 G4", "G6 G8"], "Y1");
    table.visit(0, Visit::Leave);
    let timer = table.host.timer.clone();
    let token = table.pages[1].token.clone();
    table.visit(1, Visit::Leave);
    table.connect(1, token);
    table.join("ana");
    assert!(table.host.timer == timer && table.shows(3, "already a"));
    table.wait();
    table.join("ana");
    assert!(table.shows(4, "dealt in next round") && !table.shows(4, "blue 2"));
}

#[test]
fn a_first_guest_who_walks_off_between_rounds_passes_the_lead_on() {
    let mut table = Table::stacked(&["R1", "G1 G2 G4"], "Y1");
    table.tap(0, card_tap("R1"));
    table.wait();
    assert!(table.shows(1, "Waiting for Ana") && table.host.timer.as_ref().unwrap().0 == 180_000);
    table.wait();
    assert!(table.pages[1].buttons.contains(&GuestIntent::GoOn));
}

#[test]
fn a_guest_who_looks_in_every_thirty_seconds_still_gets_a_stand_in() {
    let mut table = Table::stacked(&["R1 B2 B4", "G1 G2 G4"], "Y1");
    let token = table.pages[0].token.clone();
    table.visit(0, Visit::Leave);
    table.host.now += 30_000;
    table.connect(0, token.clone());
    table.visit(0, Visit::Leave);
    assert!((14_000..=15_000).contains(&table.host.timer.as_ref().unwrap().0));

    // One who is hardly ever away runs out of time to think.
    table.connect(0, token.clone());
    for _ in 0..4 {
        table.host.now += 30_000;
        table.visit(0, Visit::Leave);
        table.connect(0, token.clone());
    }
    assert!((29_000..=30_000).contains(&table.host.timer.as_ref().unwrap().0));
    assert!(table.wait() && table.shows(0, "A bot is playing for you"));
}
