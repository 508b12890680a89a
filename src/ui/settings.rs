//! The settings.

use super::controls::{choice, link_row, plain_header, switch_row};
use crate::app::documents::{Settings, Speed, Theme};
use crate::app::exchange::{Format, ShareIntent};
use crate::app::screens::Route;
use crate::app::storage_advice::Browser;
use crate::words::{Language, say};
use dioxus::prelude::*;
use strum::VariantArray;

/// The message has an `about`.
fn switch(id: &str, mut settings: Settings, field: fn(&mut Settings) -> &mut bool) -> Element {
    let on = *field(&mut settings);
    *field(&mut settings) = !on;
    switch_row(say!(id), say!(format!("{id}.about")), on, Some(settings.into()))
}

pub fn table_top(settings: Settings) -> Element {
    switch("settings-table-top", settings, |settings| &mut settings.table_top)
}

pub fn sounds_and_haptics(settings: Settings) -> Element {
    rsx! {
        {switch("settings-sounds", settings, |settings| &mut settings.sounds)}
        {switch("settings-haptics", settings, |settings| &mut settings.haptics)}
    }
}

pub fn screen(settings: Settings, browser: Option<Browser>) -> Element {
    rsx! {
        {plain_header(say!("settings-title"))}
        div { class: "scroll",
            {themes(settings)}
            {languages(settings)}
            h2 { class: "label", {say!("settings-table")} }
            {table_top(settings)}
            {sounds_and_haptics(settings)}
            div { class: "needs-voice",
                {switch("settings-speech", settings, |settings| &mut settings.speech)}
            }
            p { class: "no-voice hint", {say!("settings-no-voice")} }
            {pace(settings)}
            {backups(browser)}
            h2 { class: "label needs-keys", {say!("settings-keys")} }
            p { class: "hint needs-keys", {say!("settings-keys.text")} }
            p { class: "hint needs-keys", {say!("play-keys")} }
            h2 { class: "label", {say!("settings-about")} }
            p { class: "hint", {say!("settings-about.text", version = env!("CARGO_PKG_VERSION"))} }
        }
    }
}

fn themes(settings: Settings) -> Element {
    let theme_choice = |theme: Theme| {
        let label = say!(format!("theme-{}", <&str>::from(theme)));
        choice(label, settings.theme == theme, Settings { theme, ..settings })
    };
    rsx! {
        h2 { class: "label", {say!("settings-theme")} }
        div { class: "buttons",
            for &theme in Theme::VARIANTS {
                {theme_choice(theme)}
            }
        }
    }
}

fn languages(settings: Settings) -> Element {
    let language_choice = |language: Option<Language>| {
        let name = match language {
            Some(language) => language.speaking(|| say!("language-name")),
            None => say!("language-device"),
        };
        choice(name, settings.language == language, Settings { language, ..settings })
    };
    rsx! {
        h2 { class: "label", {say!("settings-language")} }
        div { class: "grid two",
            {language_choice(None)}
            for &language in Language::VARIANTS {
                {language_choice(Some(language))}
            }
        }
        p { class: "hint", {say!("settings-translated")} }
    }
}

fn backups(browser: Option<Browser>) -> Element {
    let save = ShareIntent::Export(Format::Backup);
    rsx! {
        h2 { class: "label", {say!("backup-title")} }
        {browser.map(super::storage_advice::settings_row)}
        {link_row(say!("backup-save"), say!("backup-save.about"), save)}
        {link_row(say!("backup-restore"), say!("backup-restore.about"), Route::Receive)}
    }
}

pub fn pace(settings: Settings) -> Element {
    let speed_choice = |speed: Speed| {
        let label = say!(format!("speed-{}", <&str>::from(speed)));
        choice(label, settings.speed == speed, Settings { speed, ..settings })
    };
    rsx! {
        h2 { class: "label", {say!("settings-speed")} }
        div { class: "buttons",
            for &speed in Speed::VARIANTS {
                {speed_choice(speed)}
            }
        }
        {switch("settings-always-wait", settings, |settings| &mut settings.always_wait)}
    }
}
