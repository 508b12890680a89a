//! The hand, fanned out in rows that overlap, or the cover in its place.

use super::places::Places;
use super::seats::speech;
use crate::app::play::{Cover, Fit, Held, Place, PlayView};
use crate::cards::DeckSide;
use crate::referee::MOST_SEATS;
use crate::ui::card::card_on_side;
use crate::ui::controls::{Button, mark, rich_text};
use crate::words::{self, say};
use dioxus::prelude::*;

/// Where a card lies in the fan.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Slot {
    row: usize,
    /// In steps from the middle of its row.
    offset: f32,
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
    Slot { row, offset: (place % per_row) as f32 - (in_row - 1) as f32 / 2.0 }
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
    let rows = rows_for(cards.len());
    let steps = cards.len().div_ceil(rows).saturating_sub(1).max(1);
    let is_to_me = |to| Some(to) == view.owner.map(Place::Seat);
    let arrival = view.flights.cards.iter().find(|flight| is_to_me(flight.to));
    let from = arrival.map(|flight| places.from(flight.from)).unwrap_or_default();
    let wait = if arrival.is_some() && view.flights.follow_a_card { 350 } else { 0 };
    let style = |place| {
        let Slot { row, offset } = slot(place, cards.len());
        format!("--row:{row};--offset:{offset};--steps:{steps};--wait:{wait}ms;{from}")
    };
    let (changes, is_flipped) = view.changes_of_hands;
    rsx! {
        for changes in [changes] {
            div {
                key: "{changes}",
                id: "hand-{changes}",
                class: "hand rows-{rows}",
                class: if view.my_turn { "mine" },
                class: if is_flipped { "flipped" },
                role: "group",
                aria_label: view.hand_title.clone().unwrap_or_else(|| say!("play-hand")),
                for (place, held) in cards.iter().enumerate() {
                    HeldCard {
                        key: "{held.card}-{held.copy}",
                        held: held.clone(),
                        style: style(place),
                        is_my_turn: view.my_turn,
                        side: view.side,
                    }
                }
            }
        }
    }
}

#[component]
fn HeldCard(held: Held, style: String, is_my_turn: bool, side: DeckSide) -> Element {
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
            style,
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
            assert!(slots.is_sorted_by(|a, b| (a.row, a.offset) < (b.row, b.offset)));
            assert_eq!(slots[cards - 1].row + 1, rows_for(cards));
            assert_eq!(slots.iter().map(|slot| slot.offset).sum::<f32>(), 0.0);
        }
    }
}
