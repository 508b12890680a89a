//! Taking a turn: playing, claiming, drawing and passing (B3, B4, L2), in turn or by jumping in.

use super::{Effect, Judged, Match, Owed, Phase, Play, Referee, Refusal, Rule, Ruling, Seat, Seats, Switch};
use crate::cards::{Face, Kinds};

impl Referee {
    #[inline(always)]
    pub(super) fn play(&mut self, play: Play, face_down: bool, out: &mut Ruling) -> Judged {
        self.rules.check_way_up(play.card, face_down)?;
        let in_turn = match self.check_in_turn(play) {
            Ok(stack) => Some(stack),
            Err(_) if self.jumps_in(play) => None,
            Err(refusal) => return Err(refusal),
        };
        let play = Play { swap: self.swap_target(play)?, ..play };
        let stack = in_turn.unwrap_or_else(|| self.cancel_top_card(out));
        let rule = match play.card.face {
            _ if self.turn.is_some_and(|turn| turn != play.by) => Rule::JumpIn,
            _ if stack > 0 => Rule::Stacking,
            Some(Face::WildFour) if face_down => Rule::L11,
            Some(Face::WildFour) if self.rules.guards_wild_four() => Rule::C2,
            Some(Face::WildFour) => Rule::FreeWildFour,
            Some(Face::WildLiar) => Rule::W1,
            _ if face_down => Rule::L2,
            _ => Rule::B3,
        };
        self.begin_turn(play.by);
        self.lose(play.by, 1);
        self.require_call(play.by);
        if face_down {
            self.rule(out, Effect::Claims(play), rule);
            self.phase = Phase::Claimed { play, stack };
        } else {
            self.rule(out, Effect::Plays(play), rule);
            let sequel = self.take_effect(play, stack, out);
            self.conclude(play.by, sequel, Rule::B11, out);
        }
        Ok(())
    }

    /// The cards that, truthfully named, could be this seat's play in turn.
    #[inline(always)]
    pub fn playable(&self, by: Seat) -> Kinds {
        match (self.phase, self.top.filter(|_| self.turn == Some(by)).and_then(Match::all_on)) {
            (Phase::Open | Phase::Drawn { dry: false, .. }, Some(matching)) => matching,
            (Phase::Owed(Owed { may_stack: false, .. }) | Phase::Naming(_), _) => Kinds::default(),
            _ => {
                let cards = self.rules.deck().cards().iter().copied();
                cards.filter(|&card| self.check_in_turn(Play::new(by, card.into())).is_ok()).collect()
            }
        }
    }

    /// Checks a play as the turn's own, and gives the total of the stack that it answers.
    #[inline(always)]
    fn check_in_turn(&self, play: Play) -> Result<u8, Refusal> {
        self.check_turn(play.by)?;
        match self.phase {
            Phase::Owed(owed) if owed.may_stack && play.card.face == Some(owed.face) => Ok(owed.cards),
            Phase::Owed(owed) => {
                let rule = if owed.may_stack { Rule::Stacking } else { Rule::B5 };
                Err(Refusal::MustAnswer { seat: owed.victim, cards: owed.cards, rule })
            }
            Phase::Drawn { dry: true, .. } => Err(Refusal::OnlyTheDrawnCard),
            _ => match self.top.filter(|_| self.is_followed()) {
                Some(top) if Match::of(play.card, Some(top)).is_none() => {
                    Err(Refusal::NoMatch { card: play.card, top })
                }
                _ => Ok(0),
            },
        }
    }

    fn check_turn(&self, by: Seat) -> Judged {
        self.turn.filter(|&turn| turn != by).map_or(Ok(()), |turn| Err(Refusal::NotYourTurn(turn)))
    }

    fn jumps_in(&self, play: Play) -> bool {
        self.rules.has(Switch::JumpIn)
            && !matches!(self.phase, Phase::Drawn { .. })
            && self.top.is_none_or(|top| self.rules.may_be_same(play.card, top))
    }

    /// Whether a 7 played now by this seat has to say whose hand it takes.
    pub fn must_name_swap(&self, by: Seat) -> bool {
        self.seats > 2 && (!self.holds(by, 1) || self.rules.has(Switch::SwapOnLastCard))
    }

    #[inline(always)]
    fn swap_target(&self, play: Play) -> Result<Option<Seat>, Refusal> {
        match play.swap {
            None if !self.rules.swaps_on(play.card) => Ok(None),
            Some(_) if !self.rules.swaps_on(play.card) => Err(Refusal::NoSwap),
            Some(target) if target == play.by => Err(Refusal::Oneself),
            Some(target) => Ok(Some(target)),
            None if self.seats == 2 => Ok(Some(self.next(play.by))),
            None if self.hand_size(play.by).is_some() && self.must_name_swap(play.by) => {
                Err(Refusal::MustNameSwap(self.hand_moving_rule()))
            }
            None => Ok(None),
        }
    }

    #[inline(always)]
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
            Phase::Drawn { dry: false, .. } if self.rules.has(Switch::DrawUntilPlayable) => Rule::DrawUntilPlayable,
            Phase::Drawn { .. } => return Err(Refusal::AlreadyDrew),
            _ => Rule::B4,
        };
        self.begin_turn(by);
        let cards = self.take(by, 1);
        self.rule(out, Effect::DrawsByChoice { seat: by, cards }, if cards == 0 { Rule::B8 } else { rule });
        if self.is_followed() {
            self.phase = Phase::Drawn { by, dry: cards == 0 };
        }
        Ok(())
    }

    #[inline(always)]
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
        self.turn = self.turn.map(|_| by);
        (self.phase, self.catchable, self.cancelable) = (Phase::Open, Seats::NONE, None);
    }

    /// A loose round is told whose turn it is, but does not hold anyone to it.
    #[inline(always)]
    pub(super) fn give_turn(&mut self, seat: Seat, rule: Rule, out: &mut Ruling) {
        self.turn = self.turn.map(|_| seat);
        self.phase = Phase::Open;
        self.rule(out, Effect::Turn(seat), rule);
    }
}
