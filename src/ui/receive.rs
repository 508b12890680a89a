//! Where a game, a score sheet or a backup is scanned, pasted or chosen.

use super::controls::{Field, button, error, plain_header};
use super::icon::icon;
use crate::app::Intent;
use crate::app::exchange::{Inbox, MOST_FILE_BYTES, ShareIntent};
use crate::words::say;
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
