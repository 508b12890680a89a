use super::table::Table;
use crate::app::form::FormIntent;
use crate::app::play::PlayIntent;
use crate::app::{App, Effect, Intent, Screen};
use crate::cards::Edition;
use crate::tests::{NAMES, any, any_options, assert_record_replays, each_seed};
use crate::words::say;
use dioxus::prelude::*;
use rand::prelude::*;
use std::cell::RefCell;

thread_local! {
    static OFFERED: RefCell<Vec<Intent>> = const { RefCell::new(Vec::new()) };
}

/// Each button tells of its intent as it is drawn.
pub fn offer(intent: &Option<Intent>) {
    OFFERED.with_borrow_mut(|offered| offered.extend(intent.clone()));
}

/// The intents of the buttons that a finger can reach.
fn offered(app: &App) -> Vec<Intent> {
    let reachable =
        |app: App| app.panel.as_ref().map_or_else(|| super::screen(&app), |panel| super::panel(&app, panel));
    OFFERED.take();
    VirtualDom::new_with_props(reachable, app.clone()).rebuild_in_place();
    OFFERED.take()
}

#[test]
fn the_table_renders_as_text_from_its_view_alone() {
    let mut app = App::new(0, 0);
    app.update(FormIntent::Name(0, "<b>\"Ana\"".into()).into(), 0);
    app.update(FormIntent::Start.into(), 0);
    let view = app.table_view().unwrap();
    let html = dioxus_ssr::render_element(rsx! { Table { view } });
    assert!(html.contains(r#"aria-label="Player 4, 0, Dealer""#) && html.contains("Challenge!"), "{html}");
    assert!(html.contains("Ana") && !html.contains("<b>\"Ana") && !html.contains("\"Ana\""), "{html}");
}

/// Taps at random, and lets timers run out at random, checking after each that the saves hold everything.
fn monkey(rng: &mut StdRng, opening: &[Intent], taps: u64) -> App {
    let (mut app, mut reopened) = (App::new(0, rng.random()), App::new(0, 0));
    let (mut opening, mut timer) = (opening.iter().cloned(), None);
    for now in 0..taps {
        let intent = opening.next().or_else(|| timer.take_if(|_| rng.random_bool(0.7))).unwrap_or_else(|| {
            let intents = offered(&app);
            assert!(!intents.is_empty(), "no way on from {:?} with {:?}", app.screen(), app.panel);
            let leaves = |intent: &Intent| app.depth() == 1 && app.is_at_table() && matches!(intent, Intent::Back);
            let resumes = app.game_to_continue().filter(|_| app.screen() == Screen::Home && rng.random());
            let intent = Some(any(rng, &intents)).filter(|intent| !leaves(intent) || rng.random_bool(0.1));
            resumes.map(|(key, _)| Intent::OpenGame(key.clone())).or(intent).unwrap_or(Intent::Dismiss)
        });
        for effect in app.update(intent, now) {
            match effect {
                Effect::Save { key, text } => reopened.take_document(&key, text.as_bytes()).unwrap(),
                Effect::Wait { then, .. } => timer = Some(then),
                Effect::Speak(_) => {}
            }
        }
        assert_eq!(reopened.games(), app.games());
        assert_ne!(app.notice.as_ref().map(|notice| &notice.text), Some(&say!("problem-inconsistent")));
        app.game().filter(|_| now % 20 == 0).into_iter().for_each(assert_record_replays);
    }
    app
}

#[test]
fn no_run_of_taps_at_a_real_table_panics_or_loses_anything() {
    each_seed(30, |rng| {
        let opening = [FormIntent::Name(1, any(rng, &NAMES).into()).into(), FormIntent::Start.into()];
        monkey(rng, &opening, 400);
    });
}

fn dealt_game(rng: &mut StdRng) -> Vec<Intent> {
    let edition = Edition::find(any(rng, &["liars", "liars", "classic", "classic-simple"])).unwrap();
    let mut form = vec![FormIntent::Edition(edition.clone()), FormIntent::Options(any_options(rng, edition.ruleset))];
    form.extend((0..rng.random_range(0..4)).map(|_| FormIntent::NextKind(rng.random_range(1..4))));
    form.extend((0..rng.random_range(0..3)).map(|_| FormIntent::Remove(1)));
    [Screen::PlaySetup.into()].into_iter().chain(form.into_iter().chain([FormIntent::Start]).map(Into::into)).collect()
}

#[test]
fn no_run_of_taps_with_dealt_cards_panics_or_loses_anything() {
    each_seed(20, |rng| {
        let opening = dealt_game(rng);
        monkey(rng, &opening, 300);
    });
}

#[test]
fn whatever_the_rules_and_however_many_share_the_phone_the_buttons_lead_to_a_rounds_end() {
    each_seed(40, |rng| {
        let (mut app, mut pending) = (App::new(0, rng.random()), dealt_game(rng));
        pending.reverse();
        for _ in 0..20_000 {
            if app.game().is_some_and(|game| game.sheet().round_count() > 0) {
                assert!(app.play_view().is_none() && offered(&app).contains(&PlayIntent::Review(0).into()));
                return;
            }
            let intent = pending.pop().unwrap_or_else(|| {
                let view = app.play_view().unwrap();
                let cards = view
                    .hand
                    .into_iter()
                    .flatten()
                    .filter(|held| held.playable && view.my_turn)
                    .filter_map(|held| held.intent);
                let answers: Vec<_> = view.prompt.answers.into_iter().filter_map(|answer| answer.intent).collect();
                let choosing = answers.contains(&PlayIntent::Choose(None).into());
                let cards: Vec<_> = cards.filter(|_| !choosing).collect();
                assert!(!cards.is_empty() || !answers.is_empty(), "stuck at {:?}", app.game().unwrap().open().referee);
                any(rng, if cards.is_empty() { &answers } else { &cards })
            });
            pending.extend(app.update(intent, 0).into_iter().filter_map(|effect| match effect {
                Effect::Wait { then, .. } => Some(then),
                _ => None,
            }));
        }
        panic!("the round never ended");
    });
}
