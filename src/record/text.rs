//! From a file's bytes to lines of words.

use super::Fault;
use super::mistake::{Parsed, mistake};

pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// Also says whether it was malformed.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (pairs, odd) = bytes.as_chunks();
    // Half a surrogate pair stands for a byte left over.
    let units: Vec<u16> = pairs
        .iter()
        .copied()
        .map(unit)
        .chain(odd.iter().map(|_| 0xd800))
        .collect();
    (String::from_utf16_lossy(&units), String::from_utf16(&units).is_err())
}

/// By hand, since `encoding_rs` would bring every Asian encoding into the web app: a seventh of its
/// size.
fn windows_1252(byte: u8) -> char {
    const FROM_128: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    byte.checked_sub(128)
        .and_then(|place| FROM_128.chars().nth(place.into()))
        .unwrap_or(byte.into())
}

/// Reads UTF-8 and UTF-16 with or without a byte-order mark, and otherwise what older Windows
/// editors write.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (text, malformed) = match (bytes, zeros(0), zeros(1)) {
        ([0xff, 0xfe, rest @ ..], ..) => utf16(rest, u16::from_le_bytes),
        ([0xfe, 0xff, rest @ ..], ..) => utf16(rest, u16::from_be_bytes),
        ([0xef, 0xbb, 0xbf, rest @ ..], ..) => {
            (String::from_utf8_lossy(rest).into(), str::from_utf8(rest).is_err())
        }
        (_, even, odd) if odd > even && odd * 8 > bytes.len() => utf16(bytes, u16::from_le_bytes),
        (_, even, _) if even * 8 > bytes.len() => utf16(bytes, u16::from_be_bytes),
        _ => (
            str::from_utf8(bytes)
                .map_or_else(|_| bytes.iter().copied().map(windows_1252).collect(), Into::into),
            false,
        ),
    };
    let text = text
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(mistake!("record-not-text").at(text[..at].matches('\n').count() + 1)),
        None => Ok(text),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub text: String,
    pub quoted: bool,
    pub after_comma: bool,
}

impl Word {
    pub fn is(&self, keyword: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(keyword)
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// The key and the rest, if the line has the shape of a header.
pub fn header(line: &str) -> Option<(String, &str)> {
    let (key, rest) = line.split_once(':')?;
    let key = key.trim_matches(is_space);
    (!key.is_empty() && key.chars().all(|c| c.is_ascii_alphabetic()))
        .then(|| (key.to_ascii_lowercase(), rest))
}

pub fn split(line: &str) -> Parsed<Vec<Word>> {
    let mut words = Vec::new();
    let mut after_comma = false;
    let mut chars = line.chars().peekable();
    while let Some(first) = chars.next() {
        match first {
            '#' => break,
            ',' => after_comma = true,
            _ if is_space(first) => {}
            _ => {
                let quoted = QUOTES.contains(&first);
                let mut text = String::new();
                if quoted {
                    loop {
                        let next = chars.next().ok_or_else(|| mistake!("record-open-quote"))?;
                        if QUOTES.contains(&next) && chars.next_if_eq(&next).is_none() {
                            break;
                        }
                        text.push(next);
                    }
                } else {
                    text.push(first);
                    text.extend(std::iter::from_fn(|| {
                        chars.next_if(|&c| !is_space(c) && !matches!(c, ',' | '#'))
                    }));
                }
                words.push(Word { text, quoted, after_comma: std::mem::take(&mut after_comma) });
            }
        }
    }
    Ok(words)
}
