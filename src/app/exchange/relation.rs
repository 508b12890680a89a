//! Which game on this device a game from elsewhere is a copy of, and which of the two is the later.

use super::arrival::{Incoming, Origin};
use crate::ancestry::{Difference, RoundScores, Writer};
use crate::app::documents::{Documents, Listing, SavedGame};
use crate::game::Game;
use crate::record;
use crate::score::PlayerId;

/// Two games with other dates are two games, however alike. A date may be a day out.
const MOST_DATE_MILLIS: u64 = 36 * 60 * 60 * 1000;
/// A few rounds of a game to so many wins look like any other's.
const FEWEST_TELLING_POINTS: u64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Relation {
    Same,
    /// The one here has gone on since.
    Earlier,
    Later,
    /// Each has changes that the other lacks, and they go together.
    Joins,
    Differs(Vec<Difference>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kinship {
    /// Of the game that is here.
    pub key: String,
    pub relation: Relation,
    /// Whether only their scores tell that they are one game, since one came from text.
    pub is_by_scores: bool,
}

impl Relation {
    pub fn is_known(&self) -> bool {
        matches!(self, Self::Same | Self::Earlier)
    }

    /// Lowest for the one that leaves the least to do.
    fn distance(&self) -> u8 {
        match self {
            Self::Same => 0,
            Self::Earlier => 1,
            Self::Later => 2,
            Self::Joins => 3,
            Self::Differs(_) => 4,
        }
    }
}

/// Tells from their listings which games have to be loaded and looked at.
pub fn relatives(arrived: &SavedGame, documents: &Documents) -> Vec<String> {
    let first_scores = Listing::first_scores_of(arrived);
    documents.keys_where(|listing| {
        let is_from_text = listing.identity.is_from_text() || arrived.identity().is_from_text();
        listing.identity.id == arrived.id
            || (is_from_text
                && listing.first_scores.iter().any(|scores| first_scores.contains(scores)))
    })
}

/// `candidates` are the keys of loaded games. Those that are deleted count only if no other does.
pub fn find(incoming: &Incoming, candidates: &[String], documents: &Documents) -> Option<Kinship> {
    let arrived = &incoming.saved;
    let games = || candidates.iter().filter_map(|key| Some((key, documents.game(key)?)));
    let is_copy = |here: &SavedGame| !incoming.is_text() && here.identity() == arrived.identity();
    let is_by_scores = !games().any(|(_, here)| is_copy(here));
    let relation = |here: &SavedGame| match incoming.origin {
        _ if is_by_scores => by_scores(incoming, here),
        _ if !is_copy(here) => None,
        Origin::Version(_) => Some(of_versions(here, arrived)),
        _ => Some(by_ancestry(here, arrived)),
    };
    let related = games().filter_map(|(key, here)| Some((key, here, relation(here)?)));
    let (key, _, relation) = related.min_by_key(|(_, here, relation)| {
        (here.deleted, relation.distance(), std::cmp::Reverse(here.rank))
    })?;
    Some(Kinship { key: key.clone(), relation, is_by_scores })
}

fn by_ancestry(here: &SavedGame, arrived: &SavedGame) -> Relation {
    match (here.ancestry.includes(&arrived.ancestry), arrived.ancestry.includes(&here.ancestry)) {
        (true, true) => Relation::Same,
        (true, false) => Relation::Earlier,
        (false, true) => Relation::Later,
        // Nothing that is made here is kept, so any writer will do.
        (false, false) => match here.joining(arrived).without_doubles().differences(Writer::MAX) {
            differences if differences.is_empty() => Relation::Joins,
            differences => Relation::Differs(differences),
        },
    }
}

/// An earlier one that was restored on purpose is a choice too.
fn of_versions(here: &SavedGame, other: &SavedGame) -> Relation {
    match by_ancestry(here, other) {
        Relation::Same | Relation::Earlier | Relation::Later => {
            Relation::Differs(vec![here.joining(other).whole_game()])
        }
        relation => relation,
    }
}

/// Its rounds, with the players numbered as in the other game.
fn rounds_as_in(game: &Game, other: &Game) -> Vec<RoundScores> {
    let renumber = |player| other.find(game.name(player)).unwrap_or(PlayerId(usize::MAX));
    game.sheet()
        .rounds()
        .map(|(round, _)| RoundScores::of(round, game, renumber))
        .collect()
}

fn has_players_of(game: &Game, other: &Game) -> bool {
    other.players().iter().all(|player| game.find(&player.name).is_some())
}

/// Whether it is unlikely to be chance that the shorter game's rounds are those of the longer.
fn is_telling(here: &SavedGame, arrived: &SavedGame) -> bool {
    let counts = [here, arrived].map(|saved| saved.game.sheet().round_count());
    let shorter = if counts[0] < counts[1] { here } else { arrived };
    let scores = shorter.game.sheet().rounds().flat_map(|(round, _)| &round.scores);
    let has_points = scores.map(|&score| u64::from(score)).sum::<u64>() >= FEWEST_TELLING_POINTS;
    match counts[0].min(counts[1]) {
        0 => false,
        _ if counts[0] == counts[1] => true,
        1 => has_points && !here.is_over(),
        _ => has_points,
    }
}

fn by_scores(incoming: &Incoming, here: &SavedGame) -> Option<Relation> {
    let arrived = &incoming.saved;
    let is_of_another_day = arrived
        .dated
        .is_some_and(|date| date.abs_diff(here.date()) > MOST_DATE_MILLIS);
    if is_of_another_day
        || !(has_players_of(&here.game, &arrived.game) || has_players_of(&arrived.game, &here.game))
    {
        return None;
    }
    let [own_record, their_record] = [here, arrived].map(|saved| record::write(&saved.game));
    // A game that came from text gives way to one that has an ancestry.
    let gives_way = here.identity().is_from_text() && !arrived.identity().is_from_text();
    if own_record == their_record && !gives_way {
        return Some(Relation::Same);
    }
    if !is_telling(here, arrived) {
        return None;
    }
    let theirs = rounds_as_in(&arrived.game, &here.game);
    let own = rounds_as_in(&here.game, &here.game);
    let are_theirs_known = here.ancestry.rounds_known(&theirs) == theirs.len();
    let are_own_known =
        arrived.ancestry.rounds_known(&rounds_as_in(&here.game, &arrived.game)) == own.len();
    let goes_on = their_record.starts_with(&own_record) && own.len() == theirs.len();
    let in_common = theirs.iter().filter(|scores| own.contains(scores)).count();
    if are_own_known && (!are_theirs_known || gives_way || goes_on) {
        Some(Relation::Later)
    } else if are_theirs_known {
        Some(if own == theirs { Relation::Same } else { Relation::Earlier })
    } else if in_common >= 2 && in_common * 2 > own.len().min(theirs.len()) {
        Some(Relation::Differs(vec![here.joining(arrived).whole_game()]))
    } else {
        None
    }
}
