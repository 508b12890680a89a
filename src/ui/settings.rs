//! The settings.

use super::controls::{choice, link_row, plain_header, switch_row};
use crate::app::Screen;
use crate::app::exchange::{Format, ShareIntent};
use crate::app::library::{LibraryIntent, Settings, Theme};
use crate::app::play::Speed;
use crate::app::storage_advice::Browser;
use crate::words::{Language, say};
use dioxus::prelude::*;
use strum::VariantArray;

/// The message has an `about`.
fn switch(id: &str, mut settings: Settings, field: fn(&mut Settings) -> &mut bool) -> Element {
    let on = *field(&mut settings);
    *field(&mut settings) = !on;
    switch_row(say!(id), say!(format!("{id}.about")), on, Some(LibraryIntent::Settings(settings).into()))
}

pub fn table_top(settings: Settings) -> Element {
    switch("settings-table-top", settings, |settings| &mut settings.table_top)
}

pub fn screen(settings: Settings, browser: Option<Browser>) -> Element {
    let language = |language: Option<Language>| {
        let name =
            language.map_or_else(|| say!("language-device"), |language| language.speaking(|| say!("language-name")));
        choice(name, settings.language == language, LibraryIntent::Settings(Settings { language, ..settings }))
    };
    rsx! {
        {plain_header(say!("settings-title"))}
        div { class: "scroll",
            h2 { class: "label", {say!("settings-theme")} }
            div { class: "buttons",
                for &theme in Theme::VARIANTS {
                    {choice(say!(format!("theme-{}", <&str>::from(theme))), settings.theme == theme, LibraryIntent::Settings(Settings { theme, ..settings }))}
                }
            }
            h2 { class: "label", {say!("settings-language")} }
            div { class: "grid two", {language(None)} for &spoken in Language::VARIANTS { {language(Some(spoken))} } }
            p { class: "hint", {say!("settings-translated")} }
            h2 { class: "label", {say!("settings-table")} }
            {table_top(settings)}
            {switch("settings-haptics", settings, |settings| &mut settings.haptics)}
            div { class: "needs-voice", {switch("settings-speech", settings, |settings| &mut settings.speech)} }
            p { class: "no-voice hint", {say!("settings-no-voice")} }
            {pace(settings)}
            h2 { class: "label", {say!("backup-title")} }
            {browser.map(super::storage_advice::settings_row)}
            {link_row(say!("backup-save"), say!("backup-save.about"), ShareIntent::Export(Format::Backup))}
            {link_row(say!("backup-restore"), say!("backup-restore.about"), Screen::Receive)}
            h2 { class: "label needs-keys", {say!("settings-keys")} }
            p { class: "hint needs-keys", {say!("settings-keys.text")} }
            h2 { class: "label", {say!("settings-about")} }
            p { class: "hint", {say!("settings-about.text", version = env!("CARGO_PKG_VERSION"))} }
        }
    }
}

pub fn pace(settings: Settings) -> Element {
    rsx! {
        h2 { class: "label", {say!("settings-speed")} }
        div { class: "buttons",
            for &speed in Speed::VARIANTS {
                {choice(say!(format!("speed-{}", <&str>::from(speed))), settings.speed == speed, LibraryIntent::Settings(Settings { speed, ..settings }))}
            }
        }
        {switch("settings-always-wait", settings, |settings| &mut settings.always_wait)}
    }
}
