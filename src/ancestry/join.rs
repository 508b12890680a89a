//! Making one game of two copies. Each part comes from the copy that changed it. Where both did,
//! someone has to choose.

use super::digest::{self, EMPTY};
use super::{Ancestry, Contents, Part, RoundId, Stamp, Version, Writer};
use crate::game::{Event, Game, Player, name_key};
use crate::sorting::Gather;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Conflict {
    /// Both corrected this round, or one of them deleted it.
    Round(RoundId),
    /// Both went on to play rounds, which may or may not be the same ones.
    NewRounds,
    /// Both noted other moves in the round under way.
    OpenRound,
    /// The two cannot be mixed.
    WholeGame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Here,
    There,
    /// Only for new rounds.
    Both,
}

pub type Picks = BTreeMap<Conflict, Pick>;

/// A conflict, with the places of its rounds in each copy.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub conflict: Conflict,
    pub here: Vec<usize>,
    pub there: Vec<usize>,
}

pub struct Joined {
    pub game: Game,
    pub dated: Option<u64>,
    pub ancestry: Ancestry,
    /// Whose round under way it has, if anyone's.
    pub open_from: Option<Pick>,
}

#[derive(Clone, Copy)]
struct GameCopy<'a> {
    contents: Contents<'a>,
    ancestry: &'a Ancestry,
}

impl GameCopy<'_> {
    fn player(&self, id: usize) -> Option<&Player> {
        self.contents.game.players().get(id)
    }

    fn places_of(&self, wanted: &[RoundId]) -> Vec<usize> {
        let ids = self.ancestry.round_ids().into_iter().enumerate();
        ids.filter(|(_, id)| wanted.contains(id))
            .map(|(place, _)| place)
            .collect()
    }

    /// Its rounds that the other has never had.
    fn rounds_unknown_to(&self, other: &Self) -> Vec<RoundId> {
        let is_unknown = |&id: &RoundId| {
            let part = Part::Round(id);
            !other.ancestry.parts.contains_key(&part)
                && !other.ancestry.has_seen(self.ancestry.version(part).stamp)
        };
        self.ancestry.round_ids().into_iter().filter(is_unknown).collect()
    }
}

pub struct Joining<'a> {
    here: GameCopy<'a>,
    there: GameCopy<'a>,
    new_here: Vec<RoundId>,
    new_there: Vec<RoundId>,
    /// Of each new round that both entered alike, one entry.
    doubles: Vec<RoundId>,
}

impl<'a> Joining<'a> {
    pub fn new(here: (Contents<'a>, &'a Ancestry), there: (Contents<'a>, &'a Ancestry)) -> Self {
        let [here, there] =
            [here, there].map(|(contents, ancestry)| GameCopy { contents, ancestry });
        let new_here = here.rounds_unknown_to(&there);
        let new_there = there.rounds_unknown_to(&here);
        Self { here, there, new_here, new_there, doubles: Vec::new() }
    }

    /// On two phones, new rounds with the same scores are one round that was entered on both.
    pub fn without_doubles(mut self) -> Self {
        while let Some((&here, &there)) = self.new_here.first().zip(self.new_there.first())
            && self.here.ancestry.version(Part::Round(here)).digest
                == self.there.ancestry.version(Part::Round(there)).digest
        {
            // Every device has to drop the same one.
            self.doubles.push(here.max(there));
            self.new_here.remove(0);
            self.new_there.remove(0);
        }
        self
    }

    fn copy(&self, pick: Pick) -> GameCopy<'a> {
        if pick == Pick::There { self.there } else { self.here }
    }

    fn parts(&self) -> BTreeSet<Part> {
        self.here
            .ancestry
            .parts
            .keys()
            .chain(self.there.ancestry.parts.keys())
            .copied()
            .gather()
    }

    /// The copy that has the later version of the part. None if each has changed it in its own way.
    fn later(&self, part: Part) -> Option<Pick> {
        let here = self.here.ancestry.version(part);
        let there = self.there.ancestry.version(part);
        match (self.there.ancestry.has_seen(here.stamp), self.here.ancestry.has_seen(there.stamp)) {
            _ if here.stamp == there.stamp => Some(Pick::Here),
            (true, false) => Some(Pick::There),
            (false, true) => Some(Pick::Here),
            // A later state of version 1 has no trace of what it deleted.
            (true, true) if here.stamp == Stamp::default() => Some(Pick::Here),
            (true, true) if there.stamp == Stamp::default() => Some(Pick::There),
            (false, false) if here.digest != there.digest => None,
            _ => Some(self.higher_stamp(part)),
        }
    }

    /// A choice that every device makes alike.
    fn higher_stamp(&self, part: Part) -> Pick {
        let is_here =
            self.here.ancestry.version(part).stamp > self.there.ancestry.version(part).stamp;
        if is_here { Pick::Here } else { Pick::There }
    }

    /// The moves that one copy noted belong to a round that the other has since finished. None
    /// where both are in the same round.
    fn copy_that_played_on(&self, picks: &Picks) -> Option<Pick> {
        match (self.new_here.last(), self.new_there.last(), picks.get(&Conflict::NewRounds)) {
            (None, None, _) => None,
            (Some(_), Some(_), Some(&pick @ (Pick::Here | Pick::There))) => Some(pick),
            (here, there, _) => Some(if here > there { Pick::Here } else { Pick::There }),
        }
    }

    fn open_round_from(&self, picks: &Picks) -> Option<Pick> {
        let [here, there] = [self.here, self.there].map(|copy| copy.contents.game.open());
        let is_same_deal = here.dealt.as_ref().map(|(dealt, _)| &dealt.deal)
            == there.dealt.as_ref().map(|(dealt, _)| &dealt.deal);
        let goes_further = if there.notes.is_empty()
            || (is_same_deal && here.moves().starts_with(&there.moves()))
        {
            Some(Pick::Here)
        } else if here.notes.is_empty()
            || (is_same_deal && there.moves().starts_with(&here.moves()))
        {
            Some(Pick::There)
        } else {
            None
        };
        self.copy_that_played_on(picks)
            .or(self.later(Part::OpenRound))
            .or(goes_further)
            .or(picks.get(&Conflict::OpenRound).copied())
    }

    pub fn whole_game(&self) -> Difference {
        let places = |copy: GameCopy| (0..copy.contents.game.sheet().round_count()).collect();
        Difference {
            conflict: Conflict::WholeGame,
            here: places(self.here),
            there: places(self.there),
        }
    }

    /// What has to be chosen, in the order of the game.
    pub fn differences(&self, writer: Writer) -> Vec<Difference> {
        let of_rounds = |conflict, here: &[RoundId], there: &[RoundId]| Difference {
            conflict,
            here: self.here.places_of(here),
            there: self.there.places_of(there),
        };
        let mut differences = Vec::new();
        for part in self.parts() {
            if let (Part::Round(id), None) = (part, self.later(part)) {
                differences.push(of_rounds(Conflict::Round(id), &[id], &[id]));
            }
        }
        if !self.new_here.is_empty() && !self.new_there.is_empty() {
            differences.push(of_rounds(Conflict::NewRounds, &self.new_here, &self.new_there));
        } else if self.open_round_from(&Picks::new()).is_none() {
            differences.push(of_rounds(Conflict::OpenRound, &[], &[]));
        }
        let can_be_made = |pick| {
            let picks = differences
                .iter()
                .map(|difference| (difference.conflict, pick))
                .gather();
            self.carry_out(&picks, writer).is_some()
        };
        if can_be_made(Pick::Here) && (differences.is_empty() || can_be_made(Pick::There)) {
            differences
        } else {
            vec![self.whole_game()]
        }
    }

    /// None if a conflict has no pick, or the parts make no game.
    pub fn carry_out(&self, picks: &Picks, writer: Writer) -> Option<Joined> {
        let mut ancestry = self.here.ancestry.clone();
        for (&writer, &count) in &self.there.ancestry.seen {
            ancestry.see(Stamp { count, writer });
        }
        ancestry.parts.extend(
            self.there
                .ancestry
                .parts
                .iter()
                .filter(|(part, _)| !self.here.ancestry.parts.contains_key(part)),
        );
        let mut joined = match picks.get(&Conflict::WholeGame) {
            Some(&pick) => self.take_whole(pick, ancestry, writer),
            None => self.take_parts(picks, ancestry, writer)?,
        };
        joined
            .ancestry
            .note_changes(Contents { game: &joined.game, dated: joined.dated }, writer);
        Some(joined)
    }

    /// A choice is a change like any other. So it holds against both copies from then on.
    fn take_whole(&self, pick: Pick, mut ancestry: Ancestry, writer: Writer) -> Joined {
        let chosen = self.copy(pick);
        let stamp = ancestry.new_stamp(writer);
        for part in self.parts() {
            let version = chosen.ancestry.version(part);
            let is_agreed = self.here.ancestry.version(part) == self.there.ancestry.version(part);
            ancestry.set(part, if is_agreed { version } else { Version { stamp, ..version } });
        }
        let Contents { game, dated } = chosen.contents;
        Joined { game: game.clone(), dated, ancestry, open_from: Some(pick) }
    }

    fn is_dropped(&self, id: RoundId, picks: &Picks) -> bool {
        let not_chosen = match picks.get(&Conflict::NewRounds) {
            Some(Pick::Here) => &self.new_there[..],
            Some(Pick::There) => &self.new_here[..],
            Some(Pick::Both) | None => &[],
        };
        self.doubles.contains(&id) || not_chosen.contains(&id)
    }

    /// Also says whether that was a choice.
    fn source(&self, part: Part, picks: &Picks) -> Option<(Pick, bool)> {
        let later = self.later(part);
        let pick = match part {
            Part::OpenRound => self.open_round_from(picks)?,
            Part::Round(id) => later.or(picks.get(&Conflict::Round(id)).copied())?,
            Part::ChangesAfter(_) => later.unwrap_or(Pick::Both),
            Part::Date => later.unwrap_or(self.higher_stamp(part)),
            Part::Player(id) => {
                let [here, there] = [self.here, self.there]
                    .map(|copy| copy.player(id).map(|player| name_key(&player.name)));
                later.or((here == there).then_some(Pick::Here))?
            }
        };
        Some((pick, later != Some(pick)))
    }

    fn take_parts(&self, picks: &Picks, mut ancestry: Ancestry, writer: Writer) -> Option<Joined> {
        let has_new_rounds_on_both = !self.new_here.is_empty() && !self.new_there.is_empty();
        if has_new_rounds_on_both && !picks.contains_key(&Conflict::NewRounds) {
            return None;
        }
        let mut sources = BTreeMap::new();
        for part in self.parts() {
            let (pick, is_choice) = self.source(part, picks)?;
            let mut version = self.copy(pick).ancestry.version(part);
            let is_dropped = matches!(part, Part::Round(id) if self.is_dropped(id, picks));
            if is_dropped {
                version.digest = EMPTY;
            }
            if is_choice || is_dropped {
                version.stamp = ancestry.new_stamp(writer);
            }
            if version == Version::default() {
                ancestry.parts.remove(&part);
            } else {
                ancestry.set(part, version);
            }
            sources.insert(part, pick);
        }
        let source = |part| sources.get(&part).copied().unwrap_or(Pick::Here);
        let players: Vec<Player> = (0..)
            .map_while(|id| {
                self.copy(source(Part::Player(id)))
                    .player(id)
                    .or(self.here.player(id))
                    .or(self.there.player(id))
                    .cloned()
            })
            .collect();
        let open_from = self.open_round_from(picks);
        let game = Game::assemble(
            self.here.contents.game.setup(),
            &players,
            self.events(&ancestry, source),
            open_from.map(|pick| self.copy(pick).contents.game),
        );
        let dated = self.copy(source(Part::Date)).contents.dated;
        Some(Joined { game: game.ok()?, dated, ancestry, open_from })
    }

    /// The changes after a round outlast that round.
    fn events(&self, joined: &Ancestry, source: impl Fn(Part) -> Pick) -> Vec<Event> {
        let [here, there] = [self.here, self.there]
            .map(|copy| digest::events_by_part(copy.contents.game, &copy.ancestry.round_ids()));
        let mut parts = vec![Part::ChangesAfter(None)];
        for (id, digest) in joined.rounds_ever() {
            if digest != EMPTY {
                parts.push(Part::Round(id));
            }
            parts.push(Part::ChangesAfter(Some(id)));
        }
        let mut events = Vec::new();
        for part in parts {
            let [here, there] =
                [&here, &there].map(|events| events.get(&part).map_or(&[][..], Vec::as_slice));
            let pick = source(part);
            if pick != Pick::There {
                events.extend(here.iter().copied().cloned());
            }
            let is_taken = |event: &Event| {
                here.iter()
                    .any(|own| digest::change_in(own) == digest::change_in(event))
            };
            let wanted = there
                .iter()
                .filter(|event| pick == Pick::There || (pick == Pick::Both && !is_taken(event)));
            events.extend(wanted.copied().cloned());
        }
        events
    }
}
