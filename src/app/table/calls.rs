//! A call that is half made: the table is asking who, or what it was.

use super::{Handled, RealTable, TablePanel, is_in_wild_challenge};
use crate::app::Context;
use crate::app::documents::OpenGame;
use crate::cards::Noted;
use crate::game::Entry;
use crate::referee::{Evidence, Move, Play, Referee, Refusal, Seat, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Challenge {
        of: Option<Seat>,
        by: Option<Seat>,
    },
    Swap(Option<Seat>),
    MissedUno,
    /// Who played a Wild Liar's Challenge.
    Wild,
    /// Whose turn it is, to follow the round from there.
    FollowFrom,
    /// Whose hand a 7 takes, after any corrections that it needs first.
    SwapWith {
        play: Play,
        face_down: bool,
        anyway: bool,
    },
}

impl Call {
    pub const CHALLENGE: Self = Self::Challenge { of: None, by: None };

    /// The seats that can answer the call's question.
    pub fn choices(self, referee: &Referee) -> Vec<Seat> {
        let others = |than: Seat| referee.all_seats().filter(|&seat| seat != than).collect();
        match self {
            Self::Challenge { of: None, by } => {
                let is_open = |&of: &Seat| {
                    referee
                        .challengers(of)
                        .iter()
                        .any(|&seat| by.is_none_or(|by| by == seat))
                };
                referee.all_seats().filter(is_open).collect()
            }
            Self::Challenge { of: Some(of), by: None } => referee.challengers(of),
            Self::Challenge { .. } => Vec::new(),
            Self::Swap(Some(first)) => others(first),
            Self::SwapWith { play, .. } => others(play.by),
            Self::Swap(None) | Self::MissedUno | Self::Wild | Self::FollowFrom => {
                referee.all_seats().collect()
            }
        }
    }

    pub fn picked(self) -> [Option<Seat>; 2] {
        match self {
            Self::Challenge { of, by } => [of, by],
            Self::Swap(first) => [first, None],
            Self::SwapWith { play, .. } => [Some(play.by), None],
            Self::MissedUno | Self::Wild | Self::FollowFrom => [None; 2],
        }
    }
}

impl RealTable {
    /// Never asks what is already known.
    pub(super) fn begin_call(
        &mut self,
        call: Call,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        self.call = Some(call);
        self.panel = None;
        match call.choices(saved.referee())[..] {
            [only] => self.pick(only, saved, cx),
            [first, _] if call == Call::Swap(None) => self.pick(first, saved, cx),
            _ => Ok(()),
        }
    }

    /// Whether the table is idle, or is itself about to ask who challenged.
    pub fn can_take_challenge(&self) -> bool {
        let is_free = matches!(self.call, None | Some(Call::Challenge { by: None, .. }));
        is_free && matches!(self.panel, None | Some(TablePanel::Ruling(_)))
    }

    /// For a challenge whose challenger is known already.
    pub(in crate::app) fn take_challenge(
        &mut self,
        by: Seat,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        let of = match self.call {
            Some(Call::Challenge { of: Some(of), .. })
                if saved.referee().challengers(of).contains(&by) =>
            {
                Some(of)
            }
            _ => None,
        };
        self.begin_call(Call::Challenge { of, by: Some(by) }, saved, cx)
    }

    pub(super) fn pick(&mut self, seat: Seat, saved: &mut OpenGame, cx: &mut Context) -> Handled {
        let Some(call) = self.call else { return Ok(()) };
        match call {
            Call::Challenge { of: None, by } => {
                self.begin_call(Call::Challenge { of: Some(seat), by }, saved, cx)
            }
            Call::Challenge { of, .. } => {
                self.begin_call(Call::Challenge { of, by: Some(seat) }, saved, cx)
            }
            Call::Swap(None) => self.begin_call(Call::Swap(Some(seat)), saved, cx),
            Call::Swap(Some(first)) => self.note(&[Move::Swap(first, seat)], saved, cx),
            Call::MissedUno => self.rule_on(Move::Catch { by: None, of: seat }, saved, cx),
            Call::Wild => {
                let face = saved
                    .game
                    .rules()
                    .wild_challenge_face()
                    .ok_or(Refusal::NoWildChallenge)?;
                self.note(&[Move::Play(Play::new(seat, Noted::face(face)))], saved, cx)
            }
            Call::FollowFrom => self.note(&[Move::Follow(seat)], saved, cx),
            Call::SwapWith { play, face_down, anyway } => {
                self.note_play(Play { swap: Some(seat), ..play }, face_down, anyway, saved, cx)
            }
        }
    }

    pub(super) fn give_verdict(
        &mut self,
        verdict: Verdict,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        let Some(Call::Challenge { of: Some(of), by: Some(by) }) = self.call else { return Ok(()) };
        let challenge = Move::Challenge { by, of, evidence: Evidence::Told(verdict) };
        if is_in_wild_challenge(saved) {
            self.note(&[challenge], saved, cx)
        } else {
            self.rule_on(challenge, saved, cx)
        }
    }
}

pub(super) fn pass_other_way(saved: &mut OpenGame) -> Handled {
    let moves = match saved.game.open().moves().as_slice() {
        [before @ .., Move::Reverse, Move::Rotate] => [before, &[Move::Rotate]].concat(),
        [before @ .., Move::Rotate] => [before, &[Move::Reverse, Move::Rotate]].concat(),
        _ => return Ok(()),
    };
    saved.game_mut().step(vec![Entry::Amended(moves)])
}
