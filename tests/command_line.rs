//! The program as a script meets it: the records in `tests/records/`, exit statuses, encodings and
//! limits.

use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

fn facedown(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_facedown"));
    command.env("LANGUAGE", "en");
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may stop reading an input that is too large.
    _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn replay(record: impl AsRef<[u8]>) -> Value {
    let output = facedown(&["replay", "-", "--json"], record.as_ref());
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(result.get("error").is_some().into()));
    result
}

fn records(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { records(&path) } else { vec![path] })
        .collect()
}

fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) if !items.is_empty() => items.iter().flat_map(words).collect(),
        Value::Null | Value::Array(_) => vec!["-".into()],
        Value::String(text) => text.split(' ').map(Into::into).collect(),
        other => vec![other.to_string()],
    }
}

/// `#= turn Ben` and `#= Ben.cards 9` are values of the result, and `#! refused CODE` marks the
/// line that is refused.
#[test]
fn every_record_gives_what_its_comments_say() {
    let records = records(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records"));
    assert!(records.len() > 150);
    for path in records {
        let text = std::fs::read_to_string(&path).unwrap();
        let result = replay(&text);
        let refused = (1..).zip(text.lines()).find_map(|(number, line)| {
            let (_, code) = line.split_once("#! refused")?;
            Some((number, code.trim()))
        });
        let error = result["error"]["line"].as_u64().zip(result["error"]["code"].as_str());
        assert_eq!(error, refused, "{path:?}: {result}");
        assert!(refused.is_some() || text.contains("\n#="), "{path:?} expects nothing");
        for line in text.lines().filter_map(|line| line.strip_prefix("#= ")) {
            let (key, expected) = line.split_once(' ').unwrap();
            let (name, field) = key.split_once('.').unwrap_or(("", key));
            let player = result["players"]
                .as_array()
                .unwrap()
                .iter()
                .find(|player| player["name"] == name);
            let mut found = words(player.unwrap_or(&result).get(field).unwrap());
            let mut expected = words(&expected.into());
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{path:?}: {key}");
        }
    }
}

#[test]
fn rulings_are_printed_in_words_with_rule_and_standing() {
    let output = facedown(
        &["replay", "-"],
        b"game: liars\nplayers: Ana, Ben\nround\nBen challenges Ana lying\nBen out\nleft 30",
    );
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("Ana takes it back and draws 1. [L6 · Printed rule]"), "{text}");
    assert_eq!(
        text.lines().last().unwrap().split_whitespace().collect::<Vec<_>>(),
        ["Total", "0", "30"]
    );
}

#[test]
fn a_refusal_exits_1_and_a_usage_error_2() {
    let refused = facedown(&["replay", "-"], b"players: Ana, Ben\nround\nAnna out");
    assert_eq!(refused.status.code(), Some(1));
    assert_eq!(
        String::from_utf8_lossy(&refused.stderr),
        "line 3: No player is called \"Anna\". Did you mean \"Ana\"?\n"
    );
    for arguments in [&["replay"][..], &["replay", "no such file"], &["--nonsense"]] {
        assert_eq!(facedown(arguments, b"").status.code(), Some(2));
    }
}

#[test]
fn encoding_case_and_line_endings_make_no_difference() {
    let text = "players: Zoë, Mary Jo\nround\n\"Mary Jo\" out\nleft Zoë R5 W+4\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let variants = [
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace("left Zoë R5 W+4", " LEFT\tzoe\u{308}  r5, w+4 # two")
            .replace("\"Mary Jo\"", "“mary jo”")
            .into_bytes(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        text.chars().map(|c| c as u8).collect(),
    ];
    assert_eq!(replay(text)["players"][1]["total"], 55);
    for variant in &variants {
        assert_eq!(replay(variant), replay(text));
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let table = "players: Ana, Ben\n";
    let seventeen: Vec<_> = (0..17).map(|number| format!("P{number}")).collect();
    for (record, limit) in [
        (format!("{table}{}", " ".repeat(4 << 20)), "4 MiB"),
        (format!("players: {}", seventeen.join(", ")), "16 players"),
        (format!("{table}{}", "round\nAna out\n".repeat(5001)), "5000 rounds"),
        (format!("players: Ana, {}", "n".repeat(41)), "40 characters"),
        (format!("{table}round\nAna out\nleft 99999 1"), "99999 points"),
    ] {
        let result = replay(record);
        assert!(result["error"]["message"].as_str().unwrap().contains(limit), "{result}");
    }
    assert_eq!(replay(format!("{table}{}", "round\nAna out\n".repeat(5000)))["rounds"], 5000);
}

fn simulate(arguments: &str) -> Value {
    let arguments: Vec<_> =
        ["simulate", "--json"].into_iter().chain(arguments.split(' ')).collect();
    let mut result: Value = serde_json::from_slice(&facedown(&arguments, b"").stdout).unwrap();
    assert!(result["seconds"].take().is_number());
    result
}

/// The expected means are from an independent engine.
#[test]
fn random_bots_give_the_known_means_within_one_percent() {
    for (players, turns, points) in [
        (2, 46.66, 45.30),
        (3, 46.46, 77.39),
        (4, 50.09, 117.10),
        (6, 60.82, 198.68),
        (10, 82.94, 379.08),
    ] {
        let result =
            simulate(&format!("--bots {} --rounds 40000", vec!["random"; players].join(",")));
        for (field, expected) in [("mean_turns", turns), ("mean_points", points)] {
            assert!(
                (result[field].as_f64().unwrap() / expected - 1.0).abs() < 0.01,
                "{players} players: {result}"
            );
        }
    }
}

#[test]
fn a_simulation_is_repeatable_and_its_record_replays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rounds.txt");
    // Without the split, a shared win would add its points twice to the totals.
    let arguments = "--game liars --bots hard,easy,style:50:30 --option stacking \
                     --option split-shared-win --rounds 30";
    let result = simulate(&format!("{arguments} --seed 4 --record {}", path.display()));
    assert_eq!(result, simulate(&format!("{arguments} --seed 4")));
    assert_ne!(result, simulate(&format!("{arguments} --seed 5")));
    let replayed = replay(std::fs::read(path).unwrap());
    let total: f64 = replayed["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|player| player["total"].as_f64().unwrap())
        .sum();
    assert_eq!(
        (&replayed["rounds"], total),
        (&result["rounds"], (result["mean_points"].as_f64().unwrap() * 30.0).round())
    );
}

#[test]
fn a_simulation_of_whole_games_counts_games_and_rounds() {
    let count = |value: &serde_json::Value| value.as_u64().unwrap();
    for scoring in ["winner-takes", "wins"] {
        let result = simulate(&format!("--bots normal,random --games 20 --scoring {scoring}"));
        let sum = |field: &str| count(&result["bots"][0][field]) + count(&result["bots"][1][field]);
        assert_eq!((count(&result["games"]), sum("games")), (20, 20), "{result}");
        assert_eq!(sum("wins"), count(&result["rounds"]), "{result}");
        assert!(count(&result["rounds"]) > 40, "{result}");
    }
    assert!(simulate("--bots normal,random --rounds 20").get("games").is_none());
}

#[test]
fn partners_in_a_simulation_win_together() {
    let result = simulate("--game no-mercy --bots easy,easy,easy,easy --teams --rounds 30");
    let wins = [0, 1, 2, 3].map(|seat| result["bots"][seat]["wins"].as_u64().unwrap());
    assert_eq!((wins[0], wins[1]), (wins[2], wins[3]));
    assert_eq!(wins[0] + wins[1], 30);
}

#[test]
fn a_simulation_that_cannot_be_dealt_is_a_usage_error() {
    for arguments in [
        "--bots random",
        "--bots easy,clever",
        "--bots easy,easy --games 2 --rounds 2",
        "--bots easy,easy --scoring wins",
        "--bots easy,easy --game attack",
        "--bots easy,easy --option exact-lay",
    ] {
        let output = facedown(
            &["simulate"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(),
            b"",
        );
        assert_eq!(
            (output.status.code(), output.stderr.is_empty()),
            (Some(2), false),
            "{arguments}"
        );
    }
}

#[test]
fn ask_answers_in_words_and_as_json() {
    let ask = |arguments: &[&str]| facedown(&[&["ask"], arguments].concat(), b"");
    let json = |arguments: &[&str]| -> Value {
        serde_json::from_slice(&ask(&[&["--json"], arguments].concat()).stdout).unwrap()
    };
    let printed = json(&["can i stack a +2 on a +2"]);
    let first = &printed["answers"][0];
    assert_eq!(printed["sure"], true);
    assert_eq!([&first["id"], &first["rule"], &first["standing"]], ["stack-two", "B5", "printed"]);
    assert!(first["answer"].as_str().unwrap().starts_with("No."));
    assert_eq!(first["cards"]["verdict"], "no");

    let german = json(&["--option", "stacking", "--language", "de-AT", "darf +2 auf +2"]);
    assert!(german["answers"][0]["answer"].as_str().unwrap().starts_with("Ja."));
    assert_eq!(german["answers"][0]["rule"], "stacking");
    assert_eq!(json(&["what if the scores are tied"])["answers"][0]["rule"], Value::Null);
    assert_eq!(json(&["is it going to rain"]), serde_json::json!({ "sure": false, "answers": [] }));

    let words = ask(&["--game", "attack", "can", "i", "stack", "a", "+2"]);
    assert!(String::from_utf8_lossy(&words.stdout).contains("scored here, but not refereed"));
    for wrong in [["--game", "poker"], ["--language", "ja"], ["--option", "exact-lay"]] {
        assert_eq!(ask(&[&wrong[..], &["why"]].concat()).status.code(), Some(2), "{wrong:?}");
    }
}
