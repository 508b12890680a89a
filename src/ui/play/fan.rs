//! The hand, fanned out in rows that overlap, or the cover in its place.

use super::places::Places;
use super::seats::speech;
use crate::app::play::{Cover, Fit, Held, Place, PlayView};
use crate::cards::DeckSide;
use crate::referee::MOST_SEATS;
use crate::ui::card::card_on_side;
use crate::ui::controls::{Button, mark, rich_text};
use crate::ui::later::use_earlier;
use crate::words::{self, say};
use dioxus::prelude::*;

/// Fewer cards lie no farther apart.
const FEWEST_STEPS: usize = 5;

/// Where a card lies in the fan.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Slot {
    row: usize,
    /// From the middle of its row, and to the next card, as shares of a full row.
    across: f32,
    step: f32,
}

/// A card with all that decides how it is drawn.
#[derive(Clone, PartialEq)]
struct Fanned {
    held: Held,
    slot: Slot,
    is_my_turn: bool,
}

fn rows_for(cards: usize) -> usize {
    match cards {
        ..=9 => 1,
        10..=18 => 2,
        19..=36 => 3,
        _ => 4,
    }
}

/// The last row may be the shortest.
fn slot(place: usize, cards: usize) -> Slot {
    let per_row = cards.div_ceil(rows_for(cards));
    let row = place / per_row;
    let in_row = per_row.min(cards - row * per_row);
    let step = 1.0 / (per_row - 1).max(FEWEST_STEPS) as f32;
    Slot { row, across: ((place % per_row) as f32 - (in_row - 1) as f32 / 2.0) * step, step }
}

pub fn fan(view: &PlayView, places: &Places) -> Element {
    rsx! {
        if let Some(cards) = &view.hand {
            {hand(cards, view, places)}
        }
        {view.cover.as_ref().map(cover)}
        div { class: "my-place",
            if let Some(title) = &view.hand_title {
                b { class: "plate clip", dir: "auto", "{title}" }
            }
            for event in (view.own_penalty > 0).then_some(view.flights.event) {
                b {
                    key: "{event}",
                    id: "own-penalty-{event}",
                    class: "penalty fades",
                    aria_hidden: true,
                    "+{view.own_penalty}"
                }
            }
            {speech(&view.own_cry, MOST_SEATS)}
        }
    }
}

fn hand(cards: &[Held], view: &PlayView, places: &Places) -> Element {
    let fanned = |(place, held): (usize, &Held)| Fanned {
        held: held.clone(),
        slot: slot(place, cards.len()),
        is_my_turn: view.my_turn,
    };
    let is_to_me = |to| Some(to) == view.owner.map(Place::Seat);
    let wait = if view.flights.follow_a_card { 350 } else { 0 };
    let flight = view.flights.cards.iter().find(|flight| is_to_me(flight.to));
    let arrival = flight.map(|flight| format!("{}--wait:{wait}ms", places.from(flight.from)));
    let (changes, is_flipped) = view.changes_of_hands;
    rsx! {
        for changes in [changes] {
            div {
                key: "{changes}",
                id: "hand-{changes}",
                class: "hand rows-{rows_for(cards.len())}",
                class: if view.my_turn { "mine" },
                class: if is_flipped { "flipped" },
                role: "group",
                aria_label: view.hand_title.clone().unwrap_or_else(|| say!("play-hand")),
                HeldCards {
                    cards: cards.iter().enumerate().map(fanned).collect::<Vec<_>>(),
                    arrival: arrival.clone().unwrap_or_default(),
                    side: view.side,
                }
            }
        }
    }
}

/// A card comes or goes at once. The others make way for it, or rise for a turn, a moment later.
#[component]
fn HeldCards(cards: Vec<Fanned>, arrival: String, side: DeckSide) -> Element {
    let state = |cards: &[Fanned]| (cards.len(), cards.first().map(|first| first.is_my_turn));
    let earlier = use_earlier(&cards, |earlier| state(earlier) != state(&cards));
    let earlier = earlier.unwrap_or_default();
    let key = |fanned: &Fanned| (fanned.held.card, fanned.held.copy);
    let shown = cards
        .iter()
        .map(|now| earlier.iter().find(|&old| key(old) == key(now)).unwrap_or(now));
    rsx! {
        for fanned in shown {
            HeldCard {
                key: "{fanned.held.card}-{fanned.held.copy}",
                fanned: fanned.clone(),
                arrival: Arrival(arrival.clone()),
                side,
            }
        }
    }
}

/// Where a card flies in from, and when. Only its first counts, so a later one is no change.
#[derive(Clone)]
struct Arrival(String);

impl PartialEq for Arrival {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[component]
fn HeldCard(fanned: Fanned, arrival: Arrival, side: DeckSide) -> Element {
    let Arrival(arrival) = use_hook(|| arrival);
    let Fanned { held, slot: Slot { row, across, step }, is_my_turn } = fanned;
    let name = if held.liar {
        say!("card-liar", card = words::noted(held.card.into()))
    } else {
        words::card(held.card)
    };
    let (class, description) = match held.fit {
        Fit::No if is_my_turn && !held.raised => ("held-card idle", None),
        Fit::No => ("held-card", None),
        Fit::Yes => ("held-card playable", Some(say!("play-fits"))),
        Fit::AsLie => ("held-card playable lie", Some(say!("play-fits.as-lie"))),
    };
    rsx! {
        Button {
            id: "held-{held.card}-{held.copy}",
            intent: held.intent,
            class,
            style: "--row:{row};--across:{across:.3};--step:{step:.3};{arrival}",
            pressed: held.raised,
            label: name,
            description,
            {card_on_side(held.card.into(), held.liar, side)}
            if held.fit == Fit::AsLie {
                {mark("lie-tag", say!("play-lie-tag"))}
            }
        }
    }
}

fn cover(cover: &Cover) -> Element {
    rsx! {
        div { class: "cover",
            p { role: "status", {rich_text(&cover.text)} }
            if let Some(lift) = &cover.lift {
                Button { id: "lift", intent: lift.intent.clone(), class: "primary lift",
                    span { class: "clip", "{lift.label}" }
                }
            }
            if let Some(other) = &cover.other {
                Button { intent: other.intent.clone(), class: "other", "{other.label}" }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{rows_for, slot};

    #[test]
    fn each_card_has_a_place_of_its_own_and_each_row_is_centered() {
        for cards in 1..=112 {
            let slots: Vec<_> = (0..cards).map(|place| slot(place, cards)).collect();
            assert!(slots.is_sorted_by(|a, b| (a.row, a.across) < (b.row, b.across)));
            assert_eq!(slots[cards - 1].row + 1, rows_for(cards));
            assert!(slots.iter().map(|slot| slot.across).sum::<f32>().abs() < 0.001);
        }
    }
}
