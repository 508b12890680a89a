//! The regulars, and their leaderboard.

use super::avatar::avatar;
use super::controls::{Button, Field, choice, error, icon_button, link_row, plain_header};
use super::icon::icon;
use crate::app::Intent;
use crate::app::exchange::{Format, ShareIntent};
use crate::app::league::{Period, Ranked};
use crate::app::screens::people::{Leaderboard, PeopleIntent};
use crate::words::{self, say};
use dioxus::prelude::*;
use strum::VariantArray;

pub fn periods(chosen: Period) -> Element {
    let label = |period: Period| say!(format!("period-{}", <&str>::from(period)));
    rsx! {
        div { class: "buttons periods",
            for &period in Period::VARIANTS {
                {choice(label(period), period == chosen, PeopleIntent::During(period))}
            }
        }
    }
}

pub fn screen(board: &Leaderboard) -> Element {
    let why_empty = match board.period {
        Period::AllTime => "people-empty",
        _ => "people-no-games",
    };
    let export = ShareIntent::Export(Format::League);
    rsx! {
        {plain_header(say!("people-title"))}
        {periods(board.period)}
        div { class: "scroll",
            if board.rows.is_empty() {
                p { class: "empty", {say!(why_empty)} }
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
            if !board.modes.is_empty() {
                {link_row(say!("league-export"), say!("league-export.about"), export)}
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
                Button {
                    intent: board.editing.is_none().then(|| PeopleIntent::Show(id).into()),
                    class: "to-page",
                    {avatar(ranked.avatar)}
                    span { class: "clip", dir: "auto", "{name}" }
                    {icon("forward")}
                }
                {icon_button("edit", say!("people-rename", name = name), edit)}
            }
        }
        {error(refusal)}
    }
}

fn figures(Ranked { games, wins, stats, .. }: &Ranked) -> Element {
    // In whole points, which need no decimal mark.
    let average = (stats.rounds > 0)
        .then(|| (stats.points as f64 / f64::from(stats.rounds)).round().to_string());

    let figures = [
        (say!("people-wins"), Some(say!("people-wins.value", wins = *wins, games = *games))),
        (say!("people-average"), average),
        (say!("people-caught"), Some(stats.lies_caught.to_string())),
        (say!("people-was-caught"), Some(stats.caught_lying.to_string())),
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
