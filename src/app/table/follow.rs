//! Following every turn: noting cards and calls of UNO.

use super::{Call, Handled, RealTable, TableIntent, TablePanel, corrections};
use crate::app::Context;
use crate::app::documents::OpenGame;
use crate::cards::{Color, Face, Noted};
use crate::game::Entry;
use crate::referee::{Demand, Move, Phase, Play, Power, Referee, Refusal, Seat};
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
    /// What this seat's open claim really was.
    Claim(Seat),
}

impl Purpose {
    pub fn player(self) -> Option<Seat> {
        match self {
            Self::Start | Self::Top => None,
            Self::Play(by) | Self::PlayAnyway(by) | Self::Claim(by) => Some(by),
        }
    }
}

impl Picker {
    fn made(self, card: Noted, face_down: bool) -> Move {
        match self.purpose {
            Purpose::Start => Move::Start(card),
            Purpose::Top => Move::Top(card),
            Purpose::Play(by) | Purpose::PlayAnyway(by) | Purpose::Claim(by) => {
                play_move(Play::new(by, card), face_down)
            }
        }
    }

    /// The card that a key stands for.
    pub fn card(self, face: Face, referee: &Referee) -> Noted {
        let card = Noted { color: self.color, face: Some(face) };
        if self.purpose.player().is_some() { referee.rules().as_played(card) } else { card }
    }

    /// Whether the referee would take the card, once any swap is named.
    pub fn accepts(self, referee: &Referee, card: Noted, face_down: bool) -> bool {
        let judged = match self.purpose {
            Purpose::Claim(_) => {
                return referee.top().is_none_or(|top| Demand::Matching(top).is_met_by(card));
            }
            _ => referee.preview(self.made(card, face_down)),
        };
        matches!(judged, Ok(_) | Err(Refusal::MustNameSwap(_)))
    }
}

/// A call or a catch, after the open claim if it is that claim which leaves the seat one card.
pub(super) fn about_last_card(made: Move, seat: Seat, referee: &Referee) -> Vec<Move> {
    let rests_on_claim = matches!(referee.phase(), Phase::Claimed { .. })
        && !referee.must_call(seat)
        && referee.if_claim_stands().preview(made).is_ok();
    if rests_on_claim { vec![Move::Stands, made] } else { vec![made] }
}

/// What only the table can tell about the moves that a followed round has just noted.
pub(super) fn open_question(moves: &[Move], referee: &Referee) -> Option<TablePanel> {
    let has_flipped = match *moves.last().filter(|_| referee.is_followed())? {
        Move::Play(Play { card, .. }) | Move::Start(card) => {
            referee.rules().power_of(card) == Power::Flips
        }
        made => made == Move::Flip,
    };
    if referee.uncounted().is_some() {
        Some(TablePanel::Count)
    } else {
        (has_flipped && referee.out().is_none())
            .then_some(TablePanel::Picker(Picker { purpose: Purpose::Top, color: None }))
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
        let has_begun = saved.referee().phase() != Phase::Fresh;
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
        let purpose = picker.purpose;
        let Some(by) = purpose.player() else {
            return self.note(&[picker.made(card, face_down)], saved, cx);
        };
        let referee = saved.referee();
        let play = Play::new(by, card);
        let asks_swap = Call::SwapWith { play, face_down, purpose };
        let swaps = referee.rules().swaps_on(card);
        if purpose == Purpose::Claim(by) {
            return if swaps {
                self.begin_call(asks_swap, saved, cx)
            } else {
                self.note_play(play, true, purpose, saved, cx)
            };
        }
        let needs_swap = swaps && referee.if_claim_stands().must_name_swap(by);
        match referee.preview(play_move(play, face_down)) {
            Err(refusal @ Refusal::NoMatch { .. }) if purpose == Purpose::Play(by) => {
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
                self.begin_call(asks_swap, saved, cx)
            }
            _ => self.note_play(play, face_down, purpose, saved, cx),
        }
    }

    pub(super) fn note_play(
        &mut self,
        play: Play,
        face_down: bool,
        purpose: Purpose,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        let made = play_move(play, face_down);
        match purpose {
            Purpose::Claim(_) => {
                corrections::correct_claim(play, saved)?;
                *self = Self::default();
                Ok(())
            }
            // The app first gives up what it believed of the top card and the turn.
            Purpose::PlayAnyway(by) => {
                self.note(&[Move::Top(Noted::SOME_NUMBER), Move::Turn(by), made], saved, cx)
            }
            Purpose::Start | Purpose::Top | Purpose::Play(_) => self.note(&[made], saved, cx),
        }
    }

    /// The counts ended the round and the table has not: takes back the last card, and offers to
    /// fix the count.
    pub(super) fn not_out_yet(&mut self, saved: &mut OpenGame, cx: &mut Context) -> Handled {
        let Some(seat) = saved.referee().settled().out().and_then(|out| out.iter().next()) else {
            return Ok(());
        };
        // Who has joined or left since then stays so.
        let mut moves = saved.game.open().moves();
        while saved.game.open().amended(&moves).referee.settled().out().is_some() {
            let Some(last) = moves.iter().rposition(|made| !made.is_aside()) else { break };
            moves.remove(last);
        }
        saved.game_mut().step(vec![Entry::Amended(moves)])?;
        self.panel = Some(TablePanel::Seat(seat));
        cx.tell(say!("follow-fix-count"));
        Ok(())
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
