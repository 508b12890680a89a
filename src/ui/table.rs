//! The table screen: a pure function of its view.

use super::avatar::avatar;
use super::card::{card, color_class, shape, symbol};
use super::controls::{Button, header, icon_button, mark, rich_text, undo_redo};
use super::icon::icon;
use super::later::Later;
use super::name::name;
use super::ring::{self, Point};
use crate::app::table::{Arrows, Center, SeatView, TablePanel, TableView, TopCard};
use crate::app::{Control, Look};
use crate::cards::DeckSide;
use crate::words::{self, say};
use dioxus::prelude::*;

#[component]
pub fn Table(view: TableView) -> Element {
    let places = ring::places(view.seats.len());
    let names: Vec<&str> = view.seats.iter().map(|seat| seat.name.as_str()).collect();
    let size = match view.seats.len() {
        ..=4 => "roomy",
        5..=7 => "close",
        8..=11 => "tight",
        _ => "packed",
    };
    let color = view.center.top.as_ref().and_then(|top| top.card.color);
    let in_force = color
        .map(|color| format!("in-force {}", color.id()))
        .unwrap_or_default();
    let actions = rsx! {
        {undo_redo(view.undo_redo)}
        {icon_button("menu", say!("table-menu"), Some(TablePanel::Menu.into()))}
    };
    rsx! {
        {header(view.title.clone(), view.subtitle.clone(), actions)}
        div {
            class: "table {size} {view.center.direction.id()}",
            class: if view.center.top.is_some() { "followed" },
            class: if view.faces_out { "faces-out" },
            class: if view.side == Some(DeckSide::Dark) { "dark-side" },
            div { class: "ring",
                div { class: "felt {in_force}",
                    for _ in 0..4 {
                        i { {icon("forward")} }
                    }
                }
                {center(&view.center)}
                Later {
                    for (shown, &place) in view.seats.iter().zip(&places) {
                        {seat(shown, place, &names, view.asking)}
                    }
                }
                for moved in &view.arrows {
                    svg {
                        key: "{view.event}",
                        id: "arrows-{view.event}",
                        class: "arrows",
                        "aria-hidden": true,
                        {arrows(moved, &places)}
                    }
                }
            }
        }
        div { class: "dock", class: if view.center.top.is_some() { "followed" },
            div { class: "status", class: if view.asking { "question" },
                p { role: "status", {rich_text(&view.status)} }
                for offer in &view.offers {
                    Button { intent: offer.intent.clone(), class: "small",
                        span { class: "clip", "{offer.label}" }
                    }
                }
            }
            for row in view.rows.iter().filter(|row| !row.is_empty()) {
                div { class: "buttons",
                    for shown in row {
                        {control(shown)}
                    }
                }
            }
        }
    }
}

pub fn control(Control { label, look, intent }: &Control) -> Element {
    let intent = intent.clone();
    match *look {
        Look::Plain => rsx! {
            Button { intent,
                span { class: "clip", "{label}" }
            }
        },
        Look::Primary => rsx! {
            Button { intent, class: "primary", "{label}" }
        },
        Look::Light => {
            rsx! {
                Button { intent, class: "light",
                    span { class: "clip", "{label}" }
                }
            }
        }
        Look::Tile(name) => {
            rsx! {
                Button { intent, class: "tile",
                    {icon(name)}
                    span { "{label}" }
                }
            }
        }
        Look::Narrow(name) => {
            rsx! {
                Button { intent, class: "side",
                    {icon(name)}
                    span { "{label}" }
                }
            }
        }
        Look::Face(face) => rsx! {
            Button {
                intent,
                class: if face.is_wild() { "face wild" } else { "face no-color" },
                label: label.clone(),
                {symbol(Some(face))}
            }
        },
        Look::Color(color) => rsx! {
            Button {
                intent,
                class: "swatch {color_class(color)}",
                label: label.clone(),
                if color.is_some() {
                    {shape(color)}
                } else {
                    "?"
                }
            }
        },
    }
}

fn top_card(top: &TopCard) -> Element {
    let id = if top.is_claim { "table-claimed" } else { "table-top" };
    rsx! {
        Button {
            intent: top.correct.clone(),
            class: "top-card",
            label: say!(id, card = words::noted(top.card)),
            {card(top.card, top.is_claim)}
            if let Some(color) = top.card.color.filter(|_| top.card.is_wild()) {
                span { class: "color-named {color.id()}",
                    {shape(Some(color))}
                    {mark("", words::color(color))}
                }
            }
        }
    }
}

fn center(center: &Center) -> Element {
    let label = say!("table-reverse.label", direction = words::direction(center.direction));
    rsx! {
        div { class: "center",
            {center.top.as_ref().map(top_card)}
            Button {
                intent: center.reverse.clone(),
                class: "direction",
                label,
                {icon("pass")}
                small { {say!("table-reverse")} }
            }
        }
    }
}

fn seat(seat: &SeatView, place: Point, names: &[&str], is_asking: bool) -> Element {
    let states = [
        ("asked-for", is_asking),
        ("leads", seat.leads && seat.cards.is_none()),
        ("turn", seat.has_turn),
        ("picked", seat.picked),
        ("out", seat.is_out),
        ("long", seat.total > 9999),
        (place.edge(), true),
    ];
    let class: String = states
        .iter()
        .filter(|(_, on)| *on)
        .flat_map(|(state, _)| [" ", state])
        .collect();
    rsx! {
        Button {
            intent: seat.intent.clone(),
            class: "seat{class}",
            label: seat.label(),
            style: "left:{place.x}%;top:{place.y}%",
            if seat.must_call {
                {mark("tag uno", say!("seat-uno"))}
            } else if seat.is_out {
                {mark("tag", say!("seat-out"))}
            } else if seat.deals {
                {mark("tag", say!("seat-dealer"))}
            }
            {name(&seat.name, names)}
            " "
            if let Some(cards) = seat.cards {
                span { class: "held",
                    i { class: "mini-card" }
                    b { {mark("", cards.map_or("?".into(), |cards| cards.to_string()))} }
                }
                small { class: "points", {say!("seat-points", total = seat.total)} }
            } else {
                b { class: "total", "{seat.total}" }
                span { class: "bar",
                    i { style: "width:{seat.percent}%" }
                }
            }
            {seat.avatar.map(avatar)}
            if let Some(team) = seat.team {
                {mark(&format!("team hue-{team}"), words::team_letter(team))}
            }
        }
    }
}

fn arrows(moved: &Arrows, places: &[Point]) -> Element {
    let at = |place: usize| places.get(place).copied().unwrap_or(Point::CENTER);
    // Neighbors have no room between them, so their arrow is drawn nearer the middle.
    let between = |&(a, b): &(usize, usize)| {
        let is_upright = (at(a).x - at(b).x).abs() < 1.0;
        let (inward, trim) = match places.len() {
            5.. => (0.42, 0.06),
            // Its heads have to show beyond the card in the middle.
            _ if is_upright => (0.0, 0.16),
            _ => (0.0, 0.3),
        };
        let from = at(a).toward(Point::CENTER, inward);
        let to = at(b).toward(Point::CENTER, inward);
        (from.toward(to, trim), to.toward(from, trim))
    };

    rsx! {
        marker {
            id: "head",
            view_box: "0 0 10 10",
            ref_x: 6,
            ref_y: 5,
            marker_width: 3.4,
            marker_height: 3.4,
            orient: "auto-start-reverse",
            path { d: "M0 0l10 5-10 5z" }
        }
        for (from, to) in moved.lines.iter().map(between) {
            line {
                x1: "{from.x}%",
                y1: "{from.y}%",
                x2: "{to.x}%",
                y2: "{to.y}%",
                marker_end: "url(#head)",
                marker_start: moved.both_ways.then_some("url(#head)"),
            }
        }
    }
}
