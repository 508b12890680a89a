//! A browser may erase a site's games. This decides when to say so, and what to advise.

use super::{App, Screen};
use serde::Deserialize;

/// Its entry among the tips that were seen.
pub(super) const TIP: &str = "storage";

/// What the page has found out. A native app has none.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Browser {
    pub kind: BrowserKind,
    /// Whether it has agreed to keep the site's storage.
    pub is_persistent: bool,
    pub is_installed: bool,
    /// Whether a button of ours can install the app.
    pub offers_install: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BrowserKind {
    /// Any browser on an iPhone or iPad, since all have Safari's engine.
    Ios,
    MacSafari,
    Other,
}

impl Browser {
    /// Safari erases a site after seven days without a visit. It spares an installed app, which starts with storage of
    /// its own.
    pub fn is_safari(self) -> bool {
        self.kind != BrowserKind::Other
    }

    pub fn keeps_games(self) -> bool {
        self.is_persistent || (self.is_installed && self.is_safari())
    }
}

impl App {
    /// Shown where the evening may end, from the first finished round until it has been read or dismissed.
    pub fn advises_on_storage(&self) -> bool {
        let is_at_risk = self.device.browser.is_some_and(|browser| !browser.keeps_games());
        let was_told = self.library.tips_seen.iter().any(|tip| tip == TIP);
        let is_a_stop = matches!(self.screen(), Screen::Home | Screen::Table | Screen::Result);
        is_at_risk && !was_told && is_a_stop && self.has_something_to_lose()
    }

    fn has_something_to_lose(&self) -> bool {
        self.listings.values().any(|listing| !listing.deleted && listing.rounds > 0)
    }

    /// Whether this is a newly installed app whose games may have stayed behind in Safari.
    pub fn offers_to_bring_games(&self) -> bool {
        self.listings.is_empty()
            && self.device.browser.is_some_and(|browser| browser.is_installed && browser.is_safari())
    }

    pub(super) fn note_storage_advice_seen(&mut self) {
        if self.advises_on_storage() {
            self.library.tips_seen.push(TIP.into());
        }
    }
}
