//! The rules that depend on a hand. The dealer brings the hand; at a real table the players see to
//! them.

use super::{Judged, Match, Phase, Play, Power, Referee, Refusal, Seat, Switch};
use crate::cards::{Card, Face};

impl Referee {
    /// Whether this card of the hand, truthfully named, goes on the top card.
    fn fits(&self, hand: &[Card], card: Card) -> bool {
        Match::of(card.into(), self.top).is_some() && !self.would_end_badly(hand, card)
    }

    /// Whether the card would empty the hand, and is not one to go out on.
    pub fn would_end_badly(&self, hand: &[Card], card: Card) -> bool {
        let takes_all_along = || {
            self.rules.power(card.face) == Power::DiscardsAll
                && hand.iter().all(|other| other.color == card.color)
        };
        !self.rules.may_go_out_on(card.into()) && (hand.len() == 1 || takes_all_along())
    }

    /// The cards that this turn can use (B4). `drawn` is the card that it last drew.
    pub fn cards_in_play<'a>(&self, hand: &'a [Card], drawn: &'a Option<Card>) -> &'a [Card] {
        if matches!(self.phase, Phase::Drawn { .. }) { drawn.as_slice() } else { hand }
    }

    /// That the seat holds the card, and may use it now.
    pub fn check_held(&self, by: Seat, hand: &[Card], card: Card) -> Judged {
        if self.usable_cards(by, hand).contains(&card) {
            Ok(())
        } else {
            Err(Refusal::NotInHand(card))
        }
    }

    /// B4 and L2, for the real card behind a play or a claim.
    pub fn check_real_card(
        &self,
        play: Play,
        card: Card,
        face_down: bool,
        drawn: Option<Card>,
    ) -> Judged {
        let has_drawn = matches!(self.phase, Phase::Drawn { by, .. } if by == play.by);
        let is_liar_card = self.rules.is_liar_card(card);
        if has_drawn && drawn != Some(card) {
            Err(Refusal::OnlyTheDrawnCard)
        } else if !face_down && is_liar_card {
            Err(Refusal::GoesFaceDown)
        } else if face_down && !is_liar_card && !self.rules.allows_regular_bluffs() {
            Err(Refusal::NoRegularBluff)
        } else {
            Ok(())
        }
    }

    /// With dealt cards, a Wild Liar's Challenge goes on only once every card is down (W2).
    pub fn check_all_have_laid(&self) -> Judged {
        match self.phase {
            Phase::WildChallenge(wild) if !wild.noted.contains_all(wild.unchallenged) => {
                Err(Refusal::NotAllHaveLaid)
            }
            _ => Ok(()),
        }
    }

    pub fn check_draw(&self, hand: &[Card], drawn: Option<Card>) -> Judged {
        match self.phase {
            Phase::Open
                if self.rules.has(Switch::MustPlay)
                    && hand.iter().any(|&card| self.fits(hand, card)) =>
            {
                Err(Refusal::MustPlay)
            }
            Phase::Drawn { .. }
                if self.rules.has(Switch::DrawUntilPlayable) && !self.draws_on(hand, drawn) =>
            {
                Err(if drawn.is_some() { Refusal::DrewAPlayableCard } else { Refusal::AlreadyDrew })
            }
            _ => Ok(()),
        }
    }

    /// Nobody is made to bluff with a card that they have just drawn.
    pub fn check_pass(&self, hand: &[Card], drawn: Option<Card>) -> Judged {
        let is_playable = |card| self.fits(hand, card) && !self.is_barred(hand, card);
        if self.rules.has(Switch::DrawUntilPlayable) && self.draws_on(hand, drawn) {
            Err(Refusal::MustDrawOn)
        } else if self.rules.has(Switch::PlayDrawn) && drawn.is_some_and(is_playable) {
            Err(Refusal::MustPlayDrawn)
        } else {
            Ok(())
        }
    }

    fn draws_on(&self, hand: &[Card], drawn: Option<Card>) -> bool {
        drawn.is_some_and(|card| !self.fits(hand, card))
    }

    /// Whether the hand has the color in force. That bars a classic Wild Draw Four (C2), and binds
    /// a laid card (W2).
    pub fn holds_color(&self, hand: &[Card]) -> bool {
        self.color()
            .is_some_and(|color| hand.iter().any(|card| card.color == Some(color)))
    }

    /// Whether a challenge would find this card to be a bluff (C2).
    pub fn is_barred(&self, hand: &[Card], card: Card) -> bool {
        self.rules.guards(card.face) && self.holds_color(hand)
    }

    /// Under `exact-lay`, a card that could be true has to be given a name to be judged by.
    pub fn check_laid_name(&self, card: Card, named: Option<Face>) -> Judged {
        let judged_by_name = self.rules.has(Switch::ExactLay) && card.color == self.color();
        if judged_by_name && named.is_none() { Err(Refusal::NotNamed) } else { Ok(()) }
    }

    pub fn check_laid_card(&self, hand: &[Card], card: Card) -> Judged {
        match self.color() {
            Some(color) if card.color != Some(color) && self.holds_color(hand) => {
                Err(Refusal::MustLayColor(color))
            }
            _ => Ok(()),
        }
    }
}
