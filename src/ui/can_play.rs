//! "Can I play this?": two cards picked on keys, and the referee's verdict.

use super::card::{card, paint_class, symbol};
use super::controls::{Button, choice, header};
use super::rulebook::rules_in_force;
use super::table_panels::color_keys;
use crate::app::Intent;
use crate::app::rulebook::{CanPlayIntent, CanPlayView};
use crate::ask::{Fit, Judgement};
use crate::cards::{DeckSide, Noted};
use crate::referee::Rules;
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(view: &CanPlayView, rules: Rules) -> Element {
    let picked = if view.is_picking_top { view.judgement.top } else { view.judgement.card };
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
        {header(say!("can-title"), rules_in_force(words::ruleset(rules.ruleset), rules), rsx! {})}
        div { class: "scroll",
            div { class: "buttons",
                {slot(true, view.judgement.top, false, say!("can-top"))}
                {slot(false, view.judgement.card, view.face_down, card_label)}
            }
            {verdict(&view.judgement, rules)}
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

fn verdict(judgement: &Judgement, rules: Rules) -> Element {
    rsx! {
        div {
            class: if judgement.fit == Fit::Yes { "box judgement yes" } else { "box judgement no" },
            role: "status",
            p {
                b { {judgement.fit.word()} }
                " {judgement.explanation}"
            }
            if let Some(rule) = judgement.rule {
                span { class: "badge", {words::source(rule, rule.standing(rules))} }
            }
        }
    }
}
