//! The regulars: who has a name of their own at this device's tables, across games.

use super::{Library, Row};
use crate::checksum::CRC_32;
use crate::game::{PersonId, Player, Problem, check_name, name_key, tidy_name};
use crate::share::{Avatar, Traits};
use crate::words::{Language, say};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// They travel in every link of that person's games.
const MOST_FORMER_NAMES: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// Taken off the roster. Their games still know them, should they come back.
    pub removed: bool,
    #[serde(default)]
    pub traits: Traits,
}

impl Person {
    /// The id follows from their first name, so two windows that meet them at once agree on it.
    pub fn new(name: &str) -> Self {
        let id = u64::from(CRC_32.checksum(name_key(name).as_bytes())) << 16;
        Self { id: PersonId(id), name: tidy_name(name), removed: false, traits: Traits::default() }
    }

    pub fn is_called(&self, name: &str) -> bool {
        name_key(&self.name) == name_key(name)
    }

    pub fn was_called(&self, name: &str) -> bool {
        self.traits
            .formerly
            .iter()
            .any(|former| name_key(former) == name_key(name))
    }

    /// Takes over the other's names as former ones, and their avatar for want of one.
    pub(super) fn take_traits_of(&mut self, other: &Self) {
        for name in other.traits.formerly.iter().chain([&other.name]) {
            if !self.is_called(name) && !self.was_called(name) && can_be_a_regular(name) {
                self.traits.formerly.push(tidy_name(name));
            }
        }
        let formerly = &mut self.traits.formerly;
        formerly.drain(..formerly.len().saturating_sub(MOST_FORMER_NAMES));
        self.traits.avatar = self.traits.avatar.or(other.traits.avatar);
    }
}

/// "Player 2" cannot.
fn can_be_a_regular(name: &str) -> bool {
    !is_numbered_name(&tidy_name(name)) && check_name(name, std::iter::empty()).is_ok()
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
    pub fn player(&mut self, name: &str) -> Player {
        let person = self.welcome_as_new(name);
        if let Some(id) = person {
            self.set_removed(id, false);
        }
        Player { person, ..Player::named(name) }
    }

    pub fn find_person(&self, id: PersonId) -> Option<&Person> {
        self.roster.iter().find(|person| person.id == id)
    }

    fn person_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.roster.iter_mut().find(|person| person.id == id)
    }

    /// Gives the id of whoever then has that name.
    pub(super) fn add_person(&mut self, mut new: Person) -> PersonId {
        if let Some(namesake) = self.roster.iter().find(|person| person.is_called(&new.name)) {
            return namesake.id;
        }
        while self.find_person(new.id).is_some() {
            new.id.0 = new.id.0.wrapping_add(1);
        }
        let id = new.id;
        self.roster.push(new);
        id
    }

    /// The regular who someone from another device is, whatever either is called by now.
    pub fn recognize(&self, other: &Person) -> Option<&Person> {
        let find = |is_them: &dyn Fn(&Person) -> bool| self.roster.iter().find(|own| is_them(own));
        find(&|own| own.is_called(&other.name))
            .or_else(|| find(&|own| own.id == other.id))
            .or_else(|| find(&|own| own.was_called(&other.name) || other.was_called(&own.name)))
            .or_else(|| find(&|own| other.traits.formerly.iter().any(|name| own.was_called(name))))
    }

    /// The regular whom the other device has since renamed.
    pub fn renamed_elsewhere(&self, other: &Person) -> Option<PersonId> {
        let own = self.recognize(other)?;
        let is_later = other.was_called(&own.name) && !own.was_called(&other.name);
        (is_later && self.check_new_name(own.id, &other.name).is_ok()).then_some(own.id)
    }

    /// Makes a regular of them, even if another once had that name.
    pub fn welcome_as_new(&mut self, name: &str) -> Option<PersonId> {
        can_be_a_regular(name).then(|| self.add_person(Person::new(name)))
    }

    /// Gives the regular who someone from another device is, or now becomes.
    pub fn welcome(&mut self, other: &Person) -> Option<&Person> {
        let id = match self.recognize(other) {
            Some(own) => own.id,
            None if !can_be_a_regular(&other.name) => return None,
            None => self.add_person(Person {
                name: tidy_name(&other.name),
                traits: Traits::default(),
                ..*other
            }),
        };
        let person = self.person_mut(id)?;
        person.take_traits_of(other);
        Some(person)
    }

    /// Until they choose one, it follows from their place on the roster.
    pub fn avatar(&self, id: PersonId) -> Option<Avatar> {
        let place = self.roster.iter().position(|person| person.id == id)?;
        Some(self.roster[place].traits.avatar.unwrap_or(Avatar::number(place)))
    }

    pub fn set_avatar(&mut self, id: PersonId, avatar: Avatar) {
        if let Some(person) = self.person_mut(id) {
            person.traits.avatar = Some(avatar);
        }
    }

    pub(super) fn merge_people(&mut self, gone: &Person, kept: PersonId) {
        let Some(person) = self.person_mut(kept) else { return };
        person.take_traits_of(gone);
        let name = person.name.clone();
        self.rename_rows(&gone.name, &name);
        let Some(place) = self.roster.iter().position(|person| person.id == gone.id) else {
            return;
        };
        // Those who move up keep the avatar of their old place.
        for later in place + 1..self.roster.len() {
            self.roster[later].traits.avatar.get_or_insert(Avatar::number(later));
        }
        self.roster.remove(place);
    }

    pub fn set_removed(&mut self, id: PersonId, removed: bool) -> Option<&Person> {
        let person = self.person_mut(id)?;
        person.removed = removed;
        Some(person)
    }

    /// Puts on the roster the regulars among these players that it lacks.
    pub(super) fn enroll<'a>(&mut self, players: impl Iterator<Item = &'a Player>) {
        let mut known: std::collections::HashSet<_> =
            self.roster.iter().map(|person| person.id).collect();
        for player in players {
            if let Some(id) = player.person.filter(|&id| known.insert(id)) {
                let person = Person { id, ..Person::new(&player.name) };
                if !self.roster.iter().any(|own| own.was_called(&person.name)) {
                    self.add_person(person);
                }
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

    pub(super) fn rename(&mut self, id: PersonId, name: &str) -> Result<&Person, Problem> {
        self.check_new_name(id, name)?;
        let before = self.find_person(id).ok_or(Problem::Inconsistent)?.clone();
        self.rename_rows(&before.name, name);
        let person = self.person_mut(id).ok_or(Problem::Inconsistent)?;
        person.name = tidy_name(name);
        person
            .traits
            .formerly
            .retain(|former| name_key(former) != name_key(name));
        person.take_traits_of(&before);
        Ok(person)
    }

    fn rename_rows(&mut self, old: &str, new: &str) {
        for row in self.rows_of_both_forms() {
            if name_key(&row.name) == name_key(old) {
                row.name = tidy_name(new);
            }
        }
    }
}
