//! What one viewer is being told.

use super::Intent;

/// A message that stays until the next tap.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    /// A button's label and intent.
    pub action: Option<(String, Intent)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notices {
    notice: Option<Notice>,
    /// These stay until they are dismissed.
    warnings: Vec<String>,
    taps: u32,
}

impl Notices {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Tells one showing of a notice from the next.
    pub fn taps(&self) -> u32 {
        self.taps
    }

    pub(super) fn note_tap(&mut self) {
        self.notice = None;
        self.taps = self.taps.wrapping_add(1);
    }

    pub(super) fn show(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub(super) fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(super) fn dismiss_warnings(&mut self) {
        self.warnings.clear();
    }
}
