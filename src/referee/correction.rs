//! The table's word: bare effects, corrections, and who went out. Where app and table disagree, the
//! table is right.

use super::{
    BySeat, Effect, Judged, Move, Phase, Referee, Refusal, Rule, Ruling, Seat, Seats, Switch,
};

impl Referee {
    pub(super) fn correct(&mut self, made: Move, out: &mut Ruling) -> Judged {
        match made {
            Move::Reverse => self
                .reverse(if self.rules.is_refereed() { Rule::B5 } else { Rule::TablesWord }, out),
            Move::Swap(a, b) if a == b => return Err(Refusal::Oneself),
            Move::Swap(a, b) => self.swap_hands(a, Some(b), self.rules.hand_moving_rule(), out),
            Move::Rotate => self.pass_hands(self.rules.hand_moving_rule(), out),
            Move::Top(card) => {
                self.rules.check_in_deck(card)?;
                self.top = Some(card);
            }
            Move::Counts(sizes) => self.set_counts(sizes)?,
            Move::Turn(seat) => self.set_turn(seat, out),
            Move::Follow(seat) => {
                if !self.is_followed() {
                    self.top = None;
                    self.turn = Some(seat);
                }
                self.set_turn(seat, out);
            }
            _ => self.unfollow(),
        }
        self.cancelable = None;
        Ok(())
    }

    fn set_turn(&mut self, seat: Seat, out: &mut Ruling) {
        if !matches!(self.phase, Phase::Owed(_)) {
            self.give_turn(seat, Rule::TablesWord, out);
        }
    }

    fn set_counts(&mut self, sizes: BySeat<Option<u8>>) -> Judged {
        let known = || self.all_seats().filter_map(|seat| sizes[seat]);
        let too_many = known().map(u16::from).sum::<u16>() >= self.rules.deck().size();
        if known().any(|size| size == 0) || (too_many && self.rules.seats_one_deck(self.seats())) {
            return Err(Refusal::BadCounts);
        }
        let fresh = self.phase == Phase::Fresh;
        if fresh || self.is_followed() {
            for seat in self.all_seats() {
                let is_corrected = !fresh && self.hands[seat].size != sizes[seat];
                self.hands[seat].size = sizes[seat];
                if is_corrected {
                    self.reset_call(seat);
                }
            }
        }
        Ok(())
    }

    pub(super) fn unfollow(&mut self) {
        for seat in self.all_seats() {
            self.hands[seat].size = None;
        }
        self.turn = None;
        self.called = Seats::NONE;
        self.catchable = Seats::NONE;
        if !matches!(self.phase, Phase::Owed(_)) {
            self.phase = Phase::Open;
        }
    }

    pub(super) fn go_out(&mut self, seats: Seats, out: &mut Ruling) -> Judged {
        if seats.is_empty() {
            return Err(Refusal::NoSuchSeat);
        }
        if let Some(already) = self.out() {
            return if already.contains_all(seats) { Ok(()) } else { Err(Refusal::RoundOver) };
        }
        // The table's word makes an open claim a last card, so that a 7 or 0 moves no hands.
        if let Phase::Claimed { play, .. } = self.phase
            && seats.contains(play.by)
            && !self.rules.has(Switch::SwapOnLastCard)
        {
            self.hands[play.by].size = Some(0);
        }
        while let Some(closing) = self.closing_move() {
            self.judge(closing, out)?;
        }
        match self.out() {
            Some(counted) if counted == seats => {}
            Some(counted) if counted.contains_all(seats) => return Ok(()),
            counted => {
                // The table's word takes the place of the step that named another winner.
                if counted.is_some() {
                    out.pop();
                }
                self.rule(
                    out,
                    Effect::Out(seats),
                    if self.rules.is_refereed() { Rule::B11 } else { Rule::TablesWord },
                );
            }
        }
        for seat in seats.iter() {
            self.hands[seat].size = Some(0);
        }
        self.phase = Phase::Over { out: seats, by_counts: false };
        self.catchable = Seats::NONE;
        Ok(())
    }
}
