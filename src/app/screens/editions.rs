//! Editing an edition's points, and making one's own.

use super::{Screen, Screens};
use crate::app::Context;
use crate::app::documents::{Documents, Library};
use crate::cards::{Edition, Key, Points, Side};
use crate::game::{LONGEST_NAME, tidy_name};
use crate::words::{self, say};

const NEW_KEYS_POINTS: Points = 30;

#[derive(Clone, Debug, PartialEq)]
pub enum EditionIntent {
    New,
    Name(String),
    /// To the side of the deck at this place.
    Edit(usize, SideEdit),
    Done,
    /// Back to the printed points, or for the family's own edition, gone.
    Discard,
    Restore(Edition),
}

/// A number is the place of a key, or a card's own.
#[derive(Clone, Debug, PartialEq)]
pub enum SideEdit {
    NumberPoints(usize, String),
    KeyPoints(usize, String),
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
}

impl EditionDraft {
    pub(super) fn of_form(library: &Library) -> Self {
        Self::of(library.form.edition.clone(), library)
    }

    fn of(edition: Edition, library: &Library) -> Self {
        Self { place: library.editions.iter().position(|stored| *stored == edition), edition }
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
                screens.show(Screen::Points(EditionDraft { edition: blank.clone(), place: None }));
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
        (EditionIntent::Edit(side, edit), Some(Screen::Points(draft))) => {
            let moves_fields = matches!(edit, SideEdit::RemoveKey(_));
            let Some(side) = draft.edition.sides.get_mut(side) else { return };
            match edit_side(side, edit) {
                Ok(()) => draft.store(documents.library_mut()),
                Err(reason) => cx.tell(reason),
            }
            if moves_fields {
                screens.redraw_fields();
            }
        }
        (EditionIntent::Done, Some(Screen::Points(draft))) => {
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

/// The error says why not, in words.
fn edit_side(side: &mut Side, edit: SideEdit) -> Result<(), String> {
    let keys = side.keys.len();
    match edit {
        SideEdit::NumberPoints(number, text) if number < side.numbers.len() => {
            side.numbers[number] = typed_points(&text)?;
        }
        SideEdit::KeyPoints(place, text) if place < keys => {
            side.keys[place].points = typed_points(&text)?.unwrap_or(0)
        }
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
    Ok(())
}

/// None is an empty field.
fn typed_points(text: &str) -> Result<Option<Points>, String> {
    match text.trim().parse() {
        _ if text.trim().is_empty() => Ok(None),
        Ok(points) if points <= Side::MOST_CARD_POINTS => Ok(Some(points)),
        _ => Err(say!("points-bad", most = Side::MOST_CARD_POINTS)),
    }
}

fn typed_name(text: &str) -> Option<String> {
    let name: String = tidy_name(text).chars().take(LONGEST_NAME).collect();
    (!name.is_empty()).then_some(name)
}
