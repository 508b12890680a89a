use super::{
    NAMES, any, any_move, any_options, any_own_rules, any_setup, assert_record_replays, each_seed,
};
use crate::game::{Entry, Game, Log, Player, Problem};
use crate::record;
use crate::referee::{Seat, Seats};
use crate::score::{Change, Left, Outcome, PlayerId};
use rand::prelude::*;

fn any_outcome(rng: &mut StdRng, seats: usize) -> Outcome {
    let out: Seats = (0..rng.random_range(1..=2))
        .map(|_| Seat::from(rng.random_range(0..seats.max(1))))
        .collect();
    let losers = Seat::first(seats).filter(|&seat| !out.contains(seat));
    let left = losers.map(|seat| Left {
        seat: rng.random_bool(0.95).then_some(seat),
        points: any(rng, &[0, 7, 20, 60]),
    });
    Outcome { out, left: left.collect() }
}

fn any_step(rng: &mut StdRng, game: &mut Game) -> Result<(), Problem> {
    let seats = game.open().seats.len();
    let player = any(rng, game.standings().everyone());
    let round = rng.random_range(0..game.sheet().round_count().max(1));
    match rng.random_range(0..28) {
        0..=4 => game.finish(any_outcome(rng, seats)),
        5 | 6 => game.correct(
            round,
            any_outcome(rng, game.sheet().round(round).map_or(2, |round| round.seats.len())),
        ),
        7 => game.step(vec![Entry::Deleted { round }]),
        8 => game.join(
            Player::named(any(rng, &NAMES)),
            player,
            any(rng, &[None, Some(40)]),
            any(rng, &[None, Some(player)]),
        ),
        9 => game.change(any(rng, &[Change::Leave(player), Change::GoHome(player)])),
        10 => game.change(Change::Seats(
            game.standings().everyone().sample(rng, seats.max(2)).copied().collect(),
        )),
        11 => game.change(any(rng, &[Change::Dealer(player), Change::Totals(vec![(player, 90)])])),
        12 => game.step(vec![Entry::Renamed(player, Player::named(any(rng, &NAMES)))]),
        13 => game.change(Change::Return(player)),
        14 => game.change(Change::Rules(any_options(rng, game.rules().ruleset))),
        16 => game.change(Change::OwnRules(any_own_rules(rng))),
        15 => {
            let unit = any(rng, game.scoring().mode.units());
            let target = Change::Target(any(rng, &[3, 100, 500]), unit);
            game.change(any(rng, &[target, Change::End, Change::PlayOn]))
        }
        _ => game.note(&[any_move(rng, seats.max(1), &game.open().referee)]),
    }
}

fn each_game(check: impl Fn(&Game, &Game, bool) + std::panic::RefUnwindSafe) {
    each_seed(250, |rng| {
        let players = any(rng, &[2, 3, 4, 5, 15]);
        let mut game = Game::new(any_setup(
            rng,
            &["liars", "classic", "classic-112", "flip", "no-mercy", "party"],
            players,
        ))
        .unwrap();
        for _ in 0..50 {
            let before = game.clone();
            let accepted = any_step(rng, &mut game).is_ok();
            check(&before, &game, accepted);
        }
    });
}

#[test]
fn undo_restores_and_a_refused_step_changes_nothing() {
    each_game(|before, after, accepted| {
        let mut game = after.clone();
        if accepted {
            game.undo();
        }
        assert_eq!(
            (game.sheet(), game.open(), game.players()),
            (before.sheet(), before.open(), before.players())
        );
        game.redo();
        assert_eq!(&game, after);
    });
}

#[test]
fn every_game_survives_a_save() {
    each_game(|_, game, _| {
        let log: Log = serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap();
        assert_eq!(&Game::try_from(log).unwrap(), game);
    });
}

#[test]
fn every_game_replays_from_its_record_whatever_was_corrected() {
    each_game(|_, game, _| assert_record_replays(game));
}

#[test]
fn a_correction_that_eliminates_a_later_winner_is_flagged_and_keeps_both_rounds() {
    let text = "players: Ana, Ben, Cy\nscoring: elimination\ntarget: 100\n\
                round\nAna out\nleft Ben 10\nround\nBen out\nleft Cy 30";
    let mut game = record::read(text.as_bytes()).unwrap().game;
    let left = vec![Left { seat: Some(1.into()), points: 100 }];
    game.correct(0, Outcome { out: vec![Seat::from(0)].into(), left })
        .unwrap();
    let flags: Vec<_> = game
        .sheet()
        .rounds()
        .map(|(_, tally)| tally.contradicted.clone())
        .collect();
    assert_eq!(flags, [vec![], vec![PlayerId(1)]]);
    assert_eq!([0, 1, 2].map(|id| game.standings().total(PlayerId(id))), [0, 100, 30]);
    assert_eq!(game.names(&game.standings().seated()), ["Ana", "Cy"]);
    assert_record_replays(&game);
}

#[test]
fn no_mangled_record_panics() {
    let records: Vec<_> = super::files("tests/records")
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    each_seed(6000, |rng| {
        let record = any(rng, &records);
        let other = any(rng, &records);
        let mut words: Vec<_> = record.split_inclusive([' ', '\n']).collect();
        for _ in 0..rng.random_range(1..4) {
            let place = rng.random_range(0..words.len());
            words[place] = any(
                rng,
                &other
                    .split_inclusive([' ', '\n'])
                    .chain(["", "\"", "? ", "é"])
                    .collect::<Vec<_>>(),
            );
        }
        match record::read(words.concat().as_bytes()) {
            Ok(replayed) => assert_record_replays(&replayed.game),
            Err(fault) => assert!(fault.line >= 1 && !fault.message.is_empty()),
        }
    });
}
