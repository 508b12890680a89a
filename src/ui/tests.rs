use super::controls::Taps;
use super::table::Table;
use crate::app::form::FormIntent;
use crate::app::library::{LibraryIntent, Settings};
use crate::app::play::PlayIntent;
use crate::app::{App, Intent, Screen};
use crate::cards::Edition;
use crate::tests::device::{Memory, Phone};
use crate::tests::{NAMES, any, any_options, assert_record_replays, each_seed, ways_on};
use crate::words::{Language, say};
use dioxus::prelude::*;
use rand::prelude::*;
use strum::VariantArray;

/// The intents of the buttons that a finger can reach.
pub fn offered(app: &App) -> Vec<Intent> {
    let reachable =
        |app: App| app.panel.as_ref().map_or_else(|| super::screen(&app), |panel| super::panel(&app, panel));
    let taps = Taps::admitting(|_| true);
    app.language().speaking(|| {
        VirtualDom::new_with_props(reachable, app.clone()).with_root_context(taps.clone()).rebuild_in_place()
    });
    taps.offered()
}

#[test]
fn the_table_renders_as_text_from_its_view_alone() {
    let mut phone = Phone::new(0);
    phone.tap(FormIntent::Name(0, "<b>\"Ana\"".into()));
    phone.tap(FormIntent::Start);
    let view = phone.app.table_view().unwrap();
    let html = dioxus_ssr::render_element(rsx! { Table { view } });
    assert!(html.contains(r#"aria-label="Player 4, 0, Dealer""#) && html.contains("Challenge!"), "{html}");
    assert!(html.contains("Ana") && !html.contains("<b>\"Ana") && !html.contains("\"Ana\""), "{html}");
}

/// Taps at random in any language, and lets timers run out at random. Now and then it taps a button of an earlier
/// screen, as a slow finger does, and checks that the saves and the record hold everything.
fn monkey(rng: &mut StdRng, opening: &[Intent], taps: u64) {
    let storage = Memory::default();
    let (mut phone, mut earlier) = (Phone::open(storage.clone(), rng.random()), Vec::new());
    phone
        .tap(LibraryIntent::Settings(Settings { language: Some(any(rng, Language::VARIANTS)), ..Settings::default() }));
    opening.iter().for_each(|intent| _ = phone.tap(intent.clone()));
    for tap in 0..taps {
        let (app, is_late) = (&phone.app, !earlier.is_empty() && rng.random_ratio(1, 20));
        if is_late {
            phone.tap(any::<Intent>(rng, &earlier));
        } else if phone.timer.is_some() && rng.random_bool(0.7) {
            phone.wait();
        } else {
            let intents = offered(app);
            assert!(!intents.is_empty(), "no way on from {:?} with {:?}", app.screen(), app.panel);
            let leaves = |intent: &Intent| app.depth() == 1 && app.is_at_table() && matches!(intent, Intent::Back);
            let resumes = app.game_to_continue().filter(|_| app.screen() == Screen::Home && rng.random());
            let intent = Some(any(rng, &intents)).filter(|intent| !leaves(intent) || rng.random_bool(0.1));
            earlier = if rng.random_bool(0.3) { intents } else { earlier };
            phone.tap(resumes.map(|(key, _)| Intent::OpenGame(key.clone())).or(intent).unwrap_or(Intent::Dismiss));
            let inconsistent = phone.app.language().speaking(|| say!("problem-inconsistent"));
            assert_ne!(phone.app.notice.as_ref().map(|notice| &notice.text), Some(&inconsistent));
        }
        if let Some(kept) = phone.app.kept().filter(|_| tap % 10 == 0) {
            assert_record_replays(&kept.game);
            let copy = Memory::default();
            copy.documents.replace(storage.documents.borrow().clone());
            let mut reopened = Phone::open(copy, 0);
            assert_eq!(reopened.app.listings(), phone.app.listings());
            let (key, _) = phone.app.listings().into_iter().find(|(_, listing)| listing.id == kept.id).unwrap();
            assert_eq!(reopened.app.loaded_game(key).unwrap_or(kept), kept);
            assert_eq!(std::mem::take(&mut reopened.app.warnings), [""; 0]);
        }
    }
}

#[test]
fn a_late_tap_opens_no_empty_panel() {
    let mut phone = Phone::new(0);
    phone.tap(FormIntent::Start);
    phone.tap(crate::app::Panel::WhoWentOut);
    assert_eq!(phone.app.panel, None);
}

fn real_game(rng: &mut StdRng) -> Vec<Intent> {
    vec![FormIntent::Name(1, any(rng, &NAMES).into()).into(), FormIntent::Start.into()]
}

fn dealt_game(rng: &mut StdRng) -> Vec<Intent> {
    let edition = Edition::find(any(rng, &["liars", "liars", "classic", "classic-simple"])).unwrap();
    let mut form = vec![FormIntent::Edition(edition.clone()), FormIntent::Options(any_options(rng, edition.ruleset))];
    form.extend((0..rng.random_range(0..4)).map(|_| FormIntent::NextKind(rng.random_range(1..4))));
    form.extend((0..rng.random_range(0..3)).map(|_| FormIntent::Remove(1)));
    [Screen::PlaySetup.into()].into_iter().chain(form.into_iter().chain([FormIntent::Start]).map(Into::into)).collect()
}

/// `FACEDOWN_MONKEY` is the number of taps in all.
#[test]
fn no_run_of_taps_panics_or_loses_anything() {
    let taps: u64 = std::env::var("FACEDOWN_MONKEY").map_or(16_000, |taps| taps.parse().unwrap());
    each_seed(taps / 400, |rng| {
        let opening = if rng.random_bool(0.6) { real_game(rng) } else { dealt_game(rng) };
        monkey(rng, &opening, 400);
    });
}

#[test]
fn whatever_the_rules_and_however_many_share_the_phone_the_buttons_lead_to_a_rounds_end() {
    each_seed(40, |rng| {
        let mut phone = Phone::new(rng.random());
        dealt_game(rng).into_iter().for_each(|intent| _ = phone.tap(intent));
        for _ in 0..5_000 {
            let Some(view) = phone.app.play_view() else {
                return assert!(offered(&phone.app).contains(&PlayIntent::Review(0).into()));
            };
            if !phone.wait() {
                let intents = ways_on(view);
                assert!(!intents.is_empty(), "stuck at {:?}", phone.app.game().unwrap().open().referee);
                phone.tap(any(rng, &intents));
            }
        }
        panic!("the round never ended:\n{}", crate::record::write(phone.app.game().unwrap()));
    });
}
