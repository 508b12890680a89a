//! The rules in force: a game's definition with a table's house rules. Ask here what a game can do.

use super::games::{Definition, Power};
use super::{FirstCard, HouseRule, Rule, Switch};
use crate::cards::{Deck, Face, Noted, Ruleset};
use enumset::EnumSet;
use serde::{Deserialize, Serialize};

/// The rules as a save has them.
#[derive(Serialize, Deserialize)]
struct Spelled {
    ruleset: Ruleset,
    options: Vec<HouseRule>,
}

impl From<Spelled> for Rules {
    fn from(spelled: Spelled) -> Self {
        Self::lenient(spelled.ruleset, &spelled.options)
    }
}

impl From<Rules> for Spelled {
    fn from(rules: Rules) -> Self {
        Self { ruleset: rules.ruleset, options: rules.options() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Spelled", into = "Spelled")]
pub struct Rules {
    pub ruleset: Ruleset,
    switches: EnumSet<Switch>,
    pub first_card: FirstCard,
    pub uno_penalty: u8,
    pub hand_size: u8,
    pub wild_fours: u8,
}

impl Rules {
    /// The game with no house rule.
    pub fn printed(ruleset: Ruleset) -> Self {
        let mut rules = Self {
            ruleset,
            switches: EnumSet::empty(),
            first_card: FirstCard::Printed,
            uno_penalty: 2,
            hand_size: 7,
            wild_fours: 2,
        };
        for &option in ruleset.definition().built_in {
            rules.set(option);
        }
        rules
    }

    /// Fails with the first option that does not apply to the game.
    pub fn new(ruleset: Ruleset, options: &[HouseRule]) -> Result<Self, HouseRule> {
        let rules = Self::with_all(ruleset, options);
        match options.iter().find(|&&option| !rules.admits(option)) {
            Some(&option) => Err(option),
            None => Ok(rules),
        }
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
        for &option in options {
            rules.set(option);
        }
        rules
    }

    /// The house rules by which these differ from the printed game.
    pub fn options(self) -> Vec<HouseRule> {
        let valued = [
            HouseRule::FirstCard(self.first_card),
            HouseRule::UnoPenalty(self.uno_penalty),
            HouseRule::HandSize(self.hand_size),
            HouseRule::WildFours(self.wild_fours),
        ];
        let printed = Self::printed(self.ruleset);
        let in_force = self.switches.iter().map(HouseRule::On).chain(valued);
        in_force.filter(|&option| !printed.holds(option)).collect()
    }

    fn set(&mut self, option: HouseRule) {
        match option {
            HouseRule::On(switch) => self.switches |= switch,
            HouseRule::FirstCard(first) => self.first_card = first,
            HouseRule::UnoPenalty(cards) => self.uno_penalty = cards,
            HouseRule::HandSize(cards) => self.hand_size = cards,
            HouseRule::WildFours(cards) => self.wild_fours = cards,
        }
    }

    pub(super) fn definition(self) -> &'static Definition {
        self.ruleset.definition()
    }

    /// Whether the house rule makes sense in this game.
    pub fn admits(self, option: HouseRule) -> bool {
        if !self.is_refereed() {
            return option == HouseRule::On(Switch::SplitSharedWin);
        }
        let has_wild_challenge = self.wild_challenge_face().is_some();
        match option {
            HouseRule::On(Switch::SevenZero) => self.definition().hand_moving_rule.is_none(),
            HouseRule::On(Switch::SwapOnLastCard) => self.moves_hands(),
            HouseRule::On(Switch::FreeWildFour) => self.definition().guarded_face.is_some(),
            HouseRule::On(Switch::JumpIn) => !self.has_claims(),
            HouseRule::On(Switch::NoRegularBluff) => self.has_claims(),
            // `wild-fours` trades those wilds for Wild Draw Fours.
            HouseRule::On(Switch::ColorAfterChallenge | Switch::ExactLay)
            | HouseRule::WildFours(_) => has_wild_challenge,
            HouseRule::On(
                Switch::Stacking
                | Switch::DrawUntilPlayable
                | Switch::MustPlay
                | Switch::PlainReverse
                | Switch::SplitSharedWin,
            )
            | HouseRule::FirstCard(_)
            | HouseRule::UnoPenalty(_)
            | HouseRule::HandSize(_) => true,
        }
    }

    /// Whether the option is in force, by choice or as part of the game.
    pub fn holds(self, option: HouseRule) -> bool {
        let mut with = self;
        with.set(option);
        with == self
    }

    pub fn has(self, switch: Switch) -> bool {
        self.switches.contains(switch)
    }

    pub fn has_own_uno_penalty(self) -> bool {
        self.uno_penalty != Self::printed(self.ruleset).uno_penalty
    }

    pub fn is_refereed(self) -> bool {
        self.ruleset.is_refereed()
    }

    pub fn power(self, face: Face) -> Power {
        let seven_zero = self.has(Switch::SevenZero);
        if seven_zero && face == Face::Number(7) {
            Power::SwapsHands
        } else if seven_zero && face == Face::Number(0) {
            Power::PassesHands
        } else {
            (self.definition().power)(face)
        }
    }

    /// A card whose face was not noted is a number with no effect.
    pub fn power_of(self, card: Noted) -> Power {
        card.face.map_or(Power::None, |face| self.power(face))
    }

    /// The first face of the deck that has this power.
    pub fn face_with(self, power: Power) -> Option<Face> {
        self.deck().faces().find(|&face| self.power(face) == power)
    }

    /// Whether the face is more than a plain number.
    pub fn has_effect(self, face: Face) -> bool {
        !face.is_number() || self.power(face) != Power::None
    }

    /// Whether playing this card takes the name of someone to swap with.
    pub fn swaps_on(self, card: Noted) -> bool {
        self.moves_hands() && self.power_of(card) == Power::SwapsHands
    }

    /// Whether some cards swap or pass hands.
    pub fn moves_hands(self) -> bool {
        self.hand_moving_rule() != Rule::TablesWord
    }

    pub(super) fn hand_moving_rule(self) -> Rule {
        match self.definition().hand_moving_rule {
            Some(rule) => rule,
            None if self.has(Switch::SevenZero) => Rule::SevenZero,
            None => Rule::TablesWord,
        }
    }

    /// The wild that has everyone else lay a card face down.
    pub fn wild_challenge_face(self) -> Option<Face> {
        self.face_with(Power::WildChallenge)
    }

    /// The face that is bound by the hand, and open to its victim's challenge.
    pub fn guarded_face(self) -> Option<Face> {
        self.definition()
            .guarded_face
            .filter(|_| !self.has(Switch::FreeWildFour))
    }

    pub fn guards_wild_four(self) -> bool {
        self.guarded_face().is_some()
    }

    pub fn has_challenges(self) -> bool {
        self.has_claims() || self.guards_wild_four()
    }

    pub fn deck(self) -> &'static Deck {
        (self.definition().deck)(self)
    }

    pub fn most_seated(self) -> usize {
        let most = self.deck().most_players().into();
        (2..=most).rfind(|&seats| self.seats_one_deck(seats)).unwrap_or(2)
    }

    /// Whether one deck serves this many players. A larger table brings cards that we cannot count.
    pub fn seats_one_deck(self, seats: usize) -> bool {
        let deck = self.deck();
        seats <= deck.most_players().into()
            && seats * usize::from(self.hand_size) < deck.size().into()
    }
}
