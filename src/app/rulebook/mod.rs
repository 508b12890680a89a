//! Asking the referee: the rulebook's answers under a table's house rules, and "Can I play this?".

mod can_play;
mod search;
#[cfg(test)]
mod tests;

pub use can_play::{CanPlay, CanPlayIntent, CanPlayView};
#[cfg(test)]
pub use search::QUESTIONS;
pub use search::SearchResult;

use super::documents::Form;
use crate::cards::Ruleset;
use crate::game::Setup;
use crate::referee::{HouseRule, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum AskIntent {
    Query(String),
    Ruleset(Ruleset),
}

/// What the rulebook is being asked, and about which game.
#[derive(Clone, Debug)]
pub struct Lookup {
    query: String,
    ruleset: Ruleset,
    options: Vec<HouseRule>,
    is_at_table: bool,
}

pub struct LookupView<'a> {
    pub query: &'a str,
    pub rules: Rules,
    pub results: Vec<SearchResult>,
    /// Away from a table, any game can be asked about.
    pub may_choose_game: bool,
    /// The table plays an edition that is only scored, and gets another game's answers.
    pub is_only_scored: bool,
}

impl Lookup {
    pub fn at_table(setup: &Setup) -> Self {
        Self {
            query: String::new(),
            ruleset: setup.edition.ruleset,
            options: setup.options.clone(),
            is_at_table: true,
        }
    }

    /// It begins with the rules of the last table.
    pub fn away_from_table(form: &Form) -> Self {
        Self {
            query: String::new(),
            ruleset: form.edition.ruleset,
            options: form.options.clone(),
            is_at_table: false,
        }
    }

    pub fn update(&mut self, intent: AskIntent) {
        match intent {
            AskIntent::Query(query) => self.query = query,
            AskIntent::Ruleset(ruleset) => self.ruleset = ruleset,
        }
    }

    pub fn view(&self) -> LookupView<'_> {
        let rules = Rules::lenient(self.ruleset.nearest_refereed(), &self.options);
        LookupView {
            query: &self.query,
            rules,
            results: search::search(&self.query, rules),
            may_choose_game: !self.is_at_table,
            is_only_scored: self.is_at_table && !self.ruleset.is_refereed(),
        }
    }
}
