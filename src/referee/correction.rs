//! The table's word: bare effects, corrections, and who went out. Where app and table disagree, the
//! table is right.

use super::{
    BySeat, Effect, Judged, Move, Phase, Power, Referee, Refusal, Rule, Rules, Ruling, Seat, Seats,
    Switch,
};

impl Referee {
    pub(super) fn correct(&mut self, made: Move, out: &mut Ruling) -> Judged {
        match made {
            Move::Reverse => self
                .reverse(if self.rules.is_refereed() { Rule::B5 } else { Rule::TablesWord }, out),
            Move::Swap(a, b) if a == b => return Err(Refusal::Oneself),
            Move::Swap(a, b) => self.swap_hands(a, Some(b), self.rule_of(Power::SwapsHands), out),
            Move::Rotate => self.pass_hands(self.rule_of(Power::PassesHands), out),
            Move::Flip => self.note_flip(out)?,
            Move::KnockOut(seat) => self.note_knockout(seat, out)?,
            Move::Misplay(by) => self.misplay(by, out),
            Move::Top(card) => {
                self.rules.check_in_deck(card)?;
                self.side = self.side_showing(card);
                self.top = Some(card);
            }
            Move::Counts(sizes) => {
                self.check_counts(sizes, self.still_in())?;
                self.set_counts(sizes);
            }
            Move::Turn(seat) => self.set_turn(seat, out),
            Move::Follow(seat) => {
                if !self.is_followed() {
                    self.top = None;
                    self.turn = Some(seat);
                }
                self.set_turn(seat, out);
            }
            Move::Stack(_) if self.is_followed() || self.rules.stacking.is_none() => {
                return Err(Refusal::NoStackToTell);
            }
            Move::Stack(_) => {}
            _ => self.unfollow(),
        }
        self.cancelable = None;
        Ok(())
    }

    fn rule_of(&self, moving_hands: Power) -> Rule {
        self.rules.hand_moving_rule(self.rules.face_with(moving_hands))
    }

    /// None of these closes a claim or a turn that it has nothing to do with.
    pub(super) fn note_aside(&mut self, made: Move, out: &mut Ruling) -> Judged {
        match made {
            Move::Seats(ring) => self.reseat(ring, out)?,
            Move::Dealer(seat) => self.dealer = seat,
            Move::Rules(rules) => self.change_rules(rules),
            Move::Count(..) if self.out().is_some() => return Err(Refusal::RoundOver),
            Move::Count(seat, cards) => {
                let mut sizes = BySeat::from_fn(|other| self.hand_size(other));
                sizes[seat] = Some(cards);
                self.uncounted.take_if(|uncounted| uncounted.seat == seat);
                self.check_counts(sizes, Seats::only(seat))?;
                self.set_counts(sizes);
            }
            _ => {}
        }
        Ok(())
    }

    /// The moves after which the seat holds so many cards, once an open claim stands. They leave
    /// that claim open, unless it would have the seat draw more than that.
    pub fn moves_to_count(&self, seat: Seat, cards: u8) -> Vec<Move> {
        let Phase::Claimed { play, .. } = self.phase else { return vec![Move::Count(seat, cards)] };
        let holder = self
            .hand_brought_by(play, seat)
            .filter(|_| self.moves_hands_now(play.by));
        let to_draw = self.if_claim_stands().drawn(seat).saturating_sub(self.drawn(seat));
        match u16::from(cards).saturating_sub(to_draw) {
            0 => vec![Move::Stands, Move::Count(seat, cards)],
            held => vec![Move::Count(holder.unwrap_or(seat), held as u8)],
        }
    }

    /// A penalty that has yet to be drawn can be answered as the new rules say.
    fn change_rules(&mut self, rules: Rules) {
        self.rules = Rules::lenient(self.rules.ruleset, &rules.options());
        if let Phase::Owed(owed) = &mut self.phase {
            owed.may_stack = self.rules.can_be_answered(owed.face);
            owed.may_challenge &= self.rules.guards_wild_four();
        }
    }

    fn set_turn(&mut self, seat: Seat, out: &mut Ruling) {
        if !matches!(self.phase, Phase::Owed(_)) {
            self.give_turn(seat, Rule::TablesWord, out);
        }
    }

    /// Another seat than those `told` may be empty, while its last card lies face down.
    fn check_counts(&self, sizes: BySeat<Option<u8>>, told: Seats) -> Judged {
        let held: u16 = self
            .still_in()
            .iter()
            .filter_map(|seat| sizes[seat])
            .map(u16::from)
            .sum();
        let too_many = held >= self.rules.deck().size() && self.rules.seats_one_deck(self.seats());
        let has_empty_hand = told.iter().any(|seat| sizes[seat] == Some(0));
        if too_many || has_empty_hand { Err(Refusal::BadCounts) } else { Ok(()) }
    }

    fn set_counts(&mut self, sizes: BySeat<Option<u8>>) {
        let fresh = self.phase == Phase::Fresh;
        if fresh || self.is_followed() {
            for seat in self.still_in().iter() {
                let is_corrected = !fresh && self.hands[seat].size != sizes[seat];
                self.hands[seat].size = sizes[seat];
                if is_corrected {
                    self.reset_call(seat);
                }
            }
        }
    }

    pub(super) fn unfollow(&mut self) {
        for seat in self.has_played.iter() {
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
        self.uncounted = None;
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
        // What was left open cannot have knocked out someone who went on to win.
        self.knocked_out = self.knocked_out.without(seats);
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
