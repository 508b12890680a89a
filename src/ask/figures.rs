//! The parts of answers that are read from the deck and the table, so that they cannot disagree.

use super::Table;
use crate::cards::{Card, DeckSide, Face, Points, Side};
use crate::score::{Mode, Unit};
use crate::words::{self, BOLD, rich, say};

const SIDES: [DeckSide; 2] = [DeckSide::Light, DeckSide::Dark];

fn on_side(side: Option<&Side>, cards: String) -> String {
    match side.and_then(words::side) {
        Some(side) => rich!("listed-side", side = side, cards = cards),
        None => cards,
    }
}

/// "76 numbers, 8 × Skip, ...", with a new line before each side.
pub fn deck(table: &Table) -> String {
    let deck = table.rules.deck();
    let list = |side: DeckSide| {
        let showing = |card: &Card| match side {
            DeckSide::Light => Some(card.front().face),
            DeckSide::Dark => card.back().map(|back| back.face),
        };
        let faces = || deck.cards().iter().filter_map(showing);
        let numbers = say!("listed-numbers", count = faces().filter(|f| f.is_number()).count());
        let others = deck
            .faces_on(side)
            .iter()
            .filter(|face| !face.is_number())
            .map(|&face| {
                let count = faces().filter(|&other| other == face).count();
                say!("listed-copies", count = count, face = words::face(face))
            });
        let cards = words::list([numbers].into_iter().chain(others));
        let cards = on_side(table.edition.sides.get(side as usize), cards);
        format!("\n{}", words::sentences([cards]))
    };
    let printed_sides = SIDES.into_iter().filter(|&side| !deck.faces_on(side).is_empty());
    printed_sides.map(list).collect()
}

/// A line for each value: "Skip, Reverse and +2: 20".
pub fn values(table: &Table) -> String {
    let mut lines = Vec::new();
    for (side, keypad) in SIDES.into_iter().zip(&table.edition.sides) {
        lines.extend(words::side(keypad).map(|name| format!("{BOLD}{name}{BOLD}")));
        lines.extend(number_values(keypad));
        lines.extend(grouped(if table.rules.is_refereed() {
            face_values(table, side)
        } else {
            keypad.keys.iter().map(|key| (words::key(key), key.points)).collect()
        }));
    }
    if table.rules.knockout.is_some() {
        let knockout = vec![(say!("key-knockout"), knockout_points(table))];
        lines.extend(grouped(knockout));
    }
    lines.join("\n")
}

/// The numbers that a table has edited are listed one by one.
fn number_values(keypad: &Side) -> Vec<String> {
    let numbers = (0..)
        .zip(keypad.numbers)
        .filter_map(|(number, points)| Some((number, points?)));
    let (plain, edited): (Vec<_>, Vec<_>) = numbers.partition(|(number, points)| number == points);
    let named = |(number, points): (Points, Points)| (number.to_string(), points);
    let face_value = (!plain.is_empty()).then(|| rich!("listed-face-value"));
    face_value
        .into_iter()
        .chain(grouped(edited.into_iter().map(named).collect()))
        .collect()
}

fn face_values(table: &Table, side: DeckSide) -> Vec<(String, Points)> {
    let value = |&face: &Face| {
        let card =
            if face.is_wild() { Card::wild(face) } else { Card::colored(side.colors()[0], face) };
        (words::face(face), table.edition.points(card, side))
    };
    let faces = table.rules.deck().faces_on(side).iter();
    faces.filter(|face| !face.is_number()).map(value).collect()
}

/// Cards that score alike are named together.
fn grouped(mut values: Vec<(String, Points)>) -> Vec<String> {
    let mut groups = Vec::new();
    while let Some(&(_, points)) = values.first() {
        let alike = values
            .iter()
            .filter(|(_, other)| *other == points)
            .map(|(name, _)| name);
        groups.push(rich!("listed-points", cards = words::list(alike), points = points));
        values.retain(|(_, other)| *other != points);
    }
    groups
}

pub fn knockout_points(table: &Table) -> Points {
    table.edition.knockout_points(table.rules.knockout_limit().unwrap_or(0))
}

pub fn target(table: &Table) -> String {
    let scoring = table.scoring;
    let counts_wins = scoring.mode == Mode::Wins && scoring.unit == Unit::Points;
    let unit = if counts_wins { "wins" } else { scoring.unit.id() };
    say!("listed-target", unit = unit, count = scoring.target)
}
