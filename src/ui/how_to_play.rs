//! A short lesson in each refereed game, with pictures of the cards.

use super::card::spelled;
use super::controls::{header, rich_text};
use crate::cards::Ruleset;
use crate::referee::{Rules, Switch};
use crate::words::{self, rich, say};
use dioxus::prelude::*;

struct Lesson {
    /// Its messages are `how-ID` and `how-ID.text`.
    id: &'static str,
    /// As a record spells them.
    cards: &'static str,
}

/// A lesson for each thing that the game has.
fn lessons(rules: Rules) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    let mut add = |id, cards| lessons.push(Lesson { id, cards });
    add("goal", "back back back");
    add("match", "R5 R8 B8");
    add(if rules.has(Switch::MustPlay) { "must-play" } else { "draw" }, "back");
    if rules.has_claims() {
        add("liar", "G4 G4*");
        add("challenge", "back Y9*");
        add("actions", "RS* GR* B+2* W+4*");
    } else {
        add("actions", "RS GR B+2");
        add(if rules.guards_wild_four() { "wilds" } else { "free-wilds" }, "W W+4");
    }
    if rules.moves_hands() {
        add("seven-zero", "B7 Y0");
    }
    if rules.wild_challenge_face().is_some() {
        add("wild-liar", "WL");
    }
    add("uno", "G1");
    add("score", "Y9 BS W+4");
    lessons
}

pub fn screen(ruleset: Ruleset) -> Element {
    rsx! {
        {header(say!("how-title"), words::ruleset(ruleset), rsx! {})}
        div { class: "scroll", tabindex: 0,
            for Lesson { id, cards } in lessons(Rules::printed(ruleset)) {
                section { class: "box lesson",
                    div { h2 { {say!(format!("how-{id}"))} } div { class: "cards", for code in cards.split(' ') { {spelled(code)} } } }
                    p { {rich_text(&rich!(format!("how-{id}.text")))} }
                }
            }
        }
    }
}
