//! Asking the referee: the rulebook's answers under a table's house rules, and "Can I play this?".

mod can_play;
mod search;
#[cfg(test)]
mod tests;

pub use can_play::{CanPlay, CanPlayIntent, CanPlayView};
#[cfg(test)]
pub use search::QUESTIONS;
pub use search::{SearchResult, options_for};

use super::documents::{Form, SavedGame};
use crate::cards::Ruleset;
use crate::referee::{HouseRule, OwnRule, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum AskIntent {
    Query(String),
    Ruleset(Ruleset),
}

/// What the rulebook is being asked, and about which game.
#[derive(Clone, Debug)]
pub struct Lookup {
    query: String,
    /// None at a table, which is answered under the rules that its game has at that moment.
    away: Option<Away>,
}

#[derive(Clone, Debug)]
struct Away {
    ruleset: Ruleset,
    options: Vec<HouseRule>,
    own_rules: Vec<OwnRule>,
}

pub struct LookupView<'a> {
    pub query: &'a str,
    pub rules: Rules,
    pub results: Vec<SearchResult>,
    /// Away from a table, any game can be asked about.
    pub may_choose_game: bool,
    /// The table plays an edition that is only scored, and gets another game's answers.
    pub is_only_scored: bool,
    /// Whether an answer can lead to the table's house rules.
    pub may_change_rules: bool,
}

impl Lookup {
    pub fn at_table() -> Self {
        Self { query: String::new(), away: None }
    }

    /// It begins with the rules of the last table.
    pub fn away_from_table(form: &Form) -> Self {
        let away = Away {
            ruleset: form.edition.ruleset,
            options: form.options.clone(),
            own_rules: form.own_rules.clone(),
        };
        Self { query: String::new(), away: Some(away) }
    }

    pub fn update(&mut self, intent: AskIntent) {
        match (intent, &mut self.away) {
            (AskIntent::Query(query), _) => self.query = query,
            (AskIntent::Ruleset(ruleset), Some(away)) => away.ruleset = ruleset,
            (AskIntent::Ruleset(_), None) => {}
        }
    }

    /// None at a table whose game is gone.
    pub fn view(&self, saved: Option<&SavedGame>) -> Option<LookupView<'_>> {
        let (ruleset, options, own_rules) = match &self.away {
            Some(away) => (away.ruleset, away.options.clone(), &away.own_rules[..]),
            None => {
                let game = &saved?.game;
                (game.rules().ruleset, game.rules().options(), game.own_rules())
            }
        };
        let is_at_table = self.away.is_none();
        let rules = Rules::lenient(ruleset.nearest_refereed(), &options);
        Some(LookupView {
            query: &self.query,
            rules,
            results: search::search(&self.query, rules, own_rules),
            may_choose_game: !is_at_table,
            is_only_scored: is_at_table && !ruleset.is_refereed(),
            may_change_rules: is_at_table
                && ruleset.is_refereed()
                && !saved.is_some_and(SavedGame::is_dealt),
        })
    }
}
