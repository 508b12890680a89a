//! What a person takes along to another device, besides their name.

use serde::{Deserialize, Serialize};

/// The places of a color and of a face among those that there are to choose from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Avatar {
    pub color: u8,
    pub face: u8,
}

impl Avatar {
    pub const COLORS: u8 = 10;
    pub const FACES: u8 = 10;

    /// Neighbors differ in both, and a pair comes again only when all have been used.
    pub fn number(number: usize) -> Self {
        let colors = usize::from(Self::COLORS);
        let face = (number + number / colors) % usize::from(Self::FACES);
        Self { color: (number % colors) as u8, face: face as u8 }
    }
}

/// A later release may have more of either.
impl From<[u8; 2]> for Avatar {
    fn from([color, face]: [u8; 2]) -> Self {
        Self { color: color % Self::COLORS, face: face % Self::FACES }
    }
}

impl From<Avatar> for [u8; 2] {
    fn from(avatar: Avatar) -> Self {
        [avatar.color, avatar.face]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Traits {
    /// None until they choose one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<Avatar>,
    /// What they were called before a rename or a merge, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub formerly: Vec<String>,
}
