//! The arguments that several commands take.

use crate::cards::Edition;
use crate::referee::{HouseRule, Rules};
use crate::words::{self, say};
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub fn json_flag() -> Arg {
    Arg::new("json")
        .long("json")
        .action(ArgAction::SetTrue)
        .help(say!("cli-json"))
}

/// `--id VALUE`.
pub fn named(id: &'static str, value: &'static str) -> Arg {
    Arg::new(id).long(id).value_name(value)
}

pub fn number(id: &'static str, default: &'static str) -> Arg {
    named(id, "N").default_value(default).value_parser(value_parser!(u64))
}

pub fn edition() -> Arg {
    let dealt = |id: &str| {
        Edition::find(id)
            .filter(|edition| edition.ruleset.is_refereed())
            .ok_or(say!("cli-not-dealt"))
    };
    named("game", "ID")
        .help(say!("cli-game"))
        .default_value("classic")
        .value_parser(dealt)
}

pub fn option() -> Arg {
    let option = |id: &str| {
        id.parse::<HouseRule>()
            .map_err(|_| say!("record-expected", what = say!("expect-option"), word = id))
    };
    named("option", "NAME")
        .help(say!("cli-option"))
        .action(ArgAction::Append)
        .value_parser(option)
}

/// What `--game` and [`option`] were given, and the rules that they make.
pub fn rules(arguments: &ArgMatches) -> Result<(Edition, Vec<HouseRule>, Rules), String> {
    let edition = arguments
        .get_one::<&Edition>("game")
        .copied()
        .unwrap_or(Edition::first())
        .clone();
    let mut options: Vec<HouseRule> = Vec::new();
    for &option in arguments.get_many::<HouseRule>("option").into_iter().flatten() {
        options.retain(|other| !other.rivals(option));
        options.push(option);
    }
    let rules = Rules::new(edition.ruleset, &options).map_err(|option| {
        say!("record-option-not-here", word = option.id(), game = words::edition(&edition))
    })?;
    Ok((edition, options, rules))
}

/// What [`edition`] and [`option`] were given, if one deck serves that many players under them.
pub fn game(arguments: &ArgMatches, players: usize) -> Result<(Edition, Vec<HouseRule>), String> {
    let (edition, options, rules) = rules(arguments)?;
    if players < 2 || !rules.seats_one_deck(players) {
        return Err(say!("problem-deck-too-small", most = rules.most_seated()));
    }
    Ok((edition, options))
}

pub fn teams_flag() -> Arg {
    Arg::new("teams")
        .long("teams")
        .action(ArgAction::SetTrue)
        .help(say!("cli-teams"))
}

pub fn file(help: &str) -> Arg {
    Arg::new("FILE")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .help(say!(help))
}

/// Reads one byte past the limit, which is enough to refuse an endless input.
pub fn read_file(arguments: &ArgMatches, most: usize) -> Result<Vec<u8>, String> {
    let path = arguments.get_one::<PathBuf>("FILE").cloned().unwrap_or_default();
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(std::fs::File::open(&path)?)
        };
        let mut bytes = Vec::new();
        source.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|error: io::Error| {
        say!("cli-cannot-read", file = path.display().to_string(), reason = error.to_string())
    })
}

pub fn cannot_write(path: &Path, error: io::Error) -> String {
    say!("cli-cannot-write", file = path.display().to_string(), reason = error.to_string())
}
