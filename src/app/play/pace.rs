//! Moves a dealt round along: bots take their time, and nobody is waited for forever.

use super::{Play, PlayIntent};
use crate::app::{App, Effect, Screen};
use crate::bots::{Bot, Memory};
use crate::dealer::{Action, Next};
use crate::game::Problem;
use crate::referee::{Seat, Seats};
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
    pub(super) fn times(self) -> (u32, u32) {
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
pub(super) enum Due {
    Act(Action),
    /// The end of the pause.
    Decline,
    /// A bot takes over from the guests in these seats.
    StandIn(Seats),
    Score,
}

/// How long the table waits for a guest whose phone is away, and with no host to step in, for one who is there.
const ABSENT_MILLIS: u32 = 45_000;
const IDLE_MILLIS: u32 = 180_000;

impl Play {
    /// Drops whatever was about to happen, so that it is thought out anew.
    pub(in crate::app) fn interrupt(&mut self) {
        self.timer = None;
    }

    /// Any other phone that comes and goes leaves the timer running.
    pub(in crate::app) fn presence_changed(&mut self, seat: Seat) {
        self.timer.take_if(|timer| matches!(timer.due, Due::StandIn(awaited) if awaited.contains(seat)));
    }

    /// The token and length of the pause that is running.
    pub(super) fn pause(&self) -> Option<(u64, u32)> {
        self.timer.filter(|timer| timer.due == Due::Decline).map(|timer| (timer.token, timer.millis))
    }
}

impl App {
    pub(super) fn is_away(&self, seat: Seat) -> bool {
        self.guest_at(seat).is_some_and(|guest| !self.is_present(guest))
    }

    /// The person who has yet to look at the hand that their challenge showed them.
    pub(super) fn onlooker(&self) -> Option<Seat> {
        let cards = self.cards().filter(|_| !self.play.looked)?;
        self.people().iter().find(|&seat| cards.view(seat).shown.is_some())
    }

    fn is_watched(&self) -> bool {
        let here = self.screen() == Screen::Play && self.panel.is_none();
        here || (self.is_live() && self.guests().iter().any(|guest| self.is_present(guest)))
    }

    pub(in crate::app) fn advance(&mut self) -> Result<(), Problem> {
        if !self.is_watched() {
            self.play.interrupt();
            return Ok(());
        }
        while self.play.timer.is_none() && self.step()? {}
        Ok(())
    }

    /// Says whether there is more to do without a tap.
    fn step(&mut self) -> Result<bool, Problem> {
        if let Some(bot) = self.first_namer().and_then(|seat| self.bot(seat)) {
            let mut dice = self.dice();
            return self.name_first_color(|hand| bot.first_color(hand, &mut dice)).map(|()| true);
        }
        let awaited = match (self.first_namer().or(self.onlooker()), self.asked()) {
            (Some(seat), _) => vec![seat].into(),
            _ if self.cards().is_none() => self.leader().and_then(|leader| self.seat_of(leader)).into_iter().collect(),
            (_, Next::Over) => {
                self.wait(self.thinking_time() + 600, Due::Score);
                Seats::NONE
            }
            (_, Next::Stands) => return self.act(Action::Stands).map(|()| true),
            (_, asked @ (Next::Call(seat) | Next::Offer(seat) | Next::Turn(seat))) => match self.bot(seat) {
                Some(bot) => return self.ask_bot(bot, asked, seat).map(|()| true),
                None if asked == Next::Turn(seat) => {
                    let mine = self.locals().contains(seat);
                    self.play.holder.take_if(|holder| *holder != seat || !mine);
                    vec![seat].into()
                }
                None if self.offer_to_people() => return Ok(true),
                None => self.offered(),
            },
        };
        self.wait_for_guests(awaited);
        Ok(false)
    }

    fn wait_for_guests(&mut self, awaited: Seats) {
        let away: Seats = awaited.iter().filter(|&seat| self.is_away(seat)).collect();
        let waits = |guest| self.is_present(guest) && self.seat_of(guest).is_none_or(|seat| !awaited.contains(seat));
        if !away.is_empty() {
            self.wait(ABSENT_MILLIS, Due::StandIn(away));
        } else if self.has_no_window()
            && !awaited.is_empty()
            && self.guests().iter().any(|guest| !guest.stand_in && waits(guest))
        {
            self.wait(IDLE_MILLIS, Due::StandIn(awaited));
        }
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

    /// Longer while there is a turned card to look at.
    fn thinking_time(&self) -> u32 {
        let (bot, person) = self.library.settings.speed.times();
        if self.reveal().is_some() { person + bot / 2 } else { bot }
    }

    pub(super) fn wait(&mut self, millis: u32, due: Due) {
        self.timers += 1;
        self.play.timer = Some(Timer { token: self.timers, millis, due });
        self.effects.push(Effect::Wait { millis, then: PlayIntent::Tick(self.timers).into() });
    }

    pub(super) fn tick(&mut self, token: u64) -> Result<(), Problem> {
        match self.play.timer.take_if(|timer| timer.token == token).map(|timer| timer.due) {
            Some(Due::Act(action)) => self.act(action)?,
            Some(Due::Decline) => self.end_pause(),
            Some(Due::StandIn(seats)) => {
                let guests: Vec<_> = seats.iter().filter_map(|seat| self.guest_at(seat)).cloned().collect();
                self.set_stand_in(|guest| guests.contains(guest), true);
            }
            Some(Due::Score) => self.score_round()?,
            None => {}
        }
        Ok(())
    }

    pub(super) fn score_round(&mut self) -> Result<(), Problem> {
        let Some(outcome) = self.game().and_then(|game| game.dealt_outcome()) else { return Ok(()) };
        self.play.interrupt();
        self.game_mut()?.finish(outcome)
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
