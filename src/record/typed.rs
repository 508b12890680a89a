//! What people type in place of a record's own words. Whatever could mean two things is refused.

use super::KEYWORDS;
use super::line::whole_number;
use super::mistake::{Parsed, mistake};
use super::moves::VERBS;
use super::text::Word;
use crate::cards::{Card, Edition, Points};
use crate::game::Game;
use crate::score::{MOST_POINTS, Mode};
use crate::words::{self, Language};
use strum::VariantArray;

const MOST_WORDS_IN_A_NAME: usize = 5;

/// "Liar's UNO" and "liars" have this in common.
fn essence(name: &str) -> String {
    let letters: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
    letters.to_lowercase().replace("uno", "")
}

/// Whether it is the id, or the name in any language that is here.
fn is_called(typed: &str, id: &str, name: impl Fn() -> String) -> bool {
    let is_its_name = |language: &Language| essence(&language.speaking(&name)) == essence(typed);
    essence(id) == essence(typed)
        || Language::VARIANTS
            .iter()
            .filter(|language| language.is_ready())
            .any(is_its_name)
}

pub fn edition_called(typed: &str) -> Option<&'static Edition> {
    if essence(typed).is_empty() {
        return Edition::find("classic").filter(|_| typed.to_lowercase().contains("uno"));
    }
    Edition::all()
        .iter()
        .find(|edition| is_called(typed, &edition.id, || words::edition(edition)))
}

pub fn mode_called(typed: &str) -> Option<Mode> {
    Mode::VARIANTS
        .iter()
        .copied()
        .find(|&mode| is_called(typed, mode.id(), || words::mode(mode)))
}

pub fn is_and(word: &Word) -> bool {
    word.is("and") || word.is("&")
}

/// A `#` starts a comment, so in "Player #3, Dee" it would drop a player.
pub fn check_for_hash(names: &str) -> Parsed<()> {
    let mut outside_quotes = names.split(super::text::QUOTES).step_by(2);
    let Some((before, after)) = outside_quotes.find_map(|part| part.split_once('#')) else {
        return Ok(());
    };
    let is_numbered = after.starts_with(|first: char| first.is_ascii_digit());
    let is_attached =
        before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
    if is_numbered || (is_attached && after.contains(',')) {
        return Err(mistake!("record-hash-in-name"));
    }
    Ok(())
}

/// The first word that looks like `1,250`.
pub fn thousands(line: &str) -> Option<&str> {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let has_thousands = |word: &&str| {
        let Some((first, rest)) = word.split_once(',') else { return false };
        (1..=3).contains(&first.len())
            && is_digits(first)
            && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
    };
    let uncommented = line.split('#').next().unwrap_or_default();
    uncommented.split_whitespace().find(has_thousands)
}

/// A list of one number for each seat may be parted by commas alone, since its length is checked.
pub fn check_for_thousands(line: &str) -> Parsed<()> {
    let words: Vec<_> = line.split_whitespace().collect();
    let is_whole_list = matches!(words[..], [first, _] if first.eq_ignore_ascii_case("totals"));
    match thousands(line) {
        Some(word) if !is_whole_list => {
            Err(mistake!("record-comma-in-number", word = word, number = word.replace(',', "")))
        }
        _ => Ok(()),
    }
}

/// The line in the record's own words. A word that is a player's name is left as it is.
pub fn in_own_words(mut words: Vec<Word>, game: &Game) -> Parsed<Vec<Word>> {
    let is_name = |word: &Word| word.quoted || game.find(&word.text).is_some();
    for word in &mut words {
        if word.text.ends_with([':', '.', '!']) && word.text.len() > 1 && !is_name(word) {
            word.text.pop();
        }
    }
    let mut words = with_whole_names(words, game);
    match &mut words[..] {
        [_, .., verb, out]
            if out.is("out") && is_any(verb, &["went", "goes", "is", "are"]) && !is_name(verb) =>
        {
            words.remove(words.len() - 2);
        }
        [_, .., last] if is_any(last, &["wins", "won", "win"]) && !is_name(last) => {
            last.text = "out".into()
        }
        _ => {}
    }
    if words.last().is_some_and(|last| last.is("out")) {
        words.retain(|word| !is_and(word) || is_name(word));
    }
    if words.first().is_some_and(|first| first.is("left")) {
        return without_sums(words);
    }
    Ok(words)
}

fn is_any(word: &Word, keywords: &[&str]) -> bool {
    keywords.iter().any(|keyword| word.is(keyword))
}

/// Makes one word of "Mary Jo", unless each of its words has a meaning of its own.
fn with_whole_names(words: Vec<Word>, game: &Game) -> Vec<Word> {
    if game.players().iter().all(|player| !player.name.contains(' ')) {
        return words;
    }
    let has_meaning = |word: &Word| {
        game.find(&word.text).is_some()
            || is_any(word, &KEYWORDS)
            || is_any(word, &VERBS)
            || word.text.parse::<Card>().is_ok()
            || word.text.parse::<Points>().is_ok()
    };
    let as_name = |parts: &[Word]| {
        let name = parts
            .iter()
            .map(|part| part.text.as_str())
            .collect::<Vec<_>>()
            .join(" ");
        let is_plain = parts.iter().all(|part| !part.quoted);
        (is_plain && game.find(&name).is_some() && !parts.iter().all(has_meaning)).then_some(name)
    };
    let mut whole = Vec::new();
    let mut rest = &words[..];
    while let Some(first) = rest.first() {
        let mut lengths = (2..=rest.len().min(MOST_WORDS_IN_A_NAME)).rev();
        let found = lengths.find_map(|length| Some((as_name(&rest[..length])?, length)));
        let (word, length) = match found {
            Some((text, length)) => (Word { text, quoted: true, ..*first }, length),
            None => (first.clone(), 1),
        };
        whole.push(word);
        rest = &rest[length..];
    }
    whole
}

/// `5+20` and `5 + 20 = 25` are two cards.
fn without_sums(words: Vec<Word>) -> Parsed<Vec<Word>> {
    let is_arithmetic = |word: &Word| {
        let is_sign = word.is("+") || word.is("=");
        let begins_well = is_sign || word.text.starts_with(|first: char| first.is_ascii_digit());
        !word.quoted
            && begins_well
            && word.text.chars().all(|c| c.is_ascii_digit() || "+=".contains(c))
    };
    let start = words
        .iter()
        .rposition(|word| !is_arithmetic(word))
        .map_or(0, |place| place + 1);
    let sum = words[start..]
        .iter()
        .map(|word| word.text.as_str())
        .collect::<Vec<_>>()
        .join(" ");
    if !sum.contains('+') {
        return Ok(words);
    }
    let (terms, result) = sum
        .split_once('=')
        .map_or((&*sum, None), |(terms, result)| (terms, Some(result.trim())));
    let terms: Vec<&str> = terms.split(['+', ' ']).filter(|term| !term.is_empty()).collect();
    let total: u64 = terms
        .iter()
        .filter_map(|term| whole_number(term, MOST_POINTS))
        .map(u64::from)
        .sum();
    if let Some(result) = result.filter(|&result| result != total.to_string()) {
        return Err(mistake!(
            "record-wrong-sum",
            word = super::line::excerpt(result),
            total = total
        ));
    }
    let as_word = |term: &&str| Word { text: (*term).into(), quoted: false, after_comma: false };
    Ok(words[..start]
        .iter()
        .cloned()
        .chain(terms.iter().map(as_word))
        .collect())
}
