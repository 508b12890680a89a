//! The regulars, and their leaderboard.

use super::controls::{Field, choice, icon_button, plain_header};
use crate::app::Intent;
use crate::app::screens::people::{Leaderboard, PeopleIntent, Ranked};
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(board: &Leaderboard) -> Element {
    rsx! {
        {plain_header(say!("people-title"))}
        div { class: "scroll",
            if board.rows.is_empty() {
                p { class: "empty", {say!("people-empty")} }
            }
            if board.modes.len() > 1 {
                div { class: "chips",
                    for &mode in &board.modes {
                        {choice(words::mode(mode), mode == board.mode, PeopleIntent::RankBy(mode))}
                    }
                }
            }
            for (place, ranked) in board.rows.iter().enumerate() {
                section {
                    key: "{ranked.person.id.0}",
                    class: "box person",
                    aria_label: "{ranked.person.name}",
                    {name_row(ranked, place)}
                    {figures(ranked)}
                }
            }
        }
    }
}

fn name_row(ranked: &Ranked, place: usize) -> Element {
    let id = ranked.person.id;
    let name = ranked.person.name.as_str();
    let action = |icon, label, intent: PeopleIntent| icon_button(icon, label, Some(intent.into()));
    rsx! {
        div { class: "player",
            span { class: "rank", "{place + 1}" }
            if ranked.is_being_edited {
                Field {
                    label: say!("people-rename", name = name),
                    value: name,
                    epoch: 0,
                    when_done: true,
                    intent: move |name| Intent::from(PeopleIntent::Rename(id, name)),
                }
                {action("trash", say!("setup-remove", name = name), PeopleIntent::Remove(id))}
                {action("check", say!("done"), PeopleIntent::Edit(None))}
            } else {
                h2 { class: "clip", dir: "auto", "{name}" }
                {action("edit", say!("people-rename", name = name), PeopleIntent::Edit(Some(id)))}
            }
        }
    }
}

fn figures(Ranked { games, wins, stats, .. }: &Ranked) -> Element {
    let share = |part: f64, whole: u32| (whole > 0).then(|| part / f64::from(whole));
    let average = share(stats.points as f64, stats.rounds).map(|mean| format!("{mean:.1}"));
    let accuracy = share(f64::from(stats.lies_caught) * 100.0, stats.challenges)
        .map(|percent| say!("people-accuracy.value", percent = percent.round()));
    let figures = [
        (say!("people-wins"), Some(say!("people-wins.value", wins = *wins, games = *games))),
        (say!("people-average"), average),
        (say!("people-caught"), Some(stats.lies_caught.to_string())),
        (say!("people-accuracy"), accuracy),
    ];
    rsx! {
        dl {
            for (label, value) in figures {
                div {
                    dt { "{label}" }
                    dd { {value.unwrap_or("–".into())} }
                }
            }
        }
    }
}
