use super::device::Phone;
use super::{any, any_setup, each_seed};
use crate::ancestry::{Ancestry, Contents};
use crate::app::Intent;
use crate::app::documents::Settings;
use crate::app::exchange::{Format, ShareIntent};
use crate::app::screens::FormIntent;
use crate::app::screens::Route;
use crate::app::screens::ScoreIntent;
use crate::app::screens::scoring::ScoreKey;
use crate::cards::Edition;
use crate::game::{Game, Player, Setup};
use crate::record::{self, Detail};
use crate::referee::{Evidence, Move, Seat, Verdict};
use crate::score::{Left, Mode, Outcome, Scoring};
use crate::share::{self, SharedGame, qr};
use crate::words::Language;
use rand::prelude::*;

/// With every card that was left entered singly, hand by hand.
fn evening(rng: &mut StdRng, rounds: usize, calls: usize) -> SharedGame {
    let players = ["Alexandra", "Benjamin", "Grandma Jo", "Zoë", "Mohammed", "李明"]
        .map(Player::named)
        .into();
    let edition = Edition::find("liars").unwrap().clone();
    let scoring = Scoring::to_points(Mode::WinnerTakes, 9000);
    let mut game = Game::new(Setup {
        edition,
        options: Vec::new(),
        own_rules: Vec::new(),
        scoring,
        players,
        teams: Vec::new(),
    })
    .unwrap();
    let mut ancestry = Ancestry::of_new(Contents { game: &game, dated: None });
    let mut writer = rng.random();
    for round in 0..rounds {
        // The game is handed to another phone now and then.
        if round % 10 == 9 {
            writer = rng.random();
        }
        let winner = Seat::from(rng.random_range(0..6));
        let mut seats = Seat::first(6).collect::<Vec<_>>();
        for _ in (0..calls).filter(|call| call % rounds == round) {
            seats.shuffle(rng);
            let challenge = Move::Challenge {
                by: seats[0],
                of: seats[1],
                evidence: Evidence::Told(any(rng, &Verdict::ALL)),
            };
            let others = [
                Move::Swap(seats[0], seats[1]),
                Move::Catch { by: None, of: seats[0] },
                Move::Rotate,
            ];
            game.note(&[if rng.random_bool(0.6) { challenge } else { any(rng, &others) }])
                .unwrap();
            ancestry.note_moves(&game, writer);
        }
        let mut left = Vec::new();
        for seat in Seat::first(6).filter(|&seat| seat != winner) {
            let cards = (0..rng.random_range(1..8))
                .map(|_| any(rng, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 20, 20, 50]));
            left.extend(cards.map(|points| Left { seat: Some(seat), points }));
        }
        game.finish(Outcome { out: vec![winner].into(), left }).unwrap();
        ancestry.note_changes(Contents { game: &game, dated: None }, writer);
    }
    SharedGame {
        played: 1_800_009_000_000,
        ancestry,
        ..SharedGame::new(rng.random(), 1_800_000_000_000, game)
    }
}

fn unpacked(link: &str) -> SharedGame {
    share::unpack(&share::find_code(link).unwrap()).unwrap()
}

fn scores(game: &Game) -> Vec<Vec<u32>> {
    game.sheet().rounds().map(|(_, tally)| tally.totals.clone()).collect()
}

#[test]
fn six_players_thirty_rounds_and_a_hundred_calls_fit_one_code_whole() {
    each_seed(10, |rng| {
        let shared = evening(rng, 30, 100);
        let link = share::pack(&shared, "https://some-family.example.org/apps/facedown/").unwrap();
        let code = link.code.unwrap();
        assert!(code.scans_easily() && link.detail.is_none());
        let width = code.side() * 4;
        let pixels: Vec<u8> = (0..width * width)
            .map(|at| if code.is_dark(at % width / 4, at / width / 4) { 0 } else { 255 })
            .collect();
        let read = unpacked(&qr::scan(width, &pixels).unwrap());
        assert_eq!(
            (read.id, read.played, record::write(&read.game)),
            (shared.id, shared.played, record::write(&shared.game))
        );
    });
}

#[test]
fn a_larger_game_says_what_it_leaves_out_and_drops_no_score() {
    let rng = &mut StdRng::seed_from_u64(0);
    for (rounds, calls, detail, has_code) in [
        (50, 100, Detail::NoCards, true),
        (60, 900, Detail::NoCalls, true),
        (600, 600, Detail::NoCalls, false),
    ] {
        let shared = evening(rng, rounds, calls);
        let link = share::pack(&shared, "facedown://game").unwrap();
        assert_eq!((link.detail, link.code.is_some()), (Some(detail), has_code));
        assert_eq!(scores(&unpacked(&link.text).game), scores(&shared.game));
    }
}

#[test]
fn any_name_and_table_survives_a_link() {
    each_seed(50, |rng| {
        let game = Game::new(any_setup(rng, &["liars", "classic", "flip", "no-mercy"], 5)).unwrap();
        let shared = SharedGame::new(1, 2, game);
        assert_eq!(
            unpacked(&share::pack(&shared, "facedown://game").unwrap().text)
                .game
                .standings(),
            shared.game.standings()
        );
    });
}

#[test]
fn a_damaged_foreign_newer_or_oversized_code_is_refused_by_name() {
    let link = share::pack(&evening(&mut StdRng::seed_from_u64(0), 2, 2), "facedown://game")
        .unwrap()
        .text;
    let mut phone = Phone::new(0);
    let mut refusal = |text: &str| phone.import(text).unwrap_err();
    for place in "facedown://game#G2".len()..link.len() {
        let other = if &link[place..=place] == "A" { "B" } else { "A" };
        assert!(refusal(&[&link[..place], other, &link[place + 1..]].concat()).contains("damaged"));
        assert!(refusal(&link[..place]).contains("damaged"));
    }
    for foreign in ["", "https://example.org/#top", "WIFI:S:Home;;", "\0\u{1}\u{2}"] {
        assert!(refusal(foreign).contains("not a Facedown game"), "{foreign}");
    }
    assert!(refusal(&link.replace("#G2", "#G9")).contains("newer"));
    assert!(refusal(r#"{"facedown":"backup","version":99}"#).contains("newer"));
    assert!(refusal(r#"{"facedown":"backup","version":1,"data":{}}"#).contains("damaged"));
    assert!(refusal("http://192.168.1.7:4000/t/abc").contains("live table"));
    assert!(refusal("players: Ana, Ben\nround\nAnna out").contains("line 3"));
    assert!(refusal(&format!("facedown://game#G2{}", "B".repeat(100_001))).contains("100,000"));
    let bomb = share::forged(&format!("{{}}\n{}", "#\n".repeat(3 << 20)));
    assert!(bomb.len() < 10_000 && refusal(&bomb).contains("4 MiB"));
    assert!(phone.keys().is_empty());
}

#[test]
fn a_game_goes_to_another_phone_and_back_and_never_over_a_local_one() {
    let mut ana = Phone::new(1);
    let mut ben = Phone::new(2);
    for (phone, name) in [(&mut ana, "Ana"), (&mut ben, "Ben")] {
        phone.fill_in(FormIntent::Name(0, name.into()));
        phone.start_game();
        phone.score(0, 10);
    }
    let first = ana.export(Format::Link);
    assert_eq!(
        (ben.import(format!("Look: {first} :)")), ben.import(&first)),
        (Ok([1, 0, 0]), Ok([0, 0, 1]))
    );
    ben.score(0, 5);
    assert_eq!(ben.history(), ["Ana leads with 15", "Ben leads with 10"]);
    assert_eq!(ana.import(ben.export(Format::Link)), Ok([0, 1, 0]));
    assert_eq!(
        (ana.history(), ana.app.documents().last_played_first().len()),
        (vec!["Ana leads with 15".to_owned()], 1)
    );
    assert_eq!(ana.leaderboard()[0].stats.points, 15);
    ana.score(0, 1);
    ben.tap(ShareIntent::Take(ana.export(Format::Link).into()));
    ben.tap(ShareIntent::Accept { update: false });
    assert_eq!(ben.history(), ["Ana leads with 16", "Ana leads with 15", "Ben leads with 10"]);
}

#[test]
fn nothing_that_is_shared_of_a_dealt_round_under_way_holds_a_card() {
    let mut phone = Phone::new(0);
    let mut other = Phone::new(1);
    phone.tap(Route::PlaySetup);
    phone.start_game();
    other.import(phone.export(Format::Link)).unwrap();
    assert!(
        phone.app.game().unwrap().open().dealt.is_some()
            && other.app.game().unwrap().open().dealt.is_none()
    );
    assert!(!phone.export(Format::Record).contains("hand"));
    assert_eq!(other.app.saved_game().unwrap().dealing, phone.app.saved_game().unwrap().dealing);
}

#[test]
fn a_backup_merges_and_a_second_time_changes_nothing() {
    let mut old = Phone::new(1);
    let mut new = Phone::new(2);
    for (phone, names, points) in [(&mut old, ["Ana", "Ben"], 500), (&mut new, ["Cy", "ana"], 600)]
    {
        for (place, name) in names.into_iter().enumerate() {
            phone.fill_in(FormIntent::Name(place, name.into()));
        }
        phone.save_preset(names[0]);
        phone.start_game();
        phone.score(usize::from(points == 600), points);
    }
    old.start_game();
    old.tap(Intent::DeleteGame(old.keys()[0].clone()));
    let backup = old.export(Format::Backup);
    assert_eq!(new.import(&backup), Ok([2, 0, 0]));
    let library = new.app.library().clone();
    let utf16 = backup.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(
        (new.import(utf16), new.keys().len(), new.app.library()),
        (Ok([0, 0, 2]), 2, &library)
    );
    let board: Vec<_> = new
        .leaderboard()
        .iter()
        .map(|ranked| (ranked.person.name.clone(), ranked.wins))
        .collect();
    assert_eq!(
        (board, library.presets.len()),
        (vec![("ana".into(), 2), ("Cy".into(), 0), ("Ben".into(), 0)], 2)
    );
}

#[test]
fn neither_an_old_backup_nor_a_look_at_a_round_brings_back_an_earlier_state() {
    let mut ana = Phone::new(1);
    let mut ben = Phone::new(2);
    ana.start_game();
    ana.score(0, 10);
    ben.now = ana.now;
    ben.import(ana.export(Format::Link)).unwrap();
    ben.tap(Route::Correction(0));
    ben.tap(ScoreKey::Card(5));
    ben.tap(ScoreIntent::Save);
    ana.now += 1000;
    ana.tap(Route::Correction(0));
    assert_eq!(ben.import(ana.export(Format::Backup)), Ok([0, 0, 1]));
    assert_eq!(ana.import(ben.export(Format::Link)), Ok([0, 1, 0]));
    assert!(
        [ana, ben]
            .iter()
            .all(|phone| phone.history() == ["Player 1 leads with 15"])
    );
}

fn phone_with_odd_names() -> Phone {
    let mut phone = Phone::new(0);
    let record = "players: \"=1+1\", \"<b>&\"\"Z\"\", é\", \"@a\"\n\
        totals 5 0 0\nround\n\"=1+1\" out\nleft 500";
    phone.import(record).unwrap();
    phone
}

#[test]
fn a_name_is_never_a_formula_in_the_csv() {
    let mut phone = phone_with_odd_names();
    let rows = [
        "\u{feff}\"Round\",\"'=1+1\",\"<b>&\"\"Z\"\", é\",\"'@a\"",
        "\"Carried over\",5,0,0",
        "1,500,0,0",
        "\"Total\",505,0,0",
    ];
    assert_eq!(phone.export(Format::Csv), rows.join("\r\n") + "\r\n");
    phone.tap(Settings { language: Some(Language::German), ..Settings::default() });
    assert!(phone.export(Format::Csv).contains("\r\n1,500,0,0\r\n"), "the region decides");
}

#[test]
fn a_name_stays_text_in_the_picture_the_text_and_the_bg_stats_link() {
    let mut phone = phone_with_odd_names();
    assert!(phone.export(Format::Picture).contains(">&lt;b&gt;&amp;\"Z\", é</text>"));
    assert!(
        phone
            .export(Format::Text)
            .ends_with("=1+1 won with 505\n\n1. =1+1: 505\n2. <b>&\"Z\", é: 0\n2. @a: 0\n")
    );
    let link = phone.export(Format::BgStats);
    let data = link
        .trim()
        .strip_prefix("https://app.bgstatsapp.com/createPlay.html?data=")
        .unwrap();
    assert!(data.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'%'));
    let play: serde_json::Value =
        serde_json::from_slice(&percent_encoding::percent_decode_str(data).collect::<Vec<_>>())
            .unwrap();
    let first = serde_json::json!({
        "name": "=1+1",
        "sourcePlayerId": "=1+1",
        "startPlayer": true,
        "winner": true,
        "score": 505,
        "rank": 1,
    });
    assert_eq!((&play["players"][0], &play["game"]["bggId"]), (&first, &2223.into()));
    assert_eq!(
        (&play["players"][1]["name"], &play["playDate"]),
        (&"<b>&\"Z\", é".into(), &"1970-01-01 00:00:00".into())
    );
}
