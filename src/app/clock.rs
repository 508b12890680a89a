//! Wakes the app each minute of a game that is played against the clock, and says when time is up.

use super::documents::{MINUTE, SavedGame};
use super::{Context, Intent};
use crate::words::say;

#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// When the last wait that was asked for is over.
    wakes_at: u64,
    /// The id of the game whose time was running when the clock last looked.
    running: Option<u64>,
}

impl Clock {
    pub(super) fn follow(&mut self, saved: Option<&SavedGame>, cx: &mut Context) {
        let was_running = self.running.take();
        let Some(saved) = saved.filter(|saved| !saved.is_over()) else { return };
        match saved.time_left(cx.now) {
            Some(0) if was_running == Some(saved.id) => {
                cx.tell(say!("clock-up"));
                cx.speak(|| Some(say!("clock-up")));
                cx.buzz();
            }
            Some(0) | None => {}
            Some(left) => {
                self.running = Some(saved.id);
                let until_next_minute = (left - 1) % MINUTE + 1;
                let wakes_at = cx.now + until_next_minute;
                if self.wakes_at != wakes_at {
                    self.wakes_at = wakes_at;
                    cx.wait(until_next_minute as u32, Intent::Clock);
                }
            }
        }
    }

    /// A timer can run out a little before the clock says that it should.
    pub(super) fn wake(&mut self, now: u64) {
        if now < self.wakes_at && self.wakes_at - now < MINUTE / 60 {
            self.wakes_at = 0;
        }
    }
}
