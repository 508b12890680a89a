//! The game without the app: deal a round, see it from one seat, play it, and try a bot of your own
//! against ours. It works with `default-features = false`.
//!
//! Seats are numbered from 0, clockwise. The same seed gives the same result.
//!
//! ```
//! use facedown::engine::{Round, Rules};
//!
//! let rules = Rules::new("classic", &["stacking"])?;
//! let mut round = Round::deal(&rules, 3, 7)?;
//! while let Some(seat) = round.waiting_for() {
//!     let actions = round.view(seat)?.legal_actions();
//!     round.apply(actions[0])?;
//! }
//! assert_eq!(round.winners().len(), 1);
//! # Ok::<(), facedown::engine::Error>(())
//! ```
//!
//! A [`Player`] chooses among those actions, and a [`Table`] has players meet. [`replay`] reads a
//! record.

mod action;
mod card;
mod error;
mod player;
mod replay;
mod round;
mod rules;
mod series;
mod table;
mod view;

pub use action::{Action, Event, Kind};
pub use card::{Card, Color};
pub use error::Error;
pub use player::{Bot, Dice, Player};
pub use replay::{Replay, replay};
pub use round::Round;
pub use rules::Rules;
pub use table::Table;
pub use view::View;

pub(crate) use series::{MOST_TURNS, Series};
