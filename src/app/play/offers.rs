//! People's chance to challenge, catch or jump in: whom the round waits for, and who only gets a pause.

use super::pace::Due;
use crate::app::App;
use crate::dealer::{Next, View};
use crate::referee::{Effect, Move, Phase, Seat, Seats};

#[derive(Clone, Copy, PartialEq)]
enum Patience {
    /// There is nothing that the seat could do.
    None,
    Pause,
    Wait,
}

/// Whether the open claim would cost this seat something, or end the round.
fn concerns(view: &View) -> bool {
    view.referee.preview(Move::Stands).unwrap_or_default().iter().any(|step| match step.effect {
        Effect::Draws { seat, .. } | Effect::LosesTurn(seat) | Effect::Owes { seat, .. } => seat == view.me,
        Effect::Swap(_, other) => other == Some(view.me),
        Effect::Pass(_) | Effect::Out(_) => true,
        _ => false,
    })
}

impl App {
    /// The people who have yet to say whether they step in.
    pub(super) fn offered(&self) -> Seats {
        let referee = self.cards().map(|cards| cards.referee()).filter(|referee| referee.turn().is_some());
        let has_offer = |&seat: &Seat| referee.is_some_and(|referee| self.play.arbiter.has_offer(referee, seat));
        self.people().iter().filter(has_offer).collect()
    }

    fn offered_with(&self, patience: Patience) -> Seats {
        self.offered().iter().filter(|&seat| self.patience(seat) == patience).collect()
    }

    /// The running pause's token and length, if it is all that this screen is given.
    pub(super) fn pause(&self) -> Option<(u64, u32)> {
        self.play.pause().filter(|_| self.offered_with(Patience::Wait).iter().all(|seat| !self.here().contains(seat)))
    }

    pub(super) fn hold(&mut self) {
        if self.play.pause().is_some() {
            self.here().iter().for_each(|seat| self.play.held.insert(seat));
        }
    }

    /// For everyone at this screen.
    pub(super) fn decline(&mut self) {
        self.decline_for(self.here());
        self.play.own.hint = None;
    }

    pub(super) fn end_pause(&mut self) {
        self.decline_for(self.offered_with(Patience::Pause));
    }

    fn decline_for(&mut self, seats: Seats) {
        let offered = self.offered();
        for seat in seats.iter().filter(|&seat| offered.contains(seat)) {
            self.play.arbiter.decline(Next::Offer(seat));
            self.play.held.remove(seat);
        }
        if offered != self.offered() && self.offered_with(Patience::Pause).is_empty() {
            self.play.interrupt();
        }
    }

    /// The player whose claim someone at this screen could challenge now.
    pub(super) fn claimant(&self) -> Option<Seat> {
        match self.cards()?.referee().phase() {
            Phase::Claimed { play, .. } if self.here().iter().any(|person| person != play.by) => Some(play.by),
            _ => None,
        }
    }

    /// Says whether that settles it, or starts a pause. If not, the round waits for a tap.
    pub(super) fn offer_to_people(&mut self) -> bool {
        let (idle, pauses) = (self.offered_with(Patience::None), !self.offered_with(Patience::Pause).is_empty());
        if self.cards().is_some_and(|cards| matches!(cards.referee().phase(), Phase::Claimed { .. })) {
            self.play.holder = None;
        }
        self.decline_for(idle);
        if pauses {
            self.wait(self.library.settings.speed.times().1, Due::Decline);
        }
        pauses || !idle.is_empty()
    }

    fn patience(&self, seat: Seat) -> Patience {
        let Some(view) = self.cards().map(|cards| cards.view(seat)) else { return Patience::None };
        let (locals, referee) = (self.locals(), view.referee);
        let shares = locals.contains(seat) && locals.len() > 1;
        let claim = matches!(referee.phase(), Phase::Claimed { play, .. } if play.by != seat);
        let wants_time =
            || shares || (locals.contains(seat) && self.library.settings.always_wait) || self.tip().is_some();
        // Among several people, a pause that depended on someone's hand would give that hand away.
        let may_jump_in = || match self.people().len() {
            1 => !view.jump_ins().is_empty(),
            _ => self.last_mover().is_some_and(|mover| mover != seat && !(shares && locals.contains(mover))),
        };
        if !self.is_away(seat) && (self.play.held.contains(seat) || (claim && (wants_time() || concerns(&view)))) {
            Patience::Wait
        } else if claim || !referee.silent().is_empty() || may_jump_in() {
            Patience::Pause
        } else {
            Patience::None
        }
    }

    fn last_mover(&self) -> Option<Seat> {
        self.game()?.open().dealt.as_ref()?.0.actions.iter().rev().find_map(|action| action.by())
    }
}
