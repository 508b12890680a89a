//! Turns a sentence into terms, so that "Draw Four", "plus 4" and "+4" are all one thing.

use unicode_normalization::char::is_combining_mark;

/// No question is this long, and a pasted page must not hold up the screen.
const MOST_LETTERS: usize = 400;
/// A shorter word is one letter away from too many others.
const SHORTEST_TO_CORRECT: usize = 4;

/// Lower case, without accents or punctuation. A `+` and a number are words of their own.
pub fn plain_words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let text = crate::accents::apart(&text.chars().take(MOST_LETTERS).collect::<String>());
    let letters = text.chars().flat_map(char::to_lowercase);
    for letter in letters.filter(|&letter| !is_combining_mark(letter)) {
        match letter {
            '\'' | '’' => {}
            'ß' => spaced += "ss",
            '+' => spaced += " + ",
            _ if !letter.is_alphanumeric() => spaced.push(' '),
            _ if letter.is_numeric() && spaced.ends_with(char::is_alphabetic) => {
                spaced.extend([' ', letter]);
            }
            _ => spaced.push(letter),
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

struct Spelling {
    words: Vec<String>,
    term: String,
}

/// One language's words.
pub struct Terms {
    spellings: Vec<Spelling>,
    /// The commonest first.
    known_words: Vec<String>,
}

impl Terms {
    /// `list` is a language's `terms.txt`.
    pub fn new(list: &str, known_words: Vec<String>) -> Self {
        let mut spellings = Vec::new();
        for line in list.lines().filter(|line| !line.starts_with('#')) {
            let Some((term, ways)) = line.split_once(':') else { continue };
            for words in ways.split(',').map(plain_words).filter(|words| !words.is_empty()) {
                spellings.push(Spelling { words, term: term.to_owned() });
            }
        }
        Self { spellings, known_words }
    }

    pub fn knows(&self, word: &str) -> bool {
        self.known_words.iter().any(|known| known == word)
            || self.spellings.iter().any(|spelling| {
                spelling.term == word || spelling.words.iter().any(|known| known == word)
            })
    }

    /// Whether it is a term of the list, other than those that only hold a sentence together.
    pub fn is_topic(&self, term: &str) -> bool {
        const FILLERS: [&str; 8] = ["a", "card", "if", "mine", "on", "someone", "with", "you"];
        let is_listed = self.spellings.iter().any(|spelling| spelling.term == term);
        term.starts_with('+') || (is_listed && !FILLERS.contains(&term))
    }

    /// Those of "can", "card" and the like, which say little about a sentence.
    pub fn commonest(&self) -> Vec<String> {
        const COUNT: usize = 50;
        let words = self.known_words.chunks(1).take(COUNT);
        words.flat_map(|word| self.terms_of(word)).collect()
    }

    /// The last word may still be half typed.
    pub fn read(&self, sentence: &str) -> Vec<String> {
        let mut words = plain_words(sentence);
        let count = words.len();
        for (place, word) in words.iter_mut().enumerate() {
            if let Some(meant) = self.correction(word, place + 1 == count) {
                word.clone_from(meant);
            }
        }
        with_plus_cards(self.terms_of(&words))
    }

    fn correction(&self, word: &str, is_last: bool) -> Option<&String> {
        if word.chars().count() < SHORTEST_TO_CORRECT || self.knows(word) {
            return None;
        }
        let is_one_slip_away = |known: &&String| {
            known.chars().next() == word.chars().next()
                && known.len().abs_diff(word.len()) <= 1
                && strsim::osa_distance(known, word) == 1
        };
        let completed = || self.known_words.iter().find(|known| is_last && known.starts_with(word));
        self.known_words.iter().find(is_one_slip_away).or_else(completed)
    }

    /// The longest spelling wins. A word that is no term's spelling stands for itself.
    fn terms_of(&self, words: &[String]) -> Vec<String> {
        let mut terms = Vec::new();
        let mut rest = words;
        while let Some(word) = rest.first() {
            let longest = self
                .spellings
                .iter()
                .filter(|spelling| rest.starts_with(&spelling.words))
                .max_by_key(|spelling| spelling.words.len());
            terms.push(longest.map_or(word, |spelling| &spelling.term).clone());
            rest = &rest[longest.map_or(1, |spelling| spelling.words.len())..];
        }
        terms
    }
}

/// Joins `plus 4`, `draw 4` and `4 plus` into `+4`.
fn with_plus_cards(terms: Vec<String>) -> Vec<String> {
    let is_value = |term: &str| ["1", "2", "4", "5", "6", "10"].contains(&term);
    let terms: Vec<&str> = terms.iter().map(String::as_str).collect();
    let mut joined = Vec::new();
    let mut rest = &terms[..];
    while let Some(&first) = rest.first() {
        let (term, length) = match *rest {
            ["plus" | "draw", value, ..] if is_value(value) => (format!("+{value}"), 2),
            [_, "plus", value, ..] if is_value(value) => (first.to_owned(), 1),
            [value, "plus", ..] if is_value(value) => (format!("+{value}"), 2),
            _ => (first.to_owned(), 1),
        };
        joined.push(term);
        rest = &rest[length..];
    }
    joined
}
