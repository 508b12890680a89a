//! Writing a rule in the table's own words, for a new game or for one under way.

use super::{Screen, Screens};
use crate::app::Context;
use crate::app::documents::Documents;
use crate::game::tidy_name;
use crate::referee::OwnRule;
use crate::score::BadChange;
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub enum OwnRuleIntent {
    Type(String),
    Add { is_on_a_card: bool },
    Remove(OwnRule),
    PutBack(OwnRule),
}

pub(in crate::app) fn update(
    intent: OwnRuleIntent,
    screens: &mut Screens,
    documents: &mut Documents,
    cx: &mut Context,
) {
    if !matches!(intent, OwnRuleIntent::Type(_)) {
        screens.redraw_fields();
    }
    let kind = screens.form_kind();
    let (typed, rules) = match screens.top_mut() {
        Some(Screen::HouseRules { own_words, .. }) => {
            (own_words, &mut documents.library_mut().form_mut(kind).own_rules)
        }
        Some(Screen::TableRules(draft)) => (&mut draft.own_words, &mut draft.own_rules),
        _ => return,
    };
    match intent {
        OwnRuleIntent::Type(text) => *typed = text,
        OwnRuleIntent::Add { is_on_a_card } => add_typed(typed, is_on_a_card, rules, cx),
        OwnRuleIntent::Remove(rule) => {
            rules.retain(|other| *other != rule);
            cx.tell_with_undo(say!("own-removed"), OwnRuleIntent::PutBack(rule));
        }
        OwnRuleIntent::PutBack(mut rule) => add_typed(&mut rule.text, rule.is_on_a_card, rules, cx),
    }
}

pub(super) fn refusal(typed: &str, rules: &[OwnRule]) -> Option<String> {
    let rule = OwnRule { text: tidy_name(typed), is_on_a_card: false };
    let fits = rule.text.is_empty() || OwnRule::are_within_limits(&[rules, &[rule]].concat());
    (!fits).then(|| words::problem(&BadChange::OwnRules.into(), None))
}

pub(super) fn add_typed(
    typed: &mut String,
    is_on_a_card: bool,
    rules: &mut Vec<OwnRule>,
    cx: &mut Context,
) {
    if let Some(refusal) = refusal(typed, rules) {
        return cx.tell(refusal);
    }
    let rule = OwnRule { text: tidy_name(&std::mem::take(typed)), is_on_a_card };
    if !rule.text.is_empty() && !rules.contains(&rule) {
        rules.push(rule);
    }
}
