//! Following every turn: noting cards, and putting right what the app has wrong.

use super::{Call, Handled, RealTable, TableIntent, TablePanel};
use crate::app::Context;
use crate::app::documents::OpenGame;
use crate::cards::{Color, Noted};
use crate::game::Entry;
use crate::referee::{BySeat, Move, Play, Referee, Refusal, Seat};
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
    /// The table says that the card was played, though it does not match the top card that the app
    /// has.
    PlayAnyway(Seat),
}

impl Picker {
    fn made(self, card: Noted, face_down: bool) -> Move {
        match self.purpose {
            Purpose::Start => Move::Start(card),
            Purpose::Top => Move::Top(card),
            Purpose::Play(by) | Purpose::PlayAnyway(by) => {
                play_move(Play::new(by, card), face_down)
            }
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

impl RealTable {
    pub(super) fn set_following(
        &mut self,
        is_on: bool,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        saved.edit().follows = is_on;
        self.panel = None;
        let has_begun = !saved.game.open().notes.is_empty();
        let is_followed = saved.referee().is_followed();
        if is_on && !is_followed && has_begun {
            self.begin_call(Call::FollowFrom, saved, cx)
        } else if !is_on && is_followed {
            self.note(&[Move::Unfollow], saved, cx)
        } else {
            Ok(())
        }
    }

    pub(super) fn pick_card(
        &mut self,
        picker: Picker,
        card: Noted,
        face_down: bool,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        let (Purpose::Play(by) | Purpose::PlayAnyway(by)) = picker.purpose else {
            return self.note(&[picker.made(card, face_down)], saved, cx);
        };
        let referee = saved.referee();
        let play = Play::new(by, card);
        let anyway = picker.purpose == Purpose::PlayAnyway(by);
        let needs_swap =
            referee.rules().swaps_on(card) && referee.if_claim_stands().must_name_swap(by);
        match referee.preview(play_move(play, face_down)) {
            Err(refusal @ Refusal::NoMatch { .. }) if !anyway => {
                let picker = Picker { purpose: Purpose::PlayAnyway(by), ..picker };
                let insist = TableIntent::Card { picker, card, face_down };
                cx.tell_with_button(
                    words::refusal(refusal, &saved.names()),
                    say!("follow-anyway"),
                    insist,
                );
                Ok(())
            }
            Ok(_) | Err(Refusal::MustNameSwap(_) | Refusal::NoMatch { .. }) if needs_swap => {
                self.begin_call(Call::SwapWith { play, face_down, anyway }, saved, cx)
            }
            _ => self.note_play(play, face_down, anyway, saved, cx),
        }
    }

    /// With `anyway`, the app first gives up what it believed of the top card and the turn.
    pub(super) fn note_play(
        &mut self,
        play: Play,
        face_down: bool,
        anyway: bool,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        let mut moves = if anyway {
            vec![Move::Top(Noted::SOME_NUMBER), Move::Turn(play.by)]
        } else {
            Vec::new()
        };
        moves.push(play_move(play, face_down));
        self.note(&moves, saved, cx)
    }

    /// The counts ended the round and the table has not: takes back the last card, and offers to
    /// fix the count.
    pub(super) fn not_out_yet(&mut self, saved: &mut OpenGame, cx: &mut Context) {
        let Some(seat) = saved.referee().settled().out().and_then(|out| out.iter().next()) else {
            return;
        };
        while saved.referee().settled().out().is_some() && saved.game.last_step().is_some() {
            saved.game_mut().undo();
        }
        self.panel = Some(TablePanel::Seat(seat));
        cx.tell(say!("follow-fix-count"));
    }
}

/// One tap notes a draw and a pass. This takes back the pass.
pub(super) fn reopen_draw(saved: &mut OpenGame) -> Handled {
    match saved.game.open().moves().as_slice() {
        [before @ .., Move::Pass(_)] => {
            saved.game_mut().step(vec![Entry::Amended(before.to_vec())])
        }
        _ => Ok(()),
    }
}

pub(super) fn set_count(seat: Seat, cards: u8, saved: &mut OpenGame) -> Handled {
    let settled = saved.referee().settled();
    let mut sizes = BySeat::from_fn(|other| settled.hand_size(other));
    sizes[seat] = Some(cards);
    saved.game_mut().note(&[Move::Counts(sizes)])
}
