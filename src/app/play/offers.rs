//! People's chance to challenge, catch or jump in: whom the round waits for, and who only gets a
//! pause.

use super::{HandDraft, Perspective, Situation};
use crate::app::Role;
use crate::bots::open_claim;
use crate::dealer::{Action, Dealer, View};
use crate::referee::{Effect, Move, Ruling, Seat, Seats, Step, Switch};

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
        let has_asked_for_time = self.table.round.held.contains(seat);
        let must_answer = may_challenge && (self.needs_time(seat) || concerns(&view));
        if (has_asked_for_time || must_answer) && !self.is_away(seat) {
            return Patience::Wait;
        }
        // The round is about to wait at this phone anyway, with the chance still open.
        let next =
            if may_challenge { self.person_after_plain_claim() } else { view.referee.turn() };
        let has_all_the_time = next.is_some_and(|next| self.are_at_one_phone(seat, next));
        let may_step_in = may_challenge || !view.referee.silent().is_empty();
        let is_short_of_time = (may_step_in && !has_all_the_time) || view.referee.must_call(seat);
        if is_short_of_time || self.may_jump_in(&view) { Patience::Pause } else { Patience::None }
    }

    fn are_at_one_phone(&self, seat: Seat, other: Seat) -> bool {
        seat == other || (self.locals().contains(seat) && self.locals().contains(other))
    }

    /// The person whose turn is next, if that is all that comes of the open claim.
    fn person_after_plain_claim(&self) -> Option<Seat> {
        let referee = self.saved.referee();
        let is_plain = |step: &Step| {
            matches!(step.effect, Effect::Stands(_) | Effect::Color(_) | Effect::Turn(_))
        };
        let does_nothing = referee.preview(Move::Stands).ok()?.iter().all(is_plain);
        let next = referee.if_claim_stands().turn()?;
        let is_person = self.people().contains(next) && !self.is_away(next);
        // Others could jump in between the claim and that turn.
        (does_nothing && is_person && !referee.rules().has(Switch::JumpIn)).then_some(next)
    }

    /// A plain claim that nobody has challenged stays open for the next person, who is not asked
    /// about it, and believes it by taking their turn. Gives the cards that they would then find.
    pub fn cards_for_the_next_person(&self) -> Option<Dealer> {
        let next = self.person_after_plain_claim()?;
        let mut cards = self
            .cards()
            .filter(|_| !self.table.round.believers.contains(next))?
            .clone();
        cards.act(Action::Stands, &mut Ruling::new(), &mut |_| {}).ok()?;
        Some(cards)
    }

    fn needs_time(&self, seat: Seat) -> bool {
        let wants_to_be_asked = self.locals().contains(seat) && self.around.always_wait;
        let is_reading_a_tip = || {
            Perspective::new(*self, Role::Holder, &HandDraft::default())
                .tip()
                .is_some()
        };
        wants_to_be_asked || is_reading_a_tip()
    }

    fn may_jump_in(&self, view: &View) -> bool {
        if self.people().len() == 1 || !view.referee.rules().has(Switch::JumpIn) {
            return !view.jump_ins().is_empty();
        }
        // Among several people, a pause that depended on someone's hand would give that hand away.
        let Some(mover) = self.last_mover() else { return false };
        let goes_on_here = view
            .referee
            .turn()
            .is_some_and(|turn| self.are_at_one_phone(view.me, turn));
        mover != view.me && !goes_on_here
    }

    fn last_mover(&self) -> Option<Seat> {
        let (dealt, _) = self.saved.game.open().dealt.as_ref()?;
        dealt.actions.iter().rev().find_map(|action| action.by())
    }
}
