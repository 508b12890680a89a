//! Who sits where, with what total, who deals, and who has won.

mod changing;

use super::{Mode, PlayerId, Scoring, Unit};
use crate::cards::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Seated,
    Eliminated,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Member {
    /// The member who keeps this one's total: themselves, or the first of their team.
    team: usize,
    total: Points,
    status: Status,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    scoring: Scoring,
    members: Vec<Member>,
    /// Clockwise. Those who are gone keep their place, so that the deal passes over it.
    order: Vec<PlayerId>,
    last_dealer: Option<PlayerId>,
    chosen_dealer: Option<PlayerId>,
    last_eliminated: Vec<PlayerId>,
    rounds: u32,
    /// Who had won when the table said that the game is over.
    declared_winners: Option<Vec<PlayerId>>,
}

impl Standings {
    pub fn new(scoring: Scoring, players: usize, teams: &[Vec<PlayerId>]) -> Self {
        let first_of_team = |player| {
            let team = teams.iter().find(|team| team.contains(&PlayerId(player)));
            team.and_then(|team| team.iter().min()).map_or(player, |first| first.0)
        };
        Self {
            scoring,
            members: (0..players)
                .map(|player| Member {
                    team: first_of_team(player),
                    total: 0,
                    status: Status::Seated,
                })
                .collect(),
            order: (0..players).map(PlayerId).collect(),
            last_dealer: None,
            chosen_dealer: None,
            last_eliminated: Vec::new(),
            rounds: 0,
            declared_winners: None,
        }
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// Everyone who ever sat down, in seat order.
    pub fn everyone(&self) -> &[PlayerId] {
        &self.order
    }

    pub fn seated(&self) -> Vec<PlayerId> {
        self.order
            .iter()
            .copied()
            .filter(|&player| self.is_seated(player))
            .collect()
    }

    /// Those who are seated, and the eliminated, whom a correction can bring back. In seat order.
    pub fn with_a_chair(&self) -> Vec<PlayerId> {
        let has_chair = |&player: &PlayerId| self.status(player) != Some(Status::Gone);
        self.order.iter().copied().filter(has_chair).collect()
    }

    fn status(&self, player: PlayerId) -> Option<Status> {
        self.members.get(player.0).map(|member| member.status)
    }

    pub fn knows(&self, player: PlayerId) -> bool {
        self.status(player).is_some()
    }

    pub fn is_seated(&self, player: PlayerId) -> bool {
        self.status(player) == Some(Status::Seated)
    }

    /// Whether the player is still at the table, or was until their total put them out.
    pub fn has_stayed(&self, player: PlayerId) -> bool {
        self.is_seated(player) || self.is_knocked_out(player)
    }

    /// Whether the total is one that puts a player out of the game.
    pub fn is_knocked_out(&self, player: PlayerId) -> bool {
        self.scoring.knocks_out(self.total(player))
    }

    fn team_of(&self, player: PlayerId) -> usize {
        self.members.get(player.0).map_or(player.0, |member| member.team)
    }

    pub fn are_partners(&self, a: PlayerId, b: PlayerId) -> bool {
        self.team_of(a) == self.team_of(b)
    }

    pub fn has_teams(&self) -> bool {
        self.members
            .iter()
            .enumerate()
            .any(|(index, member)| member.team != index)
    }

    /// The players, grouped into those who share a total. Someone with no partner is a team of one.
    pub fn teams(&self, players: &[PlayerId]) -> Vec<Vec<PlayerId>> {
        let mut teams: Vec<Vec<PlayerId>> = Vec::new();
        for &player in players {
            match teams.iter_mut().find(|team| self.are_partners(team[0], player)) {
                Some(team) => team.push(player),
                None => teams.push(vec![player]),
            }
        }
        teams
    }

    pub fn total(&self, player: PlayerId) -> Points {
        self.members.get(self.team_of(player)).map_or(0, |member| member.total)
    }

    fn set_total(&mut self, player: PlayerId, total: Points) {
        let team = self.team_of(player);
        if let Some(member) = self.members.get_mut(team) {
            member.total = total;
        }
    }

    pub fn joiners_total(&self) -> Points {
        let highest = self.seated().into_iter().map(|player| self.total(player)).max();
        highest.filter(|_| self.scoring.mode.scores_own_hand()).unwrap_or(0)
    }

    /// Who deals the next round (B2).
    pub fn dealer(&self) -> Option<PlayerId> {
        let after_last = || {
            let place = self.order.iter().position(|&player| Some(player) == self.last_dealer)?;
            self.order[place + 1..]
                .iter()
                .chain(&self.order)
                .copied()
                .find(|&player| self.is_seated(player))
        };
        self.chosen_dealer
            .filter(|&player| self.is_seated(player))
            .or_else(after_last)
            .or_else(|| self.seated().pop())
    }

    pub fn has_chosen_dealer(&self) -> bool {
        self.chosen_dealer.is_some()
    }

    /// Whether there are two teams to play a round.
    pub fn can_play(&self) -> bool {
        self.teams(&self.seated()).len() >= 2
    }

    pub fn add_round(&mut self, seats: &[PlayerId], dealer: Option<PlayerId>, scores: &[Points]) {
        for (&player, &score) in seats.iter().zip(scores) {
            self.set_total(player, self.total(player).saturating_add(score));
        }
        self.last_dealer = dealer;
        self.chosen_dealer = None;
        self.rounds += 1;
        self.declared_winners = None;
        self.eliminate();
    }

    fn eliminate(&mut self) {
        let out: Vec<_> = self
            .seated()
            .into_iter()
            .filter(|&player| self.is_knocked_out(player))
            .collect();
        for player in &out {
            self.members[player.0].status = Status::Eliminated;
        }
        if !out.is_empty() {
            self.last_eliminated = out;
        }
    }

    /// Those of the players with the best total.
    pub fn best_of(&self, mut players: Vec<PlayerId>) -> Vec<PlayerId> {
        let totals = players.iter().map(|&player| self.total(player));
        let best = if self.scoring.mode.scores_own_hand() { totals.min() } else { totals.max() };
        players.retain(|&player| Some(self.total(player)) == best);
        players
    }

    /// Whether the table has said that the game is over.
    pub fn is_ended(&self) -> bool {
        self.declared_winners.is_some()
    }

    pub fn winners(&self) -> Vec<PlayerId> {
        if let Some(winners) = &self.declared_winners {
            return winners.clone();
        }
        let seated = self.seated();
        let has_played_all =
            self.scoring.unit == Unit::Rounds && self.rounds >= self.scoring.target;
        if has_played_all && !seated.is_empty() {
            return self.best_of(seated);
        }
        if self.scoring.mode != Mode::Elimination {
            let reached = seated
                .iter()
                .any(|&player| self.scoring.is_reached_by(self.total(player)));
            return if reached { self.best_of(seated) } else { Vec::new() };
        }
        if self.can_play() || self.last_eliminated.is_empty() {
            Vec::new()
        } else if seated.is_empty() {
            let stayed = |player: &PlayerId| self.status(*player) == Some(Status::Eliminated);
            self.best_of(self.last_eliminated.iter().copied().filter(stayed).collect())
        } else {
            seated
        }
    }

    /// Those with the best total, unless that is everyone.
    pub fn leaders(&self) -> Vec<PlayerId> {
        let seated = self.seated();
        let best = self.best_of(seated.clone());
        if best == seated { Vec::new() } else { best }
    }
}
