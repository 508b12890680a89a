//! What is said, and what is not.

use super::{reply, sure, table};
use crate::ask::terms::plain_words;
use crate::ask::train::train;
use crate::ask::{Model, Outcome, QUESTIONS, Question, Table};
use crate::cards::Edition;
use crate::referee::OwnRule;
use crate::score::{Mode, Scoring};
use crate::words::{self, Language};
use std::collections::BTreeMap;
use strum::VariantArray;

fn said(table: &Table, id: &str) -> String {
    words::plain(&Question::find(id).unwrap().answer(table).unwrap().text).replace('\u{a0}', " ")
}

#[test]
fn one_question_gets_each_games_own_answer() {
    let question = "what happens if i challenge and im wrong";
    for (game, part) in [("classic", "draws 6"), ("liars", "draws 1"), ("flip", "2 more")] {
        let answer = words::plain(&reply(&table(game), question).answers(&table(game))[0].text);
        assert!(answer.contains(part), "{game}: {answer}");
    }
}

#[test]
fn a_keyword_brings_up_its_questions() {
    let table = table("classic");
    for (word, id) in [("uno", "uno-when"), ("stack", "stack-two"), ("revrese", "reverse")] {
        let answers = reply(&table, word).answers(&table);
        assert!(answers.iter().any(|answer| answer.entry == Question::find(id)), "{word}");
    }
}

#[test]
fn another_games_rule_is_never_given() {
    let classic = table("classic");
    let roulette = reply(&classic, "how does color roulette work");
    assert_eq!(roulette.outcome, Outcome::Elsewhere(Edition::find("no-mercy").unwrap()));
    assert_eq!(roulette.answers(&classic), []);

    let party = table("party");
    assert_eq!(reply(&party, "blue 5 on red 5").outcome, Outcome::NotRefereed);
    let answered = QUESTIONS.iter().filter(|question| question.answer(&party).is_some());
    let ids: Vec<_> = answered.map(|question| question.id.as_str()).collect();
    assert_eq!(ids, ["points", "scoring", "tie", "partner", "dealer", "join-leave"]);
}

#[test]
fn points_follow_the_tables_values() {
    let mut table = table("classic");
    let printed = "Numbers: face value\nSkip, Reverse and +2: 20\nWild and Wild +4: 50";
    assert_eq!(said(&table, "points"), printed);
    table.edition.sides[0].keys[1].points = 75;
    table.edition.sides[0].numbers[0] = Some(10);
    let edited = "Numbers: face value\n0: 10\nSkip, Reverse and +2: 20\nWild and Wild +4: 75";
    assert_eq!(said(&table, "points"), edited);
    assert_eq!(sure(&table, "how many points is a wild worth").source(), "House rule");
    table.scoring = Scoring::to_points(Mode::LowestTotal, 300);
    assert!(said(&table, "scoring").starts_with("The target is 300 points. You score your own"));
}

#[test]
fn the_deck_the_hand_and_the_players_are_the_games_own() {
    let classic =
        "108 cards.\n76 numbers, 8 × Skip, 8 × Reverse, 8 × +2, 4 × Wild and 4 × Wild +4.";
    assert_eq!(said(&table("classic"), "deck"), classic);
    assert!(said(&table("flip"), "deck").contains("Dark side: 72 numbers, 8 × Reverse, 8 × +5"));
    assert_eq!(said(&table("no-mercy"), "players"), "2 to 6, with one box.");
    assert_eq!(said(&table("classic hand-size=5"), "hand-size"), "5 cards each at this table.");
    assert!(said(&table("classic knockout=12"), "knockout-points").starts_with("120 points"));
}

#[test]
fn a_table_finds_its_own_words_and_only_by_a_telling_one() {
    let mut table = table("no-mercy");
    table.own_rules = vec![OwnRule { text: "No talking after a 7".into(), is_on_a_card: false }];
    let found = |question| reply(&table, question).own_rules.len();
    assert_eq!(
        ["can we talk", "what does a seven do", "can i play after a +2"].map(found),
        [1, 1, 0]
    );
}

#[test]
fn odd_input_gets_no_answer_and_no_panic() {
    let table = table("classic");
    let long = "zzz ".repeat(100_000);
    for question in ["", " ?! ", "\u{0}\u{301}", "שלום", "🃏🃏", "99999999999999999999999", &long]
    {
        assert!(!matches!(reply(&table, question).outcome, Outcome::Sure(_)), "{question:.20}");
    }
}

#[test]
fn no_spelling_stands_for_two_terms() {
    for language in Language::VARIANTS {
        let list = std::fs::read_to_string(format!("assets/ask/{language}/terms.txt")).unwrap();
        let mut terms = BTreeMap::new();
        for line in list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (term, spellings) = line.split_once(':').unwrap();
            for spelling in spellings.split(',') {
                let first = *terms.entry(plain_words(spelling)).or_insert(term);
                assert_eq!(first, term, "{language}: {spelling}");
            }
        }
    }
}

#[test]
fn a_model_learns_its_phrasings_and_a_wrong_heading_is_named() {
    let terms = "deal: deal, deals, dealt\n";
    let phrasings = "[dealer]\nwho deals\nwho dealt now\n[tie]\nit is a tie\nwho wins a tie\n";
    let model = Model::parse(&(terms.to_owned() + &train(terms, phrasings).unwrap())).unwrap();
    let read = model.terms.read("who is to deal");
    let likeliest = model.chances(&read).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    assert_eq!(likeliest.0, "dealer");
    assert_eq!(train(terms, "[no-such]\nwhy\n"), Err("no-such"));
    assert!(Model::parse("<!doctype html>").is_none());
}
