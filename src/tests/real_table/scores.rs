use super::*;
use crate::app::screens::scoring::ScoreKey;
use crate::app::screens::{Panel, ScoreIntent, SeatingIntent};
use crate::referee::Seats;
use crate::tests::assert_record_replays;
use crate::ui::tests::panel_as_html;

#[test]
fn a_hand_that_was_never_opened_is_asked_for() {
    let mut phone = table("classic", "scoring: lowest-total");
    phone.tap(ScoreIntent::Begin(Seats::only(seat(ANA))));
    phone.tap(ScoreKey::Card(50));
    phone.tap(ScoreIntent::Save);
    assert_has(&panel_as_html(&phone.app), "No cards are entered for Cy and Dee");
    assert_eq!(phone.totals(), [0; 4]);
    phone.tap_all([
        ScoreKey::Hand(Some(seat(CY))),
        ScoreKey::Card(0),
        ScoreKey::Hand(Some(seat(DEE))),
        ScoreKey::Card(3),
    ]);
    phone.tap(ScoreIntent::Save);
    assert_eq!(phone.totals(), [0, 50, 0, 3]);
}

#[test]
fn a_round_with_no_cards_at_all_is_saved_only_when_the_table_says_so() {
    let mut phone = table("classic", "");
    phone.tap_all([ScoreIntent::Begin(Seats::only(seat(ANA))), ScoreIntent::Save]);
    assert_eq!(phone.app.screens().panel(), Some(Panel::Gap));
    phone.tap(ScoreIntent::SaveAsItIs);
    assert_eq!(phone.app.game().unwrap().sheet().round_count(), 1);
}

const TEAM_ROUND: &str = "teams: Ana + Cy, Ben + Dee\nround\nBen out\nleft 100";

#[test]
fn correcting_a_teams_winner_keeps_the_points_in_either_order_of_taps() {
    for order in [[ANA, BEN], [BEN, ANA]] {
        let mut phone = table("classic", TEAM_ROUND);
        phone.tap(Route::Correction(0));
        phone.tap_all(order.map(|place| ScoreKey::ToggleOut(seat(place))));
        phone.tap(ScoreIntent::Save);
        assert_eq!(phone.totals(), [100, 0, 100, 0]);
    }
}

#[test]
fn when_an_opponent_also_went_out_it_asks_whose_the_cards_were() {
    let mut phone = table("liars", TEAM_ROUND);
    phone.tap(Route::Correction(0));
    phone.tap(ScoreKey::ToggleOut(seat(ANA)));
    phone.tap(ScoreIntent::Save);
    assert_has(&panel_as_html(&phone.app), "Who held the 100 points");
    phone.tap_all([
        ScoreKey::AllFrom(seat(CY)),
        ScoreKey::Hand(Some(seat(DEE))),
        ScoreKey::Card(20),
    ]);
    phone.tap(ScoreIntent::Save);
    assert_eq!(phone.totals(), [20, 100, 20, 100]);
}

const BEN_IS_OUT: &str =
    "scoring: elimination\ntarget: 200\nround\nAna out\nleft Ben 210\nleft Cy 80\nleft Dee 30";

#[test]
fn a_change_of_seats_does_not_keep_out_someone_whose_slip_is_corrected() {
    let mut typed = table("classic", &format!("{BEN_IS_OUT}\nseats Ana Dee Cy"));
    let mut tapped = table("classic", BEN_IS_OUT);
    tapped.in_players([SeatingIntent::MoveUp(player(DEE))]);
    for phone in [&mut typed, &mut tapped] {
        phone.tap(ScoreIntent::Begin(Seats::only(seat(ANA))));
        phone.tap_all([ScoreKey::Card(200), ScoreKey::Hand(Some(seat(2))), ScoreKey::Card(200)]);
        phone.tap(ScoreIntent::Save);
        assert_eq!(phone.winners(), ["Ana"]);
        phone.tap(Route::Correction(0));
        phone.tap_all([ScoreKey::Erase, ScoreKey::Card(21)]);
        phone.tap(ScoreIntent::Save);
        let game = phone.app.game().unwrap();
        assert_eq!(
            (game.names(&game.standings().seated()), phone.winners().len()),
            (vec!["Ana".into(), "Ben".into()], 0)
        );
        assert_record_replays(game);
    }
}

#[test]
fn whoever_is_put_out_is_named_keeps_a_chair_and_comes_back_below_the_target() {
    let mut phone = table("classic", "scoring: elimination\ntarget: 200\ntotals 0 190 80 30");
    phone.score(ANA, 20);
    assert_eq!(phone.notice(), "Ben is out of the game with 210.");
    assert_eq!(phone.table_view().seats[BEN].label(), "Ben, 210, Out");
    assert_has(&sheet(&mut phone), "Ben is out of the game with 210");
    phone.in_players([SeatingIntent::Return(player(BEN))]);
    phone.score(ANA, 5);
    assert_eq!(phone.table_view().seats[BEN].label(), "Ben, 85, Dealer");
    assert_record_replays(phone.app.game().unwrap());
}

#[test]
fn a_newcomer_cannot_start_with_a_total_that_is_out() {
    let mut phone = table("classic", BEN_IS_OUT);
    phone.tap(Route::Seating);
    phone.tap_all([
        SeatingIntent::TypeName("Eve".into()),
        SeatingIntent::TypeTotal("200".into()),
        SeatingIntent::Join,
    ]);
    assert_has(phone.notice(), "below 200");
    assert_eq!(phone.totals().len(), 4);
}

#[test]
fn a_latecomers_total_is_on_the_sheet() {
    let mut phone = table("classic", &format!("{BEN_IS_OUT}\nEve joins after Dee"));
    assert_has(&sheet(&mut phone), "Eve joined with 80");
}
