//! A browser may erase a site's games. This decides when to say so, and what to advise.

use super::documents::Documents;
use super::screens::Route;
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
    /// Safari erases a site after seven days without a visit. It spares an installed app, which
    /// starts with storage of its own.
    pub fn is_safari(self) -> bool {
        self.kind != BrowserKind::Other
    }

    pub fn keeps_games(self) -> bool {
        self.is_persistent || (self.is_installed && self.is_safari())
    }
}

/// The advice shows where the evening may end, from the first finished round until it has been read
/// or dismissed.
pub(super) fn is_due(browser: Option<Browser>, documents: &Documents, route: Route) -> bool {
    let is_at_risk = browser.is_some_and(|browser| !browser.keeps_games());
    let is_a_stop = matches!(route, Route::Home | Route::Table | Route::Result);
    let has_something_to_lose = || {
        documents
            .listings()
            .any(|(_, listing)| !listing.deleted && listing.rounds > 0)
    };
    is_at_risk && is_a_stop && !documents.library().has_seen(TIP) && has_something_to_lose()
}

pub(super) fn note_seen(documents: &mut Documents) {
    if !documents.library().has_seen(TIP) {
        documents.library_mut().tips_seen.push(TIP.into());
    }
}

/// Whether this is a newly installed app whose games may have stayed behind in Safari.
pub fn offers_to_bring_games(browser: Option<Browser>, documents: &Documents) -> bool {
    documents.has_no_games()
        && browser.is_some_and(|browser| browser.is_installed && browser.is_safari())
}
