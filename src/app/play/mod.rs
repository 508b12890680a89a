//! A game with dealt cards: its pace, its bots, and what each person sees and does with their hand.
//!
//! `situation` answers questions about the round, and `perspective` those that depend on who is
//! looking. `pace` moves the round along, and `hand` takes a person's taps.

mod coach;
mod hand;
mod offers;
mod pace;
mod perspective;
mod prompt;
mod review;
mod scene;
mod situation;
#[cfg(test)]
mod tests;
mod view;

pub use hand::{ChosenCard, HandDraft, HandIntent};
pub use review::{Bluff, OpenHand, RoundOver, ScoredHand, frames};
pub use scene::{Flight, Flights, Place, Reveal, log, news};
pub use situation::{Remote, Surroundings};
pub use view::{Held, Pause, PlayView, Rival};

use super::documents::{OpenGame, SavedGame};
use super::{Context, Role, Viewer};
use crate::dealer::{Arbiter, BadDeal, Deal};
use crate::game::Problem;
use crate::referee::{Seat, Seats};
use coach::Tip;
use hand::HandTap;
use pace::{Timer, Update};
use perspective::Perspective;
use situation::Situation;

type Handled = Result<(), Problem>;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayIntent {
    /// A shared phone shows this seat's hand, or nobody's.
    TakePhone(Option<Seat>),
    /// The timer with this number has run out.
    Tick(u64),
}

/// What a dealt round needs beyond its log. It is not saved: after a restart an open claim is
/// simply offered again.
#[derive(Clone, Debug, Default)]
pub struct DealtTable {
    round: RoundState,
    /// These two count on through all rounds and games, so that nothing left from an earlier one
    /// can match.
    timers_started: u64,
    position: u64,
}

#[derive(Clone, Debug, Default)]
struct RoundState {
    arbiter: Arbiter,
    /// Whose hand a shared phone is showing.
    holder: Option<Seat>,
    /// Those who have stopped the pause, and will answer.
    held: Seats,
    /// Whether a hand that a challenge showed has been looked at.
    has_looked: bool,
    timer: Option<Timer>,
}

impl DealtTable {
    /// For another round, or another game.
    pub(super) fn reset(&mut self) {
        self.round = RoundState::default();
        self.position += 1;
    }

    pub(super) fn deal(&mut self, saved: &mut OpenGame, cx: &mut Context) -> Handled {
        let rules = saved.game.rules();
        let too_many = BadDeal::Players { most: rules.deck().most_players() };
        let deal = Deal::shuffled(rules, saved.referee().seats(), &mut cx.rng).ok_or(too_many)?;
        self.reset();
        if deal.needs_color(rules) {
            saved.edit().set_pending_deal(Some(deal));
            Ok(())
        } else {
            saved.game_mut().deal(deal)
        }
    }

    pub(super) fn update(
        &mut self,
        intent: PlayIntent,
        saved: OpenGame,
        around: Surroundings,
        cx: &mut Context,
    ) -> Handled {
        match intent {
            PlayIntent::TakePhone(seat) => {
                self.round.holder = seat;
                self.round.timer = None;
                Ok(())
            }
            PlayIntent::Tick(number) => Update { table: self, saved, around, cx }.tick(number),
        }
    }

    /// Gives the tip that the person has now acted on, if one was showing.
    pub(super) fn tap(
        &mut self,
        intent: HandIntent,
        role: Role,
        draft: &mut HandDraft,
        saved: OpenGame,
        around: Surroundings,
        cx: &mut Context,
    ) -> Result<Option<Tip>, Problem> {
        HandTap::new(Update { table: self, saved, around, cx }, role, draft).carry_out(intent)
    }

    /// Does all that needs no tap.
    pub(super) fn advance(
        &mut self,
        saved: OpenGame,
        around: Surroundings,
        cx: &mut Context,
    ) -> Handled {
        Update { table: self, saved, around, cx }.advance()
    }

    /// The people without whose tap the round cannot go on.
    pub(super) fn awaited(&self, saved: &SavedGame, around: Surroundings) -> Seats {
        Situation { table: self, saved, around }.awaited()
    }

    /// None between rounds.
    pub(super) fn view(
        &self,
        saved: &SavedGame,
        around: Surroundings,
        viewer: Viewer,
    ) -> Option<PlayView> {
        let situation = Situation { table: self, saved, around };
        viewer
            .language
            .speaking(|| Perspective::new(situation, viewer.role, viewer.draft).play_view())
    }
}
