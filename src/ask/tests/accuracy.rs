//! How often the questions of `tests/questions/` are answered rightly.

use super::{reply, table};
use crate::ask::terms::plain_words;
use crate::ask::{Outcome, QUESTIONS, Table};
use crate::cards::Edition;
use crate::words::Language;
use std::collections::BTreeSet;
use std::fs::read_to_string;
use strum::VariantArray;

const SETS: [&str; 4] = ["first", "tuning", "aside", "fresh"];

/// Language, game, question, right answer, and the ids or verdicts that give it.
fn rows(set: &str) -> Vec<[String; 5]> {
    let text = read_to_string(format!("tests/questions/{set}.tsv")).unwrap();
    let columns = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    text.lines()
        .skip(2)
        .map(|line| columns(line).try_into().unwrap())
        .collect()
}

/// Whether the first answer is right, and whether it was given as sure.
fn judge([language, game, question, _, accepted]: &[String; 5]) -> (bool, bool) {
    language.parse::<Language>().unwrap().speaking(|| {
        let table = table(game);
        let reply = reply(&table, question);
        let given = match reply.answers(&table).first() {
            None => "none",
            Some(answer) => match &answer.judgement {
                Some(judgement) => judgement.fit.into(),
                None => answer.entry.unwrap().id.as_str(),
            },
        };
        (accepted.split(' ').any(|id| id == given), matches!(reply.outcome, Outcome::Sure(_)))
    })
}

/// It prints only counts, so that nobody learns from the sets that are kept aside.
#[test]
fn nine_in_ten_are_right_and_at_most_one_in_fifty_is_sure_but_wrong() {
    let mut misses = Vec::new();
    for set in SETS {
        let judged: Vec<_> = rows(set).iter().map(judge).collect();
        let count =
            |wanted: fn(&(bool, bool)) -> bool| judged.iter().copied().filter(wanted).count();
        let (all, right) = (judged.len(), count(|&(is_right, _)| is_right));
        let sure = count(|&(_, is_sure)| is_sure);
        let wrong = count(|&(is_right, is_sure)| is_sure && !is_right);
        println!("{set}: {right} of {all} right first, {sure} sure, {wrong} sure but wrong");
        if all == 0 || right * 10 < all * 9 || wrong * 50 > all {
            misses.push(set);
        }
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
fn no_test_question_is_among_the_phrasings() {
    let questions = SETS.into_iter().flat_map(rows).map(|row| plain_words(&row[2]));
    let questions: BTreeSet<_> = questions.collect();
    for language in Language::VARIANTS {
        let phrasings = read_to_string(format!("assets/ask/{language}/phrasings.txt")).unwrap();
        let shared = phrasings.lines().filter(|line| questions.contains(&plain_words(line)));
        assert_eq!(shared.count(), 0, "{language}");
    }
}

/// It fails for a question that the models have not been rebuilt for.
#[test]
fn each_question_is_found_by_its_own_title_in_every_language() {
    let tables: Vec<_> = Edition::all().iter().map(Table::printed).collect();
    let mut missed = Vec::new();
    for (&language, question) in Language::VARIANTS
        .iter()
        .flat_map(|language| QUESTIONS.iter().map(move |q| (language, q)))
    {
        let table = tables.iter().find(|table| question.choice(table).is_some()).unwrap();
        let answers = language.speaking(|| reply(table, &question.title()).answers(table));
        if !answers.iter().take(2).any(|answer| answer.entry == Some(question)) {
            missed.push(format!("{language} {}", question.id));
        }
    }
    assert_eq!(missed, [""; 0]);
}
