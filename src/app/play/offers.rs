//! People's chance to challenge, catch or jump in: whom the round waits for, and who only gets a
//! pause.

use super::{HandDraft, Perspective, Situation};
use crate::app::Role;
use crate::bots::open_claim;
use crate::dealer::View;
use crate::referee::{Effect, Move, Seat, Seats, Switch};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Patience {
    /// There is nothing that the seat could do.
    None,
    Pause,
    Wait,
}

/// Whether the open claim would cost this seat something, or end the round.
fn concerns(view: &View) -> bool {
    view.referee
        .preview(Move::Stands)
        .unwrap_or_default()
        .iter()
        .any(|step| match step.effect {
            Effect::Draws { seat, .. } | Effect::LosesTurn(seat) | Effect::Owes { seat, .. } => {
                seat == view.me
            }
            Effect::Swap(_, other) => other == Some(view.me),
            Effect::Pass(_) | Effect::Out(_) | Effect::KnockedOut(_) => true,
            _ => false,
        })
}

impl Situation<'_> {
    /// The people who have yet to say whether they step in.
    pub fn offered(&self) -> Seats {
        let referee = self.saved.referee();
        if self.cards().is_none() || referee.turn().is_none() {
            return Seats::NONE;
        }
        self.people()
            .iter()
            .filter(|&seat| self.table.round.arbiter.has_offer(referee, seat))
            .collect()
    }

    pub fn offered_with(&self, patience: Patience) -> Seats {
        self.offered()
            .iter()
            .filter(|&seat| self.patience(seat) == patience)
            .collect()
    }

    fn patience(&self, seat: Seat) -> Patience {
        let Some(view) = self.view(seat) else { return Patience::None };
        let may_challenge = open_claim(&view).is_some();
        let may_catch = !view.referee.silent().is_empty();
        let has_asked_for_time = self.table.round.held.contains(seat);
        let must_answer = may_challenge && (self.needs_time(seat) || concerns(&view));
        if (has_asked_for_time || must_answer) && !self.is_away(seat) {
            Patience::Wait
        } else if may_challenge || may_catch || self.may_jump_in(&view) {
            Patience::Pause
        } else {
            Patience::None
        }
    }

    fn shares_a_phone(&self, seat: Seat) -> bool {
        self.locals().contains(seat) && self.locals().len() > 1
    }

    fn needs_time(&self, seat: Seat) -> bool {
        let wants_to_be_asked = self.locals().contains(seat) && self.around.always_wait;
        let is_reading_a_tip = || {
            Perspective::new(*self, Role::Holder, &HandDraft::default())
                .tip()
                .is_some()
        };
        self.shares_a_phone(seat) || wants_to_be_asked || is_reading_a_tip()
    }

    fn may_jump_in(&self, view: &View) -> bool {
        if self.people().len() == 1 || !view.referee.rules().has(Switch::JumpIn) {
            return !view.jump_ins().is_empty();
        }
        // Among several people, a pause that depended on someone's hand would give that hand away.
        let Some(mover) = self.last_mover() else { return false };
        let phone_is_being_passed = self.shares_a_phone(view.me) && self.locals().contains(mover);
        mover != view.me && !phone_is_being_passed
    }

    fn last_mover(&self) -> Option<Seat> {
        let (dealt, _) = self.saved.game.open().dealt.as_ref()?;
        dealt.actions.iter().rev().find_map(|action| action.by())
    }
}
