//! Taking back the last step, and doing it again.

use crate::app::documents::OpenGame;
use crate::app::{Context, summary};
use crate::game::{Entry, Game};
use crate::words::say;

/// With dealt cards, undoing a move would show hidden ones. Bringing back a deleted round does not.
pub fn undo(saved: &mut OpenGame, cx: &mut Context) {
    if let Some(step) = saved.game.last_step()
        && (!saved.is_dealt() || matches!(step, [Entry::Deleted { .. }]))
    {
        cx.tell(say!("undone", what = summary::step(step)));
        saved.move_through_log(Game::undo);
    }
}

pub fn redo(saved: &mut OpenGame, cx: &mut Context) {
    if let Some(step) = saved.game.next_step()
        && !saved.is_dealt()
    {
        cx.tell(say!("redone", what = summary::step(step)));
        saved.move_through_log(Game::redo);
    }
}
