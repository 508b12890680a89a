//! The end of a game.

use super::chart::chart;
use super::controls::{button, header, labelled_icon, share_button, undo_redo};
use super::play_home::{facts, star};
use super::podium::podium;
use super::table::control;
use crate::app::awards::awards;
use crate::app::documents::SavedGame;
use crate::app::podium::Podium;
use crate::app::screens::Route;
use crate::app::solo::SoloResult;
use crate::app::{App, Intent, summary};
use crate::game::Game;
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(saved: &SavedGame, app: &App) -> Element {
    let game = &saved.game;
    let documents = app.documents();
    let avatars = documents.avatars(game);
    let listing = documents.open_key().and_then(|key| documents.listing(key));
    let solo = listing.and_then(|listing| SoloResult::new(saved, listing));
    let shown = Podium::new(saved, app.only_holder(), &avatars);
    let mut details = vec![summary::winning_total(game)];
    details.extend(summary::leaders_who_left(game));
    let sound = if shown.is_happy { "win" } else { "lose" };
    let is_heard = saved.is_dealt() && app.library().settings.sounds;
    rsx! {
        {header(say!("result-title"), words::rounds(game), undo_redo(saved.undo_redo()))}
        div { class: "scroll", tabindex: 0,
            {podium(&shown, &details)}
            {solo.as_ref().map(own_result)}
            if saved.occasion().is_none() {
                {chart(game, &avatars)}
            }
            if solo.is_none() {
                {all_awards(game)}
            }
        }
        div { class: "buttons",
            {labelled_icon("tile", "sheet", say!("sheet-title"), Route::Sheet)}
            {labelled_icon("tile", "share", say!("share-title"), Route::Share)}
            if saved.is_dealt() {
                {labelled_icon("tile", "deal", say!("recap-last-round"), Route::Play)}
            } else if game.standings().can_play() {
                {labelled_icon("tile", "deal", say!("result-play-on"), Intent::PlayOn)}
            }
        }
        match &solo {
            Some(solo) => rsx! {
                {solo.text_to_share.as_ref().map(|text| share_button(say!("daily-share"), text))}
                {control(&solo.next)}
            },
            None => button("light", say!("result-again"), Intent::PlayAgain),
        }
        if is_heard {
            i { id: "cues", hidden: true, "data-sounds": "{saved.started}:{sound}" }
        }
    }
}

fn own_result(solo: &SoloResult) -> Element {
    rsx! {
        if !solo.stars.is_empty() {
            ul { class: "feats",
                for (feat, is_earned) in &solo.stars {
                    li {
                        span {
                            role: "img",
                            aria_label: say!("ladder-stars", count = u8::from(*is_earned)),
                            {star(*is_earned)}
                        }
                        small { "{feat}" }
                    }
                }
            }
        }
        {facts(&solo.facts)}
    }
}

fn all_awards(game: &Game) -> Element {
    rsx! {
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
}
