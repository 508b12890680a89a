//! What was saved or shared under a rule that has since been put right. An illegal move stands in
//! for such a rule.

use crate::game::{Game, Log};
use crate::record;
use crate::referee::Move;
use crate::score::PlayerId;
use crate::share;
use serde_json::json;

fn open_link(extras: &str, record: &str) -> Game {
    assert!(record::read(record.as_bytes()).is_err(), "the referee accepts this record");
    let link = share::forged(&format!("{extras}\n{record}"));
    let game = share::unpack(&share::find_code(&link).unwrap()).unwrap().game;
    super::assert_record_replays(&game);
    game
}

fn totals(game: &Game) -> [u32; 2] {
    [0, 1].map(|player| game.standings().total(PlayerId(player)))
}

#[test]
fn a_link_with_real_cards_keeps_every_round_score_and_move() {
    let game = open_link(
        "{}",
        "players: Ana, Ben\n\
         round\nstart R3\nAna plays B5\nBen plays B6\nBen out\nleft 30\n\
         round\nAna claims R5\nAna out\nleft 12\n\
         round\ncounts 1 5\nstart R3\nAna plays R4\nBen out\nleft 7\n\
         round\nBen challenges Ben lying\nreverse",
    );
    assert_eq!(totals(&game), [12, 37]);
    let first_round = &game.sheet().round(0).unwrap().notes;
    assert_eq!(
        first_round
            .iter()
            .filter(|note| matches!(note.made, Move::Play(_)))
            .count(),
        2
    );
    assert!(matches!(game.sheet().round(1).unwrap().notes[0].made, Move::Claim(_)));
    assert!(matches!(game.open().moves()[..], [Move::Challenge { .. }, Move::Reverse]));
}

#[test]
fn a_link_opens_with_a_house_rule_that_no_longer_applies() {
    let game = open_link("{}", "players: Ana, Ben\noptions: exact-lay\nround\nAna out\nleft 5");
    assert_eq!(totals(&game), [5, 0]);
}

const DEALT: &str = "players: Ana, Ben\nround\nhand Ana B5 B6\nhand Ben B1 G2 Y9\n";

#[test]
fn a_link_with_dealt_cards_is_played_to_its_end() {
    for moves in [
        "start R3\nAna plays B5\nBen plays B1\nAna plays B6",
        "start B3\nBen plays B1\nAna plays B5\nAna plays B6",
        "start W+4 blue\nBen plays B1\nAna plays B5\nAna plays B6",
    ] {
        let game = open_link("{}", &format!("{DEALT}{moves}"));
        let round = game.sheet().round(0).unwrap();
        assert_eq!(round.dealt.as_ref().unwrap().actions.len(), 3, "{moves}");
        assert_eq!(totals(&game), [11, 0], "{moves}");
    }
}

#[test]
fn a_dealt_rounds_result_comes_from_the_link_and_not_from_the_referee() {
    let extras =
        json!({ "results": { "0": { "out": [0], "left": [{ "seat": 1, "points": 40 }] } } });
    let game = open_link(&extras.to_string(), &format!("{DEALT}start R3\nAna plays B5"));
    assert_eq!(totals(&game), [40, 0]);
}

#[test]
fn a_dealt_round_under_way_opens_from_its_save() {
    let game = record::read(format!("{DEALT}start B3\nAna plays B5\nBen plays B1").as_bytes())
        .unwrap()
        .game;
    let save = serde_json::to_string(&game)
        .unwrap()
        .replace(r#""start":"B3""#, r#""start":"R3""#);
    let opened = Game::try_from(serde_json::from_str::<Log>(&save).unwrap()).unwrap();
    let (dealt, _) = opened.open().dealt.as_ref().unwrap();
    assert_eq!((dealt.deal.start.to_string().as_str(), dealt.actions.len()), ("R3", 2));
}
