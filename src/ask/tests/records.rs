//! The answers agree with the referee, and cover its rules.

use super::table;
use crate::ask::{QUESTIONS, Question, Table};
use crate::cards::Edition;
use crate::record;
use crate::referee::Rule;
use crate::words;
use std::collections::BTreeSet;
use std::fs::read_to_string;
use strum::VariantArray;

/// These are about people, or about what a record does not hold.
const WITHOUT_A_RECORD: [&str; 7] = [
    "advice.older",
    "first-dealer.highest",
    "flip-backs.no",
    "hide-count.no",
    "house-rules.yes",
    "points.own",
    "take-back.no",
];

/// Their rule holds for a turn, a deal or a score, and is not what a ruling or refusal points to.
const UNCITED: [&str; 8] = [
    "several.no",
    "dealer.left",
    "pile-empty.shuffle",
    "draw-then-other.no",
    "first-special.plain",
    "flip-start.light",
    "flip-last.yes",
    "knockout-points.each",
];

/// `tests/command_line.rs` checks each record's result. This checks that it is a record of that
/// answer.
#[test]
fn each_answer_has_a_record_under_its_options_that_cites_its_rule() {
    let mut names = BTreeSet::new();
    for question in QUESTIONS.iter() {
        names.extend(
            question
                .answers
                .iter()
                .map(|choice| format!("{}.{}", question.id, choice.id)),
        );
    }
    names.retain(|name| !WITHOUT_A_RECORD.contains(&name.as_str()));
    assert_eq!(names.len(), crate::tests::files("tests/records/rulebook").len());
    let mut uncited = Vec::new();
    for name in &names {
        let text = read_to_string(format!("tests/records/rulebook/{name}.txt")).unwrap();
        let accepted: Vec<_> = text.lines().filter(|line| !line.contains("#! refused")).collect();
        // A deal that is refused leaves no round to read.
        let header = text.split("\nround").next().unwrap();
        let read = record::read(accepted.join("\n").as_bytes()).or(record::read(header.as_bytes()));
        let game = read.unwrap().game;
        let (table, (id, choice)) = (Table::of(&game), name.split_once('.').unwrap());
        let question = Question::find(id).unwrap();
        assert_eq!(question.choice(&table).unwrap().id, choice, "{name}");
        let answer = question.answer(&table).unwrap();
        assert!(answer.text.contains(words::BOLD), "{name}");

        let Some(rule) = answer.rule else { continue };
        let notes = game.sheet().rounds().flat_map(|(round, _)| &round.notes);
        let mut steps = notes.chain(&game.open().notes).flat_map(|note| &note.ruling);
        let source = words::source(rule, rule.standing(game.rules()));
        let refusal = record::read(text.as_bytes()).err();
        let is_cited = steps.any(|step| step.rule == rule)
            || refusal.is_some_and(|fault| fault.message.contains(&source));
        if !is_cited && !UNCITED.contains(&name.as_str()) {
            uncited.push(name.as_str());
        }
    }
    assert_eq!(uncited, [""; 0]);
}

#[test]
fn every_numbered_rule_is_behind_some_answer() {
    let mut tables: Vec<_> = Edition::all().iter().map(Table::printed).collect();
    tables.push(table("classic-112 swap-hands-box"));
    let mut numbers: BTreeSet<_> = Rule::VARIANTS.iter().filter_map(|rule| rule.number()).collect();
    for table in &tables {
        for rule in QUESTIONS.iter().filter_map(|question| question.answer(table)?.rule) {
            numbers.remove(rule.number().unwrap_or_default());
        }
    }
    assert_eq!(numbers, BTreeSet::new());
}

#[test]
fn the_manual_lists_each_rule_as_the_json_names_it() {
    let manual = read_to_string("docs/rules.md").unwrap();
    for rule in Rule::VARIANTS.iter().filter(|&&rule| rule != Rule::TablesWord) {
        let name = rule.in_manual();
        let ways = [format!("| {name} |"), format!("`{name}`"), format!("`{name}=")];
        assert!(ways.iter().any(|way| manual.contains(way)), "{name}");
    }
}
