//! Facedown keeps the score, referees and plays UNO and Liar's UNO. It is unofficial.
//!
//! [`run`] is the whole program, and [`engine`] is the game without the app. Other programs can
//! rely on those two, on the command line, and on the formats in `docs/formats.md`.

// Each build leaves out the command line or the app, and with it the only caller of some shared
// code. The desktop build has both, and is checked for dead code.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports))]

mod accents;
#[cfg(feature = "app")]
mod ancestry;
#[cfg(feature = "app")]
mod app;
mod ask;
mod bots;
mod cards;
#[cfg(feature = "app")]
mod checksum;
#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod cli;
mod coach;
mod dealer;
#[warn(missing_docs)]
pub mod engine;
#[cfg(all(any(test, fuzzing), feature = "app"))]
pub mod fuzzing;
mod game;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod lan;
#[cfg(feature = "app")]
mod platform;
mod record;
mod referee;
mod score;
#[cfg(feature = "app")]
mod share;
#[cfg(feature = "app")]
mod shell;
mod sorting;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "train")]
mod training;
#[cfg(feature = "app")]
mod ui;
mod words;

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs a command line, whose first word is the program's name. With no command it opens the app,
/// as it always does on a phone and in a browser.
///
/// ```
/// use std::process::ExitCode;
///
/// let status = facedown::run(["facedown", "simulate", "--bots", "hard,normal", "--rounds", "10"]);
/// assert_eq!(status, ExitCode::SUCCESS);
/// assert_eq!(facedown::run(["facedown", "simulate", "--bots", "nobody"]), ExitCode::from(2));
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    start(arguments.into_iter().map(Into::into).collect())
}

#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
use cli::start;

#[cfg(any(target_arch = "wasm32", target_os = "android", target_os = "ios"))]
fn start(_: Vec<OsString>) -> ExitCode {
    shell::launch(None);
    ExitCode::SUCCESS
}
