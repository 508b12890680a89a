//! Home.

use super::card::spelled;
use super::controls::{button, labelled_icon};
use super::storage_advice::{bring_games, install_button};
use crate::app::documents::{Listing, Occasion};
use crate::app::screens::Route;
use crate::app::storage_advice::offers_to_bring_games;
use crate::app::{App, Intent, summary};
use crate::words::say;
use dioxus::prelude::*;

pub fn screen(app: &App) -> Element {
    rsx! {
        div { class: "corner-buttons",
            if app.device().browser.is_some_and(|browser| browser.offers_install) {
                {install_button("small")}
            }
            {labelled_icon("small", "scan", say!("receive-scan"), Route::Receive)}
        }
        div { class: "hero",
            div { class: "fan", aria_hidden: true,
                for code in ["B0", "R7*", "back"] {
                    {spelled(code)}
                }
            }
            h1 { {say!("app-name")} }
            p { {say!("app-motto")} }
        }
        if let Some((key, listing)) = app.documents().game_to_continue() {
            {game_to_continue(key, listing, app.now())}
        }
        if offers_to_bring_games(app.device().browser, app.documents()) {
            {bring_games()}
        }
        if app.hosted().is_some() {
            {super::host::row(app)}
        }
        {button("primary", say!("home-score"), Route::Setup)}
        div { class: "buttons",
            {button("", say!("home-play"), Route::PlayHome)}
            {button("", say!("solo-quick"), Intent::Begin(Occasion::Quick))}
        }
        nav { class: "buttons",
            {labelled_icon("tile", "book", say!("home-rules"), Route::Rulebook)}
            {labelled_icon("tile", "clock", say!("history-title"), Route::History)}
            {labelled_icon("tile", "people", say!("people-title"), Route::People)}
            {labelled_icon("tile", "sliders", say!("settings-title"), Route::Settings)}
        }
    }
}

fn game_to_continue(key: &str, listing: &Listing, now: u64) -> Element {
    let ago = summary::ago(listing.played, now);
    let about = say!("home-game", ago = ago, game = listing.edition(), round = listing.rounds + 1);
    rsx! {
        section { class: "box continue",
            small { "{about}" }
            h2 { class: "lead", {listing.lead.sentence()} }
            {button("light", say!("home-continue"), Intent::OpenGame(key.into()))}
        }
    }
}
