//! The make-up of the two decks that are refereed.

use super::{Card, Color, Face};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deck {
    Classic,
    Liars { wild_fours: u8 },
}

impl Deck {
    const WILDS: u8 = 8;

    pub fn size(self) -> u16 {
        match self {
            Self::Classic => 108,
            Self::Liars { .. } => 112,
        }
    }

    pub fn most_players(self) -> u8 {
        match self {
            Self::Classic => 10,
            Self::Liars { .. } => 6,
        }
    }

    pub fn copies(self, card: Card) -> u8 {
        match (self, card.face) {
            (Self::Classic, _) if card.is_starred() => 0,
            (Self::Classic, Face::Number(0)) | (Self::Liars { .. }, Face::Number(_)) => 1,
            (Self::Classic, Face::Wild | Face::WildFour) => Self::WILDS / 2,
            (Self::Classic, Face::WildLiar) | (Self::Liars { .. }, Face::Wild) => 0,
            (Self::Liars { wild_fours }, Face::WildFour) => wild_fours,
            (Self::Liars { wild_fours }, Face::WildLiar) => Self::WILDS - wild_fours,
            _ => 2,
        }
    }

    pub fn has(self, face: Face) -> bool {
        !face.is_wild() || self.copies(Card::wild(face)) > 0
    }

    pub fn cards(self) -> &'static [Card] {
        static DECKS: LazyLock<[Vec<Card>; 3]> = LazyLock::new(|| {
            [Deck::Classic, Deck::Liars { wild_fours: 2 }, Deck::Liars { wild_fours: 4 }].map(Deck::printed)
        });
        &DECKS[match self {
            Self::Classic => 0,
            Self::Liars { wild_fours: 2 } => 1,
            Self::Liars { .. } => 2,
        }]
    }

    fn printed(self) -> Vec<Card> {
        let mut cards = Vec::with_capacity(self.size().into());
        let mut add = |card| cards.extend(std::iter::repeat_n(card, self.copies(card).into()));
        for color in Color::ALL {
            for face in Face::all().filter(|face| !face.is_wild()) {
                add(Card::colored(color, face));
                if face.is_number() {
                    add(Card::colored(color, face).with_star(true));
                }
            }
        }
        Face::WILDS.map(Card::wild).into_iter().for_each(add);
        cards
    }

    /// The rest of the deck, or the first card that it does not hold so often.
    pub fn without(self, mut named: impl Iterator<Item = Card>) -> Result<Vec<Card>, Card> {
        let mut spare = [0_u8; Card::KINDS];
        self.cards().iter().for_each(|card| spare[card.kind()] += 1);
        named
            .try_for_each(|card| spare[card.kind()].checked_sub(1).map(|left| spare[card.kind()] = left).ok_or(card))?;
        if spare == [0; Card::KINDS] {
            return Ok(Vec::new());
        }
        let is_spare = |card: &Card| spare[card.kind()].checked_sub(1).map(|left| spare[card.kind()] = left).is_some();
        Ok(self.cards().iter().copied().filter(is_spare).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Edition;

    #[test]
    fn each_deck_has_its_size_and_is_worth_1240() {
        let edition = Edition::find("classic").unwrap();
        for deck in [Deck::Classic, Deck::Liars { wild_fours: 2 }, Deck::Liars { wild_fours: 4 }] {
            let cards = deck.cards();
            assert_eq!(cards.len(), usize::from(deck.size()));
            assert_eq!(cards.iter().map(|&card| edition.points(card)).sum::<u32>(), 1240);
            assert!(cards.iter().all(|&card| card.to_string().parse::<Card>().unwrap() == card));
        }
    }
}
