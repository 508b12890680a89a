//! All that taking something in has done, or would do.

use crate::app::documents::LibraryNews;
use crate::words::{self, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub added: usize,
    pub updated: usize,
    /// Here already.
    pub known: usize,
    /// Games that were deleted here, and that the backup has.
    pub recovered: usize,
    pub left_deleted: usize,
    /// How each game stands that is now here in two versions.
    pub differing: Vec<String>,
    pub new_people: Vec<String>,
    pub library: LibraryNews,
    pub took_settings: bool,
    /// What could not be taken in, in words.
    pub damaged: Vec<String>,
    pub remarks: Vec<String>,
}

impl Report {
    pub fn counts_in_words(&self) -> String {
        say!("receive-merged", added = self.added, updated = self.updated, known = self.known)
    }

    /// All but the counts and what is damaged.
    pub fn details(&self) -> Vec<String> {
        let counted = |id: &str, count: usize| (count > 0).then(|| say!(id, count = count));
        let listed = |id: &str, names: &[String]| {
            (!names.is_empty()).then(|| say!(id, names = words::list(names)))
        };
        let lines = [
            counted("receive-recovered", self.recovered),
            counted("receive-left-deleted", self.left_deleted),
            listed("receive-people", &self.new_people),
            listed("receive-presets", &self.library.presets),
            listed("receive-editions", &self.library.editions),
            listed("receive-other-points", &self.library.other_points),
            self.took_settings.then(|| say!("receive-settings")),
        ];
        let differing = self
            .differing
            .iter()
            .map(|game| say!("receive-two-versions", game = game));
        differing
            .chain(lines.into_iter().flatten())
            .chain(self.remarks.iter().cloned())
            .collect()
    }
}
