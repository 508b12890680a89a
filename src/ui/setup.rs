//! Setting up a game: the edition, the players and the scoring.

use super::controls::{
    Button, Field, button, choice, error, icon_button, labelled_icon, link_row, plain_header,
    switch_row,
};
use super::frame::Dialog;
use super::icon::icon;
use super::target::{Target, target};
use crate::app::documents::{Form, Library, Row, target_error};
use crate::app::screens::{EditionIntent, FormIntent, Panel, Route};
use crate::app::{App, Intent, summary};
use crate::cards::Edition;
use crate::referee::Rules;
use crate::score::Mode;
use crate::words::{self, say};
use dioxus::prelude::*;
use strum::VariantArray;

pub fn screen(app: &App) -> Element {
    let form = app.form();
    let epoch = app.screens().field_epoch();
    let title = say!(if form.dealt { "play-own-game" } else { "setup-title" });
    let start_label = say!(if form.dealt { "play-deal" } else { "setup-start" });
    rsx! {
        {plain_header(title)}
        div { class: "scroll",
            {usual_editions(form, app.library())}
            h2 { class: "label", {say!("setup-players")} }
            for place in 0..form.rows.len() {
                {player_row(form, place, epoch)}
            }
            {error(form.teams_error().or(form.dealing_error()))}
            {additions(form, app.library())}
            if form.dealt {
                {super::host::row(app)}
            }
            {scoring(form, epoch)}
            {house_rules_row(form)}
            {teams_row(form)}
            if !form.dealt {
                {real_card_options(form)}
            }
        }
        {button("primary", start_label, Intent::StartGame)}
    }
}

fn usual_editions(form: &Form, library: &Library) -> Element {
    let usual: Vec<&Edition> = if form.dealt {
        Edition::all().iter().take(2).collect()
    } else {
        library.all_editions().into_iter().take(2).collect()
    };
    let is_usual = usual.contains(&&form.edition);
    let more_label = if is_usual { say!("setup-more") } else { words::edition(&form.edition) };
    let edition_choice = |edition: &Edition| {
        choice(
            words::edition(edition),
            *edition == form.edition,
            FormIntent::Edition(edition.clone()),
        )
    };
    rsx! {
        div { class: "buttons",
            for edition in usual {
                {edition_choice(edition)}
            }
            {choice(more_label, !is_usual, Panel::Editions)}
        }
    }
}

fn player_row(form: &Form, place: usize, epoch: u32) -> Element {
    let row = &form.rows[place];
    let name = row.name.as_str();
    let problem = form.row_error(place);
    let move_up = Some(FormIntent::MoveUp(place).into());
    let remove = (form.rows.len() > 2).then(|| FormIntent::Remove(place).into());
    rsx! {
        div { class: "player",
            if !form.dealt {
                {dealer_button(name, form.dealer() == place, FormIntent::Dealer(place).into())}
            }
            Field {
                label: say!("setup-name", number = place + 1),
                value: name,
                epoch,
                class: "replace",
                invalid: problem.is_some(),
                intent: move |text| Intent::from(FormIntent::Name(place, text)),
            }
            if form.dealt {
                {kind_button(row, place)}
            }
            if form.teams {
                {team_button(row, place)}
            }
            {icon_button("up", say!("setup-move-up", name = name), move_up)}
            {icon_button("close", say!("setup-remove", name = name), remove)}
        }
        if form.asks_total(place) {
            label { class: "player carried",
                small { {say!("setup-so-far")} }
                Field {
                    label: say!("setup-total-of", name = name),
                    value: &row.total,
                    epoch,
                    class: "number",
                    numeric: true,
                    placeholder: "0",
                    intent: move |text| Intent::from(FormIntent::Total(place, text)),
                }
            }
        }
        {error(problem)}
    }
}

fn kind_button(row: &Row, place: usize) -> Element {
    let kind = summary::kind_of_player(row.bot);
    let temper = row.bot.map(|bot| summary::temper(bot.temper));
    let in_full = match &temper {
        Some(temper) => say!("list-comma", first = &kind, next = temper),
        None => kind.clone(),
    };
    rsx! {
        Button {
            intent: Intent::from(FormIntent::NextKind(place)),
            class: "small kind",
            repeats: true,
            label: say!("play-kind-of", name = &row.name, kind = in_full),
            "{kind}"
            if let Some(temper) = &temper {
                " "
                small { "{temper}" }
            }
        }
    }
}

fn team_button(row: &Row, place: usize) -> Element {
    let letter = words::team_letter(row.team.into());
    rsx! {
        Button {
            intent: Intent::from(FormIntent::NextTeam(place)),
            class: "icon-button team hue-{row.team}",
            repeats: true,
            label: say!("setup-team-of", name = &row.name, letter = &letter),
            "{letter}"
        }
    }
}

pub fn dealer_button(name: &str, deals: bool, intent: Intent) -> Element {
    let label = if deals {
        say!("list-comma", first = say!("seat-dealer"), next = name)
    } else {
        say!("change-dealer", name = name)
    };
    rsx! {
        Button {
            intent,
            class: "icon-button deals",
            pressed: deals,
            label,
            {icon(if deals { "deal" } else { "ring" })}
            if deals {
                small { {say!("seat-dealer")} }
            }
        }
    }
}

fn additions(form: &Form, library: &Library) -> Element {
    let people = form.rows.iter().filter(|row| row.bot.is_none()).count();
    let absent = library.regulars().filter(|person| form.find(&person.name).is_none());
    let add_label = say!(if form.dealt { "play-add-person" } else { "setup-add" });
    let regular = |name: &String| {
        button("small outline clip", name.clone(), FormIntent::AddRegular(name.clone()))
    };
    rsx! {
        if form.dealt && people > 1 {
            p { class: "hint", {say!("play-shared")} }
        }
        if !form.is_full() {
            div { class: "chips",
                if form.dealt {
                    {labelled_icon("small", "plus", say!("play-add-bot"), FormIntent::AddBot)}
                }
                {labelled_icon("small", "plus", add_label, FormIntent::Add)}
                for person in absent {
                    {regular(&person.name)}
                }
            }
        }
    }
}

fn scoring(form: &Form, epoch: u32) -> Element {
    let target = target(Target {
        mode: form.mode,
        units: &form.units(),
        unit: form.unit,
        typed: &form.target,
        error: target_error(&form.target),
        epoch,
        choose: |unit| FormIntent::Unit(unit).into(),
        type_in: |text| FormIntent::Target(text).into(),
    });
    rsx! {
        h2 { class: "label", {say!("setup-scoring")} }
        div { class: "grid two",
            for &mode in Mode::VARIANTS {
                {choice(words::mode(mode), form.mode == mode, FormIntent::Mode(mode))}
            }
        }
        {target}
    }
}

fn house_rules_row(form: &Form) -> Element {
    let chosen = super::house_rules::in_words(&form.applicable_options(), &form.own_rules);
    let about = if chosen.is_empty() { say!("house-none") } else { chosen };
    link_row(say!("house-title"), about, Route::HouseRules)
}

fn teams_row(form: &Form) -> Element {
    let toggle = Some(FormIntent::Teams(!form.teams).into());
    switch_row(say!("setup-teams"), say!("setup-teams.about"), form.teams, toggle)
}

fn real_card_options(form: &Form) -> Element {
    let is_as_printed =
        !form.edition.is_custom() && Edition::find(&form.edition.id) == Some(&form.edition);
    let points = say!(if is_as_printed { "points-printed" } else { "points-edited" });
    let toggle_carry = Some(FormIntent::CarryOver(!form.carry_over).into());
    rsx! {
        {
            switch_row(
                say!("setup-carry"),
                say!("setup-carry.about"),
                form.carry_over,
                toggle_carry,
            )
        }
        {link_row(say!("points-title"), points, Route::Points)}
    }
}

pub fn editions(form: &Form, library: &Library) -> Dialog {
    let editions: Vec<&Edition> = if form.dealt {
        Edition::all()
            .iter()
            .filter(|edition| edition.ruleset.is_refereed())
            .collect()
    } else {
        library.all_editions()
    };
    let content = rsx! {
        h2 { {say!("editions-title")} }
        div { class: "scroll",
            for edition in editions {
                {edition_row(edition, form)}
            }
        }
        if !form.dealt {
            {labelled_icon("", "plus", say!("editions-new"), EditionIntent::New)}
        }
    };
    Dialog { label: say!("editions-title"), content }
}

fn edition_row(edition: &Edition, form: &Form) -> Element {
    let about = if !edition.ruleset.is_refereed() {
        say!("editions-scored", target = edition.target)
    } else if edition.ruleset.is_simplified() {
        say!("editions-simple")
    } else if form.dealt {
        say!("editions-players", most = Rules::printed(edition.ruleset).most_seated())
    } else {
        say!("editions-refereed")
    };
    rsx! {
        Button {
            intent: Intent::from(FormIntent::Edition(edition.clone())),
            class: "row choice",
            pressed: *edition == form.edition,
            span { class: "lines",
                b { {words::edition(edition)} }
                small { "{about}" }
            }
        }
    }
}
