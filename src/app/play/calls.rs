//! What can be called out at any time: "UNO!", "Liar!", and a catch. Each is made in one person's
//! name, so a shared phone asks who it was wherever that is not plain.

use super::hand::Asking;
use super::{HandIntent, Perspective};
use crate::app::{Control, Intent, Look, control};
use crate::dealer::Action;
use crate::referee::{Seat, Seats};
use crate::words::say;

fn by_one_of(seats: Seats, action: impl Fn(Seat) -> Action, asking: Asking) -> Option<Intent> {
    let first = seats.iter().next()?;
    Some(if seats.len() == 1 { action(first).into() } else { HandIntent::Ask(Some(asking)).into() })
}

impl Perspective<'_> {
    fn is_playing(&self) -> bool {
        let is_on = self.round.cards().is_some() && self.round.beat().is_none();
        is_on && !self.still_in().is_empty()
    }

    pub fn hint_button(&self) -> Control {
        control(say!("play-hint"), Look::Plain, HandIntent::Hint)
            .enabled_if(self.is_playing() && self.me.is_some())
    }

    /// The owner of the hand that is showing, or else someone here who is down to one card.
    pub fn caller(&self) -> Option<Seat> {
        let referee = self.round.saved.referee();
        self.me
            .or_else(|| self.here.iter().find(|&seat| referee.must_call(seat)))
    }

    /// A call that is out of place is refused with a reason.
    pub fn uno_button(&self) -> Control {
        let referee = self.round.saved.referee();
        let caller = self.caller().filter(|_| self.is_playing());
        let is_due = caller.is_some_and(|caller| {
            let has_two = self.is_my_turn() && referee.hand_size(caller) == Some(2);
            let may_call = self.my_view().is_some_and(|view| view.allows(Action::Uno(caller)));
            referee.must_call(caller) || (has_two && may_call && !referee.has_called(caller))
        });
        Control {
            label: say!("play-uno"),
            look: if is_due { Look::Primary } else { Look::Plain },
            intent: caller.map(|caller| Action::Uno(caller).into()),
        }
    }

    pub fn liar_button(&self) -> Option<Control> {
        let (of, doubters) = self.doubters()?;
        let intent =
            by_one_of(doubters, |by| Action::Challenge { by, of }, Asking::WhoChallenges(of));
        Some(Control { label: say!("play-liar"), look: Look::Primary, intent })
    }

    /// Only while that seat has one card, and has not said so.
    pub fn catch(&self, of: Seat) -> Option<Control> {
        if !self.is_playing() || !self.round.saved.referee().must_call(of) {
            return None;
        }
        let intent = by_one_of(
            self.opponents_of(of),
            |by| Action::Catch { by, of },
            Asking::WhoCatches(of),
        )?;
        Some(control(say!("play-catch"), Look::Primary, intent))
    }
}
