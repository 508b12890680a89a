use super::Error;
use crate::cards::Edition;
use crate::referee::{self, HouseRule};
use crate::words::{self, say};
use std::sync::Arc;

/// A game that can be dealt, with a table's house rules.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) edition: Arc<Edition>,
    pub(crate) rules: referee::Rules,
}

impl Rules {
    /// The names are those of a record's `game:` and `options:`, such as `liars` and `jump-in`. Of
    /// two options that set the same thing, the later one holds.
    pub fn new(game: &str, options: &[&str]) -> Result<Self, Error> {
        let edition = Edition::find(game).filter(|edition| edition.ruleset.is_refereed());
        let edition = edition.ok_or_else(|| Error::new(say!("engine-not-dealt", word = game)))?;
        let parse = |&id: &&str| {
            let unknown = || say!("record-expected", what = say!("expect-option"), word = id);
            id.parse().map_err(|_| Error::new(unknown()))
        };
        Self::of(edition, &options.iter().map(parse).collect::<Result<Vec<_>, _>>()?)
    }

    pub(crate) fn of(edition: &Edition, options: &[HouseRule]) -> Result<Self, Error> {
        let rules = referee::Rules::new(edition.ruleset, options).map_err(|option| {
            let game = words::edition(edition);
            Error::new(say!("record-option-not-here", word = option.id(), game = game))
        })?;
        Ok(Self { edition: Arc::new(edition.clone()), rules })
    }

    pub(super) fn check_seats(&self, seats: usize) -> Result<(), Error> {
        if seats < 2 || !self.rules.seats_one_deck(seats) {
            return Err(Error::new(say!(
                "problem-deck-too-small",
                most = self.rules.most_seated()
            )));
        }
        Ok(())
    }
}
