//! Past and unfinished games.

use super::controls::{Button, button, icon_button, plain_header};
use crate::app::documents::{Documents, Listing};
use crate::app::{Intent, summary};
use crate::words::{self, say};
use dioxus::prelude::*;

const GAMES_IN_A_PAGE: usize = 20;

/// A game's listing, with its key.
type Listed<'a> = (&'a String, &'a Listing);

pub fn screen(documents: &Documents, pages: usize, now: u64) -> Element {
    let most_shown = GAMES_IN_A_PAGE * pages;
    let (deleted, games): (Vec<_>, Vec<_>) = documents
        .last_played_first()
        .into_iter()
        .partition(|(_, listing)| listing.deleted);
    let (finished, unfinished): (Vec<_>, Vec<_>) =
        games.iter().take(most_shown).partition(|(_, listing)| listing.over);
    rsx! {
        {plain_header(say!("history-title"))}
        div { class: "scroll",
            if games.is_empty() {
                p { class: "empty", {say!("history-empty")} }
            }
            {section(say!("history-unfinished"), &unfinished, now)}
            {section(say!("history-finished"), &finished, now)}
            if games.len() > most_shown {
                {more_button()}
            }
            if !deleted.is_empty() {
                {bin(&deleted, most_shown, now)}
            }
        }
    }
}

fn more_button() -> Element {
    button("", say!("history-more"), Intent::MoreHistory)
}

fn section(title: String, games: &[Listed], now: u64) -> Element {
    rsx! {
        if !games.is_empty() {
            h2 { class: "label", "{title}" }
        }
        for &listed in games {
            {game(listed, now)}
        }
    }
}

fn game((key, listing): Listed, now: u64) -> Element {
    let delete_label = say!("delete-named", name = listing.lead.sentence());
    rsx! {
        div { class: "player",
            Button { intent: Intent::OpenGame(key.clone()), class: "row",
                {described(listing, now)}
            }
            {icon_button("trash", delete_label, Some(Intent::DeleteGame(key.clone())))}
        }
    }
}

fn bin(deleted: &[Listed], most_shown: usize, now: u64) -> Element {
    rsx! {
        details { class: "bin",
            summary { {say!("history-bin", count = deleted.len())} }
            for &(key, listing) in deleted.iter().take(most_shown) {
                div { class: "row",
                    {described(listing, now)}
                    {button("small", say!("history-restore"), Intent::RestoreGame(key.clone()))}
                }
            }
            if deleted.len() > most_shown {
                {more_button()}
            }
        }
    }
}

fn described(listing: &Listing, now: u64) -> Element {
    let names = words::list(listing.players.iter().map(|entrant| &entrant.player.name));
    rsx! {
        span { class: "lines",
            b { class: "lead", {listing.lead.sentence()} }
            small { class: "clip", "{names}" }
            small { {summary::when(listing, now)} }
        }
    }
}
