//! Checking a change, and carrying it out.

use super::{Member, Standings, Status};
use crate::cards::Points;
use crate::referee::{MOST_SEATS, OwnRule};
use crate::score::{BadChange, Change, MOST_TOTAL, PlayerId, Scoring, Unit};

impl Standings {
    /// Seats that name just those who are at the table only put them in another order.
    pub fn meaning_of(&self, change: &Change) -> Change {
        match change {
            Change::Seats(players) if self.are_all_at_the_table(players) => {
                Change::Order(players.clone())
            }
            _ => change.clone(),
        }
    }

    fn are_all_at_the_table(&self, players: &[PlayerId]) -> bool {
        let seated = self.seated();
        players.len() == seated.len() && seated.iter().all(|player| players.contains(player))
    }

    fn check_known(&self, player: PlayerId) -> Result<(), BadChange> {
        if self.knows(player) { Ok(()) } else { Err(BadChange::Unknown) }
    }

    pub fn check(&self, change: &Change) -> Result<(), BadChange> {
        match *change {
            Change::Join { player, after, partner, .. } => {
                self.check_known(after)?;
                partner.map_or(Ok(()), |partner| self.check_known(partner))?;
                self.check_room_for(player)
            }
            Change::Return(player) => self.check_known(player).and(self.check_room_for(player)),
            Change::Leave(player) | Change::GoHome(player)
                if self.status(player) == Some(Status::Gone) =>
            {
                Err(BadChange::NotSeated(player))
            }
            Change::Leave(player) | Change::GoHome(player) => self.check_known(player),
            Change::Seats(ref players) | Change::Order(ref players) => self.check_table(players),
            Change::Totals(ref totals) => self.check_totals(totals),
            Change::Dealer(player) if self.is_seated(player) => Ok(()),
            Change::Dealer(player) => {
                self.check_known(player).and(Err(BadChange::NotSeated(player)))
            }
            Change::OwnRules(ref rules) if !OwnRule::are_within_limits(rules) => {
                Err(BadChange::OwnRules)
            }
            Change::Target(1..=MOST_TOTAL, _)
            | Change::Rules(_)
            | Change::OwnRules(_)
            | Change::End
            | Change::PlayOn => Ok(()),
            Change::Target(..) => Err(BadChange::Target),
        }
    }

    fn check_room_for(&self, player: PlayerId) -> Result<(), BadChange> {
        let others = self.with_a_chair().into_iter().filter(|&other| other != player);
        match self.status(player) {
            None if player.0 != self.members.len() => Err(BadChange::Unknown),
            Some(Status::Seated) => Err(BadChange::AlreadySeated(player)),
            _ if others.count() >= MOST_SEATS => Err(BadChange::TooMany),
            _ => Ok(()),
        }
    }

    fn check_table(&self, players: &[PlayerId]) -> Result<(), BadChange> {
        players.iter().try_for_each(|&player| self.check_known(player))?;
        match (1..players.len()).find(|&place| players[..place].contains(&players[place])) {
            Some(place) => Err(BadChange::Twice(players[place])),
            None if players.len() > MOST_SEATS => Err(BadChange::TooMany),
            None if players.is_empty() => Err(BadChange::TooFew),
            None => Ok(()),
        }
    }

    fn check_totals(&self, totals: &[(PlayerId, Points)]) -> Result<(), BadChange> {
        for &(player, total) in totals {
            let partner_differs = totals
                .iter()
                .any(|&(other, theirs)| self.are_partners(player, other) && theirs != total);
            if partner_differs {
                return Err(BadChange::PartnersDiffer(player));
            }
            self.check_known(player)?;
        }
        Ok(())
    }

    pub fn change(&mut self, change: &Change) -> Result<(), BadChange> {
        self.check(change)?;
        match *change {
            Change::Join { player, after, at, partner } => self.join(player, after, at, partner),
            Change::Return(player) => self.bring_back(player),
            Change::Leave(player) => self.members[player.0].status = Status::Gone,
            Change::GoHome(player) => {
                if !self.winners().is_empty() {
                    self.end();
                }
                self.members[player.0].status = Status::Gone;
            }
            Change::Seats(ref players) => self.seat_only(players),
            Change::Order(ref players) => self.put_in_order(players),
            Change::Totals(ref totals) => self.set_totals(totals),
            Change::Dealer(player) => self.chosen_dealer = Some(player),
            Change::Target(target, unit) => self.set_target(target, unit),
            // The game holds the house rules, and they change no total.
            Change::Rules(_) | Change::OwnRules(_) => {}
            Change::End => self.end(),
            Change::PlayOn => self.declared_winners = None,
        }
        Ok(())
    }

    fn end(&mut self) {
        let mut winners = self.winners();
        if winners.is_empty() {
            winners = self.best_of(self.seated());
        }
        self.declared_winners = Some(winners);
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
            let place = self.order.iter().position(|&other| other == after);
            self.order.insert(place.map_or(0, |place| place + 1), player);
        }
        if let Some(total) = at {
            self.set_total(player, total);
        }
    }

    /// The total with which someone would come back.
    pub fn total_on_return(&self, player: PlayerId) -> Points {
        if !self.is_knocked_out(player) {
            return self.total(player);
        }
        let just_in = self.scoring.target - 1;
        if self.seated().is_empty() { just_in } else { self.joiners_total().min(just_in) }
    }

    /// Partners who were put out together come back together.
    fn bring_back(&mut self, player: PlayerId) {
        self.declared_winners = None;
        self.set_total(player, self.total_on_return(player));
        self.members[player.0].status = Status::Seated;
        self.seat_those_no_longer_out();
    }

    fn seat_those_no_longer_out(&mut self) {
        for player in self.with_a_chair() {
            if !self.is_knocked_out(player) {
                self.members[player.0].status = Status::Seated;
            }
        }
    }

    fn put_in_order(&mut self, players: &[PlayerId]) {
        let places = self.order.iter_mut().filter(|player| players.contains(player));
        for (place, &player) in places.zip(players) {
            *place = player;
        }
    }

    /// The eliminated keep their chairs, for as long as there are enough.
    fn seat_only(&mut self, players: &[PlayerId]) {
        self.put_in_order(players);
        let mut spare_chairs = MOST_SEATS.saturating_sub(players.len());
        for (index, member) in self.members.iter_mut().enumerate() {
            if players.contains(&PlayerId(index)) {
                member.status = Status::Seated;
            } else if member.status == Status::Eliminated && spare_chairs > 0 {
                spare_chairs -= 1;
            } else {
                member.status = Status::Gone;
            }
        }
    }

    fn set_totals(&mut self, totals: &[(PlayerId, Points)]) {
        for &(player, total) in totals {
            if self.is_seated(player) {
                self.set_total(player, total);
            }
        }
        self.eliminate();
    }

    /// A table that sets a new target means to play on.
    fn set_target(&mut self, target: u32, unit: Unit) {
        self.scoring = Scoring { target, unit, ..self.scoring };
        self.declared_winners = None;
        self.seat_those_no_longer_out();
        self.eliminate();
    }
}
