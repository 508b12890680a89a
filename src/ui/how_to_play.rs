//! A short lesson in each refereed game, with pictures of the cards.

use super::card::spelled;
use super::controls::{header, rich_text};
use crate::cards::{Face, Ruleset};
use crate::referee::{Rules, Switch};
use crate::words::{self, rich, say};
use dioxus::prelude::*;

struct Lesson {
    /// Of its title. The lesson itself is that message's `text`.
    id: &'static str,
    /// As a record spells them.
    cards: &'static str,
}

/// A lesson for each thing that the game has.
fn lessons(rules: Rules) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    let mut add = |id, cards| lessons.push(Lesson { id, cards });
    add("how-goal", "back back back");
    add("how-match", "R5 R8 B8");
    if rules.forbids_passing() {
        add("how-draw-on", "back back");
    } else {
        add(if rules.has(Switch::MustPlay) { "how-must-play" } else { "how-draw" }, "back");
    }
    let has = |face| rules.deck().has(face);
    if rules.has_claims() {
        add("how-liar", "G4 G4*");
        add("how-challenge", "back Y9*");
        add("how-actions", "RS* GR* B+2* W+4*");
    } else if rules.deck().is_two_sided() {
        add("how-flip", "RF PF");
        add("how-actions", "RS GR B+1");
        add("how-dark-actions", "PE TR O+5");
        add("how-flip-wilds", "W W+2 WD");
    } else if rules.stacking.is_some() {
        add("how-own-actions", "RS GR BE YA");
        add("how-stack", "R+2 G+4 W+6 W+10");
        add("how-own-wilds", "WR+4 WC");
    } else {
        add("how-actions", "RS GR B+2");
        add(if rules.guards_wild_four() { "how-wilds" } else { "how-free-wilds" }, "W W+4");
    }
    if has(Face::WildBlank) {
        add("how-special-wilds", "WH WS WB");
    }
    if rules.seven_zero.is_some() {
        add("how-seven-zero", "B7 Y0");
    }
    if rules.wild_challenge_face().is_some() {
        add("how-wild-liar", "WL");
    }
    if rules.knockout.is_some() {
        add("how-knockout", "back back back back");
    }
    add("how-uno", "G1");
    if has(Face::WildFour) {
        add("how-score", "Y9 BS W+4");
    } else if rules.knockout.is_some() {
        add("how-score-knockouts", "Y9 BS W+6");
    } else {
        add("how-score-sides", "Y9 P9");
    }
    lessons
}

pub fn screen(ruleset: Ruleset) -> Element {
    rsx! {
        {header(say!("how-title"), words::ruleset(ruleset), rsx! {})}
        div { class: "scroll", tabindex: 0,
            for Lesson { id, cards } in lessons(Rules::printed(ruleset)) {
                section { class: "box lesson",
                    div {
                        h2 { {say!(id)} }
                        div { class: "cards",
                            for code in cards.split(' ') {
                                {spelled(code)}
                            }
                        }
                    }
                    p { {rich_text(&rich!(format!("{id}.text")))} }
                }
            }
        }
    }
}
