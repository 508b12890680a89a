//! An edition: what its cards score, and which rules referee it. The printed ones are data in
//! `assets/`.

use super::{Card, DeckSide, Face};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::sync::LazyLock;

pub type Points = u32;

/// Names one of the definitions in `referee/games/`. They are offered in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Ruleset {
    Liars,
    Classic,
    ClassicSimple,
    #[serde(rename = "classic-112")]
    Classic112,
    Flip,
    NoMercy,
    ScoredOnly,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Edition {
    pub id: String,
    /// The name that a table gave its own edition. Printed ones are named by the translations.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub ruleset: Ruleset,
    pub target: Points,
    #[serde(deserialize_with = "checked_sides")]
    pub sides: Vec<Side>,
    /// Whether a box of it may have cards that swap two hands, or pass them all.
    #[serde(default)]
    pub swaps: bool,
    #[serde(default)]
    pub passes: bool,
}

impl Serialize for Edition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// A save may be from when its edition was only scored. A refereed one has its ruleset's name.
impl<'de> Deserialize<'de> for Edition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Self::deserialize(deserializer)?;
        let ruleset = serde_json::from_value(saved.id.as_str().into()).unwrap_or(saved.ruleset);
        Ok(Self { ruleset, ..saved })
    }
}

/// One keypad. Only a deck printed on both sides has two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What each number card scores, by its number. None where the deck has no such number.
    pub numbers: [Option<Points>; 10],
    pub keys: Vec<Key>,
}

/// Cards that score alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Key {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub points: Points,
}

impl Side {
    pub const MOST_KEYS: usize = 6;
    pub const MOST_CARD_POINTS: Points = 999;

    fn points_of(&self, id: &str) -> Option<Points> {
        self.keys.iter().find(|key| key.id == id).map(|key| key.points)
    }

    fn is_sound(&self) -> bool {
        let mut points = self
            .keys
            .iter()
            .map(|key| key.points)
            .chain(self.numbers.into_iter().flatten());
        let is_named = matches!(self.id.as_deref(), None | Some("light" | "dark"));
        is_named
            && self.keys.len() <= Self::MOST_KEYS
            && points.all(|points| points <= Self::MOST_CARD_POINTS)
    }
}

/// Saves and links hold only what the app could have made.
fn checked_sides<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Side>, D::Error> {
    let sides = Vec::<Side>::deserialize(deserializer)?;
    if matches!(sides.len(), 1 | 2) && sides.iter().all(Side::is_sound) {
        Ok(sides)
    } else {
        Err(D::Error::custom("sides"))
    }
}

static PRINTED: LazyLock<Vec<Edition>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/editions.json"))
        .expect("the embedded editions are tested")
});

impl Edition {
    /// The id of every edition that a table makes for itself.
    pub const CUSTOM: &str = "custom";

    pub fn all() -> &'static [Self] {
        &PRINTED
    }

    /// The one that a new table is offered.
    pub fn first() -> &'static Self {
        &PRINTED[0]
    }

    pub fn is_custom(&self) -> bool {
        self.id == Self::CUSTOM
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        PRINTED.iter().find(|edition| edition.id == id)
    }

    /// What a card of a refereed deck scores while that side is up.
    pub fn points(&self, card: Card, side: DeckSide) -> Points {
        let Some(side) = self.sides.get(side as usize) else { return 0 };
        let ids: &[&str] = match card.face {
            Face::Number(number) => {
                return side.numbers.get(usize::from(number)).copied().flatten().unwrap_or(0);
            }
            Face::DrawOne => &["draw-one"],
            Face::SkipEveryone => &["skip-everyone", "action"],
            Face::Wild => &["plain-wild", "wild-and-four", "wild"],
            Face::WildTwo => &["wild-draw-two"],
            Face::WildDrawColor => &["wild-draw-color"],
            Face::WildSwap | Face::WildShuffle | Face::WildBlank => &["special-wild"],
            face if face.is_wild() => &["wild-and-four", "wild"],
            _ => &["action", "light-action", "dark-action"],
        };
        ids.iter().find_map(|id| side.points_of(id)).unwrap_or(0)
    }

    /// What someone counts as who was knocked out at so many cards (M12).
    pub fn knockout_points(&self, limit: u8) -> Points {
        const FOR_EACH_CARD: Points = 10;
        let printed = self.sides.iter().find_map(|side| side.points_of("knockout"));
        printed.unwrap_or(FOR_EACH_CARD * Points::from(limit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_printed_editions_have_their_points() {
        let expected: [(&str, &[&[Points]]); 12] = [
            ("liars", &[&[20, 50]]),
            ("classic", &[&[20, 50]]),
            ("classic-simple", &[&[20, 50]]),
            ("classic-112", &[&[20, 40, 50]]),
            ("flip", &[&[10, 20, 40, 50], &[20, 30, 40, 60]]),
            ("no-mercy", &[&[20, 50, 250]]),
            ("all-wild", &[&[20, 50]]),
            ("attack", &[&[20, 30, 50]]),
            ("triple-play", &[&[20, 30, 50]]),
            ("party", &[&[20, 50]]),
            ("flex", &[&[20, 50]]),
            ("dare", &[&[20, 50]]),
        ];
        for (id, sides) in expected {
            let edition = Edition::find(id).unwrap();
            let points: Vec<Vec<_>> = edition
                .sides
                .iter()
                .map(|side| side.keys.iter().map(|key| key.points).collect())
                .collect();
            assert_eq!(points, sides, "{id}");
            assert_eq!(edition.target, if id == "no-mercy" { 1000 } else { 500 });
        }
        assert!(
            Edition::find("flip")
                .unwrap()
                .sides
                .iter()
                .all(|side| side.numbers[0].is_none())
        );
        assert_eq!(Edition::find("all-wild").unwrap().sides[0].numbers, [None; 10]);
    }
}
