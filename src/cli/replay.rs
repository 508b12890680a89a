//! `facedown replay`: a record's rulings and score sheet, in words or as JSON.

use super::arguments::{file, json_flag, read_file};
use super::{REFUSED, fail, print, usage_error};
use crate::game::{Event, Game, Note};
use crate::record::{self, MOST_BYTES, Replayed};
use crate::referee::Seat;
use crate::score::PlayerId;
use crate::words::{self, Names, say};
use clap::{ArgMatches, Command};
use serde_json::{Value, json};
use std::process::ExitCode;

pub fn command() -> Command {
    Command::new("replay")
        .about(say!("cli-replay"))
        .args([file("cli-file"), json_flag()])
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let bytes = match read_file(arguments, MOST_BYTES) {
        Ok(bytes) => bytes,
        Err(message) => return usage_error(&message),
    };
    match (record::read(&bytes), arguments.get_flag("json")) {
        (Ok(replayed), true) => print(&as_json(&replayed).to_string(), ExitCode::SUCCESS),
        (Ok(replayed), false) => print(&in_words(&replayed.game), ExitCode::SUCCESS),
        (Err(fault), true) => print(&json!({ "error": fault }).to_string(), REFUSED.into()),
        (Err(fault), false) => fail(&fault.to_string(), REFUSED),
    }
}

fn as_json(Replayed { game, last }: &Replayed) -> Value {
    let referee = &last.referee;
    let standings = game.standings();
    let name = |seat: Seat| last.seats.get(seat.index()).map(|&player| game.name(player));
    let player = |&player: &PlayerId| {
        let seat = last.seat_ever_of(player);
        let hand = seat.zip(last.cards()).map(|(seat, cards)| cards.hand(seat));
        let counted = seat
            .filter(|&seat| referee.is_followed() && referee.is_seated(seat))
            .and_then(|seat| referee.hand_size(seat))
            .or(seat.filter(|&seat| referee.knocked_out().contains(seat)).map(|_| 0));
        json!({
            "name": game.name(player),
            "total": standings.total(player),
            "cards": hand.map(<[_]>::len).or(counted.map(usize::from)),
            "drawn": seat.map_or(0, |seat| referee.drawn(seat)),
            "hand": hand,
        })
    };
    json!({
        "players": standings.everyone().iter().map(player).collect::<Vec<_>>(),
        "rounds": game.sheet().round_count(),
        "dealer": name(referee.dealer()),
        "direction": referee.direction(),
        "turn": referee.turn().and_then(name),
        "top": referee.top().map(|top| top.code()),
        "color": referee.color(),
        "side": referee.rules().deck().is_two_sided().then_some(referee.side()),
        "knocked_out": referee.knocked_out().iter().filter_map(name).collect::<Vec<_>>(),
        "out": referee.out().unwrap_or_default().iter().filter_map(name).collect::<Vec<_>>(),
        "winners": game.names(&standings.winners()),
    })
}

fn in_words(game: &Game) -> String {
    let mut lines = Vec::new();
    let mut number = 0;
    let mut round = |lines: &mut Vec<String>, seats: &[PlayerId], dealer: Seat, notes: &[Note]| {
        let names = Names(game.names(seats));
        number += 1;
        lines.push(say!("cli-round", number = number, name = names.at(dealer)));
        for step in notes.iter().flat_map(|note| &note.ruling) {
            let source = words::source(step.rule, step.standing);
            let sentence = words::effect(step.effect, &names);
            lines.push(format!("  {}", say!("cli-step", sentence = sentence, source = source)));
        }
        lines.push(String::new());
    };
    for (event, tally) in &game.sheet().rows {
        match event {
            Event::Round(finished) => {
                round(&mut lines, &finished.seats, finished.dealer, &finished.notes)
            }
            Event::Change { change, .. } => {
                lines.extend([words::change(change, tally, game), String::new()])
            }
        }
    }
    let open = game.open();
    if !open.notes.is_empty() {
        round(&mut lines, &open.seats, open.referee.dealer(), &open.notes);
    }
    lines.extend(score_sheet(game));
    let winners = game.names(&game.standings().winners());
    if !winners.is_empty() {
        lines.extend([
            String::new(),
            say!("cli-winners", count = winners.len(), names = words::list(&winners)),
        ]);
    }
    lines.join("\n")
}

/// The running totals after each round.
fn score_sheet(game: &Game) -> Vec<String> {
    let players = game.standings().everyone();
    let row = |label: String, cell: &dyn Fn(PlayerId) -> String| {
        let padded = |&player: &PlayerId| {
            format!("  {:>1$}", cell(player), game.name(player).chars().count().max(5))
        };
        format!("{label:<11}{}", players.iter().map(padded).collect::<String>())
    };
    let mut rows = vec![row(say!("cli-sheet"), &|player| game.name(player).to_owned())];
    for (index, (_, tally)) in game.sheet().rounds().enumerate() {
        rows.push(row((index + 1).to_string(), &|player| {
            tally.totals.get(player.0).map(u32::to_string).unwrap_or_default()
        }));
    }
    rows.push(row(say!("cli-total"), &|player| game.standings().total(player).to_string()));
    rows
}
