//! Editing what an edition's cards score.

use super::controls::{Field, button, header, icon_button, labelled_icon};
use crate::app::editions::EditionIntent;
use crate::app::{App, Intent};
use crate::cards::{Edition, Side};
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(app: &App) -> Element {
    let (edition, epoch) = (&app.library.form.edition, app.field_epoch);
    rsx! {
        {header(say!("points-title"), words::edition(edition), rsx! {})}
        div { class: "scroll",
            if edition.is_custom() {
                div { class: "player",
                    Field { label: say!("points-name"), placeholder: say!("points-name"), value: edition.name.clone().unwrap_or_default(), epoch,
                        intent: |name| Intent::from(EditionIntent::Name(name)) }
                }
            }
            for (place, side) in edition.sides.iter().enumerate() { {side_fields(side, place, edition.is_custom(), epoch)} }
            p { class: "hint", {say!("points-kept")} }
            if edition.is_custom() {
                {labelled_icon("", "trash", say!("points-delete"), EditionIntent::Discard)}
            } else if Edition::find(&edition.id) != Some(edition) {
                {labelled_icon("", "undo", say!("points-back"), EditionIntent::Discard)}
            }
        }
        {button("light", say!("done"), Intent::Back)}
    }
}

fn side_fields(side: &Side, at: usize, own: bool, epoch: u32) -> Element {
    rsx! {
        h2 { class: "label", {side.id.as_ref().map_or_else(|| say!("points-cards"), |id| say!(format!("side-{id}")))} }
        for (place, key) in side.keys.iter().enumerate() {
            div { class: if own { "player" } else { "row" },
                if own {
                    Field { label: say!("points-key-name", number = place + 1), placeholder: words::key(key), value: key.name.clone().unwrap_or_default(), epoch,
                        intent: move |name| Intent::from(EditionIntent::KeyName(at, place, name)) }
                } else {
                    span { class: "lines", b { {words::key(key)} } }
                }
                Field { label: say!("points-of", card = words::key(key)), value: "{key.points}", epoch, class: "number replace", numeric: true,
                    intent: move |text| Intent::from(EditionIntent::Points(at, place, text)) }
                if own {
                    {icon_button("close", say!("delete-named", name = words::key(key)), Some(EditionIntent::RemoveKey(at, place).into()))}
                }
            }
        }
        if own && side.keys.len() < Side::MOST_KEYS {
            div { class: "chips", {labelled_icon("small", "plus", say!("points-add"), EditionIntent::AddKey(at))} }
        }
        div { class: "box",
            span { class: "lines", b { {say!("points-numbers")} } small { {say!("points-numbers.about")} } }
            div { class: "grid five",
                for (number, points) in side.numbers.iter().enumerate() {
                    label { class: "stacked",
                        small { "{number}" }
                        Field { label: say!("points-of", card = number), value: points.map(|points| points.to_string()).unwrap_or_default(), epoch,
                            class: "number replace", numeric: true, intent: move |text| Intent::from(EditionIntent::Number(at, number, text)) }
                    }
                }
            }
        }
    }
}
