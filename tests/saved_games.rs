//! `facedown export` and `facedown import`, on a data folder of their own.
#![cfg(feature = "app")]

use std::fs;
use std::process::Command;
use tempfile::TempDir;

struct Computer(TempDir);

impl Computer {
    fn new() -> Self {
        let computer = Self(tempfile::tempdir().unwrap());
        fs::write(
            computer.0.path().join("game.txt"),
            "players: Ana, Ben\nround\nAna out\nleft 42\n",
        )
        .unwrap();
        computer
    }

    /// Runs the shell line, in which `facedown` is the program. Gives its exit status and all that
    /// it printed.
    fn run(&self, line: &str) -> (i32, String) {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!("facedown() {{ \"$0\" \"$@\"; }}; exec 2>&1; {line}"),
            env!("CARGO_BIN_EXE_facedown"),
        ]);
        let output = shell
            .current_dir(&self.0)
            .env("FACEDOWN_DATA_DIR", "data")
            .env("LANGUAGE", "en")
            .output()
            .unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }

    fn says(&self, line: &str, status: i32, text: &str) {
        let result = self.run(line);
        assert!(result.0 == status && result.1.contains(text), "{line}: {result:?}");
    }
}

#[test]
fn a_game_goes_in_and_comes_out_in_every_format() {
    let computer = Computer::new();
    computer.says("facedown import game.txt", 0, "Games added: 1.");
    computer.says("facedown import - <game.txt", 0, "Already here: 1.");
    computer.says("facedown export --list", 0, "1\tAna leads with 42\t");
    computer.says("facedown export --game 1 | facedown replay - --json", 0, r#""total":42"#);
    computer.says("facedown export a.csv && cat a.csv", 0, "1,42,0");
    computer.says("facedown export a.svg && cat a.svg", 0, ">Ana leads with 42<");
    computer.says("facedown export --format text", 0, "1. Ana: 42");
    computer.says("facedown export --format bg-stats", 0, "createPlay.html?data=");
    for (format, folder) in [("link", "second"), ("backup", "third")] {
        let line = format!(
            "facedown export --format {format} out; FACEDOWN_DATA_DIR={folder}; \
             facedown import out; facedown export --list"
        );
        let report = "Games added: 1. Updated: 0. Already here: 0.\nNew people: Ana and Ben.";
        computer.says(&line, 0, &format!("{report}\n1\tAna leads with 42"));
    }
}

#[test]
fn what_cannot_be_done_is_named_and_changes_nothing() {
    let computer = Computer::new();
    computer.says("facedown export --game 1", 1, "no such game");
    computer.says("facedown import nothing.json", 2, "Cannot read nothing.json");
    computer.says("facedown export no/folder.json", 2, "Cannot write no/folder.json");
    computer.says("echo hello | facedown import -", 1, "not a Facedown game");
    computer.says("facedown import /dev/zero", 1, "256 MiB");
    computer.says("facedown host --bots hard,hard,hard,hard,hard,hard", 2, "6");
    computer.says("facedown host --bots random", 2, "easy, normal or hard");
    assert_eq!(computer.run("ls"), (0, "game.txt\n".into()));
}

#[test]
fn a_backup_that_would_lack_a_game_is_not_written() {
    let computer = Computer::new();
    computer.says("mkdir -p data/game-1.json; facedown export backup.json", 1, "could not be read");
    assert_eq!(computer.run("ls"), (0, "data\ngame.txt\n".into()));
}

#[test]
fn a_port_that_is_taken_is_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    Computer::new().says(
        &format!("facedown host --bind 127.0.0.1 --port {}", address.port()),
        1,
        &address.to_string(),
    );
}

/// A limit on the size of files makes a write fail halfway, as a full disk does, and needs no
/// privileges.
#[test]
fn a_full_disk_is_reported_and_spoils_no_save_and_no_backup() {
    let computer = Computer::new();
    computer.run("facedown import game.txt; facedown export backup.json");
    let everything = || computer.run("cat data/*.json backup.json");
    let before = everything();
    let full = "trap '' XFSZ; ulimit -f 1";
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/backup-1.json");
    computer.says(&format!("{full}; facedown import '{backup}'"), 1, "could not be saved");
    computer.says(&format!("{full}; facedown export backup.json"), 2, "Cannot write backup.json");
    assert_eq!(everything(), before);
    computer.says(&format!("facedown import '{backup}'"), 0, "Games added: 3.");
}

fn input(name: &str) -> String {
    format!("'{}/tests/inputs/{name}'", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_sheet_that_can_be_read_in_two_ways_needs_a_flag() {
    let computer = Computer::new();
    let import = format!("facedown import {}", input("running-totals.csv"));
    computer.says(&import, 1, "--running-totals for Ida 97");
    computer.says(&format!("{import} --running-totals"), 0, "Games added: 1.");
    computer.says(&format!("{import} --running-totals"), 0, "Already here: 1.");
    computer.says(
        &format!("{import} --rounds --scoring lowest-total --unfinished"),
        0,
        "added: 1.",
    );
    computer.says("facedown export --list", 0, "1\tJoe leads with 140\t");
    computer.says("facedown export --list", 0, "2\tIda won with 97\t");
}

#[test]
fn a_backup_with_a_bad_game_or_made_beside_a_damaged_save_names_it_and_fails() {
    let computer = Computer::new();
    let import = format!("facedown import {}", input("backup-one-bad-game.json"));
    computer.says(&import, 1, "is damaged, and is left out.\nGames added: 2.");
    computer.run("echo '{' >data/game-7.json");
    for _ in 0..2 {
        computer.says("facedown export backup.json", 1, "not whole. The save \"aside-game-7");
    }
    computer.says("FACEDOWN_DATA_DIR=other; facedown import backup.json", 0, "Games added: 2.");
}

#[test]
fn the_csv_follows_the_region_and_the_time_zone_and_not_the_language() {
    let computer = Computer::new();
    computer.run(&format!("export TZ=JST-9; facedown import {}", input("family-sheet.csv")));
    let export = "export TZ=JST-9; facedown export --format league";
    computer.says(
        &format!("export LC_ALL=en_DK.UTF-8; {export}"),
        0,
        r#"1;"2026-01-03";"2026-01-03 03:00:00""#,
    );
    computer.says(&format!("export LC_ALL=es_MX.UTF-8; {export}"), 0, ",11.7,");
}

#[test]
fn imports_at_the_same_time_lose_and_mix_up_nothing() {
    let computer = Computer::new();
    let import = r#"printf 'players: Ana, Ben\nround\nAna out\nleft %s\n' $n | facedown import -"#;
    computer.run(&format!("for n in $(seq 101 124); do {import} & done; wait"));
    let (_, list) = computer.run("facedown export --list");
    assert_eq!(list.lines().count(), 24);
    for line in list.lines() {
        let [number, listed, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        computer.says(&format!("facedown export --game {number} --format text"), 0, listed);
    }
}
