//! Home.

use super::card::spelled;
use super::controls::{button, labelled_icon};
use super::storage_advice::{bring_games, install_button};
use crate::app::{App, Intent, Screen, summary};
use crate::words::say;
use dioxus::prelude::*;

pub fn screen(app: &App) -> Element {
    rsx! {
        div { class: "corner-buttons",
            if app.device.browser.is_some_and(|browser| browser.offers_install) { {install_button("small")} }
            {labelled_icon("small", "scan", say!("receive-scan"), Screen::Receive)}
        }
        div { class: "hero",
            div { class: "fan", aria_hidden: true, for code in ["B0", "R7*", "back"] { {spelled(code)} } }
            h1 { {say!("app-name")} }
            p { {say!("app-motto")} }
        }
        if let Some((key, listing)) = app.game_to_continue() {
            section { class: "box continue",
                small {
                    {say!("home-game", ago = summary::ago(listing.played, app.now), game = listing.edition(), round = listing.rounds + 1)}
                }
                h2 { class: "lead", {listing.lead.sentence()} }
                {button("light", say!("home-continue"), Intent::OpenGame(key.clone()))}
            }
        }
        if app.offers_to_bring_games() { {bring_games()} }
        if app.hosted().is_some() { {super::host::row(app)} }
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
