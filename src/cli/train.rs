//! `facedown train` and `facedown exploit`, in builds with the `train` feature.

use super::arguments::{cannot_write, edition, file, number, option, rules};
use super::{print, usage_error};
use crate::bots::hard::Weights;
use crate::engine::Rules;
use crate::training::{self, Report};
use crate::words::say;
use clap::{Arg, ArgAction, ArgMatches, Command};
use std::path::PathBuf;
use std::process::ExitCode;

/// A best response is measured over so many rounds, on deals that it has not met.
const TRIAL_ROUNDS: u64 = 40_000;

pub fn command() -> Command {
    Command::new("train").about(say!("cli-train")).args([
        Arg::new("claims")
            .long("claims")
            .action(ArgAction::SetTrue)
            .help(say!("cli-train-claims")),
        number("rounds", "1000000").help(say!("cli-rounds")),
        number("seed", "1").help(say!("cli-seed")),
        file("cli-train-file"),
    ])
}

pub fn exploit_command() -> Command {
    Command::new("exploit").about(say!("cli-exploit")).args([
        edition().default_value("liars"),
        option(),
        Arg::new("copy")
            .long("copy")
            .action(ArgAction::SetTrue)
            .help(say!("cli-exploit-copy")),
        number("rounds", "1000000").help(say!("cli-rounds")),
        number("seed", "2").help(say!("cli-seed")),
    ])
}

fn rounds_and_seed(arguments: &ArgMatches) -> [u64; 2] {
    ["rounds", "seed"].map(|id| arguments.get_one(id).copied().unwrap_or(0))
}

fn tell(report: Report) {
    let for_each_round = |sum: u64| sum as f64 / report.rounds.max(1) as f64;
    let ratio = format!("{:.3}", for_each_round(report.weighted_wins));
    let turns = format!("{:.0}", for_each_round(report.turns));
    eprintln!("{}", say!("cli-trained", choices = report.choices, ratio = ratio, turns = turns));
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let has_claims = arguments.get_flag("claims");
    let weights = if has_claims { Weights::WithClaims } else { Weights::WithoutClaims };
    let [rounds, seed] = rounds_and_seed(arguments);
    let file = arguments.get_one::<PathBuf>("FILE").cloned().unwrap_or_default();
    let trained = training::train(weights, rounds, seed, tell);
    match trained.map(|networks| std::fs::write(&file, networks.to_bytes())) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => usage_error(&cannot_write(&file, error)),
        Err(error) => usage_error(&error.to_string()),
    }
}

pub fn exploit(arguments: &ArgMatches) -> ExitCode {
    match try_to_exploit(arguments) {
        Ok(result) => print(&result, ExitCode::SUCCESS),
        Err(error) => usage_error(&error.to_string()),
    }
}

fn try_to_exploit(arguments: &ArgMatches) -> Result<String, Box<dyn std::error::Error>> {
    let (edition, options, _) = rules(arguments)?;
    let rules = Rules::of(&edition, &options)?;
    let [rounds, seed] = rounds_and_seed(arguments);
    let hard = Weights::for_game(rules.rules)
        .networks()
        .ok_or(say!("download-wrong-file"))?;
    let start = arguments.get_flag("copy").then(|| hard.clone());
    let response = training::best_response(&hard.policy, start, &rules, rounds, seed, tell)?;
    let wins = training::duel([&response, &hard.policy], &rules, TRIAL_ROUNDS, !seed)?;
    let [percent, hard] =
        wins.map(|won| format!("{:.1}", 100.0 * won as f64 / TRIAL_ROUNDS as f64));
    Ok(say!("cli-exploited", percent = percent, hard = hard, rounds = TRIAL_ROUNDS))
}
