//! The end of a game.

use super::chart::chart;
use super::controls::{button, header, labelled_icon, undo_redo};
use crate::app::{Intent, Kept, Screen, people, summary};
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(kept: &Kept) -> Element {
    let game = &kept.game;
    let winners = game.names(&game.standings().winners());
    rsx! {
        {header(say!("result-title"), words::rounds(game), undo_redo(kept.undo_redo()))}
        div { class: "scroll", tabindex: 0,
            div { class: "winner", class: if winners.concat().chars().count() > 14 { "long" },
                h2 { {say!("result-wins", names = words::list(&winners), count = winners.len())} }
                p { {summary::winning_total(game)} }
            }
            {chart(game)}
            div { class: "grid two",
                for award in people::awards(game) {
                    div { class: "box award", small { "{award.title}" } b { class: "clip", "{award.names}" } small { "{award.detail}" } }
                }
            }
        }
        div { class: "buttons",
            {labelled_icon("tile", "sheet", say!("sheet-title"), Screen::Sheet)}
            {labelled_icon("tile", "share", say!("share-title"), Screen::Share)}
            if game.standings().can_play() { {labelled_icon("tile", "deal", say!("result-play-on"), kept.table())} }
        }
        {button("light", say!("result-again"), Intent::PlayAgain)}
    }
}
