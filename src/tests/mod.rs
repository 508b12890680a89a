//! Tests that cross layers. The random ones are seeded, and name their seed when they fail.

#[cfg(feature = "app")]
mod backups;
#[cfg(feature = "app")]
mod card_table;
mod characters;
#[cfg(feature = "app")]
mod copies;
mod dealt;
#[cfg(feature = "app")]
pub mod device;
#[cfg(feature = "app")]
mod evenings;
#[cfg(feature = "app")]
mod exchange;
#[cfg(feature = "app")]
mod formats;
#[cfg(feature = "app")]
mod fuzz_targets;
mod games;
#[cfg(feature = "app")]
mod hosting;
#[cfg(feature = "app")]
mod inputs;
mod layers;
#[cfg(feature = "app")]
mod live;
#[cfg(feature = "app")]
mod message_ids;
#[cfg(feature = "app")]
mod old_rules;
#[cfg(feature = "app")]
mod ownership;
#[cfg(feature = "app")]
mod people;
mod random;
#[cfg(feature = "app")]
mod real_table;
mod referee;
#[cfg(feature = "app")]
mod save_cost;
#[cfg(feature = "app")]
mod saves;
#[cfg(feature = "app")]
mod storage_advice;
mod styles;
#[cfg(feature = "app")]
mod three_devices;
#[cfg(feature = "app")]
mod windows;
mod words;

pub use random::*;

use crate::cards::Edition;
use crate::engine;
use crate::game::Game;
use crate::record;

/// The game's record replays to the same totals, table and winners.
pub fn assert_record_replays(game: &Game) {
    let text = record::write(game);
    let replayed = record::read(text.as_bytes())
        .unwrap_or_else(|fault| panic!("{fault}\n{text}"))
        .game;
    let totals = |game: &Game| {
        let standings = game.standings();
        standings
            .everyone()
            .iter()
            .map(|&id| (game.name(id).to_owned(), standings.total(id)))
            .collect::<std::collections::BTreeMap<_, _>>()
    };
    assert_eq!(replayed.standings().seated(), game.standings().seated(), "{text}");
    assert_eq!(totals(&replayed), totals(game), "{text}");
    assert_eq!(replayed.standings().winners(), game.standings().winners(), "{text}");
    assert_eq!(replayed.sheet().round_count(), game.sheet().round_count(), "{text}");
}

/// Every file under a folder of the crate.
pub fn files(folder: impl AsRef<std::path::Path>) -> Vec<std::path::PathBuf> {
    let entries = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(folder)
        .read_dir()
        .unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths
        .flat_map(|path| if path.is_dir() { files(path) } else { vec![path] })
        .collect();
    files.sort();
    files
}

#[cfg(feature = "app")]
pub fn copy_of(samples: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for path in files(samples) {
        std::fs::copy(&path, folder.path().join(path.file_name().unwrap())).unwrap();
    }
    folder
}

/// What a plain player would choose among: to call UNO, to make the choice that is open, to play a
/// card that fits, or to answer the question.
#[cfg(feature = "app")]
pub fn ways_on(view: crate::app::play::PlayView) -> Vec<crate::app::Intent> {
    use crate::app::play::Fit;
    use crate::app::{Control, Intent, Look};
    let intents =
        |controls: Vec<Control>| controls.into_iter().filter_map(|control| control.intent);
    let call: Vec<Intent> = view
        .uno
        .intent
        .filter(|_| view.uno.look == Look::Primary)
        .into_iter()
        .collect();
    let answers: Vec<Intent> = intents(view.prompt.answers)
        .chain(view.prompt.liar.and_then(|liar| liar.intent))
        .collect();
    if let Some(choices) = view.prompt.choices {
        let claims = choices.claims.into_iter().map(|claim| claim.intent);
        return claims.chain(intents(choices.buttons)).chain(answers).collect();
    }
    let fitting = view.hand.into_iter().flatten().filter(|held| held.fit == Fit::Yes);
    let cards = fitting
        .filter(|_| view.my_turn)
        .filter_map(|held| held.intent)
        .collect();
    let draw = view.pile.draw.filter(|_| view.pile.may_draw);
    let lift = view.cover.and_then(|cover| cover.lift?.intent);
    let laid = view.laid.into_iter().filter_map(|laid| laid.challenge);
    let others = answers.into_iter().chain(draw).chain(lift).chain(laid).collect();
    [call, cards, others]
        .into_iter()
        .find(|intents| !intents.is_empty())
        .unwrap_or_default()
}

pub fn bot_table(
    rules: crate::referee::Rules,
    bots: &[crate::bots::Bot],
    seed: u64,
) -> engine::Table {
    let edition = Edition::all()
        .iter()
        .find(|edition| edition.ruleset == rules.ruleset)
        .unwrap();
    let rules = engine::Rules { edition: edition.clone().into(), rules };
    engine::Table::of_bots(&rules, bots, seed).unwrap()
}
