//! `facedown train`, in builds with the `train` feature.

use super::arguments::{cannot_write, edition, file, number};
use super::usage_error;
use crate::bots::hard::train::train;
use crate::cards::Edition;
use crate::words::{self, say};
use clap::{ArgMatches, Command};
use std::process::ExitCode;

pub fn command() -> Command {
    Command::new("train").about(say!("cli-train")).args([
        edition(),
        number("rounds", "1000000").help(say!("cli-rounds")),
        number("seed", "1").help(say!("cli-seed")),
        file("cli-train-file"),
    ])
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let ruleset = arguments
        .get_one::<&Edition>("game")
        .map_or(Edition::first().ruleset, |edition| edition.ruleset);
    let [rounds, seed] = ["rounds", "seed"].map(|id| arguments.get_one(id).copied().unwrap_or(0));
    let file = arguments
        .get_one::<std::path::PathBuf>("FILE")
        .cloned()
        .unwrap_or_default();
    let report = |rounds: u64, ratio: f32| {
        eprintln!("{}", say!("cli-trained", rounds = rounds, ratio = format!("{ratio:.3}")))
    };
    match train(ruleset, rounds, seed, report).map(|weights| std::fs::write(&file, weights)) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => usage_error(&cannot_write(&file, error)),
        Err(bad) => usage_error(&words::problem(&bad.into(), None)),
    }
}
