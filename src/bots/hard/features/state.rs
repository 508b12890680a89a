//! The situation, whatever is done next.

use super::{Features, List, Scene};
use crate::bots::habits::shortest_hand;
use crate::bots::hard::holding::Holding;
use crate::cards::{Card, Noted};
use crate::referee::{Phase, Power, Seat, Switch};
use crate::score::Mode;

pub const HOLDING_INPUTS: usize = 42;
const SEAT_INPUTS: usize = 18;
const TABLE_INPUTS: usize = 47;
const TELLS_INPUTS: usize = 8;
const STAKES_INPUTS: usize = 6;
pub const INPUTS: usize =
    13 + HOLDING_INPUTS + 3 * SEAT_INPUTS + TABLE_INPUTS + TELLS_INPUTS + STAKES_INPUTS;

pub fn add_holding(list: &mut List, holding: &Holding, top: Noted) {
    list.part(HOLDING_INPUTS, |list| {
        list.some_of(holding.wilds.cards, 3);
        list.some_of(holding.wilds.attacks, 3);
        list.one_of(holding.numbers, 7);
        list.some_of(holding.sum(|suit| suit.attacks) - holding.wilds.attacks, 4);
        list.count(holding.penalties, 6.0);
        list.count(holding.largest_penalty, 4.0);
        list.count(holding.sum(|suit| suit.liar_cards), 3.0);
        list.some_of(holding.sum(|suit| suit.hand_movers), 2);
        list.some_of(holding.colors_held(), 4);
        list.count(holding.longest(), 3.0);
        let in_force = top.color.map(|color| holding.suit(color)).unwrap_or_default();
        list.one_of(in_force.cards, 4);
        list.flag(in_force.attacks > 0);
        list.flag(in_force.hand_movers > 0);
        list.one_of(holding.left_after_run(top), 7);
        list.count(holding.cards - holding.left_after_run(top), 3.0);
        list.number(holding.worth / 2.0);
    });
}

impl Scene<'_> {
    pub fn of_state(&self) -> Features {
        let view = self.reading.view;
        let mut list = List::from(0);
        list.one_of(view.hand.len().saturating_sub(1), 10);
        list.count(view.hand.len(), 8.0);
        list.number(self.nearness_to_knockout(view.me, 0));
        let known = self.reading.memory.hands[view.me].holds(|_| true);
        list.number(known / view.hand.len().max(1) as f32);
        add_holding(&mut list, &self.holding, view.referee.top().unwrap_or_default());
        for seat in self.seats_that_matter() {
            list.part(SEAT_INPUTS, |list| {
                if let Some(seat) = seat {
                    self.add_seat(list, seat);
                }
            });
        }
        list.part(TABLE_INPUTS, |list| self.add_table(list));
        list.part(TELLS_INPUTS, |list| self.add_tells(list));
        list.part(STAKES_INPUTS, |list| self.add_stakes(list));
        list.features
    }

    /// The next player and, at a table of more than two, the one before and the shortest hand.
    pub(super) fn seats_that_matter(&self) -> [Option<Seat>; 3] {
        let view = self.reading.view;
        let has_others = view.referee.still_in().len() > 2;
        [
            Some(view.referee.next(view.me)),
            has_others.then(|| view.referee.previous(view.me)),
            has_others.then(|| shortest_hand(view)),
        ]
    }

    /// Grows toward 2 as the seat, with so many more cards, nears the limit.
    pub(super) fn nearness_to_knockout(&self, seat: Seat, more: u8) -> f32 {
        let view = self.reading.view;
        let Some(limit) = view.referee.rules().knockout_limit() else { return 0.0 };
        let room = limit.saturating_sub(view.size(seat)).saturating_sub(more);
        8.0 / f32::from(4 + room)
    }

    fn add_seat(&self, list: &mut List, seat: Seat) {
        let reading = self.reading;
        let view = reading.view;
        let rules = view.referee.rules();
        let belief = &reading.memory.hands[seat];
        list.one_of(view.size(seat).saturating_sub(1), 8);
        list.count(view.size(seat), 8.0);
        list.flag(view.partners.contains(seat));
        list.number(match view.referee.top() {
            Some(Noted { color: Some(color), face: Some(face) }) => {
                reading.holds_match(seat, color, face)
            }
            _ => 0.0,
        });
        list.number(reading.holds_wild(seat) * 2.0);
        list.count(belief.surprises, 1.0);
        list.number(belief.holds(|_| true) / f32::from(view.size(seat).max(1)));
        list.number(belief.holds(|card| rules.power(card.face).moves_hands()));
        list.number(belief.holds(|card| rules.power(card.face).attacks()) / 2.0);
        list.number(belief.holds(|card| rules.is_liar_card(card)) / 2.0);
        list.number(self.nearness_to_knockout(seat, 0));
    }

    fn add_table(&self, list: &mut List) {
        let reading = self.reading;
        let view = reading.view;
        let referee = view.referee;
        let rules = referee.rules();
        list.one_of(referee.still_in().len().saturating_sub(2), 5);
        let shortest = shortest_hand(view);
        list.some_of(view.others().position(|seat| seat == shortest).unwrap_or(0), 4);
        for place in 1..4 {
            let size = view.others().nth(place).map_or(0, |seat| view.size(seat));
            list.some_of(if size <= 4 { size } else { 0 }, 4);
        }
        list.number(
            view.opponents()
                .map(|seat| 1.0 / f32::from(view.size(seat).max(1)))
                .sum(),
        );
        list.count(view.opponents().filter(|&seat| view.size(seat) <= 2).count(), 2.0);
        let partners = view.others().filter(|&seat| view.partners.contains(seat));
        list.some_of(partners.map(|seat| view.size(seat)).min().unwrap_or(0), 5);
        list.number(10.0 / (10 + view.pile) as f32);
        list.count(reading.memory.plays, 100.0);
        let phase: usize = match referee.phase() {
            Phase::Drawn { .. } => 1,
            Phase::Claimed { .. } => 2,
            Phase::Owed(_) => 3,
            Phase::WildChallenge(_) => 4,
            Phase::Naming(_) => 5,
            _ => 0,
        };
        list.some_of(phase, 5);
        list.count(if let Phase::Owed(owed) = referee.phase() { owed.cards } else { 0 }, 6.0);
        list.flag(rules.stacking.is_some());
        list.flag(rules.has(Switch::DrawUntilPlayable));
        list.flag(rules.has(Switch::MustPlay));
        list.flag(rules.guards_wild_four());
        let power = |card: Card| rules.power(card.face);
        let share = |is_one: &dyn Fn(Card) -> bool| {
            reading.loose_mean(|card| f32::from(u8::from(is_one(card))))
        };
        list.number(reading.loose_share(None) * 10.0);
        list.number(reading.loose_mean(|card| power(card).penalty().into()));
        list.number(share(&|card| power(card).moves_hands()) * 6.0);
        list.number(share(&|card| power(card) == Power::Flips) * 12.0);
        list.number(referee.color().map_or(0.0, |color| reading.loose_share(Some(color))) * 4.0);
        // Only the back of the pile's top card can be seen, and only where cards have two sides.
        list.flag(view.backs.pile.is_some_and(|back| back.face.is_wild()));
    }

    fn add_tells(&self, list: &mut List) {
        let view = self.reading.view;
        let tells = &self.reading.memory.tells;
        if !view.referee.rules().has_challenges() {
            return;
        }
        let next = view.referee.next(view.me);
        let before = view.referee.previous(view.me);
        list.number(self.reading.scrutiny() * 2.0 - 1.0);
        list.number(tells.doubts[next].estimate() * 2.0 - 1.0);
        list.number(1.0 / (1.0 + tells.doubts[next].chances).sqrt());
        list.number(tells.lies[before].estimate() * 2.0);
        list.number(tells.draws[next].estimate() * 2.0);
        list.number(tells.lies[view.me].estimate());
        list.number(tells.doubts[view.me].estimate());
    }

    fn add_stakes(&self, list: &mut List) {
        let view = self.reading.view;
        let stakes = &self.reading.memory.stakes;
        let mode: usize = match stakes.mode() {
            Mode::Wins => 0,
            Mode::WinnerTakes => 1,
            Mode::LowestTotal | Mode::Elimination => 2,
        };
        list.one_of(mode, 3);
        let nearness = |seat| {
            stakes
                .to_go(seat)
                .map_or(0.0, |left| 2.0 / (1.0 + stakes.in_hands(left)))
        };
        list.number(nearness(view.me));
        list.number(view.opponents().map(nearness).fold(0.0, f32::max));
    }
}
