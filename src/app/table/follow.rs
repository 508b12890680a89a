//! Following every turn: noting cards, and putting right what the app has wrong.

use super::{Call, TableIntent};
use crate::app::{App, Notice, Panel};
use crate::cards::{Color, Noted};
use crate::game::{Entry, Problem};
use crate::referee::{BySeat, Move, Phase, Play, Referee, Refusal, Seat};
use crate::words::{self, say};

/// The keys from which a card is picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picker {
    pub purpose: Purpose,
    pub color: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Start,
    Top,
    Play(Seat),
    /// The table says that the card was played, though it does not match the top card that the app has.
    PlayAnyway(Seat),
}

impl Picker {
    fn made(self, card: Noted, face_down: bool) -> Move {
        match self.purpose {
            Purpose::Start => Move::Start(card),
            Purpose::Top => Move::Top(card),
            Purpose::Play(by) | Purpose::PlayAnyway(by) => play_move(Play::new(by, card), face_down),
        }
    }

    /// Whether the referee would take the card, once any swap is named.
    pub fn accepts(self, referee: &Referee, card: Noted, face_down: bool) -> bool {
        matches!(referee.preview(self.made(card, face_down)), Ok(_) | Err(Refusal::MustNameSwap(_)))
    }
}

fn play_move(play: Play, face_down: bool) -> Move {
    if face_down { Move::Claim(play) } else { Move::Play(play) }
}

/// The round as the next tap meets it: an open claim stands, but a player who has just drawn still has the turn.
pub fn ahead(referee: &Referee) -> Referee {
    if matches!(referee.phase(), Phase::Claimed { .. }) { referee.settled() } else { *referee }
}

impl App {
    pub(super) fn set_following(&mut self, on: bool) -> Result<(), Problem> {
        let (referee, begun) = (self.referee()?, !self.open_round()?.notes.is_empty());
        self.kept_mut()?.follows = on;
        self.panel = None;
        match (on, referee.is_followed()) {
            (true, false) if begun => self.begin_call(Call::FollowFrom),
            (false, true) => self.note(&[Move::Unfollow]),
            _ => Ok(()),
        }
    }

    pub(super) fn pick_card(&mut self, picker: Picker, card: Noted, face_down: bool) -> Result<(), Problem> {
        let (Purpose::Play(by) | Purpose::PlayAnyway(by)) = picker.purpose else {
            return self.note(&[picker.made(card, face_down)]);
        };
        let (referee, play, anyway) = (self.referee()?, Play::new(by, card), picker.purpose == Purpose::PlayAnyway(by));
        match referee.preview(play_move(play, face_down)) {
            Err(refusal @ Refusal::NoMatch { .. }) if !anyway => {
                let insist = TableIntent::Card(Picker { purpose: Purpose::PlayAnyway(by), ..picker }, card, face_down);
                let action = Some((say!("follow-anyway"), insist.into()));
                self.notice = Some(Notice { text: words::refusal(refusal, &self.names()), action });
                Ok(())
            }
            Ok(_) | Err(Refusal::MustNameSwap(_) | Refusal::NoMatch { .. })
                if referee.rules().swaps_on(card) && ahead(&referee).must_name_swap(by) =>
            {
                self.begin_call(Call::SwapWith { play, face_down, anyway })
            }
            _ => self.play(play, face_down, anyway),
        }
    }

    pub(super) fn play(&mut self, play: Play, face_down: bool, anyway: bool) -> Result<(), Problem> {
        let moves = [Move::Top(Noted::SOME_NUMBER), Move::Turn(play.by), play_move(play, face_down)];
        self.note(&moves[if anyway { 0 } else { 2 }..])
    }

    /// One tap notes a draw and a pass. This takes back the pass.
    pub(super) fn reopen_draw(&mut self) -> Result<(), Problem> {
        let mut moves = self.open_round()?.moves();
        if moves.pop_if(|last| matches!(last, Move::Pass(_))).is_some() {
            self.game_mut()?.step(vec![Entry::Amended(moves)])?;
        }
        Ok(())
    }

    pub(super) fn set_count(&mut self, seat: Seat, cards: u8) -> Result<(), Problem> {
        let settled = self.referee()?.settled();
        let mut sizes = BySeat::from_fn(|other| settled.hand_size(other));
        sizes[seat] = Some(cards);
        self.game_mut()?.note(&[Move::Counts(sizes)])
    }

    /// The counts ended the round and the table has not: takes back the last card, and offers to fix the count.
    pub(super) fn not_out_yet(&mut self) -> Result<(), Problem> {
        let Some(seat) = self.referee()?.settled().out().and_then(|out| out.iter().next()) else { return Ok(()) };
        let game = self.game_mut()?;
        while game.open().referee.settled().out().is_some() && game.last_step().is_some() {
            game.undo();
        }
        self.panel = Some(Panel::Seat(seat));
        self.tell(say!("follow-fix-count"));
        Ok(())
    }
}
