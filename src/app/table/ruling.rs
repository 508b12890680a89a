//! Bringing a ruling up on screen, and changing the round as the table completes it.

use super::{Handled, RealTable, RulingSheet, TablePanel};
use crate::app::Context;
use crate::app::documents::OpenGame;
use crate::cards::Face;
use crate::game::{Entry, Problem};
use crate::referee::{Move, Power, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RulingIntent {
    /// None is a number with no effect.
    Claim(Option<Face>),
    SwapWith(Seat),
    Attach(bool),
    Flip,
    /// The cards that were already stacked under the challenged one.
    Stack(u8),
    ToggleOut(Seat),
    Why(bool),
}

impl RealTable {
    /// The last of the moves is the call.
    pub(super) fn rule_on(
        &mut self,
        moves: &[Move],
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        self.note_quietly(moves, saved)?;
        let mut before = saved.game.open().moves();
        let call = before.pop().ok_or(Problem::Inconsistent)?;
        self.show_ruling(RulingSheet::new(saved.game.rules(), &before, call), saved, cx);
        Ok(())
    }

    pub(super) fn show_wild_ruling(&mut self, saved: &OpenGame, cx: &mut Context) -> Handled {
        let rules = saved.game.rules();
        let moves = saved.game.open().moves();
        let is_wild = |made: &Move| match made {
            Move::Play(play) => rules.power_of(play.card) == Power::WildChallenge,
            _ => false,
        };
        let place = moves.iter().rposition(is_wild).ok_or(Problem::Inconsistent)?;
        self.show_ruling(RulingSheet::new(rules, &moves[..place], moves[place]), saved, cx);
        Ok(())
    }

    fn show_ruling(&mut self, sheet: RulingSheet, saved: &OpenGame, cx: &mut Context) {
        announce(&sheet, saved, cx);
        self.panel = Some(TablePanel::Ruling(sheet));
    }

    pub(super) fn amend_ruling(
        &mut self,
        intent: RulingIntent,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        let Some(TablePanel::Ruling(sheet)) = &mut self.panel else { return Ok(()) };
        if let Some(moves) = sheet.amend(intent, saved.game.open()) {
            let game = saved.game_mut();
            game.step(vec![Entry::Amended(moves)])?;
            game.merge_steps();
            announce(sheet, saved, cx);
        }
        Ok(())
    }
}

fn announce(sheet: &RulingSheet, saved: &OpenGame, cx: &mut Context) {
    cx.speak(|| Some(sheet.view(saved.game.open(), &saved.names()).in_words()));
    cx.buzz();
}
