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
    let is_offered = |&option: &HouseRule| {
        // Only the app's own dealer could hold anyone to this one.
        let needs_dealer = option == HouseRule::On(Switch::NoRegularBluff);
        form.rules().admits(option) && (form.dealt || !needs_dealer)
    };
    rsx! {
        {header(say!("house-title"), words::edition(&form.edition), rsx! {})}
        div { class: "scroll",
            div { class: "chips",
                {choice(say!("house-none"), has_none, FormIntent::Options(Vec::new()))}
                for preset in &app.library().presets {
                    {preset_chip(preset, form)}
                }
            }
            for option in HouseRule::all().filter(is_offered) {
                {option_row(form.rules(), option)}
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

fn option_row(rules: Rules, option: HouseRule) -> Element {
    let title = say!(format!("option-{}", option.id()));
    let about = say!(format!("option-{}.about", option.id()));
    let number = |value: u8, step: u8, range: RangeInclusive<u8>, make: fn(u8) -> HouseRule| {
        let set = |to: Option<u8>| {
            let to = to.filter(|to| range.contains(to))?;
            Some(FormIntent::Option(make(to), true).into())
        };
        let less = set(value.checked_sub(step));
        let more = set(value.checked_add(step));
        stepper(title.clone(), about.clone(), value.to_string(), less, more)
    };
    match option {
        HouseRule::On(switch) => {
            let is_printed = Rules::printed(rules.ruleset).has(switch);
            let toggle =
                (!is_printed).then(|| FormIntent::Option(option, !rules.has(switch)).into());
            switch_row(title, about, rules.has(switch), toggle)
        }
        HouseRule::UnoPenalty(_) => {
            number(rules.uno_penalty, 1, HouseRule::UNO_PENALTIES, HouseRule::UnoPenalty)
        }
        HouseRule::HandSize(_) => {
            number(rules.hand_size, 1, HouseRule::HAND_SIZES, HouseRule::HandSize)
        }
        HouseRule::WildFours(_) => number(rules.wild_fours, 2, 2..=4, HouseRule::WildFours),
        HouseRule::FirstCard(_) => first_card_row(title, about, rules.first_card),
    }
}

fn first_card_row(title: String, about: String, chosen: FirstCard) -> Element {
    let first_card = |first: FirstCard| {
        let label = say!(format!("first-card-{}", <&str>::from(first)));
        choice(label, chosen == first, FormIntent::Option(HouseRule::FirstCard(first), true))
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
