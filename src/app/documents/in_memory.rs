//! A game that is loaded, and how much of it has to be looked at and saved after a change.

use super::saved_game::Dealing;
use super::{Draft, Listing, SavedGame};
use crate::ancestry::{Contents, Version, Writer};
use crate::game::{Log, Step};
use crate::store::{self, Document, MOVES};
use rand::RngExt;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

/// What has been done in a game since it was saved whole.
#[derive(Serialize, Deserialize)]
pub(super) struct Moves {
    /// The revision of that save. They are of no use to any other.
    after: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    news: Option<News>,
}

impl Document for Moves {
    const KIND: &str = MOVES;
}

#[derive(Serialize, Deserialize)]
struct News {
    steps: Vec<Step>,
    open_round: Version,
    played: u64,
    rank: u64,
    follows: bool,
    draft: Option<Draft>,
    dealing: Option<Dealing>,
}

impl Moves {
    /// `revision` is that of the save that the game was read from. Says whether there were any.
    pub fn add_to(self, saved: &mut SavedGame, revision: u64) -> bool {
        let Some(news) = self.news.filter(|_| self.after == revision) else { return false };
        let mut log = saved.game.log().clone();
        log.add_moves(news.steps);
        let Ok(game) = log.try_into() else { return false };
        saved.game = game;
        saved.ancestry.set_open_round(news.open_round);
        saved.played = news.played;
        saved.rank = news.rank;
        saved.follows = news.follows;
        saved.draft = news.draft;
        saved.dealing = news.dealing;
        true
    }
}

/// What to write of a game.
#[derive(Clone, Debug, PartialEq)]
pub enum GameText {
    /// With an empty list of moves, unless it is new.
    Whole {
        game: String,
        moves: Option<String>,
    },
    Moves(String),
}

/// A game as it once was, as far as that tells whether only moves have been made since.
#[derive(Clone, Debug)]
struct Snapshot {
    log: Log,
    dated: Option<u64>,
    deleted: bool,
}

impl Snapshot {
    fn of(saved: &SavedGame) -> Self {
        Self { log: saved.game.log().clone(), dated: saved.dated, deleted: saved.deleted }
    }

    fn moves_since<'a>(&self, saved: &'a SavedGame) -> Option<&'a [Step]> {
        let is_the_same = self.dated == saved.dated && self.deleted == saved.deleted;
        saved.game.log().moves_since(&self.log).filter(|_| is_the_same)
    }
}

#[derive(Clone, Debug)]
pub(super) struct InMemory {
    pub saved: SavedGame,
    /// Drawn when it is first changed.
    writer: Option<Writer>,
    /// When its ancestry and its listing were last worked out in full.
    noted: Snapshot,
    /// Its last whole save with that one's revision, if moves can be added to it.
    written: Option<(Snapshot, u64)>,
    /// Whether it has yet to be saved for the first time.
    is_new: bool,
    /// Whether the storage may hold some of it only among its moves.
    has_moves: bool,
    /// Whether it was deleted when this window last read or wrote it.
    pub was_deleted: bool,
}

impl InMemory {
    pub fn read(saved: SavedGame, has_moves: bool) -> Self {
        Self {
            noted: Snapshot::of(&saved),
            was_deleted: saved.deleted,
            saved,
            writer: None,
            written: None,
            is_new: false,
            has_moves,
        }
    }

    pub fn new(saved: SavedGame) -> Self {
        Self { is_new: true, ..Self::read(saved, false) }
    }

    pub fn note_saved(&mut self) {
        self.is_new = false;
        self.was_deleted = self.saved.deleted;
    }

    /// None if the storage has it whole.
    pub fn text_for_shelf(&self) -> Result<Option<String>, String> {
        self.has_moves.then(|| store::to_json(&self.saved)).transpose()
    }

    pub fn writer(&mut self, rng: &mut StdRng) -> Writer {
        *self.writer.get_or_insert_with(|| rng.random())
    }

    /// Its ancestry has to be up to date.
    pub fn replace(&mut self, saved: SavedGame) {
        self.noted = Snapshot::of(&saved);
        self.saved = saved;
        self.save_whole_next();
    }

    pub fn save_whole_next(&mut self) {
        self.written = None;
    }

    /// Brings its ancestry and its listing up to date.
    pub fn note_changes(&mut self, listing: &mut Listing, rng: &mut StdRng) {
        let writer = self.writer(rng);
        let saved = &mut self.saved;
        if self.noted.moves_since(saved).is_some() {
            saved.ancestry.note_moves(&saved.game, writer);
            listing.note_moves(saved);
        } else {
            let contents = Contents { game: &saved.game, dated: saved.dated };
            saved.ancestry.note_changes(contents, writer);
            *listing = Listing::of(saved);
            self.noted = Snapshot::of(saved);
            self.save_whole_next();
        }
    }

    pub fn text_to_save(&mut self) -> Result<GameText, String> {
        let saved = &self.saved;
        if let Some((written, after)) = &self.written
            && let Some(steps) = written.moves_since(saved)
        {
            let news = News {
                steps: steps.into(),
                open_round: saved.ancestry.open_round(),
                played: saved.played,
                rank: saved.rank,
                follows: saved.follows,
                draft: saved.draft.clone(),
                dealing: saved.dealing.clone(),
            };
            self.has_moves = true;
            return store::to_json(&Moves { after: *after, news: Some(news) }).map(GameText::Moves);
        }
        let game = store::to_json(saved)?;
        self.has_moves = false;
        if self.is_new {
            return Ok(GameText::Whole { game, moves: None });
        }
        let after = store::revision(game.as_bytes());
        self.written = Some((Snapshot::of(saved), after));
        Ok(GameText::Whole { game, moves: Some(store::to_json(&Moves { after, news: None })?) })
    }
}
