//! The cards in one box. Each game's definition says which those are.

use super::{Card, Face};

pub struct Deck {
    /// In the order of [`Card::all`].
    cards: Vec<Card>,
    /// By [`Card::kind`].
    copies: [u8; Card::KINDS],
    most_players: u8,
}

impl Deck {
    pub fn new(most_players: u8, copies_of: impl Fn(Card) -> u8) -> Self {
        let mut cards = Vec::new();
        let mut copies = [0; Card::KINDS];
        for card in Card::all() {
            copies[card.kind()] = copies_of(card);
            cards.extend(std::iter::repeat_n(card, copies_of(card).into()));
        }
        Self { cards, copies, most_players }
    }

    pub fn size(&self) -> u16 {
        self.cards.len() as u16
    }

    pub fn most_players(&self) -> u8 {
        self.most_players
    }

    pub fn copies(&self, card: Card) -> u8 {
        self.copies[card.kind()]
    }

    /// A face that has colors comes in all of them, so one color tells.
    pub fn has(&self, face: Face) -> bool {
        self.copies(Card::colored(super::Color::Red, face)) > 0
    }

    pub fn faces(&self) -> impl Iterator<Item = Face> + Clone {
        Face::all().filter(|&face| self.has(face))
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The rest of the deck. The error is the first card that is named more often than it is there.
    pub fn without(&self, named: impl Iterator<Item = Card>) -> Result<Vec<Card>, Card> {
        let mut spare = self.copies;
        for card in named {
            spare[card.kind()] = spare[card.kind()].checked_sub(1).ok_or(card)?;
        }
        let mut rest = Vec::with_capacity(self.cards.len());
        for &card in &self.cards {
            if spare[card.kind()] > 0 {
                spare[card.kind()] -= 1;
                rest.push(card);
            }
        }
        Ok(rest)
    }
}
