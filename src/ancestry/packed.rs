//! An ancestry in few letters, for a link. It has no digests, since those follow from the game.

use super::digest::{self, EMPTY};
use super::{Ancestry, Contents, Part, Stamp, Version};
use serde::{Deserialize, Serialize};

/// A stamp is its count and the place of its writer in `seen`. A round's count is given as the
/// step from the round before, so that most rounds look alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Unnamed", into = "Unnamed")]
pub struct Packed {
    seen: Vec<(u32, u64)>,
    /// With those that were deleted. Each writer is followed by its rounds in a row.
    rounds: Vec<(usize, Vec<u64>)>,
    /// The places of those among all rounds.
    deleted: Vec<usize>,
    /// Only of parts that have been changed since they were made.
    stamps: Vec<(Place, u64, usize)>,
}

/// The fields in that order, since their names would take room in a code.
#[derive(Serialize, Deserialize)]
struct Unnamed(Vec<(u32, u64)>, Vec<(usize, Vec<u64>)>, Vec<usize>, Vec<(Place, u64, usize)>);

impl From<Unnamed> for Packed {
    fn from(Unnamed(seen, rounds, deleted, stamps): Unnamed) -> Self {
        Self { seen, rounds, deleted, stamps }
    }
}

impl From<Packed> for Unnamed {
    fn from(Packed { seen, rounds, deleted, stamps }: Packed) -> Self {
        Self(seen, rounds, deleted, stamps)
    }
}

/// A part, with a round as its place among all rounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Place {
    Date,
    Open,
    Player(usize),
    Round(usize),
    After(Option<usize>),
}

impl Ancestry {
    /// The stamp that the part has if it was never changed. None if it was then not there.
    fn first_stamp(&self, part: Part) -> Option<Stamp> {
        let count = self.seen.get(&super::FIRST_WRITER).copied().unwrap_or(0);
        match part {
            Part::Round(id) if id.writer != super::FIRST_WRITER => Some(id),
            Part::Round(_) | Part::Player(_) => Some(Stamp { count, writer: super::FIRST_WRITER }),
            Part::Date | Part::OpenRound | Part::ChangesAfter(_) => None,
        }
    }

    pub fn packed(&self) -> Packed {
        let seen: Vec<_> = self.seen.clone().into_iter().collect();
        let writer_of =
            |stamp: Stamp| seen.iter().position(|&(writer, _)| writer == stamp.writer).unwrap_or(0);
        let ids: Vec<_> = self.rounds_ever().map(|(id, _)| id).collect();
        let mut packed = Packed::default();
        let mut last_count = 0;
        for (place, (id, digest)) in self.rounds_ever().enumerate() {
            let step = id.count - last_count;
            match packed.rounds.last_mut() {
                Some((writer, steps)) if *writer == writer_of(id) => steps.push(step),
                _ => packed.rounds.push((writer_of(id), vec![step])),
            }
            last_count = id.count;
            if digest == EMPTY {
                packed.deleted.push(place);
            }
        }
        let place_of = |id| ids.binary_search(&id).unwrap_or(0);
        for (&part, &Version { stamp, .. }) in &self.parts {
            let place = match part {
                Part::Date => Place::Date,
                Part::OpenRound => Place::Open,
                Part::Player(id) => Place::Player(id),
                Part::Round(id) => Place::Round(place_of(id)),
                Part::ChangesAfter(id) => Place::After(id.map(place_of)),
            };
            if stamp != self.first_stamp(part).unwrap_or_default() {
                packed.stamps.push((place, stamp.count, writer_of(stamp)));
            }
        }
        Packed { seen, ..packed }
    }
}

impl Packed {
    /// None if it is not this game's.
    pub fn unpack(&self, contents: Contents) -> Option<Ancestry> {
        let stamp_of =
            |count, writer: usize| Some(Stamp { count, writer: self.seen.get(writer)?.0 });
        let mut ancestry =
            Ancestry { seen: self.seen.iter().copied().collect(), ..Ancestry::default() };
        let mut ids = Vec::new();
        let mut count: u64 = 0;
        for (writer, steps) in &self.rounds {
            for &step in steps {
                count = count.checked_add(step)?;
                ids.push(stamp_of(count, *writer)?);
            }
        }
        let is_kept = |&(place, _): &(usize, Stamp)| self.deleted.binary_search(&place).is_err();
        let kept: Vec<_> = ids
            .iter()
            .copied()
            .enumerate()
            .filter(is_kept)
            .map(|(_, id)| id)
            .collect();
        let empty_rounds = ids.iter().map(|&id| (Part::Round(id), EMPTY));
        for (part, digest) in empty_rounds.chain(digest::of_parts(contents, &kept)) {
            let stamp = ancestry.first_stamp(part).unwrap_or_default();
            ancestry.parts.insert(part, Version { stamp, digest });
        }
        for &(place, count, writer) in &self.stamps {
            let part = match place {
                Place::Date => Part::Date,
                Place::Open => Part::OpenRound,
                Place::Player(id) => Part::Player(id),
                Place::Round(place) => Part::Round(*ids.get(place)?),
                Place::After(None) => Part::ChangesAfter(None),
                Place::After(Some(place)) => Part::ChangesAfter(Some(*ids.get(place)?)),
            };
            ancestry.parts.entry(part).or_default().stamp = stamp_of(count, writer)?;
        }
        (ancestry.fits(contents.game) && ancestry.round_ids() == kept).then_some(ancestry)
    }
}
