//! The scores as text for a chat, and as a table for a spreadsheet.

use super::{Cell, Region, Spreadsheet};
use crate::cards::Points;
use crate::game::Game;
use crate::score::PlayerId;
use crate::sorting::Sorting;
use crate::words::{self, say};

pub struct Placed {
    /// From 1. Equal totals share a place.
    pub place: usize,
    pub team: Vec<PlayerId>,
    pub total: Points,
}

/// Every team, the best first. Those who left come after those who stayed.
pub fn ranking(game: &Game) -> Vec<Placed> {
    let standings = game.standings();
    let winners = game.standings().winners();
    let key = |team: &Vec<PlayerId>| {
        let total = i64::from(standings.total(team[0]));
        let stayed = |&player: &PlayerId| standings.has_stayed(player);
        let won = team.iter().any(|player| winners.contains(player));
        (
            !won,
            !team.iter().any(stayed),
            if standings.scoring().mode.scores_own_hand() { total } else { -total },
        )
    };
    let mut teams: Vec<_> = standings
        .teams(standings.everyone())
        .into_iter()
        .map(|team| (key(&team), team))
        .collect();
    teams.order_by(|(key, _)| *key);
    let placed = |(key, team): &(_, Vec<PlayerId>)| Placed {
        place: teams.partition_point(|(other, _)| other < key) + 1,
        team: team.clone(),
        total: standings.total(team[0]),
    };
    teams.iter().map(placed).collect()
}

pub fn text(game: &Game) -> String {
    let line = |Placed { place, team, total }| {
        say!("share-line", place = place, name = words::team(game, &team), total = total)
    };
    let lines = [words::rounds(game), words::Lead::of(game).sentence(), String::new()];
    lines
        .into_iter()
        .chain(ranking(game).into_iter().map(line))
        .map(|line| line + "\n")
        .collect()
}

/// Each round's scores, and the totals.
pub fn csv(game: &Game, region: Region) -> String {
    let standings = game.standings();
    let teams = standings.teams(standings.everyone());
    let mut sheet = Spreadsheet::new(region);
    let mut row = |label: Cell, cell: &dyn Fn(&[PlayerId]) -> Cell| {
        sheet.add_row([label].into_iter().chain(teams.iter().map(|team| cell(team))));
    };
    row(Cell::Text(say!("sheet-round")), &|team| Cell::Text(game.names(team).join(" + ")));
    let scored = |player| {
        game.sheet()
            .rounds()
            .map(|(round, _)| i64::from(round.score_of(player, standings)))
            .sum()
    };
    let carried = |player| i64::from(standings.total(player)).saturating_sub(scored(player));
    if teams.iter().any(|team| carried(team[0]) != 0) {
        row(Cell::Text(say!("share-csv-carried")), &|team| Cell::Number(carried(team[0])));
    }
    for (number, (round, _)) in (1..).zip(game.sheet().rounds()) {
        row(Cell::Number(number), &|team| {
            let played = team.iter().any(|player| round.seats.contains(player));
            if played {
                Cell::Number(round.score_of(team[0], standings).into())
            } else {
                Cell::Empty
            }
        });
    }
    row(Cell::Text(say!("sheet-total")), &|team| Cell::Number(standings.total(team[0]).into()));
    sheet.into_text()
}
