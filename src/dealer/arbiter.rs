//! Who is asked next. Moves out of turn are offered to people first, then to bots in turn order.

use super::Action;
use crate::referee::{Phase, Referee, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    /// A bot has come down to one card, and calls in the same breath unless it forgets.
    Call(Seat),
    /// The seat may challenge, catch, call late or jump in, or decline.
    Offer(Seat),
    /// Everyone has declined to challenge.
    Stands,
    /// The round waits for this seat: to take its turn, lay a card, or go on with its wild.
    Turn(Seat),
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arbiter {
    forgot: Seats,
    declined: Seats,
}

impl Arbiter {
    pub fn next(&self, referee: &Referee, people: Seats) -> Next {
        let Some(turn) = referee.turn() else { return Next::Over };
        let phase = referee.phase();
        let order = || {
            std::iter::successors(Some(turn), |&seat| Some(referee.next(seat)))
                .take(referee.still_in().len())
        };
        let first = |wanted: &dyn Fn(Seat) -> bool| {
            order()
                .filter(|&seat| people.contains(seat))
                .chain(order().filter(|&seat| !people.contains(seat)))
                .find(|&seat| wanted(seat))
        };
        let silent = referee.silent();
        if referee.invites_others() || !silent.is_empty() {
            if let Some(bot) = silent
                .iter()
                .find(|&seat| !people.contains(seat) && !self.forgot.contains(seat))
            {
                return Next::Call(bot);
            }
            if let Some(seat) = first(&|seat| self.has_offer(referee, seat)) {
                return Next::Offer(seat);
            }
        }
        match phase {
            Phase::Claimed { .. } => Next::Stands,
            Phase::WildChallenge(wild) => {
                Next::Turn(first(&|seat| wild.awaits(seat)).unwrap_or(wild.by))
            }
            _ => Next::Turn(turn),
        }
    }

    /// Whether the seat has yet to say if it steps in. On several phones, such seats are asked at
    /// once.
    pub fn has_offer(&self, referee: &Referee, seat: Seat) -> bool {
        !self.declined.contains(seat)
            && !referee.knocked_out().contains(seat)
            && (referee.invites(seat) || !referee.silent().is_empty())
    }

    pub fn decline(&mut self, asked: Next) {
        match asked {
            Next::Call(seat) => self.forgot.insert(seat),
            Next::Offer(seat) => self.declined.insert(seat),
            Next::Stands | Next::Turn(_) | Next::Over => {}
        }
    }

    /// Nobody is asked twice about one claim, nor reminded of a call that they forgot.
    pub fn note(&mut self, action: Action) {
        match action {
            Action::Uno(_) | Action::Catch { .. } => {}
            Action::Stands | Action::Challenge { .. } | Action::Lay { .. } => {
                self.declined = Seats::NONE
            }
            _ => *self = Self::default(),
        }
    }
}
