//! The target and the house rules of a game under way.

use super::controls::{button, choice, header};
use super::house_rules::{offered_options, option_row};
use super::target::{Target, target};
use crate::app::Intent;
use crate::app::documents::{Library, Preset, SavedGame};
use crate::app::rulebook::options_for;
use crate::app::screens::RulesIntent;
use crate::app::screens::table_rules::RulesDraft;
use crate::referee::{HouseRule, Rules};
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(saved: &SavedGame, draft: &RulesDraft, library: &Library, epoch: u32) -> Element {
    let rules = draft.rules(saved);
    let mut options = offered_options(rules, false);
    if let Some(question) = draft.question {
        options.retain(|option| options_for(question, rules).contains(option));
    }
    let title = say!(if draft.question.is_some() { "house-title" } else { "rules-title" });
    let switch = |option, is_on| RulesIntent::Option(option, is_on).into();
    let note = words::plain(&words::sentences([say!("rules-kept")]));
    rsx! {
        {header(title, words::edition(&saved.game.setup().edition), rsx! {})}
        div { class: "scroll",
            if let Some(question) = draft.question {
                h2 { class: "label", {say!(format!("ask-{}", question))} }
            } else {
                {target_box(saved, draft, epoch)}
                h2 { class: "label", {say!("house-title")} }
                {presets(rules, &library.presets)}
            }
            for option in options {
                {option_row(rules, option, switch)}
            }
            p { class: "hint", "{note}" }
        }
        {button("light", say!("done"), Intent::Done)}
    }
}

fn target_box(saved: &SavedGame, draft: &RulesDraft, epoch: u32) -> Element {
    let mode = saved.game.scoring().mode;
    target(Target {
        mode,
        units: mode.units(),
        unit: draft.unit,
        typed: &draft.target,
        error: draft.refusal(),
        epoch,
        choose: |unit| RulesIntent::Unit(unit).into(),
        type_in: |text| RulesIntent::Target(text).into(),
    })
}

fn presets(rules: Rules, presets: &[Preset]) -> Element {
    let chip = |name: String, options: &[HouseRule]| {
        let is_in_force = Rules::lenient(rules.ruleset, options) == rules;
        choice(name, is_in_force, RulesIntent::Options(options.to_vec()))
    };
    rsx! {
        div { class: "chips",
            {chip(say!("house-none"), &[])}
            for preset in presets {
                {chip(preset.name.clone(), &preset.options)}
            }
        }
    }
}
