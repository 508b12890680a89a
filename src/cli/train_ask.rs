//! `facedown train-ask`, in builds with the `train` feature.

use super::arguments::cannot_write;
use super::usage_error;
use crate::ask::train::train;
use crate::words::{Language, say};
use clap::{Arg, ArgMatches, Command, value_parser};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use strum::VariantArray;

pub fn command() -> Command {
    let folder = Arg::new("FOLDER")
        .default_value("assets/ask")
        .value_parser(value_parser!(PathBuf))
        .help(say!("cli-train-ask-folder"));
    Command::new("train-ask").about(say!("cli-train-ask")).arg(folder)
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let folder = arguments.get_one::<PathBuf>("FOLDER").cloned().unwrap_or_default();
    let mut folders = Language::VARIANTS
        .iter()
        .map(|language| folder.join(language.to_string()));
    match folders.try_for_each(|folder| rebuild(&folder)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => usage_error(&message),
    }
}

fn rebuild(folder: &Path) -> Result<(), String> {
    let [terms, phrasings, model] =
        ["terms.txt", "phrasings.txt", "model.txt"].map(|name| folder.join(name));
    let read = |path: &Path| {
        std::fs::read_to_string(path).map_err(|error| {
            say!("cli-cannot-read", file = path.display().to_string(), reason = error.to_string())
        })
    };
    let trained = train(&read(&terms)?, &read(&phrasings)?)
        .map_err(|id| say!("cli-bad-phrasings", file = phrasings.display().to_string(), id = id))?;
    std::fs::write(&model, trained).map_err(|error| cannot_write(&model, error))
}
