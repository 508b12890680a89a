//! A face at the card table, with a mood. The characters are told apart by color and headgear.

use crate::app::play::{Looks, Mood};
use crate::bots::Character;
use dioxus::prelude::*;

/// On a 64 by 64 grid, around a head of radius 27 at (32, 36).
struct Costume {
    skin: &'static str,
    gear: &'static str,
    gear_color: &'static str,
    /// Whether the gear covers the head, and does not stick out from behind it.
    is_worn: bool,
}

fn costume(character: Character) -> Costume {
    let behind = |skin, gear_color, gear| Costume { skin, gear, gear_color, is_worn: false };
    let worn = |skin, gear_color, gear| Costume { skin, gear, gear_color, is_worn: true };
    match character {
        Character::Mira => behind("#ffa172", "#f07f48", "M7 27 9 2l20 10zM57 27 55 2 35 12z"),
        Character::Otto => worn("#94b8ff", "#4d5b94", "M11 17v-4h9l1-13h22l1 13h9v4z"),
        Character::Juno => behind(
            "#84e2bf",
            "#35a87f",
            "M32 12C22 12 19 6 20 1c6 0 10 3 12 7 2-5 7-8 13-7 0 7-5 11-13 11z",
        ),
        Character::Rex => {
            behind("#ff8b8b", "#d8444b", "M11 22 8 7l11 5 3-12 10 8 10-8 3 12 11-5-3 15z")
        }
        Character::Vera => worn(
            "#c9b2ff",
            "#6b48c8",
            "M7 22C5 10 20 4 31 5l1-5h3v5c12 1 22 6 19 12-14-4-32-2-47 5z",
        ),
        Character::Pip => behind("#fff0a6", "#f0b429", "M30 12 22 2l8 3 3-6 3 6 7-2-8 9z"),
        Character::Lola => worn("#ffb0d9", "#d63f92", "M43 11 29 3l-1 16zM43 11l12-8 3 16z"),
        Character::Hugo => worn("#bfe08a", "#55803a", "M9 21C11 9 21 5 32 5s20 4 22 12h9v4z"),
        Character::Bo => behind(
            "#8fe3f0",
            "#3fa9bd",
            "M9 24C1 18 1 8 5 2c2 7 7 10 14 11zM55 24c8-6 8-16 4-22-2 7-7 10-14 11z",
        ),
        Character::Bea => behind(
            "#ffd77e",
            "#d9a22e",
            "M3 14a9 9 0 1018 0 9 9 0 00-18 0zM43 14a9 9 0 1018 0 9 9 0 00-18 0z",
        ),
        Character::Ivo => worn("#d7dcea", "#2f8f68", "M8 22c6-9 42-9 48 0l4 3c-16-5-40-5-56 0z"),
        Character::Nell => {
            worn("#e8a6f5", "#ffc531", "M17 15 14 0l10 7 8-8 8 8 10-7-3 15c-10-3-20-3-30 0z")
        }
    }
}

/// The lines, and what is filled in.
fn expression(mood: Mood) -> (&'static str, &'static str) {
    const EYES: &str =
        "M20 34a3.2 3.6 0 106.4 0 3.2 3.6 0 00-6.4 0M37.6 34a3.2 3.6 0 106.4 0 3.2 3.6 0 00-6.4 0";
    const EYES_ASIDE: &str =
        "M22.5 33a3.2 3.6 0 106.4 0 3.2 3.6 0 00-6.4 0M40 33a3.2 3.6 0 106.4 0 3.2 3.6 0 00-6.4 0";
    match mood {
        Mood::Calm => ("M26 44q6 5 12 0", EYES),
        Mood::Thinking => ("M30 46h7M38 25.5q4-2.5 8 0", EYES_ASIDE),
        Mood::Sly => ("M25 45q9 4 16-3M18 27l10 3M46 27l-10 3", EYES),
        Mood::Doubtful => ("M26 47l12-2M18 29.5h10M37 26q5-5 10-1", EYES),
        Mood::Startled => ("M29 46.5a3 3.8 0 106 0 3 3.8 0 00-6 0M18 26l8-3M46 26l-8-3", EYES),
        Mood::Glad => ("M19 34q4-6 8 0M37 34q4-6 8 0", "M22 41h20c0 12-20 12-20 0z"),
        Mood::Sore => ("M26 48q6-5 12 0M18 29l9-3M46 29l-9-3", EYES),
        Mood::Out => ("M20 31l6 6M26 31l-6 6M38 31l6 6M44 31l-6 6M27 47h10", ""),
    }
}

pub fn face(looks: Looks, mood: Mood) -> Element {
    let (hue, costume) = match looks {
        Looks::Bot(character) => (String::new(), Some(costume(character))),
        Looks::Person(avatar) => (format!("hue-{}", avatar.color), None),
    };
    let gear = |is_worn| {
        let costume = costume.as_ref().filter(|costume| costume.is_worn == is_worn)?;
        Some(rsx! {
            path { d: costume.gear, fill: costume.gear_color }
        })
    };
    let (lines, filled) = expression(mood);
    rsx! {
        svg { class: "portrait {hue}", view_box: "0 0 64 64", "aria-hidden": true,
            {gear(false)}
            circle { cx: 32, cy: 36, r: 27, fill: costume.as_ref().map(|costume| costume.skin) }
            {gear(true)}
            path { class: "drawn", d: lines }
            path { d: filled, fill: "#12141f" }
        }
    }
}
