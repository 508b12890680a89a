//! Facedown keeps the score and referees UNO and Liar's UNO. See `docs/architecture.md` for the layers.

// Each build leaves out the command line or the app, and with it the only caller of some shared code.
// The desktop build has both, and is checked for dead code.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
mod bots;
mod cards;
#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod cli;
mod dealer;
mod game;
#[cfg(feature = "app")]
mod platform;
mod record;
mod referee;
mod score;
#[cfg(feature = "app")]
mod shell;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod ui;
mod words;

#[cfg(test)]
mod tests;

use std::process::ExitCode;

/// Runs the command on the command line, or opens the app if there is none.
pub fn run() -> ExitCode {
    #[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
    if let Some(status) = cli::run() {
        return status;
    }
    open_app()
}

#[cfg(feature = "app")]
fn open_app() -> ExitCode {
    shell::launch();
    ExitCode::SUCCESS
}

#[cfg(not(feature = "app"))]
fn open_app() -> ExitCode {
    cli::usage_error(&words::say!("cli-no-app"))
}
