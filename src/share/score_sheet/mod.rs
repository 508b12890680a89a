//! Reading a score sheet: a CSV file, or cells that were copied from a spreadsheet.

mod cells;
mod layout;
#[cfg(test)]
mod tests;

use super::Region;
use crate::cards::{Edition, Points};
use crate::game::{Game, MOST_ROUNDS, Player, Problem, Setup, check_name};
use crate::referee::{Seat, Seats};
use crate::score::{BadOutcome, Change, Left, MOST_POINTS, Mode, Outcome, PlayerId, Scoring};
use crate::words::{self, say};
use cells::{Label, label};
use chrono::NaiveDate;
use layout::Layout;

pub const MOST_BYTES: usize = 1 << 20;
/// Of a sheet's width times its length.
const MOST_CELLS: usize = 500_000;
/// The space comes last, since it also stands inside cells.
const SEPARATORS: [u8; 5] = *b"\t;,| ";

/// Each row has a cell for each name. None is a blank or a dash.
type Row = Vec<Option<Points>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreSheet {
    /// A team's is "Ana + Cy".
    names: Vec<String>,
    carried: Option<Row>,
    rows: Vec<Row>,
    totals: Option<Row>,
    edition: Option<&'static Edition>,
    pub day: Option<NaiveDate>,
    /// The headings of the columns and rows that hold no scores.
    left_out: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BadSheet {
    Cell { name: String, cell: String },
    UnnamedColumn,
    SeveralGames,
}

impl BadSheet {
    pub fn in_words(&self) -> String {
        match self {
            Self::Cell { name, cell } => say!(
                "csv-bad-cell",
                name = words::shortened(name, 40),
                cell = words::shortened(cell, 40)
            ),
            Self::UnnamedColumn => say!("csv-unnamed-column"),
            Self::SeveralGames => say!("csv-several-games"),
        }
    }
}

/// What the numbers in a row are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbers {
    Rounds,
    RunningTotals,
}

/// What a sheet does not say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    /// None until someone has said, where it could be either.
    pub numbers: Option<Numbers>,
    pub mode: Mode,
    pub is_finished: bool,
}

/// None if the text holds no table of names and scores.
pub fn read(text: &str, region: Region) -> Option<Result<ScoreSheet, BadSheet>> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let most_columns = MOST_CELLS / text.lines().count().max(1);
    let mut best = None;
    let mut most_players = 0;
    for separator in SEPARATORS {
        if separator == b' ' && best.is_some() {
            break;
        }
        let grid = cells::grid(text, separator, most_columns);
        // A list with a line for each player and game, such as our own of all games.
        let is_list = |row: &Vec<String>| {
            [Label::Player, Label::Date, Label::Total]
                .iter()
                .all(|&wanted| row.iter().any(|cell| label(cell) == Some(wanted)))
        };
        if grid.first().is_some_and(is_list) {
            return Some(Err(BadSheet::SeveralGames));
        }
        let turned = layout::transposed(&grid);
        let layout = match Layout::find(&grid) {
            Some(upright) if !upright.looks_turned() => Some(upright),
            upright => Layout::find(&turned).or(upright),
        };
        if let Some(layout) = layout.filter(|layout| layout.player_count() > most_players) {
            most_players = layout.player_count();
            best = Some(layout.read(region));
        }
    }
    best
}

fn or_zero(row: &Row) -> Vec<Points> {
    row.iter().map(|cell| cell.unwrap_or(0)).collect()
}

impl ScoreSheet {
    fn starting_totals(&self) -> Vec<Points> {
        self.carried.as_ref().map_or(vec![0; self.names.len()], or_zero)
    }

    /// None where a running total would go down.
    fn rounds(&self, numbers: Numbers) -> Option<Vec<Vec<Points>>> {
        if numbers == Numbers::Rounds {
            return Some(self.rows.iter().map(or_zero).collect());
        }
        let mut totals = self.starting_totals();
        let mut round_of = |row: &Row| {
            let gain = |(total, cell): (&mut Points, &Option<Points>)| {
                let before = std::mem::replace(total, cell.unwrap_or(*total));
                total.checked_sub(before)
            };
            totals.iter_mut().zip(row).map(gain).collect::<Option<Vec<_>>>()
        };
        self.rows.iter().map(&mut round_of).collect()
    }

    fn sums(&self, rounds: &[Vec<Points>]) -> Vec<Points> {
        let mut sums = self.starting_totals();
        for round in rounds {
            for (sum, &score) in sums.iter_mut().zip(round) {
                *sum = sum.saturating_add(score);
            }
        }
        sums
    }

    /// A last row that adds up three or more before it is no round.
    fn take_unlabelled_totals(&mut self) {
        if let Some((last, earlier @ [_, _, _, ..])) = self.rows.split_last()
            && self.totals.is_none()
            && or_zero(last) == self.sums(&earlier.iter().map(or_zero).collect::<Vec<_>>())
        {
            self.totals = self.rows.pop();
        }
    }

    /// None where it could be either, and that makes a difference.
    pub fn evident_numbers(&self) -> Option<Numbers> {
        let as_rounds = self.rounds(Numbers::Rounds);
        let as_totals = self.rounds(Numbers::RunningTotals);
        let adds_up = |rounds: &Option<Vec<_>>| {
            rounds
                .as_ref()
                .zip(self.totals.as_ref())
                .is_some_and(|(rounds, totals)| self.sums(rounds) == or_zero(totals))
        };
        if as_totals.is_none() || as_totals == as_rounds || adds_up(&as_rounds) {
            Some(Numbers::Rounds)
        } else {
            adds_up(&as_totals).then_some(Numbers::RunningTotals)
        }
    }

    /// "Ida 97, Joe 90".
    pub fn totals_in_words(&self, numbers: Numbers) -> String {
        let sums = self.sums(&self.rounds(numbers).unwrap_or_default());
        let totals = self
            .names
            .iter()
            .zip(sums)
            .map(|(name, total)| say!("csv-total", name = name, total = total));
        words::list(totals)
    }

    /// Where several score in most rounds, they score their own hands.
    pub fn likely_reading(&self, numbers: Option<Numbers>) -> Reading {
        let numbers = numbers.or(self.evident_numbers());
        let rounds = self
            .rounds(numbers.unwrap_or(Numbers::RunningTotals))
            .unwrap_or_default();
        let has_several =
            |round: &&Vec<Points>| round.iter().filter(|&&score| score > 0).count() > 1;
        let are_hands = rounds.iter().filter(has_several).count() * 2 > rounds.len();
        Reading {
            numbers,
            mode: if are_hands { Mode::LowestTotal } else { Mode::WinnerTakes },
            is_finished: true,
        }
    }

    /// What was not taken over as it stands.
    pub fn remarks(&self, numbers: Numbers) -> Vec<String> {
        let mut remarks = Vec::new();
        let sums = self.sums(&self.rounds(numbers).unwrap_or_default());
        for ((name, sum), total) in self.names.iter().zip(sums).zip(self.totals.iter().flatten()) {
            if let Some(total) = total.filter(|&total| total != sum) {
                remarks.push(say!("csv-other-total", name = name, sum = sum, total = total));
            }
        }
        if !self.left_out.is_empty() {
            let headings = self
                .left_out
                .iter()
                .take(10)
                .map(|heading| words::shortened(heading, 40));
            remarks.push(say!("csv-left-out", headings = words::list(headings)));
        }
        remarks
    }

    /// The names in each column.
    fn teams(&self) -> impl Iterator<Item = Vec<&str>> {
        self.names.iter().map(|name| name.split(" + ").collect())
    }

    /// The error says why not, in words.
    pub fn game(&self, numbers: Numbers, reading: Reading) -> Result<Game, String> {
        let rounds = self.rounds(numbers).ok_or_else(|| say!("csv-not-running"))?;
        let build = || {
            let mut game = self.new_game(reading.mode)?;
            self.add_rounds(&mut game, &rounds)?;
            if reading.is_finished && game.standings().winners().is_empty() {
                game.change(Change::End)?;
            }
            Ok(game)
        };
        build().map_err(|problem: Problem| words::problem(&problem, None))
    }

    /// The game with those of the sheet's rounds that it lacks at its end.
    pub fn continuing(&self, numbers: Numbers, game: &Game) -> Option<Game> {
        let mut game = game.clone();
        let rounds = self.rounds(numbers)?;
        let further = rounds.get(game.sheet().round_count()..)?;
        self.add_rounds(&mut game, further).ok()?;
        Some(game)
    }

    fn new_game(&self, mode: Mode) -> Result<Game, Problem> {
        let mut players: Vec<Player> = Vec::new();
        let mut teams = Vec::new();
        for team in self.teams() {
            teams.push((players.len()..).take(team.len()).map(PlayerId).collect::<Vec<_>>());
            for name in team {
                check_name(name, players.iter().map(|player| player.name.as_str()))?;
                players.push(Player::named(name));
            }
        }
        let carried = teams.iter().zip(self.starting_totals());
        let carried = carried
            .flat_map(|(team, total)| team.iter().map(move |&player| (player, total)))
            .collect();
        teams.retain(|team| team.len() > 1);
        let edition = self
            .edition
            .or(Edition::find("classic"))
            .ok_or(Problem::Inconsistent)?
            .clone();
        let scoring = Scoring::to_points(mode, mode.usual_target(&edition));
        let mut game = Game::new(Setup {
            edition,
            options: Vec::new(),
            own_rules: Vec::new(),
            scoring,
            players,
            teams,
        })?;
        if self.carried.is_some() {
            game.change(Change::Totals(carried))?;
        }
        game.end_setup();
        Ok(game)
    }

    fn add_rounds(&self, game: &mut Game, rounds: &[Vec<Points>]) -> Result<(), Problem> {
        if rounds.len() > MOST_ROUNDS {
            return Err(Problem::TooManyRounds);
        }
        for round in rounds {
            let mut scored = Vec::new();
            for (team, &score) in self.teams().zip(round) {
                match game.find(team[0]).and_then(|player| game.open().seat_of(player)) {
                    _ if score > MOST_POINTS => return Err(BadOutcome::TooManyPoints.into()),
                    Some(seat) => scored.push((seat, score)),
                    None if score == 0 => {}
                    None => return Err(Problem::Inconsistent),
                }
            }
            let score_at = |seat| {
                scored
                    .iter()
                    .find(|&&(other, _)| other == seat)
                    .map_or(0, |&(_, score)| score)
            };
            let scores = Seat::first(game.open().seats.len()).map(score_at).collect();
            game.finish_with_scores(outcome(&scored, game.scoring().mode), scores)?;
        }
        Ok(())
    }
}

/// The best score of a round is taken to be that of whoever went out.
fn outcome(scored: &[(Seat, Points)], mode: Mode) -> Outcome {
    let scores = scored.iter().map(|&(_, score)| score);
    let best = if mode.scores_own_hand() { scores.min() } else { scores.max() }.unwrap_or(0);
    let out: Seats = scored
        .iter()
        .filter(|&&(_, score)| score == best)
        .map(|&(seat, _)| seat)
        .collect();
    let left = match mode {
        Mode::WinnerTakes => vec![Left { seat: None, points: best }],
        Mode::Wins => Vec::new(),
        Mode::LowestTotal | Mode::Elimination => {
            let losers = scored.iter().filter(|&&(seat, _)| !out.contains(seat));
            losers
                .map(|&(seat, points)| Left { seat: Some(seat), points })
                .collect()
        }
    };
    Outcome { out, left }
}
