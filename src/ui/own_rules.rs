//! The rules that a table has put in its own words.

use super::controls::{Field, button, icon_button};
use crate::app::Intent;
use crate::app::screens::OwnRuleIntent;
use crate::cards::Face;
use crate::referee::{OwnRule, Rules};
use crate::words::say;
use dioxus::prelude::*;

#[derive(Clone, Copy)]
pub struct OwnRules<'a> {
    pub written: &'a [OwnRule],
    pub typed: &'a str,
    pub epoch: u32,
}

pub fn editor(own: OwnRules, rules: Rules, is_for_a_card: bool) -> Element {
    let add = |is_on_a_card| OwnRuleIntent::Add { is_on_a_card };
    rsx! {
        for rule in own.written {
            {row(rule)}
        }
        div { class: "player",
            Field {
                label: say!("own-label"),
                placeholder: say!("own-label.example"),
                value: own.typed,
                epoch: own.epoch,
                enter: Intent::from(add(is_for_a_card)),
                intent: |text| Intent::from(OwnRuleIntent::Type(text)),
            }
        }
        div { class: "buttons",
            {button("small", say!("own-add"), add(is_for_a_card))}
            if rules.deck().has(Face::WildBlank) && !is_for_a_card {
                {button("small", say!("own-add-to-card"), add(true))}
            }
        }
    }
}

fn row(rule: &OwnRule) -> Element {
    let remove = Some(OwnRuleIntent::Remove(rule.clone()).into());
    rsx! {
        div { class: "row own-rule",
            span { class: "lines",
                b { dir: "auto", "{rule.text}" }
                if rule.is_on_a_card {
                    small { {say!("own-on-a-card")} }
                }
            }
            {icon_button("close", say!("delete-named", name = &rule.text), remove)}
        }
    }
}
