//! The end of a game.

use super::chart::chart;
use super::controls::{button, header, labelled_icon, undo_redo};
use crate::app::awards::awards;
use crate::app::documents::SavedGame;
use crate::app::screens::Route;
use crate::app::{Intent, summary};
use crate::share::Avatar;
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(saved: &SavedGame, avatars: &[Option<Avatar>]) -> Element {
    let game = &saved.game;
    let winners = game.names(&game.standings().winners());
    rsx! {
        {header(say!("result-title"), words::rounds(game), undo_redo(saved.undo_redo()))}
        div { class: "scroll", tabindex: 0,
            div {
                class: "winner",
                class: if winners.concat().chars().count() > 14 { "long" },
                h2 { {say!("result-wins", names = words::list(&winners), count = winners.len())} }
                p { {summary::winning_total(game)} }
                for line in summary::leaders_who_left(game) {
                    p { "{line}" }
                }
            }
            {chart(game, avatars)}
            div { class: "grid two",
                for award in awards(game) {
                    div { class: "box award",
                        small { "{award.title}" }
                        b { class: "clip", "{award.names}" }
                        small { "{award.detail}" }
                    }
                }
            }
        }
        div { class: "buttons",
            {labelled_icon("tile", "sheet", say!("sheet-title"), Route::Sheet)}
            {labelled_icon("tile", "share", say!("share-title"), Route::Share)}
            if game.standings().can_play() {
                {labelled_icon("tile", "deal", say!("result-play-on"), Intent::PlayOn)}
            }
        }
        {button("light", say!("result-again"), Intent::PlayAgain)}
    }
}
