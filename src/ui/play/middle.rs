//! The middle of the table: the piles, the direction around them, and what lies face down.

use super::places::Places;
use super::real_card;
use crate::app::play::{Discard, FaceDown, Pile, Place, PlayView, Reveal};
use crate::cards::DeckSide;
use crate::referee::{Direction, Rules};
use crate::ui::card::{back, card, card_on_side, color_class, shape};
use crate::ui::controls::{Button, mark};
use crate::words::{self, say};
use dioxus::prelude::*;

/// In degrees. Each card of the heap keeps the one that it landed at.
const TILTS: [i8; 7] = [3, -8, 9, -3, 14, -13, 6];

pub fn middle(view: &PlayView, places: &Places) -> Element {
    let is_covered = view.reveal.is_some() || !view.laid.is_empty();
    let top = view.heap.last().map(|top| top.number);
    let from = |seat| places.from(Place::Seat(seat));
    rsx! {
        div { class: "middle", class: if is_covered { "covered" },
            Way { direction: view.direction, paint: color_class(view.color) }
            DrawPile { pile: view.pile.clone(), side: view.side }
            div { id: "heap", class: "heap",
                for &discard in &view.heap {
                    Discarded {
                        key: "{discard.number}",
                        discard,
                        is_top: top == Some(discard.number),
                        side: view.side,
                        from: discard.from.filter(|_| top == Some(discard.number)).map(from),
                    }
                }
                for claim in &view.claim {
                    span {
                        key: "{claim.event}",
                        id: "claim-{claim.event}",
                        class: "claimed",
                        class: if claim.is_doubted { "doubted" },
                        style: from(claim.by),
                        role: "img",
                        aria_label: said(claim),
                        {face_down(claim)}
                    }
                }
            }
        }
        for cards in view.stack {
            b { key: "{cards}", id: "stack-{cards}", class: "owed", "+{cards}" }
        }
        div { class: "laid",
            for (place, laid) in view.laid.iter().enumerate() {
                span {
                    key: "{laid.event}",
                    id: "laid-{laid.event}",
                    style: "{from(laid.by)}--place:{place};--cards:{view.laid.len()}",
                    {laid_card(laid, view.rules)}
                }
            }
        }
        {view.reveal.as_ref().map(|shown| reveal(shown, view.side))}
    }
}

#[component]
fn Way(direction: Direction, paint: &'static str) -> Element {
    rsx! {
        div {
            class: "way {direction.id()} {paint}",
            role: "img",
            aria_label: words::direction(direction),
            svg { view_box: "-50 -50 100 100",
                circle { r: 45 }
                for degrees in [45, 135, 225, 315] {
                    path { d: "M-2.5-49 2.5-45-2.5-41", transform: "rotate({degrees})" }
                }
            }
        }
    }
}

#[component]
fn DrawPile(pile: Pile, side: DeckSide) -> Element {
    let count =
        say!(if pile.may_draw { "play-draw-from" } else { "play-pile" }, count = pile.cards);
    let label = match pile.back {
        Some(printed) => say!("play-with-backs", cards = count, backs = words::card(printed)),
        None => count,
    };
    rsx! {
        Button {
            intent: pile.draw,
            class: if pile.may_draw { "pile draws" } else { "pile" },
            keys: "D",
            label,
            match pile.back {
                Some(printed) => card_on_side(printed.into(), false, side.other()),
                None => back(),
            }
            {mark("caption", say!("play-draw"))}
        }
    }
}

#[component]
fn Discarded(discard: Discard, is_top: bool, side: DeckSide, from: Option<String>) -> Element {
    let Discard { number, card, is_claim, .. } = discard;
    let tilt = TILTS[number % TILTS.len()];
    rsx! {
        span {
            id: "discard-{number}",
            class: "discard",
            class: if is_top { "top" },
            class: if is_claim { "stood" },
            class: if from.is_some() { "thrown" },
            style: "{from.as_deref().unwrap_or_default()}--tilt:{tilt}deg",
            aria_hidden: (!is_top).then_some(true),
            {card_on_side(card, is_claim, side)}
            if is_top && card.is_wild() && card.color.is_some() {
                span { class: "named {color_class(card.color)}", {shape(card.color)} }
            }
        }
    }
}

fn said(lying: &FaceDown) -> String {
    say!("play-laid", name = &lying.name, card = words::noted(lying.said))
}

fn face_down(lying: &FaceDown) -> Element {
    rsx! {
        {back()}
        span { class: "said-to-be", aria_hidden: true, {card(lying.said, true)} }
    }
}

fn laid_card(laid: &FaceDown, rules: Rules) -> Element {
    rsx! {
        match laid.was {
            Some((was, is_false)) => rsx! {
                span { class: "turned", class: if is_false { "false" }, {real_card(was, rules)} }
            },
            None => rsx! {
                Button {
                    intent: laid.challenge.clone(),
                    class: if laid.is_doubted { "doubted" } else { "" },
                    label: said(laid),
                    {face_down(laid)}
                }
            },
        }
        small { class: "clip", dir: "auto", "{laid.name}" }
    }
}

fn reveal(reveal: &Reveal, side: DeckSide) -> Element {
    rsx! {
        div { id: "reveal", class: "reveal", class: if reveal.is_honest { "honest" },
            if let Some(said) = reveal.said {
                figure { class: "as-said",
                    {card(said, true)}
                    figcaption { {say!("play-said")} }
                }
            }
            span { class: "turning",
                if reveal.said.is_some() {
                    {back()}
                }
                span { class: "turned", {card_on_side(reveal.was, reveal.is_liar_card, side)} }
            }
            b {
                class: "stamp",
                style: "--letters:{reveal.stamp.chars().count()}",
                "{reveal.stamp}"
            }
        }
    }
}
