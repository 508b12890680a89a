//! The screens: the app's state in, intents out.

mod card;
mod chart;
mod controls;
mod history;
mod home;
mod house_rules;
mod how_to_play;
mod icon;
mod play;
mod points;
mod result;
mod review;
mod ring;
mod rulebook;
mod ruling;
mod scoring;
mod seating;
mod setup;
mod sheet;
mod table;
mod table_panels;
#[cfg(test)]
mod tests;

use crate::app::{App, Intent, Panel, Screen};
use crate::words::say;
use base64::prelude::{BASE64_STANDARD, Engine};
use controls::Button;
use dioxus::prelude::*;

/// Where a control sends its intent. A page rendered as text has none.
#[derive(Clone, Copy)]
pub struct Dispatch(pub Callback<Intent>);

/// Embedded, since an installed program has no folder of assets beside it.
#[component]
pub fn Styles() -> Element {
    let font = BASE64_STANDARD.encode(include_bytes!("../../assets/fonts/outfit.woff2"));
    let css = [
        &format!("@font-face{{font-family:Outfit;font-weight:100 900;src:url(data:font/woff2;base64,{font})}}"),
        include_str!("../../assets/styles/base.css"),
        include_str!("../../assets/styles/controls.css"),
        include_str!("../../assets/styles/cards.css"),
        include_str!("../../assets/styles/table.css"),
        include_str!("../../assets/styles/screens.css"),
        include_str!("../../assets/styles/play.css"),
    ];
    rsx! { style { dangerous_inner_html: css.concat() } }
}

pub fn app(app: &App) -> Element {
    let (screen_id, theme): (&str, &str) = (app.screen().into(), app.library.settings.theme.into());
    rsx! {
        div { id: "app", "data-theme": theme, "data-depth": app.depth(), "data-awake": app.is_at_table(),
            div { class: "frame",
                {warnings(app)}
                for id in [screen_id] {
                    main { key: "{id}", class: "screen {id}-screen", "inert": app.panel.is_some().then_some("true"), {screen(app)} }
                }
                if let Some(shown) = &app.panel {
                    {panel(app, shown)}
                }
                {notice(app)}
            }
            div { id: "back", hidden: true, Button { intent: Intent::Back } }
        }
    }
}

fn screen(app: &App) -> Element {
    match (app.screen(), app.kept()) {
        (Screen::Setup | Screen::PlaySetup, _) => setup::screen(app),
        (Screen::HouseRules, _) => house_rules::screen(app),
        (Screen::Points, _) => points::screen(app),
        (Screen::Rulebook, _) => rulebook::screen(app),
        (Screen::HowToPlay(ruleset), _) => how_to_play::screen(ruleset),
        (Screen::CanPlay, _) => rulebook::can_play(app),
        (Screen::History, _) => history::screen(app),
        (Screen::People, _) => history::people(app),
        (Screen::Settings, _) => home::settings(app),
        (Screen::Home, _) | (_, None) => home::screen(app),
        (Screen::Table, _) => rsx! {
            if let Some(view) = app.table_view() {
                table::Table { view }
            }
        },
        (Screen::Score(_), Some(kept)) => {
            app.draft().map_or_else(|| sheet::screen(kept), |draft| scoring::screen(&kept.game, draft))
        }
        (Screen::Play, Some(kept)) => {
            app.play_view().map_or_else(|| review::round_over(kept), |view| rsx! { play::Cards { view } })
        }
        (Screen::Review(round), Some(kept)) => review::replay(kept, round, app.play.frame),
        (Screen::Sheet, Some(kept)) => sheet::screen(kept),
        (Screen::Result, Some(kept)) => result::screen(kept),
        (Screen::Seating, Some(kept)) => seating::screen(app, &kept.game),
    }
}

fn panel(app: &App, panel: &Panel) -> Element {
    match (panel, app.kept()) {
        (Panel::Editions, _) => setup::editions(app),
        (_, None) => rsx! {},
        (Panel::Menu, Some(kept)) => table_panels::menu(kept),
        (Panel::Ruling(sheet), Some(kept)) => ruling::panel(sheet, kept.game.open(), &app.names()),
        (Panel::Hands, Some(kept)) => table_panels::hands(&kept.game.open().referee, &app.names()),
        (Panel::Seat(seat), Some(kept)) => table_panels::seat(*seat, &kept.game.open().referee, &app.names()),
        (Panel::Picker(picker), Some(kept)) => table_panels::picker(*picker, &kept.game.open().referee, &app.names()),
        (Panel::WhoWentOut, Some(kept)) => {
            app.draft().map_or(rsx! {}, |draft| scoring::who_went_out(&kept.game, draft))
        }
        (Panel::PlayMenu, _) => play::menu(app),
        (Panel::Log, Some(kept)) => play::recent_moves(app, &kept.game),
        (Panel::Record, Some(kept)) => sheet::record(&kept.game),
    }
}

fn warnings(app: &App) -> Element {
    rsx! {
        if let Some(reason) = app.unsaved.values().next() {
            div { class: "warning", role: "alert",
                p { {say!("store-unsaved", reason = reason)} }
                Button { intent: Intent::RetrySaves, class: "small", {say!("store-retry")} }
            }
        }
        if !app.warnings.is_empty() {
            div { class: "warning", role: "alert",
                div { for warning in &app.warnings { p { "{warning}" } } }
                Button { intent: Intent::Dismiss, class: "small", {say!("ok")} }
            }
        }
    }
}

fn notice(app: &App) -> Element {
    rsx! {
        div { class: "notices", role: "status",
            for notice in app.notice.iter() {
                div { key: "{app.taps}", class: if notice.action.is_some() { "notice" } else { "notice fades" },
                    p { "{notice.text}" }
                    if let Some((label, intent)) = &notice.action {
                        Button { intent: intent.clone(), class: "small", "{label}" }
                    }
                }
            }
        }
    }
}
