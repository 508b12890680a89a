//! The command line.

mod replay;
mod simulate;
#[cfg(feature = "train")]
mod train;

use crate::words::say;
use clap::{Arg, ArgAction, Command};
use std::io::{self, Write};
use std::process::ExitCode;

const REFUSED: u8 = 1;
const USAGE: u8 = 2;

/// Runs the command that was given. None means that there was none, and the app should open.
pub fn run() -> Option<ExitCode> {
    let command = Command::new("facedown").version(env!("CARGO_PKG_VERSION")).about(say!("cli-about"));
    let command = command.subcommand(replay::command()).subcommand(simulate::command());
    #[cfg(feature = "train")]
    let command = command.subcommand(train::command());
    Some(match command.get_matches().subcommand()? {
        ("simulate", arguments) => simulate::run(arguments),
        #[cfg(feature = "train")]
        ("train", arguments) => train::run(arguments),
        (_, arguments) => replay::run(arguments),
    })
}

fn json_flag() -> Arg {
    Arg::new("json").long("json").action(ArgAction::SetTrue).help(say!("cli-json"))
}

pub fn usage_error(message: &str) -> ExitCode {
    fail(message, USAGE)
}

fn fail(message: &str, status: u8) -> ExitCode {
    _ = writeln!(io::stderr(), "{message}");
    status.into()
}

/// A reader that stops listening, as `head` does, is no error.
fn print(text: &str, status: ExitCode) -> ExitCode {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            usage_error(&say!("cli-cannot-write", file = say!("cli-output"), reason = error.to_string()))
        }
        _ => status,
    }
}
