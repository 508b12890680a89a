//! The screens on which the referee is asked: in words, and by picking two cards.

mod can_play;
mod next_steps;

pub use can_play::{CanPlay, CanPlayIntent, CanPlayView};

use super::Control;
use super::documents::{Form, SavedGame};
use crate::ask::{Answer, Model, Outcome, QUESTIONS, Question, Reply, Table};
use crate::cards::{Edition, Ruleset};
use crate::referee::{HouseRule, Rules};
use crate::words::Language;
use next_steps::next_steps;

#[derive(Clone, Debug, PartialEq)]
pub enum AskIntent {
    Query(String),
    Ruleset(Ruleset),
    /// Shows the answer to a question in the list.
    Open(&'static Question),
    /// Lists every question under a reply that had none.
    ShowAll,
}

/// What the rulebook is being asked, and about which game.
#[derive(Clone, Debug, Default)]
pub struct Lookup {
    query: String,
    opened: Option<&'static Question>,
    shows_all: bool,
    /// None at a table, which is answered under the rules that its game has at that moment.
    away: Option<Away>,
}

#[derive(Clone, Debug)]
struct Away {
    table: Table,
    /// Also those that do not apply to the game chosen now.
    options: Vec<HouseRule>,
}

/// An answer, and the buttons that lead on from it.
pub struct Shown {
    pub answer: Answer,
    pub next_steps: Vec<Control>,
}

pub enum Listed {
    Closed(&'static Question),
    Open(Shown),
}

pub struct LookupView<'a> {
    pub query: &'a str,
    pub table: Table,
    /// Away from a table, any game can be asked about.
    pub may_choose_game: bool,
    /// None while nothing is typed, or the model has not been downloaded.
    pub outcome: Option<Outcome>,
    /// Of a sure answer.
    pub next_steps: Vec<Control>,
    pub own_rules: Vec<Answer>,
    pub listed: Vec<Listed>,
}

impl Lookup {
    pub fn at_table() -> Self {
        Self::default()
    }

    /// It begins with the rules of the last table.
    pub fn away_from_table(form: &Form) -> Self {
        let mut table = Table::printed(&form.edition);
        table.rules = form.rules();
        table.own_rules = form.own_rules.clone();
        if form.scoring().target > 0 {
            table.scoring = form.scoring();
        }
        Self { away: Some(Away { table, options: form.options.clone() }), ..Self::default() }
    }

    pub fn update(&mut self, intent: AskIntent) {
        match intent {
            AskIntent::Query(query) => {
                self.query = query;
                self.opened = None;
                self.shows_all = false;
            }
            AskIntent::Open(question) => self.opened = Some(question),
            AskIntent::ShowAll => self.shows_all = true,
            AskIntent::Ruleset(ruleset) => {
                if let Some(away) = &mut self.away {
                    away.choose(ruleset);
                }
            }
        }
    }

    /// None at a table whose game is gone.
    pub fn view(&self, saved: Option<&SavedGame>) -> Option<LookupView<'_>> {
        let (table, saved) = match &self.away {
            Some(away) => (away.table.clone(), None),
            None => (Table::of(&saved?.game), saved),
        };
        let model = Model::of(Language::spoken()).filter(|_| !self.query.trim().is_empty());
        let reply = model.map(|model| Reply::to(&self.query, model, &table));
        let (outcome, mut questions, own_rules) = match reply {
            Some(Reply { outcome, offered, own_rules }) => (Some(outcome), offered, own_rules),
            None => (None, Vec::new(), table.own_rules.iter().map(Answer::in_own_words).collect()),
        };
        if outcome.is_none() || self.shows_all {
            questions = QUESTIONS
                .iter()
                .filter(|entry| entry.choice(&table).is_some())
                .collect();
        }
        let list = |question: &'static Question| {
            let answer = self.opened.filter(|&opened| opened == question)?.answer(&table)?;
            Some(Listed::Open(Shown { next_steps: next_steps(&answer, &table, saved), answer }))
        };
        let listed = questions
            .into_iter()
            .map(|entry| list(entry).unwrap_or(Listed::Closed(entry)));
        Some(LookupView {
            query: &self.query,
            may_choose_game: self.away.is_some(),
            next_steps: match &outcome {
                Some(Outcome::Sure(answer)) => next_steps(answer, &table, saved),
                _ => Vec::new(),
            },
            listed: listed.collect(),
            outcome,
            own_rules,
            table,
        })
    }
}

impl Away {
    fn choose(&mut self, ruleset: Ruleset) {
        let edition = Edition::all().iter().find(|edition| edition.ruleset == ruleset);
        if let Some(edition) = edition.filter(|_| ruleset != self.table.rules.ruleset) {
            self.table = Table {
                rules: Rules::lenient(ruleset, &self.options),
                own_rules: std::mem::take(&mut self.table.own_rules),
                ..Table::printed(edition)
            };
        }
    }
}
