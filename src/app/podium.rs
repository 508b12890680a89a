//! The best three of a game that is over.

use super::documents::SavedGame;
use super::play::Looks;
use crate::cards::Points;
use crate::score::PlayerId;
use crate::share::{Avatar, Placed, ranking};
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Podium {
    pub title: String,
    /// False only where the one who looks has lost.
    pub is_happy: bool,
    /// The best first.
    pub steps: Vec<PodiumStep>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PodiumStep {
    /// From 1. Equal totals share one.
    pub place: usize,
    pub name: String,
    pub total: Points,
    /// Of each in the team.
    pub faces: Vec<Looks>,
}

impl Podium {
    /// `you` is the one who looks, where only one does. `avatars` go by each player's id.
    pub fn new(saved: &SavedGame, you: Option<PlayerId>, avatars: &[Option<Avatar>]) -> Self {
        let game = &saved.game;
        let winners = game.standings().winners();
        let has_won = you.is_some_and(|you| winners.contains(&you));
        let name = |&player: &PlayerId| {
            if Some(player) == you { say!("you") } else { game.name(player).into() }
        };
        let looks = |&player: &PlayerId| {
            Looks::of(player, saved).with_avatar(avatars.get(player.0).copied().flatten())
        };
        let step = |Placed { place, team, total }| PodiumStep {
            place,
            name: words::list(team.iter().map(name)),
            total,
            faces: team.iter().take(2).map(looks).collect(),
        };
        Self {
            title: if has_won {
                say!("you-win")
            } else {
                say!(
                    "result-wins",
                    names = words::list(game.names(&winners)),
                    count = winners.len()
                )
            },
            is_happy: has_won || you.is_none(),
            steps: ranking(game).into_iter().take(3).map(step).collect(),
        }
    }
}
