//! Editing an edition's points, and making one's own.

use super::library::Library;
use super::{App, Screen};
use crate::cards::{Edition, Key, Points, Side};
use crate::game::{LONGEST_NAME, tidy_name};
use crate::words::{self, say};

/// Each edits the form's edition. The first number is the side of the deck.
#[derive(Clone, Debug, PartialEq)]
pub enum EditionIntent {
    New,
    Name(String),
    Number(usize, usize, String),
    Points(usize, usize, String),
    KeyName(usize, usize, String),
    AddKey(usize),
    RemoveKey(usize, usize),
    /// Back to the printed points, or for the family's own edition, gone.
    Discard,
    Restore(Edition),
}

impl Library {
    /// The printed editions, with this family's points, and then its own.
    pub fn all_editions(&self) -> Vec<&Edition> {
        let edited =
            |printed: &'static Edition| self.editions.iter().find(|own| own.id == printed.id).unwrap_or(printed);
        let printed = Edition::all().iter().filter(|edition| !edition.is_custom()).map(edited);
        printed.chain(self.editions.iter().filter(|edition| edition.is_custom())).collect()
    }

    fn use_edition(&mut self, edition: Edition, in_place_of: Option<usize>) {
        match in_place_of.and_then(|place| self.editions.get_mut(place)) {
            Some(kept) => kept.clone_from(&edition),
            None => self.editions.push(edition.clone()),
        }
        self.form.keeping_target(|form| form.edition = edition);
    }
}

/// The digits that were typed, as far as one card can be worth that.
fn typed_points(text: &str) -> Option<Points> {
    text.trim().parse::<Points>().ok().filter(|&points| points <= Side::MOST_CARD_POINTS)
}

fn typed_name(text: &str) -> Option<String> {
    Some(tidy_name(text).chars().take(LONGEST_NAME).collect::<String>()).filter(|name| !name.is_empty())
}

fn edit_key(sides: &mut [Side], side: usize, place: usize, edit: impl FnOnce(&mut Key)) {
    sides.get_mut(side).and_then(|side| side.keys.get_mut(place)).map(edit);
}

impl App {
    pub(super) fn edit_edition(&mut self, intent: EditionIntent) {
        let mut edition = self.library.form.edition.clone();
        let mut place = self.library.editions.iter().position(|kept| *kept == edition);
        let sides = &mut edition.sides;
        match intent {
            EditionIntent::Number(.., text) | EditionIntent::Points(.., text)
                if !text.trim().is_empty() && typed_points(&text).is_none() =>
            {
                return self.tell(say!("points-bad", most = Side::MOST_CARD_POINTS));
            }
            EditionIntent::New => {
                (edition, place) = (Edition::find(Edition::CUSTOM).cloned().unwrap_or(edition), None);
                self.go(Screen::Points);
            }
            EditionIntent::Name(name) => edition.name = typed_name(&name),
            EditionIntent::Number(side, number, text) => {
                if let Some(points) = sides.get_mut(side).and_then(|side| side.numbers.get_mut(number)) {
                    *points = typed_points(&text);
                }
            }
            EditionIntent::Points(side, at, text) => {
                edit_key(sides, side, at, |key| key.points = typed_points(&text).unwrap_or(0));
            }
            EditionIntent::KeyName(side, at, name) => edit_key(sides, side, at, |key| key.name = typed_name(&name)),
            EditionIntent::AddKey(side) => {
                if let Some(side) = sides.get_mut(side).filter(|side| side.keys.len() < Side::MOST_KEYS) {
                    side.keys.push(Key { id: "own".into(), name: None, points: 30 });
                }
            }
            EditionIntent::RemoveKey(side, at) => {
                sides.get_mut(side).filter(|side| at < side.keys.len()).map(|side| side.keys.remove(at));
                self.field_epoch += 1;
            }
            EditionIntent::Discard => return self.discard_edition(edition, place),
            EditionIntent::Restore(restored) => {
                (edition, place) = (restored, None);
                self.field_epoch += 1;
            }
        }
        self.library.use_edition(edition, place);
    }

    fn discard_edition(&mut self, edition: Edition, place: Option<usize>) {
        place.map(|place| self.library.editions.remove(place));
        let printed = Edition::find(&edition.id).filter(|_| !edition.is_custom());
        let next = printed.or(self.library.all_editions().first().copied()).unwrap_or(Edition::first()).clone();
        self.library.form.keeping_target(|form| form.edition = next);
        self.field_epoch += 1;
        let text = if printed.is_some() {
            say!("points-reset")
        } else {
            say!("deleted-named", name = words::edition(&edition))
        };
        if printed.is_none() {
            self.go(Screen::Setup);
        }
        self.tell_with_undo(text, EditionIntent::Restore(edition));
    }
}
