//! A game with dealt cards: who sits where, and whose move it is.

mod coach;
mod hand;
mod offers;
mod pace;
mod prompt;
mod review;
mod scene;
mod view;

pub use hand::{Choice, HandIntent, Own};
pub use pace::Speed;
pub use review::{Bluff, Hand, RoundOver};
pub use scene::{Flight, Place, Reveal, log};
pub use view::{Held, PlayView, Rival};

use super::{App, Kept, Screen};
use crate::bots::{Bot, Dice, Robot};
use crate::cards::{Card, Color};
use crate::dealer::{Action, Arbiter, BadDeal, Deal, Dealer, Next};
use crate::game::Problem;
use crate::referee::{Phase, Seat, Seats};
use crate::score::PlayerId;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

/// What is saved of a dealt game beyond its log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealing {
    /// For each player. None is a person.
    pub bots: Vec<Option<Robot>>,
    /// A deal whose wild first card waits for a person to name its color.
    pub pending: Option<Deal>,
}

/// Not saved: after a restart an open claim is simply offered again.
#[derive(Clone, Debug, Default)]
pub struct Play {
    arbiter: Arbiter,
    /// Whose hand a shared phone is showing.
    holder: Option<Seat>,
    pub(super) own: Own,
    /// Those who have stopped the pause, and will answer.
    held: Seats,
    /// A shown hand has been looked at.
    looked: bool,
    timer: Option<pace::Timer>,
    /// Where a finished round's replay stands.
    pub frame: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayIntent {
    Hand(HandIntent),
    TakePhone(Option<Seat>),
    Tick(u64),
    NextRound,
    Review(usize),
    Frame(usize),
}

impl Kept {
    pub fn robot(&self, player: PlayerId) -> Option<Robot> {
        *self.dealing.as_ref()?.bots.get(player.0)?
    }
}

impl App {
    fn cards(&self) -> Option<&Dealer> {
        self.game()?.open().cards()
    }

    fn robot(&self, seat: Seat) -> Option<Robot> {
        let (kept, stands_in) = (self.kept()?, self.guest_at(seat).is_some_and(|guest| guest.stand_in));
        kept.robot(*kept.game.open().seats.get(seat.index())?).or(stands_in.then_some(Robot::STAND_IN))
    }

    fn bot(&self, seat: Seat) -> Option<Bot> {
        self.robot(seat).map(|robot| Bot::Level(robot.level, robot.temper))
    }

    fn people(&self) -> Seats {
        let seats = self.game().map_or(0, |game| game.open().seats.len());
        Seat::first(seats).filter(|&seat| self.robot(seat).is_none()).collect()
    }

    /// The people who play on this device.
    fn locals(&self) -> Seats {
        self.people().iter().filter(|&seat| self.guest_at(seat).is_none()).collect()
    }

    /// The people at the screen that is being drawn or was tapped: one guest, or the locals.
    fn here(&self) -> Seats {
        let of_guest = |seats: Seats| seats.iter().filter(|&seat| self.robot(seat).is_none()).collect();
        self.guest_seats.map_or_else(|| self.locals(), of_guest)
    }

    fn is_shared(&self) -> bool {
        self.here().len() > 1
    }

    /// The person whose hand is on screen.
    fn holder(&self) -> Option<Seat> {
        let here = self.here();
        if here.len() > 1 { self.play.holder.filter(|&seat| here.contains(seat)) } else { here.iter().next() }
    }

    fn asked(&self) -> Next {
        self.cards().map_or(Next::Over, |cards| self.play.arbiter.next(cards.referee(), self.people()))
    }

    /// People on different phones answer an offer, or lay their cards, all at once.
    fn asked_here(&self) -> Next {
        let (asked, here) = (self.asked(), self.here());
        let first_here = |wanted: &dyn Fn(Seat) -> bool| here.iter().find(|&seat| wanted(seat));
        match (asked, self.cards().map(|cards| cards.referee().phase())) {
            (Next::Offer(first) | Next::Turn(first), _) if here.contains(first) => asked,
            (Next::Offer(_), _) => first_here(&|seat| self.offered().contains(seat)).map_or(asked, Next::Offer),
            (Next::Turn(_), Some(Phase::WildChallenge(wild))) => {
                first_here(&|seat| wild.awaits(seat)).map_or(asked, Next::Turn)
            }
            _ => asked,
        }
    }

    /// The seat that has to name the color of a wild first card.
    fn first_namer(&self) -> Option<Seat> {
        let (kept, referee) = self.kept().map(|kept| (kept, &kept.game.open().referee))?;
        kept.dealing.as_ref()?.pending.as_ref().map(|_| referee.next(referee.dealer()))
    }

    fn dice(&mut self) -> Dice {
        Dice::from_rng(&mut self.rng())
    }

    pub(super) fn at_cards(&mut self, intent: PlayIntent) -> Result<(), Problem> {
        match intent {
            PlayIntent::Hand(intent) => return self.with_hand(intent),
            PlayIntent::TakePhone(seat) => {
                (self.play.holder, self.play.own) = (seat, Own::default());
                self.play.interrupt();
            }
            PlayIntent::Tick(token) => return self.tick(token),
            PlayIntent::NextRound => return self.deal_round(),
            PlayIntent::Review(round) => {
                self.play.frame = 0;
                self.go(Screen::Review(round));
            }
            PlayIntent::Frame(frame) => self.play.frame = frame,
        }
        Ok(())
    }

    pub(super) fn deal_round(&mut self) -> Result<(), Problem> {
        if self.cards().is_some() || self.first_namer().is_some() {
            return Ok(());
        }
        self.deal_guests_in()?;
        let (referee, mut rng) = (self.game().ok_or(Problem::Inconsistent)?.open().referee, self.rng());
        let too_small = BadDeal::Players { most: referee.rules().deck().most_players() };
        let deal = Deal::shuffled(referee.rules(), referee.seats(), &mut rng).ok_or(too_small)?;
        self.play = Play::default();
        let kept = self.kept_mut()?;
        match &mut kept.dealing {
            Some(dealing) if deal.needs_color() => dealing.pending = Some(deal),
            _ => kept.game.deal(deal)?,
        }
        Ok(())
    }

    /// `color` is given the hand of the seat that names it.
    fn name_first_color(&mut self, color: impl FnOnce(&[Card]) -> Color) -> Result<(), Problem> {
        let Some(seat) = self.first_namer() else { return Ok(()) };
        let kept = self.kept_mut()?;
        let deal = kept.dealing.as_mut().and_then(|dealing| dealing.pending.take()).ok_or(Problem::Inconsistent)?;
        let color = deal.hands.get(seat.index()).map(|hand| color(hand));
        kept.game.deal(Deal { color, ..deal }).map(|()| self.play.interrupt())
    }

    fn act(&mut self, action: Action) -> Result<(), Problem> {
        let mut rng = self.rng();
        self.game_mut()?.act(action, &mut |discards| discards.shuffle(&mut rng))?;
        self.play.arbiter.note(action);
        self.play.interrupt();
        if !matches!(action, Action::Uno(_) | Action::Catch { .. }) {
            (self.play.held, self.play.looked) = (Seats::NONE, false);
            self.forget_choices();
        }
        if matches!(action, Action::Challenge { .. } | Action::Catch { .. }) {
            self.speak(&self.language().speaking(|| self.news()).unwrap_or_default());
            self.buzz();
        }
        Ok(())
    }
}
