//! Which of the rules that a table wrote itself bear on a question. No model has seen those.

use super::named_cards::names_a_face;
use super::terms::Terms;
use super::{Question, Table};
use crate::referee::OwnRule;

/// Words count as the same if they begin with so many letters alike.
const LETTERS: usize = 4;

/// `answered` is the rulebook's question that was surely meant.
pub fn bearing_on<'a>(
    read: &[String],
    answered: Option<&Question>,
    terms: &Terms,
    table: &'a Table,
) -> Vec<&'a OwnRule> {
    if table.own_rules.is_empty() {
        return Vec::new();
    }
    let commonest = terms.commonest();
    let asked = telling_words(read, &commonest);
    let bears = |rule: &&OwnRule| match answered.map(|question| question.id.as_str()) {
        Some("house-rules") => true,
        Some("blank") if rule.is_on_a_card => true,
        _ => telling_words(&terms.read(&rule.text), &commonest)
            .iter()
            .any(|word| asked.contains(word)),
    };
    table.own_rules.iter().filter(bears).collect()
}

fn telling_words(read: &[String], commonest: &[String]) -> Vec<String> {
    let is_telling = |term: &&String| {
        names_a_face(term) || (term.chars().count() >= LETTERS && !commonest.contains(term))
    };
    read.iter()
        .filter(is_telling)
        .map(|term| term.chars().take(LETTERS).collect())
        .collect()
}
