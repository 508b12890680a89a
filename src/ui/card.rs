//! Our own drawing of a card. Each color has a shape, so that color is never the only sign.

use super::controls::mark;
use crate::cards::{Color, Face, Noted};
use crate::words;
use dioxus::prelude::*;

pub fn color_class(color: Option<Color>) -> &'static str {
    color.map_or("no-color", Color::id)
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
            Some(Face::DrawTwo) => Self::Text("+2".into()),
            Some(Face::WildFour) => Self::Text("+4".into()),
            Some(Face::Skip) => Self::Outline("M12 4a8 8 0 100 16 8 8 0 000-16zM6.5 17.5l11-11"),
            Some(Face::Reverse) => Self::Outline("M18 20V10a5 5 0 00-10 0v8M3.5 14L8 19l4.5-5"),
            Some(Face::Wild) => {
                Self::Outline("M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z")
            }
            Some(Face::WildLiar) => Self::Outline(
                "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3z",
            ),
        }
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
    let paint = if noted.is_wild() { "wild" } else { color_class(noted.color) };
    rsx! {
        span {
            class: "card {paint}",
            class: if liar { "liar" },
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
