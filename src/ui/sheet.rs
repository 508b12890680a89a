//! The score sheet, and the game as a record.

use super::chart::chart;
use super::controls::{Button, button, copy_button, header, labelled_icon, titled_dialog, undo_redo};
use super::icon::icon;
use super::name::name;
use crate::app::play::PlayIntent;
use crate::app::scoring::ScoreIntent;
use crate::app::{Intent, Kept, Panel, Screen, summary};
use crate::game::{Event, Game, Round, Tally};
use crate::record;
use crate::score::{Change, PlayerId};
use crate::words::{self, Names, say};
use dioxus::prelude::*;

/// The second pane shows so many of the last rows, so that a tap costs no more in a long game.
const ROWS_IN_PANE: usize = 12;

pub fn screen(kept: &Kept) -> Element {
    let (game, dealt) = (&kept.game, kept.dealing.is_some());
    rsx! {
        {header(say!("sheet-title"), summary::standing(game), undo_redo(kept.undo_redo()))}
        div { class: "scroll",
            {ledger(game, usize::MAX)}
            p { class: "hint", {say!(if game.sheet().round_count() == 0 { "sheet-empty" } else if dealt { "recap-sheet-hint" } else { "sheet-hint" })} }
            if game.sheet().round_count() > 1 { {chart(game)} }
        }
        div { class: "buttons",
            {button("", say!("record-title"), Panel::Record)}
            {labelled_icon("light", "share", say!("share-title"), Screen::Share)}
        }
    }
}

pub fn pane(Kept { game, .. }: &Kept) -> Element {
    rsx! {
        h2 { class: "clip", {summary::standing(game)} }
        div { class: "scroll", tabindex: 0,
            {ledger(game, ROWS_IN_PANE)}
            if game.sheet().round_count() > 1 { {chart(game)} } else { p { class: "hint", {say!("sheet-empty")} } }
        }
    }
}

fn ledger(game: &Game, most_rows: usize) -> Element {
    let (standings, open) = (game.standings(), game.open());
    let sides = standings.sides(standings.everyone());
    let (earlier, shown) = game.sheet().rows.split_at(game.sheet().rows.len().saturating_sub(most_rows));
    let mut numbers = earlier.iter().filter(|(event, _)| matches!(event, Event::Round(_))).count()..;
    let rows = shown.iter().map(|(event, tally)| match event {
        Event::Round(round) => round_rows(game, numbers.next().unwrap_or(0), round, tally, &sides),
        Event::Change(Change::Dealer(_)) => rsx! {},
        Event::Change(change @ Change::Totals(_)) => rsx! {
            tbody {
                tr { td {} for side in &sides { td { {tally.totals.get(side[0].0).map(u32::to_string)} } } }
                {remarks(vec![words::change(change, game)], "", sides.len())}
            }
        },
        Event::Change(change) => rsx! { tbody { {remarks(vec![words::change(change, game)], "", sides.len())} } },
    });
    let headings: Vec<String> = sides.iter().map(|side| words::side(game, side)).collect();
    let so_far = summary::highlights(&open.notes, &Names(game.names(&open.seats)));
    rsx! {
        div { class: "ledger", tabindex: 0,
            table {
                thead {
                    tr {
                        th { scope: "col", {say!("sheet-round")} }
                        for heading in &headings { th { scope: "col", {name(heading, &headings)} } }
                    }
                }
                {rows}
                if !so_far.is_empty() {
                    tbody { {remarks([vec![say!("sheet-this-round")], so_far].concat(), "", sides.len())} }
                }
                tfoot {
                    tr {
                        th { scope: "row", {say!("sheet-total")} }
                        for side in &sides { td { "{standings.total(side[0])}" } }
                    }
                }
            }
        }
    }
}

fn round_rows(game: &Game, index: usize, round: &Round, tally: &Tally, sides: &[Vec<PlayerId>]) -> Element {
    let cell = |side: &[PlayerId]| {
        let played = side.iter().any(|player| round.seats.contains(player));
        let won = round.outcome.out.iter().filter_map(|seat| round.player(seat)).any(|player| side.contains(&player));
        let score = round.score_of(side[0], game.standings());
        rsx! {
            td { class: if won { "won" },
                if let Some(total) = tally.totals.get(side[0].0).filter(|_| played) {
                    "{total}"
                    if score > 0 { small { "+{score}" } } else if won { small { {say!("sheet-out")} } }
                }
            }
        }
    };
    let (intent, label, mark) = match round.dealt {
        Some(_) => (Intent::from(PlayIntent::Review(index)), "recap-round-label", "forward"),
        None => (ScoreIntent::Correct(index).into(), "score-correcting", "edit"),
    };
    let flags = tally.contradicted.iter().map(|&player| say!("sheet-contradicted", name = game.name(player))).collect();
    rsx! {
        tbody {
            tr {
                th { scope: "row",
                    Button { intent, class: "small", label: say!(label, number = index + 1), "{index + 1}" {icon(mark)} }
                }
                for side in sides { {cell(side)} }
            }
            {remarks(summary::highlights(&round.notes, &Names(game.names(&round.seats))), "", sides.len())}
            {remarks(flags, "error", sides.len())}
        }
    }
}

fn remarks(lines: Vec<String>, class: &str, sides: usize) -> Element {
    rsx! {
        if !lines.is_empty() {
            tr { td { class: "remarks", colspan: sides + 1, for line in lines { p { class, "{line}" } } } }
        }
    }
}

pub fn record(game: &Game) -> Element {
    let text = record::write_shared(game, record::Detail::Whole);
    titled_dialog(
        say!("record-title"),
        rsx! {
            p { class: "hint", {say!("record-title.about")} }
            textarea { readonly: true, rows: 10, aria_label: say!("record-title"), value: "{text}" }
            {copy_button(say!("record-copy"), &text)}
        },
    )
}
