//! A game with dealt cards: its pace, its bots, and what each person sees and does with their hand.
//!
//! `situation` answers questions about the round, and `perspective` those that depend on who is
//! looking. `pace` moves the round along, and `hand` takes a person's taps. `view` gathers what the
//! other files say is on screen.

mod calls;
mod choices;
mod coach;
mod cues;
mod faces;
mod fan;
mod hand;
mod luck;
mod middle;
mod moments;
mod news;
mod offers;
mod pace;
mod perspective;
mod phone;
mod prompt;
mod review;
mod showdown;
mod situation;
#[cfg(test)]
mod tests;
mod timing;
mod view;

pub use choices::{Choices, ClaimChoice};
pub use cues::Cue;
pub use faces::{Looks, Mood, Rival, Speech, Voice};
pub use fan::{Fit, Held};
pub use hand::{ChosenCard, HandDraft, HandIntent};
pub use middle::{Discard, FaceDown, Pile};
pub use moments::{Banner, Flight, Flights, Place};
pub use news::{caption, log};
pub use phone::Cover;
pub use prompt::Prompt;
pub use review::{Bluff, Lessons, OpenHand, RoundOver, ScoredHand, frames, lessons};
pub use showdown::Reveal;
pub use situation::{Remote, Surroundings};
pub use view::{Pause, PlayView};

use super::documents::{OpenGame, SavedGame};
use super::{Context, Role, Viewer};
use crate::dealer::{Arbiter, BadDeal, Deal, Dealer};
use crate::game::Problem;
use crate::referee::Seats;
use crate::score::PlayerId;
use coach::Tip;
use hand::HandTap;
use pace::{Timer, Update};
use perspective::Perspective;
use phone::Phone;
use showdown::Showdown;
use situation::Situation;

type Handled = Result<(), Problem>;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayIntent {
    /// A person at this device leaves their seat to a bot, or takes it back.
    Away(PlayerId, bool),
    /// Once no person is still in, the bots play on at once.
    SkipToEnd,
    /// The timer with this number has run out.
    Tick(u64),
}

/// What a dealt round needs beyond its log. It is not saved: after a restart an open claim is
/// simply offered again.
#[derive(Clone, Debug, Default)]
pub struct DealtTable {
    round: RoundState,
    is_skipping: bool,
    /// These two count on through all rounds and games, so that nothing left from an earlier one
    /// can match.
    timers_started: u64,
    position: u64,
}

#[derive(Clone, Debug, Default)]
struct RoundState {
    arbiter: Arbiter,
    phone: Phone,
    /// Whether a shared phone is asking who is meant, for which the round stands still.
    is_asking_who: bool,
    /// Those who have stopped the pause, and will answer.
    held: Seats,
    /// Those who have said that they believe the open claim.
    believers: Seats,
    /// The cards as they will lie once the open claim stands, while only the next player's turn is
    /// needed for that.
    after_claim: Option<Dealer>,
    /// Whether a hand that a challenge showed has been looked at.
    has_looked: bool,
    showdown: Option<Showdown>,
    /// The caption, and since when it has been there to read.
    news: (String, u64),
    timer: Option<Timer>,
}

impl DealtTable {
    /// For another game, or another copy of this one.
    pub(super) fn reset(&mut self) {
        self.is_skipping = false;
        self.begin_round();
    }

    fn begin_round(&mut self) {
        self.round = RoundState::default();
        self.position += 1;
    }

    /// Whether the next round is to be dealt with no tap.
    pub(super) fn is_skipping(&self) -> bool {
        self.is_skipping
    }

    pub(super) fn deal(&mut self, saved: &mut OpenGame, cx: &mut Context) -> Handled {
        let rules = saved.game.rules();
        let seats = saved.referee().seats();
        let too_many = BadDeal::Players { most: rules.deck().most_players() };
        let deal = match luck::of_daily_cards(saved) {
            Some(mut dice) => Deal::shuffled(rules, seats, &mut dice),
            None => Deal::shuffled(rules, seats, &mut cx.rng),
        };
        let deal = deal.ok_or(too_many)?;
        self.begin_round();
        self.round.news.1 = cx.now;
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
        let mut update = Update { table: self, saved, around, cx };
        match intent {
            PlayIntent::Away(player, is_away) => update.set_away(player, is_away),
            PlayIntent::SkipToEnd => update.skip_to_end(),
            PlayIntent::Tick(number) => update.tick(number)?,
        }
        Ok(())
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

    /// The people at this device who could leave their seat to a bot.
    pub(super) fn may_leave(&self, saved: &SavedGame, around: Surroundings) -> Vec<PlayerId> {
        Situation { table: self, saved, around }.may_leave()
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
