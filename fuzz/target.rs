//! One program for every target, so that the crate is built once. `TARGET` chooses.
#![no_main]

use facedown::fuzzing;
use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("TARGET").as_deref() {
    Ok("link") => fuzzing::link,
    Ok("guests") => fuzzing::guests,
    Ok("picture") => fuzzing::picture,
    _ => fuzzing::file,
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
