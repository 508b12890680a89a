//! Our own drawing of a card. Each color has a shape, so that color is never the only sign.

use super::controls::mark;
use crate::cards::{Color, DeckSide, Face, Noted};
use crate::words;
use dioxus::prelude::*;

pub fn color_class(color: Option<Color>) -> &'static str {
    color.map_or("no-color", Color::id)
}

/// For a card or its key. A wild is told by it from a colored card with the same symbol.
pub fn paint_class(card: Noted) -> &'static str {
    if card.is_wild() { "wild" } else { color_class(card.color) }
}

pub fn shape(color: Option<Color>) -> Element {
    rsx! {
        i { class: "shape {color_class(color)}" }
    }
}

enum Symbol {
    Text(String),
    Outline(&'static str),
}

impl Symbol {
    fn of(face: Option<Face>) -> Self {
        match face {
            None => Self::Text("?".into()),
            Some(Face::Number(number)) => Self::Text(number.to_string()),
            Some(Face::DrawOne) => Self::Text("+1".into()),
            Some(Face::DrawTwo | Face::WildTwo) => Self::Text("+2".into()),
            Some(Face::DrawFour | Face::WildFour) => Self::Text("+4".into()),
            Some(Face::DrawFive) => Self::Text("+5".into()),
            Some(Face::WildSix) => Self::Text("+6".into()),
            Some(Face::WildTen) => Self::Text("+10".into()),
            Some(face) => Self::Outline(face_outline(face)),
        }
    }
}

/// Lines on a 24 by 24 grid.
pub fn face_outline(face: Face) -> &'static str {
    match face {
        Face::Skip => "M12 4a8 8 0 100 16 8 8 0 000-16zM6.5 17.5l11-11",
        Face::Reverse => "M18 20V10a5 5 0 00-10 0v8M3.5 14L8 19l4.5-5",
        Face::SkipEveryone => {
            "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM5.5 14l8.5-8.5M10 18.5l8.5-8.5"
        }
        Face::DiscardAll => "M6 3l6 4.5L18 3M6 10l6 4.5 6-4.5M4 20.5h16",
        Face::Flip => "M12 2v20M7.5 6.5L2 17.5h5.5zM16.5 6.5l5.5 11h-5.5z",
        Face::WildLiar => {
            "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3z"
        }
        Face::WildReverseFour => "M22 5H3M6.5 1.5L3 5l3.5 3.5M2 17h7M5.5 13.5v7M19.5 23V11L13 19h9",
        Face::WildRoulette => {
            "M12 3a9 9 0 100 18 9 9 0 000-18zM12 12V3M12 12l7.8 4.5M12 12l-7.8 4.5"
        }
        Face::WildDrawColor => {
            "M12 2c4 5 7.5 8.5 7.5 12.5a7.5 7.5 0 01-15 0C4.5 10.5 8 7 12 2zM12 11v6M9 14h6"
        }
        Face::WildSwap => "M3 7.5h17M16 3.5l4 4-4 4M21 16.5H4M8 12.5l-4 4 4 4",
        Face::WildShuffle => {
            "M2 6h4l10 12h5M2 18h4L16 6h5M18.5 2.5L22 6l-3.5 3.5M18.5 14.5L22 18l-3.5 3.5"
        }
        Face::WildBlank => "M4 20l1-5L16 4l4 4L9 19z",
        _ => "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
    }
}

pub fn symbol(face: Option<Face>) -> Element {
    match Symbol::of(face) {
        Symbol::Text(text) => rsx! { "{text}" },
        Symbol::Outline(path) => {
            rsx! {
                svg {
                    class: "icon",
                    view_box: "0 0 24 24",
                    "aria-hidden": true,
                    path { d: path }
                }
            }
        }
    }
}

/// It repeats the middle, and must not make a 5 read "55".
fn corner_symbol(face: Option<Face>) -> Element {
    match Symbol::of(face) {
        Symbol::Text(text) => mark("", text),
        Symbol::Outline(_) => symbol(face),
    }
}

/// A Liar card has its symbol on a white disc.
pub fn card(noted: Noted, liar: bool) -> Element {
    card_on_side(noted, liar, DeckSide::Light)
}

/// `side` is for a plain Wild, which has no color to tell it by.
pub fn card_on_side(noted: Noted, liar: bool, side: DeckSide) -> Element {
    let paint = paint_class(noted);
    let is_dark = noted.face == Some(Face::WildDrawColor)
        || noted.color.map_or(side, Color::side) == DeckSide::Dark;
    rsx! {
        span {
            class: "card {paint}",
            class: if liar { "liar" },
            class: if is_dark { "dark" },
            class: if noted.face == Some(Face::WildTen) { "wide" },
            role: "img",
            aria_label: words::noted(noted),
            span { class: "corner",
                {corner_symbol(noted.face)}
                if noted.color.is_some() {
                    {shape(noted.color)}
                }
            }
            span { class: "symbol", {symbol(noted.face)} }
        }
    }
}

/// A card from its spelling in a record.
pub fn spelled(code: &str) -> Element {
    let noted = code.trim_end_matches('*').parse().unwrap_or_default();
    if code == "back" { back() } else { card(noted, code.ends_with('*')) }
}

pub fn back() -> Element {
    rsx! {
        span { class: "card back", aria_hidden: true }
    }
}
