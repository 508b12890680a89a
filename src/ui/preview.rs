//! A look at what has arrived, before it is taken in.

use super::controls::{Button, button, choice, error, option_row, plain_header, switch_row};
use crate::ancestry::{Conflict, Pick};
use crate::app::documents::SavedGame;
use crate::app::exchange::{
    Arrival, Choice, Comparison, Origin, Preview, Prospect, Relation, Report, ShareIntent,
};
use crate::app::{Intent, summary};
use crate::score::Mode;
use crate::share::score_sheet::{Numbers, Reading, ScoreSheet};
use crate::share::{Calendar, ranking};
use crate::words::{self, say};
use dioxus::prelude::*;

const ADD_BESIDE: ShareIntent = ShareIntent::Accept { update: false };
const ACCEPT: ShareIntent = ShareIntent::Accept { update: true };

pub fn screen(preview: &Preview, calendar: Calendar) -> Element {
    let prospect = preview.prospect();
    let (title, is_version) = match preview.arrival() {
        Arrival::Backup(_) => return backup(preview),
        Arrival::Sheet(..) => (say!("receive-sheet"), false),
        Arrival::Game(incoming) => {
            (say!("receive-game"), matches!(incoming.origin, Origin::Version(_)))
        }
    };
    let has_choices = !prospect.comparisons.is_empty();
    let is_whole = prospect
        .comparisons
        .iter()
        .any(|shown| shown.conflict == Conflict::WholeGame);
    let hint = if is_whole { "compare-whole-game.about" } else { "compare-title.about" };
    let new_sheet = preview.sheet().filter(|_| prospect.relation.is_none());
    rsx! {
        {plain_header(if has_choices || is_version { say!("compare-title") } else { title })}
        div { class: "scroll", tabindex: 0,
            if let Some((sheet, reading)) = preview.sheet() {
                {which_numbers(sheet, reading)}
            }
            {error(prospect.refusal.clone())}
            if has_choices {
                p { class: "hint", {say!(hint)} }
                for shown in &prospect.comparisons {
                    {comparison(shown, preview.pick(shown.conflict))}
                }
            } else if let Some(saved) = &prospect.game {
                {game(saved, calendar)}
                if let Some((_, reading)) = new_sheet {
                    {how_it_was_played(reading)}
                }
                {details(&prospect.report)}
            }
        }
        if prospect.game.is_some() {
            {answers(preview)}
        }
    }
}

fn backup(preview: &Preview) -> Element {
    let report = &preview.prospect().report;
    let rows = [
        (say!("receive-new-games"), report.added),
        (say!("receive-later-games"), report.updated),
        (say!("receive-known-games"), report.known),
    ];
    let deleted_here = report.recovered + report.left_deleted;
    let recovers = preview.recovers();
    let toggle = Intent::from(ShareIntent::Choose(Choice::Recover(!recovers)));
    rsx! {
        {plain_header(say!("receive-backup"))}
        div { class: "scroll", tabindex: 0,
            for damaged in &report.damaged {
                {error(Some(damaged.clone()))}
            }
            for (label, count) in rows {
                div { class: "row seated",
                    span { "{label}" }
                    b { "{count}" }
                }
            }
            if deleted_here > 0 {
                {switch_row(say!("receive-recover"), String::new(), recovers, Some(toggle))}
            }
            {details(report)}
            p { class: "hint", {say!("receive-backup.about")} }
        }
        {button("primary", say!("receive-merge"), ACCEPT)}
    }
}

fn details(report: &Report) -> Element {
    rsx! {
        for line in report.details() {
            p { class: "hint", "{line}" }
        }
    }
}

fn read_as(reading: Reading) -> ShareIntent {
    ShareIntent::Choose(Choice::Read(reading))
}

fn which_numbers(sheet: &ScoreSheet, reading: Reading) -> Element {
    let option = |title: String, numbers: Numbers| {
        let chosen =
            Reading { is_finished: reading.is_finished, ..sheet.likely_reading(Some(numbers)) };
        option_row(
            title,
            sheet.totals_in_words(numbers),
            reading.numbers == Some(numbers),
            read_as(chosen),
        )
    };
    rsx! {
        if sheet.evident_numbers().is_none() {
            h2 { class: "label", {say!("csv-numbers")} }
            {option(say!("csv-running-totals"), Numbers::RunningTotals)}
            {option(say!("csv-rounds"), Numbers::Rounds)}
        }
    }
}

fn how_it_was_played(reading: Reading) -> Element {
    let mode = |label: String, mode| {
        choice(label, reading.mode == mode, read_as(Reading { mode, ..reading }))
    };
    let toggle = read_as(Reading { is_finished: !reading.is_finished, ..reading });
    rsx! {
        div { class: "buttons",
            {mode(say!("csv-highest-wins"), Mode::WinnerTakes)}
            {mode(say!("csv-lowest-wins"), Mode::LowestTotal)}
        }
        {switch_row(say!("csv-finished"), String::new(), reading.is_finished, Some(toggle.into()))}
    }
}

fn comparison(shown: &Comparison, picked: Option<Pick>) -> Element {
    let pick = |pick| ShareIntent::Choose(Choice::Pick(shown.conflict, pick));
    let side = |heading: String, lines: &[String], own: Pick| {
        rsx! {
            Button {
                intent: Intent::from(pick(own)),
                class: "version",
                pressed: picked == Some(own),
                small { "{heading}" }
                for line in lines {
                    span { " {line}" }
                }
            }
        }
    };
    rsx! {
        section { class: "comparison", aria_label: "{shown.title}",
            h2 { class: "label", "{shown.title}" }
            {side(say!("compare-here"), &shown.here, Pick::Here)}
            {side(say!("compare-there"), &shown.there, Pick::There)}
            if shown.offers(shown.conflict, Pick::Both) {
                {choice(say!("compare-both"), picked == Some(Pick::Both), pick(Pick::Both))}
            }
        }
    }
}

fn answers(preview: &Preview) -> Element {
    let Prospect { relation, is_deleted_here, .. } = preview.prospect();
    let (news, label) = match relation {
        None => return button("primary", say!("receive-add"), ACCEPT),
        Some(Relation::Same | Relation::Earlier) if *is_deleted_here => {
            (Some(say!("receive-deleted")), say!("history-restore"))
        }
        Some(Relation::Same) => (Some(say!("receive-same")), say!("receive-open")),
        Some(Relation::Earlier) => (Some(say!("receive-earlier")), say!("receive-open")),
        Some(Relation::Later) => (Some(say!("receive-later")), say!("receive-update")),
        Some(Relation::Joins) => (Some(say!("receive-joins")), say!("receive-join")),
        Some(Relation::Differs(_)) => (None, say!("receive-join")),
    };
    let accept = preview.has_all_picks().then_some(ACCEPT.into());
    rsx! {
        if let Some(news) = news {
            p { class: "box news-of-copy", role: "status", "{news}" }
        }
        Button { intent: accept, class: "primary", "{label}" }
        if preview.prospect().may_be_another_game {
            {button("small", say!("receive-add-beside"), ADD_BESIDE)}
        }
    }
}

fn game(saved: &SavedGame, calendar: Calendar) -> Element {
    let game = &saved.game;
    let when =
        say!("history-when", date = calendar.in_words(saved.date()), rounds = words::rounds(game));
    rsx! {
        div { class: "box",
            small { "{when}" }
            h2 { {summary::standing(game)} }
        }
        for placed in ranking(game) {
            div { class: "row seated",
                span { class: "clip", dir: "auto", {words::team(game, &placed.team)} }
                b { "{placed.total}" }
            }
        }
    }
}
