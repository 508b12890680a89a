//! What a seat can gather by watching: who holds what, who lacks what, and who lies and challenges.

use crate::cards::{Card, Color, Noted};
use crate::dealer::View;
use crate::referee::{
    BySeat, Effect, Evidence, Move, Phase, Referee, Rule, Rules, Seat, Step, Verdict,
};

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rate {
    pub times: f32,
    pub chances: f32,
}

impl Rate {
    fn count(&mut self, happened: bool) {
        self.times += f32::from(u8::from(happened));
        self.chances += 1.0;
    }

    /// Begins near one in three, and follows the evidence.
    pub fn estimate(self) -> f32 {
        (self.times + 0.5) / (self.chances + 1.5)
    }
}

/// Each seat's habits, from public rulings alone. They last for a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tells {
    /// Of its challenged claims. A last card is left out, since it is played honestly or not at
    /// all.
    pub lies: BySeat<Rate>,
    pub doubts: BySeat<Rate>,
    /// Of its turns: a seat that never has to draw is lying its way through.
    pub draws: BySeat<Rate>,
    claimant: Option<Seat>,
}

impl Tells {
    pub fn observe(&mut self, seats: usize, ruling: &[Step]) {
        let last_card = ruling.iter().any(|step| matches!(step.effect, Effect::Out(_)));
        for step in ruling {
            match step.effect {
                Effect::Claims(play) | Effect::Plays(play) => {
                    self.claimant = Some(play.by);
                    self.draws[play.by].count(false);
                }
                Effect::DrawsByChoice { seat, .. } => self.draws[seat].count(true),
                Effect::Stands(_) if step.rule == Rule::L4 => {
                    for seat in Seat::first(seats).filter(|&seat| Some(seat) != self.claimant) {
                        self.doubts[seat].count(false);
                    }
                }
                Effect::Found { by, of, verdict }
                    if matches!(step.rule, Rule::L3 | Rule::C2 | Rule::F7) && !last_card =>
                {
                    self.doubts[by].count(true);
                    self.lies[of].count(verdict != Verdict::Honest);
                }
                // The victim of a Wild Draw Four took the cards, and did not challenge.
                Effect::Draws { seat, cards: 4 } if step.rule == Rule::B5 && ruling.len() == 3 => {
                    self.doubts[seat].count(false);
                }
                _ => {}
            }
        }
    }
}

/// What is believed of one hand. It moves with the hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Belief {
    /// Cards seen in it, each with the chance that it is still there.
    pub known: Vec<(Card, f32)>,
    /// For each color, how many of its cards are thought not to be that color.
    pub lacks: [u8; 4],
    /// The color that it last named with a wild.
    pub named: Option<Color>,
}

impl Belief {
    pub fn holds(&self, wanted: impl Fn(Card) -> bool) -> f32 {
        self.known
            .iter()
            .filter(|(card, _)| wanted(*card))
            .map(|(_, chance)| chance)
            .sum()
    }

    fn see(&mut self, hand: &[Card]) {
        *self = Self { known: hand.iter().map(|&card| (card, 1.0)).collect(), ..Self::default() };
    }

    /// Says whether the card was known.
    fn forget(&mut self, card: Card) -> bool {
        let Some(place) = self.known.iter().position(|&(other, _)| other == card) else {
            return false;
        };
        self.known.swap_remove(place);
        true
    }

    /// A card has left face up. `size` is the hand's before that.
    fn lose_played(&mut self, played: Noted, size: u8, was_just_drawn: bool) {
        if let Some(card) = played.card() {
            self.forget(card);
        }
        if played.is_wild() {
            self.named = played.color;
        } else if self.named == played.color {
            self.named = None;
        }
        // Such a card says nothing about the rest of the hand.
        if was_just_drawn {
            return;
        }
        for (place, lacks) in self.lacks.iter_mut().enumerate() {
            let is_of_color = played.color.map(Color::place) == Some(place) && !played.is_wild();
            if !is_of_color {
                *lacks = lacks.saturating_sub(1);
            } else if *lacks >= size {
                // It was thought to have none of this color, and did have one.
                *lacks = 0;
            }
        }
    }

    /// A card has left face down, and stood. Unless it is one that was known, any Liar card may
    /// have been it.
    fn lose_unseen(&mut self, claimed: Option<Card>, size: u8, rules: Rules) {
        if claimed.is_some_and(|card| self.forget(card)) {
            return;
        }
        let unknown = (f32::from(size) + 1.0 - self.holds(|_| true)).max(0.0);
        let stays = 1.0 - 1.0 / (self.holds(|card| rules.is_liar_card(card)) + unknown).max(1.0);
        for (card, chance) in &mut self.known {
            if rules.is_liar_card(*card) {
                *chance *= stays;
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    pub tells: Tells,
    pub hands: BySeat<Belief>,
    /// The color in force before the top card, by which a Wild Draw Four is judged.
    pub color_before: Option<Color>,
    /// Cards played or claimed this round.
    pub plays: usize,
    before: Option<Referee>,
    own_hand: Vec<Card>,
}

impl Memory {
    /// `view` is the seat's view after the move.
    pub fn observe(&mut self, view: &View, made: Move, ruling: &[Step]) {
        if matches!(made, Move::Start(_)) {
            *self = Self { tells: std::mem::take(&mut self.tells), ..Self::default() };
        }
        let before = self.before.replace(*view.referee).unwrap_or(*view.referee);
        self.plays += usize::from(matches!(made, Move::Play(_) | Move::Claim(_)));
        self.tells.observe(before.seats(), ruling);
        let shown = match made {
            Move::Challenge { evidence: Evidence::Shows(card), .. } => Some(card),
            _ => None,
        };
        if ruling
            .iter()
            .any(|step| matches!(step.effect, Effect::Swap(..) | Effect::Pass(_)))
        {
            self.hands[view.me].see(&self.own_hand);
        }
        for step in ruling {
            self.take_in(step.effect, shown, &before, view);
        }
        for seat in before.all_seats() {
            self.hands[seat].lacks = self.hands[seat].lacks.map(|cards| cards.min(view.size(seat)));
        }
        view.hand.clone_into(&mut self.own_hand);
    }

    fn take_in(&mut self, effect: Effect, shown: Option<Card>, before: &Referee, view: &View) {
        let size = |seat| before.hand_size(seat).unwrap_or(0);
        match effect {
            Effect::Plays(play) => {
                let was_just_drawn = matches!(before.phase(), Phase::Drawn { .. });
                self.hands[play.by].lose_played(play.card, size(play.by), was_just_drawn);
                self.color_before = before.color();
            }
            Effect::Stands(claim) => {
                if let Some(by) = before.turn().filter(|&by| by != view.me) {
                    let claimed = claim.and_then(|claim| before.rules().claimed_card(claim));
                    self.hands[by].lose_unseen(claimed, size(by), before.rules());
                }
            }
            Effect::DrawsByChoice { seat, .. } => self.lacks(seat, before.color(), size(seat)),
            Effect::Keeps(seat) => self.lacks(seat, before.color(), size(seat)),
            Effect::TakesBack { seat, .. } => {
                if let Some(card) = shown {
                    self.hands[seat].forget(card);
                    self.hands[seat].known.push((card, 1.0));
                }
                self.lacks(seat, before.color(), size(seat) + 1);
            }
            Effect::ShowsHand { of, .. } => {
                if let Some(hand) = view.shown {
                    self.hands[of].see(hand);
                }
            }
            Effect::LaidCardsGoUnder => {
                for &(seat, card) in view.turned_up {
                    self.hands[seat].forget(card);
                }
            }
            Effect::Swap(a, Some(b)) => self.hands.swap(a, b),
            Effect::Pass(direction) => self.hands.pass(before.ring_still_in(), direction),
            Effect::Flips(_) | Effect::ShufflesHands(_) => self.hands = BySeat::default(),
            Effect::KnockedOut(seat) => self.hands[seat] = Belief::default(),
            _ => {}
        }
    }

    fn lacks(&mut self, seat: Seat, color: Option<Color>, cards: u8) {
        if let Some(color) = color {
            self.hands[seat].lacks[color.place()] = cards;
            self.hands[seat].named.take_if(|named| *named == color);
        }
    }
}
