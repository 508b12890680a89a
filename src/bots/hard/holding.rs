//! A hand summed up by what its cards do.

use crate::bots::Stakes;
use crate::cards::{Card, Color, Noted};
use crate::dealer::View;
use crate::referee::{Play, Power};

/// One card of a hand.
#[derive(Clone, Copy)]
pub struct Held {
    pub card: Card,
    pub power: Power,
    /// Whether its player would be the next to play.
    pub plays_again: bool,
    pub is_liar_card: bool,
    pub worth: f32,
}

impl Held {
    pub fn all(view: &View, stakes: &Stakes) -> Vec<Self> {
        let referee = view.referee;
        let describe = |&card: &Card| {
            let power = referee.rules().power(card.face);
            let may_play_again = power.attacks() || power == Power::Reverses;
            let play = Play::new(view.me, Noted { color: referee.color(), ..card.into() });
            Self {
                card,
                power,
                plays_again: may_play_again && referee.next_player_after(play) == view.me,
                is_liar_card: referee.rules().is_liar_card(card),
                worth: stakes.worth(card, referee.side()),
            }
        };
        view.hand.iter().map(describe).collect()
    }
}

/// The cards of one color, or the wilds.
#[derive(Clone, Copy, Default)]
pub struct Suit {
    pub cards: usize,
    pub attacks: usize,
    pub liar_cards: usize,
    pub hand_movers: usize,
    /// Those that let their player play again.
    pub again: usize,
    /// A bit for each [`Card::rank`] that it has, and for each of those that play again.
    pub ranks: u32,
    again_ranks: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Holding {
    pub colors: [Suit; 4],
    pub wilds: Suit,
    pub cards: usize,
    pub numbers: usize,
    /// The cards that all of it would make others draw, and the most for one card.
    pub penalties: usize,
    pub largest_penalty: u8,
    pub worth: f32,
}

pub fn rank_bit(card: Card) -> u32 {
    card.rank().map_or(0, |rank| 1 << rank)
}

impl Holding {
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Held>) -> Self {
        let mut holding = Self::default();
        for held in cards {
            holding.cards += 1;
            holding.numbers += usize::from(held.card.face.is_number());
            holding.penalties += usize::from(held.power.penalty());
            holding.largest_penalty = holding.largest_penalty.max(held.power.penalty());
            holding.worth += held.worth;
            let suit = match held.card.color {
                Some(color) => &mut holding.colors[color.place()],
                None => &mut holding.wilds,
            };
            suit.cards += 1;
            suit.attacks += usize::from(held.power.attacks());
            suit.liar_cards += usize::from(held.is_liar_card);
            suit.hand_movers += usize::from(held.power.moves_hands());
            suit.ranks |= rank_bit(held.card);
            if held.plays_again {
                suit.again += 1;
                suit.again_ranks |= rank_bit(held.card);
            }
        }
        holding
    }

    pub fn suit(&self, color: Color) -> Suit {
        self.colors[color.place()]
    }

    /// Over the four colors and the wilds.
    pub fn sum(&self, count: impl Fn(&Suit) -> usize) -> usize {
        self.colors.iter().chain([&self.wilds]).map(count).sum()
    }

    pub fn colors_held(&self) -> usize {
        self.colors.iter().filter(|suit| suit.cards > 0).count()
    }

    pub fn longest(&self) -> usize {
        self.colors.iter().map(|suit| suit.cards).max().unwrap_or(0)
    }

    /// About how many cards would be left after playing on this card for as long as the turn
    /// lasts.
    pub fn left_after_run(&self, top: Noted) -> usize {
        let Some(color) = top.color else { return self.cards };
        let rank = top.card().map_or(0, rank_bit);
        self.cards - self.longest_run(color.place(), rank, self.wilds.again, 0)
    }

    /// It plays all of one color that give another turn. Then it goes on to another color, by a
    /// shared face or with one of the `wilds` that give another turn, or ends with any other card.
    fn longest_run(&self, color: usize, top_rank: u32, wilds: usize, colors_done: u8) -> usize {
        let suit = self.colors[color];
        let ranks = if suit.again > 0 { suit.again_ranks } else { top_rank };
        let ends = |other: &Suit| other.cards > other.again;
        let ends_by_face = |other: &Suit| other.ranks & !other.again_ranks & ranks != 0;
        let can_end = ends(&suit)
            || ends(&self.wilds)
            || self
                .colors
                .iter()
                .any(|other| (wilds > 0 && ends(other)) || ends_by_face(other));
        let mut longest = wilds + usize::from(can_end);
        let colors_done = colors_done | 1 << color;
        for (next, other) in self.colors.iter().enumerate() {
            if colors_done & 1 << next != 0 || other.again == 0 {
                continue;
            } else if other.again_ranks & ranks != 0 {
                longest = longest.max(self.longest_run(next, 0, wilds, colors_done));
            } else if wilds > 0 {
                longest = longest.max(1 + self.longest_run(next, 0, wilds - 1, colors_done));
            }
        }
        suit.again + longest
    }
}
