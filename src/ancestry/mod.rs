//! Where each part of a game has come from. It tells which of two copies is the later, and joins
//! two that were both changed, with no help from any clock.
//!
//! Each copy that is open in a window is a writer. It stamps every part that it changes, and a copy
//! remembers the highest stamp that it has seen of each writer. So a copy knows of a change, or it
//! does not.

mod digest;
mod join;
mod packed;
#[cfg(test)]
mod tests;

pub use digest::RoundScores;
pub use join::{Conflict, Difference, Joined, Joining, Pick, Picks};
pub use packed::Packed;

use crate::game::{Game, MOST_ROUNDS};
use crate::sorting::Gather;
use digest::{Digest, EMPTY};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use std::num::NonZeroU32;

/// Drawn at random.
pub type Writer = NonZeroU32;

/// Stands for whoever made the state in which a game's ancestry began.
const FIRST_WRITER: u32 = 0;
/// So that a part's history does not grow for ever.
const MOST_FORMER: usize = 8;

/// Its count is above all that its writer had seen, so a later round has a higher one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u64, u32)", into = "(u64, u32)")]
pub struct Stamp {
    count: u64,
    writer: u32,
}

impl From<(u64, u32)> for Stamp {
    fn from((count, writer): (u64, u32)) -> Self {
        Self { count, writer }
    }
}

impl From<Stamp> for (u64, u32) {
    fn from(stamp: Stamp) -> Self {
        (stamp.count, stamp.writer)
    }
}

/// A round is known by the stamp that it first had, however it is corrected.
type RoundId = Stamp;

/// What can be changed in one copy without touching the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Part {
    Date,
    OpenRound,
    Player(usize),
    Round(RoundId),
    /// The changes of table up to the next round. None is before the first.
    ChangesAfter(Option<RoundId>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "(Stamp, Digest)", into = "(Stamp, Digest)")]
pub struct Version {
    stamp: Stamp,
    /// `EMPTY` for a part that has been deleted.
    digest: Digest,
}

impl From<(Stamp, Digest)> for Version {
    fn from((stamp, digest): (Stamp, Digest)) -> Self {
        Self { stamp, digest }
    }
}

impl From<Version> for (Stamp, Digest) {
    fn from(version: Version) -> Self {
        (version.stamp, version.digest)
    }
}

/// What an ancestry is of.
#[derive(Clone, Copy, Debug)]
pub struct Contents<'a> {
    pub game: &'a Game,
    /// The date that was given to it, in milliseconds since 1970.
    pub dated: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ancestry {
    /// The highest count of each writer.
    seen: BTreeMap<u32, u64>,
    #[serde(serialize_with = "as_pairs", deserialize_with = "from_pairs")]
    parts: BTreeMap<Part, Version>,
    /// What rounds were before they were corrected or deleted, the latest last. It stays behind
    /// when the game goes as a link.
    #[serde(serialize_with = "as_pairs", deserialize_with = "from_pairs")]
    former: BTreeMap<RoundId, Vec<Digest>>,
}

/// JSON has only text for keys.
fn as_pairs<S: Serializer>(
    map: &BTreeMap<impl Serialize, impl Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(map)
}

fn from_pairs<'de, D: Deserializer<'de>, K: Deserialize<'de> + Ord, V: Deserialize<'de>>(
    deserializer: D,
) -> Result<BTreeMap<K, V>, D::Error> {
    Ok(Vec::<(K, V)>::deserialize(deserializer)?.into_iter().gather())
}

impl Ancestry {
    /// Of a game that begins here, or comes from a record or a score sheet.
    pub fn of_new(contents: Contents) -> Self {
        Self::of_version_1(contents, 0)
    }

    /// Of a game that was saved or shared without one. The copy that was played last then counts as
    /// the later.
    pub fn of_version_1(contents: Contents, played: u64) -> Self {
        let count = played.saturating_add(MOST_ROUNDS as u64);
        let stamp = Stamp { count, writer: FIRST_WRITER };
        let rounds = 1..=contents.game.sheet().round_count() as u64;
        let ids: Vec<_> = rounds.map(|count| Stamp { count, writer: FIRST_WRITER }).collect();
        let digests = digest::of_parts(contents, &ids).into_iter();
        Self {
            seen: BTreeMap::from([(FIRST_WRITER, count)]),
            parts: digests.map(|(part, digest)| (part, Version { stamp, digest })).gather(),
            former: BTreeMap::new(),
        }
    }

    /// Whether it can be this game's. One that was read from outside may not be.
    pub fn fits(&self, game: &Game) -> bool {
        self.seen.contains_key(&FIRST_WRITER)
            && self.round_ids().len() == game.sheet().round_count()
    }

    fn has_seen(&self, stamp: Stamp) -> bool {
        stamp.count <= self.seen.get(&stamp.writer).copied().unwrap_or(0)
    }

    /// Whether this copy is the other, or descends from it.
    pub fn includes(&self, other: &Self) -> bool {
        other
            .seen
            .iter()
            .all(|(&writer, &count)| self.has_seen(Stamp { count, writer }))
    }

    /// Whether the two go back to different states of version 1, so that a clock chose between
    /// them.
    pub fn began_apart_from(&self, other: &Self) -> bool {
        self.seen.get(&FIRST_WRITER) != other.seen.get(&FIRST_WRITER)
    }

    fn version(&self, part: Part) -> Version {
        self.parts.get(&part).copied().unwrap_or_default()
    }

    /// In order, with those that were deleted.
    fn rounds_ever(&self) -> impl Iterator<Item = (RoundId, Digest)> {
        self.parts.iter().filter_map(|(part, version)| match *part {
            Part::Round(id) => Some((id, version.digest)),
            _ => None,
        })
    }

    fn rounds(&self) -> impl Iterator<Item = (RoundId, Digest)> {
        self.rounds_ever().filter(|&(_, digest)| digest != EMPTY)
    }

    fn round_ids(&self) -> Vec<RoundId> {
        self.rounds().map(|(id, _)| id).collect()
    }

    fn new_stamp(&mut self, writer: Writer) -> Stamp {
        let written = self.seen.iter().filter(|&(&other, _)| other != FIRST_WRITER);
        let last_round = self.rounds_ever().last().map(|(id, _)| id.count);
        let highest = written.map(|(_, &count)| count).chain(last_round).max().unwrap_or(0);
        let stamp = Stamp { count: highest.saturating_add(1), writer: writer.get() };
        self.seen.insert(stamp.writer, stamp.count);
        stamp
    }

    fn set(&mut self, part: Part, version: Version) {
        let old = self.parts.insert(part, version).unwrap_or_default().digest;
        if let Part::Round(id) = part
            && ![EMPTY, version.digest].contains(&old)
        {
            let former = self.former.entry(id).or_default();
            former.push(old);
            former.drain(..former.len().saturating_sub(MOST_FORMER));
        }
    }

    /// For a game in which only moves have been made since it last looked.
    pub fn note_moves(&mut self, game: &Game, writer: Writer) {
        let digest = digest::of_open_round(game);
        if self.open_round().digest != digest {
            let stamp = self.new_stamp(writer);
            self.set(Part::OpenRound, Version { stamp, digest });
        }
    }

    /// All that `note_moves` changes.
    pub fn open_round(&self) -> Version {
        self.version(Part::OpenRound)
    }

    pub fn set_open_round(&mut self, version: Version) {
        if version != self.open_round() {
            self.see(version.stamp);
            self.set(Part::OpenRound, version);
        }
    }

    fn see(&mut self, stamp: Stamp) {
        let seen = self.seen.entry(stamp.writer).or_default();
        *seen = stamp.count.max(*seen);
    }

    /// Stamps what has changed since it last looked.
    pub fn note_changes(&mut self, contents: Contents, writer: Writer) {
        let ids = self.ids_for(&digest::of_rounds(contents.game), writer);
        let mut digests = digest::of_parts(contents, &ids);
        for &part in self.parts.keys() {
            digests.entry(part).or_insert(EMPTY);
        }
        digests.retain(|&part, digest| self.version(part).digest != *digest);
        let mut shared_stamp = None;
        for (&part, &digest) in &digests {
            let stamp = match part {
                Part::Round(id) if !self.parts.contains_key(&part) => id,
                _ => *shared_stamp.get_or_insert_with(|| self.new_stamp(writer)),
            };
            self.set(part, Version { stamp, digest });
        }
    }

    /// Which round each of these is. Between two looks, rounds are added, corrected, deleted or
    /// brought back at one place.
    fn ids_for(&mut self, digests: &[Digest], writer: Writer) -> Vec<RoundId> {
        let (mut ids, old): (Vec<RoundId>, Vec<Digest>) = self.rounds().unzip();
        let first_changed = old.iter().zip(digests).take_while(|(old, new)| old == new).count();
        let is_rest_kept =
            |longer: &[Digest], shorter: &[Digest]| longer.ends_with(&shorter[first_changed..]);
        if digests.len() < old.len() && is_rest_kept(&old, digests) {
            ids.drain(first_changed..first_changed + old.len() - digests.len());
        } else if digests.len() == old.len() + 1
            && is_rest_kept(digests, &old)
            && let Some(id) = self.deleted_round(digests[first_changed], &ids, first_changed)
        {
            ids.insert(first_changed, id);
        }
        ids.truncate(digests.len());
        while ids.len() < digests.len() {
            ids.push(self.new_stamp(writer));
        }
        ids
    }

    /// One that had this digest, and stood at this place among the rounds with these ids.
    fn deleted_round(&self, digest: Digest, ids: &[RoundId], place: usize) -> Option<RoundId> {
        let before = ids[..place].last();
        let after = ids.get(place);
        let fits = |id: &RoundId| {
            before.is_none_or(|before| before < id) && after.is_none_or(|after| id < after)
        };
        let was_it =
            |id: &RoundId| self.former.get(id).and_then(|former| former.last()) == Some(&digest);
        self.rounds_ever().map(|(id, _)| id).filter(fits).find(was_it)
    }

    /// Of each round that the game has or once had.
    pub fn scores_ever(&self) -> impl Iterator<Item = RoundScores> {
        let former = |id| self.former.get(&id).into_iter().flatten().copied();
        let digests = self
            .rounds_ever()
            .flat_map(move |(id, digest)| former(id).chain([digest]));
        digests.filter(|&digest| digest != EMPTY).map(RoundScores::in_digest)
    }

    /// Whether it has every round of the other, as it is there.
    pub fn has_rounds_of(&self, other: &Self) -> bool {
        let mut own = self.rounds().map(|(_, digest)| digest);
        other.rounds().all(|(_, digest)| own.any(|own| own == digest))
    }

    /// How many of these rounds, from the first on, the game has or once had in this order.
    pub fn rounds_known(&self, rounds: &[RoundScores]) -> usize {
        let mut known = 0;
        for (id, digest) in self.rounds_ever() {
            let Some(next) = rounds.get(known) else { break };
            let mut ever = self.former.get(&id).into_iter().flatten().chain([&digest]);
            if ever.any(|&digest| *next == RoundScores::in_digest(digest)) {
                known += 1;
            } else if digest != EMPTY {
                break;
            }
        }
        known
    }
}
