//! What a family keeps beside its games: settings, regulars, house rules, editions, and the last table.

use super::App;
use super::form::Form;
use super::play::Speed;
use super::roster::Person;
use super::storage_advice;
use crate::cards::Edition;
use crate::game::{PersonId, Problem, check_name, name_key, tidy_name};
use crate::referee::HouseRule;
use crate::score::Mode;
use crate::words::{Language, say};
use serde::{Deserialize, Serialize};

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
    /// The keys of the libraries that were set aside, and have since been merged into this one.
    pub merged: Vec<String>,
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
            merged: Vec::new(),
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

impl Library {
    /// Adds what another device has and this one lacks. A device with no games yet takes the settings too.
    pub(super) fn merge(&mut self, other: Self, is_new: bool) {
        for person in other.roster.into_iter().filter(|person| check_name(&person.name, std::iter::empty()).is_ok()) {
            if self.roster.iter().all(|own| own.id != person.id) {
                self.add_person(person);
            }
        }
        for preset in other.presets {
            if self.presets.iter().all(|own| name_key(&own.name) != name_key(&preset.name)) {
                self.presets.push(preset);
            }
        }
        for edition in other.editions {
            if self.editions.iter().all(|own| own.id != edition.id || (edition.is_custom() && own.name != edition.name))
            {
                self.editions.push(edition);
            }
        }
        if is_new {
            self.settings = other.settings;
            self.tips_seen = other.tips_seen;
            // That advice was about the other device's browser.
            self.tips_seen.retain(|tip| tip != storage_advice::TIP);
        }
    }

    pub(super) fn form_mut(&mut self, dealt: bool) -> &mut Form {
        if dealt { &mut self.play_form } else { &mut self.form }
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
}
