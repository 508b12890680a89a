//! A claim that lies face down, and a challenge.

use super::{List, POWER_INPUTS, Scene};
use crate::referee::{Phase, Seat};

pub const CLAIM_INPUTS: usize = POWER_INPUTS + 10;
pub const DOUBT_INPUTS: usize = 22;

impl Scene<'_> {
    /// What the open claim would do to this seat.
    pub(super) fn add_open_claim(&self, list: &mut List) {
        let view = self.reading.view;
        let referee = view.referee;
        let Phase::Claimed { play, stack } = referee.phase() else { return };
        let next = referee.next(play.by);
        list.power(referee.rules().power_of(play.card));
        list.flag(play.card.is_wild());
        list.flag(next == view.me);
        list.flag(view.partners.contains(next));
        list.count(stack, 4.0);
        list.number(2.0 / f32::from(1 + view.size(next)));
        let giver = referee.hand_brought_by(play, view.me);
        list.number(
            giver.map_or(0.0, |seat| (f32::from(view.size(seat)) - view.hand.len() as f32) / 3.0),
        );
        let claimants_gain = referee.hand_brought_by(play, play.by);
        list.number(claimants_gain.map_or(0.0, |seat| 2.0 / f32::from(view.size(seat).max(1))));
        let top = play.card;
        list.flag(top.color.is_some_and(|color| self.holding.suit(color).cards == 0));
        list.flag(self.holding.left_after_run(top) == self.holding.cards);
        list.flag(self.holding.left_after_run(top) == 0);
    }

    /// The evidence that a challenge of that seat would succeed.
    pub(super) fn add_doubt(&self, list: &mut List, of: Seat) {
        let reading = self.reading;
        let view = reading.view;
        let tells = &reading.memory.tells;
        let honest = reading.had_the_cards(of);
        let chance = reading.chance_of_lie(of);
        list.one_of(view.size(of), 6);
        list.flag(honest < 0.005);
        list.number(honest.sqrt() * 2.0);
        list.number(chance * 4.0 - 2.0);
        list.number(reading.was_stuck(of) * 2.0);
        list.number(tells.lies[of].estimate() * 4.0 - 1.0);
        list.number(1.0 / (1.0 + tells.lies[of].chances).sqrt());
        list.number(tells.draws[of].estimate() * 4.0 - 1.0);
        list.number(reading.memory.hands[of].holds(|_| true) / f32::from(1 + view.size(of)));
        let Phase::Claimed { play, .. } = view.referee.phase() else { return };
        let Some(claimed) = view.referee.rules().claimed_card(play.card) else { return };
        let claims = &reading.memory.unchecked_claims;
        list.one_of(view.unseen_copies(claimed), 3);
        list.number(reading.memory.hands[of].holds(|card| card == claimed));
        list.count(claims.iter().filter(|&&other| other == claimed).count(), 1.0);
        list.flag(play.card.color != view.referee.color());
        list.flag(reading.memory.claimed_a_drawn_card);
    }
}
