//! The score sheet, and the game as a record.

use super::avatar::avatar;
use super::chart::chart;
use super::controls::{Button, DateField, button, copy_button, header, labelled_icon, undo_redo};
use super::frame::Dialog;
use super::icon::icon;
use super::name::name;
use crate::app::documents::SavedGame;
use crate::app::screens::{Panel, Route};
use crate::app::{Intent, summary};
use crate::game::{Event, Game, Round, Tally};
use crate::record;
use crate::score::{Change, PlayerId};
use crate::share::{Avatar, Calendar};
use crate::words::{self, Names, say};
use dioxus::prelude::*;

/// The second pane shows so many of the last rows, so that a tap costs no more in a long game.
const ROWS_IN_PANE: usize = 12;

/// `avatars` are by each player's id.
pub fn screen(saved: &SavedGame, avatars: &[Option<Avatar>], calendar: Calendar) -> Element {
    let game = &saved.game;
    let hint = if game.sheet().round_count() == 0 {
        say!("sheet-empty")
    } else if saved.is_dealt() {
        say!("recap-sheet-hint")
    } else {
        say!("sheet-hint")
    };
    rsx! {
        {
            header(
                say!("sheet-title"),
                summary::standing(game),
                undo_redo(saved.undo_redo()),
            )
        }
        div { class: "scroll",
            {ledger(game, avatars, usize::MAX)}
            p { class: "hint", "{hint}" }
            if game.sheet().round_count() > 1 {
                {chart(game, avatars)}
            }
            DateField { day: calendar.iso_day(saved.date()) }
        }
        div { class: "buttons",
            {button("", say!("record-title"), Panel::Record)}
            {labelled_icon("light", "share", say!("share-title"), Route::Share)}
        }
    }
}

pub fn pane(game: &Game, avatars: &[Option<Avatar>]) -> Element {
    rsx! {
        h2 { class: "clip", {summary::standing(game)} }
        div { class: "scroll", tabindex: 0,
            {ledger(game, avatars, ROWS_IN_PANE)}
            if game.sheet().round_count() > 1 {
                {chart(game, avatars)}
            } else if game.sheet().round_count() == 0 {
                p { class: "hint", {say!("sheet-empty")} }
            }
        }
    }
}

fn ledger(game: &Game, avatars: &[Option<Avatar>], most_rows: usize) -> Element {
    let standings = game.standings();
    let open = game.open();
    let teams = standings.teams(standings.everyone());
    let (earlier, shown) = game
        .sheet()
        .rows
        .split_at(game.sheet().rows.len().saturating_sub(most_rows));
    let mut rounds_before = earlier
        .iter()
        .filter(|(event, _)| matches!(event, Event::Round(_)))
        .count();
    let rows = shown.iter().map(|(event, tally)| match event {
        Event::Round(round) => {
            rounds_before += 1;
            round_rows(game, rounds_before - 1, round, tally, &teams)
        }
        Event::Change { change: Change::Dealer(_), .. } => rsx! {},
        Event::Change { .. } if tally.is_moot => rsx! {},
        Event::Change { change, during } => {
            change_rows(game, change, during.map(|_| rounds_before + 1), tally, &teams)
        }
    });
    let headings: Vec<String> = teams.iter().map(|team| words::team(game, team)).collect();
    let avatar_of = |player: &PlayerId| *avatars.get(player.0)?;
    // Beside a dealt table it would give a verdict away before the card has turned.
    let notes = if open.dealt.is_some() { &[] } else { &open.notes[..] };
    let mut so_far = summary::highlights(notes, &Names(game.names(&open.seats)));
    if !so_far.is_empty() {
        so_far.insert(0, say!("sheet-this-round"));
    }
    rsx! {
        div { class: "ledger", tabindex: 0,
            table {
                thead {
                    tr {
                        th { scope: "col", {say!("sheet-round")} }
                        for (team, heading) in teams.iter().zip(&headings) {
                            th { scope: "col",
                                {team.iter().filter_map(avatar_of).map(avatar)}
                                {name(heading, &headings)}
                            }
                        }
                    }
                }
                {rows}
                if !so_far.is_empty() {
                    tbody { {remarks(so_far, "", teams.len())} }
                }
                tfoot {
                    tr {
                        th { scope: "row", {say!("sheet-total")} }
                        for team in &teams {
                            td { "{standings.total(team[0])}" }
                        }
                    }
                }
            }
        }
    }
}

/// `during` is the number of the round in whose middle it came.
fn change_rows(
    game: &Game,
    change: &Change,
    during: Option<usize>,
    tally: &Tally,
    teams: &[Vec<PlayerId>],
) -> Element {
    let new_total = |team: &[PlayerId]| match *change {
        Change::Totals(_) => tally.total(team[0]),
        Change::Join { player, .. } | Change::Return(player) => {
            tally.total(player).filter(|_| team.contains(&player))
        }
        _ => None,
    };
    let mut told = words::change(change, tally, game);
    if let Some(number) = during.filter(|_| !matches!(change, Change::End | Change::PlayOn)) {
        told = say!("sheet-mid-round", number = number, change = told);
    }
    rsx! {
        tbody {
            if teams.iter().any(|team| new_total(team).is_some()) {
                tr {
                    td {}
                    for team in teams {
                        td { {new_total(team).map(|total| total.to_string())} }
                    }
                }
            }
            {remarks([vec![told], words::knockouts(tally, game)].concat(), "", teams.len())}
        }
    }
}

fn round_rows(
    game: &Game,
    index: usize,
    round: &Round,
    tally: &Tally,
    teams: &[Vec<PlayerId>],
) -> Element {
    let cell = |team: &[PlayerId]| {
        let played = team.iter().any(|player| round.seats.contains(player));
        let won = round.is_won_by(team);
        let score = round.score_of(team[0], game.standings());
        rsx! {
            td { class: if won { "won" },
                if let Some(total) = tally.totals.get(team[0].0).filter(|_| played) {
                    "{total}"
                    if score > 0 {
                        small { "+{score}" }
                    } else if won {
                        small { {say!("sheet-out")} }
                    }
                }
            }
        }
    };
    let (intent, label, mark) = match round.dealt {
        Some(_) => (Intent::from(Route::Review(index)), "recap-round-label", "forward"),
        None => (Route::Correction(index).into(), "score-correcting", "edit"),
    };
    let mut highlights = summary::highlights(&round.notes, &Names(game.names(&round.seats)));
    highlights.extend(words::knockouts(tally, game));
    let flags = tally
        .contradicted
        .iter()
        .map(|&player| say!("sheet-contradicted", name = game.name(player)))
        .collect();
    rsx! {
        tbody {
            tr {
                th { scope: "row",
                    Button {
                        intent,
                        class: "small",
                        label: say!(label, number = index + 1),
                        "{index + 1}"
                        {icon(mark)}
                    }
                }
                for team in teams {
                    {cell(team)}
                }
            }
            {remarks(highlights, "", teams.len())}
            {remarks(flags, "error", teams.len())}
        }
    }
}

fn remarks(lines: Vec<String>, class: &str, teams: usize) -> Element {
    rsx! {
        if !lines.is_empty() {
            tr {
                td { class: "remarks", colspan: teams + 1,
                    for line in lines {
                        p { class, "{line}" }
                    }
                }
            }
        }
    }
}

pub fn record(game: &Game) -> Dialog {
    let text = record::write_shared(game, record::Detail::Whole);
    Dialog::titled(
        say!("record-title"),
        rsx! {
            p { class: "hint", {say!("record-title.about")} }
            textarea {
                readonly: true,
                rows: 10,
                aria_label: say!("record-title"),
                value: "{text}",
            }
            {copy_button(say!("record-copy"), &text)}
        },
    )
}
