//! Moves a dealt round along: bots take their time, and people get their chance to step in.

use super::PlayIntent;
use crate::app::{App, Effect, Screen};
use crate::bots::{Bot, Memory};
use crate::dealer::{Action, Next, View};
use crate::game::Problem;
use crate::referee::{Effect as Ruled, Move, Phase, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// Milliseconds that a bot takes, and that a person gets to step in.
    fn times(self) -> (u32, u32) {
        match self {
            Self::Slow => (1600, 4000),
            Self::Normal => (900, 2600),
            Self::Fast => (400, 1800),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timer {
    token: u64,
    millis: u32,
    due: Due,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Due {
    Act(Action),
    Decline,
    Score,
}

/// Whether the open claim would cost this seat something, or end the round.
fn concerns(view: &View) -> bool {
    view.referee.preview(Move::Stands).unwrap_or_default().iter().any(|step| match step.effect {
        Ruled::Draws { seat, .. } | Ruled::LosesTurn(seat) | Ruled::Owes { seat, .. } => seat == view.me,
        Ruled::Swap(_, other) => other == Some(view.me),
        Ruled::Pass(_) | Ruled::Out(_) => true,
        _ => false,
    })
}

impl App {
    /// The running pause's token and length.
    pub(super) fn pause(&self) -> Option<(u64, u32)> {
        self.play.timer.filter(|timer| timer.due == Due::Decline).map(|timer| (timer.token, timer.millis))
    }

    pub(super) fn hold(&mut self) {
        self.play.held |= self.play.timer.take_if(|timer| timer.due == Due::Decline).is_some();
    }

    /// For everyone who shares the phone.
    pub(super) fn decline(&mut self) {
        while let asked @ Next::Offer(seat) = self.asked()
            && self.bot(seat).is_none()
        {
            self.play.arbiter.decline(asked);
        }
        (self.play.timer, self.play.held, self.play.hint) = (None, false, None);
    }

    /// The player whose claim a person could challenge now.
    pub(super) fn claimant(&self) -> Option<Seat> {
        match self.cards()?.referee().phase() {
            Phase::Claimed { play, .. } if self.people().iter().any(|person| person != play.by) => Some(play.by),
            _ => None,
        }
    }

    /// The person who has yet to look at the hand that their challenge showed them.
    pub(super) fn onlooker(&self) -> Option<Seat> {
        let cards = self.cards().filter(|_| !self.play.looked)?;
        self.people().iter().find(|&seat| cards.view(seat).shown.is_some())
    }

    pub(in crate::app) fn advance(&mut self) -> Result<(), Problem> {
        if self.screen() != Screen::Play || self.panel.is_some() {
            self.play.timer = None;
            return Ok(());
        }
        while self.play.timer.is_none() && self.cards().is_some() && self.onlooker().is_none() {
            match self.asked() {
                Next::Over => self.wait(self.thinking_time() + 600, Due::Score),
                Next::Stands => self.act(Action::Stands)?,
                asked @ (Next::Call(seat) | Next::Offer(seat) | Next::Turn(seat)) => match self.bot(seat) {
                    Some(bot) => self.ask_bot(bot, asked, seat)?,
                    None if self.waits_for(asked, seat) => break,
                    None => {}
                },
            }
        }
        Ok(())
    }

    fn ask_bot(&mut self, bot: Bot, asked: Next, seat: Seat) -> Result<(), Problem> {
        let (memory, mut dice) = (if bot.remembers() { self.memory(seat) } else { Memory::default() }, self.dice());
        let view = self.cards().ok_or(Problem::Inconsistent)?.view(seat);
        match bot.answer(asked, &view, &memory, &mut dice) {
            Some(call @ Action::Uno(_)) => self.act(call)?,
            Some(action) => self.wait(self.thinking_time(), Due::Act(action)),
            None if asked == Next::Turn(seat) => return Err(Problem::Inconsistent),
            None => self.play.arbiter.decline(asked),
        }
        Ok(())
    }

    /// Says whether the round stops for a tap. If not, the offer gets a pause, or is of nothing and is declined.
    fn waits_for(&mut self, asked: Next, seat: Seat) -> bool {
        let Some(cards) = self.cards() else { return true };
        let (view, shared, settings) = (cards.view(seat), self.is_shared(), self.library.settings);
        let claim = self.claimant().is_some();
        let may_call = cards.referee().all_seats().any(|seat| cards.referee().must_call(seat));
        let waits = asked == Next::Turn(seat)
            || self.play.held
            || (claim && (shared || settings.always_wait || concerns(&view) || self.tip().is_some()));
        // On a shared phone, a pause that depended on someone's hand would give that hand away.
        let pauses = claim
            || may_call
            || (shared && !self.people().contains(self.last_mover()))
            || (!shared && !view.jump_ins().is_empty());
        if waits {
            self.play.holder.take_if(|holder| if asked == Next::Turn(seat) { *holder != seat } else { claim });
        } else if pauses {
            self.wait(settings.speed.times().1, Due::Decline);
        } else {
            self.decline();
        }
        waits
    }

    fn last_mover(&self) -> Seat {
        let actions = self.game().and_then(|game| game.open().dealt.as_ref()).map(|(dealt, _)| &dealt.actions);
        actions.and_then(|actions| actions.iter().rev().find_map(|action| action.by())).unwrap_or_default()
    }

    /// Longer while there is a turned card to look at.
    fn thinking_time(&self) -> u32 {
        let (bot, person) = self.library.settings.speed.times();
        if self.reveal().is_some() { person + bot / 2 } else { bot }
    }

    fn wait(&mut self, millis: u32, due: Due) {
        self.timers += 1;
        self.play.timer = Some(Timer { token: self.timers, millis, due });
        self.effects.push(Effect::Wait { millis, then: PlayIntent::Tick(self.timers).into() });
    }

    pub(super) fn tick(&mut self, token: u64) -> Result<(), Problem> {
        match self.play.timer.take_if(|timer| timer.token == token).map(|timer| timer.due) {
            Some(Due::Act(action)) => self.act(action)?,
            Some(Due::Decline) => self.decline(),
            Some(Due::Score) => {
                let game = self.game_mut()?;
                game.finish(game.dealt_outcome().ok_or(Problem::Inconsistent)?)?;
            }
            None => {}
        }
        Ok(())
    }

    /// What the seat has gathered in this game. It is worked out from the log, so it outlasts a restart.
    pub(super) fn memory(&self, seat: Seat) -> Memory {
        let mut memory = Memory::default();
        let Some(game) = self.game() else { return memory };
        let open = game.open();
        for (round, _) in game.sheet().rounds().filter(|(round, _)| round.seats == open.seats) {
            round.notes.iter().for_each(|note| memory.tells.observe(round.seats.len(), &note.ruling));
        }
        if let Some((dealt, _)) = &open.dealt {
            dealt.replay(game.rules(), open.referee.dealer(), |moment| {
                memory.observe(&moment.cards.view(seat), moment.made, moment.ruling);
            });
        }
        memory
    }
}
