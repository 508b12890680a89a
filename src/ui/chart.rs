//! The running totals as lines.

use crate::app::summary;
use crate::cards::Points;
use crate::game::{Event, Game};
use crate::score::PlayerId;
use crate::share::Avatar;
use crate::sorting::Sorting;
use crate::words::{self, say};
use dioxus::prelude::*;

const WIDTH: f32 = 320.0;
const LEFT: f32 = 6.0;
const RIGHT: f32 = 222.0;
const MARGIN: f32 = 16.0;
const LABEL_HEIGHT: f32 = 15.0;

/// The total before the first round, and after each. None until the player has joined.
fn totals(game: &Game, player: PlayerId) -> Vec<Option<Points>> {
    let mut totals = vec![(player.0 < game.setup().players.len()).then_some(0)];
    for (event, tally) in &game.sheet().rows {
        if matches!(event, Event::Change { .. }) {
            totals.pop();
        }
        totals.push(tally.totals.get(player.0).copied());
    }
    totals
}

/// Someone who plays alone has their own color, unless an earlier player has it too. A team has
/// that of its letter.
fn colors(teams: &[Vec<PlayerId>], avatars: &[Option<Avatar>]) -> Vec<u8> {
    let mut wishes: Vec<Option<u8>> = Vec::new();
    for (place, team) in (0..=u8::MAX).zip(teams) {
        let wish = match team[..] {
            [alone] => avatars.get(alone.0).copied().flatten().map(|avatar| avatar.color),
            _ => Some(place),
        };
        wishes.push(wish.filter(|_| !wishes.contains(&wish)));
    }
    let free = (0..Avatar::COLORS).filter(|&color| !wishes.contains(&Some(color)));
    let mut others = free.chain((0..Avatar::COLORS).cycle());
    wishes
        .iter()
        .map(|wish| wish.or_else(|| others.next()).unwrap_or(0))
        .collect()
}

/// `avatars` are by each player's id.
pub fn chart(game: &Game, avatars: &[Option<Avatar>]) -> Element {
    let standings = game.standings();
    let target = game.scoring().target_points();
    // A line keeps its color wherever its players sit.
    let mut teams = standings.teams(&(0..game.players().len()).map(PlayerId).collect::<Vec<_>>());
    teams.order_by(|team| game.team_number(team[0]).unwrap_or(usize::MAX));
    let mut teams: Vec<_> = colors(&teams, avatars).into_iter().zip(teams).collect();
    teams.order_by(|(_, team)| standings.total(team[0]));
    let height = (teams.len() as f32 * LABEL_HEIGHT + 2.0 * MARGIN).max(180.0);
    let highest = teams
        .iter()
        .flat_map(|(_, team)| totals(game, team[0]))
        .flatten()
        .fold(game.full_scale(), Points::max);
    let x = |round: usize| {
        LEFT + (RIGHT - LEFT) * round as f32 / game.sheet().round_count().max(1) as f32
    };
    let y =
        |total: Points| height - MARGIN - (height - 2.0 * MARGIN) * total as f32 / highest as f32;
    let mut below = height;
    let lines = teams.iter().enumerate().map(|(rank, (color, team))| {
        let points = totals(game, team[0]).into_iter().enumerate();
        let points: String = points
            .filter_map(|(round, total)| Some(format!("{:.1},{:.1} ", x(round), y(total?))))
            .collect();
        let total = standings.total(team[0]);
        let above = (teams.len() - rank) as f32;
        let name = words::shortened(&words::team(game, team), 10);
        let name = words::isolated(&name).unwrap_or(name);
        // Each label stays clear of the one below, and leaves room for those above.
        below = y(total).min(below - LABEL_HEIGHT).max(above * LABEL_HEIGHT);
        rsx! {
            g { class: "hue-{color}",
                polyline { points }
                text { x: RIGHT + 7.0, y: below + 4.0, "{total} {name}" }
            }
        }
    });
    rsx! {
        svg {
            class: "chart",
            view_box: "0 0 {WIDTH} {height}",
            role: "img",
            "aria-label": say!("chart-label", standing = summary::standing(game)),
            if let Some(target) = target {
                line {
                    x1: LEFT,
                    x2: RIGHT,
                    y1: y(target),
                    y2: y(target),
                }
                text { class: "target", x: LEFT, y: y(target) - 5.0, "{target}" }
            }
            {lines}
        }
    }
}
