//! Taking in a game or a backup, and looking at it first.

use super::controls::{Field, button, error, plain_header};
use super::icon::icon;
use crate::app::exchange::{Arrival, Exchange, Kinship, MOST_FILE_BYTES, Preview, ShareIntent};
use crate::app::{Intent, Kept, summary};
use crate::share::ranking;
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(exchange: &Exchange) -> Element {
    rsx! {
        {plain_header(say!("receive-title"))}
        div { class: "scroll",
            // The page's script puts the camera's picture here.
            div { id: "camera", {icon("scan")} }
            {error(exchange.refusal.clone())}
            button { r#type: "button", class: "primary", "data-does": "scan", {say!("receive-camera")} }
            {file_button("", say!("receive-file"))}
            p { class: "hint", {say!("receive-file.about")} }
            div { class: "player",
                Field { label: say!("receive-paste"), placeholder: say!("receive-paste"), value: &exchange.pasted, epoch: 0, class: "takes-paste",
                    enter: Intent::from(ShareIntent::OpenPasted), intent: |text| Intent::from(ShareIntent::Paste(text)) }
                {button("small", say!("receive-open"), ShareIntent::OpenPasted)}
            }
        }
    }
}

/// The page's script has the user choose a file, and hands it in.
pub fn file_button(class: &str, label: String) -> Element {
    rsx! { button { r#type: "button", class, "data-does": "choose", "data-most": MOST_FILE_BYTES, "{label}" } }
}

pub fn preview(preview: &Preview, now: u64) -> Element {
    let accept = |class, id: &str, update| button(class, say!(id), ShareIntent::Accept { update });
    let ([added, updated, known], kinship) = (preview.counts(), preview.kinships.first());
    match &preview.arrival {
        Arrival::Backup(_) => rsx! {
            {plain_header(say!("receive-backup"))}
            div { class: "scroll", tabindex: 0,
                for (id, count) in [("receive-new-games", added), ("receive-later-games", updated), ("receive-known-games", known)] {
                    div { class: "row seated", span { {say!(id)} } b { "{count}" } }
                }
                p { class: "hint", {say!("receive-backup.about")} }
            }
            {accept("primary", "receive-merge", true)}
        },
        Arrival::Game(kept) => rsx! {
            {plain_header(say!("receive-game"))}
            div { class: "scroll", tabindex: 0, {game(kept, now)} }
            match kinship {
                Some(Kinship::Same(_)) => rsx! { p { class: "hint", {say!("receive-same")} } {accept("primary", "receive-open", false)} },
                Some(Kinship::Later(_)) => rsx! {
                    p { class: "hint", {say!("receive-later")} }
                    {accept("", "receive-add-beside", false)}
                    {accept("primary", "receive-update", true)}
                },
                Some(Kinship::Earlier) => rsx! { p { class: "hint", {say!("receive-earlier")} } {accept("primary", "receive-add-beside", false)} },
                _ => accept("primary", "receive-add", false),
            }
        },
    }
}

fn game(Kept { game, played, .. }: &Kept, now: u64) -> Element {
    rsx! {
        div { class: "box",
            small { {say!("history-when", ago = summary::ago(*played, now), rounds = words::rounds(game))} }
            h2 { {summary::standing(game)} }
        }
        for placed in ranking(game) {
            div { class: "row seated", span { class: "clip", dir: "auto", {words::side(game, &placed.side)} } b { "{placed.total}" } }
        }
    }
}
