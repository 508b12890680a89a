//! The buttons that lead from an answer to the ruling or the house rule in which it ends.

use crate::app::documents::SavedGame;
use crate::app::screens::Route;
use crate::app::table::{Call, can_begin};
use crate::app::{Control, Intent, Look, control};
use crate::ask::{Answer, NextStep, Table};
use crate::words::say;

/// `saved` is None away from a table.
pub fn next_steps(answer: &Answer, table: &Table, saved: Option<&SavedGame>) -> Vec<Control> {
    let Some(question) = answer.entry else { return Vec::new() };
    let rules = table.rules;
    // Where the app deals, it makes the rulings itself, and the rules are fixed.
    let real_game = saved.filter(|saved| !saved.is_dealt());
    let call = |id: &str, call| {
        let saved = real_game.filter(|saved| can_begin(call, saved));
        saved.map(|_| control(say!(id), Look::Primary, Intent::FromAnswer(call)))
    };
    let go = |id: &str, route: Route| control(say!(id), Look::Plain, route);
    let change = |id: &str, route| real_game.map(|_| go(id, route));
    let differently = || change("rules-differently", Route::TableRules(Some(question)));

    let first = question.leads.and_then(|step| match step {
        NextStep::Challenge => call("ask-to-challenge", Call::CHALLENGE),
        NextStep::Catch => call("ask-to-catch", Call::MissedUno),
        NextStep::Stack => call("ask-to-stack", Call::Stack { by: None, is_begun: false }),
        NextStep::Knockout => call("ask-to-knockout", Call::KnockOut),
        NextStep::Misplay => call("ask-to-misplay", Call::Misplay),
        NextStep::Seating => change("seating-title", Route::Seating),
        NextStep::Rules => change("rules-title", Route::TableRules(None)),
        NextStep::OwnWords => change("own-label", Route::TableRules(Some(question))),
        NextStep::HowToPlay => Some(go("how-title", Route::HowToPlay(rules.ruleset))),
        NextStep::PickCards if answer.judgement.is_some() => None,
        NextStep::PickCards => Some(go("can-title", Route::CanPlay(rules, None))),
    });
    let other_cards = answer.judgement.as_ref().map(|judged| {
        go("ask-other-cards", Route::CanPlay(rules, Some((judged.card, judged.top))))
    });
    let house_rule = differently().filter(|_| !question.options(rules).is_empty());
    [first, house_rule, other_cards].into_iter().flatten().collect()
}
