//! Choosing house rules, and keeping them as a preset.

use super::controls::{Field, button, choice, header, icon_button, stepper, switch_row};
use crate::app::form::{Form, FormIntent};
use crate::app::library::LibraryIntent;
use crate::app::{App, Intent};
use crate::referee::{FirstCard, HouseRule, Rules, Switch};
use crate::words::{self, say};
use dioxus::prelude::*;
use std::ops::RangeInclusive;
use strum::VariantArray;

pub fn screen(app: &App) -> Element {
    let form = app.form();
    let chosen = form.applicable_options();
    // Only the app's own dealer could hold anyone to this one.
    let offered = |&option: &HouseRule| {
        form.rules().admits(option) && (form.dealt || option != HouseRule::On(Switch::NoRegularBluff))
    };
    rsx! {
        {header(say!("house-title"), words::edition(&form.edition), rsx! {})}
        div { class: "scroll",
            div { class: "chips",
                {choice(say!("house-none"), chosen.is_empty(), FormIntent::Options(Vec::new()))}
                for preset in &app.library.presets {
                    span { class: "pair",
                        {choice(preset.name.clone(), Rules::lenient(form.edition.ruleset, &preset.options) == form.rules(), FormIntent::Options(preset.options.clone()))}
                        {icon_button("close", say!("delete-named", name = &preset.name), Some(LibraryIntent::DeletePreset(preset.name.clone()).into()))}
                    }
                }
            }
            for option in HouseRule::all().filter(offered) { {option_row(form, option)} }
            h2 { class: "label", {say!("preset-title")} }
            div { class: "player",
                Field { label: say!("preset-name"), placeholder: say!("preset-example"), value: &app.preset_name, epoch: app.field_epoch,
                    enter: Intent::from(LibraryIntent::SavePreset), intent: |name| Intent::from(LibraryIntent::NamePreset(name)) }
                {button("small", say!("preset-save"), LibraryIntent::SavePreset)}
            }
        }
        {button("light", say!("done"), Intent::Back)}
    }
}

fn option_row(form: &Form, option: HouseRule) -> Element {
    let (rules, id) = (form.rules(), format!("option-{}", option.id()));
    let (title, about) = (say!(id), say!(format!("{id}.about")));
    let number = |value: u8, step: u8, range: RangeInclusive<u8>, make: fn(u8) -> HouseRule| {
        let set =
            |to: Option<u8>| to.filter(|to| range.contains(to)).map(|to| FormIntent::Option(make(to), true).into());
        stepper(
            title.clone(),
            about.clone(),
            value.to_string(),
            set(value.checked_sub(step)),
            set(value.checked_add(step)),
        )
    };
    match option {
        HouseRule::On(switch) => {
            let built_in = Rules::printed(rules.ruleset).has(switch);
            switch_row(
                title,
                about,
                rules.has(switch),
                (!built_in).then(|| FormIntent::Option(option, !rules.has(switch)).into()),
            )
        }
        HouseRule::UnoPenalty(_) => number(rules.uno_penalty, 1, HouseRule::UNO_PENALTIES, HouseRule::UnoPenalty),
        HouseRule::HandSize(_) => number(rules.hand_size, 1, HouseRule::HAND_SIZES, HouseRule::HandSize),
        HouseRule::WildFours(_) => number(rules.wild_fours, 2, 2..=4, HouseRule::WildFours),
        HouseRule::FirstCard(_) => rsx! {
            div { class: "box", role: "group", aria_label: "{title}",
                span { class: "lines", b { "{title}" } small { "{about}" } }
                div { class: "buttons",
                    for &first in FirstCard::VARIANTS {
                        {choice(say!(format!("first-card-{}", <&str>::from(first))), rules.first_card == first, FormIntent::Option(HouseRule::FirstCard(first), true))}
                    }
                }
            }
        },
    }
}
