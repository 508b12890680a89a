//! Asking the referee: the searchable answers, and "Can I play this?".

use super::card::{card, paint_class, symbol};
use super::controls::{Button, Field, button, choice, header, labelled_icon, rich_text};
use super::table_panels::color_keys;
use crate::app::Intent;
use crate::app::rulebook::{
    AskIntent, CanPlayIntent, CanPlayView, LookupView, SearchResult, options_for,
};
use crate::app::screens::Route;
use crate::cards::{DeckSide, Noted, Ruleset};
use crate::referee::Rules;
use crate::words::{self, say};
use dioxus::prelude::*;

fn rules_in_force(rules: Rules) -> String {
    let game = words::ruleset(rules.ruleset);
    if rules == Rules::printed(rules.ruleset) {
        game
    } else {
        say!("ask-with-house-rules", game = game)
    }
}

pub fn screen(view: &LookupView) -> Element {
    rsx! {
        {header(say!("ask-title"), rules_in_force(view.rules), rsx! {})}
        div { class: "player",
            Field {
                label: say!("ask-search"),
                placeholder: say!("ask-search.example"),
                value: view.query,
                epoch: 0,
                intent: |query| Intent::from(AskIntent::Query(query)),
            }
        }
        div { class: "scroll",
            if view.is_only_scored {
                p { class: "hint", {say!("ask-only-scored")} }
            }
            if view.query.trim().is_empty() {
                {starting_points(view)}
            }
            if view.results.is_empty() {
                p { class: "empty", {say!("ask-nothing")} }
            }
            for found in &view.results {
                div { key: "{found.id}{found.question}{found.answer}", class: "answer",
                    details { {answer(found)} }
                    {other_ways(found, view)}
                }
            }
        }
    }
}

fn starting_points(view: &LookupView) -> Element {
    let rules = view.rules;
    let game = |ruleset| {
        choice(words::ruleset(ruleset), ruleset == rules.ruleset, AskIntent::Ruleset(ruleset))
    };
    rsx! {
        if view.may_choose_game {
            div { class: "grid two",
                for ruleset in Ruleset::all_refereed() {
                    {game(ruleset)}
                }
            }
        }
        div { class: "buttons",
            {labelled_icon("tile", "deal", say!("can-title"), Route::CanPlay(rules))}
            {
                labelled_icon("tile", "book", say!("how-title"), Route::HowToPlay(rules.ruleset))
            }
        }
    }
}

/// Leads to the house rules that would give another answer, where there are any.
fn other_ways(found: &SearchResult, view: &LookupView) -> Element {
    let can_differ = view.may_change_rules && !options_for(found.id, view.rules).is_empty();
    rsx! {
        if can_differ {
            {button("small", say!("rules-differently"), Route::TableRules(Some(found.id)))}
        }
    }
}

fn answer(found: &SearchResult) -> Element {
    let source = found.rule.map_or_else(
        || words::standing(found.standing),
        |rule| words::source(rule, found.standing),
    );
    rsx! {
        summary {
            h2 { "{found.question}" }
            p { {rich_text(&found.answer)} }
            span { class: "chips",
                if let Some(ruleset) = found.elsewhere {
                    span { class: "badge other",
                        {say!("ask-elsewhere", game = words::ruleset(ruleset))}
                    }
                }
                span { class: "badge", "{source}" }
                span { class: "why", {say!("ruling-why")} }
            }
        }
        p { "{found.why}" }
        small { {say!(format!("standing-{}.about", <&str>::from(found.standing)))} }
    }
}

pub fn can_play(view: &CanPlayView, rules: Rules) -> Element {
    let picked = if view.is_picking_top { view.top } else { view.card };
    let slot = |is_top: bool, noted: Noted, is_claim: bool, label: String| {
        rsx! {
            Button {
                intent: Intent::from(CanPlayIntent::PickTop(is_top)),
                class: "choice slot",
                pressed: view.is_picking_top == is_top,
                {card(noted, is_claim)}
                span { "{label}" }
            }
        }
    };
    let card_label = say!(if view.face_down { "can-claim" } else { "can-card" });
    let side = |label, side| choice(label, view.side == side, CanPlayIntent::Side(side));
    let paint = |face| paint_class(Noted { face: Some(face), ..picked });
    let way_up = |label, face_down| {
        choice(label, view.face_down == face_down, CanPlayIntent::FaceDown(face_down))
    };
    rsx! {
        {header(say!("can-title"), rules_in_force(rules), rsx! {})}
        div { class: "scroll",
            div { class: "buttons",
                {slot(true, view.top, false, say!("can-top"))}
                {slot(false, view.card, view.face_down, card_label)}
            }
            {judgement(view, rules)}
        }
        if rules.has_claims() {
            div { class: "buttons slim",
                {way_up(say!("follow-face-up"), false)}
                {way_up(say!("follow-face-down"), true)}
            }
        }
        if rules.deck().is_two_sided() {
            div { class: "buttons slim",
                {side(say!("side-light"), DeckSide::Light)}
                {side(say!("side-dark"), DeckSide::Dark)}
            }
        }
        {color_keys(view.side, picked.color, |color| CanPlayIntent::Color(color).into())}
        div { class: "grid faces",
            for &face in rules.deck().faces_on(view.side) {
                Button {
                    intent: Intent::from(CanPlayIntent::Face(face)),
                    class: "face {paint(face)}",
                    label: words::face(face),
                    pressed: picked.face == Some(face),
                    {symbol(Some(face))}
                }
            }
        }
    }
}

fn judgement(view: &CanPlayView, rules: Rules) -> Element {
    rsx! {
        div {
            class: if view.allowed { "box judgement yes" } else { "box judgement no" },
            role: "status",
            p {
                b { {say!(if view.allowed { "can-yes" } else { "can-no" })} }
                " {view.reason} "
                {view.unless_owed.clone()}
            }
            if let Some(rule) = view.rule {
                span { class: "badge", {words::source(rule, rule.standing(rules))} }
            }
        }
    }
}
