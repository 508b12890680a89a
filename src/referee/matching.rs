//! Which cards may go on the top card (B3), or answer a penalty.

use super::{Judged, LastCard, Owed, Power, Referee, Refusal, Rule, Rules, Stacking, Switch};
use crate::cards::{DeckSide, Face, Noted};

/// What the round asks of a seat's next card.
#[derive(Clone, Copy)]
pub enum Demand {
    /// The top card is not known, or the round is not followed.
    AnyCard,
    Matching(Noted),
    /// Another card with this one's number.
    SameNumber(Noted),
    Answer {
        owed: Owed,
        top: Option<Noted>,
        rules: Rules,
    },
    NoCard(Refusal),
}

impl Demand {
    /// Gives the total of the stack that the card answers.
    pub(super) fn check(self, card: Noted) -> Result<u8, Refusal> {
        let is_met = self.is_met_by(card);
        match self {
            Self::Answer { owed, .. } if is_met => Ok(owed.cards),
            Self::Answer { owed, rules, .. } => {
                let rule = rules.rule_for_owing(owed);
                Err(Refusal::MustAnswer { seat: owed.victim, cards: owed.cards, rule })
            }
            Self::NoCard(refusal) => Err(refusal),
            Self::Matching(top) if !is_met => Err(Refusal::NoMatch { card, top }),
            Self::SameNumber(_) if !is_met => Err(Refusal::OnlyThatNumber),
            Self::AnyCard | Self::Matching(_) | Self::SameNumber(_) => Ok(0),
        }
    }

    pub fn is_met_by(self, card: Noted) -> bool {
        match self {
            Self::AnyCard => true,
            Self::Matching(top) => Match::of(card, Some(top)).is_some(),
            Self::SameNumber(top) => {
                card.is_number() && card.face.zip(top.face).is_none_or(|(own, other)| own == other)
            }
            Self::Answer { owed, top, rules } => {
                let hands_on = |face| rules.hands_on(face) && Match::of(card, top).is_some();
                owed.may_stack
                    && card
                        .face
                        .is_some_and(|face| rules.stacks_on(face, owed.face) || hands_on(face))
            }
            Self::NoCard(_) => false,
        }
    }
}

/// Why a card may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Match {
    Color,
    Face,
    Wild,
    /// Too little was noted to say no.
    Unknown,
}

impl Match {
    pub fn of(card: Noted, top: Option<Noted>) -> Option<Self> {
        let top = top.unwrap_or_default();
        if card.is_wild() {
            Some(Self::Wild)
        } else if card.color.is_some() && card.color == top.color {
            Some(Self::Color)
        } else if card.face.is_some() && card.face == top.face {
            Some(Self::Face)
        } else {
            (!card.is_whole() || top.color.is_none()).then_some(Self::Unknown)
        }
    }
}

impl Rules {
    /// Whether a draw card with the face `answer` adds to a stack whose last card is `last`.
    pub fn stacks_on(self, answer: Face, last: Face) -> bool {
        let Some(stacking) = self.stacking else { return false };
        let [own, other] = [answer, last].map(|face| self.power(face).penalty());
        own > 0
            && other > 0
            && match stacking {
                Stacking::Twos => answer == last && !last.is_wild(),
                Stacking::Same => answer == last,
                Stacking::Upward => own >= other,
                Stacking::Any => true,
            }
    }

    /// Whether a card with this face, if it fits, sends a penalty to someone else.
    pub fn hands_on(self, face: Face) -> bool {
        match self.power(face) {
            Power::Reverses => self.has(Switch::ReverseReturns),
            Power::Skips => self.has(Switch::SkipPasses),
            _ => false,
        }
    }

    /// Whether any card can answer this draw card.
    pub fn can_be_answered(self, face: Face) -> bool {
        let can_be_handed_on = self.has(Switch::ReverseReturns) || self.has(Switch::SkipPasses);
        self.stacks_on(face, face) || (can_be_handed_on && self.power(face).penalty() > 0)
    }

    /// The rule that says what answers a penalty.
    pub(super) fn rule_for_owing(self, owed: Owed) -> Rule {
        match self.stacking {
            _ if self.power(owed.face) == Power::DrawsToColor => Rule::F6,
            Some(stacking) => stacking.rule(),
            None if !owed.may_stack => Rule::B5,
            None if self.has(Switch::ReverseReturns) => Rule::ReverseReturns,
            None => Rule::SkipPasses,
        }
    }

    pub fn may_go_out_on(self, card: Noted) -> bool {
        match self.last_card {
            LastCard::Any => true,
            LastCard::NoWild => !card.is_wild(),
            LastCard::Number => card.is_number(),
        }
    }

    /// Whether the two may be copies of one card, for all that was noted.
    pub fn may_be_same(self, a: Noted, b: Noted) -> bool {
        let faces = match (a.face, b.face) {
            (Some(a), Some(b)) => a == b,
            (Some(face), None) | (None, Some(face)) => !self.has_effect(face),
            (None, None) => true,
        };
        faces && (a.is_wild() || a.color.is_none() || b.color.is_none() || a.color == b.color)
    }

    pub fn is_printed_on(self, card: Noted, side: DeckSide) -> bool {
        let faces = self.deck().faces_on(side);
        card.color.is_none_or(|color| color.side() == side)
            && card.face.map_or(!faces.is_empty(), |face| faces.contains(&face))
    }

    pub fn check_in_deck(self, card: Noted) -> Judged {
        if self.is_printed_on(card, DeckSide::Light) || self.is_printed_on(card, DeckSide::Dark) {
            return Ok(());
        }
        match (card.face, card.color) {
            (Some(face), _) if !self.deck().has(face) => Err(Refusal::NotInDeck(face)),
            (_, Some(color)) => Err(Refusal::NoSuchColor(color)),
            _ => Ok(()),
        }
    }
}

impl Stacking {
    pub(super) fn rule(self) -> Rule {
        match self {
            Self::Twos => Rule::StackingTwos,
            Self::Same => Rule::Stacking,
            Self::Upward => Rule::StackingUpward,
            Self::Any => Rule::StackingAny,
        }
    }
}

impl Referee {
    /// The faces with which the victim could answer, whatever their colors.
    pub fn answering_faces(&self, owed: Owed) -> impl Iterator<Item = Face> + Clone + use<> {
        let rules = self.rules;
        let faces = rules.deck().faces_on(self.side).iter().copied();
        faces.filter(move |&face| {
            owed.may_stack && (rules.stacks_on(face, owed.face) || rules.hands_on(face))
        })
    }
}
