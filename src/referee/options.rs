//! House rules, and the rules in force once a game and its house rules are put together.

use crate::cards::{Deck, Ruleset};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, mem::discriminant, ops::RangeInclusive, str::FromStr};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A house rule that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Stacking,
    SevenZero,
    JumpIn,
    DrawUntilPlayable,
    MustPlay,
    FreeWildFour,
    PlainReverse,
    SwapOnLastCard,
    ColorAfterChallenge,
    ExactLay,
    NoRegularBluff,
    SplitSharedWin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstCard {
    Printed,
    Any,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum HouseRule {
    On(Switch),
    FirstCard(FirstCard),
    UnoPenalty(u8),
    HandSize(u8),
    WildFours(u8),
}

impl HouseRule {
    pub const UNO_PENALTIES: RangeInclusive<u8> = 0..=20;
    pub const HAND_SIZES: RangeInclusive<u8> = 1..=30;

    pub fn id(self) -> &'static str {
        match self {
            Self::On(switch) => switch.into(),
            Self::FirstCard(_) => "first-card",
            Self::UnoPenalty(_) => "uno-penalty",
            Self::HandSize(_) => "hand-size",
            Self::WildFours(_) => "wild-fours",
        }
    }

    /// One value of every option.
    pub fn all() -> impl Iterator<Item = Self> {
        let valued = [Self::FirstCard(FirstCard::Any), Self::UnoPenalty(2), Self::HandSize(7), Self::WildFours(2)];
        Switch::VARIANTS.iter().copied().map(Self::On).chain(valued)
    }

    /// Whether the two set the same thing, so that only one can hold.
    pub fn rivals(self, other: Self) -> bool {
        self == other || (!matches!(self, Self::On(_)) && discriminant(&self) == discriminant(&other))
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::On(_) => f.write_str(self.id()),
            Self::FirstCard(first) => write!(f, "{}={}", self.id(), <&str>::from(first)),
            Self::UnoPenalty(n) | Self::HandSize(n) | Self::WildFours(n) => write!(f, "{}={n}", self.id()),
        }
    }
}

#[derive(Debug)]
pub struct NotAnOption;

impl fmt::Display for NotAnOption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not an option")
    }
}

impl FromStr for HouseRule {
    type Err = NotAnOption;

    fn from_str(text: &str) -> Result<Self, NotAnOption> {
        let Some((id, value)) = text.split_once('=') else {
            return text.parse().map(Self::On).map_err(|_| NotAnOption);
        };
        let number = value.parse::<u8>().ok();
        match id {
            "first-card" => value.parse().ok().map(Self::FirstCard),
            "uno-penalty" => number.filter(|n| Self::UNO_PENALTIES.contains(n)).map(Self::UnoPenalty),
            "hand-size" => number.filter(|n| Self::HAND_SIZES.contains(n)).map(Self::HandSize),
            "wild-fours" => number.filter(|n| matches!(n, 2 | 4)).map(Self::WildFours),
            _ => None,
        }
        .ok_or(NotAnOption)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub ruleset: Ruleset,
    switches: u16,
    pub first_card: FirstCard,
    pub uno_penalty: u8,
    pub hand_size: u8,
    pub wild_fours: u8,
}

impl Rules {
    /// The game with no house rule.
    pub fn printed(ruleset: Ruleset) -> Self {
        let mut rules =
            Self { ruleset, switches: 0, first_card: FirstCard::Printed, uno_penalty: 2, hand_size: 7, wild_fours: 2 };
        if ruleset == Ruleset::ClassicSimple {
            rules.set(HouseRule::On(Switch::FreeWildFour));
            rules.set(HouseRule::On(Switch::MustPlay));
            rules.set(HouseRule::FirstCard(FirstCard::Any));
        }
        rules
    }

    /// Fails with the first option that does not apply to the game.
    pub fn new(ruleset: Ruleset, options: &[HouseRule]) -> Result<Self, HouseRule> {
        let rules = Self::with_all(ruleset, options);
        options.iter().find(|&&option| !rules.admits(option)).map_or(Ok(rules), |&option| Err(option))
    }

    /// Those of the options that apply to the game.
    pub fn applicable(ruleset: Ruleset, options: &[HouseRule]) -> Vec<HouseRule> {
        let rules = Self::with_all(ruleset, options);
        options.iter().copied().filter(|&option| rules.admits(option)).collect()
    }

    /// The game with those of the options that apply to it.
    pub fn lenient(ruleset: Ruleset, options: &[HouseRule]) -> Self {
        Self::with_all(ruleset, &Self::applicable(ruleset, options))
    }

    fn with_all(ruleset: Ruleset, options: &[HouseRule]) -> Self {
        let mut rules = Self::printed(ruleset);
        options.iter().for_each(|&option| rules.set(option));
        rules
    }

    fn set(&mut self, option: HouseRule) {
        match option {
            HouseRule::On(switch) => self.switches |= 1 << switch as u16,
            HouseRule::FirstCard(first) => self.first_card = first,
            HouseRule::UnoPenalty(cards) => self.uno_penalty = cards,
            HouseRule::HandSize(cards) => self.hand_size = cards,
            HouseRule::WildFours(cards) => self.wild_fours = cards,
        }
    }

    pub fn admits(self, option: HouseRule) -> bool {
        use Switch::*;
        match option {
            HouseRule::On(SplitSharedWin) => true,
            _ if !self.is_refereed() => false,
            HouseRule::On(SevenZero | JumpIn | FreeWildFour) => !self.is_liars(),
            HouseRule::On(ColorAfterChallenge | ExactLay | NoRegularBluff) | HouseRule::WildFours(_) => self.is_liars(),
            HouseRule::On(SwapOnLastCard) => self.moves_hands(),
            _ => true,
        }
    }

    /// Whether the option is in force, by choice or as part of the game.
    pub fn holds(self, option: HouseRule) -> bool {
        let mut with = self;
        with.set(option);
        with == self
    }

    pub fn has(self, switch: Switch) -> bool {
        self.switches & (1 << switch as u16) != 0
    }

    pub fn is_refereed(self) -> bool {
        self.ruleset != Ruleset::ScoredOnly
    }

    pub fn is_liars(self) -> bool {
        self.ruleset == Ruleset::Liars
    }

    /// Whether 7 swaps hands and 0 passes them.
    pub fn moves_hands(self) -> bool {
        self.is_liars() || self.has(Switch::SevenZero)
    }

    /// Whether a Wild Draw Four is bound by the hand, and open to its victim's challenge.
    pub fn guards_wild_four(self) -> bool {
        self.is_refereed() && !self.is_liars() && !self.has(Switch::FreeWildFour)
    }

    pub fn has_challenges(self) -> bool {
        self.is_liars() || self.guards_wild_four()
    }

    pub fn deck(self) -> Deck {
        if self.is_liars() { Deck::Liars { wild_fours: self.wild_fours } } else { Deck::Classic }
    }

    pub fn most_seated(self) -> usize {
        (2..=self.deck().most_players().into()).rfind(|&seats| self.seats_one_deck(seats)).unwrap_or(2)
    }

    /// Whether one deck serves this many players. A larger table brings cards that we cannot count.
    pub fn seats_one_deck(self, seats: usize) -> bool {
        let deck = self.deck();
        seats <= deck.most_players().into() && seats * usize::from(self.hand_size) < deck.size().into()
    }
}
