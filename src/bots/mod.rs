//! Players that see one seat's view, and remember what was public.

mod belief;
mod characters;
mod habits;
pub mod hard;
mod memory;
mod normal;
mod reading;
mod simple;
mod stakes;
mod tells;

pub use characters::Character;
pub use habits::{
    catch, claimable, count_color, draw_or_pass, lay, layable, longest_color, open_claim, to_doubt,
};
pub use memory::Memory;
pub use normal::least_useful;
pub use reading::Reading;
pub use stakes::Stakes;
pub use tells::Tells;

use crate::cards::{Card, Color, DeckSide};
use crate::dealer::{Action, Next, View};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Fast, and the same on every platform.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Temper {
    Bold,
    Suspicious,
    Steady,
}

/// How much a bot leans toward each, as the logarithm of a factor on the odds.
#[derive(Clone, Copy, Default)]
struct Leanings {
    lying: f32,
    doubting: f32,
}

impl Temper {
    fn leanings(self) -> Leanings {
        match self {
            Self::Bold => Leanings { lying: 1.5, doubting: -0.5 },
            Self::Suspicious => Leanings { lying: -1.0, doubting: 1.5 },
            Self::Steady => Leanings::default(),
        }
    }
}

/// One of the app's bots, as it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotProfile {
    pub level: Level,
    pub temper: Temper,
    /// Whose habit it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
}

impl BotProfile {
    /// Plays for a person who is away.
    pub const STAND_IN: Self =
        Self { level: Level::Normal, temper: Temper::Steady, character: None };

    pub fn bot(self) -> Bot {
        self.character
            .map_or(Bot::Level(self.level, self.temper), Bot::Character)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Level(Level, Temper),
    Character(Character),
    /// A yardstick: plays at random, and lies and challenges so many times in a hundred.
    Style {
        lies: u8,
        doubts: u8,
    },
}

impl Bot {
    pub const RANDOM: Self = Self::Style { lies: 0, doubts: 0 };

    pub fn parse(text: &str) -> Option<Self> {
        let percent = |text: &str| text.parse().ok().filter(|&percent| percent <= 100);
        match text.split(':').collect::<Vec<_>>()[..] {
            ["random"] => Some(Self::RANDOM),
            ["style", lies, doubts] => {
                Some(Self::Style { lies: percent(lies)?, doubts: percent(doubts)? })
            }
            _ => text.parse().ok().map(|level| Self::Level(level, Temper::Steady)),
        }
    }

    pub fn remembers(self) -> bool {
        match self {
            Self::Level(level, _) => level == Level::Hard,
            Self::Character(character) => character.profile().level == Level::Hard,
            Self::Style { .. } => false,
        }
    }

    /// The color for a wild first card.
    pub fn first_color(self, hand: &[Card], side: DeckSide, dice: &mut Dice) -> Color {
        match self {
            Self::Style { .. } => *side.colors().choose(dice).unwrap_or(&Color::Red),
            Self::Level(..) | Self::Character(_) => habits::longest_of(hand, side),
        }
    }

    /// None declines an offer. A turn always gets an action.
    pub fn answer(
        self,
        asked: Next,
        view: &View,
        memory: &Memory,
        dice: &mut Dice,
    ) -> Option<Action> {
        let is_my_turn = matches!(asked, Next::Turn(_));
        match (self, asked) {
            (Self::Character(character), _) => {
                let BotProfile { level, temper, .. } = character.profile();
                let usual = Self::Level(level, temper).answer(asked, view, memory, dice);
                character.by_habit(usual, asked, view, memory, dice)
            }
            (Self::Level(Level::Easy, _), Next::Call(_)) if dice.random_ratio(1, 4) => None,
            (_, Next::Call(seat)) => Some(Action::Uno(seat)),
            (Self::Style { lies, doubts }, _) => {
                simple::Manner::yardstick(lies, doubts).answer(is_my_turn, view, dice)
            }
            (Self::Level(Level::Easy, temper), _) => {
                simple::Manner::easy(temper).answer(is_my_turn, view, dice)
            }
            (Self::Level(Level::Normal, temper), _) => {
                normal::answer(is_my_turn, view, temper, dice)
            }
            (Self::Level(Level::Hard, temper), _) => {
                hard::answer(is_my_turn, view, memory, temper, dice)
            }
        }
    }
}
