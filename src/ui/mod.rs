//! The screens: the app's state in, intents out.

mod board;
mod card;
mod chart;
mod controls;
mod frame;
#[cfg(not(target_arch = "wasm32"))]
pub mod guest;
mod history;
mod home;
mod host;
mod house_rules;
mod how_to_play;
mod icon;
mod name;
mod play;
mod points;
mod receive;
mod result;
mod review;
mod ring;
mod rulebook;
mod ruling;
mod scoring;
mod seating;
mod settings;
mod setup;
mod share;
mod sheet;
mod storage_advice;
mod table;
mod table_panels;
#[cfg(test)]
pub mod tests;

use crate::app::live::CAN_HOST;
use crate::app::play::log;
use crate::app::{App, Intent, Panel, Screen};
use crate::words::{self, say};
use controls::Button;
use dioxus::prelude::*;

/// Where a control sends its intent. A page rendered as text has none.
#[derive(Clone, Copy)]
pub struct Dispatch(pub Callback<Intent>);

/// Embedded, since an installed program has no folder of assets beside it.
fn css() -> String {
    words::font_face()
        + concat!(
            include_str!("../../assets/styles/base.css"),
            include_str!("../../assets/styles/controls.css"),
            include_str!("../../assets/styles/cards.css"),
            include_str!("../../assets/styles/table.css"),
            include_str!("../../assets/styles/screens.css"),
            include_str!("../../assets/styles/play.css"),
            include_str!("../../assets/styles/share.css"),
            include_str!("../../assets/styles/sizes.css"),
        )
}

#[component]
pub fn Styles() -> Element {
    rsx! { style { dangerous_inner_html: css() } }
}

pub fn app(app: &App) -> Element {
    let theme: &str = app.library.settings.theme.into();
    let has_two_panes = app.device.wide && matches!(app.screen(), Screen::Table | Screen::Score(_) | Screen::Play);
    let parts = frame::Parts {
        id: app.screen().into(),
        above: warnings(app),
        screen: screen(app),
        beside: app.kept().filter(|_| has_two_panes).map(sheet::pane),
        panel: app.panel.as_ref().map(|shown| panel(app, shown)),
    };
    rsx! {
        div { id: "app", lang: "{app.language()}", "data-theme": theme, "data-depth": app.depth(),
            {frame::frame(parts, app.notice.as_ref(), app.taps)}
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
        (Screen::Settings, _) => settings::screen(app.library.settings, app.device.browser),
        (Screen::KeepGames, _) => app.device.browser.map_or_else(|| home::screen(app), storage_advice::screen),
        (Screen::Host, _) if CAN_HOST => host::screen(app),
        (Screen::Receive | Screen::Preview, _) => {
            match app.exchange.preview.as_ref().filter(|_| app.screen() == Screen::Preview) {
                Some(preview) => receive::preview(preview, app.now),
                None => receive::screen(&app.exchange),
            }
        }
        (Screen::Home | Screen::Host, _) | (_, None) => home::screen(app),
        (Screen::Table, _) => rsx! {
            if let Some(view) = app.table_view() {
                table::Table { view }
            }
        },
        (Screen::Score(_), Some(kept)) => {
            app.draft().map_or_else(|| sheet::screen(kept), |draft| scoring::screen(&kept.game, draft))
        }
        (Screen::Play, Some(kept)) => {
            app.play_view().map_or_else(|| review::round_over(&kept.round_over()), |view| rsx! { play::Cards { view } })
        }
        (Screen::Review(round), Some(kept)) => review::replay(kept, round, app.play.frame),
        (Screen::Sheet, Some(kept)) => sheet::screen(kept),
        (Screen::Share, Some(kept)) => share::screen(kept, app.exchange.link.as_ref()),
        (Screen::Board, Some(kept)) => board::screen(&app.board(&kept.game)),
        (Screen::Result, Some(kept)) => result::screen(kept),
        (Screen::Seating, Some(kept)) => seating::screen(app, &kept.game),
    }
}

fn panel(app: &App, panel: &Panel) -> Element {
    match (panel, app.kept()) {
        (Panel::Editions, _) => setup::editions(app),
        (_, None) => rsx! {},
        (Panel::Menu, Some(kept)) => table_panels::menu(app, kept),
        (Panel::Ruling(sheet), Some(kept)) => ruling::panel(sheet, kept.game.open(), &app.names()),
        (Panel::Hands, Some(kept)) => table_panels::hands(&kept.game.open().referee, &app.names()),
        (Panel::Seat(seat), Some(kept)) => table_panels::seat(*seat, &kept.game.open().referee, &app.names()),
        (Panel::Picker(picker), Some(kept)) => table_panels::picker(*picker, &kept.game.open().referee, &app.names()),
        (Panel::WhoWentOut, Some(kept)) => {
            app.draft().map_or(rsx! {}, |draft| scoring::who_went_out(&kept.game, draft))
        }
        (Panel::PlayMenu, _) => play::menu(app),
        (Panel::Log, Some(kept)) => play::recent_moves(&log(kept.game.open(), &app.names())),
        (Panel::Record, Some(kept)) => sheet::record(&kept.game),
    }
}

fn warnings(app: &App) -> Element {
    rsx! {
        // The styles show it where they cannot work.
        p { class: "warning too-old", role: "alert", {say!("browser-too-old")} }
        if app.advises_on_storage() { {storage_advice::banner()} }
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
