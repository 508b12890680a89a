//! Who sits where, with what total, who deals, and who has won.

use super::{Mode, PlayerId, Scoring};
use crate::cards::Points;
use crate::referee::MOST_SEATS;
use serde::{Deserialize, Serialize};

/// What can happen between rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Join { player: PlayerId, after: PlayerId, at: Option<Points>, partner: Option<PlayerId> },
    Leave(PlayerId),
    Seats(Vec<PlayerId>),
    Totals(Vec<(PlayerId, Points)>),
    Dealer(PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum BadChange {
    Unknown,
    AlreadySeated(PlayerId),
    NotSeated(PlayerId),
    Twice(PlayerId),
    TooMany,
    TooFew,
    PartnersDiffer(PlayerId),
}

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
        self.scoring.mode == Mode::Elimination && self.total(player) >= self.scoring.target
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

    pub fn check(&self, change: &Change) -> Result<(), BadChange> {
        let known = |player| if self.knows(player) { Ok(()) } else { Err(BadChange::Unknown) };
        match *change {
            Change::Join { player, after, partner, .. } => {
                known(after)?;
                if let Some(partner) = partner {
                    known(partner)?;
                }
                // The eliminated keep their chair, since a correction can bring them back.
                let others = self.order.iter().filter(|&&other| other != player);
                let chairs = others
                    .filter(|&&other| self.status(other) != Some(Status::Gone))
                    .count();
                match self.status(player) {
                    None if player.0 != self.members.len() => Err(BadChange::Unknown),
                    Some(Status::Seated) => Err(BadChange::AlreadySeated(player)),
                    _ if chairs >= MOST_SEATS => Err(BadChange::TooMany),
                    _ => Ok(()),
                }
            }
            Change::Leave(player) if self.status(player) == Some(Status::Gone) => {
                Err(BadChange::NotSeated(player))
            }
            Change::Leave(player) => known(player),
            Change::Seats(ref players) => {
                players.iter().copied().try_for_each(known)?;
                match (1..players.len()).find(|&place| players[..place].contains(&players[place])) {
                    Some(place) => Err(BadChange::Twice(players[place])),
                    None if players.len() > MOST_SEATS => Err(BadChange::TooMany),
                    None if players.is_empty() => Err(BadChange::TooFew),
                    None => Ok(()),
                }
            }
            Change::Totals(ref totals) => totals.iter().try_for_each(|&(player, total)| {
                let differs = totals
                    .iter()
                    .any(|&(other, theirs)| self.are_partners(player, other) && theirs != total);
                if differs { Err(BadChange::PartnersDiffer(player)) } else { known(player) }
            }),
            Change::Dealer(player) if self.is_seated(player) => Ok(()),
            Change::Dealer(player) => known(player).and(Err(BadChange::NotSeated(player))),
        }
    }

    pub fn change(&mut self, change: &Change) -> Result<(), BadChange> {
        self.check(change)?;
        match *change {
            Change::Join { player, after, at, partner } => self.join(player, after, at, partner),
            Change::Leave(player) => self.members[player.0].status = Status::Gone,
            Change::Seats(ref players) => {
                let places = self.order.iter_mut().filter(|player| players.contains(player));
                for (place, &player) in places.zip(players) {
                    *place = player;
                }
                for (index, member) in self.members.iter_mut().enumerate() {
                    member.status = if players.contains(&PlayerId(index)) {
                        Status::Seated
                    } else {
                        Status::Gone
                    };
                }
            }
            Change::Totals(ref totals) => {
                for &(player, total) in totals {
                    if self.is_seated(player) {
                        self.set_total(player, total);
                    }
                }
                self.eliminate();
            }
            Change::Dealer(player) => self.chosen_dealer = Some(player),
        }
        Ok(())
    }

    fn join(
        &mut self,
        player: PlayerId,
        after: PlayerId,
        at: Option<Points>,
        partner: Option<PlayerId>,
    ) {
        if !self.knows(player) {
            let team = partner.map_or(player.0, |partner| self.team_of(partner));
            self.members
                .push(Member { team, total: self.joiners_total(), status: Status::Seated });
        }
        self.members[player.0].status = Status::Seated;
        if after != player {
            self.order.retain(|&other| other != player);
            let place = self
                .order
                .iter()
                .position(|&other| other == after)
                .map_or(0, |place| place + 1);
            self.order.insert(place, player);
        }
        if let Some(total) = at {
            self.set_total(player, total);
        }
    }

    pub fn add_round(&mut self, seats: &[PlayerId], dealer: Option<PlayerId>, scores: &[Points]) {
        for (&player, &score) in seats.iter().zip(scores) {
            self.set_total(player, self.total(player).saturating_add(score));
        }
        self.last_dealer = dealer;
        self.chosen_dealer = None;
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

    pub fn winners(&self) -> Vec<PlayerId> {
        let seated = self.seated();
        if self.scoring.mode != Mode::Elimination {
            let reached = seated.iter().any(|&player| self.total(player) >= self.scoring.target);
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
