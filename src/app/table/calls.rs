//! A call that is half made: the table is asking who, or what it was.

use crate::app::App;
use crate::cards::{Face, Noted};
use crate::game::{Entry, Problem};
use crate::referee::{Evidence, Move, Phase, Play, Referee, Seat, Verdict};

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
                let is_open = |&of: &Seat| referee.challengers(of).iter().any(|&seat| by.is_none_or(|by| by == seat));
                referee.all_seats().filter(is_open).collect()
            }
            Self::Challenge { of: Some(of), by: None } => referee.challengers(of),
            Self::Challenge { .. } => Vec::new(),
            Self::Swap(Some(first)) => others(first),
            Self::SwapWith { play, .. } => others(play.by),
            Self::Swap(None) | Self::MissedUno | Self::Wild | Self::FollowFrom => referee.all_seats().collect(),
        }
    }

    pub fn challenger(self) -> Option<Seat> {
        if let Self::Challenge { by, .. } = self { by } else { None }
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

impl App {
    /// Never asks what is already known.
    pub(in crate::app) fn begin_call(&mut self, call: Call) -> Result<(), Problem> {
        let referee = self.referee()?;
        (self.call, self.panel) = (Some(call), None);
        match call.choices(&referee)[..] {
            [only] => self.pick(only),
            [first, _] if call == Call::Swap(None) => self.pick(first),
            _ => Ok(()),
        }
    }

    pub(super) fn pick(&mut self, seat: Seat) -> Result<(), Problem> {
        let Some(call) = self.call else { return Ok(()) };
        match call {
            Call::Challenge { of: None, by } => self.begin_call(Call::Challenge { of: Some(seat), by }),
            Call::Challenge { of, .. } => self.begin_call(Call::Challenge { of, by: Some(seat) }),
            Call::Swap(None) => self.begin_call(Call::Swap(Some(seat))),
            Call::Swap(Some(first)) => self.note(&[Move::Swap(first, seat)]),
            Call::MissedUno => self.rule_on(Move::Catch { by: None, of: seat }),
            Call::Wild => self.note(&[Move::Play(Play::new(seat, Noted::face(Face::WildLiar)))]),
            Call::FollowFrom => self.note(&[Move::Follow(seat)]),
            Call::SwapWith { play, face_down, anyway } => {
                self.play(Play { swap: Some(seat), ..play }, face_down, anyway)
            }
        }
    }

    pub(super) fn give_verdict(&mut self, verdict: Verdict) -> Result<(), Problem> {
        let Some(Call::Challenge { of: Some(of), by: Some(by) }) = self.call else { return Ok(()) };
        let challenge = Move::Challenge { by, of, evidence: Evidence::Told(verdict) };
        match self.referee()?.phase() {
            Phase::WildChallenge(_) => self.note(&[challenge]),
            _ => self.rule_on(challenge),
        }
    }

    pub(super) fn pass_other_way(&mut self) -> Result<(), Problem> {
        let moves = match self.open_round()?.moves().as_slice() {
            [before @ .., Move::Reverse, Move::Rotate] => [before, &[Move::Rotate]].concat(),
            [before @ .., Move::Rotate] => [before, &[Move::Reverse, Move::Rotate]].concat(),
            _ => return Ok(()),
        };
        self.game_mut()?.step(vec![Entry::Amended(moves)])
    }
}
