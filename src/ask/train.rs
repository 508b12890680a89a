//! Makes a language's model from its phrasings, by logistic regression.

use super::features::features;
use super::model::{HEADING, WEIGHT_STEPS};
use super::rulebook::QUESTIONS;
use super::terms::{Terms, plain_words};
use crate::bots::hard::softmax;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The heading of the phrasings that ask none of the questions.
const NO_QUESTION: &str = "none";
const PASSES: usize = 20;
const RATE: f32 = 3.0;
/// Keeps a feature's first steps small, so that one phrasing does not decide its weights.
const CAUTION: f32 = 0.1;
/// The share of a phrasing's features that is hidden on each pass, so that none is relied on alone.
const HIDDEN: f64 = 0.4;
/// Smaller weights are left out, to keep the download small.
const SMALLEST_WEIGHT: f32 = 1.0;

struct Example {
    /// A place among the ids.
    answer: usize,
    /// Places among the features, with their strengths.
    features: Vec<(usize, f32)>,
}

/// Each phrasing with the place of its id. The error is an id that is not one of them.
fn read_phrasings<'a>(text: &'a str, ids: &[&str]) -> Result<Vec<(usize, &'a str)>, &'a str> {
    let mut phrasings = Vec::new();
    let mut answer = None;
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            Some(id) => answer = Some(ids.iter().position(|&known| known == id).ok_or(id)?),
            None => phrasings.push((answer.ok_or(line)?, line)),
        }
    }
    Ok(phrasings)
}

/// Those that come more than once, the commonest first. A single one may be a slip.
fn repeated(items: impl Iterator<Item = String>) -> Vec<String> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    let mut counted: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 1).collect();
    counted.sort_by_key(|&(_, count)| Reverse(count));
    counted.into_iter().map(|(item, _)| item).collect()
}

/// The text of `model.txt`. The error is a heading of the phrasings that names no question.
pub fn train<'a>(term_list: &str, phrasings: &'a str) -> Result<String, &'a str> {
    let questions = QUESTIONS.iter().map(|question| question.id.as_str());
    let ids: Vec<&str> = questions.chain([NO_QUESTION]).collect();
    let phrasings = read_phrasings(phrasings, &ids)?;
    let known_words = repeated(phrasings.iter().flat_map(|(_, text)| plain_words(text)));
    let terms = Terms::new(term_list, known_words.clone());
    let seen: Vec<Vec<(String, f32)>> = phrasings
        .iter()
        .map(|(_, text)| features(&terms.read(text), &terms))
        .collect();
    let mut names = repeated(seen.iter().flatten().map(|(name, _)| name.clone()));
    names.sort();
    let placed =
        |(name, strength): &(String, f32)| Some((names.binary_search(name).ok()?, *strength));
    let mut examples = Vec::new();
    for (&(answer, _), seen) in phrasings.iter().zip(&seen) {
        examples.push(Example { answer, features: seen.iter().filter_map(placed).collect() });
    }

    // The first fit finds the weights that matter, and the second makes do with those.
    let all = vec![vec![true; ids.len()]; names.len()];
    let is_large = |row: &Vec<f32>| row.iter().map(|w| w.abs() >= SMALLEST_WEIGHT).collect();
    let large: Vec<Vec<bool>> = fit(&examples, &all).iter().map(is_large).collect();
    let weights = fit(&examples, &large);

    let mut text = format!("{HEADING}{}\n{}\n", ids.join(" "), known_words.join(" "));
    for (name, row) in names.iter().zip(&weights) {
        let steps = row
            .iter()
            .map(|weight| (weight * WEIGHT_STEPS).round() as i16)
            .enumerate();
        let pairs: Vec<String> = steps
            .filter(|&(_, steps)| steps != 0)
            .map(|(place, steps)| format!("{place}:{steps}"))
            .collect();
        if !pairs.is_empty() {
            text += &format!("{name} {}\n", pairs.join(" "));
        }
    }
    Ok(text)
}

/// A weight for each feature and id, by AdaGrad. Only those that are `allowed` leave 0.
fn fit(examples: &[Example], allowed: &[Vec<bool>]) -> Vec<Vec<f32>> {
    let ids = allowed.first().map_or(0, Vec::len);
    let mut weights = vec![vec![0.0; ids]; allowed.len()];
    // A feature that has been corrected often takes smaller steps, so rare words are learned too.
    let mut corrected = vec![CAUTION; allowed.len()];
    let mut rng = StdRng::seed_from_u64(1);
    let mut order: Vec<&Example> = examples.iter().collect();
    for _ in 0..PASSES {
        order.shuffle(&mut rng);
        for example in &order {
            let mut shown = example.features.clone();
            shown.retain(|_| !rng.random_bool(HIDDEN));
            let mut scores = vec![0.0; ids];
            for &(feature, strength) in &shown {
                for (score, weight) in scores.iter_mut().zip(&weights[feature]) {
                    *score += weight * strength / (1.0 - HIDDEN as f32);
                }
            }
            let mut errors = softmax(scores);
            errors[example.answer] -= 1.0;
            let size: f32 = errors.iter().map(|error| error * error).sum();
            for &(feature, strength) in &shown {
                corrected[feature] += size * strength * strength;
                let step = RATE * strength / corrected[feature].sqrt();
                for id in (0..ids).filter(|&id| allowed[feature][id]) {
                    weights[feature][id] -= step * errors[id];
                }
            }
        }
    }
    weights
}
