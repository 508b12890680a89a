//! Being out of a round for holding too many cards (M4, M5).

use super::{Effect, Judged, Phase, Referee, Refusal, Ring, Rule, Ruling, Seat, Seats};

impl Referee {
    pub fn knocked_out(&self) -> Seats {
        self.knocked_out
    }

    /// Those at the table who have not been knocked out.
    pub fn still_in(&self) -> Seats {
        self.ring.taken().without(self.knocked_out)
    }

    pub fn ring_still_in(&self) -> Ring {
        self.ring.without(self.knocked_out)
    }

    /// How many more cards the seat can be given, where that is limited.
    pub(super) fn room_in_hand(&self, seat: Seat) -> Option<u8> {
        Some(self.rules.knockout_limit()?.saturating_sub(self.hand_size(seat)?))
    }

    pub(super) fn is_full(&self, seat: Seat) -> bool {
        self.room_in_hand(seat) == Some(0)
    }

    fn knock_out(&mut self, seat: Seat, out: &mut Ruling) {
        self.knocked_out.insert(seat);
        self.hands[seat].size = self.is_followed().then_some(0);
        self.reset_call(seat);
        self.cancelable = None;
        self.rule(out, Effect::KnockedOut(seat), Rule::Knockout);
    }

    /// Someone always stays in, to win the round.
    pub(super) fn knock_out_full_hands(&mut self, out: &mut Ruling) {
        if self.rules.knockout.is_none() {
            return;
        }
        for seat in self.still_in().iter() {
            if self.is_full(seat) && self.still_in().len() > 1 {
                self.knock_out(seat, out);
            }
        }
    }

    pub(super) fn note_knockout(&mut self, seat: Seat, out: &mut Ruling) -> Judged {
        if self.rules.knockout.is_none() {
            return Err(Refusal::NoKnockouts);
        }
        self.knock_out(seat, out);
        Ok(())
    }

    /// Says whether the round ended. Partners who have outlasted everyone else win it together.
    pub(super) fn end_if_one_is_left(&mut self, out: &mut Ruling) -> bool {
        let left = self.still_in();
        let has_ended =
            left.len() == 1 || (!self.knocked_out.is_empty() && self.teams.are_one_side(left));
        if has_ended {
            self.end(left, Rule::M5, out);
        }
        has_ended
    }

    /// Follows every move. While a card lies face down it waits, since the hands may yet move.
    pub(super) fn go_on_after_knockouts(&mut self, out: &mut Ruling) {
        if self.rules.knockout.is_none() && self.knocked_out.is_empty() {
            return;
        }
        match self.phase {
            Phase::Fresh | Phase::Claimed { .. } | Phase::WildChallenge(_) => return,
            Phase::Over { .. } => return self.knock_out_full_hands(out),
            _ => self.knock_out_full_hands(out),
        }
        if self.end_if_one_is_left(out) {
            return;
        }
        let waiting_for = match &mut self.phase {
            Phase::Owed(owed) => {
                owed.may_challenge &= !self.knocked_out.contains(owed.by);
                Some(owed.victim)
            }
            Phase::Naming(by) => Some(*by),
            _ => self.turn,
        };
        match waiting_for.filter(|&seat| self.knocked_out.contains(seat)) {
            // A dealt round needs its color, so the next player names it.
            Some(seat) if matches!(self.phase, Phase::Naming(_)) => {
                self.ask_for_color(self.next(seat), out)
            }
            Some(seat) => self.give_turn(self.next(seat), Rule::Knockout, out),
            None => {}
        }
    }
}
