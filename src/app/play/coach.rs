//! A first game's tips, and the coach's hints.

use super::Perspective;
use crate::cards::Card;
use crate::coach;
use crate::dealer::{Action, Next};
use crate::referee::{Move, Phase};

/// Each is shown until the person has once acted on it.
#[derive(Debug, enumset::EnumSetType)]
pub enum Tip {
    Challenge,
    Uno,
    LiarCard,
    SevenZero,
}

impl Tip {
    /// Its message, and its entry among the tips that were seen.
    pub fn id(self) -> &'static str {
        match self {
            Self::Challenge => "tip-challenge",
            Self::Uno => "tip-uno",
            Self::LiarCard => "tip-liar-card",
            Self::SevenZero => "tip-seven-zero",
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Hint {
    /// With bold marks.
    pub text: String,
    /// The one that it points at.
    pub card: Option<Card>,
}

impl Perspective<'_> {
    pub fn tip(&self) -> Option<Tip> {
        let view = self.my_view()?;
        let rules = view.referee.rules();
        if !rules.has_claims() || self.round.around.remote.is_live || self.round.beat().is_some() {
            return None;
        }
        let is_my_turn = self.asked() == Next::Turn(view.me) && view.referee.phase() == Phase::Open;
        let applies = |tip: &Tip| match tip {
            Tip::Challenge => self.is_asked_about_a_claim(),
            Tip::Uno => is_my_turn && view.hand.len() == 2,
            Tip::LiarCard => is_my_turn && view.hand.iter().any(|&card| rules.is_liar_card(card)),
            Tip::SevenZero => {
                is_my_turn && view.hand.iter().any(|card| rules.power(card.face).moves_hands())
            }
        };
        self.round.around.tips_seen.complement().iter().find(applies)
    }

    fn is_asked_about_a_claim(&self) -> bool {
        self.doubters().is_some() && Some(self.asked()) == self.me.map(Next::Offer)
    }

    /// None while this seat has nothing to decide.
    pub fn hint(&self) -> Option<Hint> {
        let view = self.my_view()?;
        let is_my_turn = self.asked() == Next::Turn(view.me);
        let names = self.round.saved.names();
        let mut memory = self.round.memory(view.me);
        let now = self.round.view(view.me)?;
        if let Some(advice) = self.doubters().and(coach::on_claim(&now, &memory))
            && (!is_my_turn || matches!(advice.action, Some(Action::Challenge { .. })))
        {
            return Some(Hint { text: advice.in_words(&now, &names), card: None });
        } else if !is_my_turn {
            return None;
        }
        // Taking the turn makes a plain claim stand.
        if matches!(now.referee.phase(), Phase::Claimed { .. }) {
            memory.observe(&view, Move::Stands, &now.referee.preview(Move::Stands).ok()?);
        }
        let advice = coach::on_turn(&view, &memory);
        Some(Hint { text: advice.in_words(&view, &names), card: advice.card() })
    }
}
