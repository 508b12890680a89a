//! Facedown keeps the score and referees UNO and Liar's UNO. See `docs/architecture.md` for the layers.

// Each build leaves out the command line or the app, and with it the only caller of some shared code.
// The desktop build has both, and is checked for dead code.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports, unused_macros))]

mod cards;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod dealer;
mod game;
mod record;
mod referee;
mod score;
mod words;

use std::process::ExitCode;

/// Runs the command on the command line, or opens the app if there is none.
pub fn run() -> ExitCode {
    cli::run().unwrap_or_else(|| cli::usage_error(&words::say!("cli-no-app")))
}
