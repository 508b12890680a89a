//! A button as plain data.

use super::Intent;
use crate::cards::{Color, Face};

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    pub look: Look,
    /// None while it cannot be used.
    pub intent: Option<Intent>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Plain,
    Primary,
    Light,
    /// A small tile with the icon of this name.
    Tile(&'static str),
    /// A narrow button with the icon of this name.
    Narrow(&'static str),
    Color(Option<Color>),
    /// A key with a card's symbol.
    Face(Face),
}

pub fn control(label: String, look: Look, intent: impl Into<Intent>) -> Control {
    Control { label, look, intent: Some(intent.into()) }
}

impl Control {
    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { intent: self.intent.filter(|_| is_enabled), ..self }
    }
}
