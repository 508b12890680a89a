//! Making one library of two: from another device, or from another window.

use super::{Library, Person, Preset};
use crate::cards::Edition;
use crate::game::name_key;
use crate::words::{self, say};

/// What another device's library brought, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LibraryNews {
    pub presets: Vec<String>,
    pub editions: Vec<String>,
    /// Printed editions whose points both have edited. This device keeps its own.
    pub other_points: Vec<String>,
}

/// The name with the lowest number, or none, that is free. None if the thing is there already.
/// `is_it` says whether what has a name is that very thing, and gives None for a name that is free.
fn free_name(name: &str, is_it: impl Fn(&str) -> Option<bool>) -> Option<String> {
    let numbered = (2..).map(|number: usize| say!("second-name", name = name, number = number));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names
        .find(|name| is_it(name) != Some(false))
        .filter(|name| is_it(name).is_none())
}

impl Library {
    /// Adds the house rules and editions that this device lacks. One whose name is taken gets a
    /// number.
    pub fn merge(&mut self, other: &Self) -> LibraryNews {
        let mut news = LibraryNews::default();
        for preset in &other.presets {
            let is_it = |name: &str| {
                let namesake =
                    self.presets.iter().find(|own| name_key(&own.name) == name_key(name));
                namesake
                    .map(|own| own.options == preset.options && own.own_rules == preset.own_rules)
            };
            if let Some(name) = free_name(&preset.name, is_it) {
                news.presets.push(name.clone());
                self.presets.push(Preset { name, ..preset.clone() });
            }
        }
        for edition in &other.editions {
            if self.editions.contains(edition) {
                continue;
            }
            if !edition.is_custom() && self.editions.iter().any(|own| own.id == edition.id) {
                news.other_points.push(words::edition(edition));
            } else if let Some(edition) = self.named_apart(edition) {
                news.editions.push(words::edition(&edition));
                self.editions.push(edition);
            }
        }
        news
    }

    /// On a new device they keep their places on the roster, and so their avatars.
    pub fn welcome_all(&mut self, other: &Self) {
        let before = self.roster.len();
        for person in &other.roster {
            let is_newcomer = |own: &Person| self.roster[before..].contains(own);
            // Two who are apart there stay apart, even if one has the other's former name.
            if self.recognize(person).is_some_and(is_newcomer) {
                self.welcome_as_new(&person.name);
            }
            self.welcome(person);
        }
    }

    /// None if it is here already, under a numbered name.
    fn named_apart(&self, edition: &Edition) -> Option<Edition> {
        let Some(name) = &edition.name else { return Some(edition.clone()) };
        let named = |name: &str| Edition { name: Some(name.to_owned()), ..edition.clone() };
        let is_it = |name: &str| {
            let namesake = self.editions.iter().find(|own| own.name.as_deref() == Some(name));
            namesake.map(|own| *own == named(name))
        };
        free_name(name, is_it).map(|name| named(&name))
    }

    /// Takes over what another window has changed since both had `base`. Where both have changed
    /// one thing, this window's holds.
    pub(super) fn join(&mut self, base: &Self, other: &Self) {
        join_value(&mut self.settings, &base.settings, &other.settings);
        join_value(&mut self.form, &base.form, &other.form);
        join_value(&mut self.play_form, &base.play_form, &other.play_form);
        join_list(&mut self.roster, &base.roster, &other.roster, |person| person.id);
        join_list(&mut self.presets, &base.presets, &other.presets, |preset| {
            name_key(&preset.name)
        });
        join_list(&mut self.editions, &base.editions, &other.editions, Edition::clone);
        join_list(&mut self.tips_seen, &base.tips_seen, &other.tips_seen, String::clone);
        join_list(&mut self.merged, &base.merged, &other.merged, String::clone);
    }
}

fn join_value<T: Clone + PartialEq>(own: &mut T, base: &T, other: &T) {
    if own == base {
        own.clone_from(other);
    }
}

/// Items with one key are versions of one thing.
fn join_list<T: Clone + PartialEq, K: PartialEq>(
    own: &mut Vec<T>,
    base: &[T],
    other: &[T],
    key: fn(&T) -> K,
) {
    let has = |list: &[T], item: &T| list.iter().any(|listed| key(listed) == key(item));
    own.retain(|item| !base.contains(item) || has(other, item));
    for theirs in other {
        match own.iter_mut().find(|item| key(item) == key(theirs)) {
            Some(item) if base.contains(item) => item.clone_from(theirs),
            None if !base.contains(theirs) => own.push(theirs.clone()),
            _ => {}
        }
    }
}
