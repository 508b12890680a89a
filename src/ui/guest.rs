//! A guest's page, drawn as text by the same components as the app.

use super::controls::{Button, Taps, header, rich_text};
use super::{board, frame, host, play, review, scoring, table};
use crate::app::host::{GuestIntent, GuestPanel, GuestScreen, GuestView, Lobby};
use crate::app::table::RulingView;
use crate::words::say;
use dioxus::prelude::*;

/// The empty page, which the script at this path fills.
pub fn document(script: &str) -> String {
    let title = say!("app-name");
    let styles = super::css();
    let icon = data_encoding::BASE64.encode(include_bytes!("../../assets/icons/icon.svg"));
    format!(
        r#"<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:image/svg+xml;base64,{icon}">
<style>{styles}</style></head>
<body class="guest"><div id="main"></div><script src="{script}"></script></body></html>"#
    )
}

/// The HTML, and what each button in it stands for.
pub fn page(view: &GuestView) -> (String, Vec<GuestIntent>) {
    let taps = Taps::admitting(|intent| GuestIntent::of(intent).is_some());
    let mut dom = VirtualDom::new_with_props(root, view.clone()).with_root_context(taps.clone());
    view.language.speaking(|| dom.rebuild_in_place());
    (dioxus_ssr::render(&dom), taps.offered().iter().filter_map(GuestIntent::of).collect())
}

fn root(view: GuestView) -> Element {
    let (id, screen) = match &view.screen {
        GuestScreen::Lobby(shown) => ("lobby", lobby(shown)),
        GuestScreen::Cards(cards, _) => (
            "play",
            rsx! {
                play::Cards { view: (**cards).clone() }
            },
        ),
        GuestScreen::RoundOver(over) => ("round-over", review::round_over(over)),
        GuestScreen::Table(shown, ruled) => (
            "table",
            rsx! {
                table::Table { view: (**shown).clone() }
                {ruled.as_ref().map(ruling)}
            },
        ),
        GuestScreen::OwnCards { sides, side, cards } => {
            ("score", scoring::own_cards(sides, *side, cards))
        }
        GuestScreen::Board(shown) => ("board", board::screen(shown)),
    };
    let panel = match &view.screen {
        GuestScreen::Cards(cards, Some(panel)) => Some(match panel {
            GuestPanel::Log(lines) => play::panels::recent_moves(lines),
            GuestPanel::Menu => play::panels::guests_menu(cards),
            GuestPanel::Backs => play::panels::backs(cards),
        }),
        _ => None,
    };
    let is_dealt = matches!(view.screen, GuestScreen::Cards(..) | GuestScreen::RoundOver(_));
    let above = rsx! {
        p { class: "warning offline", role: "alert", {say!("live-offline")} }
        p { class: "warning stopped", role: "alert", {say!("live-stopped")} }
        if view.is_removed {
            p { class: "warning removed", role: "alert", {say!("live-removed")} }
        }
    };
    let parts = frame::Parts { id, above, screen, beside: None, panel };
    rsx! {
        div {
            id: "app",
            lang: "{view.language}",
            "data-theme": if is_dealt { "dark" } else { "device" },
            {frame::frame(parts, &view.notices)}
        }
    }
}

fn lobby(lobby: &Lobby) -> Element {
    let board = rsx! {
        Button { intent: Some(GuestIntent::BOARD.into()), class: "small", {say!("live-board")} }
    };
    rsx! {
        {
            header(
                lobby.title.clone(),
                say!("live-title"),
                if lobby.has_begun {
                    board
                } else {
                    rsx! {}
                },
            )
        }
        if lobby.asks_name {
            form { id: "join", class: "box join",
                label { r#for: "name",
                    b { {say!("live-your-name")} }
                }
                div { class: "player",
                    input {
                        id: "name",
                        name: "name",
                        r#type: "text",
                        dir: "auto",
                        autocomplete: "given-name",
                        maxlength: 160,
                        required: true,
                    }
                    button { class: "small primary", {say!("seating-join")} }
                }
            }
        }
        div { class: "scroll", tabindex: 0, {host::players(&lobby.players)} }
        p { class: "asked", role: "status", "{lobby.status}" }
        if let Some(go_on) = &lobby.go_on {
            {table::control(go_on)}
        }
    }
}

fn ruling(ruling: &RulingView) -> Element {
    rsx! {
        section { class: "box told", role: "alert",
            div { class: "verdict",
                div {
                    small { class: "clip", "{ruling.context}" }
                    h2 { "{ruling.headline}" }
                }
            }
            ol { class: "steps",
                for step in &ruling.steps {
                    li {
                        p { {rich_text(step)} }
                    }
                }
            }
        }
    }
}
