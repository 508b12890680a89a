//! Where two copies of a game differ, in words, to be shown side by side.

use super::relation::Relation;
use crate::ancestry::{Conflict, Difference, Pick};
use crate::app::documents::SavedGame;
use crate::app::summary;
use crate::game::Game;
use crate::share::ranking;
use crate::words::{self, Names, say};

const MOST_LINES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub conflict: Conflict,
    pub title: String,
    pub here: Vec<String>,
    pub there: Vec<String>,
}

impl Comparison {
    pub(super) fn all(relation: &Relation, here: &SavedGame, there: &SavedGame) -> Vec<Self> {
        let Relation::Differs(differences) = relation else { return Vec::new() };
        differences
            .iter()
            .map(|difference| Self::of(difference, here, there))
            .collect()
    }

    fn of(difference: &Difference, here: &SavedGame, there: &SavedGame) -> Self {
        let conflict = difference.conflict;
        let first = difference
            .here
            .first()
            .or(difference.there.first())
            .map_or(0, |place| place + 1);
        let title = match conflict {
            Conflict::Round(_) => say!("score-round", number = first),
            Conflict::NewRounds => say!("compare-new-rounds"),
            Conflict::OpenRound => say!("compare-open-round"),
            Conflict::WholeGame => say!("compare-whole-game"),
        };
        Self {
            conflict,
            title,
            here: lines(conflict, here, &difference.here),
            there: lines(conflict, there, &difference.there),
        }
    }

    pub fn offers(&self, conflict: Conflict, pick: Pick) -> bool {
        self.conflict == conflict && (pick != Pick::Both || conflict == Conflict::NewRounds)
    }
}

fn lines(conflict: Conflict, saved: &SavedGame, places: &[usize]) -> Vec<String> {
    let game = &saved.game;
    let mut lines: Vec<String> = match conflict {
        Conflict::Round(_) if places.is_empty() => vec![say!("compare-deleted")],
        Conflict::Round(_) => places.iter().flat_map(|&place| scores(game, place)).collect(),
        Conflict::NewRounds => {
            let line = |&place: &usize| {
                say!("compare-round", number = place + 1, scores = words::list(scores(game, place)))
            };
            places.iter().map(line).collect()
        }
        Conflict::OpenRound => open_round(game, &saved.names()),
        Conflict::WholeGame => {
            let totals = ranking(game).into_iter().map(|placed| {
                say!("csv-total", name = words::team(game, &placed.team), total = placed.total)
            });
            [words::rounds(game)].into_iter().chain(totals).collect()
        }
    };
    if lines.len() > MOST_LINES {
        let rest = lines.split_off(MOST_LINES - 1);
        lines.push(say!("compare-more", count = rest.len()));
    }
    lines
}

/// "Ana +40", for each team that scored or went out.
fn scores(game: &Game, place: usize) -> Vec<String> {
    let Some(round) = game.sheet().round(place) else { return Vec::new() };
    let mut scores = Vec::new();
    for team in game.standings().teams(&round.seats) {
        let score = round.score_of(team[0], game.standings());
        if score > 0 || round.is_won_by(&team) {
            scores.push(say!("compare-score", name = words::team(game, &team), score = score));
        }
    }
    scores
}

fn open_round(game: &Game, names: &Names) -> Vec<String> {
    let open = game.open();
    let count = say!("compare-moves", count = open.notes.len());
    let last =
        summary::last_move(&open.notes, &open.referee, names).map(|told| words::plain(&told));
    [count].into_iter().chain(last).collect()
}
