use std::process::ExitCode;

#[cfg(not(target_os = "android"))]
fn main() -> ExitCode {
    #[expect(clippy::disallowed_methods, reason = "this is not Android")]
    facedown::run(std::env::args_os())
}

/// Dioxus calls `main` with no arguments at all, so reading them would follow whatever was left in
/// the registers.
#[cfg(target_os = "android")]
fn main() -> ExitCode {
    facedown::run(["facedown"])
}
