use super::table::Table;
use crate::app::form::FormIntent;
use crate::app::{App, Effect, Intent, Screen};
use crate::tests::{NAMES, any, assert_record_replays, each_seed};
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
    let mut app = App::new(0);
    app.update(FormIntent::Name(0, "<b>\"Ana\"".into()).into(), 0);
    app.update(FormIntent::Start.into(), 0);
    let view = app.table_view().unwrap();
    let html = dioxus_ssr::render_element(rsx! { Table { view } });
    assert!(html.contains(r#"aria-label="Player 4, 0, Dealer""#) && html.contains("Challenge!"), "{html}");
    assert!(html.contains("Ana") && !html.contains("<b>\"Ana") && !html.contains("\"Ana\""), "{html}");
}

#[test]
fn no_run_of_taps_panics_or_loses_anything() {
    each_seed(40, |rng| {
        let (mut app, mut reopened) = (App::new(0), App::new(0));
        app.update(FormIntent::Name(1, any(rng, &NAMES).into()).into(), 0);
        for now in 0..400 {
            let intents = offered(&app);
            assert!(!intents.is_empty(), "no way on from {:?} with {:?}", app.screen(), app.panel);
            let mut intent = any(rng, &intents);
            let lingers = matches!(intent, Intent::Back) && app.screen() == Screen::Table && app.depth() == 1;
            if lingers && rng.random_bool(0.9) {
                continue;
            } else if app.screen() == Screen::Home && rng.random() {
                intent = FormIntent::Start.into();
            }
            for effect in app.update(intent, now) {
                if let Effect::Save { key, text } = effect {
                    reopened.take_document(&key, text.as_bytes()).unwrap();
                }
            }
            assert_eq!(reopened.games(), app.games());
            app.game().filter(|_| now % 10 == 0).into_iter().for_each(assert_record_replays);
        }
    });
}
