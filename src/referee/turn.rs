//! Taking a turn: playing, claiming, drawing and passing (B3, B4, L2), in turn or by jumping in.

use super::effect::AfterEffect;
use super::{
    Demand, Effect, Judged, Phase, Play, Power, Referee, Refusal, Rule, Ruling, Seat, Seats,
    Stacking, Switch,
};
use crate::cards::{Card, Noted};

impl Referee {
    pub(super) fn play(&mut self, play: Play, face_down: bool, out: &mut Ruling) -> Judged {
        self.rules.check_way_up(play.card, face_down)?;
        let side = self.side_for(play)?;
        let in_turn = match self.demand_on(play.by).check(play.card) {
            Ok(0) if self.told_stack > 0 && self.rules.power_of(play.card).penalty() > 0 => {
                Some(self.told_stack)
            }
            Ok(stack) => Some(stack),
            Err(_) if !face_down && self.is_jump_in(play) => None,
            Err(refusal) => return Err(refusal),
        };
        self.check_own_conditions(play, face_down)?;
        let has_drawn = matches!(self.phase, Phase::Drawn { .. });
        let play = Play { swap: self.swap_target(play)?, ..play };
        let stack = in_turn.unwrap_or_else(|| self.cancel_top_card(out));
        let rule = self.rule_for(play, face_down, stack);
        self.side = side;
        self.begin_turn(play.by);
        self.lose(play.by, 1);
        self.require_call(play.by);
        if face_down {
            self.rule(out, Effect::Claims(play), rule);
            self.phase = Phase::Claimed { play, stack };
        } else {
            self.rule(out, Effect::Plays(play), rule);
            let mut after = self.take_effect(play, stack, out);
            if self.may_be_added_to(play.card) && !has_drawn {
                after = AfterEffect::Adding;
            }
            self.conclude(play.by, after, Rule::B11, out);
        }
        Ok(())
    }

    /// Those that hold whatever the top card is.
    fn check_own_conditions(&self, play: Play, face_down: bool) -> Judged {
        let power = self.rules.power_of(play.card);
        let is_added = self.phase == Phase::Adding(play.by);
        if play.card.color.is_some() && !self.rules.is_played_in_a_color(play.card) {
            Err(Refusal::NamesNoColor)
        } else if is_added && (face_down || power != Power::None) {
            Err(Refusal::OnlyThatNumber)
        } else if self.is_barred_as_last(play.by, play.card) {
            Err(Refusal::BadLastCard)
        } else {
            Ok(())
        }
    }

    fn is_barred_as_last(&self, by: Seat, card: Noted) -> bool {
        !self.rules.may_go_out_on(card) && self.holds(by, 1)
    }

    /// A loose round holds nobody to a turn, so it has nothing to keep open.
    fn may_be_added_to(&self, card: Noted) -> bool {
        self.rules.has(Switch::Several)
            && self.is_followed()
            && card.is_number()
            && self.rules.power_of(card) == Power::None
    }

    /// The rule under which a play is made.
    fn rule_for(&self, play: Play, face_down: bool, stack: u8) -> Rule {
        let power = self.rules.power_of(play.card);
        let is_wild_draw_card =
            play.card.is_wild() && power.makes_someone_draw() && power != Power::Roulette;
        if self.turn.is_some_and(|turn| turn != play.by) {
            Rule::JumpIn
        } else if stack > 0 {
            match power {
                Power::Reverses => Rule::ReverseReturns,
                Power::Skips => Rule::SkipPasses,
                _ => self.rules.stacking.map_or(Rule::JumpIn, Stacking::rule),
            }
        } else if matches!(self.phase, Phase::Adding(_)) {
            Rule::Several
        } else if face_down {
            if is_wild_draw_card { Rule::L11 } else { Rule::L2 }
        } else if is_wild_draw_card {
            if self.rules.guards_wild_four() { Rule::C2 } else { Rule::FreeWildFour }
        } else if power == Power::WildChallenge {
            Rule::W1
        } else {
            Rule::B3
        }
    }

    /// What a card must be, to be this seat's play in turn.
    pub fn demand_on(&self, by: Seat) -> Demand {
        if let Err(refusal) = self.check_turn(by) {
            return Demand::NoCard(refusal);
        }
        match self.phase {
            Phase::Owed(owed) => Demand::Answer { owed, top: self.top, rules: self.rules },
            Phase::Adding(_) => Demand::SameNumber(self.top.unwrap_or_default()),
            Phase::Drawn { dry: true, .. } => Demand::NoCard(Refusal::OnlyTheDrawnCard),
            Phase::Naming(_) => Demand::NoCard(Refusal::StillOpen),
            _ => self
                .top
                .filter(|_| self.is_followed())
                .map_or(Demand::AnyCard, Demand::Matching),
        }
    }

    /// Whether the card, truthfully named, could be this seat's play in turn.
    pub fn may_play(&self, by: Seat, card: Card) -> bool {
        self.demand_on(by).is_met_by(card.into())
            && !self.is_barred_as_last(by, card.into())
            && !(self.phase == Phase::Adding(by) && self.rules.is_liar_card(card))
    }

    fn check_turn(&self, by: Seat) -> Judged {
        match self.turn {
            Some(turn) if turn != by => Err(Refusal::NotYourTurn(turn)),
            _ => Ok(()),
        }
    }

    /// Whether a 7 played now by this seat has to say whose hand it takes.
    pub fn must_name_swap(&self, by: Seat) -> bool {
        self.still_in().len() > 2 && (!self.holds(by, 1) || self.rules.has(Switch::SwapOnLastCard))
    }

    fn swap_target(&self, play: Play) -> Result<Option<Seat>, Refusal> {
        match play.swap {
            None if !self.rules.swaps_on(play.card) => Ok(None),
            Some(_) if !self.rules.swaps_on(play.card) => Err(Refusal::NoSwap),
            Some(target) if target == play.by => Err(Refusal::Oneself),
            Some(target) => Ok(Some(target)),
            None if self.still_in().len() == 2 => Ok(Some(self.next(play.by))),
            None if self.hand_size(play.by).is_some() && self.must_name_swap(play.by) => {
                Err(Refusal::MustNameSwap(self.rules.hand_moving_rule(play.card.face)))
            }
            None => Ok(None),
        }
    }

    pub(super) fn draw(&mut self, by: Seat, out: &mut Ruling) -> Judged {
        self.check_turn(by)?;
        let rule = match self.phase {
            Phase::Owed(owed) => {
                self.take_what_is_owed(owed, out);
                return Ok(());
            }
            Phase::Adding(_) => return Err(Refusal::OnlyThatNumber),
            Phase::Drawn { dry: false, .. } if self.rules.has(Switch::DrawUntilPlayable) => {
                Rule::DrawUntilPlayable
            }
            Phase::Drawn { .. } => return Err(Refusal::AlreadyDrew),
            _ => Rule::B4,
        };
        self.begin_turn(by);
        let cards = self.take(by, 1);
        self.rule(
            out,
            Effect::DrawsByChoice { seat: by, cards },
            if cards == 0 { Rule::B8 } else { rule },
        );
        if self.is_followed() {
            self.phase = Phase::Drawn { by, dry: cards == 0 };
        }
        Ok(())
    }

    pub(super) fn pass(&mut self, by: Seat, out: &mut Ruling) -> Judged {
        self.check_turn(by)?;
        match self.phase {
            Phase::Adding(_) => {}
            Phase::Drawn { dry: false, .. } if self.rules.forbids_passing() => {
                return Err(Refusal::MustPlayDrawn);
            }
            Phase::Drawn { .. } => self.rule(out, Effect::Keeps(by), Rule::B4),
            _ if self.is_followed() => return Err(Refusal::NothingDrawn),
            _ => self.rule(out, Effect::Keeps(by), Rule::B4),
        }
        self.lapse_early_call(by);
        self.give_turn(self.next(by), Rule::B1, out);
        Ok(())
    }

    fn begin_turn(&mut self, by: Seat) {
        self.move_turn_to(by);
        self.phase = Phase::Open;
        self.catchable = Seats::NONE;
        self.cancelable = None;
    }

    /// A loose round is told whose turn it is, but does not hold anyone to it.
    pub(super) fn move_turn_to(&mut self, seat: Seat) {
        if self.is_followed() {
            self.turn = Some(seat);
        }
    }

    pub(super) fn give_turn(&mut self, seat: Seat, rule: Rule, out: &mut Ruling) {
        self.knock_out_full_hands(out);
        if self.end_if_one_is_left(out) {
            return;
        }
        let seat = if self.knocked_out.contains(seat) { self.next(seat) } else { seat };
        self.move_turn_to(seat);
        self.phase = Phase::Open;
        self.rule(out, Effect::Turn(seat), rule);
    }
}
