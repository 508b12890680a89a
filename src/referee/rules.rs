//! The rules in force: a game's definition with a table's house rules. Ask here what a game can do.

use super::games::{Definition, Power};
use super::{FirstCard, HouseRule, LastCard, Rule, SevenZero, Stacking, Switch};
use crate::cards::{Deck, DeckSide, Face, Noted, Ruleset};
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
    pub stacking: Option<Stacking>,
    pub seven_zero: Option<SevenZero>,
    pub first_card: FirstCard,
    pub last_card: LastCard,
    pub knockout: Option<u8>,
    pub uno_penalty: u8,
    pub misplay: u8,
    pub hand_size: u8,
    pub wild_fours: u8,
}

impl Rules {
    /// The game with no house rule.
    pub fn printed(ruleset: Ruleset) -> Self {
        let mut rules = Self {
            ruleset,
            switches: EnumSet::empty(),
            stacking: None,
            seven_zero: None,
            first_card: FirstCard::Printed,
            last_card: LastCard::Any,
            knockout: None,
            misplay: 0,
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
        let printed = Self::printed(self.ruleset);
        HouseRule::all()
            .filter_map(|option| self.value_of(option))
            .filter(|&option| !printed.holds(option))
            .collect()
    }

    /// The same option with the value that it has here. None if it is off.
    pub fn value_of(self, option: HouseRule) -> Option<HouseRule> {
        Some(match option {
            HouseRule::On(switch) => return self.has(switch).then_some(option),
            HouseRule::Stacking(_) => HouseRule::Stacking(self.stacking?),
            HouseRule::SevenZero(_) => HouseRule::SevenZero(self.seven_zero?),
            HouseRule::FirstCard(_) => HouseRule::FirstCard(self.first_card),
            HouseRule::LastCard(_) => HouseRule::LastCard(self.last_card),
            HouseRule::UnoPenalty(_) => HouseRule::UnoPenalty(self.uno_penalty),
            HouseRule::Misplay(_) => HouseRule::Misplay(self.misplay),
            HouseRule::HandSize(_) => HouseRule::HandSize(self.hand_size),
            HouseRule::WildFours(_) => HouseRule::WildFours(self.wild_fours),
            HouseRule::Knockout(_) => HouseRule::Knockout(self.knockout),
        })
    }

    fn set(&mut self, option: HouseRule) {
        match option {
            HouseRule::On(switch) => self.switches |= switch,
            HouseRule::Stacking(stacking) => self.stacking = Some(stacking),
            HouseRule::SevenZero(numbers) => self.seven_zero = Some(numbers),
            HouseRule::FirstCard(first) => self.first_card = first,
            HouseRule::LastCard(last) => self.last_card = last,
            HouseRule::Knockout(limit) => self.knockout = limit,
            HouseRule::Misplay(cards) => self.misplay = cards,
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
        let printed = Self::printed(self.ruleset);
        match option {
            // A game that stacks by itself would be another game with less of it.
            HouseRule::Stacking(Stacking::Twos | Stacking::Same) => printed.stacking.is_none(),
            HouseRule::SevenZero(SevenZero::Both) => printed.seven_zero.is_none(),
            HouseRule::SevenZero(SevenZero::Zero) => self.deck().has(Face::Number(0)),
            HouseRule::On(Switch::SwapOnLastCard) => self.swaps_hands() || self.passes_hands(),
            HouseRule::On(Switch::FreeWildFour) => !self.definition().guarded_faces.is_empty(),
            HouseRule::On(Switch::NoRegularBluff) => self.has_claims(),
            HouseRule::On(Switch::SwapHandsBox) => printed.deck().has(Face::WildShuffle),
            // `wild-fours` trades those wilds for Wild Draw Fours.
            HouseRule::On(Switch::ColorAfterChallenge | Switch::ExactLay)
            | HouseRule::WildFours(_) => has_wild_challenge,
            _ => true,
        }
    }

    pub fn admits_some_value_of(self, option: HouseRule) -> bool {
        option.choices().into_iter().any(|choice| self.admits(choice))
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

    /// The rule that this game cites for one of classic, or for a house rule.
    pub fn cited(self, rule: Rule) -> Rule {
        let rule = match self.stacking {
            Some(stacking) if rule == Rule::Stacking => stacking.rule(),
            _ => rule,
        };
        let restated = self.definition().restated.iter().find(|&&(usual, _)| usual == rule);
        match restated {
            Some(&(_, own)) => own,
            None if rule == Rule::LastDraw => Rule::B11,
            None => rule,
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
        self.power_of(card) == Power::SwapsHands
    }

    /// Whether it is played in a color, its own or one that its player names. The player of a Color
    /// Roulette names none (M10).
    pub fn is_played_in_a_color(self, card: Noted) -> bool {
        self.power_of(card) != Power::Roulette
    }

    /// The card without a color that its player cannot name.
    pub fn as_played(self, card: Noted) -> Noted {
        Noted { color: card.color.filter(|_| self.is_played_in_a_color(card)), ..card }
    }

    pub fn swaps_hands(self) -> bool {
        self.face_with(Power::SwapsHands).is_some()
    }

    pub fn passes_hands(self) -> bool {
        self.face_with(Power::PassesHands).is_some()
    }

    /// Whether some cards swap, pass or shuffle hands.
    pub fn moves_hands(self) -> bool {
        self.deck().faces().any(|face| self.power(face).moves_hands())
    }

    /// The rule by which a card of this face moves hands. With None, no card of the game does.
    pub(super) fn hand_moving_rule(self, face: Option<Face>) -> Rule {
        match face {
            None => Rule::TablesWord,
            Some(Face::Number(_)) if self.seven_zero == Some(SevenZero::Both) => Rule::SevenZero,
            Some(Face::Number(_)) => Rule::SevenOrZero,
            Some(_) => Rule::K1,
        }
    }

    /// The wild that has everyone else lay a card face down.
    pub fn wild_challenge_face(self) -> Option<Face> {
        self.face_with(Power::WildChallenge)
    }

    /// Whether the face is bound by the hand, and open to its victim's challenge.
    pub fn guards(self, face: Face) -> bool {
        face.is_wild()
            && self.definition().guarded_faces.contains(&face)
            && !self.has(Switch::FreeWildFour)
    }

    pub fn guarded_face(self, side: DeckSide) -> Option<Face> {
        self.deck()
            .faces_on(side)
            .iter()
            .copied()
            .find(|&face| self.guards(face))
    }

    pub fn guards_wild_four(self) -> bool {
        self.guarded_face(DeckSide::Light).is_some()
    }

    pub fn has_challenges(self) -> bool {
        self.has_claims() || self.guards_wild_four()
    }

    /// The size of hand that knocks its holder out. A hand as it is dealt never does.
    pub fn knockout_limit(self) -> Option<u8> {
        self.knockout.map(|limit| limit.max(self.hand_size + 1))
    }

    /// Whether every turn ends with a card, unless there is none left to draw.
    pub fn forbids_passing(self) -> bool {
        self.has(Switch::DrawUntilPlayable) && self.has(Switch::PlayDrawn) && !self.has_challenges()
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
