//! The regulars: who has a name of their own at this device's tables, across games.

use super::{Library, Row};
use crate::game::{PersonId, Player, Problem, check_name, name_key, tidy_name};
use crate::words::{Language, say};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// Taken off the roster. Their games still know them, should they come back.
    pub removed: bool,
}

pub fn numbered_name(number: usize) -> String {
    say!("setup-player-number", number = number)
}

/// The 2 of "Player 2", in any of our languages.
fn number_in(name: &str) -> Option<usize> {
    let number = name
        .chars()
        .filter(char::is_ascii_digit)
        .collect::<String>()
        .parse()
        .ok()?;
    let mut languages = [Language::spoken()]
        .into_iter()
        .chain(Language::VARIANTS.iter().copied());
    languages
        .any(|language| language.speaking(|| numbered_name(number)) == name)
        .then_some(number)
}

pub fn is_numbered_name(name: &str) -> bool {
    number_in(name).is_some()
}

impl Library {
    /// The player by that name, who is on the roster from now on.
    pub fn player(&mut self, name: &str, now: u64) -> Player {
        let person = self.person(name, now);
        if let Some(id) = person {
            self.set_removed(id, false);
        }
        Player { person, ..Player::named(name) }
    }

    /// Whoever has that name becomes a regular, unless it is just "Player 2".
    pub fn person(&mut self, name: &str, now: u64) -> Option<PersonId> {
        let name = tidy_name(name);
        if is_numbered_name(&name) || check_name(&name, std::iter::empty()).is_err() {
            return None;
        }
        let next = PersonId(
            self.roster
                .iter()
                .map(|person| person.id.0.saturating_add(1))
                .fold(now, u64::max),
        );
        Some(self.add_person(Person { id: next, name, removed: false }))
    }

    /// Gives the id of whoever then has that name.
    pub(super) fn add_person(&mut self, new: Person) -> PersonId {
        let key = name_key(&new.name);
        if let Some(namesake) = self.roster.iter().find(|person| name_key(&person.name) == key) {
            return namesake.id;
        }
        let id = new.id;
        self.roster.push(new);
        id
    }

    pub fn set_removed(&mut self, id: PersonId, removed: bool) -> Option<&Person> {
        let person = self.roster.iter_mut().find(|person| person.id == id)?;
        person.removed = removed;
        Some(person)
    }

    /// Puts on the roster the regulars among these players that it lacks.
    pub(super) fn enroll<'a>(&mut self, players: impl Iterator<Item = &'a Player>) {
        let mut known: std::collections::HashSet<_> =
            self.roster.iter().map(|person| person.id).collect();
        for player in players {
            if let Some(id) = player.person.filter(|&id| known.insert(id)) {
                self.add_person(Person { id, name: player.name.clone(), removed: false });
            }
        }
    }

    /// Puts each "Player 2" into the language that is spoken.
    pub(super) fn name_rows_anew(&mut self) {
        for row in self.rows_of_both_forms() {
            if let Some(number) = number_in(&row.name) {
                row.name = numbered_name(number);
            }
        }
    }

    fn rows_of_both_forms(&mut self) -> impl Iterator<Item = &mut Row> {
        self.form.rows.iter_mut().chain(&mut self.play_form.rows)
    }

    pub fn regulars(&self) -> impl Iterator<Item = &Person> {
        self.roster.iter().filter(|person| !person.removed)
    }

    pub fn check_new_name(&self, id: PersonId, name: &str) -> Result<(), Problem> {
        let others = self.roster.iter().filter(|other| other.id != id);
        check_name(name, others.map(|other| other.name.as_str()))
    }

    pub(super) fn rename(&mut self, id: PersonId, name: &str) -> Result<(), Problem> {
        self.check_new_name(id, name)?;
        let person = self
            .roster
            .iter_mut()
            .find(|person| person.id == id)
            .ok_or(Problem::Inconsistent)?;
        let old_key = name_key(&person.name);
        person.name = tidy_name(name);
        for row in self.rows_of_both_forms() {
            if name_key(&row.name) == old_key {
                row.name = tidy_name(name);
            }
        }
        Ok(())
    }
}
