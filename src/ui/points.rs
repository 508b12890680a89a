//! Editing what an edition's cards score.

use super::controls::{Field, button, error, header, icon_button, labelled_icon};
use crate::app::Intent;
use crate::app::screens::editions::{EditionDraft, EditionIntent, PointsField, SideEdit};
use crate::cards::{Edition, Key, Points, Side};
use crate::words::{self, say};
use dioxus::prelude::*;

/// The fields of one side of the deck.
#[derive(Clone, Copy)]
struct SideFields<'a> {
    draft: &'a EditionDraft,
    /// Among the edition's sides.
    place: usize,
    /// Only the family's own edition can have keys added, named and removed.
    is_own: bool,
    epoch: u32,
}

pub fn screen(draft: &EditionDraft, epoch: u32) -> Element {
    let edition = draft.edition();
    let is_own = edition.is_custom();
    rsx! {
        {header(say!("points-title"), words::edition(edition), rsx! {})}
        div { class: "scroll",
            if is_own {
                div { class: "player",
                    Field {
                        label: say!("points-name"),
                        placeholder: say!("points-name"),
                        value: edition.name.clone().unwrap_or_default(),
                        epoch,
                        intent: |name| Intent::from(EditionIntent::Name(name)),
                    }
                }
            }
            for (place, side) in edition.sides.iter().enumerate() {
                {side_fields(side, SideFields { draft, place, is_own, epoch })}
            }
            p { class: "hint", {say!("points-kept")} }
            if is_own {
                {labelled_icon("", "trash", say!("points-delete"), EditionIntent::Discard)}
            } else if Edition::find(&edition.id) != Some(edition) {
                {labelled_icon("", "undo", say!("points-back"), EditionIntent::Discard)}
            }
        }
        {error(draft.refusal())}
        {button("light", say!("done"), EditionIntent::Done)}
    }
}

impl SideFields<'_> {
    fn points(self, field: PointsField, card: String, points: Option<Points>) -> Element {
        rsx! {
            Field {
                label: say!("points-of", card = card),
                value: points.map(|points| points.to_string()).unwrap_or_default(),
                epoch: self.epoch,
                class: "number replace",
                numeric: true,
                invalid: self.draft.is_refused(field),
                intent: move |text| Intent::from(EditionIntent::Points(field, text)),
            }
        }
    }
}

fn edit(side: usize, edit: SideEdit) -> Intent {
    EditionIntent::Edit(side, edit).into()
}

fn side_fields(side: &Side, fields: SideFields) -> Element {
    let title = words::side(side).unwrap_or_else(|| say!("points-cards"));
    let add_key = edit(fields.place, SideEdit::AddKey);
    rsx! {
        h2 { class: "label", "{title}" }
        for (place, key) in side.keys.iter().enumerate() {
            {key_row(key, place, fields)}
        }
        if fields.is_own && side.keys.len() < Side::MOST_KEYS {
            div { class: "chips", {labelled_icon("small", "plus", say!("points-add"), add_key)} }
        }
        {numbers(side, fields)}
    }
}

fn key_row(key: &Key, place: usize, fields: SideFields) -> Element {
    let name = words::key(key);
    let side = fields.place;
    let remove = edit(side, SideEdit::RemoveKey(place));
    rsx! {
        div { class: if fields.is_own { "player" } else { "row" },
            if fields.is_own {
                Field {
                    label: say!("points-key-name", number = place + 1),
                    placeholder: "{name}",
                    value: key.name.clone().unwrap_or_default(),
                    epoch: fields.epoch,
                    intent: move |name| edit(side, SideEdit::KeyName(place, name)),
                }
            } else {
                span { class: "lines",
                    b { "{name}" }
                }
            }
            {fields.points(PointsField::Key { side, place }, name.clone(), Some(key.points))}
            if fields.is_own {
                {icon_button("close", say!("delete-named", name = &name), Some(remove))}
            }
        }
    }
}

fn numbers(side: &Side, fields: SideFields) -> Element {
    let field = |number: usize, points| {
        fields.points(
            PointsField::Number { side: fields.place, number },
            number.to_string(),
            points,
        )
    };
    rsx! {
        div { class: "box",
            span { class: "lines",
                b { {say!("points-numbers")} }
                small { {say!("points-numbers.about")} }
            }
            div { class: "grid five",
                for (number, points) in side.numbers.iter().enumerate() {
                    label { class: "stacked",
                        small { "{number}" }
                        {field(number, *points)}
                    }
                }
            }
        }
    }
}
