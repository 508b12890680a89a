//! Moves a dealt round along: bots take their time, and people get a pause in which to step in.

use super::offers::Patience;
use super::showdown::Beat;
use super::timing::{self, BRISK_MILLIS, LAST_LOOK_MILLIS};
use super::{DealtTable, Handled, Pause, PlayIntent, Showdown, Situation, Surroundings};
use super::{cues, luck, news};
use crate::app::Context;
use crate::app::documents::OpenGame;
use crate::bots::{Bot, Memory};
use crate::cards::{Card, Color};
use crate::dealer::{Action, Deal, Next};
use crate::game::Problem;
use crate::referee::{Phase, Seat, Seats};
use crate::words::Listener;
use rand::seq::SliceRandom;

/// While the rest of a game is skipped, the screen gets its turn after so many moves.
const MOVES_AT_ONCE: u64 = 20;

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
    NextBeat,
    Score,
}

impl Situation<'_> {
    pub fn pause(&self) -> Option<Pause> {
        let timer = self.table.round.timer.filter(|timer| timer.due == Due::EndOfPause)?;
        Some(Pause { number: timer.number, millis: timer.millis })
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

    fn caption(&self) -> String {
        let names = self.saved.names();
        let open = self.saved.game.open();
        news::caption(&open.notes, &open.referee, Listener { names: &names, seat: None })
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

    /// Drops whatever was about to happen. A bot that is asked again gives the same answer.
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
        // A guest may have been dealt in since.
        self.table.is_skipping &= self.situation().are_all_people_out();
        if !self.around.may_show_a_hand {
            self.cover_the_phone();
        }
        while self.around.is_watched && self.table.round.timer.is_none() && self.step()? {}
        Ok(())
    }

    /// Says whether there may be more to do without a tap.
    fn step(&mut self) -> Result<bool, Problem> {
        let round = self.situation();
        if let Some(beat) = round.beat() {
            self.start_timer(timing::beat(self.around.speed, beat), Due::NextBeat);
            return Ok(true);
        }
        if let Some(seat) = round.first_namer() {
            return self.let_a_bot_name_the_first_color(seat);
        }
        if round.cards().is_none() || round.onlooker().is_some() {
            return Ok(false);
        }
        if round.asked() == Next::Stands
            && let Some(cards) = round.cards_for_the_next_person()
        {
            self.table.round.after_claim = Some(cards);
            return Ok(true);
        }
        if round.is_held_for_a_look() || self.table.round.is_asking_who {
            return Ok(false);
        }
        match round.asked() {
            Next::Over => self.start_timer(self.thinking_time() + LAST_LOOK_MILLIS, Due::Score),
            Next::Stands => self.act(Action::Stands)?,
            Next::Turn(seat) if self.table.round.after_claim.is_some() => {
                if round.bot(seat).is_none() {
                    return Ok(false);
                }
                self.act(Action::Stands)?;
            }
            asked @ (Next::Call(seat) | Next::Offer(seat) | Next::Turn(seat)) => {
                return self.ask(asked, seat);
            }
        }
        Ok(true)
    }

    fn let_a_bot_name_the_first_color(&mut self, seat: Seat) -> Result<bool, Problem> {
        let Some(bot) = self.situation().bot(seat) else { return Ok(false) };
        let Some(deal) = self.saved.pending_deal() else { return Ok(false) };
        let rules = self.saved.game.rules();
        let mut dice = luck::of_answer(&self.saved, Next::Turn(seat));
        let color = bot.first_color(&deal.hand(rules, seat), deal.side(rules), &mut dice);
        self.name_first_color(color)?;
        Ok(true)
    }

    fn ask(&mut self, asked: Next, seat: Seat) -> Result<bool, Problem> {
        let round = self.situation();
        let is_turn = asked == Next::Turn(seat);
        match (round.forced_move(seat).filter(|_| is_turn), round.bot(seat)) {
            (Some(draw @ Action::Draw(_)), _) => self.start_timer(BRISK_MILLIS, Due::Act(draw)),
            (Some(forced), _) => self.act(forced)?,
            (None, Some(bot)) if bot.remembers() && self.around.expects_weights => {
                return Ok(false);
            }
            (None, Some(bot)) => self.ask_bot(bot, asked, seat)?,
            (None, None) => return Ok(!is_turn && self.offer_to_people()),
        }
        Ok(true)
    }

    fn ask_bot(&mut self, bot: Bot, asked: Next, seat: Seat) -> Handled {
        let round = self.situation();
        let memory = if bot.remembers() { round.memory(seat) } else { Memory::default() };
        let view = round.view(seat).ok_or(Problem::Inconsistent)?;
        let is_hurried =
            self.table.is_skipping && !self.table.position.is_multiple_of(MOVES_AT_ONCE);
        match bot.answer(asked, &view, &memory, &mut luck::of_answer(&self.saved, asked)) {
            Some(action) if is_hurried || matches!(action, Action::Uno(_)) => self.act(action)?,
            Some(pass @ Action::Pass(_)) => self.start_timer(BRISK_MILLIS, Due::Act(pass)),
            Some(action) => self.start_timer(self.thinking_time(), Due::Act(action)),
            None if asked == Next::Turn(seat) => return Err(Problem::Inconsistent),
            None => self.table.round.arbiter.decline(asked),
        }
        Ok(())
    }

    /// Long enough for the caption to be read.
    fn thinking_time(&self) -> u32 {
        let round = self.situation();
        if round.are_all_people_out() && self.saved.referee().out().is_none() {
            return timing::thinking(self.around.speed);
        }
        timing::thinking(self.around.speed).max(self.time_to_read())
    }

    fn time_to_read(&self) -> u32 {
        let (caption, since) = &self.table.round.news;
        let shown_for = u32::try_from(self.cx.now.saturating_sub(*since)).unwrap_or(u32::MAX);
        timing::reading(self.around.speed, caption).saturating_sub(shown_for)
    }

    /// Says whether that settles it, or starts a pause. If not, the round waits for a tap.
    fn offer_to_people(&mut self) -> bool {
        let idle = self.situation().offered_with(Patience::None);
        let needs_pause = !self.situation().offered_with(Patience::Pause).is_empty();
        self.decline_for(idle);
        if needs_pause {
            let millis = timing::pause(self.around.speed).max(self.time_to_read());
            self.start_timer(millis, Due::EndOfPause);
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
        let millis = if self.table.is_skipping { 0 } else { millis };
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
            Due::NextBeat => self.show_next_beat(),
            Due::Score => self.score_round()?,
        }
        Ok(())
    }

    fn show_next_beat(&mut self) {
        let round = &mut self.table.round;
        round.showdown = round.showdown.take().and_then(Showdown::at_next_beat);
        round.news.1 = self.cx.now;
        match self.situation().beat() {
            Some(Beat::Verdict) => self.cx.buzz(),
            Some(Beat::Cry | Beat::TurnUp) => {}
            None => self.speak_the_caption(),
        }
    }

    fn speak_the_caption(&mut self) {
        let round = Situation { table: self.table, saved: &self.saved, around: self.around };
        self.cx.speak(|| Some(round.caption()));
    }

    pub fn skip_to_end(&mut self) {
        if self.situation().are_all_people_out() && !self.saved.is_over() {
            self.table.is_skipping = true;
            self.interrupt();
        }
    }

    pub fn name_first_color(&mut self, color: Color) -> Handled {
        let Some(deal) = self.saved.pending_deal().cloned() else { return Ok(()) };
        self.saved.edit().set_pending_deal(None);
        self.interrupt();
        self.saved.game_mut().deal(Deal { color: Some(color), ..deal })
    }

    pub fn act(&mut self, action: Action) -> Handled {
        let is_staged = Showdown::may_follow(action) && !self.table.is_skipping;
        let before = self.situation().cards().filter(|_| is_staged).cloned();
        let event = self.saved.game.open().notes.len();
        let mut daily_dice = luck::of_daily_cards(&self.saved);
        let mut shuffle = |cards: &mut Vec<Card>| match &mut daily_dice {
            Some(dice) => cards.shuffle(dice),
            None => cards.shuffle(&mut self.cx.rng),
        };
        self.saved.game_mut().act(action, &mut shuffle)?;
        self.interrupt();
        let after = self.saved.game.open().cards();
        let round = &mut self.table.round;
        round.arbiter.note(action);
        round.after_claim = None;
        round.is_asking_who = false;
        round.showdown = before
            .zip(after)
            .and_then(|(before, after)| Showdown::of(action, before, after, event));
        if !action.is_call() {
            round.held = Seats::NONE;
            round.believers = Seats::NONE;
            round.has_looked = false;
            self.table.position += 1;
            self.cover_unless_still_awaited();
        }
        if !self.table.is_skipping {
            self.announce(action, event);
        }
        Ok(())
    }

    /// `event` is the place of the action's note.
    fn announce(&mut self, action: Action, event: usize) {
        let caption = self.situation().caption();
        if matches!(action, Action::Catch { .. }) {
            self.speak_the_caption();
        }
        if caption != self.table.round.news.0 {
            self.table.round.news = (caption, self.cx.now);
        }
        let notes = &self.saved.game.open().notes[event..];
        let locals = self.situation().locals();
        let is_felt = notes.iter().any(|note| cues::is_felt(note, locals));
        if is_felt || self.situation().beat() == Some(Beat::Cry) {
            self.cx.buzz();
        }
    }

    pub fn score_round(&mut self) -> Handled {
        let Some(outcome) = self.saved.game.dealt_outcome() else { return Ok(()) };
        self.interrupt();
        self.saved.game_mut().finish(outcome)?;
        self.table.is_skipping &= self.situation().people().is_empty() && !self.saved.is_over();
        Ok(())
    }
}
