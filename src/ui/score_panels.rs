//! What slides up over the keypad: who went out, and what the score still leaves unknown.

use super::controls::{Button, button, choice};
use super::frame::Dialog;
use crate::app::Intent;
use crate::app::documents::{Draft, Gap};
use crate::app::screens::ScoreIntent;
use crate::app::screens::scoring::ScoreKey;
use crate::game::Game;
use crate::referee::Seat;
use crate::words::{Names, say};
use dioxus::prelude::*;

/// In a title. More would push the buttons off a small screen.
const MOST_NAMES: usize = 3;

pub fn who_went_out(game: &Game, draft: &Draft) -> Dialog {
    let names = Names(game.names(&draft.seats));
    let seat_choice = |seat: Seat| {
        choice(names.at(seat).into(), draft.out.contains(seat), ScoreKey::ToggleOut(seat))
    };
    let content = rsx! {
        div { class: "grid two",
            for seat in Seat::first(draft.seats.len()) {
                {seat_choice(seat)}
            }
        }
    };
    Dialog::titled(say!("score-who"), content)
}

fn answer(class: &str, label: String, intent: impl Into<Intent>) -> Element {
    rsx! {
        Button { intent: intent.into(), class,
            span { class: "clip", "{label}" }
        }
    }
}

pub fn gap(game: &Game, draft: &Draft) -> Dialog {
    let names = Names(game.names(&draft.seats));
    let (title, answers, as_it_is) = match draft.gap(game) {
        Some(Gap::Hands(seats)) => {
            let first = seats[0];
            let title = match seats.len() {
                ..=MOST_NAMES => say!("gap-hands", names = names.list(seats.into())),
                count => say!("gap-many-hands", count = count),
            };
            let enter = say!("gap-enter-hand", name = names.at(first));
            (title, answer("primary", enter, ScoreKey::Hand(Some(first))), say!("gap-as-zero"))
        }
        Some(Gap::Whose(points)) => {
            let owner = |seat| answer("light", names.at(seat).into(), ScoreKey::AllFrom(seat));
            let owners = rsx! {
                div { class: "grid two", {draft.hands(game).into_iter().map(owner)} }
            };
            (say!("gap-whose", points = points), owners, say!("gap-for-each"))
        }
        Some(Gap::NoCards) => (
            say!("gap-no-cards"),
            answer("primary", say!("gap-enter-cards"), Intent::Back),
            say!("gap-as-zero"),
        ),
        // A guest has entered what was missing.
        None => (say!("gap-none"), rsx! {}, say!("score-save")),
    };
    let content = rsx! {
        h2 { "{title}" }
        {answers}
        {button("", as_it_is, ScoreIntent::SaveAsItIs)}
    };
    Dialog { label: title, content }
}
