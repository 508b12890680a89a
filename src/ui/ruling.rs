//! A ruling: what happens, in order, then how official that is, and why.

use super::card::{card, symbol};
use super::controls::{Button, button, choice, rich_text, stepper, switch_row};
use super::frame::Dialog;
use super::icon::icon;
use crate::app::Intent;
use crate::app::screens::ScoreIntent;
use crate::app::table::{RulingIntent, RulingSheet, TableIntent, claims_to_offer};
use crate::cards::Noted;
use crate::game::OpenRound;
use crate::referee::{Direction, Power, Seat, Standing, Step};
use crate::words::{self, Names, say};
use dioxus::prelude::*;
use strum::VariantArray;

fn amend(intent: RulingIntent) -> Intent {
    TableIntent::Ruling(intent).into()
}

pub fn panel(sheet: &RulingSheet, open: &OpenRound, names: &Names) -> Dialog {
    let (context, headline) = sheet.headline(open, names);
    let steps = sheet.steps(open);
    let out = open.referee.out().or(Some(sheet.out).filter(|out| !out.is_empty()));
    let content = rsx! {
        div { class: "scroll ruling",
            div {
                class: "verdict",
                class: if headline.chars().count() > 36 { "long" },
                div {
                    small { class: "clip", "{context}" }
                    h2 { "{headline}" }
                }
                if let Some(claim) = sheet.claim {
                    {card(claim, true)}
                }
            }
            ol { class: "steps", aria_live: "polite",
                for shown in &steps {
                    {step(shown, names, sheet.why)}
                }
            }
            if !sheet.why {
                {standings(&steps)}
            }
            {sheet.rests_on(open).map(direction_row)}
            if sheet.asks_claim(open) {
                {claim_row(sheet, open, names)}
            }
            {sheet.stack_step(open).map(|step| stack_row(sheet.stack, step))}
            {last_cards(sheet, open, names)}
        }
        div { class: "buttons",
            Button {
                intent: amend(RulingIntent::Why(!sheet.why)),
                class: "side",
                pressed: sheet.why,
                {icon("book")}
                span { {say!("ruling-why")} }
            }
            match out {
                Some(out) => button("primary", say!("follow-score"), ScoreIntent::Begin(out)),
                None => button("light", say!("done"), Intent::Back),
            }
        }
    };
    Dialog { label: headline, content }
}

fn step(step: &Step, names: &Names, says_why: bool) -> Element {
    rsx! {
        li {
            p { {rich_text(&words::effect(step.effect, names))} }
            if says_why {
                small {
                    b { {words::source(step.rule, step.standing)} }
                    " "
                    {words::rule_text(step.rule)}
                }
            }
        }
    }
}

fn direction_row(direction: Direction) -> Element {
    rsx! {
        div { class: "rests-on {direction.id()}",
            {icon("pass")}
            small { {say!("ruling-direction", direction = words::direction(direction))} }
            {button("small", say!("ruling-flip"), amend(RulingIntent::Flip))}
        }
    }
}

/// How official each step is, by the steps' numbers.
fn standings(steps: &[Step]) -> Element {
    let chip = |&standing: &Standing| {
        let numbers = (1..)
            .zip(steps)
            .filter(|(_, step)| step.standing == standing)
            .map(|(number, _)| number.to_string());
        let numbers =
            numbers.reduce(|first, next| say!("list-comma", first = first, next = next))?;
        Some(say!("rule-source", rule = numbers, standing = words::standing(standing)))
    };
    rsx! {
        div { class: "chips",
            for text in Standing::VARIANTS.iter().filter_map(chip) {
                span { class: "badge", "{text}" }
            }
        }
    }
}

fn claim_row(sheet: &RulingSheet, open: &OpenRound, names: &Names) -> Element {
    let rules = open.referee.rules();
    let player = sheet.challenge().map(|(_, of, _)| of);
    let toggle_attached = Some(amend(RulingIntent::Attach(!sheet.attached)));
    let swap_choice = |seat: Seat| {
        choice(names.at(seat).into(), sheet.swap == Some(seat), amend(RulingIntent::SwapWith(seat)))
    };
    rsx! {
        h3 { class: "label", {say!("ruling-claim-was")} }
        div {
            class: "claims",
            role: "group",
            aria_label: say!("ruling-claim-was"),
            for face in claims_to_offer(rules) {
                Button {
                    intent: amend(RulingIntent::Claim(face)),
                    class: "choice",
                    pressed: sheet.claim == Some(Noted { color: None, face }),
                    label: face.map_or_else(|| say!("ruling-number"), words::face),
                    if face.is_some() {
                        {symbol(face)}
                    } else {
                        small { {say!("ruling-number.short")} }
                    }
                }
            }
        }
        if let Some((face, _)) = sheet.attachable() {
            {
                switch_row(
                    attach_label(rules.power(face)),
                    String::new(),
                    sheet.attached,
                    toggle_attached,
                )
            }
        }
        if sheet.asks_swap(open) {
            h3 { class: "label", {say!("ruling-swap-with")} }
            div { class: "chips",
                for seat in open.referee.still_in().iter().filter(|&seat| Some(seat) != player) {
                    {swap_choice(seat)}
                }
            }
        }
    }
}

fn stack_row(cards: u8, step: u8) -> Element {
    let set = |cards: Option<u8>| cards.map(|cards| amend(RulingIntent::Stack(cards)));
    let (less, more) = (set(cards.checked_sub(step)), set(cards.checked_add(step)));
    stepper(say!("ruling-stack"), String::new(), cards.to_string(), less, more)
}

fn attach_label(power: Power) -> String {
    match power {
        Power::SwapsHands => say!("ruling-attach-swap"),
        Power::PassesHands => say!("ruling-attach-pass"),
        _ => say!("ruling-attach-reverse"),
    }
}

fn last_cards(sheet: &RulingSheet, open: &OpenRound, names: &Names) -> Element {
    let seats = sheet.may_be_out(open);
    let out_choice = |seat: Seat| {
        choice(
            names.at(seat).into(),
            sheet.out.contains(seat),
            amend(RulingIntent::ToggleOut(seat)),
        )
    };
    rsx! {
        if !seats.is_empty() {
            h3 { class: "label", {say!("ruling-last-card")} }
            div { class: "chips",
                for seat in seats {
                    {out_choice(seat)}
                }
            }
        }
    }
}
