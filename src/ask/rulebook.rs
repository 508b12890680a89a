//! The questions of `assets/rulebook.json`, and which of its answers each has at a table.

use super::Table;
use crate::referee::{HouseRule, Rule, Rules, Standing};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Debug, Deserialize, PartialEq)]
pub struct Question {
    pub id: String,
    /// The conditions that all its answers have.
    #[serde(default)]
    when: Vec<String>,
    /// Whether it also has an answer for an edition that is only scored.
    #[serde(default)]
    scored: bool,
    /// Where it has no answer, the first of these that has one is what was meant.
    #[serde(default)]
    instead: Vec<String>,
    pub leads: Option<NextStep>,
    /// The first that holds is the answer. With none, the question is about another game.
    pub answers: Vec<Choice>,
}

/// One of a question's answers. Two may share their id and words, and differ in their rule.
#[derive(Debug, Deserialize, PartialEq)]
pub struct Choice {
    pub id: String,
    /// All have to hold. Each is one that `holds` knows, with `|` for "or" and `!` for "not".
    #[serde(default)]
    when: Vec<String>,
    pub rule: Option<Rule>,
    /// Where there is no rule, or this part of it has another standing.
    pub standing: Option<Standing>,
}

/// What a table may want to do once it has the answer.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum NextStep {
    Challenge,
    Catch,
    Stack,
    Knockout,
    Misplay,
    Seating,
    Rules,
    OwnWords,
    HowToPlay,
    PickCards,
}

pub static QUESTIONS: LazyLock<Vec<Question>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/rulebook.json")).unwrap_or_default()
});

fn holds(condition: &str, table: &Table) -> bool {
    let rules = table.rules;
    if let Some(opposite) = condition.strip_prefix('!') {
        return !holds(opposite, table);
    }
    if let Some(face) = condition.strip_prefix("has:") {
        return face.parse().is_ok_and(|face| rules.deck().has(face));
    }
    match condition {
        "claims" => rules.has_claims(),
        "moves-hands" => rules.moves_hands(),
        "own-uno-penalty" => rules.has_own_uno_penalty(),
        "own-hand-size" => rules.hand_size != Rules::printed(rules.ruleset).hand_size,
        "own-values" => table.has_own_values(),
        "own-scoring" => table.has_own_scoring(),
        "stacks" => rules.stacking.is_some(),
        "knockout" => rules.knockout.is_some(),
        "misplay" => rules.misplay > 0,
        option => option.parse().is_ok_and(|option: HouseRule| rules.holds(option)),
    }
}

impl Question {
    pub fn find(id: &str) -> Option<&'static Self> {
        QUESTIONS.iter().find(|question| question.id == id)
    }

    pub fn choice(&self, table: &Table) -> Option<&Choice> {
        let all_hold = |conditions: &[String]| {
            conditions
                .iter()
                .all(|any| any.split('|').any(|condition| holds(condition, table)))
        };
        let applies = (self.scored || table.rules.is_refereed()) && all_hold(&self.when);
        self.answers.iter().find(|choice| applies && all_hold(&choice.when))
    }

    /// Itself, or the question that takes its place in this game.
    pub fn as_meant_at(&'static self, table: &Table) -> Option<&'static Self> {
        let others = self.instead.iter().filter_map(|id| Self::find(id));
        [self]
            .into_iter()
            .chain(others)
            .find(|question| question.choice(table).is_some())
    }

    /// The house rules that a table could change to get another answer.
    pub fn options(&self, rules: Rules) -> Vec<HouseRule> {
        let ids: Vec<&str> = self
            .answers
            .iter()
            .flat_map(|choice| &choice.when)
            .flat_map(|any| any.split('|'))
            .map(|condition| match condition.trim_start_matches('!') {
                "stacks" => "stacking",
                "moves-hands" => "seven-zero",
                "own-uno-penalty" => "uno-penalty",
                "own-hand-size" => "hand-size",
                option => option.split('=').next().unwrap_or(option),
            })
            .collect();
        let printed = Rules::printed(rules.ruleset);
        let is_part_of_game =
            |option| matches!(option, HouseRule::On(switch) if printed.has(switch));
        HouseRule::all()
            .filter(|&option| {
                ids.contains(&option.id())
                    && rules.admits_some_value_of(option)
                    && !is_part_of_game(option)
            })
            .collect()
    }
}
