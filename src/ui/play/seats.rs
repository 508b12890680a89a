//! The others, around the table.

use super::places::Places;
use crate::app::Intent;
use crate::app::play::{Rival, Speech, Voice};
use crate::app::screens::Panel;
use crate::cards::DeckSide;
use crate::ui::card::card_on_side;
use crate::ui::controls::Button;
use crate::ui::face::face;
use crate::ui::later::use_earlier;
use crate::ui::name::name;
use crate::ui::ring::Point;
use crate::words::{self, say};
use dioxus::prelude::*;

const MOST_FANNED: u8 = 7;

/// They react a moment after the card that they react to.
#[component]
pub fn Seats(rivals: Vec<Rival>, places: Places, side: DeckSide) -> Element {
    let now = (rivals, side);
    // The backs that one person at a shared phone may see must go with their hand.
    let can_wait = |earlier: &(Vec<Rival>, _)| {
        *earlier != now && earlier.0.iter().all(|rival| rival.backs.is_empty())
    };
    let earlier = use_earlier(&now, can_wait);
    let (rivals, side) = earlier.unwrap_or(now);
    let names: Vec<String> = rivals.iter().map(|rival| rival.name.clone()).collect();
    let placed = rivals
        .into_iter()
        .filter_map(|rival| Some((places.of_seat(rival.seat)?, rival)));
    rsx! {
        div { class: "rivals", role: "list",
            for (point, rival) in placed {
                Seated {
                    key: "{rival.seat.index()}",
                    rival: rival.clone(),
                    point,
                    names: names.clone(),
                    side_of_backs: side.other(),
                }
            }
        }
    }
}

fn label(rival: &Rival) -> String {
    let count = say!("seat-cards", count = rival.cards);
    let cards = match (rival.is_knocked_out, &rival.backs[..]) {
        (true, _) => say!("table-knockout"),
        (_, []) => count,
        (_, backs) => {
            let backs = words::list(backs.iter().copied().map(words::card));
            say!("play-with-backs", cards = count, backs = backs)
        }
    };
    let label = say!("play-rival", name = &rival.name, total = rival.total, cards = cards);
    let turn = rival.has_turn.then(|| say!("seat-turn"));
    let more = turn.into_iter().chain(rival.about.clone());
    more.fold(label, |first, next| say!("list-comma", first = first, next = next))
}

#[component]
fn Seated(rival: Rival, point: Point, names: Vec<String>, side_of_backs: DeckSide) -> Element {
    let side = match point.x {
        ..25.0 => "on-left",
        75.0.. => "on-right",
        _ => "",
    };
    rsx! {
        div {
            id: "rival-{rival.seat.index()}",
            class: "rival {side}",
            class: if rival.has_turn { "turn" },
            class: if rival.is_knocked_out { "out" },
            class: if rival.speech.is_some() || rival.catch.is_some() { "speaks" },
            style: Places::at_seat(point),
            role: "listitem",
            aria_label: label(&rival),
            {face(rival.looks, rival.mood)}
            {backs(&rival, side_of_backs)}
            {name(&rival.name, &names)}
            if rival.is_knocked_out {
                b { class: "plate", {say!("seat-out")} }
            } else {
                b { class: "count", "{rival.cards}" }
            }
            if rival.called {
                b { class: "plate", {say!("play-called")} }
            } else if rival.is_partner && !rival.is_knocked_out {
                b { class: "plate partner", {say!("play-partner")} }
            }
            for (event, cards) in rival.penalty {
                b {
                    key: "{event}",
                    id: "penalty-{rival.seat.index()}-{event}",
                    class: "penalty fades",
                    aria_hidden: true,
                    "+{cards}"
                }
            }
            {speech(&rival.speech, rival.seat.index())}
            if let Some(catch) = &rival.catch {
                Button {
                    intent: catch.intent.clone(),
                    class: "catch",
                    keys: "C",
                    label: format!("{} {}", catch.label, rival.name),
                    span { "{catch.label}" }
                }
            }
        }
    }
}

/// Printed backs are there to be read, so a tap shows them all, and large.
fn backs(rival: &Rival, side: DeckSide) -> Element {
    let fanned = rival.cards.min(MOST_FANNED);
    let step = rival.backs.len().div_ceil(MOST_FANNED.into()).max(1);
    rsx! {
        if rival.backs.is_empty() {
            span { class: "backs", style: "--cards:{fanned}",
                for place in 0..fanned {
                    i { style: "--place:{place}" }
                }
            }
        } else {
            span { class: "printed", aria_hidden: true,
                for &printed in rival.backs.iter().step_by(step) {
                    {card_on_side(printed.into(), false, side)}
                }
            }
            Button {
                intent: Intent::from(Panel::Backs),
                class: "to-backs",
                label: say!("play-backs"),
            }
        }
    }
}

/// `speaker` tells one seat's from another's.
pub fn speech(speech: &Option<Speech>, speaker: usize) -> Element {
    rsx! {
        for Speech { text, voice } in speech {
            b {
                key: "{text}",
                id: "speech-{speaker}-{<&str>::from(voice)}",
                class: "speech {<&str>::from(voice)}",
                class: if *voice == Voice::Chat { "fades" },
                "{text}"
            }
        }
    }
}
