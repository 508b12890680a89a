//! A game as plain text, as `docs/record.md` describes it.

mod changes;
mod detail;
mod header;
mod line;
mod mistake;
mod moves;
mod own_rules;
mod read;
mod round_lines;
mod spell;
mod text;
mod typed;
mod write;

pub use detail::Detail;
pub use mistake::Fault;
pub use read::{DealtResults, Replayed, read, read_as_recorded};
pub use text::decode;
pub use typed::edition_called;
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

/// Alone on a line, it says that the last round is over and has yet to be scored. It is no keyword,
/// so it can be a name.
const UNSCORED: &str = "unscored";
