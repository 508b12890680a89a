//! Asking the referee in words.

use super::card::card_on_side;
use super::controls::{Button, Field, button, choice, header, labelled_icon, rich_text};
use super::icon::icon;
use crate::app::rulebook::{AskIntent, Listed, LookupView};
use crate::app::screens::Route;
use crate::app::{Control, Intent, Look};
use crate::ask::{Answer, Judgement, Outcome};
use crate::cards::{Color, Noted, Ruleset};
use crate::referee::Rules;
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn rules_in_force(game: String, rules: Rules) -> String {
    if rules == Rules::printed(rules.ruleset) {
        game
    } else {
        say!("ask-with-house-rules", game = game)
    }
}

pub fn screen(view: &LookupView) -> Element {
    let game = words::edition(&view.table.edition);
    let list_title = match &view.outcome {
        _ if view.listed.is_empty() => None,
        Some(Outcome::Sure(_)) => Some(say!("ask-related")),
        Some(Outcome::Unsure) => Some(say!("ask-did-you-mean")),
        _ => Some(say!("ask-show-all")),
    };
    rsx! {
        {header(say!("ask-title"), rules_in_force(game, view.table.rules), rsx! {})}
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
            div { class: "reply", aria_live: "polite", {reply(view)} }
            for own in &view.own_rules {
                {answer(own, "answer", &[])}
            }
            if let Some(title) = list_title {
                h2 { class: "label", "{title}" }
            }
            {view.listed.iter().map(listed)}
        }
    }
}

fn reply(view: &LookupView) -> Element {
    let game = || words::edition(&view.table.edition);
    let only_scored =
        || notice(say!("ask-only-scored", game = game()), say!("ask-only-scored.about"));
    let show_all = rsx! {
        if view.listed.is_empty() {
            {button("small", say!("ask-show-all"), AskIntent::ShowAll)}
        }
    };
    match &view.outcome {
        None if !view.query.trim().is_empty() => rsx! {
            p { class: "hint", {say!("ask-not-ready")} }
        },
        None => rsx! {
            {starting_points(view)}
            if !view.table.rules.is_refereed() {
                {only_scored()}
            }
        },
        Some(Outcome::Sure(sure)) => answer(sure, "answer sure", &view.next_steps),
        Some(Outcome::Unsure) => rsx! {},
        Some(_) if !view.own_rules.is_empty() => rsx! {},
        Some(Outcome::Unknown) => rsx! {
            {notice(say!("ask-nothing"), say!("ask-nothing.about"))}
            {show_all}
        },
        Some(Outcome::NotRefereed) => rsx! {
            {only_scored()}
            {show_all}
        },
        Some(Outcome::Elsewhere(other)) => {
            let name = words::edition(other);
            let about = say!("ask-elsewhere.about", other = name.clone());
            rsx! {
                {notice(say!("ask-elsewhere", game = game()), about)}
                if view.may_choose_game {
                    {button("small", name, AskIntent::Ruleset(other.ruleset))}
                }
            }
        }
    }
}

fn notice(title: String, about: String) -> Element {
    rsx! {
        div { class: "no-answer",
            h2 { "{title}" }
            p { "{about}" }
        }
    }
}

fn starting_points(view: &LookupView) -> Element {
    let rules = view.table.rules;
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
        if rules.is_refereed() {
            div { class: "buttons",
                {labelled_icon("tile", "deal", say!("can-title"), Route::CanPlay(rules, None))}
                {labelled_icon("tile", "book", say!("how-title"), Route::HowToPlay(rules.ruleset))}
            }
        }
    }
}

fn listed(listed: &Listed) -> Element {
    match listed {
        Listed::Open(shown) => answer(&shown.answer, "answer", &shown.next_steps),
        Listed::Closed(question) => rsx! {
            Button { intent: Intent::from(AskIntent::Open(question)), class: "row question",
                span { {question.title()} }
                {icon("forward")}
            }
        },
    }
}

fn answer(answer: &Answer, class: &str, next_steps: &[Control]) -> Element {
    rsx! {
        section { class,
            h2 { dir: "auto", "{answer.question}" }
            p { class: "said", {rich_text(&answer.text)} }
            {answer.judgement.as_ref().map(understood_cards)}
            details {
                summary {
                    span { class: "badge", {answer.source()} }
                    span { class: "why", {say!("ruling-why")} }
                }
                p { "{answer.why}" }
                small { {say!(format!("standing-{}.about", <&str>::from(answer.standing)))} }
            }
            if !next_steps.is_empty() {
                div { class: "next-steps",
                    for step in next_steps {
                        Button {
                            intent: step.intent.clone(),
                            class: step_class(step),
                            "{step.label}"
                        }
                    }
                }
            }
        }
    }
}

fn step_class(step: &Control) -> &'static str {
    if step.look == Look::Primary { "small primary" } else { "small" }
}

fn understood_cards(judgement: &Judgement) -> Element {
    let side = judgement
        .card
        .color
        .or(judgement.top.color)
        .map(Color::side)
        .unwrap_or_default();
    let labelled = |card: Noted, label: String| {
        rsx! {
            figure {
                {card_on_side(card, false, side)}
                figcaption { "{label}" }
            }
        }
    };
    rsx! {
        div { class: "understood",
            {labelled(judgement.card, say!("can-card"))}
            {icon("forward")}
            {labelled(judgement.top, say!("can-top"))}
        }
    }
}
