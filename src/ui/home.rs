//! Home, and the settings.

use super::card::spelled;
use super::controls::{button, choice, labelled_icon, plain_header, switch_row};
use crate::app::library::{LibraryIntent, Settings, Theme};
use crate::app::{App, Intent, Screen, summary};
use crate::words::{self, say};
use dioxus::prelude::*;
use strum::VariantArray;

pub fn screen(app: &App) -> Element {
    rsx! {
        div { class: "hero",
            div { class: "fan", aria_hidden: true, for code in ["B0", "R7*", "back"] { {spelled(code)} } }
            h1 { {say!("app-name")} }
            p { {say!("app-motto")} }
        }
        if let Some((key, kept)) = app.game_to_continue() {
            section { class: "box continue",
                small {
                    {say!("home-game", ago = summary::ago(kept.played, app.now), game = words::edition(&kept.game.setup().edition), round = kept.game.sheet().round_count() + 1)}
                }
                h2 { class: "clip", {summary::standing(&kept.game)} }
                {button("light", say!("home-continue"), Intent::OpenGame(key.clone()))}
            }
        }
        {button("primary", say!("home-score"), Screen::Setup)}
        nav { class: "buttons",
            {labelled_icon("tile", "book", say!("home-rules"), Screen::Rulebook)}
            {labelled_icon("tile", "clock", say!("history-title"), Screen::History)}
            {labelled_icon("tile", "people", say!("people-title"), Screen::People)}
            {labelled_icon("tile", "sliders", say!("settings-title"), Screen::Settings)}
        }
    }
}

pub fn settings(app: &App) -> Element {
    let settings = app.library.settings;
    let speech = LibraryIntent::Settings(Settings { speech: !settings.speech, ..settings });
    rsx! {
        {plain_header(say!("settings-title"))}
        div { class: "scroll",
            h2 { class: "label", {say!("settings-theme")} }
            div { class: "buttons",
                for &theme in Theme::VARIANTS {
                    {choice(say!(format!("theme-{}", <&str>::from(theme))), settings.theme == theme, LibraryIntent::Settings(Settings { theme, ..settings }))}
                }
            }
            h2 { class: "label", {say!("settings-sound")} }
            div { class: "needs-voice",
                {switch_row(say!("settings-speech"), say!("settings-speech.about"), settings.speech, Some(speech.into()))}
            }
            p { class: "no-voice hint", {say!("settings-no-voice")} }
            h2 { class: "label", {say!("settings-about")} }
            p { class: "hint", {say!("settings-about.text", version = env!("CARGO_PKG_VERSION"))} }
        }
    }
}
