//! Counting cards: what a seat's view and memory say about the hands that it cannot see.

use super::Memory;
use super::belief::{RULED_OUT, Unseen};
use crate::cards::{Card, Color, Face};
use crate::dealer::View;
use crate::referee::{BySeat, Phase, Seat};

/// A liar has about so many claims to choose from, where an honest player has few.
const CLAIMS_TO_CHOOSE_FROM: f32 = 8.0;

/// The cards whose place is not known.
struct Loose {
    by_kind: [f32; Card::KINDS],
    by_color_and_rank: [[f32; Card::RANKS]; 4],
    by_color: [f32; 4],
    wilds: f32,
    all: f32,
}

/// What one unseen card may be.
struct Guess {
    unseen: Unseen,
    /// Turns its weight for a loose card into the chance that it is that card.
    scale: f32,
    /// The chance that it is of each color.
    colors: [f32; 4],
}

pub struct Reading<'a> {
    pub view: &'a View<'a>,
    pub memory: &'a Memory,
    loose: Loose,
    guesses: BySeat<Vec<Guess>>,
}

impl Loose {
    fn new(view: &View, memory: &Memory) -> Self {
        let mut loose = Self {
            by_kind: [0.0; Card::KINDS],
            by_color_and_rank: [[0.0; Card::RANKS]; 4],
            by_color: [0.0; 4],
            wilds: 0.0,
            all: 0.0,
        };
        for &(card, copies) in view.referee.rules().deck().kinds_on(view.referee.side()) {
            loose.by_kind[card.kind()] = copies.into();
        }
        for card in view.seen_on_table().chain(view.hand.iter().copied()) {
            loose.by_kind[card.kind()] -= 1.0;
        }
        for &(card, chance) in view.others().flat_map(|seat| &memory.hands[seat].known) {
            loose.by_kind[card.kind()] -= chance;
        }
        for &(card, _) in view.referee.rules().deck().kinds_on(view.referee.side()) {
            let copies = loose.by_kind[card.kind()].max(0.0);
            loose.by_kind[card.kind()] = copies;
            match card.color.zip(card.rank()) {
                Some((color, rank)) => loose.by_color_and_rank[color.place()][rank] += copies,
                None => loose.wilds += copies,
            }
        }
        loose.by_color = loose.by_color_and_rank.map(|ranks| ranks.iter().sum());
        loose.all = (loose.by_color.iter().sum::<f32>() + loose.wilds).max(1.0);
        loose
    }

    fn guess(&self, unseen: Unseen) -> Guess {
        let mut copies = self.by_color;
        let ruled_out = (0..Card::RANKS).filter(|&rank| unseen.rank_weight(rank) < 1.0);
        for rank in ruled_out {
            for (copies, ranks) in copies.iter_mut().zip(&self.by_color_and_rank) {
                *copies -= ranks[rank] * (1.0 - RULED_OUT);
            }
        }
        let weights: [f32; 4] = std::array::from_fn(|color| copies[color] * unseen.colors[color]);
        let scale = 1.0 / (weights.iter().sum::<f32>() + self.wilds * unseen.wild).max(0.001);
        Guess { unseen, scale, colors: weights.map(|weight| weight * scale) }
    }
}

impl<'a> Reading<'a> {
    pub fn new(view: &'a View<'a>, memory: &'a Memory) -> Self {
        let loose = Loose::new(view, memory);
        let mut guesses = BySeat::<Vec<Guess>>::default();
        for seat in view.others() {
            let unseen = &memory.hands[seat].unseen;
            guesses[seat] = unseen.iter().map(|&unseen| loose.guess(unseen)).collect();
        }
        Self { view, memory, loose, guesses }
    }

    /// The chance that the seat holds any such card, counting one that it has put face down.
    /// `if_unseen` gives the chance that an unseen card is one.
    fn holds(
        &self,
        seat: Seat,
        wanted: impl Fn(Card) -> bool,
        if_unseen: impl Fn(&Guess) -> f32,
    ) -> f32 {
        let none_known = 1.0 - self.memory.hands[seat].holds(wanted).min(1.0);
        let misses = self.guesses[seat].iter().map(|guess| 1.0 - if_unseen(guess).min(1.0));
        1.0 - none_known * misses.product::<f32>()
    }

    pub fn holds_color(&self, seat: Seat, color: Color) -> f32 {
        self.holds(seat, |card| card.color == Some(color), |guess| guess.colors[color.place()])
    }

    pub fn holds_wild(&self, seat: Seat) -> f32 {
        let if_unseen = |guess: &Guess| guess.scale * guess.unseen.wild * self.loose.wilds;
        self.holds(seat, |card| card.face.is_wild(), if_unseen)
    }

    pub fn holds_card(&self, seat: Seat, card: Card) -> f32 {
        let copies = self.loose_copies(card);
        let if_unseen = |guess: &Guess| guess.scale * guess.unseen.weight(card) * copies;
        self.holds(seat, |other| other == card, if_unseen)
    }

    /// A card of this color or with this face, and no wild.
    pub fn holds_match(&self, seat: Seat, color: Color, face: Face) -> f32 {
        let Some(rank) = Card::colored(color, face).rank() else {
            return self.holds_color(seat, color);
        };
        let if_unseen = |guess: &Guess| {
            let other_colors = (0..4).filter(|&place| place != color.place());
            let weights = other_colors.map(|place| {
                guess.unseen.colors[place] * self.loose.by_color_and_rank[place][rank]
            });
            guess.colors[color.place()]
                + weights.sum::<f32>() * guess.unseen.rank_weight(rank) * guess.scale
        };
        self.holds(seat, |card| card.color == Some(color) || card.face == face, if_unseen)
    }

    /// A rougher guess, which goes only by how many such cards are loose.
    pub fn holds_any(&self, seat: Seat, wanted: impl Fn(Card) -> bool) -> f32 {
        let share = self.loose_mean(|card| f32::from(u8::from(wanted(card))));
        self.holds(seat, wanted, |_| share)
    }

    /// The mean over all the cards whose place is not known.
    pub fn loose_mean(&self, value: impl Fn(Card) -> f32) -> f32 {
        let referee = self.view.referee;
        let kinds = referee.rules().deck().kinds_on(referee.side()).iter();
        let sum: f32 = kinds.map(|&(card, _)| self.loose_copies(card) * value(card)).sum();
        sum / self.loose.all
    }

    pub fn loose_copies(&self, card: Card) -> f32 {
        self.loose.by_kind[card.kind()]
    }

    /// Those of this color whose [`Card::rank`] has its bit in `ranks`.
    pub fn loose_of(&self, color: Color, ranks: u32) -> f32 {
        let by_rank = self.loose.by_color_and_rank[color.place()].iter().enumerate();
        match ranks {
            0 => 0.0,
            u32::MAX => self.loose.by_color[color.place()],
            _ => by_rank.map(|(rank, copies)| copies * (ranks >> rank & 1) as f32).sum(),
        }
    }

    /// Of a color, or of the wilds.
    pub fn loose_share(&self, color: Option<Color>) -> f32 {
        color.map_or(self.loose.wilds, |color| self.loose.by_color[color.place()]) / self.loose.all
    }

    /// The chance that someone challenges a claim of this seat's.
    pub fn scrutiny(&self) -> f32 {
        let believes = |seat| 1.0 - self.memory.tells.doubts[seat].estimate();
        1.0 - self.view.opponents().map(believes).product::<f32>()
    }

    /// The chance that the seat had the cards to do honestly what can now be challenged.
    pub fn had_the_cards(&self, of: Seat) -> f32 {
        let referee = self.view.referee;
        let has = |color: Option<Color>| color.map_or(0.0, |color| self.holds_color(of, color));
        match referee.phase() {
            Phase::Claimed { play, .. } => {
                let claimed = referee.rules().claimed_card(play.card);
                claimed.map_or(0.0, |card| self.holds_card(of, card))
            }
            Phase::WildChallenge(_) => has(referee.color()),
            _ => 1.0 - has(self.memory.color_before),
        }
    }

    /// The chance that the seat had nothing of the color in force, and so had cause to lie.
    pub fn was_stuck(&self, of: Seat) -> f32 {
        1.0 - self
            .view
            .referee
            .color()
            .map_or(0.0, |color| self.holds_color(of, color))
    }

    /// The chance that a challenge of that seat would succeed.
    pub fn chance_of_lie(&self, of: Seat) -> f32 {
        let honest = self.had_the_cards(of);
        let lies = self.memory.tells.lies[of].estimate();
        let dishonest = match self.view.referee.phase() {
            Phase::Claimed { .. } => lies * (0.3 + self.was_stuck(of)) / CLAIMS_TO_CHOOSE_FROM,
            // Whoever has the color must lay it.
            Phase::WildChallenge(_) => 1.0 - honest,
            _ => lies * lies * (1.0 - honest),
        };
        dishonest / (dishonest + honest).max(f32::MIN_POSITIVE)
    }
}
