//! The card screen: a pure function of its view.
//!
//! Nothing on it flows. Each thing has a place of its own, so that nothing moves when a prompt
//! comes, and a card can fly from any place to any other by a transform alone.

mod fan;
mod middle;
pub mod panels;
mod places;
mod prompt;
mod seats;

use super::card::{back, card, color_class};
use super::controls::{header, icon_button};
use super::later::{Later, use_earlier};
use crate::app::play::{Banner, Cue, Flight, Flights, Place, PlayView};
use crate::app::screens::Panel;
use crate::cards::{Card, DeckSide};
use crate::referee::Rules;
use crate::words::say;
use dioxus::prelude::*;
use places::Places;

#[component]
pub fn Cards(view: PlayView) -> Element {
    let places = Places::new(&view);
    let tint = match &view.reveal {
        Some(reveal) if reveal.is_honest => "green",
        Some(_) => "red",
        None => color_class(view.color),
    };
    rsx! {
        div { class: "scene",
            div {
                class: "stage",
                class: if view.side == DeckSide::Dark { "dark-side" },
                class: if view.rivals.len() > 5 { "crowded" },
                Tint { paint: tint }
                Heading { title: &view.title, subtitle: &view.subtitle }
                Later {
                    seats::Seats {
                        rivals: view.rivals.clone(),
                        places: places.clone(),
                        side: view.side,
                    }
                }
                {middle::middle(&view, &places)}
                {flights(&view.flights, &places)}
                for Banner { event, kind, text } in &view.banner {
                    b {
                        key: "{event}",
                        id: "banner-{event}",
                        class: "banner fades {kind}",
                        aria_hidden: true,
                        "{text}"
                    }
                }
                {prompt::prompt(&view)}
                Later { {fan::fan(&view, &places)} }
                {cues(&view)}
            }
        }
    }
}

#[component]
fn Tint(paint: &'static str) -> Element {
    let paint = use_earlier(&paint, |&earlier| earlier != paint).unwrap_or(paint);
    rsx! {
        for paint in [paint] {
            i { key: "{paint}", id: "tint-{paint}", class: "tint {paint}" }
        }
    }
}

#[component]
fn Heading(title: String, subtitle: String) -> Element {
    let actions = rsx! {
        {icon_button("clock", say!("play-log"), Some(Panel::Log.into()))}
        {icon_button("menu", say!("table-menu"), Some(Panel::PlayMenu.into()))}
    };
    header(title, subtitle, actions)
}

pub fn real_card(real: Card, rules: Rules) -> Element {
    card(real.into(), rules.is_liar_card(real))
}

/// A card that comes to the hand on screen flies there by itself.
fn flights(flights: &Flights, places: &Places) -> Element {
    let Flights { event, cards, follow_a_card } = flights;
    let first_delay = if *follow_a_card { 350 } else { 0 };
    let millis_apart = (600 / cards.len().max(1)).min(110);
    let is_drawn =
        |(_, flight): &(usize, &Flight)| Some(flight.to) != places.owner.map(Place::Seat);
    let style = |(order, flight): (usize, &Flight)| {
        let delay = first_delay + order * millis_apart;
        format!("{}{}animation-delay:{delay}ms", places.from(flight.from), places.at(flight.to))
    };
    rsx! {
        for event in [event] {
            div { key: "{event}", id: "flights-{event}", class: "flights",
                if !cards.is_empty() {
                    Later {
                        for style in cards.iter().enumerate().filter(is_drawn).map(style) {
                            span { style, {back()} }
                        }
                    }
                }
            }
        }
    }
}

/// For `sounds.js`.
fn cues(view: &PlayView) -> Element {
    let listed = |is_wanted: &dyn Fn(&Cue) -> bool| {
        let cues = view.cues.iter().filter(|cue| is_wanted(cue));
        let named = |cue: &Cue| format!("{}-{}:{}", view.round, cue.event, cue.sound);
        cues.map(named).collect::<Vec<_>>().join(" ")
    };
    rsx! {
        i {
            id: "cues",
            hidden: true,
            "data-sounds": view.feedback.sounds.then(|| listed(&|_| true)),
            "data-buzzes": view.feedback.haptics.then(|| listed(&|cue| cue.is_felt)),
        }
    }
}
