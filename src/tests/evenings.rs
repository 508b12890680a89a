//! Whole evenings at a real table: people join, leave and move, rules change, and slips are put
//! right, in the middle of rounds as well as between them.

use super::device::Phone;
use super::{any, any_options, assert_record_replays, each_seed};
use crate::app::screens::scoring::ScoreKey;
use crate::app::screens::{Route, RulesIntent, ScoreIntent, SeatingIntent};
use crate::app::table::{Call, Picker, Purpose, TableIntent, TablePanel};
use crate::app::{Intent, summary};
use crate::cards::{Color, Face, Noted};
use crate::game::{Event, Game, Note, OpenRound};
use crate::record;
use crate::referee::{HouseRule, Move, Phase, Seat, Seats, Verdict};
use crate::score::{Change, Mode, PlayerId, Unit};
use crate::ui::tests::panel_as_html;
use crate::words::Names;
use rand::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use strum::VariantArray;

/// What each player's hand was worth. The winner's counts for nothing.
#[derive(Clone, Debug)]
struct Score {
    winner: PlayerId,
    hands: Vec<(PlayerId, u32)>,
}

#[derive(Clone, Debug)]
enum Happening {
    Round(Score),
    Players(Vec<SeatingIntent>),
    Rules(Vec<RulesIntent>),
    End,
    /// Taps on the table, which change no total.
    Noted(Vec<Intent>),
}

fn game(phone: &Phone) -> &Game {
    phone.app.game().unwrap()
}

fn sit_down(rng: &mut StdRng, mode: Mode) -> String {
    let edition = any(rng, &["liars", "liars", "classic", "no-mercy"]);
    let teams = any(rng, &["", "", "teams: Ana + Cy, Ben + Dee"]);
    let target = if mode == Mode::Wins { 4 } else { 200 };
    format!(
        "game: {edition}\nplayers: Ana, Ben, Cy, Dee\nscoring: {}\ntarget: {target}\n{teams}",
        mode.id()
    )
}

fn any_score(rng: &mut StdRng, players: &[PlayerId]) -> Score {
    let hands = players
        .iter()
        .map(|&player| (player, any(rng, &[0, 9, 21, 40, 75, 210])))
        .collect();
    Score { winner: any(rng, players), hands }
}

/// Taps that a table makes while it follows every turn, with its corrections.
fn any_turn(rng: &mut StdRng, game: &Game) -> Vec<Intent> {
    let referee = game.open().referee;
    let seats: Vec<Seat> = referee.all_seats().collect();
    let (anyone, other) = (any(rng, &seats), any(rng, &seats));
    let Some(turn) = referee.as_the_table_sees_it().turn() else {
        return vec![
            any(rng, &[Move::Start(Noted::SOME_NUMBER), Move::Follow(anyone), Move::Reverse])
                .into(),
        ];
    };
    let faces = [
        Face::Number(7),
        Face::Number(0),
        Face::Number(3),
        Face::Reverse,
        Face::Skip,
        Face::DrawTwo,
        Face::WildFour,
    ];
    let card =
        Noted { color: rng.random_bool(0.2).then_some(Color::Red), face: Some(any(rng, &faces)) };
    let picker = Picker { purpose: Purpose::Play(turn), color: None };
    let face_down = game.rules().has_claims();
    let taps = match rng.random_range(0..12) {
        0..=4 => vec![TableIntent::Card { picker, card, face_down }, TableIntent::Pick(anyone)],
        5 => vec![Move::Draw(turn).into()],
        6 => vec![TableIntent::Reverse],
        7 => vec![TableIntent::Count(anyone, rng.random_range(1..5))],
        8 => vec![TableIntent::Begin(Call::Swap(Some(anyone))), TableIntent::Pick(other)],
        9 => vec![TableIntent::PassHands],
        10 => vec![TableIntent::Catch(anyone)],
        _ => {
            let challenge =
                Call::Challenge { of: Some(referee.turn().unwrap_or(other)), by: Some(anyone) };
            vec![
                TableIntent::Begin(challenge),
                TableIntent::Verdict(any(rng, &[Verdict::Honest, Verdict::Lying])),
            ]
        }
    };
    taps.into_iter().map(Intent::from).collect()
}

fn any_happening(rng: &mut StdRng, game: &Game) -> Happening {
    let anyone = any(rng, game.standings().everyone());
    let players = |intent| Happening::Players(vec![intent]);
    let can_play = game.standings().can_play();
    match rng.random_range(0..30) {
        0..=3 if can_play => {
            let open = game.open();
            let playing: Vec<_> = open
                .seats_with_cards()
                .iter()
                .filter_map(|seat| open.player(seat))
                .collect();
            Happening::Round(any_score(rng, &playing))
        }
        4 => Happening::Players(vec![
            SeatingIntent::TypeName(any(rng, &["Eve", "Flo", "Gus"]).into()),
            SeatingIntent::Join,
        ]),
        5 => players(SeatingIntent::Leave(anyone)),
        6 => players(SeatingIntent::Return(anyone)),
        7 => players(SeatingIntent::MoveUp(anyone)),
        8 => players(SeatingIntent::Dealer(anyone)),
        9 => {
            let mut options = any_options(rng, game.rules().ruleset);
            options.retain(|option| !matches!(option, HouseRule::HandSize(_)));
            Happening::Rules(vec![RulesIntent::Options(options)])
        }
        10 => match any(rng, game.scoring().mode.units()) {
            Unit::Points => Happening::Rules(vec![
                RulesIntent::Unit(Unit::Points),
                RulesIntent::Target(any(rng, &["5", "150", "300"]).into()),
            ]),
            unit => {
                Happening::Rules(vec![RulesIntent::Unit(unit), RulesIntent::Target("4".into())])
            }
        },
        11 if rng.random_bool(0.3) => Happening::End,
        _ if can_play => Happening::Noted(any_turn(rng, game)),
        _ => players(SeatingIntent::Return(anyone)),
    }
}

/// On the keypad that is showing, in place of whatever it holds.
fn enter(phone: &mut Phone, score: &Score, seats: &[PlayerId], was_out: Seats) {
    let seat_of = |player| Seat::from(seats.iter().position(|&other| other == player).unwrap());
    let winner = seat_of(score.winner);
    phone.tap_all(vec![ScoreKey::Remove(0); 16]);
    let mut to_toggle = was_out;
    to_toggle.toggle(winner);
    phone.tap_all(to_toggle.iter().map(ScoreKey::ToggleOut));
    let standings = game(phone).standings().clone();
    let counts = |player| {
        standings.scoring().mode.scores_own_hand() || !standings.are_partners(player, score.winner)
    };
    for &(player, points) in score
        .hands
        .iter()
        .filter(|&&(player, _)| player != score.winner && counts(player))
    {
        phone.tap_all([ScoreKey::Hand(Some(seat_of(player))), ScoreKey::Card(points)]);
    }
    phone.tap(ScoreIntent::SaveAsItIs);
}

/// Says whether it could happen at this table.
fn let_happen(phone: &mut Phone, happening: &Happening) -> bool {
    match happening.clone() {
        Happening::Round(score) => {
            let open = game(phone).open().clone();
            let all_play = score.hands.iter().all(|(player, _)| open.seats.contains(player));
            let winner = open
                .seat_ever_of(score.winner)
                .filter(|_| all_play && game(phone).standings().can_play());
            let Some(out) = winner.map(Seats::only) else { return false };
            phone.tap(ScoreIntent::Begin(out));
            enter(phone, &score, &open.seats, out);
        }
        Happening::Players(intents) => phone.in_players(intents),
        Happening::Rules(intents) => {
            phone.tap(Route::TableRules(None));
            phone.tap_all(intents);
            phone.tap(Intent::Done);
        }
        Happening::End => drop(phone.tap(Intent::EndGame)),
        Happening::Noted(taps) => phone.tap_all(taps),
    }
    phone.tap(Route::Table);
    true
}

fn correct(phone: &mut Phone, index: usize, score: &Score) {
    let round = game(phone).sheet().round(index).unwrap().clone();
    phone.tap(Route::Correction(index));
    enter(phone, score, &round.seats, round.outcome.out);
    phone.tap(Route::Table);
}

/// The changes that took effect, which a table that was refused one would not have made either.
fn changes(game: &Game) -> Vec<Change> {
    let changes = game.sheet().rows.iter().filter_map(|(event, tally)| match event {
        Event::Change { change: Change::Dealer(_) | Change::Order(_), .. } | Event::Round(_) => {
            None
        }
        Event::Change { change, .. } => (!tally.is_moot).then(|| change.clone()),
    });
    changes.collect()
}

#[test]
fn correcting_a_round_ends_as_entering_it_right_would_have() {
    let (evenings, compared) = (AtomicU32::new(0), AtomicU32::new(0));
    each_seed(60, |rng| {
        for &mode in Mode::VARIANTS {
            let record = sit_down(rng, mode);
            let (mut slipped, mut right) = (Phone::new(0), Phone::new(0));
            slipped.sit_down_to(&record);
            right.sit_down_to(&record);
            let mut evening = Vec::new();
            for _ in 0..50 {
                let happening = any_happening(rng, game(&slipped));
                assert!(let_happen(&mut slipped, &happening));
                evening.push(happening);
            }
            let mut scores: Vec<_> = evening
                .iter_mut()
                .filter_map(|happening| {
                    if let Happening::Round(score) = happening { Some(score) } else { None }
                })
                .collect();
            if scores.is_empty() {
                continue;
            }
            let index = rng.random_range(0..scores.len());
            let players: Vec<_> = scores[index].hands.iter().map(|&(player, _)| player).collect();
            *scores[index] = any_score(rng, &players);
            correct(&mut slipped, index, scores[index]);
            assert_record_replays(game(&slipped));

            evenings.fetch_add(1, Relaxed);
            let stays_possible = evening.iter().all(|happening| let_happen(&mut right, happening))
                && game(&slipped)
                    .sheet()
                    .rounds()
                    .all(|(_, tally)| tally.contradicted.is_empty())
                && changes(game(&right)) == changes(game(&slipped));
            if stays_possible {
                compared.fetch_add(1, Relaxed);
                let sorted = |mut names: Vec<String>| {
                    names.sort();
                    names
                };
                let end = |phone: &Phone| {
                    let seated = game(phone).names(&game(phone).standings().seated());
                    (phone.totals(), sorted(phone.winners()), sorted(seated))
                };
                assert_eq!(
                    end(&slipped),
                    end(&right),
                    "{}\n{}",
                    record::write(game(&slipped)),
                    record::write(game(&right))
                );
            }
        }
    });
    let (evenings, compared) = (evenings.into_inner(), compared.into_inner());
    println!("{compared} of {evenings} evenings stayed possible");
    assert!(compared * 2 > evenings);
}

/// Every move of the game so far, and what the score sheet says of them.
fn all_noted(game: &Game) -> (Vec<Move>, Vec<String>) {
    let open = game.open();
    let finished = game.sheet().rounds().map(|(round, _)| (&round.notes, &round.seats));
    let rounds: Vec<(&Vec<Note>, _)> = finished.chain([(&open.notes, &open.seats)]).collect();
    let moves = rounds.iter().flat_map(|(notes, _)| notes.iter().map(|note| note.made));
    let lines = rounds
        .iter()
        .flat_map(|(notes, seats)| summary::highlights(notes, &Names(game.names(seats))));
    (moves.collect(), lines.collect())
}

fn holds_in_order<T: PartialEq>(later: &[T], earlier: &[T]) -> bool {
    let mut later = later.iter();
    earlier.iter().all(|item| later.any(|other| other == item))
}

/// The round as a reader of its record has it, once its claim stands.
fn as_recorded(game: &Game) -> OpenRound {
    let is_claimed = matches!(game.open().referee.phase(), Phase::Claimed { .. });
    let text = record::write(game) + if is_claimed { "stands" } else { "" };
    record::read(text.as_bytes())
        .unwrap_or_else(|fault| panic!("{fault}\n{text}"))
        .last
}

fn once_its_claim_stands(game: &Game) -> OpenRound {
    let mut open = game.open().clone();
    _ = open.note(Move::Stands);
    open
}

/// The seats, the dock, each seat's panel and the scoreboard all show what `round` gives.
fn assert_one_story(phone: &mut Phone, round: fn(&Game) -> OpenRound) {
    let view = phone.table_view();
    let open = game(phone).open().clone();
    if open.referee.turn().is_none() || !game(phone).standings().can_play() {
        return;
    }
    let text = record::write(game(phone));
    let round = round(game(phone));
    let referee = round.referee.as_the_table_sees_it();
    assert_eq!(view.center.direction, referee.direction(), "{text}");
    assert_eq!(phone.app.board().unwrap().direction, referee.direction());
    let playing: Vec<_> = view.seats.iter().filter(|shown| !shown.is_out).collect();
    let still_in = referee
        .ring_still_in()
        .clockwise()
        .filter_map(|seat| round.player(seat));
    assert!(playing.iter().map(|shown| shown.player).eq(still_in), "{text}");
    for shown in playing {
        let seat = round.seat_of(shown.player).unwrap();
        let cards = referee.hand_size(seat);
        let expected = (referee.turn() == Some(seat), Some(cards), referee.must_call(seat));
        assert_eq!(
            (shown.has_turn, shown.cards, shown.must_call),
            expected,
            "{}\n{text}",
            shown.name
        );

        let seat = open.seat_of(shown.player).unwrap();
        let offers_a_card = view.rows.iter().flatten().any(|control| {
            let picker = Picker { purpose: Purpose::Play(seat), color: None };
            control.intent == Some(TablePanel::Picker(picker).into())
        });
        assert_eq!(offers_a_card, shown.has_turn, "{text}");
        phone.tap(TablePanel::Seat(seat));
        let in_panel = cards.map_or("?".into(), |cards| cards.to_string());
        assert!(panel_as_html(&phone.app).contains(&format!("<output>{in_panel}</output>")));
        phone.tap(Intent::Back);
    }
}

#[test]
fn nothing_noted_disappears_and_every_view_tells_one_story() {
    each_seed(45, |rng| {
        for &mode in Mode::VARIANTS {
            let mut phone = Phone::new(0);
            phone.sit_down_to(&sit_down(rng, mode));
            phone.tap(TableIntent::Follow(true));
            let mut is_corrected = false;
            for _ in 0..80 {
                let before = game(&phone).clone();
                let rounds = before.sheet().round_count();
                let mut is_a_turn = false;
                if rounds > 0 && rng.random_ratio(1, 12) {
                    let index = rng.random_range(0..rounds);
                    let players = before.sheet().round(index).unwrap().last_table();
                    correct(&mut phone, index, &any_score(rng, &players));
                    is_corrected = true;
                } else {
                    let happening = any_happening(rng, &before);
                    is_a_turn = matches!(happening, Happening::Noted(_));
                    let_happen(&mut phone, &happening);
                }
                let after = game(&phone);
                let ((old_moves, old_lines), (moves, lines)) =
                    (all_noted(&before), all_noted(after));
                let story = format!("{}\n{}", record::write(&before), record::write(after));
                assert!(holds_in_order(&moves, &old_moves), "{story}");
                // A missed Reverse or swap rightly changes what the last turn did.
                assert!(is_a_turn || holds_in_order(&lines, &old_lines), "{story}");
                let is_same_round = after.sheet().round_count() == rounds;
                let still_followed = after.open().referee.is_followed();
                assert!(
                    !is_same_round || !before.open().referee.is_followed() || still_followed,
                    "{story}"
                );
                assert_record_replays(after);
                assert_one_story(&mut phone, once_its_claim_stands);
                // A correction can put out someone who has played on, which a record cannot follow
                // turn by turn.
                if mode != Mode::Elimination || !is_corrected {
                    assert_one_story(&mut phone, as_recorded);
                }
            }
        }
    });
}
