//! A call that is half made: the table is asking who, or what it was.

use super::{Handled, Purpose, RealTable, TablePanel, corrections, follow, is_in_wild_challenge};
use crate::app::documents::OpenGame;
use crate::app::{Context, Intent};
use crate::cards::{Face, Noted};
use crate::game::Entry;
use crate::referee::{Effect, Evidence, Move, Play, Power, Referee, Seat, Verdict};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Challenge {
        of: Option<Seat>,
        by: Option<Seat>,
    },
    Swap(Option<Seat>),
    MissedUno,
    /// Who played this wild.
    Plays(Face),
    KnockOut,
    Misplay,
    /// `by` plays the next draw card, or takes them all.
    Stack {
        by: Option<Seat>,
        is_begun: bool,
    },
    /// Whose turn it is, to follow the round from there.
    FollowFrom,
    /// Whose hand a 7 takes.
    SwapWith {
        play: Play,
        face_down: bool,
        purpose: Purpose,
    },
}

impl Call {
    pub const CHALLENGE: Self = Self::Challenge { of: None, by: None };

    /// The seats that can answer the call's question.
    pub fn choices(self, referee: &Referee) -> Vec<Seat> {
        let others = |than: Seat| referee.still_in().iter().filter(|&seat| seat != than).collect();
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
            Self::Challenge { .. } | Self::Stack { by: Some(_), .. } => Vec::new(),
            Self::Swap(Some(first)) => others(first),
            Self::SwapWith { play, .. } => others(play.by),
            _ => referee.still_in().iter().collect(),
        }
    }

    pub fn picked(self) -> [Option<Seat>; 2] {
        match self {
            Self::Challenge { of, by } => [of, by],
            Self::Swap(first) | Self::Stack { by: first, .. } => [first, None],
            Self::SwapWith { play, .. } => [Some(play.by), None],
            _ => [None; 2],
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
            Call::Swap(Some(first)) => self.move_hands(Move::Swap(first, seat), saved, cx),
            Call::MissedUno => self.catch(seat, saved, cx),
            Call::Plays(face) => {
                let play = [Move::Play(Play::new(seat, Noted::face(face)))];
                if saved.game.rules().power(face) == Power::WildChallenge {
                    self.note(&play, saved, cx)
                } else {
                    self.rule_on(&play, saved, cx)
                }
            }
            Call::KnockOut => self.note(&[Move::KnockOut(seat)], saved, cx),
            Call::Misplay => self.misplay(seat, saved, cx),
            Call::Stack { by: None, .. } => {
                self.begin_call(Call::Stack { by: Some(seat), is_begun: false }, saved, cx)
            }
            Call::Stack { .. } => Ok(()),
            Call::FollowFrom => self.note(&[Move::Follow(seat)], saved, cx),
            Call::SwapWith { play, face_down, purpose } => {
                self.note_play(Play { swap: Some(seat), ..play }, face_down, purpose, saved, cx)
            }
        }
    }

    /// `made` is a swap or a pass.
    pub(super) fn move_hands(
        &mut self,
        made: Move,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        if !saved.referee().is_followed() {
            return self.note(&[made], saved, cx);
        }
        corrections::note_missed_move_of_hands(made, saved)?;
        *self = Self::default();
        let moved = match made {
            Move::Swap(first, other) => Effect::Swap(first, Some(other)),
            _ => Effect::Pass(saved.referee().direction()),
        };
        cx.tell_with_undo(words::plain(&words::effect(moved, &saved.names())), Intent::Undo);
        Ok(())
    }

    pub(super) fn catch(&mut self, of: Seat, saved: &mut OpenGame, cx: &mut Context) -> Handled {
        let moves = follow::about_last_card(Move::Catch { by: None, of }, of, saved.referee());
        self.rule_on(&moves, saved, cx)
    }

    pub(super) fn misplay(&mut self, by: Seat, saved: &mut OpenGame, cx: &mut Context) -> Handled {
        self.rule_on(&[Move::Misplay(by)], saved, cx)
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
            self.rule_on(&[challenge], saved, cx)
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
