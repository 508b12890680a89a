//! The scores as text for a chat, and as a table for a spreadsheet.

use crate::cards::Points;
use crate::game::Game;
use crate::score::PlayerId;
use crate::words::{self, say};

pub struct Placed {
    /// From 1. Equal totals share a place.
    pub place: usize,
    pub side: Vec<PlayerId>,
    pub total: Points,
}

/// Every side, the best first. Those who left come after those who stayed.
pub fn ranking(game: &Game) -> Vec<Placed> {
    let (standings, winners) = (game.standings(), game.standings().winners());
    let key = |side: &Vec<PlayerId>| {
        let total = i64::from(standings.total(side[0]));
        let stayed = |&player: &PlayerId| standings.is_seated(player) || standings.is_knocked_out(player);
        let won = side.iter().any(|player| winners.contains(player));
        (!won, !side.iter().any(stayed), if standings.scoring().mode.scores_own_hand() { total } else { -total })
    };
    let mut sides: Vec<_> = standings.sides(standings.everyone()).into_iter().map(|side| (key(&side), side)).collect();
    sides.sort_by_key(|(key, _)| *key);
    let placed = |(key, side): &(_, Vec<PlayerId>)| Placed {
        place: sides.partition_point(|(other, _)| other < key) + 1,
        side: side.clone(),
        total: standings.total(side[0]),
    };
    sides.iter().map(placed).collect()
}

pub fn text(game: &Game) -> String {
    let line = |Placed { place, side, total }| {
        say!("share-line", place = place, name = words::side(game, &side), total = total)
    };
    let lines = [words::rounds(game), words::Lead::of(game).sentence(), String::new()];
    lines.into_iter().chain(ranking(game).into_iter().map(line)).map(|line| line + "\n").collect()
}

/// A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe comes first.
fn as_text(name: String) -> String {
    if name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { format!("'{name}") } else { name }
}

/// Each round's scores, and the totals. The separator is the one that spreadsheets expect in this language.
pub fn csv(game: &Game) -> String {
    let standings = game.standings();
    let sides = standings.sides(standings.everyone());
    let mut writer = csv::WriterBuilder::new()
        .delimiter(say!("share-csv-separator").bytes().next().unwrap_or(b','))
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let mut row = |label: String, cell: &dyn Fn(&[PlayerId]) -> String| {
        _ = writer.write_record([label].into_iter().chain(sides.iter().map(|side| cell(side))));
    };
    row(say!("sheet-round"), &|side| as_text(game.names(side).join(" + ")));
    let scored = |player| game.sheet().rounds().map(|(round, _)| i64::from(round.score_of(player, standings))).sum();
    let carried = |player| i64::from(standings.total(player)).saturating_sub(scored(player));
    if sides.iter().any(|side| carried(side[0]) != 0) {
        row(say!("share-csv-carried"), &|side| carried(side[0]).to_string());
    }
    for (number, (round, _)) in (1..).zip(game.sheet().rounds()) {
        row(format!("{number}"), &|side| {
            let played = side.iter().any(|player| round.seats.contains(player));
            if played { round.score_of(side[0], standings).to_string() } else { String::new() }
        });
    }
    row(say!("sheet-total"), &|side| standings.total(side[0]).to_string());
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
