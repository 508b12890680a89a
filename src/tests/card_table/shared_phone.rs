//! Several people at one phone.

use super::*;
use crate::app::screens::FormIntent;

/// Whose hand is on screen, and whose cover.
fn showing(phone: &Phone) -> (Option<Seat>, Option<Intent>) {
    let is_on_screen = phone.app.route() == Route::Play;
    let Some(view) = phone.app.play_view().filter(|_| is_on_screen) else { return (None, None) };
    assert_eq!(view.hand.is_some(), view.owner.is_some());
    (view.owner, view.cover.and_then(|cover| cover.lift?.intent))
}

#[test]
fn under_any_taps_at_any_moments_a_hand_is_seen_only_after_its_own_cover_was_lifted() {
    let lifts = std::sync::atomic::AtomicU32::new(0);
    each_seed(50, |rng| {
        let mut phone = Phone::new(rng.random());
        let mut opening = crate::ui::tests::dealt_game(rng);
        let jump_in = FormIntent::Option("jump-in".parse().unwrap(), rng.random());
        let last = opening.len() - 1;
        opening.splice(last..last, [FormIntent::Add.into(), jump_in.into()]);
        phone.tap_all(opening);
        let game = phone.keys().remove(0);
        let mut earlier: Vec<Intent> = vec![Intent::Back];
        for _ in 0..400 {
            let (hand_before, cover_before) = showing(&phone);
            let onward = phone.app.play_view().map(ways_on).unwrap_or_default();
            let timer = phone.timer.clone().map(|(_, then)| then);
            let intent = match rng.random_range(0..10) {
                _ if !phone.app.screens().is_at_table() => Intent::OpenGame(game.clone()),
                _ if phone.app.route() != Route::Play => Intent::Back,
                // A slow finger, or one that taps twice.
                0 => any(rng, &earlier),
                1 => earlier[earlier.len() - 1].clone(),
                2..=4 if timer.is_some() => timer.unwrap(),
                5..=7 if !onward.is_empty() => any(rng, &onward),
                _ => {
                    let buttons = offered(&phone.app);
                    earlier.push(any(rng, &buttons));
                    any(rng, &buttons)
                }
            };
            let was_staged = phone.app.play_view().is_some_and(|view| view.reveal.is_some());
            phone.tap(intent.clone());
            let Some(saved) = phone.app.saved_game() else { continue };
            let is_shared = saved
                .game
                .standings()
                .everyone()
                .iter()
                .filter(|&&player| saved.bot(player).is_none())
                .count()
                + saved.away().len()
                > 1;
            if let (Some(seat), _) = showing(&phone)
                && is_shared
                && hand_before != Some(seat)
            {
                let Intent::Hand(HandIntent::Lift { seat: lifted, .. }) = intent else {
                    panic!("{intent:?}")
                };
                let is_own = lifted == seat;
                assert!(
                    is_own && cover_before == Some(intent.clone()) && !was_staged,
                    "{intent:?}"
                );
                lifts.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            }
            earlier.push(intent);
        }
    });
    assert!(lifts.into_inner() > 5);
}

const JUMPING: &str = "game: classic\nplayers: Ana, Ben, Cy, Bot\noptions: jump-in\nround\n\
    hand Ana R5 R1 G1\nhand Ben G2 R2\nhand Cy R5 B1 B2\nhand Bot Y1 Y2\npile B8 B9\nstart R3";

#[test]
fn a_hand_says_whose_it_is_and_closes_with_its_turn_and_a_second_tap_opens_no_other() {
    let mut phone = table(3, JUMPING);
    let lift_ana = phone.cards().cover.unwrap().lift.unwrap().intent.unwrap();
    phone.tap(lift_ana.clone());
    assert_eq!(phone.cards().hand_title.unwrap(), "Ana's hand");
    assert!(phone.cards().cover.is_none() && !screen_as_html(&phone.app).contains("jumps in"));
    phone.tap(Action::Draw(0.into()));
    phone.press("Pass");
    for late in [Action::Pass(0.into()).into(), HandIntent::Decline.into(), lift_ana] {
        phone.tap(late);
        assert_eq!(phone.hand(), None);
    }
    assert_eq!(plain(&phone.cards().cover.unwrap().text), "Pass the phone to Ben.");
}

#[test]
fn someone_who_jumps_in_lifts_their_own_cover_and_the_table_waits_for_them() {
    let mut phone = table(3, JUMPING);
    phone.press("I'm Ana");
    phone.tap_card("R5");
    phone.press("Someone else");
    phone.press("Cy");
    assert_eq!(phone.hand(), None);
    phone.press("I'm Cy");
    assert_eq!(phone.hand().unwrap(), "R5 B1 B2");
    phone.tap_card("R5");
    assert!(matches!(phone.moves()[..], [.., Move::Play(play)] if play.by == 2.into()));
    assert_eq!(phone.hand(), None);
}

#[test]
fn a_call_of_uno_is_in_the_name_of_whoever_is_down_to_one_card() {
    let mut phone = table(3, &format!("{JUMPING}\nAna plays R1"));
    phone.press("I'm Ben");
    phone.tap_card("R2");
    let PlayView { uno, caller, hand, .. } = phone.cards();
    assert_eq!((caller.as_deref(), hand), (Some("Ben"), None));
    phone.tap(Action::Uno(0.into()));
    phone.tap(uno.intent.unwrap());
    assert!(matches!(phone.moves()[..], [.., Move::Play(_), Move::Uno(by)] if by == 1.into()));
}

#[test]
fn a_catch_asks_who_made_it() {
    let mut phone = table(3, &format!("{JUMPING}\nAna plays R1\nBen plays R2"));
    phone.tap(phone.cards().rivals.remove(1).catch.unwrap().intent.unwrap());
    phone.press("Cy");
    let caught = Move::Catch { by: Some(2.into()), of: 1.into() };
    assert_eq!(phone.moves().pop(), Some(caught));
}

#[test]
fn anyone_can_look_at_their_hand_before_they_believe_a_claim() {
    let mut phone = table(
        3,
        "game: liars\nplayers: Ana, Ben, Cy\nround\n\
        hand Ana G4* R1 R2\nhand Ben G1 G2\nhand Cy RS RS\n\
        start R3\nAna claims RS with G4*",
    );
    assert_eq!(phone.answers(), ["Believe", "Liar!"]);
    phone.press("Look at my hand");
    phone.press("Cy");
    phone.press("I'm Cy");
    assert_eq!(phone.hand().unwrap(), "RS RS");
    phone.press("Liar!");
    phone.press("Cy");
    assert!(matches!(phone.moves().pop(), Some(Move::Challenge { by, .. }) if by == 2.into()));
    assert_eq!(phone.hand(), None);
}

#[test]
fn a_panel_or_another_screen_covers_the_hand() {
    for away in [Intent::from(Panel::Log), Route::Sheet.into()] {
        let mut phone = table(3, JUMPING);
        phone.press("I'm Ana");
        phone.tap_all([away, Intent::Back]);
        assert_eq!(phone.hand(), None);
    }
}

const PLAIN_CLAIM: &str = "game: liars\nplayers: Ana, Ben, Cy\nround\n\
    hand Ana G4* R1\nhand Ben R2 G2 G3\nhand Cy B1 B2\nstart R3\nAna claims R5 with G4*";

#[test]
fn a_call_beside_an_open_hand_asks_who_made_it_and_leaves_that_hand_its_turn() {
    let mut phone = table(3, PLAIN_CLAIM);
    phone.let_time_pass();
    phone.press("I'm Ben");
    phone.tap(phone.cards().rivals.remove(0).catch.unwrap().intent.unwrap());
    phone.press("Cy");
    assert_eq!(phone.moves().pop(), Some(Move::Catch { by: Some(2.into()), of: 0.into() }));
    assert_eq!(plain(&phone.cards().prompt.text), "Your turn");
    phone.press("Liar!");
    phone.press("Cy");
    assert!(matches!(phone.moves().pop(), Some(Move::Challenge { by, .. }) if by == 2.into()));
}

#[test]
fn no_bot_moves_while_the_phone_asks_who_is_meant() {
    let mut phone = table(
        2,
        "game: classic\nplayers: Ana, Ben, Bot\nround\nhand Ana R1 G1 G2\nhand Ben R2 B1 B2\n\
        hand Bot R4 Y1 Y2\nstart R3\nAna plays R1\nBen plays R2",
    );
    let before = phone.moves();
    phone.press("Look at my hand");
    while phone.let_time_pass().is_some() {}
    assert_eq!(phone.moves(), before);
    phone.press("Cancel");
    phone.let_time_pass();
    assert!(phone.caption().starts_with("Bot plays"));
}

#[test]
fn someone_who_opens_their_hand_just_before_their_turn_can_take_it() {
    let mut phone = table(3, &format!("{JUMPING}\nAna plays R1\nBen draws\nBen passes"));
    phone.tap(HandIntent::AskForPhone(2.into()));
    phone.press("I'm Cy");
    phone.tap_card("R5");
    assert!(phone.caption().starts_with("Cy plays red 5"));
}

#[test]
fn the_backs_can_be_looked_at_with_ones_hand_open() {
    let mut phone = table(
        2,
        "game: flip\nplayers: Ana, Ben\nround\nhand Ana R1/P1\nhand Ben R2/P2\nstart R5/P5",
    );
    phone.press("I'm Ana");
    phone.tap(Panel::Backs);
    let buttons = offered(&phone.app);
    let backs: Vec<_> = phone.cards().rivals.into_iter().flat_map(|rival| rival.backs).collect();
    assert_eq!((buttons, backs), (vec![Intent::Back], vec!["P2".parse().unwrap()]));
}
