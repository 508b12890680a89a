//! Why a record is refused. `docs/record.md` lists the codes, which scripts rely on.

use crate::game::{Game, Problem};
use crate::words::{self, say};

pub type Parsed<T> = Result<T, Mistake>;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub code: &'static str,
    pub message: String,
    /// Whether the line is well written, and only the referee objects to it.
    pub is_against_rules: bool,
}

/// A line that is malformed: `mistake!("record-extra", word = "x")`. Its code is the message's id
/// without `record-`.
macro_rules! mistake {
    ($id:literal $($arguments:tt)*) => {
        $crate::record::mistake::Mistake {
            code: $id.trim_start_matches("record-"),
            message: $crate::words::say!($id $($arguments)*),
            is_against_rules: false,
        }
    };
}

pub(super) use mistake;

impl Mistake {
    /// `game` is the one that had the problem, if it got as far as existing.
    pub fn of(problem: impl Into<Problem>, game: Option<&Game>) -> Self {
        let problem = problem.into();
        let mut message = words::problem(&problem, game);
        if let (Problem::Refused(refusal), Some(game)) = (&problem, game)
            && let Some(rule) = refusal.rule(game.rules())
        {
            let source = words::source(rule, rule.standing(game.rules()));
            message = say!("record-against-rule", message = message, source = source);
        }
        Self {
            code: problem.code(),
            message,
            is_against_rules: matches!(problem, Problem::Refused(_)),
        }
    }

    pub fn at(self, line: usize) -> Fault {
        Fault { line, code: self.code, message: self.message }
    }
}

/// The first line that is malformed or against the rules.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Fault {
    pub line: usize,
    pub code: &'static str,
    pub message: String,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&say!("record-at-line", line = self.line, message = &self.message))
    }
}
