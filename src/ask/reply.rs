//! From a typed question to a reply: one answer when it is sure, or else questions or nothing.

use super::named_cards::{NamedPair, named_pair};
use super::{Answer, Judgement, Model, Question, Table, own_rules};
use crate::cards::Edition;
use crate::sorting::Sorting;
use std::cmp::Reverse;

/// The chance from which an answer is given outright.
const SURE: f32 = 0.85;
/// The same for a verdict on two cards. It can be lower, since the cards are shown as understood.
const ASKS_ABOUT_CARDS: f32 = 0.55;
/// The least chance of a question that is offered.
const OFFERED: f32 = 0.02;
/// The same under a sure answer, which leaves little chance to any other.
const RELATED: f32 = 0.0003;
/// With no question as likely as this, none is offered.
const WORTH_ASKING: f32 = 0.08;
const MOST_OFFERED: usize = 4;
/// People mostly ask about the game in front of them. Another game's question counts this much.
const OTHER_GAME: f32 = 0.1;
/// And most of all about what is new to them, which is what their game has and classic lacks.
const OWN_TO_THE_GAME: f32 = 3.0;

/// The questions that two named cards can be a case of.
const ABOUT_TWO_CARDS: [&str; 8] = [
    "match",
    "wild-on-wild",
    "dodge",
    "stack-two",
    "stack-four",
    "stack-mixed",
    "stack-sides",
    "stack-color",
];

/// A card's name alone suggests these.
const ABOUT_A_CARD: [&str; 14] = [
    "blank",
    "discard-all",
    "draw-color",
    "flip",
    "plus-card",
    "reverse",
    "reverse-four",
    "roulette",
    "seven",
    "shuffle-hands",
    "skip-everyone",
    "swap-hands",
    "wild-play",
    "zero",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Sure(Answer),
    /// What is offered are guesses.
    Unsure,
    Unknown,
    /// It is about this other edition.
    Elsewhere(&'static Edition),
    /// It is about play, and the table's edition is only scored.
    NotRefereed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub outcome: Outcome,
    /// The likeliest first.
    pub offered: Vec<&'static Question>,
    /// The table's own rules that have words of the question.
    pub own_rules: Vec<Answer>,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Here(&'static Question),
    Elsewhere(&'static Question),
    Nothing,
}

/// The likeliest first.
fn meanings(read: &[String], model: &Model, table: &Table) -> Vec<(Meaning, f32)> {
    let discount = if table.rules.is_refereed() { OTHER_GAME } else { 1.0 };
    let classic = Edition::find("classic").map(Table::printed);
    let is_own = |question: &Question| classic.iter().all(|table| question.choice(table).is_none());
    let mut meanings: Vec<(Meaning, f32)> = Vec::new();
    for (id, chance) in model.chances(read) {
        let (meaning, chance) = match Question::find(id) {
            None => (Meaning::Nothing, chance),
            Some(question) => match question.as_meant_at(table) {
                Some(meant) if is_own(meant) => (Meaning::Here(meant), chance * OWN_TO_THE_GAME),
                Some(meant) => (Meaning::Here(meant), chance),
                None => (Meaning::Elsewhere(question), chance * discount),
            },
        };
        match meanings.iter_mut().find(|(other, _)| *other == meaning) {
            Some((_, sum)) => *sum += chance,
            None => meanings.push((meaning, chance)),
        }
    }
    let total: f32 = meanings.iter().map(|(_, chance)| chance).sum();
    // Numbers that are not negative are in the order of their bits.
    meanings.order_by(|(_, chance)| Reverse(chance.to_bits()));
    meanings
        .into_iter()
        .map(|(meaning, chance)| (meaning, chance / total))
        .collect()
}

/// "He said red 5, but it was a red 8" names two cards too, and asks something else.
fn chance_of_asking_about(pair: NamedPair, meanings: &[(Meaning, f32)]) -> f32 {
    let mut sum = 0.0;
    for &(meaning, chance) in meanings {
        let Meaning::Here(question) = meaning else { continue };
        let id = question.id.as_str();
        let is_about_one_of_them = pair.is_one_on_the_other && ABOUT_A_CARD.contains(&id);
        if ABOUT_TWO_CARDS.contains(&id) || is_about_one_of_them {
            sum += chance;
        }
    }
    sum
}

/// Where the order of the cards is unclear, there is a verdict only if the order makes no odds.
fn verdict(pair: NamedPair, table: &Table) -> Option<Judgement> {
    let deck = table.rules.deck();
    let (card, top) = (pair.card.in_deck(deck)?, pair.top.in_deck(deck)?);
    let judged = Judgement::in_any_color(table.rules, card, top)?;
    if pair.is_order_clear {
        return Some(judged);
    }
    let other_way = Judgement::in_any_color(table.rules, top, card)?;
    let are_particular = pair.card.is_particular() && pair.top.is_particular();
    (are_particular && judged.fit == other_way.fit).then_some(judged)
}

fn edition_with(question: &Question) -> Option<&'static Edition> {
    Edition::all()
        .iter()
        .find(|edition| question.choice(&Table::printed(edition)).is_some())
}

impl Reply {
    pub fn to(question: &str, model: &Model, table: &Table) -> Self {
        let read = model.terms.read(question);
        let meanings = meanings(&read, model, table);
        // "UNO" alone asks nothing, but whoever types it wants to see what there is.
        let is_a_keyword = read.len() <= 2 && read.iter().all(|term| model.terms.is_topic(term));
        let outcome = match outcome(&read, &meanings, table) {
            _ if read.is_empty() => Outcome::Unknown,
            Outcome::Unknown if is_a_keyword => Outcome::Unsure,
            outcome => outcome,
        };
        let answered = if let Outcome::Sure(answer) = &outcome { answer.entry } else { None };
        let least = match outcome {
            Outcome::Sure(_) => RELATED,
            Outcome::Unsure if is_a_keyword => 0.0,
            Outcome::Unsure => OFFERED,
            _ => f32::MAX,
        };
        let offered = meanings.iter().filter_map(|&(meaning, chance)| match meaning {
            Meaning::Here(question) if chance >= least && Some(question) != answered => {
                Some(question)
            }
            _ => None,
        });
        let own_rules = own_rules::bearing_on(&read, answered, &model.terms, table);
        Self {
            offered: offered.take(MOST_OFFERED).collect(),
            own_rules: own_rules.into_iter().map(Answer::in_own_words).collect(),
            outcome,
        }
    }

    /// The sure one, and those of the offered questions.
    pub fn answers(&self, table: &Table) -> Vec<Answer> {
        let sure = if let Outcome::Sure(answer) = &self.outcome { Some(answer) } else { None };
        let offered = self.offered.iter().filter_map(|question| question.answer(table));
        sure.cloned().into_iter().chain(offered).collect()
    }
}

fn outcome(read: &[String], meanings: &[(Meaning, f32)], table: &Table) -> Outcome {
    let pair =
        named_pair(read).filter(|&pair| chance_of_asking_about(pair, meanings) >= ASKS_ABOUT_CARDS);
    if let Some(judgement) = pair.and_then(|pair| verdict(pair, table)) {
        return Outcome::Sure(Answer::about_cards(judgement, table));
    }
    let is_worth_asking = |&(meaning, chance): &(Meaning, f32)| {
        matches!(meaning, Meaning::Here(_)) && chance >= WORTH_ASKING
    };
    match meanings.first().copied().unwrap_or((Meaning::Nothing, 1.0)) {
        (Meaning::Nothing, _) => Outcome::Unknown,
        (Meaning::Here(question), chance) if chance >= SURE => {
            question.answer(table).map_or(Outcome::Unknown, Outcome::Sure)
        }
        (Meaning::Elsewhere(_), _) if !table.rules.is_refereed() => Outcome::NotRefereed,
        (Meaning::Elsewhere(question), chance) if chance >= SURE => {
            edition_with(question).map_or(Outcome::Unknown, Outcome::Elsewhere)
        }
        _ if meanings.iter().any(is_worth_asking) => Outcome::Unsure,
        _ => Outcome::Unknown,
    }
}
