//! The questions of `assets/rulebook.json`, and finding them by what is typed.

use crate::cards::Ruleset;
use crate::referee::{HouseRule, OwnRule, Rule, Rules, Standing};
use crate::words::{self, say};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Debug, Deserialize)]
pub struct Question {
    pub id: String,
    /// The conditions that all its answers have.
    #[serde(default)]
    when: Vec<String>,
    /// The first that holds is the answer. With none, the question is about another game.
    pub answers: Vec<Answer>,
}

#[derive(Debug, Deserialize)]
pub struct Answer {
    pub id: String,
    /// All have to hold. Each is one that `holds` knows, or several with `|` for "or".
    #[serde(default)]
    when: Vec<String>,
    pub rule: Option<Rule>,
    /// Where there is no rule, or this part of it has another standing.
    standing: Option<Standing>,
}

pub static QUESTIONS: LazyLock<Vec<Question>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/rulebook.json")).unwrap_or_default()
});

fn holds(condition: &str, rules: Rules) -> bool {
    if let Some(face) = condition.strip_prefix("has:") {
        return face.parse().is_ok_and(|face| rules.deck().has(face));
    }
    match condition {
        "claims" => rules.has_claims(),
        "moves-hands" => rules.moves_hands(),
        "own-uno-penalty" => rules.has_own_uno_penalty(),
        "stacks" => rules.stacking.is_some(),
        "knockout" => rules.knockout.is_some(),
        "misplay" => rules.misplay > 0,
        option => option.parse().is_ok_and(|option: HouseRule| rules.holds(option)),
    }
}

impl Question {
    pub fn answer(&self, rules: Rules) -> Option<&Answer> {
        let all_hold = |conditions: &[String]| {
            conditions
                .iter()
                .all(|any| any.split('|').any(|condition| holds(condition, rules)))
        };
        let answer = self.answers.iter().find(|answer| all_hold(&answer.when));
        answer.filter(|_| all_hold(&self.when))
    }
}

/// The house rules that a table could change to get another answer to this question.
pub fn options_for(question: &str, rules: Rules) -> Vec<HouseRule> {
    let answers = QUESTIONS
        .iter()
        .filter(|other| other.id == question)
        .flat_map(|found| &found.answers);
    let ids: Vec<&str> = answers
        .flat_map(|answer| &answer.when)
        .flat_map(|any| any.split('|'))
        .map(|condition| match condition {
            "stacks" => "stacking",
            "moves-hands" => "seven-zero",
            "own-uno-penalty" => "uno-penalty",
            option => option.split('=').next().unwrap_or(option),
        })
        .collect();
    let printed = Rules::printed(rules.ruleset);
    let is_part_of_game = |option| matches!(option, HouseRule::On(switch) if printed.has(switch));
    HouseRule::all()
        .filter(|&option| {
            ids.contains(&option.id())
                && rules.admits_some_value_of(option)
                && !is_part_of_game(option)
        })
        .collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct SearchResult {
    /// Empty for a rule in the table's own words.
    pub id: &'static str,
    pub question: String,
    pub answer: String,
    pub why: String,
    pub rule: Option<Rule>,
    pub standing: Standing,
    /// The game that the answer is for, where it is not the one asked about.
    pub elsewhere: Option<Ruleset>,
}

/// Lower case, with the ways of writing one thing brought together: "Draw Four", "plus 4" and "+4".
fn search_words(text: &str) -> Vec<String> {
    let or_space =
        |letter: char| if letter.is_alphanumeric() || letter == '+' { letter } else { ' ' };
    let lower = format!(" {text} ").to_lowercase().replace(['\'', '’'], "");
    let mut text: String = lower.chars().map(or_space).collect();
    for line in say!("ask-synonyms").lines() {
        let mut spellings = line.split(',').map(|spelling| format!(" {} ", spelling.trim()));
        let usual = spellings.next().unwrap_or_default();
        for other in spellings {
            text = text.replace(&other, &usual);
        }
    }
    text.split_whitespace().map(str::to_owned).collect()
}

fn relevance(wanted: &[String], found: &SearchResult) -> usize {
    let fields = [
        (14, found.question.clone()),
        (
            13,
            if found.id.is_empty() {
                say!("own-rule.words")
            } else {
                say!(format!("ask-{}.words", found.id))
            },
        ),
        (10, found.answer.clone()),
    ];
    let fields = fields.map(|(weight, text)| (weight, search_words(&text)));
    let like = |word: &String, other: &String| {
        other.starts_with(word) || (word.len() > 4 && strsim::damerau_levenshtein(word, other) == 1)
    };
    let best_field = |word| {
        fields
            .iter()
            .find(|(_, words)| words.iter().any(|other| like(word, other)))
    };
    wanted.iter().filter_map(best_field).map(|(weight, _)| weight).sum()
}

fn in_own_words(rule: &OwnRule) -> SearchResult {
    SearchResult {
        id: "",
        question: rule.text.clone(),
        answer: say!(if rule.is_on_a_card { "own-on-a-card" } else { "own-rule" }),
        why: say!("own-rule.why"),
        rule: None,
        standing: Standing::HouseRule,
        elsewhere: None,
    }
}

/// The best matches first, or with nothing typed every question about this game.
pub fn search(query: &str, rules: Rules, own_rules: &[OwnRule]) -> Vec<SearchResult> {
    let answered = |question: &'static Question| {
        let mut games = [rules].into_iter().chain(Ruleset::all_refereed().map(Rules::printed));
        let (under, answer) = games.find_map(|rules| Some((rules, question.answer(rules)?)))?;
        let rule = answer.rule.map(|rule| under.cited(rule));
        Some(SearchResult {
            id: &question.id,
            question: say!(format!("ask-{}", question.id)),
            answer: words::rich!(
                format!("ask-{}.{}", question.id, answer.id),
                penalty = under.uno_penalty,
                misplay = under.misplay,
                limit = under.knockout_limit().unwrap_or(0)
            ),
            why: rule.map_or_else(|| say!(format!("ask-{}.why", question.id)), words::rule_text),
            rule,
            standing: answer
                .standing
                .or(rule.map(|rule| rule.standing(under)))
                .unwrap_or(Standing::Ours),
            elsewhere: (under != rules).then_some(under.ruleset),
        })
    };
    let all = own_rules
        .iter()
        .map(in_own_words)
        .chain(QUESTIONS.iter().filter_map(answered));
    let filler = search_words(&say!("ask-filler"));
    let mut wanted = search_words(query);
    if wanted.is_empty() {
        return all.filter(|found| found.elsewhere.is_none()).collect();
    }
    if !wanted.iter().all(|word| filler.contains(word)) {
        wanted.retain(|word| !filler.contains(word));
    }
    wanted.truncate(12);
    let mut scored: Vec<_> = all
        .map(|found| (relevance(&wanted, &found), found))
        .filter(|(score, _)| *score > 0)
        .collect();
    scored.sort_by_key(|(score, found)| (found.elsewhere.is_some(), std::cmp::Reverse(*score)));
    scored.into_iter().map(|(_, found)| found).collect()
}
