//! Finding the players and the rounds among a sheet's cells.

use super::cells::{Label, Value, label};
use super::{BadSheet, ScoreSheet};
use crate::cards::Points;
use crate::record::edition_called;
use crate::share::{Region, read_day};

/// A title may take so many rows.
const MOST_ROWS_ABOVE: usize = 10;

pub type Grid = Vec<Vec<String>>;

pub fn transposed(grid: &Grid) -> Grid {
    let width = grid.first().map_or(0, Vec::len);
    (0..width)
        .map(|column| grid.iter().map(|row| row[column].clone()).collect())
        .collect()
}

fn has_digit(text: &str) -> bool {
    text.chars().any(|letter| letter.is_ascii_digit())
}

fn is_name(cell: &str) -> bool {
    Value::of(cell) == Value::Text && label(cell).is_none() && read_day(cell, false).is_none()
}

/// A grid with a row of names, and the scores below it.
pub struct Layout<'a> {
    above: &'a [Vec<String>],
    headings: &'a [String],
    rows: &'a [Vec<String>],
    /// The columns of the players.
    players: Vec<usize>,
}

impl<'a> Layout<'a> {
    /// The names are in the last row before the scores that could hold them.
    pub fn find(grid: &'a Grid) -> Option<Self> {
        let count = |row: &[String], wanted: fn(&str) -> bool| {
            row.iter().filter(|cell| wanted(cell)).count()
        };
        let has_names = |row: &Vec<String>| count(row, is_name) >= 2;
        let has_number = |row: &Vec<String>| count(row, |cell| Value::of(cell).is_number()) > 0;
        let first = grid.iter().take(MOST_ROWS_ABOVE).position(has_names)?;
        let scores = first + 1 + grid[first + 1..].iter().position(has_number)?;
        let place = grid[..scores].iter().rposition(has_names)?;
        let mut layout = Self {
            above: &grid[..place],
            headings: &grid[place],
            rows: &grid[place + 1..],
            players: Vec::new(),
        };
        layout.players = (0..layout.headings.len())
            .filter(|&column| layout.is_a_players(column))
            .collect();
        // Under a heading that is not known, 1, 2, 3 in the first column are still the rounds.
        if layout.players.len() > 2 && layout.counts_up(0) {
            layout.players.retain(|&column| column != 0);
        }
        (layout.players.len() >= 2).then_some(layout)
    }

    fn values(&self, column: usize) -> impl Iterator<Item = Value> {
        self.rows.iter().map(move |row| Value::of(&row[column]))
    }

    fn is_a_players(&self, column: usize) -> bool {
        let texts = self.values(column).filter(|&value| value == Value::Text).count();
        let scores = self
            .values(column)
            .filter(|&value| value.is_number() || value == Value::Dash)
            .count();
        // Someone who never scored may have no mark at all. A column for remarks comes last.
        let is_between_others = (column + 1..self.headings.len())
            .take(1)
            .any(|next| is_name(&self.headings[next]) && self.values(next).any(Value::is_number));
        is_name(&self.headings[column]) && scores >= texts && (scores > 0 || is_between_others)
    }

    fn counts_up(&self, column: usize) -> bool {
        let numbers: Vec<Points> = self.values(column).filter_map(Value::points).collect();
        numbers.len() > 1 && (1..).zip(numbers).all(|(expected, number)| number == expected)
    }

    pub fn player_count(&self) -> usize {
        self.players.len()
    }

    /// Whether its rows are the players, and its headings only number the rounds.
    pub fn looks_turned(&self) -> bool {
        let names_players = self
            .headings
            .iter()
            .any(|heading| label(heading) == Some(Label::Player));
        let labels = self.rows.iter().map(|row| &row[0]);
        let has_names_below =
            !self.players.contains(&0) && labels.filter(|cell| is_name(cell)).count() >= 2;
        names_players
            || (has_names_below
                && self.players.iter().all(|&column| has_digit(&self.headings[column])))
    }

    fn other_cells<'r>(&self, row: &'r [String]) -> impl Iterator<Item = &'r String> {
        let cells = row.iter().enumerate();
        cells
            .filter(|(column, _)| !self.players.contains(column))
            .map(|(_, cell)| cell)
    }

    /// The headings of those that could have been a player's.
    fn columns_left_out(&self) -> Vec<String> {
        let could_be = |&column: &usize| {
            let has_scores = self.values(column).any(Value::is_number) && !self.counts_up(column);
            !self.headings[column].is_empty() && (is_name(&self.headings[column]) || has_scores)
        };
        let others = (0..self.headings.len()).filter(|column| !self.players.contains(column));
        others
            .filter(could_be)
            .map(|column| self.headings[column].clone())
            .collect()
    }

    /// What stands to the left of a row's scores.
    fn label_of(&self, row: &[String]) -> Option<Label> {
        row[..self.players[0]].iter().find_map(|cell| label(cell))
    }

    /// None for a row with no number.
    fn scores_in(&self, row: &[String]) -> Result<Option<Vec<Option<Points>>>, BadSheet> {
        if !self.players.iter().any(|&column| Value::of(&row[column]).is_number()) {
            return Ok(None);
        }
        let score = |&column: &usize| match Value::of(&row[column]) {
            Value::Blank | Value::Dash => Ok(None),
            Value::Points(points) => Ok(Some(points)),
            Value::Unfit | Value::Text => Err(BadSheet::Cell {
                name: self.headings[column].clone(),
                cell: row[column].clone(),
            }),
        };
        self.players.iter().map(score).collect::<Result<_, _>>().map(Some)
    }

    fn has_names_again(&self, row: &[String]) -> bool {
        self.players
            .iter()
            .filter(|&&column| row.contains(&self.headings[column]))
            .count()
            >= 2
    }

    pub fn read(&self, region: Region) -> Result<ScoreSheet, BadSheet> {
        let title = || self.above.iter().flatten();
        let mut sheet = ScoreSheet {
            names: self
                .players
                .iter()
                .map(|&column| self.headings[column].clone())
                .collect(),
            edition: title().find_map(|cell| edition_called(cell)),
            left_out: self.columns_left_out(),
            ..ScoreSheet::default()
        };
        let is_unnamed = |&column: &usize| {
            column > 0
                && self.headings[column].is_empty()
                && self.values(column).any(Value::is_number)
                && !self.counts_up(column)
        };
        if (0..self.headings.len()).any(|column| is_unnamed(&column)) {
            return Err(BadSheet::UnnamedColumn);
        }
        for row in self.rows {
            if self.has_names_again(row) {
                return Err(BadSheet::SeveralGames);
            }
            let label = self.label_of(row);
            let caption = row[..self.players[0]].concat();
            let sums_up = sheet.totals.is_some() && !caption.is_empty() && !has_digit(&caption);
            if label == Some(Label::Remark) || (sums_up && label != Some(Label::Total)) {
                sheet.left_out.push(caption);
                continue;
            }
            let Some(scores) = self.scores_in(row)? else { continue };
            match label {
                Some(Label::Total) => sheet.totals = Some(scores),
                Some(Label::Carried) if sheet.rows.is_empty() => sheet.carried = Some(scores),
                _ => {
                    sheet.rows.push(scores);
                    sheet.totals = None;
                }
            }
        }
        let title_words = title().flat_map(|cell| cell.split([' ', ',']));
        let beside_scores = self
            .rows
            .iter()
            .flat_map(|row| self.other_cells(row))
            .map(String::as_str);
        sheet.day = beside_scores
            .chain(title_words)
            .find_map(|text| read_day(text, region.is_month_first));
        sheet.take_unlabelled_totals();
        Ok(sheet)
    }
}
