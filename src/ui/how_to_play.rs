//! A short lesson in each refereed game, with pictures of the cards.

use super::card::spelled;
use super::controls::{header, rich_text};
use crate::cards::Ruleset;
use crate::words::{self, rich, say};
use dioxus::prelude::*;

/// Each lesson's message, and the cards beside it.
fn lessons(ruleset: Ruleset) -> Vec<(&'static str, &'static str)> {
    let own = match ruleset {
        Ruleset::Liars => vec![
            ("draw", "back"),
            ("liar", "G4 G4*"),
            ("challenge", "back Y9*"),
            ("actions", "RS* GR* B+2* W+4*"),
            ("seven-zero", "B7 Y0"),
            ("wild-liar", "WL"),
        ],
        Ruleset::ClassicSimple => vec![("must-play", "back"), ("actions", "RS GR B+2"), ("free-wilds", "W W+4")],
        _ => vec![("draw", "back"), ("actions", "RS GR B+2"), ("wilds", "W W+4")],
    };
    [vec![("goal", "back back back"), ("match", "R5 R8 B8")], own, vec![("uno", "G1"), ("score", "Y9 BS W+4")]].concat()
}

pub fn screen(ruleset: Ruleset) -> Element {
    rsx! {
        {header(say!("how-title"), words::ruleset(ruleset), rsx! {})}
        div { class: "scroll", tabindex: 0,
            for (id, cards) in lessons(ruleset) {
                section { class: "box lesson",
                    div { h2 { {say!(format!("how-{id}"))} } div { class: "cards", for code in cards.split(' ') { {spelled(code)} } } }
                    p { {rich_text(&rich!(format!("how-{id}.text")))} }
                }
            }
        }
    }
}
