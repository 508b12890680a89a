//! A game as plain text, as `docs/record.md` describes it.

mod detail;
mod header;
mod line;
mod moves;
mod read;
mod text;
mod write;

pub use detail::Detail;
pub use read::{Replayed, read};
pub use text::decode;
pub use write::{Writer, write, write_shared};

pub const MOST_BYTES: usize = 4 << 20;

/// The words that can begin a line in place of a name.
const KEYWORDS: [&str; 17] = [
    "round",
    "seats",
    "totals",
    "hand",
    "pile",
    "reshuffle",
    "start",
    "stands",
    "reverse",
    "swap",
    "rotate",
    "turn",
    "top",
    "counts",
    "follow",
    "unfollow",
    "left",
];

/// The first line that is malformed or against the rules.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Fault {
    pub line: usize,
    pub message: String,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&crate::words::say!("record-at-line", line = self.line, message = &self.message))
    }
}
