//! A round's score while it is being entered.

use crate::cards::Points;
use crate::game::{Game, Round};
use crate::referee::{Seat, Seats};
use crate::score::{BadOutcome, Left, MOST_POINTS, Mode, Outcome, PlayerId};
use serde::{Deserialize, Serialize};

/// Far more cards than any deck has. Those worth 0 would otherwise never reach a limit.
const MOST_ENTRIES: usize = 5_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The finished round that it corrects. None is the open round.
    pub round: Option<usize>,
    pub seats: Vec<PlayerId>,
    pub out: Seats,
    pub left: Vec<Left>,
    /// Whose hand the keys add to. None is all the losers' cards together.
    pub hand: Option<Seat>,
    /// The amount being typed, where the keys are digits and not cards.
    pub typed: Option<Points>,
    /// Which side of the deck is showing.
    pub side: usize,
}

impl Draft {
    /// The finished round at this place, as it was saved.
    pub fn of_round(game: &Game, index: usize) -> Option<Self> {
        let Round { seats, outcome, .. } = game.sheet().round(index)?;
        let mut draft = Self {
            round: Some(index),
            seats: seats.clone(),
            out: outcome.out,
            left: outcome.left.clone(),
            hand: outcome.left.first().and_then(|left| left.seat),
            ..Self::default()
        };
        draft.aim(game);
        Some(draft)
    }

    pub fn is_blank(&self) -> bool {
        self.left.is_empty() && self.typed_points().is_none()
    }

    pub fn typed_points(&self) -> Option<Points> {
        self.typed.filter(|&points| points > 0)
    }

    /// Those whose cards count. A winner's partner has none that do, unless each team scores its
    /// own.
    pub fn hands(&self, game: &Game) -> Vec<Seat> {
        let standings = game.standings();
        let winners = || self.out.iter().filter_map(|seat| self.seats.get(seat.index()).copied());
        let counts = |seat: &Seat| {
            let opposed =
                winners().any(|winner| !standings.are_partners(winner, self.seats[seat.index()]));
            !self.out.contains(*seat) && (opposed || standings.scoring().mode.scores_own_hand())
        };
        Seat::first(self.seats.len()).filter(counts).collect()
    }

    pub fn needs_hands(&self, game: &Game) -> bool {
        game.standings().needs_hands(&self.seats, self.out)
    }

    pub fn counts_cards_of(&self, seat: Seat, game: &Game) -> bool {
        game.setup().scoring.mode != Mode::Wins && self.hands(game).contains(&seat)
    }

    pub fn cards_of(&self, seat: Seat) -> Vec<Points> {
        self.left
            .iter()
            .filter(|left| left.seat == Some(seat))
            .map(|left| left.points)
            .collect()
    }

    /// The hand after this one, while there is one to enter.
    pub fn next_hand(&self, game: &Game) -> Option<Seat> {
        let hand = self
            .hand
            .filter(|_| self.round.is_none() && game.setup().scoring.mode != Mode::Wins)?;
        self.hands(game)
            .into_iter()
            .find(|&seat| seat > hand && self.cards_of(seat).is_empty())
    }

    /// Cards entered for someone who is then marked as out stay in the draft, in case that was the
    /// slip.
    pub fn outcome(&self) -> Outcome {
        let typed = self.typed_points().map(|points| Left { seat: self.hand, points });
        let counts = |left: &Left| left.seat.is_none_or(|seat| !self.out.contains(seat));
        Outcome {
            out: self.out,
            left: self.left.iter().copied().chain(typed).filter(counts).collect(),
        }
    }

    pub fn check_limits(&self) -> Result<(), BadOutcome> {
        let is_too_much =
            self.outcome().sum(|_| true) > MOST_POINTS || self.left.len() > MOST_ENTRIES;
        if is_too_much { Err(BadOutcome::TooManyPoints) } else { Ok(()) }
    }

    pub fn add_card(&mut self, seat: Option<Seat>, points: Points) {
        self.left.push(Left { seat, points });
    }

    pub fn erase_card(&mut self, seat: Option<Seat>) {
        if let Some(last) = self.left.iter().rposition(|left| left.seat == seat) {
            self.left.remove(last);
        }
    }

    pub fn add_typed(&mut self) {
        if let Some(points) = self.typed_points() {
            self.add_card(self.hand, points);
            self.typed = Some(0);
        }
    }

    /// Points the keys at a hand that counts, after the winners have changed.
    pub fn aim(&mut self, game: &Game) {
        if self.out.is_empty() {
            return;
        }
        let hands = self.hands(game);
        let is_astray = match self.hand {
            Some(hand) => !hands.contains(&hand),
            None => self.needs_hands(game),
        };
        if is_astray {
            self.hand = hands.first().copied();
        }
        if self.needs_hands(game) {
            for left in &mut self.left {
                left.seat = left.seat.or(self.hand);
            }
        }
    }
}
