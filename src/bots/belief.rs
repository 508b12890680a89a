//! What is believed of one hand. It moves with the hand.

use crate::cards::{Card, Color, Noted};
use crate::referee::Rules;

/// What is left of a card's likelihood once its holder has drawn instead of playing it. It is not
/// nothing, since a player may draw by choice.
pub const RULED_OUT: f32 = 0.03;
/// The same for a color that its holder has turned away from.
const AVOIDED: f32 = 0.6;

/// A card that was never seen, with how likely it is to be each thing, against any card of the
/// pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unseen {
    pub colors: [f32; 4],
    pub wild: f32,
    /// A bit for each [`Card::rank`] that is ruled out.
    pub not_ranks: u32,
}

impl Unseen {
    const FRESH: Self = Self { colors: [1.0; 4], wild: 1.0, not_ranks: 0 };

    pub fn rank_weight(&self, rank: usize) -> f32 {
        if self.not_ranks & (1 << rank) == 0 { 1.0 } else { RULED_OUT }
    }

    pub fn weight(&self, card: Card) -> f32 {
        match card.color.zip(card.rank()) {
            Some((color, rank)) => self.colors[color.place()] * self.rank_weight(rank),
            None => self.wild,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Belief {
    /// Cards seen in it, each with the chance that it is still there.
    pub known: Vec<(Card, f32)>,
    /// Oldest first.
    pub unseen: Vec<Unseen>,
    /// The color that it last named with a wild.
    pub named: Option<Color>,
    /// The cards that have come from it though they were ruled out.
    pub surprises: usize,
}

impl Belief {
    pub fn of_known(cards: &[Card], chance: f32) -> Self {
        Self { known: cards.iter().map(|&card| (card, chance)).collect(), ..Self::default() }
    }

    /// How many such cards it is known to hold.
    pub fn holds(&self, wanted: impl Fn(Card) -> bool) -> f32 {
        let known = self.known.iter().filter(|(card, _)| wanted(*card));
        known.map(|(_, chance)| chance).sum()
    }

    /// Adds the cards that were drawn, or drops those that left unnoticed.
    pub fn resize(&mut self, cards: u8) {
        let unseen = (f32::from(cards) - self.holds(|_| true)).round();
        self.unseen.resize(unseen as usize, Unseen::FRESH);
    }

    /// Says whether the card was known.
    fn forget(&mut self, card: Card) -> bool {
        let place = self.known.iter().position(|&(other, _)| other == card);
        place.map(|place| self.known.swap_remove(place)).is_some()
    }

    /// A card has left, and was seen.
    pub fn lose(&mut self, card: Card) {
        if self.forget(card) {
            return;
        }
        // The oldest has the most ruled out, so it is the likeliest to be what it still could be.
        let could_be = |unseen: &Unseen| unseen.weight(card) > RULED_OUT;
        if let Some(place) = self.unseen.iter().position(could_be) {
            self.unseen.remove(place);
        } else if self.unseen.pop().is_some() {
            self.surprises += 1;
            for unseen in &mut self.unseen {
                match card.color {
                    Some(color) => unseen.colors[color.place()] = 1.0,
                    None => unseen.wild = 1.0,
                }
            }
        }
    }

    /// The card that was just drawn has left, which says nothing about the rest.
    pub fn lose_newest(&mut self) {
        self.unseen.pop();
    }

    /// A card has left face down, and stood. Unless it is one that was known, any Liar card may
    /// have been it.
    pub fn lose_face_down(&mut self, claimed: Option<Card>, rules: Rules) {
        if claimed.is_some_and(|card| self.forget(card)) {
            return;
        }
        let suspects = self.holds(|card| rules.is_liar_card(card)) + self.unseen.len() as f32;
        let stays = 1.0 - 1.0 / suspects.max(1.0);
        for (card, chance) in &mut self.known {
            if rules.is_liar_card(*card) {
                *chance *= stays;
            }
        }
    }

    pub fn lose_all_of(&mut self, color: Color) {
        self.known.retain(|(card, _)| card.color != Some(color));
        self.rule_out_color(color);
    }

    /// A card that was turned up has gone back into it.
    pub fn take_back(&mut self, card: Card) {
        self.lose(card);
        self.known.push((card, 1.0));
    }

    /// Its holder had nothing to play on this card.
    pub fn rule_out_all_that_fits(&mut self, top: Noted) {
        let rank = top.card().and_then(Card::rank);
        for unseen in &mut self.unseen {
            unseen.wild = RULED_OUT;
            unseen.not_ranks |= rank.map_or(0, |rank| 1 << rank);
        }
        if let Some(color) = top.color {
            self.rule_out_color(color);
        }
    }

    pub fn rule_out_color(&mut self, color: Color) {
        for unseen in &mut self.unseen {
            unseen.colors[color.place()] = RULED_OUT;
        }
        self.named.take_if(|named| *named == color);
    }

    /// Its holder has changed the color from this one.
    pub fn avoid(&mut self, color: Color) {
        for unseen in &mut self.unseen {
            let weight = &mut unseen.colors[color.place()];
            *weight = (*weight * AVOIDED).max(weight.min(2.0 * RULED_OUT));
        }
    }
}
