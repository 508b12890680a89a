//! Choosing house rules, and keeping them as a preset.

use super::controls::{Field, button, choice, header, icon_button};
use super::icon::icon;
use super::option_row::{Switching, option_row};
use super::own_rules::{self, OwnRules};
use crate::app::documents::{Form, Preset};
use crate::app::screens::{FormIntent, PresetIntent};
use crate::app::{App, Intent};
use crate::referee::{HouseRule, OwnRule, Rules, Switch};
use crate::words::{self, say};
use dioxus::prelude::*;

/// The message that names each group, and the ids of its options.
const GROUPS: [(&str, &str); 6] = [
    ("group-draw-cards", "stacking reverse-returns skip-passes free-wild-four"),
    ("group-turn", "draw-until-playable must-play play-drawn several jump-in plain-reverse"),
    ("group-hands", "seven-zero swap-on-last-card"),
    ("group-lies", "color-after-challenge exact-lay no-regular-bluff"),
    ("group-going-out", "last-card uno-penalty misplay knockout split-shared-win"),
    ("group-deck", "first-card hand-size wild-fours swap-hands-box"),
];

/// The message that names each set to start from, and its options.
const SETS: [(&str, &str); 3] = [
    ("starter-family", "stacking draw-until-playable"),
    ("starter-party", "stacking=upward seven-zero jump-in several"),
    (
        "starter-cutthroat",
        "stacking=any reverse-returns skip-passes last-card=number uno-penalty=4",
    ),
];

pub fn screen(app: &App, preset_name: &str, own_words: &str) -> Element {
    let form = app.form();
    let epoch = app.screens().field_epoch();
    let own = OwnRules { written: &form.own_rules, typed: own_words, epoch };
    let switch = |option, is_on| FormIntent::Option(option, is_on).into();
    rsx! {
        {header(say!("house-title"), words::edition(&form.edition), rsx! {})}
        div { class: "scroll",
            div { class: "chips even",
                {sets(form.rules(), |options| FormIntent::Options(options).into())}
                for preset in &app.library().presets {
                    {preset_chip(preset, form)}
                }
            }
            {groups(form.rules(), form.dealt, own, switch)}
            h2 { class: "label", {say!("preset-title")} }
            div { class: "player",
                Field {
                    label: say!("preset-name"),
                    placeholder: say!("preset-example"),
                    value: preset_name,
                    epoch,
                    enter: Intent::from(PresetIntent::Save),
                    intent: |name| Intent::from(PresetIntent::Name(name)),
                }
                {button("small", say!("preset-save"), PresetIntent::Save)}
            }
        }
        {button("light", say!("done"), Intent::Back)}
    }
}

/// Empty where there are none.
pub fn in_words(options: &[HouseRule], own_rules: &[OwnRule]) -> String {
    let own = (!own_rules.is_empty()).then(|| say!("own-count", count = own_rules.len()));
    words::list(options.iter().copied().map(words::option).chain(own))
}

/// The printed game, and each set that changes it.
pub fn sets(rules: Rules, choose: fn(Vec<HouseRule>) -> Intent) -> Element {
    let printed = Rules::printed(rules.ruleset);
    let chip = |(name, spelled): (&str, &str)| {
        let options: Vec<_> = spelled.split(' ').filter_map(|id| id.parse().ok()).collect();
        let set = Rules::lenient(rules.ruleset, &options);
        (set != printed).then(|| choice(say!(name), set == rules, choose(options)))
    };
    rsx! {
        {choice(say!("house-none"), rules == printed, choose(Vec::new()))}
        {SETS.into_iter().filter_map(chip)}
    }
}

pub fn is_in_force(preset: &Preset, rules: Rules, own_rules: &[OwnRule]) -> bool {
    Rules::lenient(rules.ruleset, &preset.options) == rules && preset.own_rules == own_rules
}

fn preset_chip(preset: &Preset, form: &Form) -> Element {
    let name = &preset.name;
    let is_in_force = is_in_force(preset, form.rules(), &form.own_rules);
    let delete = PresetIntent::Delete(name.clone());
    rsx! {
        span { class: "pair",
            {choice(name.clone(), is_in_force, FormIntent::Preset(preset.clone()))}
            {icon_button("close", say!("delete-named", name = name), Some(delete.into()))}
        }
    }
}

pub fn offered_options(rules: Rules, is_dealt: bool) -> Vec<HouseRule> {
    let is_of_use = |option| match option {
        // Only the app's own dealer could hold anyone to this one.
        HouseRule::On(Switch::NoRegularBluff) => is_dealt,
        // That dealer takes no card that does not fit.
        HouseRule::Misplay(_) => !is_dealt,
        _ => true,
    };
    HouseRule::all()
        .filter(|&option| rules.admits_some_value_of(option) && is_of_use(option))
        .collect()
}

/// Each is closed until it is tapped, and says what has been chosen in it.
pub fn groups(rules: Rules, is_dealt: bool, own: OwnRules, switching: Switching) -> Element {
    let offered = offered_options(rules, is_dealt);
    let of_options = |(name, ids): (&str, &str)| {
        let find = |id| offered.iter().copied().find(|option| option.id() == id);
        let options: Vec<HouseRule> = ids.split(' ').filter_map(find).collect();
        let mut chosen = rules.options();
        chosen.retain(|chosen| options.iter().any(|option| option.rivals(*chosen)));
        let rows = options.iter().map(|&option| option_row(rules, option, switching));
        (!options.is_empty()).then(|| group(say!(name), in_words(&chosen, &[]), rsx! { {rows} }))
    };
    rsx! {
        {GROUPS.into_iter().filter_map(of_options)}
        {group(say!("group-own"), in_words(&[], own.written), own_rules::editor(own, rules, false))}
    }
}

fn group(title: String, chosen: String, content: Element) -> Element {
    rsx! {
        details { class: "foldable",
            summary { class: "row seated",
                span { class: "lines",
                    b { "{title}" }
                    if !chosen.is_empty() {
                        small { "{chosen}" }
                    }
                }
                {icon("forward")}
            }
            {content}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_is_in_one_group_and_every_set_is_of_options() {
        let mut grouped: Vec<_> = GROUPS.iter().flat_map(|(_, ids)| ids.split(' ')).collect();
        let mut all: Vec<_> = HouseRule::all().map(HouseRule::id).collect();
        grouped.sort_unstable();
        all.sort_unstable();
        assert_eq!(grouped, all);
        let mut in_sets = SETS.iter().flat_map(|(_, options)| options.split(' '));
        assert!(in_sets.all(|option| option.parse::<HouseRule>().is_ok()));
    }
}
