//! A link that logs the game in the BG Stats app.

use super::{Calendar, ranking};
use crate::game::{Game, name_key};
use crate::score::{Mode, PlayerId};
use crate::words;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

const BOARD_GAME_GEEK_IDS: [(&str, u32); 4] =
    [("classic", 2223), ("classic-simple", 2223), ("classic-112", 2223), ("flip", 271_460)];

/// `date` and `length` are in milliseconds.
pub fn bg_stats_link(game: &Game, id: u64, date: u64, length: u64) -> String {
    let edition = &game.setup().edition;
    let mode = game.scoring().mode;
    let winners = game.standings().winners();
    let first = game
        .sheet()
        .round(0)
        .map(|round| round.seats[(round.dealer.index() + 1) % round.seats.len()]);
    let ranking = ranking(game);
    let players = ranking.iter().flat_map(|placed| {
        let entry = |&player: &PlayerId| {
            let mut entry = json!({
                "name": game.name(player),
                "sourcePlayerId": name_key(game.name(player)),
                "startPlayer": first == Some(player),
                "winner": winners.contains(&player),
                "score": placed.total,
                "rank": placed.place,
            });
            if placed.team.len() > 1 {
                entry["team"] = game.names(&placed.team).join(" + ").into();
            }
            entry
        };
        placed.team.iter().map(entry)
    });
    let game_id = edition
        .name
        .as_ref()
        .filter(|_| edition.is_custom())
        .unwrap_or(&edition.id);
    let mut about = json!({
        "name": words::edition(edition),
        "sourceGameId": game_id,
        "highestWins": matches!(mode, Mode::WinnerTakes | Mode::Wins),
        "noPoints": false,
    });
    if let Some((_, number)) = BOARD_GAME_GEEK_IDS.iter().find(|(id, _)| *id == edition.id) {
        about["bggId"] = (*number).into();
    }
    let mut play = json!({
        "sourceName": "Facedown",
        "sourcePlayId": format!("{id:016x}"),
        "playDate": Calendar::UTC.iso_time(date),
        "game": about,
        "players": players.collect::<Value>(),
    });
    // A game taken up again on another day has no meaningful length.
    if let minutes @ 1..=720 = length / 60_000 {
        play["durationMin"] = minutes.into();
    }
    let data = play.to_string();
    format!(
        "https://app.bgstatsapp.com/createPlay.html?data={}",
        utf8_percent_encode(&data, NON_ALPHANUMERIC)
    )
}
