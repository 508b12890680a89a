//! An answer in words.

use super::{Judgement, Question, Table, figures};
use crate::cards::{Face, Noted};
use crate::referee::{OwnRule, Rule, Standing};
use crate::words::{self, BOLD, rich, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// None for a rule in the table's own words.
    pub entry: Option<&'static Question>,
    pub question: String,
    /// With bold marks.
    pub text: String,
    pub why: String,
    pub rule: Option<Rule>,
    pub standing: Standing,
    /// The referee's verdict, where the question named two cards.
    pub judgement: Option<Judgement>,
}

impl Question {
    pub fn title(&self) -> String {
        say!(format!("ask-{}", self.id))
    }

    /// None where it is about another game.
    pub fn answer(&'static self, table: &Table) -> Option<Answer> {
        let choice = self.choice(table)?;
        let rules = table.rules;
        let rule = choice.rule.map(|rule| rules.cited(rule));
        let only_for = |id: &str, list: fn(&Table) -> String| {
            if self.id == id { list(table) } else { String::new() }
        };
        let text = rich!(
            format!("ask-{}.{}", self.id, choice.id),
            penalty = rules.uno_penalty,
            misplay = rules.misplay,
            limit = rules.knockout_limit().unwrap_or(0),
            knockout = figures::knockout_points(table),
            hand = rules.hand_size,
            most = rules.most_seated(),
            size = rules.deck().size(),
            cards = only_for("deck", figures::deck),
            values = only_for("points", figures::values),
            target = figures::target(table),
            mode = say!(format!("mode-{}.about", table.scoring.mode.id())),
        );
        Some(Answer {
            entry: Some(self),
            question: self.title(),
            text,
            why: rule.map_or_else(|| say!(format!("ask-{}.why", self.id)), words::rule_text),
            rule,
            standing: choice
                .standing
                .or(rule.map(|rule| rule.standing(rules)))
                .unwrap_or(Standing::Ours),
            judgement: None,
        })
    }
}

impl Answer {
    /// "Rule B5 · Printed rule".
    pub fn source(&self) -> String {
        match self.rule {
            Some(rule) => words::source(rule, self.standing),
            None => words::standing(self.standing),
        }
    }

    pub fn in_own_words(rule: &OwnRule) -> Self {
        Self {
            entry: None,
            question: rule.text.clone(),
            text: say!(if rule.is_on_a_card { "own-on-a-card" } else { "own-rule" }),
            why: say!("own-rule.why"),
            rule: None,
            standing: Standing::HouseRule,
            judgement: None,
        }
    }

    pub(super) fn about_cards(judgement: Judgement, table: &Table) -> Self {
        let name = |card: Noted| match card {
            Noted { color: None, face: Some(face) } => words::face(face),
            _ => words::noted(card),
        };
        let rule = judgement.rule;
        Self {
            entry: Question::find(entry_about(&judgement, table)),
            question: say!("ask-two-cards", card = name(judgement.card), top = name(judgement.top)),
            text: format!("{BOLD}{}{BOLD} {}", judgement.fit.word(), judgement.explanation)
                .trim_end()
                .to_owned(),
            why: rule.map(words::rule_text).unwrap_or_default(),
            rule,
            standing: rule.map_or(Standing::Printed, |rule| rule.standing(table.rules)),
            judgement: Some(judgement),
        }
    }
}

/// The question of which these two cards are a case.
fn entry_about(judgement: &Judgement, table: &Table) -> &'static str {
    let Judgement { card, top, is_about_a_hit, .. } = *judgement;
    match [card, top].map(|card| table.rules.power_of(card).penalty()) {
        _ if !is_about_a_hit && card.is_wild() && top.is_wild() => "wild-on-wild",
        _ if !is_about_a_hit => "match",
        _ if top.face == Some(Face::WildRoulette) => "roulette",
        [0, _] => "dodge",
        _ if table.rules.deck().has(Face::DrawFive) => "stack-sides",
        [2, 2] => "stack-two",
        [own, other] if own == other => "stack-four",
        _ => "stack-mixed",
    }
}
