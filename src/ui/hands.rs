//! "Where is my hand?", and noting a move of hands that was missed.

use super::controls::{button, choice};
use super::frame::Dialog;
use super::icon::icon;
use crate::app::table::{Call, TableIntent, unnamed_swap};
use crate::game::OpenRound;
use crate::referee::{Effect, Seat};
use crate::words::{Names, say};
use dioxus::prelude::*;

pub fn panel(open: &OpenRound, names: &Names) -> Dialog {
    let referee = open.referee.as_the_table_sees_it();
    let mut steps = open.notes.iter().flat_map(|note| &note.ruling);
    let were_shuffled = steps.any(|step| matches!(step.effect, Effect::ShufflesHands(_)));
    let whereabouts = |seat: Seat| match referee.holder_of_hand(seat) {
        Some(holder) if referee.knocked_out().contains(holder) => {
            say!("sheet-knocked-out", name = names.at(holder))
        }
        Some(holder) if referee.is_seated(holder) => say!("hands-with", name = names.at(holder)),
        Some(holder) => say!("hands-left-with", name = names.at(holder)),
        None if were_shuffled => say!("hands-shuffled"),
        None => say!("hands-unknown"),
    };
    let content = rsx! {
        {unnamed_swap(open).map(|(_, seven)| who_swapped(seven.by, open, names))}
        ul { class: "whereabouts",
            for seat in Seat::first(open.seats.len()) {
                li { class: "row",
                    span { class: "clip", {say!("hands-of", name = names.at(seat))} }
                    {icon("forward")}
                    b { class: "clip", {whereabouts(seat)} }
                }
            }
        }
        if referee.turn().is_some() {
            h3 { class: "label", {say!("hands-missed")} }
            div { class: "grid two",
                {button("", say!("table-any-swap"), TableIntent::Begin(Call::Swap(None)))}
                {button("", say!("table-any-pass"), TableIntent::PassHands)}
            }
        }
    };
    Dialog::titled(say!("hands-title"), content)
}

fn who_swapped(by: Seat, open: &OpenRound, names: &Names) -> Element {
    rsx! {
        h3 { class: "label", {say!("hands-swapped-with-whom", name = names.at(by))} }
        div { class: "chips",
            for seat in Seat::first(open.seats.len()).filter(|&seat| seat != by) {
                {choice(names.at(seat).into(), false, TableIntent::NameSwap(seat))}
            }
        }
    }
}
