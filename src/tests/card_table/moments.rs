//! What the table shows, beat by beat.

use super::*;
use crate::app::play::{Mood, RoundOver, Voice};
use crate::cards::Noted;

const LIE: &str = "game: liars\nplayers: Ana, Bea\nround\n\
    hand Ana R1 G1 G2 G3\nhand Bea Y3* B1 B2\n\
    pile B8 B9\nstart R3\nAna plays R1\nBea claims R+2 with Y3*";

#[test]
fn a_challenge_is_cried_then_turned_and_only_then_paid_for() {
    let mut phone = table(1, LIE);
    assert_eq!(phone.caption(), "Bea says red +2. If it stands: You draw 2.");
    phone.press("Liar!");
    let beat = |phone: &Phone| {
        let view = phone.cards();
        let turned = view.reveal.map(|reveal| (reveal.was.to_string(), reveal.stamp));
        (phone.caption(), view.claim.is_some(), turned, view.rivals[0].cards, view.rivals[0].mood)
    };
    assert_eq!(beat(&phone), ("You challenge Bea.".into(), true, None, 2, Mood::Startled));
    assert_eq!(phone.cards().own_cry.unwrap().voice, Voice::Cry);
    phone.let_time_pass();
    let turned = Some(("Y3".into(), "Caught".into()));
    assert_eq!(beat(&phone), ("Bea was lying.".into(), false, turned, 2, Mood::Sore));
    phone.let_time_pass();
    let (caption, claim, turned, cards, _) = beat(&phone);
    assert!(caption.starts_with("Bea was lying. Bea takes it back and draws 1."), "{caption}");
    assert_eq!((claim, turned, cards, phone.cards().flights.cards.len()), (false, None, 4, 2));
}

#[test]
fn leaving_in_the_middle_of_a_challenge_does_not_take_it_back() {
    let mut phone = table(1, LIE);
    phone.press("Liar!");
    phone.tap(Intent::Back);
    phone.resume();
    assert!(phone.caption().starts_with("Bea was lying."));
}

#[test]
fn the_laid_cards_lie_on_the_table_and_are_turned_up_at_the_end() {
    let mut phone = table(
        1,
        "game: liars\nplayers: Ana, Bea, Cat\nround\n\
        hand Ana WL R1 R2\nhand Bea G1 B1 B2\nhand Cat Y1 Y2 Y3\n\
        start R3\nAna plays WL green\nBea lays G1\nCat lays Y1 as G5",
    );
    let laid = |phone: &Phone| {
        let shown = phone.cards().laid.into_iter();
        let spelled = |(card, is_false): (crate::cards::Card, _)| (card.to_string(), is_false);
        shown
            .map(|laid| (laid.said.to_string(), laid.was.map(spelled)))
            .collect::<Vec<_>>()
    };
    assert_eq!(laid(&phone), [("G1".into(), None), ("G5".into(), None)]);
    phone.press("Believe them");
    let turned_up =
        [("G1".into(), Some(("G1".into(), false))), ("G5".into(), Some(("Y1".into(), true)))];
    assert_eq!(laid(&phone), turned_up);
    phone.let_time_pass();
    assert_eq!(laid(&phone), []);
}

/// Up to the first cards that go unseen under a Wild Liar's Challenge, or back into the pile.
#[test]
fn no_card_is_ever_shown_in_two_places_or_in_none() {
    each_seed(100, |rng| {
        let mut phone = Phone::new(rng.random());
        phone.tap(Intent::Begin(Occasion::Quick));
        let mut has_laid = false;
        while let Some(view) = phone.app.play_view().filter(|view| view.pile.cards > 12) {
            let held = view.hand.iter().flatten().count()
                + view.rivals.iter().map(|rival| usize::from(rival.cards)).sum::<usize>();
            let lying = view.claim.iter().count() + view.laid.len() + view.reveal.iter().count();
            if has_laid && lying == 0 {
                return;
            }
            has_laid |= !view.laid.is_empty();
            let in_heap = view.heap.last().unwrap().number;
            assert_eq!(held + view.pile.cards + lying + in_heap, 112, "{}", phone.caption());
            if phone.let_time_pass().is_none() {
                phone.tap(any(rng, &ways_on(view)));
            }
        }
    });
}

#[test]
fn faces_and_words_are_the_same_whatever_the_bots_hold() {
    let shown = |bea: &str, played: &str| {
        let record = format!(
            "game: liars\nplayers: Ana, Mira\nround\n\
            hand Ana R1 G1 G2 G3\nhand Mira {played} {bea}\nstart R3\n\
            Ana plays R1\nMira claims R+2 with {played}"
        );
        let mut phone = table(1, &record);
        let claimed = screen_as_html(&phone.app);
        phone.press("Liar!");
        [claimed, screen_as_html(&phone.app)]
    };
    assert_eq!(shown("B1 B2", "Y3*"), shown("W+4 WL", "R+2"));
}

#[test]
fn a_liar_card_that_does_not_fit_is_playable_and_offers_three_lies_that_cannot_be_disproved() {
    let mut phone = table(
        1,
        "game: liars\nplayers: Ana, Bea\nround\nhand Ana B9* R5* G2\nhand Bea Y1 Y2\nstart R3",
    );
    let fits: Vec<Fit> = phone.cards().hand.unwrap().iter().map(|held| held.fit).collect();
    assert_eq!(fits, [Fit::Yes, Fit::No, Fit::AsLie]);
    phone.tap_card("R5*");
    assert_eq!(phone.claims(), ["R5"]);
    phone.tap_card("B9*");
    let lies = phone.claims();
    let is_red =
        |claim: &String| claim.parse::<Noted>().unwrap().color == Some(crate::cards::Color::Red);
    assert!(lies.len() == 3 && lies[0] == "R5" && lies.iter().all(is_red), "{lies:?}");
    phone.press("Other");
    assert_eq!(phone.claims().len(), 13 + 3 + 4);
}

#[test]
fn the_recap_says_what_was_false_about_a_regular_card_that_was_named_truly() {
    let mut phone = table(
        1,
        "game: liars\nplayers: Ana, Bea\nround\nhand Ana R1 R2\nhand Bea R5 Y2 Y4\nstart R3\n\
        Ana plays R1\nAna uno\nBea claims R5 with R5\nAna plays R2",
    );
    while phone.let_time_pass().is_some() {}
    let over = RoundOver::new(phone.app.saved_game().unwrap(), phone.app.only_holder());
    assert_eq!(plain(&over.bluffs[0].text), "Bea said red 5, and hid a Regular red 5");
    assert_eq!((over.title.as_str(), over.hands[0].hand.name.as_str()), ("You went out", "You"));
}

#[test]
fn sounds_and_vibrations_each_have_a_switch() {
    let is_heard_and_felt = |settings: Settings| {
        let mut phone = table(1, LIE);
        phone.tap(settings);
        let requests = phone.tap(Action::Challenge { by: 0.into(), of: 1.into() });
        [screen_as_html(&phone.app).contains(":cry"), requests.contains(&crate::app::Request::Buzz)]
    };
    assert_eq!(is_heard_and_felt(Settings { sounds: false, ..Settings::default() }), [false, true]);
    assert_eq!(
        is_heard_and_felt(Settings { haptics: false, ..Settings::default() }),
        [true, false]
    );
}
