//! The lines for what happens to a game besides its rounds.

use super::{MidRound, Writer, target_words};
use crate::cards::Points;
use crate::game::Tally;
use crate::record::own_rules;
use crate::record::spell::{separated, spaced};
use crate::referee::Rules;
use crate::score::{Change, PlayerId};

impl Writer {
    pub(super) fn events(&mut self, changes: &[MidRound]) {
        for MidRound { change, tally, .. } in changes {
            self.event(change, tally);
        }
    }

    /// A change of the score sheet, with the totals that it had there.
    pub(super) fn event(&mut self, change: &Change, tally: &Tally) {
        match *change {
            _ if tally.is_moot => {}
            // After a correction, someone can come back in a round that they were dealt into.
            Change::Join { player, .. } if self.standings.is_seated(player) => {
                self.set_total(player, tally)
            }
            Change::Join { player, after, partner, .. } => {
                let mut as_read = self.standings.clone();
                _ = as_read.change(change);
                let at = tally.total(player);
                if at == Some(as_read.total(player)) {
                    self.change(change);
                } else {
                    self.change(&Change::Join { player, after, at, partner });
                }
            }
            Change::Return(player) => {
                self.change(change);
                self.set_total(player, tally);
            }
            Change::End => {
                self.seat(&tally.seated);
                self.change(change);
            }
            Change::GoHome(player) => {
                if !self.standings.is_ended() && !self.standings.winners().is_empty() {
                    self.change(&Change::End);
                }
                self.change(&Change::Leave(player));
            }
            Change::Totals(_) => {
                let with_total = |player| Some((player, tally.total(player)?));
                let totals = self.standings.seated().into_iter().filter_map(with_total);
                self.change(&Change::Totals(totals.collect()));
            }
            // The seats that follow say the one, and the next round's own lines the other.
            Change::Order(_) | Change::Dealer(_) => {}
            Change::Leave(_)
            | Change::Seats(_)
            | Change::Target(..)
            | Change::Rules(_)
            | Change::OwnRules(_)
            | Change::PlayOn => self.change(change),
        }
    }

    /// Makes sure that a reader has the total that the score sheet has.
    fn set_total(&mut self, player: PlayerId, tally: &Tally) {
        let as_read = self.standings.total(player);
        if let Some(total) = tally.total(player).filter(|&total| total != as_read) {
            self.change(&Change::Totals(vec![(player, total)]));
        }
    }

    /// After a correction, someone's total can have been set during a round that they sat out. A
    /// reader sets only the totals of those at the table.
    pub(super) fn set_totals_of_all_but(&mut self, played: &[PlayerId], tally: &Tally) {
        for player in self.standings.everyone().to_vec() {
            let differs = tally.total(player) != Some(self.standings.total(player));
            if differs && !played.contains(&player) {
                let mut table = self.standings.seated();
                table.extend((!table.contains(&player)).then_some(player));
                self.seat(&table);
                self.set_total(player, tally);
            }
        }
    }

    /// Makes sure that a reader has these at the table.
    pub(super) fn seat(&mut self, players: &[PlayerId]) {
        if self.standings.seated() != players {
            self.change(&Change::Seats(players.to_vec()));
        }
    }

    /// Writes it, unless a reader would refuse it.
    pub(super) fn change(&mut self, change: &Change) {
        let Some(line) = self.spell_change(change) else { return };
        if self.standings.change(&self.standings.meaning_of(change)).is_err() {
            return;
        }
        self.line(line);
        if let Change::Rules(options) = change {
            self.rules = Rules::lenient(self.rules.ruleset, options);
        }
        if let Some(round) = &mut self.round {
            round.go_on_after(Some(change), self.rules, &self.standings);
        }
    }

    fn spell_change(&self, change: &Change) -> Option<String> {
        Some(match *change {
            Change::Join { player, after, at, partner } => {
                let at = at.map(|total| format!(" at {total}")).unwrap_or_default();
                let with = partner
                    .map(|partner| format!(" with {}", self.name(partner)))
                    .unwrap_or_default();
                format!("{} joins after {}{at}{with}", self.name(player), self.name(after))
            }
            Change::Leave(player) => format!("{} leaves", self.name(player)),
            Change::Seats(ref players) => format!("seats {}", spaced(self.names_of(players))),
            Change::Totals(ref totals) if !totals.is_empty() => self.spell_totals(totals),
            Change::Dealer(player) => format!("set dealer {}", self.name(player)),
            Change::Target(target, unit) => format!("set target {}", target_words(target, unit)),
            Change::Rules(ref options) => {
                match Rules::applicable(self.rules.ruleset, options)[..] {
                    [] => "set options none".into(),
                    ref options => format!("set options {}", separated(options, ", ")),
                }
            }
            Change::OwnRules(ref rules) => format!("set rules {}", own_rules::spell(rules)),
            Change::End => "game over".into(),
            Change::Return(player) => format!("{} is back", self.name(player)),
            Change::PlayOn => "game continues".into(),
            Change::GoHome(_) | Change::Order(_) | Change::Totals(_) => return None,
        })
    }

    fn spell_totals(&self, totals: &[(PlayerId, Points)]) -> String {
        if self.round.is_none() && totals.len() == self.standings.seated().len() {
            return format!("totals {}", spaced(totals.iter().map(|(_, total)| total)));
        }
        let named = totals
            .iter()
            .map(|&(player, total)| format!("{} {total}", self.name(player)));
        format!("set total {}", spaced(named))
    }
}
