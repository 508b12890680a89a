//! How long each thing takes, so that a person can follow it.

use super::showdown::Beat;
use crate::app::documents::Speed;

/// For a move that is no choice, or that nobody at a phone has a stake in.
pub const BRISK_MILLIS: u32 = 250;

/// On top of the time to read the last move, before the hands are shown.
pub const LAST_LOOK_MILLIS: u32 = 600;

const THINKING_MILLIS: u32 = 750;
const PAUSE_MILLIS: u32 = 2200;
/// The eye has to find a caption first. Then it reads about 25 letters a second.
const FINDING_MILLIS: u32 = 500;
const LETTER_MILLIS: u32 = 40;
const MOST_READING_MILLIS: u32 = 4000;

fn at(speed: Speed, millis: u32) -> u32 {
    match speed {
        Speed::Slow => millis * 17 / 10,
        Speed::Normal => millis,
        Speed::Fast => millis / 2,
    }
}

pub fn thinking(speed: Speed) -> u32 {
    at(speed, THINKING_MILLIS)
}

pub fn reading(speed: Speed, caption: &str) -> u32 {
    let millis = FINDING_MILLIS + LETTER_MILLIS * caption.chars().count() as u32;
    at(speed, millis.min(MOST_READING_MILLIS))
}

/// The time in which to step in. A hand is no quicker in a fast game.
pub fn pause(speed: Speed) -> u32 {
    at(speed, PAUSE_MILLIS).max(1600)
}

/// The styles need the least times to turn a card and land the verdict.
pub fn beat(speed: Speed, beat: Beat) -> u32 {
    match beat {
        Beat::Cry => at(speed, 1000).max(600),
        Beat::Verdict => at(speed, 1900).max(1300),
        Beat::TurnUp => at(speed, 2600).max(1600),
    }
}
