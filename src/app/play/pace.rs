//! Moves a dealt round along: bots take their time, and people get a pause in which to step in.

use super::offers::Patience;
use super::{DealtTable, Handled, Pause, PlayIntent, Situation, Surroundings, scene};
use crate::app::Context;
use crate::app::documents::{OpenGame, Speed};
use crate::bots::{Bot, Dice, Level, Memory};
use crate::cards::Color;
use crate::dealer::{Action, Deal, Next};
use crate::game::Problem;
use crate::referee::{Phase, Seat, Seats};
use rand::SeedableRng;
use rand::seq::SliceRandom;

/// On top of a bot's time, before the hands are shown.
const LAST_LOOK_MILLIS: u32 = 600;

/// For a move that is no choice, or that nobody at a phone has a stake in.
const BRISK_MILLIS: u32 = 250;

fn bot_millis(speed: Speed) -> u32 {
    match speed {
        Speed::Slow => 1600,
        Speed::Normal => 900,
        Speed::Fast => 400,
    }
}

fn pause_millis(speed: Speed) -> u32 {
    match speed {
        Speed::Slow => 4000,
        Speed::Normal => 2600,
        Speed::Fast => 1800,
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Timer {
    number: u64,
    millis: u32,
    due: Due,
    /// Who the people were when it was started. A bot's move is off once its seat's guest is back.
    people: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Due {
    Act(Action),
    EndOfPause,
    Score,
}

impl Situation<'_> {
    pub fn pause(&self) -> Option<Pause> {
        let timer = self.table.round.timer.filter(|timer| timer.due == Due::EndOfPause)?;
        Some(Pause { number: timer.number, millis: timer.millis })
    }

    /// Longer while there is a turned card to look at.
    fn thinking_time(&self) -> u32 {
        let speed = self.around.speed;
        let shows_turned_card = scene::reveal(self.saved, None).is_some();
        let referee = self.saved.referee();
        let are_all_out =
            !self.people().is_empty() && referee.knocked_out().contains_all(self.people());
        if shows_turned_card {
            pause_millis(speed) + bot_millis(speed) / 2
        } else if are_all_out && referee.out().is_none() {
            BRISK_MILLIS
        } else {
            bot_millis(speed)
        }
    }

    /// What the seat has to do next, where its turn has begun and leaves it no choice.
    fn forced_move(&self, seat: Seat) -> Option<Action> {
        let view = self.view(seat)?;
        let made = match view.referee.phase() {
            Phase::Adding(_) => Action::Pass(seat),
            Phase::Drawn { .. } if view.referee.rules().forbids_passing() => Action::Draw(seat),
            _ => return None,
        };
        (view.playable().next().is_none() && view.allows(made)).then_some(made)
    }
}

/// The table with all that one intent may change.
pub(super) struct Update<'a> {
    pub table: &'a mut DealtTable,
    pub saved: OpenGame<'a>,
    pub around: Surroundings,
    pub cx: &'a mut Context,
}

impl Update<'_> {
    pub fn situation(&self) -> Situation<'_> {
        Situation { table: self.table, saved: &self.saved, around: self.around }
    }

    pub fn dice(&mut self) -> Dice {
        Dice::from_rng(&mut self.cx.rng)
    }

    /// Drops whatever was about to happen, so that it is thought out anew.
    pub fn interrupt(&mut self) {
        self.table.round.timer = None;
    }

    pub fn advance(&mut self) -> Handled {
        let people = self.situation().people();
        if !self.around.is_watched
            || self.table.round.timer.is_some_and(|timer| timer.people != people)
        {
            self.interrupt();
        }
        while self.around.is_watched && self.table.round.timer.is_none() && self.step()? {}
        Ok(())
    }

    /// Says whether there may be more to do without a tap.
    fn step(&mut self) -> Result<bool, Problem> {
        let round = self.situation();
        if let Some(seat) = round.first_namer() {
            let Some(bot) = round.bot(seat) else { return Ok(false) };
            let rules = self.saved.game.rules();
            let Some(deal) = self.saved.pending_deal().cloned() else { return Ok(false) };
            let color =
                bot.first_color(&deal.hand(rules, seat), deal.side(rules), &mut self.dice());
            self.name_first_color(color)?;
            return Ok(true);
        }
        if round.cards().is_none() || round.onlooker().is_some() {
            return Ok(false);
        }
        if let Next::Turn(seat) = round.asked()
            && let Some(forced) = round.forced_move(seat)
        {
            match forced {
                Action::Draw(_) => self.start_timer(BRISK_MILLIS, Due::Act(forced)),
                _ => self.act(forced)?,
            }
            return Ok(true);
        }
        match round.asked() {
            Next::Over => self.start_timer(round.thinking_time() + LAST_LOOK_MILLIS, Due::Score),
            Next::Stands => self.act(Action::Stands)?,
            asked @ (Next::Call(seat) | Next::Offer(seat) | Next::Turn(seat)) => {
                match round.bot(seat) {
                    Some(Bot::Level(Level::Hard, _)) if self.around.expects_weights => {
                        return Ok(false);
                    }
                    Some(bot) => self.ask_bot(bot, asked, seat)?,
                    None if asked == Next::Turn(seat) => {
                        // A shared phone covers one person's hand before the next one's turn.
                        self.table.round.holder.take_if(|holder| *holder != seat);
                        return Ok(false);
                    }
                    None => return Ok(self.offer_to_people()),
                }
            }
        }
        Ok(true)
    }

    fn ask_bot(&mut self, bot: Bot, asked: Next, seat: Seat) -> Handled {
        let mut dice = self.dice();
        let round = self.situation();
        let memory = if bot.remembers() { round.memory(seat) } else { Memory::default() };
        let view = round.view(seat).ok_or(Problem::Inconsistent)?;
        match bot.answer(asked, &view, &memory, &mut dice) {
            Some(call @ Action::Uno(_)) => self.act(call)?,
            Some(action) => self.start_timer(round.thinking_time(), Due::Act(action)),
            None if asked == Next::Turn(seat) => return Err(Problem::Inconsistent),
            None => self.table.round.arbiter.decline(asked),
        }
        Ok(())
    }

    /// Says whether that settles it, or starts a pause. If not, the round waits for a tap.
    fn offer_to_people(&mut self) -> bool {
        let idle = self.situation().offered_with(Patience::None);
        let needs_pause = !self.situation().offered_with(Patience::Pause).is_empty();
        // Everyone at a shared phone looks at a claim together.
        if matches!(self.saved.referee().phase(), Phase::Claimed { .. }) {
            self.table.round.holder = None;
        }
        self.decline_for(idle);
        if needs_pause {
            self.start_timer(pause_millis(self.around.speed), Due::EndOfPause);
        }
        needs_pause || !idle.is_empty()
    }

    pub fn decline_for(&mut self, seats: Seats) {
        let offered = self.situation().offered();
        let declining: Seats = seats.iter().filter(|&seat| offered.contains(seat)).collect();
        for seat in declining.iter() {
            self.table.round.arbiter.decline(Next::Offer(seat));
            self.table.round.held.remove(seat);
        }
        if !declining.is_empty() && self.situation().offered_with(Patience::Pause).is_empty() {
            self.interrupt();
        }
    }

    fn start_timer(&mut self, millis: u32, due: Due) {
        self.table.timers_started += 1;
        let number = self.table.timers_started;
        self.table.round.timer =
            Some(Timer { number, millis, due, people: self.situation().people() });
        self.cx.wait(millis, PlayIntent::Tick(number));
    }

    pub fn tick(&mut self, number: u64) -> Handled {
        let Some(timer) = self.table.round.timer.take_if(|timer| timer.number == number) else {
            return Ok(());
        };
        match timer.due {
            Due::Act(action) => self.act(action)?,
            Due::EndOfPause => self.decline_for(self.situation().offered_with(Patience::Pause)),
            Due::Score => self.score_round()?,
        }
        Ok(())
    }

    pub fn name_first_color(&mut self, color: Color) -> Handled {
        let Some(deal) = self.saved.pending_deal().cloned() else { return Ok(()) };
        self.saved.edit().set_pending_deal(None);
        self.interrupt();
        self.saved.game_mut().deal(Deal { color: Some(color), ..deal })
    }

    pub fn act(&mut self, action: Action) -> Handled {
        self.saved
            .game_mut()
            .act(action, &mut |discards| discards.shuffle(&mut self.cx.rng))?;
        self.table.round.arbiter.note(action);
        self.interrupt();
        if !action.is_call() {
            self.table.round.held = Seats::NONE;
            self.table.round.has_looked = false;
            self.table.position += 1;
        }
        if matches!(action, Action::Challenge { .. } | Action::Catch { .. }) {
            self.cx
                .speak(|| scene::news(self.saved.game.open(), &self.saved.names()));
            self.cx.buzz();
        }
        Ok(())
    }

    pub fn score_round(&mut self) -> Handled {
        let Some(outcome) = self.saved.game.dealt_outcome() else { return Ok(()) };
        self.interrupt();
        self.saved.game_mut().finish(outcome)
    }
}
