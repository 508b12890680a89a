//! A dealt round after its end: the hands and the lies, and the round move by move.

use super::card::card;
use super::controls::{Button, header, icon_button, rich_text};
use super::icon::icon;
use super::later::Later;
use super::play::real_card;
use super::podium::podium;
use super::table::control;
use crate::app::Intent;
use crate::app::documents::SavedGame;
use crate::app::play::{self, Bluff, Lessons, OpenHand, RoundOver, ScoredHand};
use crate::app::screens::Route;
use crate::coach::KeyDecision;
use crate::referee::Rules;
use crate::score::PlayerId;
use crate::words::{Listener, Names, say};
use dioxus::prelude::*;

pub fn round_over(view: &RoundOver) -> Element {
    let actions = rsx! {
        {icon_button("stats", say!("live-board"), Some(Route::Board.into()))}
        {icon_button("sheet", say!("sheet-title"), Some(Route::Sheet.into()))}
    };
    rsx! {
        {header(view.title.clone(), view.subtitle.clone(), actions)}
        div { class: "scroll", tabindex: 0,
            Later { {recap(view)} }
        }
        if !view.status.is_empty() {
            p { class: "asked", role: "status", "{view.status}" }
        }
        for row in view.controls.iter().filter(|row| !row.is_empty()) {
            div { class: "buttons",
                for shown in row {
                    {control(shown)}
                }
            }
        }
    }
}

fn recap(view: &RoundOver) -> Element {
    rsx! {
        {view.podium.as_ref().map(|shown| podium(shown, &[]))}
        if !view.bluffs.is_empty() {
            h2 { class: "label", {say!("recap-lies")} }
        }
        for shown in &view.bluffs {
            {bluff(shown, view.rules)}
        }
        for Lessons { title, decisions } in &view.lessons {
            h2 { class: "label", "{title}" }
            for (decision, show) in decisions {
                {key_decision(decision, show.clone())}
            }
        }
        h2 { class: "label", {say!("recap-hands")} }
        for ScoredHand { hand, score, total, is_counted, .. } in &view.hands {
            section { class: "box open-hand",
                div { class: "player",
                    h3 { class: "clip", "{hand.name}" }
                    if *score > 0 {
                        b { class: "scored", "+{score}" }
                    }
                    b { "{total}" }
                }
                if !hand.cards.is_empty() || hand.is_knocked_out {
                    {cards(hand, view.rules, *is_counted)}
                }
            }
        }
    }
}

fn key_decision(decision: &KeyDecision, show: Option<Intent>) -> Element {
    let grade = <&str>::from(decision.grade);
    let content = rsx! {
        span { class: "lines",
            span { class: "grade {grade}", {say!(format!("grade-{grade}"))} }
            span { {rich_text(&decision.what)} }
            small { {rich_text(&decision.comment)} }
        }
    };
    rsx! {
        if show.is_some() {
            Button { intent: show, class: "row decision", {content} {icon("forward")} }
        } else {
            div { class: "row decision", {content} }
        }
    }
}

fn cards(hand: &OpenHand, rules: Rules, with_points: bool) -> Element {
    rsx! {
        div { class: "spread",
            for &held in &hand.cards {
                {real_card(held, rules)}
            }
            if hand.is_knocked_out {
                small { {say!("table-knockout")} }
            } else if with_points {
                small { {say!("seat-points", total = hand.points)} }
            }
        }
    }
}

fn bluff(bluff: &Bluff, rules: Rules) -> Element {
    let (fate, class) = match (bluff.caught, bluff.watched) {
        (true, _) => ("recap-caught", "badge"),
        (_, true) => ("recap-missed", "badge other"),
        _ => ("recap-got-away", "badge"),
    };
    rsx! {
        div { class: "row bluff",
            span { class: "pair", aria_hidden: true,
                {bluff.said.map(|said| card(said, true))}
                {real_card(bluff.was, rules)}
            }
            p { {rich_text(&bluff.text)} }
            span { class, {say!(fate)} }
        }
    }
}

pub fn replay(saved: &SavedGame, round: usize, at: usize, viewer: Option<PlayerId>) -> Element {
    let frames = play::frames(saved, round, viewer);
    let seats = saved.game.sheet().round(round).map_or(&[][..], |round| &round.seats);
    let names = Names(saved.game.names(seats));
    let you = seats.iter().position(|&player| Some(player) == viewer).map(Into::into);
    let listener = Listener { names: &names, seat: you };
    let go = |to: Option<usize>| to.filter(|&to| to < frames.len()).map(Intent::ShowFrame);
    let title = say!("score-round", number = round + 1);
    let subtitle = say!("recap-move", number = at + 1, of = frames.len());
    let next_bluff = (at + 1..frames.len()).find(|&place| frames[place].bluff.is_some());
    rsx! {
        {header(title, subtitle, rsx! {})}
        div { class: "scroll", tabindex: 0,
            for hand in frames.get(at).iter().flat_map(|frame| &frame.hands) {
                section {
                    class: "box open-hand",
                    aria_current: hand.acts.then_some("true"),
                    b { class: "clip", "{hand.name}" }
                    {cards(hand, saved.game.rules(), false)}
                }
            }
        }
        if let Some(frame) = frames.get(at) {
            {frame.bluff.as_ref().map(|shown| bluff(shown, saved.game.rules()))}
            div { class: "row moment", role: "status",
                {card(frame.top, false)}
                p { {rich_text(&frame.text(listener))} }
            }
        }
        div { class: "buttons",
            Button { intent: go(at.checked_sub(1)), {say!("recap-previous")} }
            Button { intent: go(next_bluff), {say!("recap-next-bluff")} }
            Button { intent: go(Some(at + 1)), class: "light", {say!("recap-forward")} }
        }
    }
}
