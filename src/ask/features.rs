//! What the model sees of a question.

use super::named_cards::named_pair;
use super::terms::Terms;
use crate::cards::Color;

/// So many letters of a word stand for all its forms.
const STEM: usize = 5;
const PIECE: usize = 4;

fn stem(term: &str) -> String {
    term.chars().take(STEM).collect()
}

/// Which color or plain number a question names seldom matters to its rule.
fn general(term: &str) -> &str {
    match term {
        "3" | "5" | "8" | "9" => "NUMBER",
        _ if term.parse::<Color>().is_ok() => "COLOR",
        _ => term,
    }
}

/// Each once, with its strength. `read` is what `terms` made of the question.
pub fn features(read: &[String], terms: &Terms) -> Vec<(String, f32)> {
    let mut features: Vec<(String, f32)> = Vec::new();
    for name in names(read, terms) {
        if !features.iter().any(|(other, _)| *other == name) {
            // A word has many pieces and two neighbors, which must not drown the short words.
            let strength = if name.contains(['~', '_', '&']) { 0.5 } else { 1.0 };
            features.push((name, strength));
        }
    }
    // A long story is no surer than a short question.
    let length = features
        .iter()
        .map(|(_, strength)| strength * strength)
        .sum::<f32>()
        .sqrt();
    features
        .into_iter()
        .map(|(name, strength)| (name, strength / length))
        .collect()
}

fn names(read: &[String], terms: &Terms) -> Vec<String> {
    let words: Vec<&str> = read.iter().map(|term| general(term)).collect();
    let mut features = vec!["ALWAYS".to_owned()];
    for &word in &words {
        features.push(word.to_owned());
        let letters: Vec<char> = format!("<{word}>").chars().collect();
        let pieces = letters.windows(PIECE).filter(|_| word.len() > PIECE);
        features.extend(pieces.map(|piece| format!("~{}", String::from_iter(piece))));
    }
    let stems: Vec<String> = words.iter().filter(|&&word| word != "a").map(|w| stem(w)).collect();
    features.extend(stems.windows(2).map(|pair| pair.join("_")));
    // "Last" and "lie" ask something that neither asks alone, however far apart they stand.
    let topics: Vec<&str> = words.iter().copied().filter(|word| terms.is_topic(word)).collect();
    for first in &topics {
        let later = topics.iter().filter(|&second| first < second);
        features.extend(later.map(|second| format!("{first}&{second}")));
    }

    let unknown = read
        .iter()
        .filter(|term| !term.starts_with('+') && !terms.knows(term))
        .count();
    features.push(format!("UNKNOWN{}", (unknown * 6).div_ceil(read.len().max(1))));
    if let Some(pair) = named_pair(read) {
        let alike = if pair.card.has_face_of(pair.top) { "ALIKE" } else { "UNLIKE" };
        features.push(format!("{alike}:{}:{}", pair.card.kind(), pair.top.kind()));
    }
    features
}
