//! The names of cards, editions and options.

use super::say;
use crate::cards::{Card, Color, Edition, Face, Key, Noted, Ruleset, Side};
use crate::referee::{Direction, HouseRule};
use crate::score::Mode;

/// "Ana, Ben and Cy".
pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined("list-and", items)
}

/// "+4, +6 or +10".
pub fn alternatives(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined("list-or", items)
}

fn joined(id: &str, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    let last = items.pop().unwrap_or_default();
    match items
        .into_iter()
        .reduce(|first, next| say!("list-comma", first = first, next = next))
    {
        Some(first) => say!(id, first = first, last = last),
        None => last,
    }
}

/// Each with its full stop. Bold marks are kept.
pub fn sentences(items: impl IntoIterator<Item = String>) -> String {
    items
        .into_iter()
        .map(|text| super::rich!("sentence", text = text))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn team_letter(team: usize) -> String {
    say!("team-letters")
        .chars()
        .nth(team)
        .map(String::from)
        .unwrap_or_default()
}

pub fn key(key: &Key) -> String {
    key.name
        .clone()
        .or_else(|| super::lookup(&format!("key-{}", key.id), &[]))
        .unwrap_or_default()
}

pub fn ruleset(ruleset: Ruleset) -> String {
    Edition::all()
        .iter()
        .find(|printed| printed.ruleset == ruleset)
        .map(edition)
        .unwrap_or_default()
}

pub fn color(color: Color) -> String {
    say!(format!("color-{}", color.id()))
}

pub fn mode(mode: Mode) -> String {
    say!(format!("mode-{}", mode.id()))
}

/// None for a deck with only one side.
pub fn side(side: &Side) -> Option<String> {
    side.id.as_ref().map(|id| say!(format!("side-{id}")))
}

pub fn direction(direction: Direction) -> String {
    say!(format!("direction-{}", direction.id()))
}

pub fn face(face: Face) -> String {
    match face {
        Face::Number(number) => number.to_string(),
        Face::Skip => say!("face-skip"),
        Face::Reverse => say!("face-reverse"),
        Face::DrawOne => say!("face-draw", cards = 1),
        Face::DrawTwo => say!("face-draw", cards = 2),
        Face::DrawFour => say!("face-draw", cards = 4),
        Face::DrawFive => say!("face-draw", cards = 5),
        Face::DiscardAll => say!("face-discard-all"),
        Face::SkipEveryone => say!("face-skip-everyone"),
        Face::Flip => say!("face-flip"),
        Face::Wild => say!("face-wild"),
        Face::WildTwo => say!("face-wild-draw", cards = 2),
        Face::WildFour => say!("face-wild-draw", cards = 4),
        Face::WildSix => say!("face-wild-draw", cards = 6),
        Face::WildTen => say!("face-wild-draw", cards = 10),
        Face::WildReverseFour => say!("face-wild-reverse-four"),
        Face::WildRoulette => say!("face-roulette"),
        Face::WildDrawColor => say!("face-draw-color"),
        Face::WildSwap => say!("face-swap-hands"),
        Face::WildShuffle => say!("face-shuffle-hands"),
        Face::WildBlank => say!("face-blank"),
        Face::WildLiar => say!("face-wild-liar"),
    }
}

/// "+4", for a sentence in which it is plain that the card is a wild.
pub fn short_face(wild: Face) -> String {
    match wild {
        Face::WildTwo => face(Face::DrawTwo),
        Face::WildFour => face(Face::DrawFour),
        _ => face(wild),
    }
}

pub fn noted(card: Noted) -> String {
    if let Noted { color: None, face: Some(Face::Number(number)) } = card {
        return say!("card-some-number", number = number);
    }
    match (card.color.map(color), card.face.map(face)) {
        (Some(color), Some(face)) if card.is_wild() => {
            say!("card-wild", color = color, face = face)
        }
        (Some(color), Some(face)) => say!("card-colored", color = color, face = face),
        (None, Some(face)) if card.is_wild() => face,
        (None, Some(face)) => say!("card-some", face = face),
        (Some(color), None) => say!("card-of-color", color = color),
        (None, None) => say!("card-number"),
    }
}

pub fn card(card: Card) -> String {
    if card.is_starred() {
        say!("card-liar", card = noted(card.into()))
    } else {
        noted(card.into())
    }
}

pub fn edition(edition: &Edition) -> String {
    edition_named(&edition.id, edition.name.as_deref())
}

pub fn edition_named(id: &str, own_name: Option<&str>) -> String {
    let printed = || super::lookup(&format!("edition-{id}"), &[]);
    own_name
        .map(str::to_owned)
        .or_else(printed)
        .unwrap_or_else(|| id.to_owned())
}

pub fn option(option: HouseRule) -> String {
    let name = say!(format!("option-{}", option.id()));
    let value = option
        .number()
        .map(|number| number.to_string())
        .or(option_value(option));
    match value.filter(|_| !option.is_bare()) {
        Some(value) => say!("option-valued", name = name, value = value),
        None => name,
    }
}

/// None where its value has no name.
pub fn option_value(option: HouseRule) -> Option<String> {
    option
        .value_name()
        .map(|value| say!(format!("value-{}-{value}", option.id())))
}
