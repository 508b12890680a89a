//! The lines of a round: its moves, and what was left.

use super::{MidRound, Writer};
use crate::game::{Dealt, OpenRound, Opening, Round, knockouts};
use crate::record::spell::{Spelling, spaced, spelled};
use crate::record::{Detail, UNSCORED};
use crate::referee::{BySeat, Move, Seat, Seats, Switch};
use crate::score::{Change, Left, Outcome, PlayerId};

impl Writer {
    fn round_line(&mut self, seats: &[PlayerId], dealer: Seat) {
        let dealer = seats.get(dealer.index()).map_or("", |&player| self.name(player));
        self.line(format!("\nround dealer {dealer}"));
    }

    pub fn dealt_round(&mut self, seats: &[PlayerId], dealer: Seat, dealt: &Dealt) {
        self.round_line(seats, dealer);
        for line in Spelling(self.names_of(seats)).dealt(dealt) {
            self.line(line);
        }
    }

    pub(super) fn finished_round(
        &mut self,
        round: &Round,
        detail: Detail,
        with_cards: bool,
        changes: &[MidRound],
    ) {
        if let Some(dealt) = round.dealt.as_ref().filter(|_| with_cards) {
            self.events(changes);
            self.seat(&round.seats);
            self.dealt_round(&round.seats, round.dealer, dealt);
        } else {
            let mut moves = detail.moves(&round.notes);
            // The outcome says who went out, and may have been corrected.
            moves.retain(|made| !matches!(made, Move::Out(_)));
            if !self.knockouts_would_add_up(round, &moves, changes) {
                moves = Detail::NoCalls.moves(&round.notes);
            }
            self.moves(&round.seats, round.opening(), moves, changes);
            self.outcome(&round.seats, &detail.outcome(&round.outcome));
            self.scores(round);
            self.round = None;
        }
        self.standings
            .add_round(&round.seats, round.player(round.dealer), &round.scores);
    }

    /// The knockouts that a reader has once these seats go out, by the seats of the finished round.
    fn knockouts_as_read(&self, seats: &[PlayerId], out: Seats) -> Vec<Left> {
        let Some(round) = &self.round else { return Vec::new() };
        let mut ended = round.referee;
        if let Some(made) = self.as_read(seats, Move::Out(out)) {
            _ = ended.apply(made, &mut Vec::new());
        }
        let as_noted = |left: Left| {
            let player = round.player(left.seat?)?;
            let seat = seats.iter().position(|&other| other == player)?;
            Some(Left { seat: Some(seat.into()), ..left })
        };
        knockouts(&ended, self.edition)
            .into_iter()
            .filter_map(as_noted)
            .collect()
    }

    /// A reader scores a knockout by itself. That is wrong where the round was corrected since, or
    /// the table gave a knockout other points.
    fn knockouts_would_add_up(
        &mut self,
        round: &Round,
        moves: &[Move],
        changes: &[MidRound],
    ) -> bool {
        let may_knock_out = |made: &Move| matches!(made, Move::Rules(_));
        if self.rules.knockout.is_none() && !moves.iter().any(may_knock_out) {
            return true;
        }
        let text = std::mem::take(&mut self.text);
        let mut trial = self.clone();
        self.text = text;
        trial.moves(&round.seats, round.opening(), moves.to_vec(), changes);
        let Outcome { out, .. } = round.outcome;
        trial.knockouts_as_read(&round.seats, out).iter().all(|left| {
            left.seat.is_some_and(|seat| !out.contains(seat))
                && round.outcome.sum(|holder| holder == left.seat) == left.points
        })
    }

    /// Says them where the outcome does not.
    fn scores(&mut self, round: &Round) {
        let splits = self.rules.has(Switch::SplitSharedWin);
        if self.standings.score(&round.seats, &round.outcome, splits) != round.scores {
            let scores = round.seats.iter().zip(&round.scores);
            let named = scores.map(|(&player, score)| format!("{} {score}", self.name(player)));
            self.line(format!("set scores {}", spaced(named)));
        }
    }

    pub(super) fn open_round(
        &mut self,
        open: &OpenRound,
        detail: Detail,
        secrets: bool,
        changes: &[MidRound],
    ) {
        let is_over = match &open.dealt {
            Some((dealt, _)) if secrets => {
                self.events(changes);
                self.dealt_round(&open.seats, open.referee.dealer(), dealt);
                open.referee.out().is_some()
            }
            Some(_) => {
                self.events(changes);
                self.round_line(&open.seats, open.referee.dealer());
                false
            }
            None => {
                self.moves(&open.seats, open.opening(), detail.moves(&open.notes), changes);
                let referee = self.round.as_ref().map(|round| round.referee);
                // After a last card that is still face down, a reader would take a change for one
                // between rounds.
                let has_changed =
                    !changes.is_empty() || open.notes.iter().any(|note| note.made.is_aside());
                let as_read =
                    referee.map(|referee| if has_changed { referee.settled() } else { referee });
                as_read.is_some_and(|referee| referee.out().is_some())
            }
        };
        if is_over {
            self.line(UNSCORED.into());
        }
    }

    /// Begins a round of real cards, and writes all that was noted in it.
    fn moves(
        &mut self,
        seats: &[PlayerId],
        opening: Opening,
        moves: Vec<Move>,
        mut changes: &[MidRound],
    ) {
        let mut table = seats.get(..opening.seats).unwrap_or(seats).to_vec();
        self.seat(&table);
        self.round_line(seats, opening.dealer);
        let player = |seat: Seat| seats.get(seat.index()).copied();
        if let Some(dealer) = player(opening.dealer) {
            _ = self.standings.change(&Change::Dealer(dealer));
        }
        self.round = Some(OpenRound::new(self.rules, &self.standings));
        let mut table_moves = 0;
        for made in moves {
            if made.changes_the_table() {
                let due = changes.partition_point(|change| change.after <= table_moves);
                self.events(&changes[..due]);
                changes = &changes[due..];
                table_moves += 1;
            }
            match made {
                Move::Seats(ring) => {
                    table = ring.clockwise().filter_map(player).collect();
                    self.seat(&table);
                }
                Move::Dealer(seat) => {
                    if let Some(dealer) = player(seat) {
                        self.change(&Change::Dealer(dealer));
                    }
                }
                Move::Rules(_) => {}
                _ => {
                    self.seat(&table);
                    self.note(seats, made);
                }
            }
        }
        self.events(changes);
        self.seat(&table);
    }

    /// The move with its seats numbered as a reader has them.
    fn as_read(&self, seats: &[PlayerId], made: Move) -> Option<Move> {
        let round = self.round.as_ref()?;
        if let Move::Counts(sizes) = made {
            let noted_seat =
                |seat| seats.iter().position(|&player| Some(player) == round.player(seat));
            return Some(Move::Counts(BySeat::from_fn(|seat| sizes[noted_seat(seat)?.into()])));
        }
        made.reseated(|seat| round.seat_ever_of(*seats.get(seat.index())?))
    }

    /// A move that was saved under a rule since put right becomes a comment, so that the rest still
    /// replays.
    fn note(&mut self, seats: &[PlayerId], made: Move) {
        let Some((made, round)) = self.as_read(seats, made).zip(self.round.as_mut()) else {
            return;
        };
        let is_accepted = round.note(made).is_ok();
        let (ring, players) = (round.referee.ring(), round.seats.clone());
        if let Some(line) = Spelling(self.names_of(&players)).made(made, ring) {
            self.line(if is_accepted { line } else { format!("# {line}") });
        }
    }

    /// Whether the table's word would end the round for just these seats.
    fn can_go_out(&self, seats: &[PlayerId], out: Seats) -> bool {
        let Some((made, round)) = self.as_read(seats, Move::Out(out)).zip(self.round.as_ref())
        else {
            return true;
        };
        let mut ended = round.referee;
        ended.apply(made, &mut Vec::new()).is_ok() && ended.out().map(Move::Out) == Some(made)
    }

    fn outcome(&mut self, seats: &[PlayerId], outcome: &Outcome) {
        if !self.can_go_out(seats, outcome.out) {
            self.note(seats, Move::Unfollow);
        }
        self.note(seats, Move::Out(outcome.out));
        let spelling = Spelling(self.names_of(seats));
        let knockouts = self.knockouts_as_read(seats, outcome.out);
        let mut left = outcome.left.clone();
        left.retain(|left| knockouts.iter().all(|knockout| knockout.seat != left.seat));
        for hand in left.chunk_by(|a, b| a.seat == b.seat) {
            let points = hand.iter().map(|left| left.points);
            match hand[0].seat {
                Some(seat) => self.line(format!("left {} {}", spelling.name(seat), spaced(points))),
                // The first of several numbers would be read as a name, if a player has that one.
                None if self.names.contains(&spelled(&hand[0].points.to_string())) => {
                    for points in points {
                        self.line(format!("left {points}"));
                    }
                }
                None => self.line(format!("left {}", spaced(points))),
            }
        }
    }
}
