//! Home, and the settings.

use super::card::spelled;
use super::controls::{button, choice, labelled_icon, plain_header, switch_row};
use crate::app::library::{LibraryIntent, Settings, Theme};
use crate::app::play::Speed;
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
        {button("", say!("home-play"), Screen::PlaySetup)}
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
            {pace(settings)}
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

pub fn pace(settings: Settings) -> Element {
    let waiting = LibraryIntent::Settings(Settings { always_wait: !settings.always_wait, ..settings });
    rsx! {
        h2 { class: "label", {say!("settings-speed")} }
        div { class: "buttons",
            for &speed in Speed::VARIANTS {
                {choice(say!(format!("speed-{}", <&str>::from(speed))), settings.speed == speed, LibraryIntent::Settings(Settings { speed, ..settings }))}
            }
        }
        {switch_row(say!("settings-always-wait"), say!("settings-always-wait.about"), settings.always_wait, Some(waiting.into()))}
    }
}
