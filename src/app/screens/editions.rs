//! Editing an edition's points, and making one's own.

use super::{Screen, Screens};
use crate::app::Context;
use crate::app::documents::{Documents, Library};
use crate::cards::{Edition, Key, Points, Side};
use crate::game::{LONGEST_NAME, tidy_name};
use crate::words::{self, say};
use std::collections::BTreeSet;

const NEW_KEYS_POINTS: Points = 30;

#[derive(Clone, Debug, PartialEq)]
pub enum EditionIntent {
    New,
    Name(String),
    Points(PointsField, String),
    /// To the side of the deck at this place.
    Edit(usize, SideEdit),
    Done,
    /// Back to the printed points, or for the family's own edition, gone.
    Discard,
    Restore(Edition),
}

/// Each has the place of its side of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PointsField {
    Number { side: usize, number: usize },
    Key { side: usize, place: usize },
}

/// A number is the place of a key.
#[derive(Clone, Debug, PartialEq)]
pub enum SideEdit {
    KeyName(usize, String),
    AddKey,
    RemoveKey(usize),
}

/// The edition on screen. It goes into the library with its first change, so one that is only
/// looked at leaves nothing.
#[derive(Clone, Debug)]
pub struct EditionDraft {
    edition: Edition,
    /// Among the library's editions, once it is there.
    place: Option<usize>,
    /// The field that is being typed in, with the points that it had before.
    typing: Option<(PointsField, Option<Points>)>,
    /// The fields whose text is no value. They keep the points that they had before.
    refused: BTreeSet<PointsField>,
}

impl PointsField {
    /// None inside is a number card that the deck does not have.
    fn get(self, edition: &Edition) -> Option<Option<Points>> {
        match self {
            Self::Number { side, number } => edition.sides.get(side)?.numbers.get(number).copied(),
            Self::Key { side, place } => {
                Some(Some(edition.sides.get(side)?.keys.get(place)?.points))
            }
        }
    }

    fn set(self, edition: &mut Edition, points: Option<Points>) -> Option<()> {
        match self {
            Self::Number { side, number } => {
                *edition.sides.get_mut(side)?.numbers.get_mut(number)? = points
            }
            Self::Key { side, place } => {
                edition.sides.get_mut(side)?.keys.get_mut(place)?.points = points?
            }
        }
        Some(())
    }
}

impl EditionDraft {
    pub(super) fn of_form(library: &Library) -> Self {
        Self::of(library.form.edition.clone(), library)
    }

    fn of(edition: Edition, library: &Library) -> Self {
        Self {
            place: library.editions.iter().position(|stored| *stored == edition),
            ..Self::new(edition)
        }
    }

    fn new(edition: Edition) -> Self {
        Self { edition, place: None, typing: None, refused: BTreeSet::new() }
    }

    pub fn is_refused(&self, field: PointsField) -> bool {
        self.refused.contains(&field)
    }

    pub fn refusal(&self) -> Option<String> {
        (!self.refused.is_empty()).then(|| say!("points-bad", most = Side::MOST_CARD_POINTS))
    }

    /// On the way to "2.5" the field held "2", which must not be kept in its place.
    fn type_points(&mut self, field: PointsField, text: &str) {
        let Some(now) = field.get(&self.edition) else { return };
        let before = match self.typing {
            Some((typed_in, before)) if typed_in == field => before,
            _ => now,
        };
        self.typing = Some((field, before));
        if typed_points(text)
            .and_then(|points| field.set(&mut self.edition, points))
            .is_some()
        {
            self.refused.remove(&field);
        } else {
            field.set(&mut self.edition, before);
            self.refused.insert(field);
        }
    }

    pub fn edition(&self) -> &Edition {
        &self.edition
    }

    /// It also becomes the form's edition.
    fn store(&mut self, library: &mut Library) {
        match self.place.and_then(|place| library.editions.get_mut(place)) {
            Some(stored) => stored.clone_from(&self.edition),
            None => {
                self.place = Some(library.editions.len());
                library.editions.push(self.edition.clone());
            }
        }
        library.form.set_edition(self.edition.clone());
    }
}

pub(in crate::app) fn update(
    intent: EditionIntent,
    screens: &mut Screens,
    documents: &mut Documents,
    cx: &mut Context,
) {
    match (intent, screens.top_mut()) {
        (EditionIntent::New, Some(Screen::Setup)) => {
            if let Some(blank) = Edition::find(Edition::CUSTOM) {
                screens.show(Screen::Points(EditionDraft::new(blank.clone())));
            }
        }
        (EditionIntent::Restore(edition), top) => {
            let mut restored = EditionDraft::of(edition, documents.library());
            restored.store(documents.library_mut());
            if let Some(Screen::Points(draft)) = top {
                *draft = restored;
            }
            screens.redraw_fields();
        }
        (EditionIntent::Name(name), Some(Screen::Points(draft))) => {
            draft.edition.name = typed_name(&name);
            draft.store(documents.library_mut());
        }
        (EditionIntent::Points(field, text), Some(Screen::Points(draft))) => {
            let before = draft.edition.clone();
            draft.type_points(field, &text);
            if draft.edition != before {
                draft.store(documents.library_mut());
            }
        }
        (EditionIntent::Edit(side, edit), Some(Screen::Points(draft))) => {
            let moves_fields = matches!(edit, SideEdit::RemoveKey(_));
            let Some(side) = draft.edition.sides.get_mut(side) else { return };
            edit_side(side, edit);
            draft.store(documents.library_mut());
            if moves_fields {
                draft.typing = None;
                draft.refused.clear();
                screens.redraw_fields();
            }
        }
        (EditionIntent::Done, Some(Screen::Points(draft))) => {
            if let Some(refusal) = draft.refusal() {
                return cx.tell(refusal);
            }
            // A new edition that is fine as it is. It is not added twice.
            if draft.edition.is_custom() && draft.place.is_none() {
                EditionDraft::of(draft.edition.clone(), documents.library())
                    .store(documents.library_mut());
            }
            screens.stack.pop();
            screens.redraw_fields();
        }
        (EditionIntent::Discard, Some(Screen::Points(draft))) => {
            let is_gone = draft.edition.is_custom();
            discard(draft, documents.library_mut(), cx);
            if is_gone {
                screens.stack.pop();
            }
            screens.redraw_fields();
        }
        _ => {}
    }
}

fn discard(draft: &mut EditionDraft, library: &mut Library, cx: &mut Context) {
    let discarded = draft.edition.clone();
    let Some(place) = draft.place.filter(|&place| place < library.editions.len()) else { return };
    library.editions.remove(place);
    let (next, text) = match Edition::find(&discarded.id).filter(|_| !discarded.is_custom()) {
        Some(printed) => (printed, say!("points-reset")),
        None => {
            let first = library.all_editions().first().copied().unwrap_or(Edition::first());
            (first, say!("deleted-named", name = words::edition(&discarded)))
        }
    };
    library.form.set_edition(next.clone());
    *draft = EditionDraft::of_form(library);
    cx.tell_with_undo(text, EditionIntent::Restore(discarded));
}

fn edit_side(side: &mut Side, edit: SideEdit) {
    let keys = side.keys.len();
    match edit {
        SideEdit::KeyName(place, name) if place < keys => side.keys[place].name = typed_name(&name),
        SideEdit::AddKey if keys < Side::MOST_KEYS => {
            side.keys
                .push(Key { id: "own".into(), name: None, points: NEW_KEYS_POINTS });
        }
        SideEdit::RemoveKey(place) if place < keys => {
            side.keys.remove(place);
        }
        _ => {}
    }
}

/// None inside is an empty field.
fn typed_points(text: &str) -> Option<Option<Points>> {
    if text.trim().is_empty() {
        return Some(None);
    }
    text.trim()
        .parse()
        .ok()
        .filter(|&points| points <= Side::MOST_CARD_POINTS)
        .map(Some)
}

fn typed_name(text: &str) -> Option<String> {
    let name: String = tidy_name(text).chars().take(LONGEST_NAME).collect();
    (!name.is_empty()).then_some(name)
}
