//! Filling in a setup form.

use super::Screens;
use crate::app::Context;
use crate::app::documents::{Form, Library, Preset, Row, is_numbered_name};
use crate::cards::Edition;
use crate::referee::{HouseRule, MOST_SEATS};
use crate::score::{Mode, Unit};
use crate::words::say;

/// A number is the place of a row.
#[derive(Clone, Debug, PartialEq)]
pub enum FormIntent {
    Edition(Edition),
    Mode(Mode),
    Target(String),
    Unit(Unit),
    Name(usize, String),
    Total(usize, String),
    NextTeam(usize),
    Dealer(usize),
    MoveUp(usize),
    Remove(usize),
    PutBack(usize, Row),
    Add,
    AddBot,
    /// From a person through the levels of bot, and around.
    NextKind(usize),
    AddRegular(String),
    Teams(bool),
    CarryOver(bool),
    Option(HouseRule, bool),
    Options(Vec<HouseRule>),
    Preset(Preset),
}

pub(in crate::app) fn update(
    intent: FormIntent,
    screens: &mut Screens,
    library: &mut Library,
    cx: &mut Context,
) {
    let was_typed =
        matches!(intent, FormIntent::Target(_) | FormIntent::Name(..) | FormIntent::Total(..));
    if !was_typed {
        screens.redraw_fields();
    }
    let form = library.form_mut(screens.form_kind());
    let rows = form.rows.len();
    match intent {
        FormIntent::Edition(edition) if form.dealt && !edition.ruleset.is_refereed() => {}
        FormIntent::Edition(edition) => {
            form.set_edition(edition);
            screens.panel = None;
        }
        FormIntent::Mode(mode) => form.set_mode(mode),
        FormIntent::Target(target) => form.target = target,
        FormIntent::Unit(unit) => form.set_unit(unit),
        FormIntent::Name(place, name) if place < rows => form.rows[place].name = name,
        FormIntent::Total(place, total) if place < rows => form.rows[place].total = total,
        FormIntent::NextTeam(place) if place < rows => {
            let teams = (rows as u8).div_ceil(2).max(2);
            form.rows[place].team = form.rows[place].team.wrapping_add(1) % teams;
        }
        FormIntent::Dealer(dealer) => {
            for (place, row) in form.rows.iter_mut().enumerate() {
                row.deals = place == dealer;
            }
        }
        FormIntent::MoveUp(place) if place < rows => {
            form.rows.swap(place, (place + rows - 1) % rows)
        }
        FormIntent::Remove(place) if place < rows && rows > 2 => {
            let row = form.rows.remove(place);
            if !is_numbered_name(&row.name) {
                cx.tell_with_undo(
                    say!("setup-removed", name = &row.name),
                    FormIntent::PutBack(place, row),
                );
            }
        }
        FormIntent::PutBack(place, row) if rows < MOST_SEATS => {
            form.rows.insert(place.min(rows), row)
        }
        // A late tap, on a row that is gone.
        FormIntent::Name(..)
        | FormIntent::Total(..)
        | FormIntent::NextTeam(_)
        | FormIntent::MoveUp(_)
        | FormIntent::Remove(_)
        | FormIntent::PutBack(..) => {}
        FormIntent::Add => form.add(None, None),
        FormIntent::AddBot => form.add_bot(),
        FormIntent::NextKind(place) => form.next_kind(place),
        FormIntent::AddRegular(name) => add_regular(form, name),
        FormIntent::Teams(teams) => {
            form.teams = teams;
            if form.dealt {
                form.seat_partners_opposite();
            }
        }
        FormIntent::CarryOver(carry_over) => form.carry_over = carry_over,
        FormIntent::Option(option, is_on) => option.switch(is_on, &mut form.options),
        FormIntent::Options(options) => form.options = options,
        FormIntent::Preset(preset) => {
            form.options = preset.options;
            form.own_rules = preset.own_rules;
        }
    }
}

/// They take the first row that has no name of its own.
fn add_regular(form: &mut Form, name: String) {
    match form
        .rows
        .iter_mut()
        .find(|row| row.name.trim().is_empty() || is_numbered_name(&row.name))
    {
        Some(row) => row.name = name,
        None => form.add(Some(name), None),
    }
}
