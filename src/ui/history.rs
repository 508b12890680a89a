//! Past and unfinished games, and the people who played them.

use super::controls::{Button, Field, button, choice, icon_button, plain_header};
use crate::app::library::LibraryIntent;
use crate::app::people::Ranked;
use crate::app::{App, Intent, Listing, summary};
use crate::words::{self, say};
use dioxus::prelude::*;

const PAGE: usize = 20;

pub fn screen(app: &App) -> Element {
    let (deleted, games): (Vec<_>, Vec<_>) = app.listings().into_iter().partition(|(_, listing)| listing.deleted);
    let (shown, binned) = (PAGE * (app.more_history + 1), deleted.len());
    let more = |all: usize| (all > shown).then(|| button("", say!("history-more"), Intent::MoreHistory));
    let (over, unfinished): (Vec<_>, Vec<_>) = games.iter().take(shown).partition(|(_, listing)| listing.over);
    rsx! {
        {plain_header(say!("history-title"))}
        div { class: "scroll",
            if games.is_empty() { p { class: "empty", {say!("history-empty")} } }
            for (title, games) in [("history-unfinished", unfinished), ("history-finished", over)] {
                if !games.is_empty() { h2 { class: "label", {say!(title)} } }
                for &(key, listing) in games {
                    div { class: "player",
                        Button { intent: Intent::OpenGame(key.clone()), class: "row", {described(listing, app.now)} }
                        {icon_button("trash", say!("delete-named", name = listing.lead.sentence()), Some(Intent::DeleteGame(key.clone())))}
                    }
                }
            }
            {more(games.len())}
            if binned > 0 {
                details { class: "bin",
                    summary { {say!("history-bin", count = binned)} }
                    for (key, listing) in deleted.into_iter().take(shown) {
                        div { class: "row", {described(listing, app.now)} {button("small", say!("history-restore"), Intent::RestoreGame(key.clone()))} }
                    }
                    {more(binned)}
                }
            }
        }
    }
}

fn described(listing: &Listing, now: u64) -> Element {
    rsx! {
        span { class: "lines",
            b { class: "lead", {listing.lead.sentence()} }
            small { class: "clip", {words::list(listing.players.iter().map(|entrant| &entrant.player.name))} }
            small { {summary::when(listing, now)} }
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
                h2 { class: "clip", dir: "auto", "{name}" }
                {icon_button("edit", say!("people-rename", name = name), Some(LibraryIntent::EditPerson(Some(id)).into()))}
            }
        }
        dl { for (label, value) in figures { div { dt { {say!(label)} } dd { {value.unwrap_or("–".into())} } } } }
    }
}
