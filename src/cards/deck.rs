//! The cards in one box. Each game's definition says which those are.

use super::{Card, DeckSide, Face, Noted};

/// It has no factor in common with the size of a two-sided deck. So stepping through the dark sides
/// by it meets each once, and gives two copies of a light side different backs.
const PAIRING_STEP: usize = 37;

pub struct Deck {
    /// Light side up, in the order of [`Card::all`].
    cards: Vec<Card>,
    /// Of the light side, and of the dark one.
    faces: [Vec<Face>; 2],
    /// The different cards of each side, and how many of each.
    kinds: [Vec<(Card, u8)>; 2],
    /// On one side, by [`Card::kind`].
    copies: [u8; Card::KINDS],
    most_players: u8,
}

fn printed(side: DeckSide, copies_of: impl Fn(Card) -> u8) -> Vec<Card> {
    Card::all()
        .into_iter()
        .filter(|card| card.color.is_none_or(|color| color.side() == side))
        .flat_map(|card| std::iter::repeat_n(card, copies_of(card).into()))
        .collect()
}

impl Deck {
    pub fn new(most_players: u8, copies_of: impl Fn(Card) -> u8) -> Self {
        Self::of(most_players, printed(DeckSide::Light, copies_of))
    }

    /// Which sides are printed back to back is not published, so the pairing is our own.
    pub fn two_sided(most_players: u8, copies_of: impl Fn(DeckSide, Card) -> u8) -> Self {
        let [light, dark] = [DeckSide::Light, DeckSide::Dark]
            .map(|side| printed(side, |card| copies_of(side, card)));
        let backs = dark.into_iter().cycle().step_by(PAIRING_STEP);
        let cards = light.into_iter().zip(backs).map(|(front, back)| front.with_back(back));
        Self::of(most_players, cards.collect())
    }

    fn of(most_players: u8, cards: Vec<Card>) -> Self {
        let fronts: Vec<Card> = cards.iter().map(|card| card.front()).collect();
        let backs: Vec<Card> = cards.iter().filter_map(|card| card.back()).collect();
        let mut copies = [0; Card::KINDS];
        let sides = [fronts, backs];
        let faces = sides.each_ref().map(|side| {
            for card in side {
                copies[card.kind()] = side.iter().filter(|&other| other == card).count() as u8;
            }
            Face::all()
                .filter(|&face| side.iter().any(|card| card.face == face))
                .collect()
        });
        let kinds = sides.map(|side| {
            let printed = Card::all().into_iter().filter(|card| side.contains(card));
            printed.map(|card| (card, copies[card.kind()])).collect()
        });
        Self { cards, faces, kinds, copies, most_players }
    }

    pub fn size(&self) -> u16 {
        self.cards.len() as u16
    }

    pub fn most_players(&self) -> u8 {
        self.most_players
    }

    pub fn is_two_sided(&self) -> bool {
        !self.faces_on(DeckSide::Dark).is_empty()
    }

    /// Of its front.
    pub fn copies(&self, card: Card) -> u8 {
        self.copies[card.kind()]
    }

    pub fn faces_on(&self, side: DeckSide) -> &[Face] {
        &self.faces[side as usize]
    }

    pub fn kinds_on(&self, side: DeckSide) -> &[(Card, u8)] {
        &self.kinds[side as usize]
    }

    /// On either side.
    pub fn has(&self, face: Face) -> bool {
        self.faces.iter().any(|faces| faces.contains(&face))
    }

    pub fn faces(&self) -> impl Iterator<Item = Face> + Clone {
        let light = self.faces_on(DeckSide::Light);
        let dark = self.faces_on(DeckSide::Dark).iter();
        light.iter().chain(dark.filter(|face| !light.contains(face))).copied()
    }

    /// What a record means by a spelling that two faces share: `WC`, or `?+4`.
    pub fn meaning_of(&self, card: Noted) -> Noted {
        let face = match (card.face, card.color) {
            (Some(Face::WildRoulette), _) if self.has(Face::WildDrawColor) => Face::WildDrawColor,
            (Some(Face::DrawFour), None) if !self.has(Face::DrawFour) => Face::WildFour,
            _ => return card,
        };
        Noted { face: Some(face), ..card }
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The rest of the deck. The error is the first card that is named more often than it is there.
    /// Cards with two sides may be paired in any way.
    pub fn without(&self, named: impl Iterator<Item = Card> + Clone) -> Result<Vec<Card>, Card> {
        let is_two_sided = self.is_two_sided();
        if let Some(odd) = named.clone().find(|card| card.back().is_some() != is_two_sided) {
            return Err(odd);
        }
        let mut rest = self.sides_without(named.clone(), |card| Some(card.front()))?;
        if is_two_sided {
            for (card, back) in rest.iter_mut().zip(self.sides_without(named, Card::back)?) {
                *card = card.with_back(back);
            }
        }
        Ok(rest)
    }

    fn sides_without(
        &self,
        named: impl Iterator<Item = Card>,
        side_of: impl Fn(Card) -> Option<Card>,
    ) -> Result<Vec<Card>, Card> {
        let mut spare = self.copies;
        for card in named.filter_map(&side_of) {
            spare[card.kind()] = spare[card.kind()].checked_sub(1).ok_or(card)?;
        }
        let mut rest = Vec::with_capacity(self.cards.len());
        for card in self.cards.iter().copied().filter_map(&side_of) {
            if spare[card.kind()] > 0 {
                spare[card.kind()] -= 1;
                rest.push(card);
            }
        }
        Ok(rest)
    }
}
