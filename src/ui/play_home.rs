//! The ways to play against bots: today's deal, the ladder, a quick round or a game of one's own.

use super::controls::{Button, button, plain_header};
use super::face::face;
use super::icon::icon;
use crate::app::Intent;
use crate::app::documents::Occasion;
use crate::app::play::{Looks, Mood};
use crate::app::screens::Route;
use crate::app::solo::{Daily, Fact, LadderTable, MOST_STARS, PlayHome};
use crate::words::say;
use dioxus::prelude::*;

pub fn screen(view: &PlayHome) -> Element {
    let won = view.ladder.iter().filter(|table| table.stars > 0).count();
    rsx! {
        {plain_header(say!("play-setup"))}
        div { class: "scroll",
            {daily(&view.daily)}
            {facts(&view.record)}
            h2 { class: "label", {say!("ladder-title", won = won, of = view.ladder.len())} }
            for shown in &view.ladder {
                {table(shown)}
            }
            p { class: "hint", {say!("ladder-about")} }
        }
        div { class: "buttons ways",
            {button("", say!("solo-choose"), Route::PlaySetup)}
            {button("primary", say!("solo-quick"), Intent::Begin(Occasion::Quick))}
        }
    }
}

fn daily(daily: &Daily) -> Element {
    rsx! {
        Button { intent: daily.play.clone(), class: "row daily",
            span { class: "lines",
                small { "{daily.label}" }
                b { "{daily.title}" }
                small { "{daily.detail}" }
            }
            {icon(if daily.is_done { "check" } else { "forward" })}
        }
    }
}

pub fn facts(facts: &[Fact]) -> Element {
    rsx! {
        if !facts.is_empty() {
            div { class: "grid two",
                for fact in facts {
                    div { class: "box fact",
                        small { "{fact.title}" }
                        b { "{fact.text}" }
                    }
                }
            }
        }
    }
}

pub fn star(is_earned: bool) -> Element {
    rsx! {
        i { class: "star", class: if is_earned { "earned" } }
    }
}

fn table(table: &LadderTable) -> Element {
    let mood = match (table.stars, table.is_next) {
        (_, true) => Mood::Sly,
        (MOST_STARS, _) => Mood::Startled,
        _ => Mood::Calm,
    };
    rsx! {
        Button {
            intent: table.play.clone(),
            class: if table.is_next { "row who next" } else { "row who" },
            {face(Looks::Bot(table.host), mood)}
            span { class: "lines",
                b {
                    "{table.name} "
                    small { "{table.game}" }
                }
                small { "{table.habit}" }
            }
            if table.is_next {
                b { class: "scored", {say!("ladder-next")} }
            } else if table.stars > 0 {
                span {
                    class: "stars",
                    role: "img",
                    aria_label: say!("ladder-stars", count = table.stars),
                    for number in 0..MOST_STARS {
                        {star(number < table.stars)}
                    }
                }
            }
        }
    }
}
