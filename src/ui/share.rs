//! Handing a game over, and taking it elsewhere.

use super::controls::{copy_button, header, labelled_icon};
use super::icon::icon;
use crate::app::documents::SavedGame;
use crate::app::exchange::{Format, ShareIntent};
use crate::app::summary;
use crate::share::{self, Link, qr::Code};
use crate::words::say;
use dioxus::prelude::*;

pub fn qr_code(code: &Code, class: &str, label: String) -> Element {
    rsx! {
        svg {
            class: "code {class}",
            view_box: "0 0 {code.side()} {code.side()}",
            role: "img",
            "aria-label": label,
            path { d: code.path() }
        }
    }
}

pub fn screen(saved: &SavedGame, link: Option<&Link>) -> Element {
    let export =
        |icon, id: &str, format| labelled_icon("tile", icon, say!(id), ShareIntent::Export(format));
    let code = link.and_then(|link| link.code.as_ref());
    let left_out = link.and_then(|link| link.detail);
    let how = match (link, code) {
        (None, _) => say!("share-too-long"),
        (Some(_), None) => say!("share-no-code"),
        (Some(_), Some(_)) => say!("share-scan"),
    };
    rsx! {
        {header(say!("share-title"), summary::standing(&saved.game), rsx! {})}
        div { class: "scroll",
            if let Some(code) = code {
                {qr_code(code, "", say!("share-code"))}
            }
            p { class: "hint",
                "{how}"
                if let Some(detail) = left_out {
                    " "
                    b { {say!(format!("share-{}", <&str>::from(detail)))} }
                }
                if saved.game.open().dealt.is_some() {
                    " "
                    b { {say!("share-no-open-round")} }
                }
            }
            div { class: "buttons slim",
                if let Some(link) = link {
                    {copy_button(say!("share-copy-link"), &link.text)}
                }
                {copy_button(say!("share-copy-text"), &share::text(&saved.game))}
            }
            div { class: "buttons",
                {export("picture", "share-picture", Format::Picture)}
                {export("sheet", "share-csv", Format::Csv)}
                {export("text", "share-record", Format::Record)}
                a {
                    class: "button tile",
                    href: saved.bg_stats_link(),
                    target: "_blank",
                    rel: "noreferrer",
                    {icon("stats")}
                    span { {say!("share-bg-stats")} }
                }
            }
        }
    }
}
