//! The rules that depend on a hand. The dealer brings the hand; at a real table the players see to them.

use super::{Judged, Match, Phase, Play, Referee, Refusal, Switch};
use crate::cards::{Card, Face};

impl Referee {
    /// Whether the card, truthfully named, goes on the top card.
    pub fn fits(&self, card: Card) -> bool {
        Match::of(card.into(), self.top).is_some()
    }

    /// B4 and L2, for the real card behind a play or a claim. `drawn` is the card that this turn last drew.
    pub fn check_real_card(&self, play: Play, card: Card, face_down: bool, drawn: Option<Card>) -> Judged {
        if matches!(self.phase, Phase::Drawn { by, .. } if by == play.by) && drawn != Some(card) {
            Err(Refusal::OnlyTheDrawnCard)
        } else if !face_down && self.rules.is_liars() && card.is_liar() {
            Err(Refusal::GoesFaceDown)
        } else if face_down && !card.is_liar() && self.rules.has(Switch::NoRegularBluff) {
            Err(Refusal::NoRegularBluff)
        } else {
            Ok(())
        }
    }

    pub fn check_draw(&self, hand: &[Card], drawn: Option<Card>) -> Judged {
        match self.phase {
            Phase::Open if self.rules.has(Switch::MustPlay) && hand.iter().any(|&card| self.fits(card)) => {
                Err(Refusal::MustPlay)
            }
            Phase::Drawn { .. } if self.rules.has(Switch::DrawUntilPlayable) && !self.draws_on(drawn) => {
                Err(if drawn.is_some() { Refusal::DrewAPlayableCard } else { Refusal::AlreadyDrew })
            }
            _ => Ok(()),
        }
    }

    pub fn check_pass(&self, drawn: Option<Card>) -> Judged {
        let must_draw = self.rules.has(Switch::DrawUntilPlayable) && self.draws_on(drawn);
        if must_draw && matches!(self.phase, Phase::Drawn { .. }) { Err(Refusal::MustDrawOn) } else { Ok(()) }
    }

    fn draws_on(&self, drawn: Option<Card>) -> bool {
        drawn.is_some_and(|card| !self.fits(card))
    }

    /// Whether the hand has the color in force. That bars a classic Wild Draw Four (C2), and binds a laid card (W2).
    fn holds_color(&self, hand: &[Card]) -> bool {
        self.color().is_some_and(|color| hand.iter().any(|card| card.color == Some(color)))
    }

    /// Whether a challenge would find this card to be a bluff (C2).
    pub fn is_barred(&self, hand: &[Card], card: Card) -> bool {
        card.face == Face::WildFour && self.rules.guards_wild_four() && self.holds_color(hand)
    }

    /// Under `exact-lay`, a card that could be true has to be given a name to be judged by.
    pub fn check_laid_name(&self, card: Card, named: Option<Face>) -> Judged {
        let judged_by_name = self.rules.has(Switch::ExactLay) && card.color == self.color();
        if judged_by_name && named.is_none() { Err(Refusal::NotNamed) } else { Ok(()) }
    }

    pub fn check_laid_card(&self, hand: &[Card], card: Card) -> Judged {
        match self.color() {
            Some(color) if card.color != Some(color) && self.holds_color(hand) => Err(Refusal::MustLayColor(color)),
            _ => Ok(()),
        }
    }
}
