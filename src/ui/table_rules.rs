//! The target and the house rules of a game under way.

use super::controls::{button, choice, header};
use super::house_rules::{groups, is_in_force, offered_options, sets};
use super::option_row::{Switching, option_row};
use super::own_rules::{self, OwnRules};
use super::target::{Target, target};
use crate::app::Intent;
use crate::app::documents::{Library, Preset, SavedGame};
use crate::app::screens::RulesIntent;
use crate::app::screens::table_rules::RulesDraft;
use crate::ask::Question;
use crate::referee::Rules;
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(saved: &SavedGame, draft: &RulesDraft, library: &Library, epoch: u32) -> Element {
    let rules = draft.rules(saved);
    let own = OwnRules { written: &draft.own_rules, typed: &draft.own_words, epoch };
    let title = say!(if draft.question.is_some() { "house-title" } else { "rules-title" });
    let switch = |option, is_on| RulesIntent::Option(option, is_on).into();
    let own_words = || own_rules::editor(own, rules, draft.is_for_a_card());
    let note = words::plain(&words::sentences([say!("rules-kept")]));
    rsx! {
        {header(title, words::edition(&saved.game.setup().edition), rsx! {})}
        div { class: "scroll",
            if let Some(question) = draft.question {
                h2 { class: "label", {question.title()} }
                {bearing_on(question, rules, switch, own_words())}
            } else {
                {target_box(saved, draft, epoch)}
                h2 { class: "label", {say!("house-title")} }
                {presets(rules, draft, &library.presets)}
                {groups(rules, false, own, switch)}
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

/// Where no option does, the table says it in its own words.
fn bearing_on(question: &Question, rules: Rules, switch: Switching, own_words: Element) -> Element {
    let mut options = offered_options(rules, false);
    options.retain(|option| question.options(rules).contains(option));
    rsx! {
        for &option in &options {
            {option_row(rules, option, switch)}
        }
        if options.is_empty() {
            {own_words}
        }
    }
}

fn presets(rules: Rules, draft: &RulesDraft, presets: &[Preset]) -> Element {
    let chip = |preset: &Preset| {
        let is_in_force = is_in_force(preset, rules, &draft.own_rules);
        choice(preset.name.clone(), is_in_force, RulesIntent::Preset(preset.clone()))
    };
    rsx! {
        div { class: "chips even",
            {sets(rules, |options| RulesIntent::Options(options).into())}
            {presets.iter().map(chip)}
        }
    }
}
