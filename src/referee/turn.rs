//! Taking a turn: playing, claiming, drawing and passing (B3, B4, L2), in turn or by jumping in.

use super::{
    Demand, Effect, Judged, Phase, Play, Power, Referee, Refusal, Rule, Ruling, Seat, Seats, Switch,
};
use crate::cards::Card;

impl Referee {
    pub(super) fn play(&mut self, play: Play, face_down: bool, out: &mut Ruling) -> Judged {
        self.rules.check_way_up(play.card, face_down)?;
        let in_turn = match self.demand_on(play.by).check(play.card) {
            Ok(0) if self.told_stack > 0 && self.rules.power_of(play.card).penalty() > 0 => {
                Some(self.told_stack)
            }
            Ok(stack) => Some(stack),
            Err(_) if self.is_jump_in(play) => None,
            Err(refusal) => return Err(refusal),
        };
        let play = Play { swap: self.swap_target(play)?, ..play };
        let stack = in_turn.unwrap_or_else(|| self.cancel_top_card(out));
        let rule = self.rule_for(play, face_down, stack);
        self.begin_turn(play.by);
        self.lose(play.by, 1);
        self.require_call(play.by);
        if face_down {
            self.rule(out, Effect::Claims(play), rule);
            self.phase = Phase::Claimed { play, stack };
        } else {
            self.rule(out, Effect::Plays(play), rule);
            let after = self.take_effect(play, stack, out);
            self.conclude(play.by, after, Rule::B11, out);
        }
        Ok(())
    }

    /// The rule under which a play is made.
    fn rule_for(&self, play: Play, face_down: bool, stack: u8) -> Rule {
        let power = self.rules.power_of(play.card);
        let is_wild_draw_card = play.card.is_wild() && power.penalty() > 0;
        if self.turn.is_some_and(|turn| turn != play.by) {
            Rule::JumpIn
        } else if stack > 0 {
            Rule::Stacking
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
            Phase::Owed(owed) => Demand::Answer(owed),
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
    }

    fn check_turn(&self, by: Seat) -> Judged {
        match self.turn {
            Some(turn) if turn != by => Err(Refusal::NotYourTurn(turn)),
            _ => Ok(()),
        }
    }

    /// Whether a 7 played now by this seat has to say whose hand it takes.
    pub fn must_name_swap(&self, by: Seat) -> bool {
        self.seats() > 2 && (!self.holds(by, 1) || self.rules.has(Switch::SwapOnLastCard))
    }

    fn swap_target(&self, play: Play) -> Result<Option<Seat>, Refusal> {
        match play.swap {
            None if !self.rules.swaps_on(play.card) => Ok(None),
            Some(_) if !self.rules.swaps_on(play.card) => Err(Refusal::NoSwap),
            Some(target) if target == play.by => Err(Refusal::Oneself),
            Some(target) => Ok(Some(target)),
            None if self.seats() == 2 => Ok(Some(self.next(play.by))),
            None if self.hand_size(play.by).is_some() && self.must_name_swap(play.by) => {
                Err(Refusal::MustNameSwap(self.rules.hand_moving_rule()))
            }
            None => Ok(None),
        }
    }

    pub(super) fn draw(&mut self, by: Seat, out: &mut Ruling) -> Judged {
        self.check_turn(by)?;
        let rule = match self.phase {
            Phase::Owed(owed) => {
                self.phase = Phase::Open;
                let rule = if owed.may_stack { Rule::Stacking } else { Rule::B5 };
                let next = self.hit(by, owed.face, owed.cards, rule, out);
                // Cards that the victim chose to take are past cancelling.
                self.cancelable = None;
                self.lapse_early_call(by);
                self.give_turn(next, rule, out);
                return Ok(());
            }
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
        if self.is_followed() && !matches!(self.phase, Phase::Drawn { .. }) {
            return Err(Refusal::NothingDrawn);
        }
        self.rule(out, Effect::Keeps(by), Rule::B4);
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
        self.move_turn_to(seat);
        self.phase = Phase::Open;
        self.rule(out, Effect::Turn(seat), rule);
    }
}
