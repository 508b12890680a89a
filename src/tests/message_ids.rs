//! Every message that the source asks for exists, and every message that exists is asked for.
//!
//! An id is either written out in the source, or made with `format!` from a pattern that is listed
//! here.

use super::words::ids;
use crate::app::documents::{Speed, Theme};
use crate::app::league::Period;
use crate::ask::QUESTIONS;
use crate::bots::{Character, Level, Temper};
use crate::cards::{Color, Edition};
use crate::coach::Grade;
use crate::game::Problem;
use crate::record::Detail;
use crate::referee::{Direction, HouseRule, Refusal, Rule, Standing};
use crate::score::{BadChange, BadOutcome, Mode};
use crate::share::BadLink;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;
use strum::{VariantArray, VariantNames};

/// They begin as some message's id does, and are something else.
const NOT_MESSAGES: &[&str] = &[
    "color-scheme",
    "first-card",
    "house-rules",
    "keep-deleted",
    "own-hand-size",
    "own-scoring",
    "own-uno-penalty",
    "own-values",
    "record-",
];

/// The source under this folder, without its tests and comments.
fn source(folder: &str) -> String {
    let is_test = |path: &std::path::PathBuf| {
        path.ends_with("tests.rs") || path.parent().unwrap().ends_with("tests")
    };
    let mut source = String::new();
    for path in super::files(folder).into_iter().filter(|path| !is_test(path)) {
        let text = read_to_string(path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        for line in lines.filter(|line| !line.trim_start().starts_with("//")) {
            source += line;
            source += "\n";
        }
    }
    source
}

/// The strings that could be an id, or a pattern for one.
fn literals(source: &str) -> BTreeSet<String> {
    let is_in_id = |letter: char| letter.is_ascii_alphanumeric() || "-.{}".contains(letter);
    let quoted = source.lines().flat_map(|line| line.split('"').skip(1).step_by(2));
    quoted
        .filter(|text| !text.is_empty() && text.chars().all(is_in_id))
        .map(str::to_owned)
        .collect()
}

/// The strings that come straight after any of these, whatever the line breaks.
fn literals_after(openings: &[&str], source: &str) -> BTreeSet<String> {
    let source: String = source.split_whitespace().collect();
    let rests = openings.iter().flat_map(|opening| source.split(opening).skip(1));
    rests
        .filter_map(|rest| Some(rest.strip_prefix('"')?.split('"').next()?.to_owned()))
        .collect()
}

fn strings(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn names<T: VariantArray + Copy + Into<&'static str>>() -> Vec<String> {
    strings(T::VARIANTS.iter().map(|&variant| variant.into()))
}

/// Each pattern, with all that can fill it in.
fn patterns() -> BTreeMap<&'static str, Vec<String>> {
    let sides = || Edition::all().iter().flat_map(|edition| &edition.sides);
    let keys = sides().flat_map(|side| &side.keys).map(|key| key.id.as_str());
    let modes = || strings(Mode::VARIANTS.iter().map(|mode| mode.id()));
    let options = || strings(HouseRule::all().map(HouseRule::id));
    let values = HouseRule::all()
        .flat_map(HouseRule::choices)
        .chain([HouseRule::Knockout(None)]);
    let values = values.filter_map(|value| Some(format!("{}-{}", value.id(), value.value_name()?)));
    let house_rules = Rule::VARIANTS.iter().filter(|rule| rule.number().is_none());
    let answers = QUESTIONS.iter().flat_map(|question| {
        question
            .answers
            .iter()
            .map(|answer| format!("{}.{}", question.id, answer.id))
    });
    let with_no_rule = QUESTIONS
        .iter()
        .filter(|question| question.answers.iter().any(|answer| answer.rule.is_none()));
    let lessons = literals(&read_to_string("src/ui/how_to_play.rs").unwrap());
    let lessons = lessons.iter().filter(|id| id.starts_with("how-") && *id != "how-title");
    BTreeMap::from([
        ("ask-{}", strings(QUESTIONS.iter().map(|question| &question.id))),
        ("ask-{}.why", strings(with_no_rule.map(|question| &question.id))),
        ("ask-{}.{}", strings(answers)),
        ("character-{id}", names::<Character>()),
        ("character-{id}.glad", names::<Character>()),
        ("character-{id}.hello", names::<Character>()),
        ("character-{id}.sore", names::<Character>()),
        ("color-{}", names::<Color>()),
        ("direction-{}", strings([Direction::Clockwise.id(), Direction::Clockwise.flipped().id()])),
        ("edition-{id}", strings(Edition::all().iter().map(|edition| &edition.id))),
        ("grade-{grade}", names::<Grade>()),
        ("key-{}", strings(keys.chain(["own"]))),
        ("level-{}", names::<Level>()),
        ("mode-{}", modes()),
        ("mode-{}.about", modes()),
        ("option-{}", options()),
        ("option-{}.about", options()),
        ("period-{}", names::<Period>()),
        ("receive-{}", strings(BadLink::VARIANTS)),
        ("refusal-{}", strings(Refusal::VARIANTS)),
        ("rule-{}", strings(Rule::VARIANTS.iter().map(|rule| rule.id()))),
        ("rule-{}.name", strings(house_rules.map(|rule| rule.id()))),
        (
            "share-{}",
            names::<Detail>()
                .into_iter()
                .filter(|detail| detail != "whole")
                .collect(),
        ),
        ("side-{id}", strings(sides().filter_map(|side| side.id.as_ref()))),
        ("speed-{}", names::<Speed>()),
        ("standing-{}", names::<Standing>()),
        // No answer in the rulebook rests on a table's own word.
        (
            "standing-{}.about",
            names::<Standing>().into_iter().filter(|name| name != "table").collect(),
        ),
        ("temper-{}", names::<Temper>()),
        ("value-{}-{value}", strings(values)),
        ("theme-{}", names::<Theme>()),
        ("{id}.about", strings(literals_after(&["switch("], &source("src/ui")))),
        ("{id}.detail", strings(literals_after(&["award("], &source("src/app")))),
        ("{id}.text", strings(lessons)),
    ])
}

fn computed_ids() -> BTreeSet<String> {
    let mut computed = BTreeSet::new();
    for (pattern, values) in patterns() {
        assert!(!values.is_empty(), "{pattern}");
        let (before, _) = pattern.split_once('{').unwrap();
        let (_, after) = pattern.rsplit_once('}').unwrap();
        computed.extend(values.iter().map(|value| format!("{before}{value}{after}")));
    }
    computed
}

#[test]
fn every_pattern_that_the_source_fills_in_is_listed() {
    let openings = ["say!(format!(", "rich!(format!(", "lookup(&format!(", "message(&format!("];
    let listed: BTreeSet<String> = patterns().into_keys().map(str::to_owned).collect();
    assert_eq!(literals_after(&openings, &source("src")), listed);
}

#[test]
fn every_message_that_is_asked_for_exists_once() {
    let ids = ids();
    let source = source("src");
    let first_word = |id: &str| id.split_once('-').map(|(first, _)| first.to_owned());
    let groups: BTreeSet<String> = ids.iter().filter_map(|id| first_word(id)).collect();
    let looks_like_one = |text: &String| {
        let is_in_a_group = first_word(text).is_some_and(|first| groups.contains(&first));
        is_in_a_group && !text.contains('{') && !NOT_MESSAGES.contains(&text.as_str())
    };
    let mut asked = computed_ids();
    asked.extend(literals_after(&["say!(", "rich!(", "mistake!("], &source));
    asked.extend(literals(&source).into_iter().filter(looks_like_one));
    asked.retain(|id| ids.iter().filter(|other| *other == id).count() != 1);
    assert_eq!(asked, BTreeSet::new());
}

#[test]
fn every_message_is_asked_for() {
    let mut asked = computed_ids();
    asked.extend(literals(&source("src")));
    let mut unused = ids();
    unused.retain(|id| !asked.contains(id));
    assert_eq!(unused, [""; 0]);
}

/// A code comes from the name of a variant or a message, so a rename would change it unseen.
#[test]
fn the_manual_lists_exactly_the_codes_with_which_a_record_is_refused() {
    let mistakes = literals_after(&["mistake!("], &source("src"));
    let mut codes: BTreeSet<&str> =
        mistakes.iter().map(|id| id.trim_start_matches("record-")).collect();
    let hold_others = ["refused", "deal", "outcome", "change"];
    codes.extend(Problem::VARIANTS.iter().filter(|name| !hold_others.contains(name)));
    codes.extend([Refusal::VARIANTS, BadOutcome::VARIANTS, BadChange::VARIANTS].concat());
    codes.extend(["deal-players", "too-often"]);

    let manual = read_to_string("docs/record.md").unwrap();
    let rows = manual
        .split("| Codes |")
        .nth(1)
        .unwrap()
        .lines()
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let listed: BTreeSet<&str> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
    assert_eq!(listed, codes);
}
