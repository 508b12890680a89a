use super::*;
use crate::app::Request;
use crate::app::documents::MINUTE;
use crate::app::screens::scoring::ScoreKey;
use crate::app::screens::{FormIntent, RulesIntent, ScoreIntent, SeatingIntent};
use crate::app::table::TableIntent;
use crate::referee::{HouseRule, Seats, Switch};
use crate::score::Unit;
use crate::tests::assert_record_replays;
use crate::ui::tests::panel_as_html;

#[test]
fn a_game_that_is_ended_goes_to_the_leader_and_counts_in_history() {
    let mut phone = table("classic", "");
    phone.tap(Intent::EndGame);
    assert_eq!(phone.app.route(), Route::Table, "nothing has been scored");
    phone.score(BEN, 40);
    phone.tap(Intent::EndGame);
    assert_eq!(
        (phone.app.route(), phone.history()),
        (Route::Result, vec!["Ben won with 40".into()])
    );
    assert_eq!(
        (phone.leaderboard()[0].person.name.as_str(), phone.leaderboard()[0].wins),
        ("Ben", 1)
    );
    phone.tap(Intent::Undo);
    assert_eq!(
        (phone.app.route(), phone.history()),
        (Route::Table, vec!["Ben leads with 40".into()])
    );
}

#[test]
fn a_game_of_two_rounds_ends_after_the_second_whatever_the_totals() {
    let mut phone = Phone::new(0);
    phone.fill_in(FormIntent::Unit(Unit::Rounds));
    phone.fill_in(FormIntent::Target("2".into()));
    phone.start_game();
    phone.score(ANA, 900);
    assert_eq!(phone.table_view().subtitle, "Round 2 of 2");
    phone.score(BEN, 5);
    assert_eq!((phone.app.route(), phone.winners()), (Route::Result, vec!["Player 1".into()]));
}

#[test]
fn the_round_in_which_time_runs_out_is_the_last() {
    let mut phone = table("classic", "");
    phone.now += 50 * MINUTE;
    phone.tap(Route::TableRules(None));
    phone.tap_all([RulesIntent::Unit(Unit::Minutes), RulesIntent::Target("2".into())]);
    phone.tap(Intent::Done);
    phone.score(ANA, 10);
    for left in ["2 min left", "1 min left"] {
        assert_eq!(phone.table_view().subtitle, format!("Round 2 · {left}"));
        let (millis, tick) = phone.timer.take().unwrap();
        phone.now += u64::from(millis);
        assert_eq!(phone.tap(tick).contains(&Request::Buzz), left == "1 min left");
    }
    assert_eq!((phone.notice(), &phone.timer), ("Time is up. This round is the last.", &None));
    phone.score(BEN, 30);
    assert_eq!((phone.app.route(), phone.winners()), (Route::Result, vec!["Ben".into()]));
    assert_record_replays(phone.app.game().unwrap());
}

#[test]
fn a_finished_round_is_corrected_under_the_rules_that_it_had() {
    let mut phone = table("liars", "round\nAna, Ben out\nleft 100");
    phone.tap(Route::TableRules(None));
    phone.tap(RulesIntent::Option(HouseRule::On(Switch::SplitSharedWin), true));
    phone.tap(Intent::Back);
    phone.tap(Route::Correction(0));
    phone.tap(ScoreKey::Card(20));
    phone.tap(ScoreIntent::Save);
    assert_eq!(phone.totals(), [120, 120, 0, 0]);
    phone.tap(ScoreIntent::Begin(vec![seat(CY), seat(DEE)].into()));
    phone.tap(ScoreKey::Card(20));
    phone.tap(ScoreIntent::Save);
    assert_eq!(phone.totals(), [120, 120, 10, 10]);
}

const UNDER_WAY: &str = "round\nAna out\nleft 5\nround\ncounts 3 4 5 6\nstart R1\n\
    Ben claims R7 swap Dee\nCy challenges Ben honest\nCy claims W+4 red";

#[test]
fn no_change_of_table_harms_a_followed_round() {
    let stacking = format!("options: stacking\n{UNDER_WAY}");
    let join = vec![SeatingIntent::TypeName("Eve".into()), SeatingIntent::Join];
    for (intents, expected) in [
        (vec![SeatingIntent::Leave(player(BEN))], "Ana 3, Cy 5, >Dee 3"),
        (vec![SeatingIntent::Dealer(player(CY))], "Ana 3, Ben 6, Cy 5, >Dee 3"),
        (vec![SeatingIntent::MoveUp(player(BEN))], "Ben 6, Ana 3, Cy 5, >Dee 3"),
        (join, "Ana 3, Ben 6, Cy 5, >Dee 3, Eve 7"),
    ] {
        let mut phone = table("liars", &stacking);
        phone.in_players(intents);
        assert_eq!(seats(&phone), expected);
        assert!(
            phone
                .table_view()
                .rows
                .iter()
                .flatten()
                .any(|control| control.label == "Takes 4")
        );
        assert!(
            !phone
                .app
                .game()
                .unwrap()
                .open()
                .referee
                .challengers(seat(CY))
                .is_empty()
        );
        assert_has(&sheet(&mut phone), "Cy challenged Ben: true");
    }
}

#[test]
fn where_is_my_hand_stays_true_when_its_holder_leaves() {
    let mut phone = table("liars", UNDER_WAY);
    phone.in_players([SeatingIntent::Leave(player(BEN))]);
    phone.tap(TablePanel::Hands);
    let html = panel_as_html(&phone.app);
    let whereabouts: Vec<_> = html
        .split("<b class=\"clip\">")
        .skip(1)
        .map(|rest| rest.split('<').next().unwrap())
        .collect();
    assert_eq!(whereabouts, ["Ana has it", "Dee has it", "Cy has it", "Ben left with it"]);
}

#[test]
fn deleting_the_round_before_leaves_the_dealer_and_the_turn() {
    let mut phone = table("liars", UNDER_WAY);
    let before = phone
        .table_view()
        .seats
        .iter()
        .map(|shown| (shown.deals, shown.cards, shown.has_turn))
        .collect::<Vec<_>>();
    phone.tap(Route::Correction(0));
    phone.tap(ScoreIntent::DeleteRound);
    let after = phone
        .table_view()
        .seats
        .iter()
        .map(|shown| (shown.deals, shown.cards, shown.has_turn))
        .collect::<Vec<_>>();
    assert_eq!(after, before);
}

#[test]
fn a_half_entered_score_outlasts_a_leaver_a_newcomer_and_their_undoing() {
    let mut phone = table("classic", "scoring: lowest-total");
    phone.tap(ScoreIntent::Begin(Seats::only(seat(ANA))));
    phone.tap_all([ScoreKey::Card(20), ScoreKey::Hand(Some(seat(CY))), ScoreKey::Card(7)]);
    phone.tap(Intent::Back);
    let join = |name: &str| [SeatingIntent::TypeName(name.into()), SeatingIntent::Join];
    phone.in_players([SeatingIntent::Leave(player(BEN))]);
    phone.in_players(join("Eve"));
    phone.in_players(join("Flo"));
    phone.tap(Intent::Undo);
    phone.tap(ScoreIntent::Begin(Seats::only(seat(ANA))));
    phone.tap_all([ScoreKey::Hand(Some(seat(DEE))), ScoreKey::Card(9)]);
    let eve = seat(4);
    phone.tap_all([ScoreKey::Hand(Some(eve)), ScoreKey::Card(50)]);
    phone.tap(ScoreIntent::Save);
    assert_eq!(phone.totals(), [0, 20, 7, 9, 50]);
    assert_record_replays(phone.app.game().unwrap());
}

#[test]
fn nobody_is_asked_for_the_hand_of_someone_who_left_in_mid_round() {
    let mut phone = table("classic", "scoring: lowest-total\nround\nreverse\nBen leaves");
    phone.tap(ScoreIntent::Begin(Seats::only(seat(ANA))));
    phone.tap_all([ScoreKey::Card(20), ScoreKey::Hand(Some(seat(DEE))), ScoreKey::Card(7)]);
    phone.tap(ScoreIntent::Save);
    assert_eq!(phone.totals(), [0, 0, 20, 7]);
    assert_has(&sheet(&mut phone), "During round 1: Ben left");
}

#[test]
fn a_win_stays_when_its_winner_goes_home_or_a_newcomer_has_more() {
    let mut phone =
        table("classic", "target: 100\nround\nCy out\nleft 10\nround\nBen out\nleft 140");
    phone.tap(Intent::Back);
    phone.in_players([SeatingIntent::Leave(player(BEN))]);
    phone.in_players([
        SeatingIntent::TypeName("Eve".into()),
        SeatingIntent::TypeTotal("200".into()),
        SeatingIntent::Join,
    ]);
    assert_eq!(phone.winners(), ["Ben"]);
    assert_record_replays(phone.app.game().unwrap());
}

#[test]
fn playing_on_reopens_a_game_that_was_ended() {
    let mut phone = table("classic", "round\nBen out\nleft 40");
    phone.tap_all([Intent::EndGame, Intent::PlayOn]);
    assert_eq!((phone.app.route(), phone.winners().len()), (Route::Table, 0));
    assert_record_replays(phone.app.game().unwrap());
}

#[test]
fn a_round_that_is_begun_after_the_target_can_be_continued() {
    let mut phone = table("classic", "round\nBen out\nleft 500");
    assert!(phone.app.documents().game_to_continue().is_none());
    phone.tap(Intent::PlayOn);
    phone.tap(TableIntent::Reverse);
    let (key, _) = phone.app.documents().game_to_continue().unwrap();
    phone.tap(Intent::OpenGame(key.clone()));
    assert_eq!(phone.app.route(), Route::Table);
}

#[test]
fn the_result_says_why_a_leader_who_left_has_not_won() {
    let mut phone =
        table("classic", "round\nBen out\nleft 400\nround\nCy out\nleft 10\nBen leaves");
    phone.tap(Intent::EndGame);
    assert_has(&screen_as_html(&phone.app), "Ben left with 400, and cannot win");
}

#[test]
fn a_change_of_seats_that_closes_a_claim_says_so() {
    let mut phone = table("liars", "round\nstart R1\nAna claims R+2");
    phone.tap(Route::Seating);
    phone.tap(SeatingIntent::MoveUp(player(CY)));
    assert_has(phone.notice(), "can no longer be challenged");
}

#[test]
fn the_last_round_cannot_be_one_that_is_past() {
    let mut phone = table("classic", &"round\nBen out\nleft 4\n".repeat(3));
    phone.tap(Route::TableRules(None));
    phone.tap_all([RulesIntent::Unit(Unit::Rounds), RulesIntent::Target("2".into())]);
    phone.tap(Intent::Back);
    assert_has(phone.notice(), "3 rounds have been played already");
    assert_eq!(phone.app.game().unwrap().scoring().unit, Unit::Points);
}
