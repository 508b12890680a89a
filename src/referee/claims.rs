//! Which way up a card goes, what may be claimed, and what is a lie (L2, L6, L8).

use super::{Judged, Refusal, Rules, Switch, Verdict};
use crate::cards::{Card, Color, DeckSide, Face, Noted};

const COLORS: [Color; 4] = DeckSide::Light.colors();

impl Rules {
    /// Whether cards go face down, and may be lies.
    pub fn has_claims(self) -> bool {
        self.definition().is_liar_card.is_some()
    }

    /// Whether the card must go face down. Any other is a Regular card.
    pub fn is_liar_card(self, card: Card) -> bool {
        self.definition()
            .is_liar_card
            .is_some_and(|is_liar_card| is_liar_card(card))
    }

    /// Whether a Regular card may go face down too.
    pub fn allows_regular_bluffs(self) -> bool {
        self.has_claims() && !self.has(Switch::NoRegularBluff)
    }

    /// The only card that would make the claim true.
    pub fn claimed_card(self, claim: Noted) -> Option<Card> {
        claim
            .card()
            .map(|card| card.with_star(true))
            .filter(|&card| self.is_liar_card(card))
    }

    fn may_claim(self, face: Face) -> bool {
        self.claimed_card(Noted::new(Color::Red, face)).is_some()
    }

    pub fn claimable_faces(self) -> impl Iterator<Item = Face> + Clone {
        self.deck().faces().filter(move |&face| self.may_claim(face))
    }

    /// Every card that a claim can name, face by face.
    pub fn claimable_cards(self) -> impl Iterator<Item = Card> + Clone {
        self.claimable_faces().flat_map(|face| {
            // A wild is one card, whichever color is named.
            let colors = if face.is_wild() { &COLORS[..1] } else { &COLORS[..] };
            colors
                .iter()
                .map(move |&color| Card::colored(color, face).with_star(true))
        })
    }

    /// Whether the face is printed on Liar cards alone, so that it never lies face up.
    pub fn always_goes_face_down(self, face: Face) -> bool {
        self.is_liar_card(Card::colored(Color::Red, face))
    }

    pub fn check_way_up(self, card: Noted, face_down: bool) -> Judged {
        self.check_in_deck(card)?;
        if face_down && !self.has_claims() {
            return Err(Refusal::NoClaimsInClassic);
        }
        match card.face {
            Some(face) if face_down && !self.may_claim(face) => Err(Refusal::ClaimedWildLiar),
            Some(face) if !face_down && self.always_goes_face_down(face) => {
                Err(Refusal::GoesFaceDown)
            }
            Some(_) | None => Ok(()),
        }
    }

    /// What a challenge finds when this card lies under the claim, which may not have been noted.
    pub(super) fn verdict(self, claim: Option<Noted>, card: Card) -> Result<Verdict, Refusal> {
        if !self.is_liar_card(card) {
            return Ok(Verdict::Regular);
        }
        self.compare(claim.ok_or(Refusal::CannotJudge)?, card)
    }

    pub(super) fn compare(self, claim: Noted, card: Card) -> Result<Verdict, Refusal> {
        if !self.may_be_same(claim, card.into()) {
            Ok(Verdict::Lying)
        } else if claim.card().is_some() {
            Ok(Verdict::Honest)
        } else {
            Err(Refusal::CannotJudge)
        }
    }

    /// Whether a challenge of the claim would succeed.
    pub fn is_lie(self, claim: Noted, card: Card) -> bool {
        self.verdict(Some(claim), card) != Ok(Verdict::Honest)
    }
}
