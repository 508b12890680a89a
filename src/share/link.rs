//! A game in the fragment of a link. `docs/formats.md` gives the layout.

use super::{Traits, qr};
use crate::ancestry::{Ancestry, Contents, Packed};
use crate::bots::BotProfile;
use crate::cards::Edition;
use crate::checksum::CRC_32;
use crate::game::Game;
use crate::record::{self, DealtResults, Detail, MOST_BYTES};
use crate::sorting::Gather;
use data_encoding::BASE32_NOPAD;
use ppmd_rust::{Ppmd7Decoder, Ppmd7Encoder};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{Read, Write};
use strum::VariantArray;

/// Version 1 has the same layout. Its record has only the lines that the first release reads.
const VERSION: u8 = 2;
/// These are part of the format.
const ORDER: u32 = 16;
const ORDER_IN_VERSION_1: u32 = 8;
const MODEL_BYTES: u32 = 1 << 20;
pub(super) const MOST_LETTERS: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct SharedGame {
    pub id: u64,
    /// Milliseconds since 1970.
    pub started: u64,
    pub played: u64,
    /// The date that someone gave it.
    pub dated: Option<u64>,
    /// For each player of a game with dealt cards.
    pub bots: Option<Vec<Option<BotProfile>>>,
    /// By the id of each player who has any.
    pub traits: BTreeMap<usize, Traits>,
    pub ancestry: Ancestry,
    pub game: Game,
}

impl SharedGame {
    /// One with no past.
    pub fn new(id: u64, now: u64, game: Game) -> Self {
        let ancestry = Ancestry::of_new(Contents { game: &game, dated: None });
        Self {
            id,
            started: now,
            played: now,
            dated: None,
            bots: None,
            traits: BTreeMap::new(),
            ancestry,
            game,
        }
    }
}

/// What a record cannot say.
#[derive(Serialize, Deserialize)]
struct Extras {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edition: Option<Edition>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bots: Option<Vec<Option<BotProfile>>>,
    #[serde(default, skip_serializing_if = "DealtResults::is_empty")]
    results: DealtResults,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dated: Option<u64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    traits: BTreeMap<usize, Traits>,
    /// Version 1 has none.
    #[serde(default)]
    ancestry: Option<Packed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub text: String,
    /// None where even the scores alone are more than a code holds.
    pub code: Option<qr::Code>,
    /// Where less than the whole game is in it.
    pub detail: Option<Detail>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum BadLink {
    Foreign,
    Damaged,
    Newer,
    TooLarge,
}

/// Keeps as much detail as still scans easily. `base` is the address before the `#`. None if no
/// link can hold it.
pub fn pack(shared: &SharedGame, base: &str) -> Option<Link> {
    let whole = record::write_shared(&shared.game, Detail::Whole);
    let mut least = None;
    for &detail in Detail::VARIANTS {
        let record = record::write_shared(&shared.game, detail);
        let Some(letters) = encode(shared, &record, detail) else { continue };
        let text = format!("{base}#G{letters}");
        least = Some(Link {
            code: qr::Code::of(&text),
            text,
            detail: (record != whole).then_some(detail),
        });
        if least
            .as_ref()
            .is_some_and(|link| link.code.as_ref().is_some_and(qr::Code::scans_easily))
        {
            break;
        }
    }
    least
}

fn encode(shared: &SharedGame, record: &str, detail: Detail) -> Option<String> {
    let edition = &shared.game.setup().edition;
    let edition = (Edition::find(&edition.id) != Some(edition)).then(|| edition.clone());
    // With less detail the record has no cards, and gives each outcome itself.
    let results =
        if detail == Detail::Whole { dealt_results(&shared.game) } else { DealtResults::new() };
    let extras = Extras {
        edition,
        bots: shared.bots.clone(),
        results,
        dated: shared.dated,
        traits: shared.traits.clone(),
        ancestry: Some(shared.ancestry.packed()),
    };
    let extras = serde_json::to_string(&extras).ok()?;
    let text = format!("{extras}\n{record}");
    if text.len() > MOST_BYTES {
        return None;
    }
    let head = [shared.id, shared.started, shared.played]
        .map(u64::to_le_bytes)
        .concat();
    compress(head, &text).filter(|letters| letters.len() <= MOST_LETTERS)
}

fn dealt_results(game: &Game) -> DealtResults {
    let rounds = game.sheet().rounds().map(|(round, _)| round).enumerate();
    let dealt = rounds.filter(|(_, round)| round.dealt.is_some());
    dealt.map(|(place, round)| (place, round.outcome.by_hand())).gather()
}

fn compress(head: Vec<u8>, text: &str) -> Option<String> {
    let mut encoder = Ppmd7Encoder::new(head, ORDER, MODEL_BYTES).ok()?;
    encoder.write_all(text.as_bytes()).ok()?;
    Some(checksummed(&encoder.finish(true).ok()?))
}

/// As it stands after the `#G`.
pub fn checksummed(bytes: &[u8]) -> String {
    format!(
        "{VERSION}{}",
        BASE32_NOPAD.encode(&[bytes, &CRC_32.checksum(bytes).to_le_bytes()].concat())
    )
}

pub fn unpack(code: &str) -> Result<SharedGame, BadLink> {
    let (&version, letters) = code.as_bytes().split_first().ok_or(BadLink::Damaged)?;
    match version.wrapping_sub(b'0') {
        1..=VERSION if letters.len() > MOST_LETTERS => return Err(BadLink::TooLarge),
        1..=VERSION => {}
        0 => return Err(BadLink::Damaged),
        _ => return Err(BadLink::Newer),
    }
    let bytes = BASE32_NOPAD.decode(letters).map_err(|_| BadLink::Damaged)?;
    let checked = bytes
        .split_last_chunk()
        .filter(|(body, sum)| CRC_32.checksum(body).to_le_bytes() == **sum);
    let (head, packed) = checked
        .and_then(|(body, _)| body.split_first_chunk::<24>())
        .ok_or(BadLink::Damaged)?;
    let order = if version == b'1' { ORDER_IN_VERSION_1 } else { ORDER };
    let decoder = Ppmd7Decoder::new(packed, order, MODEL_BYTES).map_err(|_| BadLink::Damaged)?;
    let mut text = Vec::new();
    if decoder
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut text)
        .map_err(|_| BadLink::Damaged)?
        > MOST_BYTES
    {
        return Err(BadLink::TooLarge);
    }
    let [id, started, played] =
        [0, 1, 2].map(|place| u64::from_le_bytes(head.as_chunks().0[place]));
    read(&text, id, started, played).ok_or(BadLink::Damaged)
}

fn read(text: &[u8], id: u64, started: u64, played: u64) -> Option<SharedGame> {
    let (extras, record) = text.split_at(text.iter().position(|&byte| byte == b'\n')?);
    let Extras { edition, bots, results, dated, traits, ancestry } =
        serde_json::from_slice(extras).ok()?;
    let mut game = record::read_as_recorded(record, results).ok()?;
    if let Some(edition) = edition {
        game = game.with_points_of(edition)?;
    }
    let contents = Contents { game: &game, dated };
    let ancestry = match ancestry {
        Some(packed) => packed.unpack(contents)?,
        None => Ancestry::of_version_1(contents, played),
    };
    Some(SharedGame { id, started, played, dated, bots, traits, ancestry, game })
}

/// A link whose checksum is right, whatever it holds.
#[cfg(any(test, fuzzing))]
pub fn forged(text: &str) -> String {
    format!("facedown://game#G{}", compress(vec![0; 24], text).unwrap_or_default())
}
