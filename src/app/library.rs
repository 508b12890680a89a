//! What a family keeps beside its games: settings, regulars, house rules, editions, and the last table.

use super::App;
use super::form::Form;
use super::play::Speed;
use crate::cards::Edition;
use crate::game::{PersonId, Player, Problem, check_name, name_key, tidy_name};
use crate::referee::HouseRule;
use crate::score::Mode;
use crate::words::{Language, say};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Library {
    pub settings: Settings,
    pub roster: Vec<Person>,
    pub presets: Vec<Preset>,
    /// Printed editions with edited points, and the family's own.
    pub editions: Vec<Edition>,
    pub form: Form,
    pub play_form: Form,
    pub tips_seen: Vec<String>,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            roster: Vec::new(),
            presets: Vec::new(),
            editions: Vec::new(),
            form: Form::default(),
            play_form: Form::against_bots(),
            tips_seen: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// None is the device's.
    pub language: Option<Language>,
    pub theme: Theme,
    pub speech: bool,
    pub speed: Speed,
    pub always_wait: bool,
    pub table_top: bool,
    pub haptics: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (theme, speed) = Default::default();
        Self { language: None, theme, speech: false, speed, always_wait: false, table_top: false, haptics: true }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Device,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// Taken off the roster. Their games still know them, should they come back.
    pub removed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    pub options: Vec<HouseRule>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryIntent {
    Settings(Settings),
    NamePreset(String),
    SavePreset,
    DeletePreset(String),
    RestorePreset(Preset),
    RankBy(Mode),
    EditPerson(Option<PersonId>),
    RenamePerson(PersonId, String),
    RemovePerson(PersonId, bool),
}

pub fn numbered_name(number: usize) -> String {
    say!("setup-player-number", number = number)
}

/// The 2 of "Player 2", in any of our languages.
fn number_in(name: &str) -> Option<usize> {
    let number = name.chars().filter(char::is_ascii_digit).collect::<String>().parse().ok()?;
    let mut languages = [Language::spoken()].into_iter().chain(Language::VARIANTS.iter().copied());
    languages.any(|language| language.speaking(|| numbered_name(number)) == name).then_some(number)
}

pub fn is_numbered_name(name: &str) -> bool {
    number_in(name).is_some()
}

impl Library {
    /// The player by that name, who is on the roster from now on.
    pub fn player(&mut self, name: &str, now: u64) -> Player {
        let person = self.person(name, now);
        self.roster.iter_mut().filter(|other| Some(other.id) == person).for_each(|other| other.removed = false);
        Player { person, ..Player::named(name) }
    }

    /// Whoever has that name becomes a regular, unless it is just "Player 2".
    pub(super) fn person(&mut self, name: &str, now: u64) -> Option<PersonId> {
        let name = tidy_name(name);
        if is_numbered_name(&name) || check_name(&name, std::iter::empty()).is_err() {
            return None;
        }
        let next = PersonId(self.roster.iter().map(|person| person.id.0.saturating_add(1)).fold(now, u64::max));
        Some(self.add_person(Person { id: next, name, removed: false }))
    }

    /// Gives the id of whoever then has that name.
    fn add_person(&mut self, new: Person) -> PersonId {
        let key = name_key(&new.name);
        self.roster.iter().find(|person| name_key(&person.name) == key).map(|person| person.id).unwrap_or_else(|| {
            let id = new.id;
            self.roster.push(new);
            id
        })
    }

    /// Puts on the roster the regulars among these players that it lacks.
    pub(super) fn enroll<'a>(&mut self, players: impl Iterator<Item = &'a Player>) {
        let mut known: std::collections::HashSet<_> = self.roster.iter().map(|person| person.id).collect();
        for player in players {
            if let Some(id) = player.person.filter(|&id| known.insert(id)) {
                self.add_person(Person { id, name: player.name.clone(), removed: false });
            }
        }
    }

    /// Adds what another device has and this one lacks. A device with no games yet takes the settings too.
    pub(super) fn merge(&mut self, other: Self, is_new: bool) {
        for person in other.roster.into_iter().filter(|person| check_name(&person.name, std::iter::empty()).is_ok()) {
            let taken = |id: &PersonId| self.roster.iter().any(|own| own.id == *id);
            let id = (0..).map(|step| PersonId(person.id.0.wrapping_add(step))).find(|id| !taken(id));
            self.add_person(Person { id: id.unwrap_or(person.id), ..person });
        }
        for preset in other.presets {
            if self.presets.iter().all(|own| name_key(&own.name) != name_key(&preset.name)) {
                self.presets.push(preset);
            }
        }
        for edition in other.editions {
            if self.editions.iter().all(|own| *own != edition && (own.id != edition.id || edition.is_custom())) {
                self.editions.push(edition);
            }
        }
        if is_new {
            (self.settings, self.tips_seen) = (other.settings, other.tips_seen);
        }
    }

    /// Puts each "Player 2" into the language that is spoken.
    pub(super) fn name_rows_anew(&mut self) {
        for row in self.form.rows.iter_mut().chain(&mut self.play_form.rows) {
            row.name = number_in(&row.name).map_or_else(|| row.name.clone(), numbered_name);
        }
    }

    pub(super) fn form_mut(&mut self, dealt: bool) -> &mut Form {
        if dealt { &mut self.play_form } else { &mut self.form }
    }

    pub fn regulars(&self) -> impl Iterator<Item = &Person> {
        self.roster.iter().filter(|person| !person.removed)
    }

    fn rename(&mut self, id: PersonId, name: &str) -> Result<(), Problem> {
        check_name(name, self.roster.iter().filter(|other| other.id != id).map(|other| other.name.as_str()))?;
        for person in self.roster.iter_mut().filter(|person| person.id == id) {
            let old = name_key(&std::mem::replace(&mut person.name, tidy_name(name)));
            self.form
                .rows
                .iter_mut()
                .chain(&mut self.play_form.rows)
                .filter(|row| name_key(&row.name) == old)
                .for_each(|row| row.name = tidy_name(name));
        }
        Ok(())
    }

    fn keep_preset(&mut self, preset: Preset) -> Option<Preset> {
        let old = self.take_preset(&preset.name);
        self.presets.push(preset);
        old
    }

    fn take_preset(&mut self, name: &str) -> Option<Preset> {
        let place = self.presets.iter().position(|preset| name_key(&preset.name) == name_key(name))?;
        Some(self.presets.remove(place))
    }
}

impl App {
    pub(super) fn edit_library(&mut self, intent: LibraryIntent) -> Result<(), Problem> {
        let options = self.form().applicable_options();
        let library = &mut self.library;
        match intent {
            LibraryIntent::Settings(settings) => {
                library.settings = settings;
                self.language().speaking(|| self.library.name_rows_anew());
            }
            LibraryIntent::NamePreset(name) => self.preset_name = name,
            LibraryIntent::SavePreset if tidy_name(&self.preset_name).is_empty() => {
                self.tell(say!("preset-needs-name"))
            }
            LibraryIntent::SavePreset => {
                let name = tidy_name(&std::mem::take(&mut self.preset_name));
                self.field_epoch += 1;
                match library.keep_preset(Preset { name: name.clone(), options }) {
                    Some(old) => {
                        self.tell_with_undo(say!("preset-replaced", name = name), LibraryIntent::RestorePreset(old))
                    }
                    None => self.tell(say!("preset-saved", name = name)),
                }
            }
            LibraryIntent::DeletePreset(name) => {
                if let Some(preset) = library.take_preset(&name) {
                    self.tell_with_undo(say!("deleted-named", name = name), LibraryIntent::RestorePreset(preset));
                }
            }
            LibraryIntent::RestorePreset(preset) => _ = library.keep_preset(preset),
            LibraryIntent::RankBy(mode) => self.people.mode = Some(mode),
            LibraryIntent::EditPerson(id) => self.people.editing = id,
            LibraryIntent::RenamePerson(id, name) => {
                library.rename(id, &name)?;
                self.rename_in_games(id, &name);
            }
            LibraryIntent::RemovePerson(id, removed) => {
                let person = library.roster.iter_mut().find(|person| person.id == id).ok_or(Problem::Inconsistent)?;
                (person.removed, self.people.editing) = (removed, None);
                if removed {
                    let text = say!("people-removed", name = &person.name);
                    self.tell_with_undo(text, LibraryIntent::RemovePerson(id, false));
                }
            }
        }
        Ok(())
    }

    fn rename_in_games(&mut self, id: PersonId, name: &str) {
        for (key, kept) in &mut self.games {
            let rename = |player: &mut Player| {
                if player.person == Some(id) {
                    player.name = tidy_name(name);
                }
            };
            if kept.game.edit_players(rename) {
                self.changed.insert(key.clone());
            }
        }
    }
}
