//! Taking in a game or a backup, and looking at it first.

use super::controls::{Field, button, error, plain_header};
use super::icon::icon;
use crate::app::documents::SavedGame;
use crate::app::exchange::{
    Arrival, Counts, Inbox, MOST_FILE_BYTES, Preview, Relation, ShareIntent,
};
use crate::app::{Intent, summary};
use crate::share::ranking;
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(inbox: &Inbox) -> Element {
    rsx! {
        {plain_header(say!("receive-title"))}
        div { class: "scroll",
            // The page's script puts the camera's picture here.
            div { id: "camera", {icon("scan")} }
            {error(inbox.refusal.clone())}
            button { r#type: "button", class: "primary", "data-does": "scan",
                {say!("receive-camera")}
            }
            {file_button("", say!("receive-file"))}
            p { class: "hint", {say!("receive-file.about")} }
            div { class: "player",
                Field {
                    label: say!("receive-paste"),
                    placeholder: say!("receive-paste"),
                    value: &inbox.pasted,
                    epoch: 0,
                    class: "takes-paste",
                    enter: Intent::from(ShareIntent::OpenPasted),
                    intent: |text| Intent::from(ShareIntent::Paste(text)),
                }
                {button("small", say!("receive-open"), ShareIntent::OpenPasted)}
            }
        }
    }
}

/// The page's script has the user choose a file, and hands it in.
pub fn file_button(class: &str, label: String) -> Element {
    rsx! {
        button {
            r#type: "button",
            class,
            "data-does": "choose",
            "data-most": MOST_FILE_BYTES,
            "{label}"
        }
    }
}

pub fn preview(preview: &Preview, now: u64) -> Element {
    match preview.arrival() {
        Arrival::Backup(_) => backup(preview.counts()),
        Arrival::Game(saved) => rsx! {
            {plain_header(say!("receive-game"))}
            div { class: "scroll", tabindex: 0, {game(saved, now)} }
            {choices(preview.relation())}
        },
    }
}

const ADD: ShareIntent = ShareIntent::Accept { update: false };
const UPDATE: ShareIntent = ShareIntent::Accept { update: true };

fn backup(counts: Counts) -> Element {
    let rows = [
        (say!("receive-new-games"), counts.added),
        (say!("receive-later-games"), counts.updated),
        (say!("receive-known-games"), counts.known),
    ];
    rsx! {
        {plain_header(say!("receive-backup"))}
        div { class: "scroll", tabindex: 0,
            for (label, count) in rows {
                div { class: "row seated",
                    span { "{label}" }
                    b { "{count}" }
                }
            }
            p { class: "hint", {say!("receive-backup.about")} }
        }
        {button("primary", say!("receive-merge"), UPDATE)}
    }
}

fn choices(relation: &Relation) -> Element {
    match relation {
        Relation::New => button("primary", say!("receive-add"), ADD),
        Relation::Same(_) => rsx! {
            p { class: "hint", {say!("receive-same")} }
            {button("primary", say!("receive-open"), ADD)}
        },
        Relation::Later(_) => rsx! {
            p { class: "hint", {say!("receive-later")} }
            {button("", say!("receive-add-beside"), ADD)}
            {button("primary", say!("receive-update"), UPDATE)}
        },
        Relation::Earlier => rsx! {
            p { class: "hint", {say!("receive-earlier")} }
            {button("primary", say!("receive-add-beside"), ADD)}
        },
    }
}

fn game(SavedGame { game, played, .. }: &SavedGame, now: u64) -> Element {
    let when = say!("history-when", ago = summary::ago(*played, now), rounds = words::rounds(game));
    rsx! {
        div { class: "box",
            small { "{when}" }
            h2 { {summary::standing(game)} }
        }
        for placed in ranking(game) {
            div { class: "row seated",
                span { class: "clip", dir: "auto", {words::team(game, &placed.team)} }
                b { "{placed.total}" }
            }
        }
    }
}
