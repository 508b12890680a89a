//! Asking the referee: the searchable answers, and "Can I play this?".

use super::card::{card, color_class, symbol};
use super::controls::{Button, Field, choice, header, labelled_icon, rich_text};
use super::table_panels::color_keys;
use crate::app::rulebook::{AskIntent, Found, search};
use crate::app::{App, Intent, Screen};
use crate::cards::Ruleset;
use crate::referee::Rules;
use crate::words::{self, say};
use dioxus::prelude::*;

fn rules_in_force(rules: Rules) -> String {
    let game = words::ruleset(rules.ruleset);
    if rules == Rules::printed(rules.ruleset) { game } else { say!("ask-with-house-rules", game = game) }
}

pub fn screen(app: &App) -> Element {
    let rules = app.asked_rules();
    let found = search(&app.ask.query, rules);
    let only_scored = app.is_at_table() && app.game().is_some_and(|game| !game.rules().is_refereed());
    rsx! {
        {header(say!("ask-title"), rules_in_force(rules), rsx! {})}
        div { class: "player",
            Field { label: say!("ask-search"), placeholder: say!("ask-search.example"), value: &app.ask.query, epoch: 0,
                intent: |query| Intent::from(AskIntent::Query(query)) }
        }
        div { class: "scroll",
            if only_scored { p { class: "hint", {say!("ask-only-scored")} } }
            if app.ask.query.trim().is_empty() {
                if !app.is_at_table() {
                    div { class: "buttons",
                        for ruleset in Ruleset::all_refereed() {
                            {choice(words::ruleset(ruleset), ruleset == rules.ruleset, AskIntent::Ruleset(ruleset))}
                        }
                    }
                }
                div { class: "buttons",
                    {labelled_icon("tile", "deal", say!("can-title"), Screen::CanPlay)}
                    {labelled_icon("tile", "book", say!("how-title"), Screen::HowToPlay(rules.ruleset))}
                }
            }
            if found.is_empty() { p { class: "empty", {say!("ask-nothing")} } }
            for found in found {
                details { key: "{found.id}", class: "answer", {answer(&found)} }
            }
        }
    }
}

fn answer(found: &Found) -> Element {
    let source = found.rule.map_or_else(|| words::standing(found.standing), |rule| words::source(rule, found.standing));
    rsx! {
        summary {
            h2 { "{found.question}" }
            p { {rich_text(&found.answer)} }
            span { class: "chips",
                if let Some(ruleset) = found.elsewhere { span { class: "badge other", {say!("ask-elsewhere", game = words::ruleset(ruleset))} } }
                span { class: "badge", "{source}" }
                span { class: "why", {say!("ruling-why")} }
            }
        }
        p { "{found.why}" }
        small { {say!(format!("standing-{}.about", <&str>::from(found.standing)))} }
    }
}

pub fn can_play(app: &App) -> Element {
    let (ask, rules) = (&app.ask, app.asked_rules());
    let (judged, picked) = (ask.judge(rules), if ask.picking_top { ask.top } else { ask.card });
    let claimed = ask.face_down && rules.has_claims();
    let slot = |top: bool, noted, liar, id: &str| {
        rsx! {
            Button { intent: Intent::from(AskIntent::PickTop(top)), class: "choice slot", pressed: ask.picking_top == top, {card(noted, liar)} span { {say!(id)} } }
        }
    };
    rsx! {
        {header(say!("can-title"), rules_in_force(rules), rsx! {})}
        div { class: "scroll",
            div { class: "buttons",
                {slot(true, ask.top, false, "can-top")}
                {slot(false, ask.card, claimed, if claimed { "can-claim" } else { "can-card" })}
            }
            div { class: if judged.allowed { "box judgement yes" } else { "box judgement no" }, role: "status",
                p { b { {say!(if judged.allowed { "can-yes" } else { "can-no" })} } " {judged.reason} " {judged.unless_owed} }
                if let Some(rule) = judged.rule { span { class: "badge", {words::source(rule, rule.standing(rules))} } }
            }
        }
        if rules.has_claims() {
            div { class: "buttons slim",
                {choice(say!("follow-face-up"), !ask.face_down, AskIntent::FaceDown(false))}
                {choice(say!("follow-face-down"), ask.face_down, AskIntent::FaceDown(true))}
            }
        }
        {color_keys(picked.color, |color| AskIntent::Color(color).into())}
        div { class: "grid faces",
            for face in rules.deck().faces() {
                Button { intent: Intent::from(AskIntent::Face(face)), class: "face {color_class(picked.color)}", label: words::face(face), pressed: picked.face == Some(face),
                    {symbol(Some(face))}
                }
            }
        }
    }
}
