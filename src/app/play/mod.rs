//! A game with dealt cards: what people tap, and in `pace`, what happens when they don't.

mod coach;
mod pace;
mod prompt;
mod review;
mod scene;
mod view;

pub use pace::Speed;
pub use review::{Frame, Hand, Recap};
pub use scene::{Flight, Place, Reveal, log};
pub use view::{Held, PlayView, Rival};

use super::table::ahead;
use super::{App, Intent, Notice, Screen};
use crate::bots::{self, Bot, Dice, Level, Temper};
use crate::cards::{Card, Color, Noted};
use crate::dealer::{Action, Arbiter, BadDeal, Deal, Dealer, Next};
use crate::game::Problem;
use crate::referee::{Phase, Refusal, Seat, Seats};
use crate::words::{self, say};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Robot {
    pub level: Level,
    pub temper: Temper,
}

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
    choice: Option<Choice>,
    bluffing: bool,
    /// The pause has been stopped, and waits for an answer.
    held: bool,
    /// A shown hand has been looked at.
    looked: bool,
    hint: Option<(String, Option<Card>)>,
    timer: Option<pace::Timer>,
    /// Where a finished round's replay stands.
    pub frame: usize,
}

/// A card that has been tapped, and can be played in more than one way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    card: Card,
    face_down: bool,
    /// A claim that still needs its swap.
    claim: Option<Noted>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayIntent {
    Card(Card),
    Choose(Option<Choice>),
    Bluff(bool),
    Act(Action),
    FirstColor(Color),
    /// Lets the claim, call or jump-in go.
    Decline,
    Hold,
    Looked,
    TakePhone(Option<Seat>),
    Hint,
    Tick(u64),
    NextRound,
    Review(usize),
    Frame(usize),
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        PlayIntent::Act(action).into()
    }
}

impl App {
    fn cards(&self) -> Option<&Dealer> {
        self.game()?.open().cards()
    }

    fn robot(&self, seat: Seat) -> Option<Robot> {
        let kept = self.kept()?;
        *kept.dealing.as_ref()?.bots.get(kept.game.open().seats.get(seat.index())?.0)?
    }

    fn bot(&self, seat: Seat) -> Option<Bot> {
        self.robot(seat).map(|robot| Bot::Level(robot.level, robot.temper))
    }

    fn people(&self) -> Seats {
        let seats = self.game().map_or(0, |game| game.open().seats.len());
        Seat::first(seats).filter(|&seat| self.robot(seat).is_none()).collect()
    }

    fn is_shared(&self) -> bool {
        self.people().len() > 1
    }

    /// The person whose hand is on screen.
    fn holder(&self) -> Option<Seat> {
        if self.is_shared() { self.play.holder } else { self.people().iter().next() }
    }

    fn asked(&self) -> Next {
        self.cards().map_or(Next::Over, |cards| self.play.arbiter.next(cards.referee(), self.people()))
    }

    fn dice(&mut self) -> Dice {
        self.seed = self.seed.wrapping_add(1);
        Dice::seed_from_u64(self.seed)
    }

    pub(super) fn at_cards(&mut self, intent: PlayIntent) -> Result<(), Problem> {
        match intent {
            PlayIntent::Card(card) => return self.tap_card(card),
            PlayIntent::Choose(choice) => (self.play.choice, self.play.bluffing) = (choice, false),
            PlayIntent::Bluff(bluffing) => self.play.bluffing = bluffing,
            PlayIntent::Act(action) => {
                let is_early_call = |by| self.cards().is_some_and(|cards| cards.view(by).hand.len() == 2);
                let takes_turn = matches!(action, Action::Draw(_))
                    || matches!(action, Action::Uno(by) if is_early_call(by) && self.claimant().is_some());
                if !takes_turn || self.give_way()? {
                    self.learn_tip();
                    return self.act(action);
                }
            }
            PlayIntent::FirstColor(color) => {
                if let Some(deal) = self.kept_mut()?.dealing.as_mut().and_then(|dealing| dealing.pending.take()) {
                    return self.game_mut()?.deal(Deal { color: Some(color), ..deal });
                }
            }
            PlayIntent::Decline => {
                self.learn_tip();
                self.decline();
            }
            PlayIntent::Hold => self.hold(),
            PlayIntent::Looked => self.play.looked = true,
            PlayIntent::TakePhone(seat) => (self.play.holder, self.play.choice, self.play.timer) = (seat, None, None),
            PlayIntent::Hint => self.give_hint(),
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
        let (referee, mut dice) = (self.game().ok_or(Problem::Inconsistent)?.open().referee, self.dice());
        let too_small = BadDeal::Players { most: referee.rules().deck().most_players() };
        let mut deal = Deal::shuffled(referee.rules(), referee.seats(), &mut dice).ok_or(too_small)?;
        let first = referee.next(referee.dealer());
        if let Some((bot, hand)) = self.bot(first).zip(deal.hands.get(first.index())).filter(|_| deal.needs_color()) {
            deal.color = Some(bot.first_color(hand, &mut dice));
        }
        self.play = Play::default();
        let kept = self.kept_mut()?;
        match &mut kept.dealing {
            Some(dealing) if deal.needs_color() => dealing.pending = Some(deal),
            _ => kept.game.deal(deal)?,
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Problem> {
        let mut dice = self.dice();
        self.game_mut()?.act(action, &mut |discards| discards.shuffle(&mut dice))?;
        let play = &mut self.play;
        play.arbiter.note(action);
        play.timer = None;
        if !matches!(action, Action::Uno(_) | Action::Catch { .. }) {
            *play = Play { arbiter: play.arbiter, holder: play.holder, ..Play::default() };
        }
        if let Some(news) = self.news().filter(|_| matches!(action, Action::Challenge { .. } | Action::Catch { .. })) {
            self.speak(&news);
        }
        Ok(())
    }

    /// Taking one's own turn declines what is on offer. Says whether the bots, asked next, let it go too.
    fn give_way(&mut self) -> Result<bool, Problem> {
        let mine = self.cards().is_some_and(|cards| ahead(cards.referee()).turn() == self.holder());
        if !mine || Some(self.asked()) != self.holder().map(Next::Offer) {
            return Ok(true);
        }
        self.decline();
        self.advance()?;
        Ok(Some(self.asked()) == self.holder().map(Next::Turn))
    }

    fn tap_card(&mut self, card: Card) -> Result<(), Problem> {
        let bluffing = self.play.bluffing;
        if !self.give_way()? {
            return Ok(());
        }
        let mut dice = self.dice();
        let Some(view) = self.cards().zip(self.holder()).map(|(cards, me)| cards.view(me)) else { return Ok(()) };
        if matches!(view.referee.phase(), Phase::WildChallenge(_)) {
            return self.at_cards(PlayIntent::Act(bots::lay(&view, card, &mut dice)));
        }
        let truth = view.truthfully(card, Color::Red, view.referee.next(view.me));
        let choice = Choice { card, face_down: bluffing || matches!(truth, Action::Claim(..)), claim: None };
        match view.plays(card, choice.face_down)[..] {
            [only] if !choice.face_down => return self.at_cards(PlayIntent::Act(only)),
            [_, ..] => (self.play.choice, self.play.bluffing) = (Some(choice), false),
            [] => {
                let refusal = match view.referee.turn().filter(|&turn| turn != view.me) {
                    Some(turn) => Refusal::NotYourTurn(ahead(view.referee).turn().unwrap_or(turn)),
                    None => view.check(truth).err().unwrap_or(Refusal::NoRegularBluff),
                };
                let bluff = PlayIntent::Choose(Some(Choice { face_down: true, ..choice }));
                let action = (!view.plays(card, true).is_empty()).then(|| (say!("play-bluff-with-it"), bluff.into()));
                self.notice = Some(Notice { text: words::refusal(refusal, &self.names()), action });
                self.play.choice = None;
            }
        }
        Ok(())
    }
}
