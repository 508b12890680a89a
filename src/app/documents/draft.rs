//! A round's score while it is being entered.

use crate::cards::Points;
use crate::game::{Game, Round, knockouts};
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
    /// Those who left or were knocked out before the round ended, and so have no cards.
    #[serde(default)]
    pub absent: Seats,
    /// What those who were knocked out of the open round count as.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub knockouts: Vec<Left>,
}

/// What a draft leaves unknown, and the table is asked before it is saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Gap {
    NoCards,
    Hands(Vec<Seat>),
    /// So many points were entered together, and it now matters whose they were.
    Whose(Points),
}

impl Draft {
    /// Whether the round was won by outlasting everyone else.
    pub fn has_last_one_in(&self) -> bool {
        !self.knockouts.is_empty() && self.absent.len() + self.out.len() == self.seats.len()
    }

    /// The finished round at this place, as it was saved.
    pub fn of_round(game: &Game, index: usize) -> Option<Self> {
        let round = game.sheet().round(index)?;
        let Round { seats, outcome, .. } = round;
        let stayed = round.last_table();
        let is_absent = |&seat: &Seat| {
            let has_cards = outcome.left.iter().any(|left| left.seat == Some(seat));
            !stayed.contains(&seats[seat.index()]) && !has_cards && !outcome.out.contains(seat)
        };
        let mut draft = Self {
            round: Some(index),
            seats: seats.clone(),
            out: outcome.out,
            left: outcome.left.clone(),
            hand: outcome.left.first().and_then(|left| left.seat),
            absent: Seat::first(seats.len()).filter(is_absent).collect(),
            ..Self::default()
        };
        draft.aim(game);
        Some(draft)
    }

    /// The same draft for a round in which people sit elsewhere.
    pub fn at_seats(&self, seats: &[PlayerId]) -> Self {
        let moved = |seat: Seat| {
            let player = self.seats.get(seat.index())?;
            seats.iter().position(|other| other == player).map(Seat::from)
        };
        let moved_card = |left: &Left| match left.seat {
            Some(seat) => Some(Left { seat: Some(moved(seat)?), ..*left }),
            None => Some(*left),
        };
        Self {
            seats: seats.to_vec(),
            out: self.out.iter().filter_map(moved).collect(),
            left: self.left.iter().filter_map(moved_card).collect(),
            knockouts: self.knockouts.iter().filter_map(moved_card).collect(),
            hand: self.hand.and_then(moved),
            ..*self
        }
    }

    /// Takes in who plays the open round now.
    pub fn fit_to_open_round(&mut self, game: &Game) {
        let open = game.open();
        self.seats.clone_from(&open.seats);
        self.knockouts = knockouts(&open.referee, &game.setup().edition);
        let knocked_out = open.referee.knocked_out();
        self.out = self.out.without(knocked_out);
        self.left
            .retain(|left| left.seat.is_none_or(|seat| !knocked_out.contains(seat)));
        let is_absent = |&seat: &Seat| {
            !open.seats_with_cards().contains(seat)
                && !self.out.contains(seat)
                && self.cards_of(seat).is_empty()
        };
        self.absent = Seat::first(self.seats.len()).filter(is_absent).collect();
        self.aim(game);
    }

    /// Those whom the round's end may name.
    pub fn players(&self) -> impl Iterator<Item = Seat> {
        Seat::first(self.seats.len()).filter(|&seat| !self.absent.contains(seat))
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
        self.players().filter(counts).collect()
    }

    pub fn needs_hands(&self, game: &Game) -> bool {
        game.standings().needs_hands(&self.seats, self.out)
    }

    pub fn counts_cards_of(&self, seat: Seat, game: &Game) -> bool {
        game.scoring().mode != Mode::Wins && self.hands(game).contains(&seat)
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
            .filter(|_| self.round.is_none() && game.scoring().mode != Mode::Wins)?;
        self.hands(game)
            .into_iter()
            .find(|&seat| seat > hand && self.cards_of(seat).is_empty())
    }

    /// Cards entered for someone who is then marked as out stay in the draft, in case that was the
    /// slip.
    pub fn outcome(&self) -> Outcome {
        let typed = self.typed_points().map(|points| Left { seat: self.hand, points });
        let counts = |left: &Left| left.seat.is_none_or(|seat| !self.out.contains(seat));
        let entered = self.left.iter().copied().chain(typed).filter(counts);
        Outcome { out: self.out, left: entered.chain(self.knockouts.iter().copied()).collect() }
    }

    pub fn gap(&self, game: &Game) -> Option<Gap> {
        let outcome = self.outcome();
        let hands = self.hands(game);
        let saved = self.round.and_then(|index| game.sheet().round(index));
        let is_unchanged = saved.is_some_and(|round| round.outcome == outcome);
        if game.scoring().mode == Mode::Wins || hands.is_empty() || is_unchanged {
            return None;
        }
        let has_cards = |holder| outcome.left.iter().any(|left| left.seat == holder);
        if has_cards(None) {
            let pooled = outcome.sum(|holder| holder.is_none());
            return self.needs_hands(game).then_some(Gap::Whose(pooled));
        }
        if outcome.left.len() == self.knockouts.len() && self.hand.is_none() {
            return Some(Gap::NoCards);
        }
        let missing: Vec<Seat> = hands.into_iter().filter(|&seat| !has_cards(Some(seat))).collect();
        (!missing.is_empty()).then_some(Gap::Hands(missing))
    }

    /// The entries on screen, each with its place: this hand's, and any that were entered together.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = (usize, Points)> {
        let is_shown =
            |seat: Seat| !self.out.contains(seat) && self.hand.is_none_or(|hand| hand == seat);
        let entries = self.left.iter().enumerate();
        entries
            .filter(move |(_, left)| left.seat.is_none_or(is_shown))
            .map(|(place, left)| (place, left.points))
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

    /// Cards that were entered together stay so. Marking the new winner before unmarking the old
    /// one must not give them to anybody.
    pub fn toggle_out(&mut self, seat: Seat, game: &Game) {
        self.out.toggle(seat);
        if !self.left.is_empty() && self.left.iter().all(|left| left.seat.is_none()) {
            self.hand = None;
        }
        self.aim(game);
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
    }
}
