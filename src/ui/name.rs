//! A player's name where there may be no room for all of it.

use crate::words;
use dioxus::prelude::*;

/// With fewer letters in common, even the shortest cut tells two names apart.
const FEWEST_SHARED_LETTERS: usize = 3;

/// A name is cut at its end. One that begins like another keeps the word in which they differ, and
/// is cut in the middle, so that Alexandra Lee and Alexander Lee become "Alex…ra" and "Alex…er".
pub fn name(name: &str, everyone: &[impl AsRef<str>]) -> Element {
    let (shared, own) = split(name, everyone);
    let word_end = own.find(' ').filter(|_| !shared.is_empty());
    let (own, later_words) = own.split_at(word_end.unwrap_or(own.len()));
    rsx! {
        span {
            class: "name",
            dir: "auto",
            style: "--letters:{name.chars().count()}",
            if !shared.is_empty() {
                span {
                    class: "shared",
                    style: "--letters:{shared.chars().count()}",
                    "{shared}"
                }
            }
            span { "{own}" }
            if !later_words.is_empty() {
                span { class: "later-words", "{later_words}" }
            }
        }
    }
}

/// The beginning that it shares with another name, and the rest.
fn split<'a>(name: &'a str, everyone: &[impl AsRef<str>]) -> (&'a str, &'a str) {
    let letters_in_common =
        |other: &str| name.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let others = everyone.iter().map(AsRef::as_ref).filter(|&other| other != name);
    let shared_letters = others.map(letters_in_common).max().unwrap_or(0);
    let Some((place, letter)) = name.char_indices().nth(shared_letters) else { return ("", name) };
    if shared_letters < FEWEST_SHARED_LETTERS {
        return ("", name);
    }
    // Arabic letters join, and an accent belongs to its letter, so those are parted only between
    // words.
    let may_part_here = words::isolated(name).is_none() && letter.is_alphanumeric();
    // "Anna Lee" beside "Anna" differs first in its space.
    match name[..place + letter.len_utf8()].rfind(' ') {
        Some(space) => name.split_at(space + 1),
        None if may_part_here => name.split_at(place),
        None => ("", name),
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_name_is_parted_where_it_first_differs_from_the_most_like_it() {
        let table = [
            "Alexandra",
            "Alexander",
            "Alexis",
            "Alex",
            "Alba",
            "Anna Meier",
            "Anna Müller",
            "Zoë",
            "Zoëlle",
        ];
        let parted = table
            .map(|name| split(name, &table))
            .map(|(shared, own)| format!("{shared}|{own}"));
        let expected = [
            "Alexand|ra",
            "Alexand|er",
            "Alex|is",
            "|Alex",
            "|Alba",
            "Anna |Meier",
            "Anna |Müller",
            "|Zoë",
            "Zoë|lle",
        ];
        assert_eq!(parted, expected);
    }

    #[test]
    fn a_name_that_only_adds_a_word_keeps_that_word() {
        assert_eq!(split("Anna Lee", &["Anna"]), ("Anna ", "Lee"));
    }

    #[test]
    fn letters_that_belong_together_are_not_parted() {
        assert_eq!(split("محمدين", &["محمدو"]), ("", "محمدين"));
        assert_eq!(split("عبد الرحمن", &["عبد الله"]), ("عبد ", "الرحمن"));
        assert_eq!(split("Rene\u{301}e", &["Renee"]), ("", "Rene\u{301}e"));
    }
}
