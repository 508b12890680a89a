//! Finding a link's code in what mail and chat have made of it.

use super::link::MOST_LETTERS;
use crate::checksum::CRC_32;
use data_encoding::BASE32_NOPAD;

/// A text is not searched for ever.
const MOST_TRIES: usize = 20;
/// No word is this long, and every code is longer.
const FEWEST_LETTERS: usize = 20;
const MARKS: [&str; 3] = ["#", "%23", "%2523"];
/// What a line break becomes inside another link.
const ESCAPED_BREAKS: [&str; 3] = ["%0D", "%0A", "%20"];

/// What follows the `#G` of the first sound link in the text. If there is none, it is what follows
/// that of the first damaged one.
pub fn find_code(text: &str) -> Option<String> {
    let text = text.to_ascii_uppercase();
    let mut first_damaged = None;
    for (before, code) in beginnings(&text).take(MOST_TRIES) {
        let (version, rest) = code.split_at(1);
        let letters = letters_of(rest);
        if let Some(length) = sound_length(&letters) {
            return Some(format!("{version}{}", &letters[..length]));
        }
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let unbroken = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let is_marked = MARKS.iter().any(|mark| word.ends_with(mark));
        if is_marked && (word.contains('/') || unbroken >= FEWEST_LETTERS) {
            first_damaged.get_or_insert(format!("{version}{letters}"));
        }
    }
    first_damaged
}

/// Each `G` with a digit after it that follows a `#` or begins the text. It gives what stands
/// before that `G`, and after it.
fn beginnings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let text = text.trim_start();
    text.match_indices('G')
        .map(|(place, _)| (&text[..place], &text[place + 1..]))
        .filter(|(before, code)| {
            let is_marked = MARKS.iter().any(|mark| before.ends_with(mark));
            (is_marked || before.is_empty()) && code.starts_with(|c: char| c.is_ascii_digit())
        })
}

/// Whether mail or chat may have put it into a long word, to wrap or to quote it.
fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '>' | '|' | '=' | '-' | '\u{ad}' | '\u{200b}')
}

/// The code's letters, and those of any words that follow it.
fn letters_of(mut text: &str) -> String {
    let mut letters = String::new();
    while let Some(next) = text.chars().next().filter(|_| letters.len() <= MOST_LETTERS) {
        if let Some(rest) = ESCAPED_BREAKS.iter().find_map(|escape| text.strip_prefix(escape)) {
            text = rest;
            continue;
        }
        if matches!(next, 'A'..='Z' | '2'..='7') {
            letters.push(next);
        } else if !is_filler(next) {
            break;
        }
        text = &text[next.len_utf8()..];
    }
    letters
}

/// A code ends with the checksum of all before it, which tells where the next word begins.
fn sound_length(letters: &str) -> Option<usize> {
    let padding = "A".repeat(letters.len().next_multiple_of(8) - letters.len());
    let bytes = BASE32_NOPAD.decode(format!("{letters}{padding}").as_bytes()).ok()?;
    let mut checksum = CRC_32.digest();
    for (place, window) in bytes.windows(5).enumerate() {
        checksum.update(&window[..1]);
        if checksum.clone().finalize().to_le_bytes() == window[1..] {
            let length = BASE32_NOPAD.encode_len(place + 5);
            return (length <= letters.len()).then_some(length);
        }
    }
    None
}
