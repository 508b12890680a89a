//! What a family keeps beside its games: settings, regulars, house rules, editions, and the last
//! table.

use super::{Form, FormKind, Person};
use crate::app::storage_advice;
use crate::cards::Edition;
use crate::game::name_key;
use crate::referee::{HouseRule, OwnRule};
use crate::store::{Document, LIBRARY};
use crate::words::Language;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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

impl Document for Library {
    const KIND: &str = LIBRARY;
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
    /// Of a dealt game.
    pub sounds: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Device,
            speech: false,
            speed: Speed::Normal,
            always_wait: false,
            table_top: false,
            haptics: true,
            sounds: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Device,
    Light,
    Dark,
}

/// Of a dealt game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    pub options: Vec<HouseRule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own_rules: Vec<OwnRule>,
}

impl Library {
    pub fn form(&self, kind: FormKind) -> &Form {
        match kind {
            FormKind::RealCards => &self.form,
            FormKind::Dealt => &self.play_form,
        }
    }

    pub fn form_mut(&mut self, kind: FormKind) -> &mut Form {
        match kind {
            FormKind::RealCards => &mut self.form,
            FormKind::Dealt => &mut self.play_form,
        }
    }

    pub fn has_seen(&self, tip: &str) -> bool {
        self.tips_seen.iter().any(|seen| seen == tip)
    }

    pub fn change_settings(&mut self, settings: Settings, device_language: Language) {
        self.settings = settings;
        settings
            .language
            .unwrap_or(device_language)
            .speaking(|| self.name_rows_anew());
    }

    /// The printed editions, with this family's points, and then its own.
    pub fn all_editions(&self) -> Vec<&Edition> {
        let edited = |printed: &'static Edition| {
            self.editions.iter().find(|own| own.id == printed.id).unwrap_or(printed)
        };
        let printed = Edition::all().iter().filter(|edition| !edition.is_custom()).map(edited);
        printed
            .chain(self.editions.iter().filter(|edition| edition.is_custom()))
            .collect()
    }

    /// Gives the preset of that name whose place it took.
    pub fn add_preset(&mut self, preset: Preset) -> Option<Preset> {
        let old = self.remove_preset(&preset.name);
        self.presets.push(preset);
        old
    }

    pub fn remove_preset(&mut self, name: &str) -> Option<Preset> {
        let place = self
            .presets
            .iter()
            .position(|preset| name_key(&preset.name) == name_key(name))?;
        Some(self.presets.remove(place))
    }

    /// For a device that is new.
    pub fn take_settings_of(&mut self, other: &Self) {
        self.settings = other.settings;
        self.tips_seen.clone_from(&other.tips_seen);
        // That advice was about the other device's browser.
        self.tips_seen.retain(|tip| tip != storage_advice::TIP);
    }
}
