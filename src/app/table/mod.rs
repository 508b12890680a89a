//! The table of a real-card game: its calls, the rulings on them, and following every turn.

mod calls;
mod dock;
mod follow;
mod ruling;
mod view;

pub use calls::Call;
pub use dock::{Control, Look, control};
pub use follow::{Picker, Purpose, ahead};
pub use ruling::{RulingIntent, RulingSheet, RulingView, claims_to_offer};
pub use view::{Arrows, Center, SeatView, TableView, news};

use super::{App, Intent};
use crate::cards::Noted;
use crate::game::{OpenRound, Problem};
use crate::referee::{Move, Phase, Referee, Seat, Verdict};
use crate::words::Names;

#[derive(Clone, Debug, PartialEq)]
pub enum TableIntent {
    /// Moves that need no ruling on screen.
    Note(Vec<Move>),
    Begin(Call),
    /// The seat that the call in hand is asking for.
    Pick(Seat),
    Verdict(Verdict),
    Catch(Seat),
    /// The pass just noted went the other way, since a Reverse was missed.
    PassedOtherWay,
    Ruling(RulingIntent),
    Follow(bool),
    /// A card from the picker, face down or not.
    Card(Picker, Noted, bool),
    PlaysDrawnCard,
    Count(Seat, u8),
    NotOutYet,
}

impl From<Move> for Intent {
    fn from(made: Move) -> Self {
        TableIntent::Note(vec![made]).into()
    }
}

impl App {
    fn open_round(&self) -> Result<&OpenRound, Problem> {
        self.game().map(|game| game.open()).ok_or(Problem::Inconsistent)
    }

    fn referee(&self) -> Result<Referee, Problem> {
        self.open_round().map(|open| open.referee)
    }

    pub fn names(&self) -> Names {
        Names(self.game().map(|game| game.names(&game.open().seats)).unwrap_or_default())
    }

    pub(super) fn at_table(&mut self, intent: TableIntent) -> Result<(), Problem> {
        match intent {
            TableIntent::Note(moves) => self.note(&moves),
            TableIntent::Begin(call) => self.begin_call(call),
            TableIntent::Pick(seat) => self.pick(seat),
            TableIntent::Verdict(verdict) => self.give_verdict(verdict),
            TableIntent::Catch(of) => self.rule_on(Move::Catch { by: None, of }),
            TableIntent::PassedOtherWay => self.pass_other_way(),
            TableIntent::Ruling(intent) => self.amend_ruling(intent),
            TableIntent::Follow(on) => self.set_following(on),
            TableIntent::Card(picker, card, face_down) => self.pick_card(picker, card, face_down),
            TableIntent::PlaysDrawnCard => self.reopen_draw(),
            TableIntent::Count(seat, cards) => self.set_count(seat, cards),
            TableIntent::NotOutYet => self.not_out_yet(),
        }
    }

    /// A loose round first closes what an earlier call left open, so that it is no part of the new ruling.
    fn note_quietly(&mut self, moves: &[Move]) -> Result<(), Problem> {
        let referee = self.referee()?;
        let stale = !referee.is_followed() && matches!(referee.phase(), Phase::Owed(_) | Phase::Naming(_));
        let closing = referee.closing_move().filter(|_| stale);
        self.game_mut()?.note(&closing.into_iter().chain(moves.iter().copied()).collect::<Vec<_>>())?;
        (self.call, self.panel) = (None, None);
        Ok(())
    }

    fn note(&mut self, moves: &[Move]) -> Result<(), Problem> {
        let was_wild = matches!(self.referee()?.phase(), Phase::WildChallenge(_));
        self.note_quietly(moves)?;
        let ended_wild = was_wild && !matches!(self.referee()?.phase(), Phase::WildChallenge(_));
        if ended_wild && matches!(moves, [Move::Challenge { .. } | Move::Stop(_)]) {
            return self.show_wild_ruling();
        }
        if let Some(news) = self.open_round().ok().and_then(|open| news(&open.notes, &open.referee, &self.names())) {
            self.speak(&news);
        }
        Ok(())
    }
}
