//! The screens: the app's state in, intents out.

mod avatar;
mod board;
mod can_play;
mod card;
mod chart;
mod controls;
mod face;
mod frame;
#[cfg(not(target_arch = "wasm32"))]
pub mod guest;
mod hands;
mod history;
mod home;
mod host;
mod house_rules;
mod how_to_play;
mod icon;
mod later;
mod name;
mod option_row;
mod own_rules;
mod people;
mod person;
mod play;
mod play_home;
mod podium;
mod points;
mod preview;
mod receive;
mod result;
mod review;
mod ring;
mod rulebook;
mod ruling;
mod score_panels;
mod scoring;
mod seating;
mod settings;
mod setup;
mod share;
mod sheet;
mod storage_advice;
mod table;
mod table_panels;
mod table_rules;
mod target;
#[cfg(test)]
pub mod tests;

use crate::app::App;
use crate::app::Intent;
use crate::app::league::League;
use crate::app::play::log;
use crate::app::screens::{Panel, Screen};
use crate::app::solo::PlayHome;
use crate::words::{self, say};
use controls::Button;
use dioxus::prelude::*;
use frame::Dialog;

/// Where a control sends its intent. A page rendered as text has none.
#[derive(Clone, Copy)]
pub struct Dispatch(pub Callback<Intent>);

/// Embedded, since an installed program has no folder of assets beside it.
fn css() -> String {
    words::font_face()
        + concat!(
            include_str!("../../assets/styles/base.css"),
            include_str!("../../assets/styles/controls.css"),
            include_str!("../../assets/styles/overlays.css"),
            include_str!("../../assets/styles/cards.css"),
            include_str!("../../assets/styles/table.css"),
            include_str!("../../assets/styles/dock.css"),
            include_str!("../../assets/styles/screens.css"),
            include_str!("../../assets/styles/ask.css"),
            include_str!("../../assets/styles/scores.css"),
            include_str!("../../assets/styles/play.css"),
            include_str!("../../assets/styles/seats.css"),
            include_str!("../../assets/styles/middle.css"),
            include_str!("../../assets/styles/prompt.css"),
            include_str!("../../assets/styles/hand.css"),
            include_str!("../../assets/styles/podium.css"),
            include_str!("../../assets/styles/review.css"),
            include_str!("../../assets/styles/share.css"),
            include_str!("../../assets/styles/league.css"),
            include_str!("../../assets/styles/sizes.css"),
        )
}

#[component]
pub fn Styles() -> Element {
    rsx! {
        style { dangerous_inner_html: css() }
    }
}

pub fn app(app: &App) -> Element {
    let theme: &str = app.theme().into();
    let is_game_screen = matches!(
        app.screens().top(),
        Screen::Table(_) | Screen::Play(_) | Screen::Score | Screen::Correction { .. }
    );
    let has_two_panes = app.device().wide && is_game_screen;
    let parts = frame::Parts {
        id: app.route().into(),
        above: warnings(app),
        screen: screen(app),
        beside: app
            .game()
            .filter(|_| has_two_panes)
            .map(|game| sheet::pane(game, &app.documents().avatars(game))),
        panel: panel(app),
    };
    rsx! {
        div {
            id: "app",
            lang: "{app.language()}",
            "data-theme": theme,
            "data-depth": app.screens().depth(),
            {frame::frame(parts, app.notices())}
        }
    }
}

fn screen(app: &App) -> Element {
    top_screen(app).unwrap_or_else(|| home::screen(app))
}

/// None where what the screen is about is gone. The app closes such a screen.
fn top_screen(app: &App) -> Option<Element> {
    let saved = app.saved_game();
    let settings = app.library().settings;
    let epoch = app.screens().field_epoch();
    let calendar = app.device().calendar;
    let avatars = saved
        .map(|saved| app.documents().avatars(&saved.game))
        .unwrap_or_default();
    Some(match app.screens().top() {
        Screen::Home => home::screen(app),
        Screen::Setup | Screen::PlaySetup => setup::screen(app),
        Screen::PlayHome => play_home::screen(&PlayHome::new(app.documents(), app.now(), calendar)),
        Screen::HouseRules { preset_name, own_words } => {
            house_rules::screen(app, preset_name, own_words)
        }
        Screen::Points(draft) => points::screen(draft, epoch),
        Screen::Table(table) => {
            let view = table.view(saved?, settings.table_top, app.now()).with_avatars(&avatars);
            rsx! {
                table::Table { view }
            }
        }
        Screen::Play(_) => match app.play_view() {
            Some(view) => rsx! {
                play::Cards { view }
            },
            None => review::round_over(&app.round_over()?),
        },
        Screen::Score => scoring::screen(&saved?.game, saved?.draft()?),
        Screen::Correction { draft, .. } => scoring::screen(&saved?.game, draft),
        Screen::Review { round, frame } => {
            review::replay(saved?, *round, *frame, app.only_holder())
        }
        Screen::Sheet => sheet::screen(saved?, &avatars, calendar),
        Screen::Result => result::screen(saved?, app),
        Screen::Seating(draft) => seating::screen(saved?, draft, app.library(), epoch),
        Screen::TableRules(draft) => table_rules::screen(saved?, draft, app.library(), epoch),
        Screen::Rulebook(lookup) => rulebook::screen(&lookup.view(saved)?),
        Screen::HowToPlay(ruleset) => how_to_play::screen(*ruleset),
        Screen::CanPlay(question) => can_play::screen(&question.view(), question.rules()),
        Screen::History { pages } => history::screen(app.documents(), *pages, calendar),
        Screen::People(screen) => {
            people::screen(&screen.view(app.documents(), app.now(), calendar))
        }
        &Screen::Person(id, period) => {
            let league = League::of(app.documents(), period, app.now(), calendar);
            person::screen(&league.profile(id)?, period, calendar)
        }
        Screen::Settings => settings::screen(settings, app.device().browser),
        Screen::KeepGames => storage_advice::screen(app.device().browser?),
        Screen::Share(link) => share::screen(saved?, link.as_ref()),
        Screen::Receive(inbox) => receive::screen(inbox),
        Screen::Preview(preview) => preview::screen(preview, calendar),
        Screen::Host => host::screen(app.hosted()?),
        Screen::Board => board::screen(&app.board()?),
    })
}

fn panel(app: &App) -> Option<Dialog> {
    let saved = app.saved_game();
    let top = app.screens().top();
    if let Screen::Table(table) = top {
        return Some(table_panels::panel(table.panel()?, saved?, app));
    }
    let draft = if let Screen::Correction { draft, .. } = top {
        Some(draft)
    } else {
        saved.and_then(|saved| saved.draft())
    };
    Some(match app.screens().panel()? {
        Panel::Editions => setup::editions(app.form(), app.library()),
        Panel::WhoWentOut => score_panels::who_went_out(&saved?.game, draft?),
        Panel::Gap => score_panels::gap(&saved?.game, draft?),
        Panel::PlayMenu => play::panels::menu(app),
        Panel::Log => {
            let you = app.only_holder().and_then(|you| saved?.game.open().seat_of(you));
            play::panels::recent_moves(&log(saved?, you))
        }
        Panel::Backs => play::panels::backs(&app.play_view()?),
        Panel::Record => sheet::record(&saved?.game),
    })
}

fn warnings(app: &App) -> Element {
    let warnings = app.notices().warnings();
    rsx! {
        // The styles show it where they cannot work.
        p { class: "warning too-old", role: "alert", {say!("browser-too-old")} }
        if app.advises_on_storage() {
            {storage_advice::banner()}
        }
        if let Some(reason) = app.documents().failed_saves().next() {
            div { class: "warning", role: "alert",
                p { {say!("store-unsaved", reason = reason)} }
                Button { intent: Intent::RetrySaves, class: "small", {say!("store-retry")} }
            }
        }
        if !warnings.is_empty() {
            div { class: "warning", role: "alert",
                div {
                    for warning in warnings {
                        p { "{warning}" }
                    }
                }
                Button { intent: Intent::DismissWarnings, class: "small", {say!("ok")} }
            }
        }
    }
}
