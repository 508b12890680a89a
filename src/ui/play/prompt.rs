//! What is said and asked, between the table and the hand. It grows upward, over the table.

use super::real_card;
use crate::app::Look;
use crate::app::play::{Choices, ClaimChoice, Pause, PlayView};
use crate::referee::Rules;
use crate::ui::card::{card, color_class, shape, symbol};
use crate::ui::controls::{Button, rich_text};
use crate::ui::later::use_earlier;
use crate::ui::table::control;
use crate::words::{self, say};
use dioxus::prelude::*;

/// More are drawn as keys.
const MOST_CLAIMS_AS_CARDS: usize = 4;

pub fn prompt(view: &PlayView) -> Element {
    let prompt = &view.prompt;
    rsx! {
        div { class: "asides", role: "status",
            if let Some(aside) = &prompt.aside {
                p { class: "aside", {rich_text(aside)} }
            }
        }
        div { class: "prompt",
            LastMove { news: &view.news }
            p { class: "asked", role: "status", {rich_text(&prompt.text)} }
        }
        {prompt.choices.as_ref().map(|shown| choices(shown, view.rules))}
        div { class: "actions",
            Button {
                intent: view.hint.intent.clone(),
                class: "call",
                keys: "H",
                "{view.hint.label}"
            }
            div { class: "answers",
                for shown in &prompt.answers {
                    {control(shown)}
                }
                if let Some(liar) = &prompt.liar {
                    Button {
                        intent: liar.intent.clone(),
                        class: "primary",
                        keys: "L",
                        "{liar.label}"
                    }
                }
            }
            Button {
                intent: view.uno.intent.clone(),
                class: if view.uno.look == Look::Primary { "call uno due" } else { "call uno" },
                keys: "U",
                "{view.uno.label}"
                if let Some(caller) = &view.caller {
                    " "
                    small { class: "clip", dir: "auto", "{caller}" }
                }
            }
            for Pause { number, millis } in view.pause {
                i {
                    key: "{number}",
                    id: "pause-{number}",
                    class: "pause fades",
                    style: "animation-duration:{millis}ms",
                }
            }
        }
    }
}

#[component]
fn LastMove(news: String) -> Element {
    let news = use_earlier(&news, |earlier| *earlier != news).unwrap_or(news);
    rsx! {
        p { class: "last-move", aria_live: "polite", {rich_text(&news)} }
    }
}

fn choices(choices: &Choices, rules: Rules) -> Element {
    let as_cards = choices.claims.len() <= MOST_CLAIMS_AS_CARDS;
    rsx! {
        div {
            id: "choices",
            class: "choices",
            role: "group",
            aria_label: words::plain(&choices.title),
            p { {rich_text(&choices.title)} }
            div { tabindex: (!choices.shown.is_empty()).then_some(0),
                for choice in &choices.claims {
                    {claim(choice, as_cards)}
                }
                for shown in choices.buttons.iter().chain(&choices.other) {
                    {control(shown)}
                }
                for &shown in &choices.shown {
                    {real_card(shown, rules)}
                }
            }
        }
    }
}

fn claim(choice: &ClaimChoice, as_card: bool) -> Element {
    let ClaimChoice { card: said, is_true, intent } = choice;
    let label = say!(if *is_true { "play-truth" } else { "play-lie" }, card = words::noted(*said));
    let class = if as_card { "claim".into() } else { format!("face {}", color_class(said.color)) };
    rsx! {
        Button {
            intent: intent.clone(),
            class: if *is_true { format!("{class} true") } else { class },
            label,
            if as_card {
                {card(*said, true)}
                if said.is_wild() {
                    span { class: "named {color_class(said.color)}", {shape(said.color)} }
                }
            } else {
                {symbol(said.face)}
                {shape(said.color)}
            }
        }
    }
}
