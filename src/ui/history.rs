//! Past and unfinished games, and the people who played them.

use super::controls::{Button, Field, button, choice, icon_button, plain_header};
use crate::app::library::LibraryIntent;
use crate::app::people::Ranked;
use crate::app::{App, Intent, Kept, summary};
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(app: &App) -> Element {
    let (deleted, games): (Vec<_>, Vec<_>) = app.games().into_iter().partition(|(_, kept)| kept.deleted);
    let (over, unfinished): (Vec<_>, Vec<_>) = games.into_iter().partition(|(_, kept)| kept.is_over());
    rsx! {
        {plain_header(say!("history-title"))}
        div { class: "scroll",
            if over.is_empty() && unfinished.is_empty() { p { class: "empty", {say!("history-empty")} } }
            for (title, games) in [("history-unfinished", unfinished), ("history-finished", over)] {
                if !games.is_empty() { h2 { class: "label", {say!(title)} } }
                for (key, kept) in games {
                    div { class: "player",
                        Button { intent: Intent::OpenGame(key.clone()), class: "row", {described(kept, app.now)} }
                        {icon_button("trash", say!("delete-named", name = summary::standing(&kept.game)), Some(Intent::DeleteGame(key.clone())))}
                    }
                }
            }
            if !deleted.is_empty() {
                details { class: "bin",
                    summary { {say!("history-bin", count = deleted.len())} }
                    for (key, kept) in deleted {
                        div { class: "row", {described(kept, app.now)} {button("small", say!("history-restore"), Intent::RestoreGame(key.clone()))} }
                    }
                }
            }
        }
    }
}

fn described(Kept { game, played, .. }: &Kept, now: u64) -> Element {
    let rounds =
        say!("result-rounds", game = words::edition(&game.setup().edition), count = game.sheet().round_count());
    rsx! {
        span { class: "lines",
            b { class: "clip", {summary::standing(game)} }
            small { class: "clip", {words::list(game.names(game.standings().everyone()))} }
            small { {say!("history-when", ago = summary::ago(*played, now), rounds = rounds)} }
        }
    }
}

pub fn people(app: &App) -> Element {
    let (board, modes) = (app.leaderboard(), app.modes_played());
    rsx! {
        {plain_header(say!("people-title"))}
        div { class: "scroll",
            if board.is_empty() { p { class: "empty", {say!("people-empty")} } }
            if modes.len() > 1 {
                div { class: "chips",
                    for mode in modes { {choice(say!(format!("mode-{}", mode.id())), mode == app.ranked_mode(), LibraryIntent::RankBy(mode))} }
                }
            }
            for (place, ranked) in board.iter().enumerate() {
                section { key: "{ranked.person.id.0}", class: "box person", aria_label: "{ranked.person.name}", {person(app, place, ranked)} }
            }
        }
    }
}

fn person(app: &App, place: usize, Ranked { person, games, wins, stats }: &Ranked) -> Element {
    let (id, name, editing) = (person.id, person.name.as_str(), app.people.editing == Some(person.id));
    let share = |part: f64, whole: u32| (whole > 0).then(|| part / f64::from(whole));
    let accuracy = share(f64::from(stats.lies_caught) * 100.0, stats.challenges);
    let figures = [
        ("people-wins", Some(say!("people-wins.value", wins = *wins, games = *games))),
        ("people-average", share(stats.points as f64, stats.rounds).map(|mean| format!("{mean:.1}"))),
        ("people-caught", Some(stats.lies_caught.to_string())),
        ("people-accuracy", accuracy.map(|percent| say!("people-accuracy.value", percent = percent.round()))),
    ];
    rsx! {
        div { class: "player",
            span { class: "rank", "{place + 1}" }
            if editing {
                Field { label: say!("people-rename", name = name), value: name, epoch: 0, when_done: true,
                    intent: move |name| Intent::from(LibraryIntent::RenamePerson(id, name)) }
                {icon_button("trash", say!("setup-remove", name = name), Some(LibraryIntent::RemovePerson(id, true).into()))}
                {icon_button("check", say!("done"), Some(LibraryIntent::EditPerson(None).into()))}
            } else {
                h2 { class: "clip", "{name}" }
                {icon_button("edit", say!("people-rename", name = name), Some(LibraryIntent::EditPerson(Some(id)).into()))}
            }
        }
        dl { for (label, value) in figures { div { dt { {say!(label)} } dd { {value.unwrap_or("–".into())} } } } }
    }
}
