//! The totals, to be read from across a room.

use super::documents::SavedGame;
use super::table::TableActivity;
use super::{play, summary};
use crate::cards::Points;
use crate::referee::Direction;
use crate::share::{Placed, ranking};
use crate::words::{self, Listener, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub title: String,
    pub subtitle: String,
    pub rows: Vec<BoardRow>,
    pub direction: Direction,
    /// With bold marks.
    pub news: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardRow {
    pub place: usize,
    pub name: String,
    pub total: Points,
    /// Of the target.
    pub percent: u32,
}

impl Board {
    pub(super) fn new(saved: &SavedGame, activity: TableActivity, now: u64) -> Self {
        let game = &saved.game;
        let row = |placed: Placed| BoardRow {
            place: placed.place,
            name: words::team(game, &placed.team),
            total: placed.total,
            percent: summary::percent(game, placed.total),
        };
        Self {
            title: words::edition(&game.setup().edition),
            subtitle: summary::progress(saved, now),
            rows: ranking(game).into_iter().map(row).collect(),
            direction: saved.referee().if_claim_stands().direction(),
            news: match activity.ruling {
                Some(ruling) => ruling.view(game.open(), &saved.names()).in_words(),
                None => public_news(saved, activity),
            },
        }
    }
}

/// The table's latest word, without the questions that only this device's holder can answer.
pub(super) fn public_news(saved: &SavedGame, activity: TableActivity) -> String {
    let open = saved.game.open();
    let names = saved.names();
    if let Some(first) = activity.challenger() {
        return say!("live-was-first", name = names.at(first));
    }
    if let Some(draft) = saved.draft().filter(|_| activity.is_scoring) {
        return say!("score-title", names = names.list(draft.out), count = draft.out.len());
    }
    let listener = Listener { names: &names, seat: None };
    let dealt_news = open
        .cards()
        .map(|_| play::caption(&open.notes, &open.referee, listener));
    dealt_news
        .filter(|news| !news.is_empty())
        .or_else(|| summary::last_move(&open.notes, &open.referee, &names))
        .unwrap_or_else(|| summary::standing(&saved.game))
}
