//! The regulars, and their leaderboard.

use super::controls::{Field, choice, error, icon_button, plain_header};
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
                    {name_row(ranked, place, board)}
                    {figures(ranked)}
                }
            }
        }
    }
}

fn name_row(ranked: &Ranked, place: usize, board: &Leaderboard) -> Element {
    let id = ranked.person.id;
    let name = ranked.person.name.as_str();
    let editing = board.editing.as_ref().filter(|editing| editing.of == id);
    let refusal = board.refusal.clone().filter(|_| editing.is_some());
    // One name at a time, so that what has been typed is never left behind.
    let edit = board.editing.is_none().then(|| PeopleIntent::Edit(id).into());
    let action = |icon, label, intent: PeopleIntent| icon_button(icon, label, Some(intent.into()));
    rsx! {
        div { class: "player",
            span { class: "rank", "{place + 1}" }
            if let Some(editing) = editing {
                Field {
                    label: say!("people-rename", name = name),
                    value: &editing.typed,
                    epoch: 0,
                    invalid: refusal.is_some(),
                    enter: Intent::from(editing.take()),
                    intent: |name| Intent::from(PeopleIntent::TypeName(name)),
                }
                {action("trash", say!("setup-remove", name = name), PeopleIntent::Remove(id))}
                {action("check", say!("done"), editing.take())}
            } else {
                h2 { class: "clip", dir: "auto", "{name}" }
                {icon_button("edit", say!("people-rename", name = name), edit)}
            }
        }
        {error(refusal)}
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
