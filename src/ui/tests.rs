use super::controls::Taps;
use super::table::Table;
use crate::app::documents::Settings;
use crate::app::play::{HandDraft, PlayView};
use crate::app::screens::{FormIntent, Panel, Route, Screen};
use crate::app::table::RealTable;
use crate::app::{App, Intent};
use crate::cards::Edition;
use crate::game::same_cards;
use crate::tests::device::{MemoryStorage, Phone};
use crate::tests::{NAMES, any, any_options, assert_record_replays, each_seed, ways_on};
use crate::words::{Language, say};
use dioxus::prelude::*;
use rand::prelude::*;
use strum::VariantArray;

/// The intents of the buttons that a finger can reach.
pub fn offered(app: &App) -> Vec<Intent> {
    let reachable =
        |app: App| super::panel(&app).map_or_else(|| super::screen(&app), |panel| panel.content);
    let taps = Taps::admitting(|_| true);
    app.language().speaking(|| {
        VirtualDom::new_with_props(reachable, app.clone())
            .with_root_context(taps.clone())
            .rebuild_in_place();
    });
    taps.offered()
}

pub fn panel_as_html(app: &App) -> String {
    dioxus_ssr::render_element(super::panel(app).unwrap().content)
}

pub fn screen_as_html(app: &App) -> String {
    let mut dom = VirtualDom::new_with_props(|app: App| super::screen(&app), app.clone());
    dom.rebuild_in_place();
    dioxus_ssr::render(&dom)
}

#[test]
fn the_table_renders_as_text_from_its_view_alone() {
    let mut phone = Phone::new(0);
    phone.fill_in(FormIntent::Name(0, "<b>\"Ana\"".into()));
    phone.start_game();
    let view = phone.table_view();
    let html = dioxus_ssr::render_element(rsx! {
        Table { view }
    });
    assert!(
        html.contains(r#"aria-label="Player 4, 0, Dealer""#) && html.contains("Challenge!"),
        "{html}"
    );
    assert!(
        html.contains("Ana") && !html.contains("<b>\"Ana") && !html.contains("\"Ana\""),
        "{html}"
    );
}

/// Taps at random in any language, and lets timers run out at random. Now and then it taps a button
/// of an earlier screen, as a slow finger does.
fn monkey(rng: &mut StdRng, opening: Vec<Intent>, taps: u64) {
    let storage = MemoryStorage::default();
    let mut phone = Phone::open(storage.clone(), rng.random());
    let mut earlier_buttons: Vec<Intent> = Vec::new();
    phone.tap(Settings { language: Some(any(rng, Language::VARIANTS)), ..Settings::default() });
    phone.tap_all(opening);
    for tap in 0..taps {
        let before = phone.app.clone();
        if !earlier_buttons.is_empty() && rng.random_ratio(1, 20) {
            phone.tap(any::<Intent>(rng, &earlier_buttons));
        } else if phone.timer.is_some() && rng.random_bool(0.7) {
            phone.wait();
        } else {
            let buttons = offered(&phone.app);
            assert!(!buttons.is_empty(), "no way on from {:?}", phone.app.screens());
            phone.tap(pick_a_button(&before, &buttons, rng));
            assert_ne!(
                phone.notice(),
                phone.app.language().speaking(|| say!("problem-inconsistent"))
            );
            if rng.random_bool(0.3) {
                earlier_buttons = buttons;
            }
        }
        assert_no_other_hand_shows(&phone.app);
        assert_nothing_half_entered_has_crossed_over(&before, &phone.app);
        if tap % 10 == 0 {
            assert_all_is_saved(&phone.app, &storage);
        }
    }
}

/// It seldom leaves the table, and often goes back there, since that is where most can happen.
fn pick_a_button(app: &App, buttons: &[Intent], rng: &mut StdRng) -> Intent {
    if let Some((key, _)) = app.documents().game_to_continue()
        && app.route() == Route::Home
        && rng.random()
    {
        return Intent::OpenGame(key.clone());
    }
    let intent = any(rng, buttons);
    let leaves_table =
        intent == Intent::Back && app.screens().depth() == 1 && app.screens().is_at_table();
    if leaves_table && rng.random_bool(0.9) { Intent::DismissWarnings } else { intent }
}

fn assert_no_other_hand_shows(app: &App) {
    let Some((saved, view)) = app.saved_game().zip(app.play_view()) else { return };
    let PlayView { hand: Some(hand), owner: Some(me), .. } = view else { return };
    // While a card is turned, a hand shows as it was before, and cannot be played.
    let is_current = hand.iter().all(|held| held.intent.is_some());
    let Some(cards) = saved.game.open().cards().filter(|_| is_current) else { return };
    assert_eq!(saved.bot(saved.game.open().seats[me.index()]), None, "a bot's hand is showing");
    let shown: Vec<_> = hand.iter().map(|held| held.card).collect();
    assert!(same_cards(&shown, cards.view(me).hand), "{shown:?} is not the hand of {me:?}");
}

/// A game that has just been opened has only the screens that come with it, and its own draft.
fn assert_nothing_half_entered_has_crossed_over(before: &App, after: &App) {
    let Some(key) = after.documents().open_key() else { return };
    if before.documents().open_key() == Some(key) {
        return;
    }
    match after.screens().top() {
        Screen::Table(table) => {
            assert_eq!(format!("{table:?}"), format!("{:?}", RealTable::default()))
        }
        Screen::Play(draft) => {
            assert_eq!(format!("{draft:?}"), format!("{:?}", HandDraft::default()))
        }
        Screen::Score | Screen::Result => {}
        other => panic!("a game opened under {other:?}"),
    }
    assert_eq!(after.screens().panel(), None);
    let draft = after.saved_game().unwrap().draft();
    let is_new = before.documents().listings().all(|(other, _)| other != key);
    match before.documents().game(key) {
        Some(earlier) => assert_eq!(draft, earlier.draft()),
        None if is_new => assert_eq!(draft, None),
        None => {}
    }
}

fn assert_all_is_saved(app: &App, storage: &MemoryStorage) {
    let Some((key, saved)) = app.documents().open_key().zip(app.saved_game()) else { return };
    assert_record_replays(&saved.game);
    let reopened = Phone::open(storage.copy(), 0).app;
    assert_eq!(reopened.documents().game(key), Some(saved));
    assert_eq!(reopened.documents().last_played_first(), app.documents().last_played_first());
    assert_eq!(reopened.notices().warnings(), [""; 0]);
}

#[test]
fn a_late_tap_opens_no_empty_panel() {
    let mut phone = Phone::new(0);
    phone.start_game();
    phone.tap(Panel::WhoWentOut);
    assert_eq!(phone.app.screens().panel(), None);
}

fn real_game(rng: &mut StdRng) -> Vec<Intent> {
    let name = FormIntent::Name(1, any(rng, &NAMES).into());
    vec![Route::Setup.into(), name.into(), Intent::StartGame]
}

pub fn dealt_game(rng: &mut StdRng) -> Vec<Intent> {
    let edition = Edition::find(any(rng, &crate::tests::REFEREED)).unwrap();
    let mut form = vec![
        FormIntent::Edition(edition.clone()),
        FormIntent::Options(any_options(rng, edition.ruleset)),
    ];
    form.extend((0..rng.random_range(0..4)).map(|_| FormIntent::NextKind(rng.random_range(1..4))));
    form.extend((0..rng.random_range(0..3)).map(|_| FormIntent::Remove(1)));
    let mut opening = vec![Route::PlaySetup.into()];
    opening.extend(form.into_iter().map(Intent::from));
    opening.push(Intent::StartGame);
    opening
}

/// `FACEDOWN_MONKEY` is the number of taps in all.
#[test]
fn no_run_of_taps_panics_or_loses_anything() {
    let taps: u64 = std::env::var("FACEDOWN_MONKEY").map_or(16_000, |taps| taps.parse().unwrap());
    each_seed(taps / 400, |rng| {
        let opening = if rng.random_bool(0.6) { real_game(rng) } else { dealt_game(rng) };
        monkey(rng, opening, 400);
    });
}

#[test]
fn whatever_the_rules_and_however_many_share_the_phone_the_buttons_lead_to_a_rounds_end() {
    each_seed(40, |rng| {
        let mut phone = Phone::new(rng.random());
        phone.tap_all(dealt_game(rng));
        for _ in 0..5_000 {
            let Some(view) = phone.app.play_view() else {
                phone.tap(Route::Play);
                return assert!(offered(&phone.app).contains(&Route::Review(0).into()));
            };
            if !phone.wait() {
                let intents = ways_on(view);
                assert!(
                    !intents.is_empty(),
                    "stuck at {:?}",
                    phone.app.game().unwrap().open().referee
                );
                phone.tap(any(rng, &intents));
            }
        }
        panic!("the round never ended:\n{}", crate::record::write(phone.app.game().unwrap()));
    });
}
