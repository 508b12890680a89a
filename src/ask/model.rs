//! A language's model: how likely each question of the rulebook is to be the one that was meant.
//! A native app has the models inside, and the web app downloads the one that it needs.

use super::features::features;
use super::terms::Terms;
use crate::bots::hard::softmax;
use crate::words::Language;
use std::sync::OnceLock;
use strum::VariantArray;

/// The first line of `model.txt`. The web app gets `terms.txt` and that file in one.
pub const HEADING: &str = "# Made by `facedown train-ask`. Do not edit.\n";
/// Weights are stored as whole numbers, of so many to 1.
pub const WEIGHT_STEPS: f32 = 2.0;

static MODELS: [OnceLock<Option<Model>>; Language::VARIANTS.len()] =
    [const { OnceLock::new() }; Language::VARIANTS.len()];

pub struct Model {
    pub terms: Terms,
    ids: Vec<String>,
    /// In the order of their features: `feature place:weight place:weight`, with places in `ids`.
    /// A line is parsed only when a question has its feature, so a model is ready at once.
    weights: Vec<String>,
}

impl Model {
    pub fn parse(text: &str) -> Option<Self> {
        let (terms, trained) = text.split_once(HEADING)?;
        let mut lines = trained.lines();
        let mut next_list = || Some(lines.next()?.split(' ').map(str::to_owned).collect());
        let (ids, known_words) = (next_list()?, next_list()?);
        let weights = lines.map(str::to_owned).collect();
        Some(Self { terms: Terms::new(terms, known_words), ids, weights })
    }

    /// On the web app's site.
    pub fn path(language: Language) -> String {
        format!("ask/{language}.txt")
    }

    /// Says whether the bytes were a model.
    pub fn install(language: Language, bytes: &[u8]) -> bool {
        let Some(model) = str::from_utf8(bytes).ok().and_then(Self::parse) else { return false };
        MODELS[language as usize].get_or_init(|| Some(model));
        true
    }

    #[cfg(target_arch = "wasm32")]
    pub fn of(language: Language) -> Option<&'static Self> {
        MODELS[language as usize].get()?.as_ref()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn of(language: Language) -> Option<&'static Self> {
        macro_rules! embedded {
            ($folder:literal) => {
                concat!(
                    include_str!(concat!("../../assets/ask/", $folder, "/terms.txt")),
                    include_str!(concat!("../../assets/ask/", $folder, "/model.txt")),
                )
            };
        }
        let text = match language {
            Language::English => embedded!("en"),
            Language::Spanish => embedded!("es"),
            Language::Portuguese => embedded!("pt-BR"),
            Language::German => embedded!("de"),
            Language::French => embedded!("fr"),
        };
        MODELS[language as usize].get_or_init(|| Self::parse(text)).as_ref()
    }

    /// Each id with its chance. They add up to 1.
    pub fn chances(&self, read: &[String]) -> impl Iterator<Item = (&str, f32)> {
        let mut scores = vec![0.0; self.ids.len()];
        for (feature, strength) in features(read, &self.terms) {
            for (place, weight) in self.weights_of(&feature) {
                if let Some(score) = scores.get_mut(place) {
                    *score += weight * strength;
                }
            }
        }
        self.ids.iter().map(String::as_str).zip(softmax(scores))
    }

    fn weights_of(&self, feature: &str) -> impl Iterator<Item = (usize, f32)> {
        let found = self
            .weights
            .binary_search_by(|line| line.split(' ').next().unwrap_or_default().cmp(feature));
        let line = found.map_or("", |place| &self.weights[place]);
        line.split(' ').skip(1).filter_map(|pair| {
            let (place, steps) = pair.split_once(':')?;
            Some((place.parse().ok()?, f32::from(steps.parse::<i16>().ok()?) / WEIGHT_STEPS))
        })
    }
}
