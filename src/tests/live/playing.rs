//! What guests see and can do in a round.

use super::*;

#[test]
fn what_a_guest_receives_is_the_same_whatever_the_others_hold() {
    let received = |played: &str, others: [&str; 2], pile: &str| {
        let mut table =
            Table::stacked(&[&format!("{played} {}", others[0]), "G1 G2 R8", others[1]], pile);
        table.play(0, played, claims_red_five);
        table.wait();
        table.tap(1, card_tap("R8"));
        table.tap(2, GuestIntent::Hand(HandIntent::Act(Action::Draw(2.into()))));
        assert!(matches!(table.phase(), Phase::Drawn { .. }));
        table.pages.remove(1).received
    };
    let first = received("R5*", ["B1 B2", "Y1 Y2 Y4"], "R9");
    assert!(first.len() > 3 && first.iter().all(|page| page.contains("green 1")));
    assert_eq!(first, received("B9*", ["WL G4", "R6 R5* W+4"], "B4"));
}

#[test]
fn a_guest_cannot_act_for_another_seat_or_twice() {
    let mut table = Table::stacked(&["R1 R2 R4", "G1 G2 G4"], "B1 B2");
    let draw = GuestIntent::Hand(HandIntent::Act(Action::Draw(0.into())));
    let moves = |table: &Table| table.host.app.game().unwrap().open().notes.len();
    let before = moves(&table);
    let version = table.host.app.guest_view(1).unwrap().version;
    for intent in [
        draw.clone(),
        card_tap("R1"),
        GuestIntent::Hand(HandIntent::Act(Action::Stands)),
        GuestIntent::GoOn,
    ] {
        table.visit(1, Visit::Tap(intent, version.clone()));
    }
    table.connect(2, Some("0".repeat(32)));
    assert!(moves(&table) == before && table.pages[2].token.is_none() && !table.shows(2, "red 1"));
    let first = table.message(0, |intent| *intent == card_tap("R1"));
    let stale = table.message(0, |intent| *intent == card_tap("R2"));
    table.send(0, &first);
    table.tap(1, card_tap("G1"));
    table.tap(0, draw);
    table.tap(0, GuestIntent::Hand(HandIntent::Act(Action::Pass(0.into()))));
    table.tap(1, GuestIntent::Hand(HandIntent::Act(Action::Draw(1.into()))));
    table.tap(1, GuestIntent::Hand(HandIntent::Act(Action::Pass(1.into()))));
    let before = moves(&table);
    let mut stale = stale;
    stale["tap"]["count"] = 99.into();
    for message in &[first, stale] {
        table.send(0, message);
    }
    assert_eq!(moves(&table), before);
}

#[test]
fn guests_who_lay_their_cards_at_once_are_all_heard() {
    let mut table = Table::stacked(&["WL R2 R4", "G1 G2 G4", "G6 B1 B2"], "Y1");
    table.play(
        0,
        "WL",
        |action| matches!(action, Action::Play(play, _) if play.card.color == Some(Color::Green)),
    );
    let taps = [
        (2, table.message(2, |intent| *intent == card_tap("G6"))),
        (1, table.message(1, |intent| *intent == card_tap("G1"))),
    ];
    for (guest, message) in &taps {
        table.send(*guest, message);
    }
    assert!(matches!(table.phase(), Phase::WildChallenge(wild) if wild.noted.len() == 2));
}

#[test]
fn a_quick_next_player_cannot_shut_the_others_out() {
    let mut table = Table::stacked(&["B9* R2 R4", "R1 G2 G4", "G6 B1 B2"], "Y1");
    table.play(0, "B9*", claims_red_five);
    table.tap(1, card_tap("R1"));
    assert!(matches!(table.phase(), Phase::Claimed { .. }) && table.shows(1, "still open"));
    table.tap(
        2,
        GuestIntent::Hand(HandIntent::Act(Action::Challenge { by: 2.into(), of: 0.into() })),
    );
    assert!(table.shows(0, "Cy challenges you") && table.shows(1, "Cy challenges Ana"));
    table.wait();
    assert!(table.shows(0, "You were lying") && table.shows(2, "Ana was lying"));
}

#[test]
fn a_guests_sounds_stay_off_after_a_reload_and_are_nobody_elses() {
    let mut table = Table::stacked(&["R1 R2", "G1 G2"], "Y1");
    table.tap(0, GuestIntent::of(&crate::app::screens::Panel::PlayMenu.into()).unwrap());
    let quiet = crate::app::documents::Feedback { sounds: false, haptics: true };
    table.tap(0, GuestIntent::Feedback(quiet));
    table.connect(0, table.pages[0].token.clone());
    assert!(!table.shows(0, "data-sounds") && table.shows(0, "data-buzzes"));
    assert!(table.shows(1, "data-sounds"));
}

#[test]
fn at_a_real_table_the_first_challenge_counts_and_everyone_enters_their_own_cards() {
    let mut table = Table::with(
        MemoryStorage::default(),
        &[Route::Setup.into(), Intent::StartGame, Intent::OpenLiveTable, Intent::Back],
    );
    for guest in 0..2 {
        table.connect(guest, None);
    }
    assert!(!table.pages[0].buttons.contains(&GuestIntent::Sit(PlayerId(1))));
    table.host.tap(LiveIntent::MayEnter(true));
    table.redraw();
    for guest in 0..2 {
        table.tap(guest, GuestIntent::Sit(PlayerId(guest + 1)));
    }
    for guest in [1, 0] {
        table.tap(guest, GuestIntent::Challenge);
    }
    assert!(table.host.table_view().status.starts_with("Player 3 challenged first"));
    assert!(table.shows(0, "Player 3 challenged first"));
    assert_eq!(
        table.host.table_view().rows.concat().len(),
        1,
        "only Cancel, until the player is known"
    );
    table.host.tap(TableIntent::Pick(0.into()));
    table.host.tap(TableIntent::Verdict(Verdict::Lying));
    table.redraw();
    assert!(table.shows(0, "Player 1 was lying"));
    table.host.tap(ScoreIntent::Begin(vec![Seat::from(0)].into()));
    table.redraw();
    let taps = [(0, 9), (1, 20), (0, 9), (1, 5)].map(|(guest, points)| {
        (guest, table.message(guest, |intent| *intent == GuestIntent::Card(points)))
    });
    for (guest, message) in taps.iter().chain(&taps[..1]) {
        table.send(*guest, message);
    }
    table.tap(0, GuestIntent::Erase);
    assert_eq!(table.host.app.saved_game().unwrap().draft().unwrap().hand, Some(1.into()));
    table.host.tap(ScoreKey::Card(1));
    table.host.tap_all([ScoreIntent::Save, ScoreIntent::SaveAsItIs]);
    table.redraw();
    crate::tests::assert_record_replays(table.host.app.game().unwrap());
    assert!(table.shows(1, "Player 1, 35"));
}

#[test]
fn guests_who_tap_at_random_and_drop_out_finish_rounds_under_any_rules() {
    each_seed(12, |rng| {
        let edition = Edition::find(any(rng, &["liars", "liars", "classic"])).unwrap().clone();
        let options = any_options(rng, edition.ruleset);
        let bots = vec![Level::Normal; rng.random_range(0..3)];
        let mut table =
            Table::without_window(Form::for_guests(edition, options, &bots), &["Ana", "Ben"]);
        table.join("Late");
        for step in 0..6_000 {
            if step % 5 == 0 {
                table.assert_each_sees_only_their_own_hand(&["Ana", "Ben", "Late"]);
            }
            let guest = rng.random_range(0..3);
            if table.host.app.game().unwrap().players().len() == bots.len() + 3 {
                return;
            } else if rng.random_ratio(1, 100) {
                table.visit(guest, Visit::Leave);
                table.wait();
                table.connect(guest, table.pages[guest].token.clone());
            } else if table.host.timer.as_ref().is_some_and(|(millis, _)| *millis < 10_000)
                && rng.random()
            {
                table.wait();
            } else {
                let intents = match table.host.app.guest_view(guest as u64).unwrap().screen {
                    GuestScreen::Cards(view, _) => crate::tests::ways_on(*view)
                        .iter()
                        .filter_map(GuestIntent::of)
                        .collect(),
                    _ => table.pages[guest]
                        .buttons
                        .iter()
                        .filter(|intent| **intent == GuestIntent::GoOn)
                        .cloned()
                        .collect::<Vec<_>>(),
                };
                if let Some(intent) = intents.choose(rng) {
                    table.tap(guest, intent.clone());
                }
            }
        }
        panic!(
            "the latecomer was never dealt in: {:?}",
            table.host.app.game().unwrap().open().referee
        );
    });
}

#[test]
fn a_guests_challenge_waits_while_the_host_is_on_another_screen() {
    let mut table = sitting_at_a_real_table(MemoryStorage::default(), 1);
    table.host.tap(ScoreIntent::Begin(vec![Seat::from(0)].into()));
    table.host.tap(ScoreKey::Card(5));
    table.host.tap(Intent::Back);
    table.host.tap(Route::Settings);
    table.tap(0, GuestIntent::Challenge);
    assert_eq!(table.host.app.route(), Route::Settings);
    assert!(table.host.notice().starts_with("Player 2 challenged first"));
    assert!(table.shows(0, "Player 2 challenged first"));

    let (_, to_table) = table.host.app.notices().notice().unwrap().action.clone().unwrap();
    table.host.tap(to_table);
    assert!(table.host.table_view().status.starts_with("Player 2 challenged first"));
}

#[test]
fn only_someone_who_could_have_challenged_a_lie_has_missed_it() {
    let mut table = Table::stacked(&["B9*", "G1 G2 G4"], "Y1");
    table.play(0, "B9*", claims_red_five);
    table.tap(1, GuestIntent::Hand(HandIntent::Decline));
    table.tap(0, GuestIntent::Hand(HandIntent::ShowHands));
    assert!(table.shows(1, "You missed it"));
    assert!(table.shows(0, "Got away") && !table.shows(0, "You missed it"));
}
