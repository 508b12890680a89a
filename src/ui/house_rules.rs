//! Choosing house rules, and keeping them as a preset.

use super::controls::{Field, button, choice, header, icon_button, stepper, switch_row};
use crate::app::documents::{Form, Preset};
use crate::app::screens::{FormIntent, PresetIntent};
use crate::app::{App, Intent};
use crate::referee::{FirstCard, HouseRule, Rules, Switch};
use crate::words::{self, say};
use dioxus::prelude::*;
use std::ops::RangeInclusive;
use strum::VariantArray;

pub fn screen(app: &App, preset_name: &str) -> Element {
    let form = app.form();
    let has_none = form.applicable_options().is_empty();
    let switch = |option, is_on| FormIntent::Option(option, is_on).into();
    rsx! {
        {header(say!("house-title"), words::edition(&form.edition), rsx! {})}
        div { class: "scroll",
            div { class: "chips",
                {choice(say!("house-none"), has_none, FormIntent::Options(Vec::new()))}
                for preset in &app.library().presets {
                    {preset_chip(preset, form)}
                }
            }
            for option in offered_options(form.rules(), form.dealt) {
                {option_row(form.rules(), option, switch)}
            }
            h2 { class: "label", {say!("preset-title")} }
            div { class: "player",
                Field {
                    label: say!("preset-name"),
                    placeholder: say!("preset-example"),
                    value: preset_name,
                    epoch: app.screens().field_epoch(),
                    enter: Intent::from(PresetIntent::Save),
                    intent: |name| Intent::from(PresetIntent::Name(name)),
                }
                {button("small", say!("preset-save"), PresetIntent::Save)}
            }
        }
        {button("light", say!("done"), Intent::Back)}
    }
}

fn preset_chip(Preset { name, options }: &Preset, form: &Form) -> Element {
    let is_in_force = Rules::lenient(form.edition.ruleset, options) == form.rules();
    let delete = PresetIntent::Delete(name.clone());
    rsx! {
        span { class: "pair",
            {choice(name.clone(), is_in_force, FormIntent::Options(options.clone()))}
            {icon_button("close", say!("delete-named", name = name), Some(delete.into()))}
        }
    }
}

pub fn offered_options(rules: Rules, is_dealt: bool) -> Vec<HouseRule> {
    // Only the app's own dealer could hold anyone to this one.
    let needs_dealer = |option| option == HouseRule::On(Switch::NoRegularBluff);
    HouseRule::all()
        .filter(|&option| rules.admits(option) && (is_dealt || !needs_dealer(option)))
        .collect()
}

/// Makes the intent that turns an option on or off.
type Switching = fn(HouseRule, bool) -> Intent;

pub fn option_row(rules: Rules, option: HouseRule, switching: Switching) -> Element {
    let title = say!(format!("option-{}", option.id()));
    let about = say!(format!("option-{}.about", option.id()));
    let number = |value: u8, step: u8, range: RangeInclusive<u8>, make: fn(u8) -> HouseRule| {
        let set = |to: Option<u8>| {
            let to = to.filter(|to| range.contains(to))?;
            Some(switching(make(to), true))
        };
        let less = set(value.checked_sub(step));
        let more = set(value.checked_add(step));
        stepper(title.clone(), about.clone(), value.to_string(), less, more)
    };
    match option {
        HouseRule::On(switch) => {
            let is_printed = Rules::printed(rules.ruleset).has(switch);
            let toggle = (!is_printed).then(|| switching(option, !rules.has(switch)));
            switch_row(title, about, rules.has(switch), toggle)
        }
        HouseRule::UnoPenalty(_) => {
            number(rules.uno_penalty, 1, HouseRule::UNO_PENALTIES, HouseRule::UnoPenalty)
        }
        HouseRule::HandSize(_) => {
            number(rules.hand_size, 1, HouseRule::HAND_SIZES, HouseRule::HandSize)
        }
        HouseRule::WildFours(_) => number(rules.wild_fours, 2, 2..=4, HouseRule::WildFours),
        HouseRule::FirstCard(_) => first_card_row(title, about, rules.first_card, switching),
    }
}

fn first_card_row(
    title: String,
    about: String,
    chosen: FirstCard,
    switching: Switching,
) -> Element {
    let first_card = |first: FirstCard| {
        let label = say!(format!("first-card-{}", <&str>::from(first)));
        choice(label, chosen == first, switching(HouseRule::FirstCard(first), true))
    };
    rsx! {
        div { class: "box", role: "group", aria_label: "{title}",
            span { class: "lines",
                b { "{title}" }
                small { "{about}" }
            }
            div { class: "buttons",
                for &first in FirstCard::VARIANTS {
                    {first_card(first)}
                }
            }
        }
    }
}
