//! What slides up over the table: its menu, the hands' whereabouts, one seat, and the card picker.

use super::card::{color_class, shape, symbol};
use super::controls::{Button, button, dialog, link_row, stepper, switch_row, titled_dialog};
use super::icon::icon;
use crate::app::scoring::ScoreIntent;
use crate::app::table::{Picker, Purpose, TableIntent};
use crate::app::{App, Intent, Kept, Panel, Screen};
use crate::cards::{Color, Noted};
use crate::referee::{Move, Referee, Seat, Switch};
use crate::words::{self, Names, say};
use dioxus::prelude::*;

pub fn menu(app: &App, kept: &Kept) -> Element {
    let (game, none) = (&kept.game, String::new);
    let (rules, edition, options) = (game.rules(), &game.setup().edition, &game.setup().options);
    let follows = game.open().referee.is_followed() || (kept.follows && game.open().notes.is_empty());
    titled_dialog(
        say!("table-menu"),
        rsx! {
            {link_row(say!("sheet-title"), say!("sheet-title.about"), Screen::Sheet)}
            {link_row(say!("seating-title"), say!("seating-title.about"), Screen::Seating)}
            if rules.moves_hands() || edition.swaps || edition.passes { {link_row(say!("hands-title"), none(), Panel::Hands)} }
            if rules.is_refereed() {
                {switch_row(say!("follow-title"), say!("follow-title.about"), follows, Some(TableIntent::Follow(!follows).into()))}
            }
            {link_row(say!("share-title"), none(), Screen::Share)}
            {super::host::row(app)}
            {link_row(say!("live-board"), say!("live-board.about"), Screen::Board)}
            {super::settings::table_top(app.library.settings)}
            if !options.is_empty() {
                p { class: "hint", {say!("house-in-force", options = words::list(options.iter().copied().map(words::option)))} }
            }
        },
    )
}

pub fn hands(referee: &Referee, names: &Names) -> Element {
    let whereabouts = |seat: Seat| match referee.holder_of_hand(seat) {
        Some(holder) => say!("hands-with", name = names.at(holder)),
        None => say!("hands-unknown"),
    };
    titled_dialog(
        say!("hands-title"),
        rsx! {
            ul { class: "whereabouts",
                for seat in referee.all_seats() {
                    li { class: "row",
                        span { class: "clip", {say!("hands-of", name = names.at(seat))} }
                        {icon("forward")}
                        b { class: "clip", {whereabouts(seat)} }
                    }
                }
            }
        },
    )
}

pub fn seat(seat: Seat, referee: &Referee, names: &Names) -> Element {
    let (cards, settled) = (referee.settled().hand_size(seat), referee.settled());
    let count =
        |cards: Option<u8>| cards.filter(|&cards| cards > 0).map(|cards| TableIntent::Count(seat, cards).into());
    let unknown = Some(referee.rules().hand_size);
    let (fewer, more) = cards.map_or((unknown, unknown), |cards| (cards.checked_sub(1), cards.checked_add(1)));
    let allowed = |made: Move| referee.preview(made).is_ok();
    let jump_in = Picker { purpose: Purpose::Play(seat), color: referee.color() };
    titled_dialog(
        names.at(seat).to_owned(),
        rsx! {
            {stepper(say!("follow-cards"), String::new(), cards.map_or("?".into(), |cards| cards.to_string()), count(fewer), count(more))}
            div { class: "grid two",
                Button { intent: (settled.turn() != Some(seat)).then(|| Move::Turn(seat).into()), {say!("follow-their-turn")} }
                {button("", say!("follow-went-out"), ScoreIntent::Begin(vec![seat].into()))}
                Button { intent: allowed(Move::Uno(seat)).then(|| Move::Uno(seat).into()), {say!("follow-calls-uno")} }
                {button("", say!("table-missed-uno"), TableIntent::Catch(seat))}
                if referee.rules().has(Switch::JumpIn) { {button("", say!("follow-jumps-in"), Panel::Picker(jump_in))} }
            }
        },
    )
}

pub fn color_keys(chosen: Option<Color>, intent: impl Fn(Color) -> Intent) -> Element {
    rsx! {
        div { class: "buttons",
            for color in Color::ALL {
                Button { intent: intent(color), class: "swatch {color.id()}", label: words::color(color), pressed: chosen == Some(color), {shape(Some(color))} }
            }
        }
    }
}

pub fn picker(picker: Picker, referee: &Referee, names: &Names) -> Element {
    let rules = referee.rules();
    let (title, playing) = match picker.purpose {
        Purpose::Start => (say!("follow-first-card"), false),
        Purpose::Top => (say!("follow-top-card"), false),
        Purpose::Play(by) | Purpose::PlayAnyway(by) => (say!("follow-which-card", name = names.at(by)), true),
    };
    let keys = |face_down: bool| {
        let cards = rules.deck().faces().map(|face| Noted { color: picker.color, face: Some(face) });
        rsx! {
            div { class: "grid faces", role: "group", aria_label: say!(if face_down { "follow-face-down" } else { "follow-face-up" }),
                for card in cards.filter(|&card| !playing || rules.check_way_up(card, face_down).is_ok()) {
                    Button { intent: Intent::from(TableIntent::Card(picker, card, face_down)), label: words::noted(card),
                        class: format!("face {} {}", color_class(picker.color), if picker.accepts(referee, card, face_down) { "" } else { "unlikely" }),
                        {symbol(card.face)}
                    }
                }
            }
        }
    };
    dialog(
        title.clone(),
        rsx! {
            h2 { class: "clip", "{title}" }
            div { class: "scroll",
                {color_keys(picker.color, |color| Panel::Picker(Picker { color: Some(color), ..picker }).into())}
                if playing && rules.has_claims() {
                    h3 { class: "label", {say!("follow-face-up")} }
                    {keys(false)}
                    h3 { class: "label", {say!("follow-claimed-as")} }
                    {keys(true)}
                } else {
                    {keys(false)}
                }
            }
            {button("", say!("cancel"), Intent::Back)}
        },
    )
}
