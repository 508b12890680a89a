//! Effects whose number of cards only the hand or the pile can tell (M7, M10, F6).
//!
//! That hand's size becomes unknown. It is known again if the very next move says how many it was.

use super::effect::AfterEffect;
use super::{Effect, Judged, Move, Phase, Play, Referee, Refusal, Rule, Ruling, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Uncounted {
    pub seat: Seat,
    /// Whether the cards left the hand.
    pub is_shed: bool,
    size_before: Option<u8>,
    /// The cards that a wrong challenger draws afterwards.
    extra: u8,
    rule: Rule,
}

impl Uncounted {
    pub fn counted_as(self, cards: u8) -> Move {
        if self.is_shed { Move::Sheds(self.seat, cards) } else { Move::Takes(self.seat, cards) }
    }
}

impl Referee {
    pub fn uncounted(&self) -> Option<Uncounted> {
        self.uncounted
    }

    fn await_count(&mut self, seat: Seat, is_shed: bool, extra: u8, rule: Rule) {
        let size_before = self.hands[seat].size.take();
        self.catchable.remove(seat);
        self.uncounted = Some(Uncounted { seat, is_shed, size_before, extra, rule });
    }

    pub(super) fn draw_to_color(&mut self, seat: Seat, extra: u8, rule: Rule, out: &mut Ruling) {
        self.rule(out, Effect::DrawsToColor { seat, color: self.color(), extra }, rule);
        self.called.remove(seat);
        self.await_count(seat, false, extra, rule);
    }

    pub(super) fn discard_all(&mut self, play: Play, out: &mut Ruling) -> AfterEffect {
        if !self.holds(play.by, 0) {
            let effect = Effect::DiscardsAll { seat: play.by, color: play.card.color };
            self.rule(out, effect, Rule::M7);
            self.await_count(play.by, true, 0, Rule::M7);
        }
        AfterEffect::Turn(self.next(play.by), Rule::B1)
    }

    pub(super) fn count(&mut self, made: Move, cards: u8, out: &mut Ruling) -> Judged {
        let uncounted = self.uncounted.filter(|uncounted| uncounted.counted_as(cards) == made);
        let Uncounted { seat, is_shed, size_before, extra, rule } =
            uncounted.ok_or(Refusal::NothingToCount)?;
        if is_shed && size_before.is_some_and(|size| size < cards) {
            return Err(Refusal::BadCounts);
        }
        self.uncounted = None;
        self.hands[seat].size = size_before;
        if is_shed {
            self.shed(seat, cards, out);
            return Ok(());
        }
        let cards = self.take(seat, cards);
        self.drawn[seat] = self.drawn[seat].saturating_add(cards.into());
        self.rule(out, Effect::Took { seat, cards }, rule);
        if extra > 0 && !self.is_full(seat) {
            self.force_draw(seat, extra, rule, out);
        }
        Ok(())
    }

    fn shed(&mut self, seat: Seat, cards: u8, out: &mut Ruling) {
        self.lose(seat, cards);
        self.rule(out, Effect::Shed { seat, cards }, Rule::M7);
        self.lapse_early_call(seat);
        self.require_call(seat);
        if !matches!(self.phase, Phase::Over { .. }) {
            self.end_if_empty(Rule::M7, out);
        }
    }
}
