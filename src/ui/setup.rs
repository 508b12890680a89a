//! Setting up a game: the edition, the players and the scoring.

use super::controls::{
    Button, Field, button, choice, dialog, error, icon_button, labelled_icon, link_row, plain_header, switch_row,
};
use super::icon::icon;
use crate::app::editions::EditionIntent;
use crate::app::form::{Form, FormIntent};
use crate::app::{App, Intent, Panel, Screen, summary};
use crate::cards::Edition;
use crate::game::name_key;
use crate::score::Mode;
use crate::words::{self, say};
use dioxus::prelude::*;
use strum::VariantArray;

pub fn screen(app: &App) -> Element {
    let (form, epoch) = (app.form(), app.field_epoch);
    let editions = if form.dealt { Edition::all().iter().collect() } else { app.library.all_editions() };
    let usual = &editions[..editions.len().min(if form.dealt { 3 } else { 2 })];
    let is_usual = usual.contains(&&form.edition);
    let options = form.applicable_options();
    let house_rules =
        if options.is_empty() { say!("house-none") } else { words::list(options.into_iter().map(words::option)) };
    let printed =
        Edition::find(&form.edition.id).is_some_and(|printed| *printed == form.edition && !printed.is_custom());
    rsx! {
        {plain_header(say!(if form.dealt { "play-setup" } else { "setup-title" }))}
        div { class: "scroll",
            div { class: "buttons",
                for &edition in usual {
                    {choice(words::edition(edition), *edition == form.edition, FormIntent::Edition(edition.clone()))}
                }
                if !form.dealt {
                    {choice(if is_usual { say!("setup-more") } else { words::edition(&form.edition) }, !is_usual, Panel::Editions)}
                }
            }
            h2 { class: "label", {say!("setup-players")} }
            for place in 0..form.rows.len() { {player_row(form, place, epoch)} }
            {error(form.teams_error().or(form.dealing_error()))}
            {additions(app)}
            if form.dealt { {super::host::row(app)} }
            h2 { class: "label", {say!("setup-scoring")} }
            div { class: "grid two",
                for &mode in Mode::VARIANTS {
                    {choice(say!(format!("mode-{}", mode.id())), form.mode == mode, FormIntent::Mode(mode))}
                }
            }
            label { class: "row",
                span { class: "lines", b { {say!("setup-target")} } small { {say!(format!("mode-{}.about", form.mode.id()))} } }
                Field { label: say!("setup-target"), value: &form.target, epoch, class: "number", numeric: true,
                    invalid: form.target_error().is_some(), intent: |text| Intent::from(FormIntent::Target(text)) }
            }
            {error(form.target_error())}
            {link_row(say!("house-title"), house_rules, Screen::HouseRules)}
            if !form.dealt {
            {switch_row(say!("setup-teams"), say!("setup-teams.about"), form.teams, Some(FormIntent::Teams(!form.teams).into()))}
            {switch_row(say!("setup-carry"), say!("setup-carry.about"), form.carry_over, Some(FormIntent::CarryOver(!form.carry_over).into()))}
            {link_row(say!("points-title"), say!(if printed { "points-printed" } else { "points-edited" }), Screen::Points)}
            }
        }
        {button("primary", say!(if form.dealt { "play-deal" } else { "setup-start" }), FormIntent::Start)}
    }
}

fn player_row(form: &Form, place: usize, epoch: u32) -> Element {
    let (row, problem) = (&form.rows[place], form.row_error(place));
    let (name, team) = (row.name.as_str(), words::team_letter(row.team.into()));
    let kind = summary::kind_of_player(row.bot);
    let temper = row.bot.map(|bot| say!(format!("temper-{}", <&str>::from(bot.temper))));
    let kind_in_full =
        temper.as_ref().map_or_else(|| kind.clone(), |temper| say!("list-comma", first = &kind, next = temper));
    rsx! {
        div { class: "player",
            if !form.dealt { {dealer_button(name, form.dealer() == place, FormIntent::Dealer(place).into())} }
            Field { label: say!("setup-name", number = place + 1), value: name, epoch, class: "replace", invalid: problem.is_some(),
                intent: move |text| Intent::from(FormIntent::Name(place, text)) }
            if form.dealt {
                Button { intent: Intent::from(FormIntent::NextKind(place)), class: "small kind", label: say!("play-kind-of", name = name, kind = kind_in_full),
                    "{kind}"
                    if let Some(temper) = &temper { " " small { "{temper}" } }
                }
            }
            if form.teams {
                Button { intent: Intent::from(FormIntent::NextTeam(place)), class: "icon-button team team-{row.team}",
                    label: say!("setup-team-of", name = name, letter = &team), "{team}" }
            }
            {icon_button("up", say!("setup-move-up", name = name), Some(FormIntent::MoveUp(place).into()))}
            {icon_button("close", say!("setup-remove", name = name), (form.rows.len() > 2).then(|| FormIntent::Remove(place).into()))}
        }
        if form.asks_total(place) {
            label { class: "player carried",
                small { {say!("setup-so-far")} }
                Field { label: say!("setup-total-of", name = name), value: &row.total, epoch, class: "number", numeric: true, placeholder: "0",
                    intent: move |text| Intent::from(FormIntent::Total(place, text)) }
            }
        }
        {error(problem)}
    }
}

pub fn dealer_button(name: &str, deals: bool, intent: Intent) -> Element {
    let label = if deals {
        say!("list-comma", first = say!("seat-dealer"), next = name)
    } else {
        say!("change-dealer", name = name)
    };
    rsx! {
        Button { intent, class: "icon-button deals", pressed: deals, label,
            {icon(if deals { "deal" } else { "ring" })}
            if deals { small { {say!("seat-dealer")} } }
        }
    }
}

fn additions(app: &App) -> Element {
    let (form, rows) = (app.form(), &app.form().rows);
    let absent =
        app.library.regulars().filter(|person| rows.iter().all(|row| name_key(&row.name) != name_key(&person.name)));
    rsx! {
        if form.dealt && rows.iter().filter(|row| row.bot.is_none()).count() > 1 { p { class: "hint", {say!("play-shared")} } }
        if rows.len() < form.most_players() {
            div { class: "chips",
                if form.dealt { {labelled_icon("small", "plus", say!("play-add-bot"), FormIntent::AddBot)} }
                {labelled_icon("small", "plus", say!(if form.dealt { "play-add-person" } else { "setup-add" }), FormIntent::Add)}
                for person in absent {
                    {button("small outline clip", person.name.clone(), FormIntent::AddRegular(person.name.clone()))}
                }
            }
        }
    }
}

pub fn editions(app: &App) -> Element {
    let about = |edition: &Edition| {
        if !edition.ruleset.is_refereed() {
            say!("editions-scored", target = edition.target)
        } else if edition.ruleset.is_simplified() {
            say!("editions-simple")
        } else {
            say!("editions-refereed")
        }
    };
    dialog(
        say!("editions-title"),
        rsx! {
            h2 { {say!("editions-title")} }
            div { class: "scroll",
                for edition in app.library.all_editions() {
                    Button { intent: Intent::from(FormIntent::Edition(edition.clone())), class: "row choice", pressed: *edition == app.library.form.edition,
                        span { class: "lines", b { {words::edition(edition)} } small { {about(edition)} } }
                    }
                }
            }
            {labelled_icon("", "plus", say!("editions-new"), EditionIntent::New)}
        },
    )
}
