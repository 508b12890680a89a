//! What slides up over the table: its menu, the hands' whereabouts, one seat, and the card picker.

use super::card::{color_class, shape, symbol};
use super::controls::{Button, button, link_row, stepper, switch_row};
use super::frame::Dialog;
use super::icon::icon;
use crate::app::documents::SavedGame;
use crate::app::screens::{Route, ScoreIntent};
use crate::app::table::{Picker, Purpose, TableIntent, TablePanel};
use crate::app::{App, Intent};
use crate::cards::{Color, Noted};
use crate::referee::{Move, Referee, Seat, Seats, Switch};
use crate::words::{self, Names, say};
use dioxus::prelude::*;

pub fn panel(panel: &TablePanel, saved: &SavedGame, app: &App) -> Dialog {
    let names = &saved.names();
    match panel {
        TablePanel::Menu => menu(saved, app),
        TablePanel::Hands => hands(saved.referee(), names),
        TablePanel::Seat(shown) => seat(*shown, saved.referee(), names),
        TablePanel::Picker(shown) => picker(*shown, saved.referee(), names),
        TablePanel::Ruling(sheet) => super::ruling::panel(sheet, saved.game.open(), names),
    }
}

fn menu(saved: &SavedGame, app: &App) -> Dialog {
    let rules = saved.game.rules();
    let setup = saved.game.setup();
    let hands_move = rules.moves_hands() || setup.edition.swaps || setup.edition.passes;
    let options = words::list(setup.options.iter().copied().map(words::option));
    let content = rsx! {
        {link_row(say!("sheet-title"), say!("sheet-title.about"), Route::Sheet)}
        {link_row(say!("seating-title"), say!("seating-title.about"), Route::Seating)}
        if hands_move {
            {link_row(say!("hands-title"), String::new(), TablePanel::Hands)}
        }
        if rules.is_refereed() {
            {follow_switch(saved)}
        }
        {link_row(say!("share-title"), String::new(), Route::Share)}
        {super::host::row(app)}
        {link_row(say!("live-board"), say!("live-board.about"), Route::Board)}
        {super::settings::table_top(app.library().settings)}
        if !options.is_empty() {
            p { class: "hint", {say!("house-in-force", options = options)} }
        }
    };
    Dialog::titled(say!("table-menu"), content)
}

fn follow_switch(saved: &SavedGame) -> Element {
    let is_about_to_follow = saved.follows && saved.game.open().notes.is_empty();
    let is_on = saved.referee().is_followed() || is_about_to_follow;
    let toggle = Some(TableIntent::Follow(!is_on).into());
    switch_row(say!("follow-title"), say!("follow-title.about"), is_on, toggle)
}

fn hands(referee: &Referee, names: &Names) -> Dialog {
    let whereabouts = |seat: Seat| match referee.holder_of_hand(seat) {
        Some(holder) => say!("hands-with", name = names.at(holder)),
        None => say!("hands-unknown"),
    };
    let content = rsx! {
        ul { class: "whereabouts",
            for seat in referee.all_seats() {
                li { class: "row",
                    span { class: "clip", {say!("hands-of", name = names.at(seat))} }
                    {icon("forward")}
                    b { class: "clip", {whereabouts(seat)} }
                }
            }
        }
    };
    Dialog::titled(say!("hands-title"), content)
}

fn seat(seat: Seat, referee: &Referee, names: &Names) -> Dialog {
    let has_turn = referee.settled().turn() == Some(seat);
    let may_call = referee.preview(Move::Uno(seat)).is_ok();
    let jump_in = Picker { purpose: Purpose::Play(seat), color: referee.color() };
    let content = rsx! {
        {card_count(seat, referee)}
        div { class: "grid two",
            Button { intent: (!has_turn).then(|| Move::Turn(seat).into()),
                {say!("follow-their-turn")}
            }
            {button("", say!("follow-went-out"), ScoreIntent::Begin(Seats::only(seat)))}
            Button { intent: may_call.then(|| Move::Uno(seat).into()), {say!("follow-calls-uno")} }
            {button("", say!("table-missed-uno"), TableIntent::Catch(seat))}
            if referee.rules().has(Switch::JumpIn) {
                {button("", say!("follow-jumps-in"), TablePanel::Picker(jump_in))}
            }
        }
    };
    Dialog::titled(names.at(seat).to_owned(), content)
}

fn card_count(seat: Seat, referee: &Referee) -> Element {
    let set = |cards: Option<u8>| {
        let cards = cards.filter(|&cards| cards > 0)?;
        Some(TableIntent::Count(seat, cards).into())
    };
    let row = |value, fewer, more| stepper(say!("follow-cards"), String::new(), value, fewer, more);
    match referee.settled().hand_size(seat) {
        Some(cards) => row(cards.to_string(), set(cards.checked_sub(1)), set(cards.checked_add(1))),
        None => {
            let as_dealt = set(Some(referee.rules().hand_size));
            row("?".into(), as_dealt.clone(), as_dealt)
        }
    }
}

pub fn color_keys(chosen: Option<Color>, intent: impl Fn(Color) -> Intent) -> Element {
    rsx! {
        div { class: "buttons",
            for color in Color::ALL {
                Button {
                    intent: intent(color),
                    class: "swatch {color.id()}",
                    label: words::color(color),
                    pressed: chosen == Some(color),
                    {shape(Some(color))}
                }
            }
        }
    }
}

fn is_for_a_play(picker: Picker) -> bool {
    matches!(picker.purpose, Purpose::Play(_) | Purpose::PlayAnyway(_))
}

fn picker(picker: Picker, referee: &Referee, names: &Names) -> Dialog {
    let title = match picker.purpose {
        Purpose::Start => say!("follow-first-card"),
        Purpose::Top => say!("follow-top-card"),
        Purpose::Play(by) | Purpose::PlayAnyway(by) => {
            say!("follow-which-card", name = names.at(by))
        }
    };
    let in_color = |color| TablePanel::Picker(Picker { color: Some(color), ..picker }).into();
    let content = rsx! {
        h2 { class: "clip", "{title}" }
        div { class: "scroll",
            {color_keys(picker.color, in_color)}
            if is_for_a_play(picker) && referee.rules().has_claims() {
                h3 { class: "label", {say!("follow-face-up")} }
                {face_keys(picker, referee, false)}
                h3 { class: "label", {say!("follow-claimed-as")} }
                {face_keys(picker, referee, true)}
            } else {
                {face_keys(picker, referee, false)}
            }
        }
        {button("", say!("cancel"), Intent::Back)}
    };
    Dialog { label: title, content }
}

fn face_keys(picker: Picker, referee: &Referee, face_down: bool) -> Element {
    let rules = referee.rules();
    let label = say!(if face_down { "follow-face-down" } else { "follow-face-up" });
    let cards = rules
        .deck()
        .faces()
        .map(|face| Noted { color: picker.color, face: Some(face) })
        .filter(|&card| !is_for_a_play(picker) || rules.check_way_up(card, face_down).is_ok());
    let class = |card| {
        let unlikely = if picker.accepts(referee, card, face_down) { "" } else { "unlikely" };
        format!("face {} {unlikely}", color_class(picker.color))
    };
    rsx! {
        div { class: "grid faces", role: "group", aria_label: label,
            for card in cards {
                Button {
                    intent: Intent::from(TableIntent::Card {
                        picker,
                        card,
                        face_down,
                    }),
                    class: class(card),
                    label: words::noted(card),
                    {symbol(card.face)}
                }
            }
        }
    }
}
