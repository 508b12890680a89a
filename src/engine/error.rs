use crate::dealer::BadDeal;
use crate::words;
use std::fmt;

/// Why something was refused. It displays as a sentence for people, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(super) message: String,
    pub(super) line: Option<usize>,
}

impl Error {
    pub(super) fn new(message: String) -> Self {
        Self { message, line: None }
    }

    pub(super) fn of_deal(bad: BadDeal) -> Self {
        Self::new(words::problem(&bad.into(), None))
    }

    /// The line of a record that was refused, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
