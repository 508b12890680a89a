//! The command line.

mod arguments;
mod ask;
#[cfg(windows)]
mod console;
#[cfg(feature = "app")]
mod files;
#[cfg(feature = "app")]
mod host;
mod replay;
mod simulate;
#[cfg(feature = "train")]
mod train;
#[cfg(feature = "train")]
mod train_ask;

use crate::words::{Language, say};
use clap::{Arg, ArgMatches, Command};
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::ExitCode;

const REFUSED: u8 = 1;
const USAGE: u8 = 2;

type Run = fn(&ArgMatches) -> ExitCode;

pub fn start(arguments: Vec<OsString>) -> ExitCode {
    Language::of_this_device().speak_from_now_on();
    // An app that is attached to a console is closed with it.
    #[cfg(windows)]
    if arguments.get(1).is_some_and(|word| !is_link(word)) {
        console::attach();
    }
    let commands: &[(Command, Run)] = &[
        (replay::command(), replay::run),
        (simulate::command(), simulate::run),
        (ask::command(), ask::run),
        #[cfg(feature = "app")]
        (host::command(), host::run),
        #[cfg(feature = "app")]
        (files::export_command(), files::export),
        #[cfg(feature = "app")]
        (files::import_command(), files::import),
        #[cfg(feature = "train")]
        (train::command(), train::run),
        #[cfg(feature = "train")]
        (train::exploit_command(), train::exploit),
        #[cfg(feature = "train")]
        (train_ask::command(), train_ask::run),
    ];
    let mut program = Command::new("facedown")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say!("cli-about"));
    program = program.subcommands(commands.iter().map(|(command, _)| command.clone()));
    // Any other word is then taken for a command, and gets clap's suggestion.
    let takes_link = arguments.get(1).is_some_and(|word| is_link(word) || word == "--help");
    let matches = match program
        .args(takes_link.then(|| Arg::new("LINK").help(say!("cli-link"))))
        .try_get_matches_from(arguments)
    {
        Ok(matches) => matches,
        Err(error) => {
            _ = error.print();
            return if error.use_stderr() { USAGE.into() } else { ExitCode::SUCCESS };
        }
    };
    let given =
        |(command, run): &(Command, Run)| matches.subcommand_matches(command.get_name()).map(run);
    commands
        .iter()
        .find_map(given)
        .unwrap_or_else(|| open_app(matches.try_get_one("LINK").ok().flatten().cloned()))
}

fn is_link(word: &OsStr) -> bool {
    word.to_string_lossy().contains("://")
}

#[cfg(feature = "desktop")]
fn open_app(link: Option<String>) -> ExitCode {
    crate::shell::launch(link);
    ExitCode::SUCCESS
}

#[cfg(not(feature = "desktop"))]
fn open_app(_: Option<String>) -> ExitCode {
    usage_error(&say!("cli-no-app"))
}

fn complain(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}

fn usage_error(message: &str) -> ExitCode {
    fail(message, USAGE)
}

fn fail(message: &str, status: u8) -> ExitCode {
    complain(message);
    status.into()
}

/// A reader that stops listening, as `head` does, is no error.
fn print(text: &str, status: ExitCode) -> ExitCode {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => usage_error(&say!(
            "cli-cannot-write",
            file = say!("cli-output"),
            reason = error.to_string()
        )),
        _ => status,
    }
}
