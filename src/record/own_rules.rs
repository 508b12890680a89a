//! A table's rules in its own words: `"No talking", blank "Everyone draws 1"`, or `none`.

use super::mistake::{Mistake, Parsed};
use super::spell::{quoted, separated};
use super::text::Word;
use crate::game::tidy_name;
use crate::referee::OwnRule;
use crate::score::BadChange;

const ON_A_CARD: &str = "blank";
const NONE: &str = "none";

pub fn read(words: &[Word]) -> Parsed<Vec<OwnRule>> {
    if matches!(words, [only] if only.is(NONE)) {
        return Ok(Vec::new());
    }
    let rule = |words: &[Word]| {
        let is_on_a_card = matches!(words, [first, text] if first.is(ON_A_CARD) && text.quoted);
        let texts = words.iter().skip(is_on_a_card.into()).map(|word| &word.text);
        OwnRule { text: tidy_name(&separated(texts, " ")), is_on_a_card }
    };
    let rules: Vec<OwnRule> = words.chunk_by(|_, next| !next.after_comma).map(rule).collect();
    if OwnRule::are_within_limits(&rules) {
        Ok(rules)
    } else {
        Err(Mistake::of(BadChange::OwnRules, None))
    }
}

pub fn spell(rules: &[OwnRule]) -> String {
    let rule = |rule: &OwnRule| {
        let text = quoted(&rule.text);
        if rule.is_on_a_card { format!("{ON_A_CARD} {text}") } else { text }
    };
    if rules.is_empty() { NONE.into() } else { separated(rules.iter().map(rule), ", ") }
}
