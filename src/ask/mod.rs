//! Answers a question about the rules, in the asker's own words. `docs/ask.md` has the method.

mod answer;
mod features;
mod figures;
mod judgement;
mod model;
mod named_cards;
mod own_rules;
mod reply;
mod rulebook;
mod table;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "train"))]
pub mod train;

pub use answer::Answer;
pub use judgement::{Fit, Judgement, goes_face_down};
pub use model::Model;
pub use reply::{Outcome, Reply};
pub use rulebook::{NextStep, QUESTIONS, Question};
pub use table::Table;
