//! One house rule, with the control that suits its values.

use super::controls::{choice, stepper, switch_row};
use crate::app::Intent;
use crate::referee::{HouseRule, Rules};
use crate::words::{self, say};
use dioxus::prelude::*;
use std::ops::RangeInclusive;

/// Makes the intent that turns an option on or off.
pub type Switching = fn(HouseRule, bool) -> Intent;

pub fn option_row(rules: Rules, option: HouseRule, switching: Switching) -> Element {
    let title = say!(format!("option-{}", option.id()));
    let about = say!(format!("option-{}.about", option.id()));
    let in_force = rules.value_of(option);
    let is_printed = Rules::printed(rules.ruleset).value_of(option).is_some();
    let number =
        |title: String, about, step: u8, range: RangeInclusive<u8>, make: fn(u8) -> HouseRule| {
            let value = in_force.and_then(HouseRule::number).unwrap_or(0);
            let set =
                |to: Option<u8>| Some(switching(make(to.filter(|to| range.contains(to))?), true));
            stepper(
                title,
                about,
                value.to_string(),
                set(value.checked_sub(step)),
                set(value.checked_add(step)),
            )
        };
    match option {
        HouseRule::On(_) | HouseRule::Stacking(_) | HouseRule::SevenZero(_) => {
            let toggle = (!is_printed).then(|| switching(option, in_force.is_none()));
            let has_values = in_force.is_some() && option.value_name().is_some();
            rsx! {
                {switch_row(title.clone(), about, in_force.is_some(), toggle)}
                if has_values {
                    div { role: "group", aria_label: "{title}", {values(rules, option, switching)} }
                }
            }
        }
        HouseRule::FirstCard(_) | HouseRule::LastCard(_) => rsx! {
            div { class: "box", role: "group", aria_label: "{title}",
                span { class: "lines",
                    b { "{title}" }
                    small { "{about}" }
                }
                {values(rules, option, switching)}
            }
        },
        HouseRule::Knockout(_) => {
            let is_on = rules.knockout.is_some();
            let other = if is_on { HouseRule::Knockout(None) } else { option };
            // What the game has anyway is no house rule, and must not go along to another game.
            let toggle = switching(other, !Rules::printed(rules.ruleset).holds(other));
            let limit = |cards| HouseRule::Knockout(Some(cards));
            let label = say!("house-knockout-at");
            rsx! {
                {switch_row(title, about, is_on, Some(toggle))}
                if is_on {
                    {number(label, String::new(), 1, HouseRule::KNOCKOUTS, limit)}
                }
            }
        }
        HouseRule::UnoPenalty(_) => {
            number(title, about, 1, HouseRule::PENALTIES, HouseRule::UnoPenalty)
        }
        HouseRule::Misplay(_) => number(title, about, 1, HouseRule::PENALTIES, HouseRule::Misplay),
        HouseRule::HandSize(_) => {
            number(title, about, 1, HouseRule::HAND_SIZES, HouseRule::HandSize)
        }
        HouseRule::WildFours(_) => number(title, about, 2, 2..=4, HouseRule::WildFours),
    }
}

fn values(rules: Rules, option: HouseRule, switching: Switching) -> Element {
    let printed = Rules::printed(rules.ruleset);
    let is_offered = |&value: &HouseRule| printed.holds(value) || rules.admits(value);
    let chip = |value: HouseRule| {
        let label = words::option_value(value).unwrap_or_default();
        choice(label, rules.holds(value), switching(value, !printed.holds(value)))
    };
    rsx! {
        div { class: "chips even", {option.choices().into_iter().filter(is_offered).map(chip)} }
    }
}
