//! The table of a game with real cards: its calls, the rulings on them, and following every turn.

mod calls;
mod corrections;
mod dock;
mod follow;
mod followed_dock;
mod ruling;
mod ruling_sheet;
mod stack;
#[cfg(test)]
mod tests;
mod undo;
mod view;

pub use calls::Call;
pub use corrections::unnamed_swap;
pub(super) use dock::can_begin;
pub use follow::{Picker, Purpose};
pub use ruling::RulingIntent;
pub use ruling_sheet::{RulingSheet, RulingView, claims_to_offer};
pub(super) use undo::{redo, undo};
pub use view::{Arrows, Center, SeatView, TableView, TopCard};

use super::documents::OpenGame;
use super::{Context, Intent, summary};
use crate::cards::{Face, Noted};
use crate::game::Problem;
use crate::referee::{Move, Phase, Seat, Verdict};
use crate::score::Change;
use crate::words::say;

type Handled = Result<(), Problem>;

#[derive(Clone, Debug, PartialEq)]
pub enum TableIntent {
    Show(TablePanel),
    /// Moves that need no ruling on screen.
    Note(Vec<Move>),
    Begin(Call),
    /// The seat that the call in hand is asking for.
    Pick(Seat),
    Verdict(Verdict),
    Catch(Seat),
    CallsUno(Seat),
    Misplay(Seat),
    AddToStack(Face),
    TakeStack,
    Reverse,
    PassHands,
    /// Whose hand an earlier 7 took.
    NameSwap(Seat),
    /// The pass just noted went the other way, since a Reverse was missed.
    PassedOtherWay,
    Ruling(RulingIntent),
    Follow(bool),
    Card {
        picker: Picker,
        card: Noted,
        face_down: bool,
    },
    PlaysDrawnCard,
    Count(Seat, u8),
    NotOutYet,
}

impl From<Move> for TableIntent {
    fn from(made: Move) -> Self {
        Self::Note(vec![made])
    }
}

impl From<TablePanel> for TableIntent {
    fn from(panel: TablePanel) -> Self {
        Self::Show(panel)
    }
}

/// What slides up over the table.
#[derive(Clone, Debug, PartialEq)]
pub enum TablePanel {
    Menu,
    Hands,
    Seat(Seat),
    Picker(Picker),
    /// How many cards were drawn until a color came, or went under a Discard All.
    Count,
    /// What the table wrote on its blank cards.
    Blank,
    Ruling(RulingSheet),
}

/// What is half done at the table. All that has been noted is in the game.
#[derive(Clone, Debug, Default)]
pub struct RealTable {
    call: Option<Call>,
    panel: Option<TablePanel>,
}

/// What this device is busy with, as far as guests and the scoreboard show it.
#[derive(Clone, Copy, Debug, Default)]
pub struct TableActivity<'a> {
    pub call: Option<Call>,
    pub ruling: Option<&'a RulingSheet>,
    /// Whether the open round's keypad is on screen.
    pub is_scoring: bool,
}

impl TableActivity<'_> {
    pub fn challenger(self) -> Option<Seat> {
        if let Some(Call::Challenge { by, .. }) = self.call { by } else { None }
    }
}

impl RealTable {
    pub fn panel(&self) -> Option<&TablePanel> {
        self.panel.as_ref()
    }

    pub(super) fn activity(&self) -> TableActivity<'_> {
        let ruling =
            if let Some(TablePanel::Ruling(sheet)) = &self.panel { Some(sheet) } else { None };
        TableActivity { call: self.call, ruling, is_scoring: false }
    }

    /// How many times Back closes something on the table.
    pub(super) fn depth(&self) -> usize {
        usize::from(self.panel.is_some()) + usize::from(self.call.is_some())
    }

    /// Says whether there was something to close.
    pub(super) fn back(&mut self) -> bool {
        self.panel.take().is_some() || self.call.take().is_some()
    }

    pub(super) fn update(
        &mut self,
        intent: TableIntent,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        match intent {
            TableIntent::Show(panel) => {
                self.panel = Some(panel);
                Ok(())
            }
            TableIntent::Note(moves) => self.note(&moves, saved, cx),
            TableIntent::Begin(call) => self.begin_call(call, saved, cx),
            TableIntent::Pick(seat) => self.pick(seat, saved, cx),
            TableIntent::Verdict(verdict) => self.give_verdict(verdict, saved, cx),
            TableIntent::Catch(of) => self.catch(of, saved, cx),
            TableIntent::Misplay(by) => self.misplay(by, saved, cx),
            TableIntent::AddToStack(face) => self.add_to_stack(face, saved, cx),
            TableIntent::TakeStack => self.take_stack(saved, cx),
            TableIntent::CallsUno(by) => {
                self.note(&follow::about_last_card(Move::Uno(by), by, saved.referee()), saved, cx)
            }
            TableIntent::Reverse if saved.referee().is_followed() || saved.awaits_first_card() => {
                corrections::note_missed_reverse(saved, cx)
            }
            TableIntent::Reverse => self.note(&[Move::Reverse], saved, cx),
            TableIntent::PassHands => self.move_hands(Move::Rotate, saved, cx),
            TableIntent::NameSwap(partner) => corrections::name_swap(partner, saved),
            TableIntent::PassedOtherWay => calls::pass_other_way(saved),
            TableIntent::Ruling(intent) => self.amend_ruling(intent, saved, cx),
            TableIntent::Follow(is_on) => self.set_following(is_on, saved, cx),
            TableIntent::Card { picker, card, face_down } => {
                self.pick_card(picker, card, face_down, saved, cx)
            }
            TableIntent::PlaysDrawnCard => follow::reopen_draw(saved),
            TableIntent::Count(seat, cards) => corrections::set_count(seat, cards, saved),
            TableIntent::NotOutYet => self.not_out_yet(saved, cx),
        }
    }

    /// A loose round first closes what an earlier call left open, so that it is no part of the new
    /// ruling.
    fn note_quietly(&mut self, moves: &[Move], saved: &mut OpenGame) -> Handled {
        let referee = saved.referee();
        let is_left_open =
            !referee.is_followed() && matches!(referee.phase(), Phase::Owed(_) | Phase::Naming(_));
        let closing = if is_left_open { referee.closing_move() } else { None };
        saved.game_mut().note(&[closing.as_slice(), moves].concat())?;
        *self = Self::default();
        Ok(())
    }

    fn note(&mut self, moves: &[Move], saved: &mut OpenGame, cx: &mut Context) -> Handled {
        let was_in_wild_challenge = is_in_wild_challenge(saved);
        self.note_quietly(moves, saved)?;
        let ended_wild_challenge = was_in_wild_challenge && !is_in_wild_challenge(saved);
        if ended_wild_challenge && matches!(moves, [Move::Challenge { .. } | Move::Stop(_)]) {
            return self.show_wild_ruling(saved, cx);
        }
        self.panel = follow::open_question(moves, saved.referee());
        cx.speak(|| summary::last_move(&saved.game.open().notes, saved.referee(), &saved.names()));
        Ok(())
    }
}

/// The leader wins. A round that is half scored does not count, and is still there to play on with.
pub(super) fn end_game(saved: &mut OpenGame, cx: &mut Context) -> Handled {
    if !saved.can_be_ended() {
        return Ok(());
    }
    saved.change_table(|game| game.change(Change::End))?;
    if saved.is_being_scored() || !saved.game.open().notes.is_empty() {
        let round = saved.game.sheet().round_count() + 1;
        cx.tell_with_undo(say!("end-without-round", number = round), Intent::Undo);
    }
    Ok(())
}

/// A game that has reached its target stays won until another round says otherwise.
pub(super) fn take_up_again(saved: &mut OpenGame) -> Handled {
    if saved.game.standings().is_ended() {
        saved.change_table(|game| game.change(Change::PlayOn))?;
    }
    Ok(())
}

fn is_in_wild_challenge(saved: &OpenGame) -> bool {
    matches!(saved.referee().phase(), Phase::WildChallenge(_))
}
