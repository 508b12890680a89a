//! What the noted challenges and finished rounds say about each player.

use super::Game;
use crate::cards::Points;
use crate::referee::{Effect, Rule, Verdict};
use crate::score::PlayerId;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Stats {
    pub rounds: u32,
    pub rounds_won: u32,
    /// What the player's team scored in the rounds that they played.
    pub points: u64,
    pub best_round: Points,
    pub challenges: u32,
    pub lies_caught: u32,
    pub caught_lying: u32,
    pub missed_uno: u32,
    /// Only a dealt round knows of the lies that nobody caught.
    pub lies_in_dealt_rounds: u32,
}

impl Stats {
    pub fn add(&mut self, other: Self) {
        self.rounds = self.rounds.saturating_add(other.rounds);
        self.rounds_won = self.rounds_won.saturating_add(other.rounds_won);
        self.points = self.points.saturating_add(other.points);
        self.best_round = self.best_round.max(other.best_round);
        self.challenges = self.challenges.saturating_add(other.challenges);
        self.lies_caught = self.lies_caught.saturating_add(other.lies_caught);
        self.caught_lying = self.caught_lying.saturating_add(other.caught_lying);
        self.missed_uno = self.missed_uno.saturating_add(other.missed_uno);
        self.lies_in_dealt_rounds =
            self.lies_in_dealt_rounds.saturating_add(other.lies_in_dealt_rounds);
    }
}

impl Game {
    /// By each player's id.
    pub fn stats(&self) -> Vec<Stats> {
        let players = (0..self.players().len()).map(PlayerId);
        let mut stats: Vec<_> = players.map(|player| self.noted_stats(player)).collect();
        for liar in self.liars() {
            if let Some(stats) = stats.get_mut(liar.0) {
                stats.lies_in_dealt_rounds += 1;
            }
        }
        stats
    }

    /// Once for each lie in a dealt round.
    fn liars(&self) -> Vec<PlayerId> {
        let mut liars = Vec::new();
        for (index, (round, _)) in self.sheet().rounds().enumerate() {
            let Some(dealt) = round.dealt.as_ref().filter(|_| self.rules().has_claims()) else {
                continue;
            };
            let mut before = None;
            dealt.replay(self.rules_of_round(index), round.dealer, |step| {
                if let (Some(action), Some(referee)) = (step.action, &before)
                    && action.is_lie(referee)
                {
                    liars.extend(action.by().and_then(|seat| round.player(seat)));
                }
                before = Some(*step.cards.referee());
            });
        }
        liars
    }

    fn noted_stats(&self, player: PlayerId) -> Stats {
        let mut stats = Stats::default();
        for (round, _) in self.sheet().rounds() {
            let Some(seat) = round.seats.iter().position(|&other| other == player).map(Into::into)
            else {
                continue;
            };
            let score = round.score_of(player, self.standings());
            stats.rounds += 1;
            stats.rounds_won += u32::from(round.outcome.out.contains(seat));
            stats.points += u64::from(score);
            stats.best_round = stats.best_round.max(score);
            for step in round.steps() {
                match (step.effect, step.rule) {
                    (Effect::Found { by, of, verdict }, _) => {
                        let caught = verdict != Verdict::Honest;
                        stats.challenges += u32::from(by == seat);
                        stats.lies_caught += u32::from(by == seat && caught);
                        stats.caught_lying += u32::from(of == seat && caught);
                    }
                    (Effect::Draws { seat: drawer, .. }, Rule::B9 | Rule::UnoPenalty)
                        if drawer == seat =>
                    {
                        stats.missed_uno += 1;
                    }
                    _ => {}
                }
            }
        }
        stats
    }
}
