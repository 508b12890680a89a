//! Finds the two cards in "blue skip on red skip", and which of them lies on top.

use crate::cards::{Color, Deck, Face, Noted};

/// The faces that a term can mean. The first that the deck has is meant.
type Meanings = &'static [Face];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NamedCard {
    color: Option<Color>,
    faces: Meanings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NamedPair {
    pub card: NamedCard,
    pub top: NamedCard,
    /// If not, the sentence only suggests which is which.
    pub is_order_clear: bool,
    /// Whether it says "this on that", with nothing else between the two.
    pub is_one_on_the_other: bool,
}

impl NamedCard {
    /// None if the deck has no such card.
    pub fn in_deck(self, deck: &Deck) -> Option<Noted> {
        let face = self.faces.iter().copied().find(|&face| deck.has(face))?;
        Some(Noted { color: self.color, face: Some(face) })
    }

    /// What it is in any deck, as far as that decides which rule applies.
    pub fn kind(self) -> &'static str {
        use Face::*;
        match self.faces {
            [Number(_)] => "number",
            [DrawOne | DrawTwo | DrawFour | DrawFive, ..] => "plus",
            [WildTwo | WildFour | WildSix | WildTen | WildReverseFour, ..] => "plus",
            [face, ..] if face.is_wild() => "wild",
            _ => "action",
        }
    }

    /// If not, two such cards may be a list, as in "a skip or a reverse".
    pub fn is_particular(self) -> bool {
        self.color.is_some() || self.kind() == "plus"
    }

    pub fn has_face_of(self, other: Self) -> bool {
        self.faces.iter().any(|face| other.faces.contains(face))
    }
}

static NUMBERS: [Face; 10] = {
    use Face::Number as N;
    [N(0), N(1), N(2), N(3), N(4), N(5), N(6), N(7), N(8), N(9)]
};

fn meanings(term: &str) -> Option<Meanings> {
    Some(match term {
        "+1" => &[Face::DrawOne],
        "+2" => &[Face::DrawTwo, Face::WildTwo],
        "+4" => &[Face::DrawFour, Face::WildFour],
        "+5" => &[Face::DrawFive],
        "+6" => &[Face::WildSix],
        "+10" => &[Face::WildTen],
        "skip" => &[Face::Skip],
        "reverse" => &[Face::Reverse],
        "skip-everyone" => &[Face::SkipEveryone],
        "discard-all" => &[Face::DiscardAll],
        "flip" => &[Face::Flip],
        "wild" => &[Face::Wild, Face::WildLiar],
        "wild-liar" => &[Face::WildLiar],
        "roulette" => &[Face::WildRoulette],
        "draw-color" => &[Face::WildDrawColor],
        "swap-hands" => &[Face::WildSwap],
        "shuffle-hands" => &[Face::WildShuffle],
        "blank" => &[Face::WildBlank],
        _ => std::slice::from_ref(NUMBERS.get(term.parse::<usize>().ok()?)?),
    })
}

pub fn names_a_face(term: &str) -> bool {
    meanings(term).is_some()
}

/// The face with which these terms begin, and how many of them name it.
fn read_face(terms: &[&str]) -> Option<(Meanings, usize)> {
    let is_named_with_wild = |term: &str| {
        let is_wild = meanings(term).is_some_and(|faces| faces.iter().any(|face| face.is_wild()));
        is_wild && term != "wild"
    };
    Some(match *terms {
        ["wild", "reverse", "+4", ..] | ["wild", "+4", "reverse", ..] => {
            (&[Face::WildReverseFour], 3)
        }
        ["reverse", "+4", ..] | ["+4", "reverse", ..] => (&[Face::WildReverseFour], 2),
        ["wild", "+4", ..] | ["+4", "wild", ..] => (&[Face::WildFour, Face::WildReverseFour], 2),
        ["wild", term, ..] | [term, "wild", ..] if is_named_with_wild(term) => (meanings(term)?, 2),
        _ => (meanings(terms.first()?)?, 1),
    })
}

/// A color stands before its face in some languages, and after it in others.
fn read_card(terms: &[&str]) -> Option<(NamedCard, usize)> {
    let color_at = |place: usize| terms.get(place).and_then(|term| term.parse::<Color>().ok());
    if let Some(color) = color_at(0) {
        let (faces, length) = read_face(&terms[1..])?;
        return Some((NamedCard { color: Some(color), faces }, length + 1));
    }
    let (faces, length) = read_face(terms)?;
    let color = color_at(length);
    Some((NamedCard { color, faces }, length + usize::from(color.is_some())))
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Card(NamedCard),
    /// Comes before the top card.
    On,
    /// Comes before the player's own.
    Own,
    If,
    /// A color that belongs to no card, so that part of the question would be lost.
    StrayColor,
    Other,
}

fn parts(terms: &[String]) -> Vec<Part> {
    let terms = terms.iter().map(String::as_str);
    let terms: Vec<&str> = terms.filter(|term| !["card", "color"].contains(term)).collect();
    let mut parts = Vec::new();
    let mut rest = &terms[..];
    while let Some(&term) = rest.first() {
        if let Some((card, length)) = read_card(rest) {
            parts.push(Part::Card(card));
            rest = &rest[length..];
            continue;
        }
        rest = &rest[1..];
        match (term, &parts[..]) {
            ("another", &[.., Part::Card(card), Part::On]) if read_card(rest).is_none() => {
                parts.push(Part::Card(NamedCard { color: None, ..card }));
            }
            ("a" | "another", _) | ("mine", [.., Part::On]) => {}
            ("on", _) => parts.push(Part::On),
            ("with" | "mine", _) => parts.push(Part::Own),
            ("if", _) => parts.push(Part::If),
            _ if term.parse::<Color>().is_ok() => parts.push(Part::StrayColor),
            _ => parts.push(Part::Other),
        }
    }
    parts
}

/// None unless the terms name exactly two cards.
pub fn named_pair(terms: &[String]) -> Option<NamedPair> {
    let parts = parts(terms);
    let mut cards = Vec::new();
    for (place, part) in parts.iter().enumerate() {
        match *part {
            Part::Card(card) => cards.push((place, card)),
            Part::StrayColor => return None,
            _ => {}
        }
    }
    let [(first_place, first), (second_place, second)] = cards[..] else { return None };
    let follows = |place: usize, part| place > 0 && parts[place - 1] == part;
    let (is_first_on_top, is_order_clear) = if follows(second_place, Part::On) {
        (false, !follows(first_place, Part::On))
    } else if follows(first_place, Part::On) || follows(second_place, Part::Own) {
        (true, true)
    } else if follows(first_place, Part::Own) {
        // "With a +2 down" and "I have a +2" begin alike.
        (false, false)
    } else if parts.get(second_place + 1) == Some(&Part::On) {
        // "She played a +6. Can I put a +2 on it?"
        (true, true)
    } else {
        (!parts[first_place..second_place].contains(&Part::If), false)
    };
    let (top, card) = if is_first_on_top { (first, second) } else { (second, first) };
    let is_one_on_the_other = parts[first_place + 1..second_place] == [Part::On];
    // Elsewhere in a sentence, a bare number is more often a count than a card.
    let is_bare_number = |card: NamedCard| card.color.is_none() && card.kind() == "number";
    let is_doubtful = !is_one_on_the_other && (is_bare_number(card) || is_bare_number(top));
    (!is_doubtful).then_some(NamedPair { card, top, is_order_clear, is_one_on_the_other })
}
