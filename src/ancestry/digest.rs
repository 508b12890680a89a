//! A number for what each part of a game holds, by which a change is noticed. Saves keep these, so
//! they are the same on every device.

use super::{Contents, Part, RoundId};
use crate::checksum::CRC_32;
use crate::game::{Event, Game, Round, name_key};
use crate::score::{Change, PlayerId};
use crate::sorting::Sorting;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub type Digest = u64;

pub const EMPTY: Digest = 0;
/// A round's digest has its scores, then so many bits for who made them, and then so many for who
/// went out. A score sheet does not know the last, and a listing compares only the first.
const SCORER_BITS: u32 = 16;
const WINNER_BITS: u32 = 12;

fn of(value: &impl Serialize) -> Digest {
    Digest::from(CRC_32.checksum(&serde_json::to_vec(value).unwrap_or_default())) + 1
}

/// What a round gave each player's team, whoever sat where.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundScores(Digest);

impl RoundScores {
    /// `renumber` gives each player's id in the game that the round is compared with.
    pub fn of(round: &Round, game: &Game, renumber: impl Fn(PlayerId) -> PlayerId) -> Self {
        let score =
            |&player: &PlayerId| (round.score_of(player, game.standings()), renumber(player));
        let mut scored: Vec<_> =
            round.seats.iter().map(score).filter(|&(score, _)| score > 0).collect();
        scored.order_by(|&scored| scored);
        let (scores, scorers): (Vec<_>, Vec<_>) = scored.into_iter().unzip();
        Self((of(&scores) << SCORER_BITS) + of(&scorers) % (1 << SCORER_BITS))
    }

    pub(super) fn in_digest(digest: Digest) -> Self {
        Self(digest >> WINNER_BITS)
    }

    pub fn whoever_made_them(self) -> Self {
        Self(self.0 >> SCORER_BITS)
    }
}

/// It leaves out the turns and the single cards, as a link may.
fn of_round(round: &Round, game: &Game) -> Digest {
    let mut winners: Vec<_> = round
        .outcome
        .out
        .iter()
        .filter_map(|seat| round.player(seat))
        .map(|player| player.0)
        .collect();
    winners.order_by(|&winner| winner);
    let RoundScores(scores) = RoundScores::of(round, game, |player| player);
    (scores << WINNER_BITS) + of(&winners) % (1 << WINNER_BITS)
}

pub fn of_rounds(game: &Game) -> Vec<Digest> {
    game.sheet().rounds().map(|(round, _)| of_round(round, game)).collect()
}

/// The events of each round and of the changes after it. `ids` are those of the rounds.
pub fn events_by_part<'a>(game: &'a Game, ids: &[RoundId]) -> BTreeMap<Part, Vec<&'a Event>> {
    let mut events = BTreeMap::<Part, Vec<_>>::new();
    let mut ids = ids.iter().copied();
    let mut last_round = None;
    for (event, _) in &game.sheet().rows {
        let part = match event {
            Event::Change { .. } => Part::ChangesAfter(last_round),
            Event::Round(_) => {
                last_round = ids.next();
                Part::Round(last_round.unwrap_or_default())
            }
        };
        events.entry(part).or_default().push(event);
    }
    events
}

pub fn change_in(event: &Event) -> Option<&Change> {
    match event {
        Event::Change { change, .. } => Some(change),
        Event::Round(_) => None,
    }
}

/// Of those parts that hold anything.
pub fn of_parts(Contents { game, dated }: Contents, ids: &[RoundId]) -> BTreeMap<Part, Digest> {
    let mut digests = BTreeMap::new();
    for (part, events) in events_by_part(game, ids) {
        let digest = match events[..] {
            [Event::Round(round)] => of_round(round, game),
            _ => of(&events.into_iter().filter_map(change_in).collect::<Vec<_>>()),
        };
        digests.insert(part, digest);
    }
    for (id, player) in game.players().iter().enumerate() {
        digests.insert(Part::Player(id), of(&name_key(&player.name)));
    }
    if let Some(dated) = dated {
        digests.insert(Part::Date, of(&dated));
    }
    digests.insert(Part::OpenRound, of_open_round(game));
    digests.retain(|_, digest| *digest != EMPTY);
    digests
}

pub fn of_open_round(game: &Game) -> Digest {
    let open = game.open();
    let deal = open.dealt.as_ref().map(|(dealt, _)| &dealt.deal);
    if open.notes.is_empty() { EMPTY } else { of(&(deal, open.moves())) }
}
