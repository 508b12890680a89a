//! Keeping the games safe from a browser that may erase them.

use super::controls::{Button, button, icon_button, link_row, plain_header, rich_text};
use super::icon::icon;
use super::receive::file_button;
use crate::app::Intent;
use crate::app::exchange::{Format, ShareIntent};
use crate::app::screens::Route;
use crate::app::storage_advice::{Browser, BrowserKind};
use crate::words::{rich, say};
use dioxus::prelude::*;

pub fn banner() -> Element {
    rsx! {
        div { class: "warning advice", role: "status",
            p { {say!("keep-warning")} }
            Button {
                intent: Intent::from(Route::KeepGames),
                class: "small primary",
                {say!("keep-show")}
            }
            {icon_button("close", say!("keep-dismiss"), Some(Intent::DismissStorageAdvice))}
        }
    }
}

pub fn settings_row(browser: Browser) -> Element {
    let state = if browser.keeps_games() { say!("keep-safe") } else { say!("keep-warning") };
    link_row(say!("keep-title"), state, Route::KeepGames)
}

/// The page's script asks the browser, which must hear of it during the tap.
pub fn install_button(class: &str) -> Element {
    rsx! {
        button { r#type: "button", class, "data-does": "install",
            {icon("install")}
            span { {say!("keep-install")} }
        }
    }
}

pub fn bring_games() -> Element {
    rsx! {
        section { class: "box",
            h2 { {say!("keep-bring")} }
            small { {say!("keep-bring.about")} }
            {file_button("light", say!("keep-bring.button"))}
        }
    }
}

pub fn screen(browser: Browser) -> Element {
    let state = if browser.keeps_games() {
        say!("keep-safe")
    } else if browser.is_safari() {
        say!("keep-seven-days")
    } else {
        say!("keep-no-promise")
    };
    let backup_class = if browser.offers_install { "" } else { "primary" };
    rsx! {
        {plain_header(say!("keep-title"))}
        div { class: "scroll", tabindex: 0,
            p { class: "box", "{state}" }
            if !browser.is_installed {
                {how_to_install(browser)}
            }
            p { class: "hint", {say!("keep-backup")} }
        }
        {button(backup_class, say!("backup-save"), ShareIntent::Export(Format::Backup))}
        if browser.offers_install {
            {install_button("primary")}
        }
    }
}

fn how_to_install(browser: Browser) -> Element {
    let steps = match browser.kind {
        BrowserKind::Ios => vec![
            rich!("keep-step-backup"),
            rich!("keep-step-home-screen"),
            rich!("keep-step-bring"),
        ],
        BrowserKind::MacSafari => {
            vec![rich!("keep-step-backup"), rich!("keep-step-dock"), rich!("keep-step-bring")]
        }
        BrowserKind::Other if browser.offers_install => {
            vec![rich!("keep-step-install"), rich!("keep-step-open")]
        }
        BrowserKind::Other => vec![rich!("keep-step-menu"), rich!("keep-step-open")],
    };
    rsx! {
        h2 { class: "label", {say!("keep-how")} }
        ol { class: "steps box",
            for step in steps {
                li {
                    p { {rich_text(&step)} }
                }
            }
        }
    }
}
