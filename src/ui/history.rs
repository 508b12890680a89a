//! Past and unfinished games.

use super::controls::{Button, button, icon_button, plain_header};
use crate::app::documents::{Documents, Listing};
use crate::app::exchange::ShareIntent;
use crate::app::{Intent, summary};
use crate::share::Calendar;
use crate::words::{self, say};
use dioxus::prelude::*;

const GAMES_IN_A_PAGE: usize = 20;

/// A game's listing, with its key.
type Listed<'a> = (&'a String, &'a Listing);

/// Each section has its own pages, so no number of finished games hides an unfinished one.
pub fn screen(documents: &Documents, pages: usize, calendar: Calendar) -> Element {
    let most_shown = GAMES_IN_A_PAGE * pages;
    let counting = documents.versions_that_count();
    let (deleted, mut other_versions): (Vec<_>, Vec<_>) = documents
        .last_played_first()
        .into_iter()
        .partition(|(_, listing)| listing.deleted);
    other_versions.retain(|(key, listing)| counting.get(&listing.identity) != Some(key));
    let games = documents.games_that_count();
    let (finished, unfinished): (Vec<_>, Vec<_>) =
        games.iter().partition(|(_, listing)| listing.over);
    let section = |title: String, games: &[Listed], row: fn(Listed, Calendar) -> Element| {
        rsx! {
            if !games.is_empty() {
                h2 { class: "label", "{title}" }
            }
            for &listed in games.iter().take(most_shown) {
                {row(listed, calendar)}
            }
            if games.len() > most_shown {
                {more_button()}
            }
        }
    };
    rsx! {
        {plain_header(say!("history-title"))}
        div { class: "scroll",
            if games.is_empty() {
                p { class: "empty", {say!("history-empty")} }
            }
            {section(say!("history-versions"), &other_versions, other_version)}
            {section(say!("history-unfinished"), &unfinished, game)}
            {section(say!("history-finished"), &finished, game)}
            if !deleted.is_empty() {
                {bin(&deleted, most_shown, calendar)}
            }
        }
    }
}

fn more_button() -> Element {
    button("", say!("history-more"), Intent::MoreHistory)
}

fn delete_button((key, listing): Listed) -> Element {
    let label = say!("delete-named", name = listing.lead.sentence());
    icon_button("trash", label, Some(Intent::DeleteGame(key.clone())))
}

fn game((key, listing): Listed, calendar: Calendar) -> Element {
    rsx! {
        div { class: "player",
            Button { intent: Intent::OpenGame(key.clone()), class: "row",
                {described(listing, calendar)}
            }
            {delete_button((key, listing))}
        }
    }
}

fn other_version((key, listing): Listed, calendar: Calendar) -> Element {
    rsx! {
        div { class: "player",
            Button {
                intent: Intent::from(ShareIntent::Compare(key.clone())),
                class: "row",
                {described(listing, calendar)}
                span { class: "badge other", {say!("history-compare")} }
            }
            {delete_button((key, listing))}
        }
    }
}

fn bin(deleted: &[Listed], most_shown: usize, calendar: Calendar) -> Element {
    rsx! {
        details { class: "bin",
            summary { {say!("history-bin", count = deleted.len())} }
            for &(key, listing) in deleted.iter().take(most_shown) {
                div { class: "row",
                    {described(listing, calendar)}
                    {button("small", say!("history-restore"), Intent::RestoreGame(key.clone()))}
                }
            }
            if deleted.len() > most_shown {
                {more_button()}
            }
        }
    }
}

fn described(listing: &Listing, calendar: Calendar) -> Element {
    let names = words::list(listing.players.iter().map(|entrant| &entrant.player.name));
    rsx! {
        span { class: "lines",
            b { class: "lead", {listing.lead.sentence()} }
            small { class: "clip", "{names}" }
            small { {summary::when(listing, calendar)} }
        }
    }
}
