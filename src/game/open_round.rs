//! The round being played. It needs no beginning: one is open whenever the last is finished.

use super::round::{self, Opening, as_logged, ring_after};
use super::{Dealt, Judging, Note, Problem, Round};
use crate::cards::{Card, Points};
use crate::dealer::{Action, Deal, Dealer};
use crate::referee::{
    Effect, FirstCard, MOST_SEATS, Move, Referee, Rules, Ruling, Seat, Seats, Teams,
};
use crate::score::{Change, Outcome, PlayerId, Standings};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct OpenRound {
    /// Clockwise at the deal, and then those who joined. Someone who leaves stays in the list.
    pub seats: Vec<PlayerId>,
    pub referee: Referee,
    pub notes: Vec<Note>,
    pub dealt: Option<(Dealt, Dealer)>,
    /// Before the first note.
    at_the_deal: Referee,
    /// Whether it goes on when the table changes, and is not begun anew.
    pub(super) is_under_way: bool,
}

/// A round of real cards that is under way, as another copy of the game takes it over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundSoFar {
    seats: Vec<PlayerId>,
    opening: Opening,
    /// At the deal.
    rules: Rules,
    moves: Vec<Move>,
}

fn teams_at(seats: &[PlayerId], standings: &Standings) -> Teams {
    let seats_of = |team: Vec<PlayerId>| {
        Seat::first(seats.len())
            .filter(|seat| team.contains(&seats[seat.index()]))
            .collect()
    };
    Teams::of(standings.teams(seats).into_iter().map(seats_of))
}

impl OpenRound {
    pub(super) fn so_far(&self) -> RoundSoFar {
        RoundSoFar {
            seats: self.seats.clone(),
            opening: self.opening(),
            rules: self.at_the_deal.rules(),
            moves: self.moves(),
        }
    }

    pub(super) fn resumed(so_far: &RoundSoFar, standings: &Standings) -> Result<Self, Problem> {
        let RoundSoFar { seats, opening, rules, moves } = so_far;
        let is_sound = seats.len() <= MOST_SEATS
            && (2..=seats.len()).contains(&opening.seats)
            && opening.dealer.index() < seats.len()
            && seats.iter().all(|&player| standings.knows(player));
        if !is_sound {
            return Err(Problem::Inconsistent);
        }
        let referee = Referee::new(*rules, opening.seats, opening.dealer)
            .with_teams(teams_at(seats, standings));
        let dealt = Self {
            seats: seats.clone(),
            referee,
            notes: Vec::new(),
            dealt: None,
            at_the_deal: referee,
            is_under_way: true,
        };
        Ok(dealt.amended(moves))
    }

    pub fn new(rules: Rules, standings: &Standings) -> Self {
        let seats = standings.seated();
        let dealer = seats.iter().position(|&player| Some(player) == standings.dealer());
        let referee = Referee::new(rules, seats.len(), dealer.unwrap_or(0).into())
            .with_teams(teams_at(&seats, standings));
        Self {
            seats,
            referee,
            notes: Vec::new(),
            dealt: None,
            at_the_deal: referee,
            is_under_way: false,
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        self.notes.iter().map(|note| note.made).collect()
    }

    pub fn opening(&self) -> Opening {
        Opening { seats: self.at_the_deal.seats(), dealer: self.at_the_deal.dealer() }
    }

    pub fn player(&self, seat: Seat) -> Option<PlayerId> {
        self.seats.get(seat.index()).copied()
    }

    /// Also of someone who has left during the round.
    pub fn seat_ever_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats.iter().position(|&other| other == player).map(Seat::from)
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seat_ever_of(player).filter(|&seat| self.referee.is_seated(seat))
    }

    /// Who is at the table, clockwise.
    pub fn table(&self) -> Vec<PlayerId> {
        self.referee
            .ring()
            .clockwise()
            .filter_map(|seat| self.player(seat))
            .collect()
    }

    pub fn dealer(&self) -> Option<PlayerId> {
        self.player(self.referee.dealer())
    }

    /// Those who are playing, or were when the last card ended the round.
    pub fn seats_with_cards(&self) -> Seats {
        let ends_it =
            |note: &Note| note.ruling.iter().any(|step| matches!(step.effect, Effect::Out(_)));
        let end = self.referee.out().and(self.notes.iter().rposition(ends_it));
        let played = &self.notes[..end.unwrap_or(self.notes.len())];
        let table = ring_after(played).unwrap_or(self.at_the_deal.ring()).taken();
        table.without(self.referee.knocked_out())
    }

    pub fn cards(&self) -> Option<&Dealer> {
        self.dealt.as_ref().map(|(_, dealer)| dealer)
    }

    fn names_own_seats(&self, made: Move) -> bool {
        made.is_within(Seat::first(self.seats.len()).collect())
    }

    pub fn note(&mut self, made: Move) -> Result<(), Problem> {
        if matches!(made, Move::Seats(_)) && !self.names_own_seats(made) {
            return Err(Problem::Inconsistent);
        }
        let mut ruling = Ruling::new();
        self.referee.apply(made, &mut ruling)?;
        self.notes.push(Note { made, ruling });
        Ok(())
    }

    /// A move that the referee now refuses is kept without a ruling.
    pub(super) fn note_as_recorded(&mut self, made: Move) -> Result<(), Problem> {
        match self.note(made) {
            Err(_) if self.names_own_seats(made) && !made.is_aside() => {
                self.notes.push(Note { made, ruling: Ruling::new() })
            }
            noted => noted?,
        }
        Ok(())
    }

    /// The round with these moves in place of its own. One that has become impossible is left out.
    pub fn amended(&self, moves: &[Move]) -> Self {
        let mut amended = Self {
            seats: self.seats.clone(),
            referee: self.at_the_deal,
            notes: Vec::new(),
            dealt: None,
            ..*self
        };
        for &made in moves {
            _ = amended.note(made);
        }
        amended
    }

    pub(super) fn deal(&mut self, deal: &Deal, judging: Judging) -> Result<(), Problem> {
        if !self.notes.is_empty() || deal.hands.len() != self.seats.len() {
            return Err(Problem::Inconsistent);
        }
        let mut rules = self.referee.rules();
        if judging == Judging::AsRecorded && rules.check_start(deal.first_card()).is_err() {
            rules.first_card = FirstCard::Any;
        }
        let (dealer, teams) = (self.referee.dealer(), self.referee.teams());
        let cards = Dealer::new(rules, dealer, deal, &mut Ruling::new())?.with_teams(teams);
        self.referee = Referee::new(rules, self.seats.len(), dealer).with_teams(teams);
        for made in deal.opening(rules) {
            self.note(made)?;
        }
        let dealt =
            Dealt { deal: deal.clone(), teams, actions: Vec::new(), reshuffles: Vec::new() };
        self.dealt = Some((dealt, cards));
        Ok(())
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        reshuffles: &[Vec<Card>],
        judging: Judging,
    ) -> Result<(), Problem> {
        let (dealt, cards) = self.dealt.as_mut().ok_or(Problem::Inconsistent)?;
        let notes = round::act(cards, action, &mut as_logged(reshuffles), judging)?;
        dealt.actions.push(action);
        dealt.reshuffles.extend_from_slice(reshuffles);
        self.referee = *cards.referee();
        self.notes.extend(notes);
        Ok(())
    }

    pub(super) fn finished(mut self, outcome: Outcome, scores: Vec<Points>) -> Round {
        if self.referee.out().is_none() {
            _ = self.note(Move::Out(outcome.out));
        }
        let dealer = self.referee.dealer();
        let unchanged = Opening { seats: self.seats.len(), dealer };
        let opening = Some(self.opening()).filter(|&opening| opening != unchanged);
        let dealt = self.dealt.map(|(dealt, _)| dealt);
        Round { seats: self.seats, dealer, opening, notes: self.notes, dealt, outcome, scores }
    }

    /// Goes on at the table as it is after a change, or with None after a correction. Says whether
    /// it could, which it cannot once more people have played in it than a round has seats.
    pub fn go_on_after(
        &mut self,
        change: Option<&Change>,
        rules: Rules,
        standings: &Standings,
    ) -> bool {
        if rules != self.referee.rules() {
            _ = self.note(Move::Rules(rules));
        }
        if let Some(&Change::Dealer(player)) = change
            && let Some(seat) = self.seat_of(player)
        {
            self.change_dealer(seat);
        }
        let table = standings.seated();
        if table == self.table() || !standings.can_play() {
            return true;
        }
        let mut seats = self.seats.clone();
        seats.extend(table.iter().filter(|player| !self.seats.contains(player)));
        if seats.len() > MOST_SEATS {
            return false;
        }
        let teams = teams_at(&seats, standings);
        self.referee = self.referee.with_teams(teams);
        self.at_the_deal = self.at_the_deal.with_teams(teams);
        self.seats = seats;
        let ring = table
            .into_iter()
            .filter_map(|player| self.seat_ever_of(player))
            .collect();
        self.note(Move::Seats(ring)).is_ok()
    }

    /// Until someone has played, the first turn follows the dealer.
    fn change_dealer(&mut self, dealer: Seat) {
        let moves = self.moves();
        if moves
            .iter()
            .all(|made| matches!(made, Move::Start(_) | Move::Counts(_)))
        {
            self.at_the_deal = Referee::new(self.at_the_deal.rules(), self.seats.len(), dealer)
                .with_teams(self.referee.teams());
            *self = self.amended(&moves);
        } else if dealer != self.referee.dealer() {
            _ = self.note(Move::Dealer(dealer));
        }
    }

    /// Takes over what still makes sense of a round that is begun anew at another table. Saves of
    /// version 1 number their later moves by the seats that this gives.
    pub(super) fn carry_over(&mut self, old: &Self) {
        let same_table = self.seats == old.seats && self.referee.dealer() == old.referee.dealer();
        for made in old.moves().into_iter().filter(|made| !made.is_aside()) {
            let follows = matches!(made, Move::Start(_) | Move::Counts(_) | Move::Follow(_));
            let moved = made.reseated(|seat| self.seat_of(old.player(seat)?));
            if let Some(made) = moved.filter(|_| same_table || !follows) {
                _ = self.note(made);
            }
        }
        if !same_table && self.referee.direction() != old.referee.direction() {
            _ = self.note(Move::Reverse);
        }
    }
}
