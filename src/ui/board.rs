//! The scoreboard, for a TV.

use super::controls::{header, rich_text};
use super::icon::icon;
use crate::app::{Board, BoardRow};
use crate::words;
use dioxus::prelude::*;

pub fn screen(board: &Board) -> Element {
    let way = rsx! {
        span {
            class: "runs {board.direction.id()}",
            role: "img",
            aria_label: words::direction(board.direction),
            {icon("pass")}
        }
    };
    rsx! {
        {header(board.title.clone(), board.subtitle.clone(), way)}
        ol {
            class: "board",
            style: "--rows:{board.rows.len().max(3)}",
            tabindex: 0,
            for BoardRow { place, name, total, percent } in &board.rows {
                li { class: if *place == 1 && *total > 0 { "first" },
                    small { "{place}" }
                    span { class: "clip", dir: "auto", "{name}" }
                    b { "{total}" }
                    span { class: "bar",
                        i { style: "width:{percent}%" }
                    }
                }
            }
        }
        p { class: "news", role: "status", {rich_text(&board.news)} }
    }
}
