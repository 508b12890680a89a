//! Putting a card down, or naming a color.

use super::{List, POWER_INPUTS, Scene};
use crate::bots::hard::holding::{Holding, rank_bit};
use crate::cards::{Card, Color, Face, Noted};
use crate::dealer::Action;
use crate::referee::{Phase, Play, Power, Seat};

/// So many of the next players are told apart.
const SEATS_AHEAD: usize = 5;

const CARD_INPUTS: usize = 2 * POWER_INPUTS + 16;
const COLOR_INPUTS: usize = 46;
const EFFECT_INPUTS: usize = 24;
const LAP_INPUTS: usize = 5 + 3 * SEATS_AHEAD;
const BLUFF_INPUTS: usize = 16;
pub const INPUTS: usize = CARD_INPUTS + COLOR_INPUTS + EFFECT_INPUTS + LAP_INPUTS + BLUFF_INPUTS;

impl Scene<'_> {
    pub(super) fn add_play(&self, list: &mut List, action: Option<Action>) {
        let view = self.reading.view;
        let next = view.referee.next(view.me);
        match action {
            Some(action @ (Action::Play(play, card) | Action::Claim(play, card))) => {
                let left = self.left_after(card, view.referee.rules().power_of(play.card));
                let after = view.referee.next_player_after(play);
                let follower = if after == view.me { next } else { after };
                list.part(CARD_INPUTS, |list| self.add_card(list, card, play.card, &left));
                list.part(COLOR_INPUTS, |list| self.add_color(list, play.card, &left, follower));
                list.part(EFFECT_INPUTS, |list| self.add_effect(list, play, &left, after));
                list.part(LAP_INPUTS, |list| self.add_lap(list, play, &left, after));
                list.part(BLUFF_INPUTS, |list| self.add_bluff(list, action, play, card));
            }
            Some(Action::Lay { card, .. }) => {
                let left = self.left_after(card, Power::None);
                self.add_card(list, card, Noted::SOME_NUMBER, &left);
            }
            Some(Action::Name(_, color)) => {
                let named = Noted::new(color, Face::Wild);
                list.part(CARD_INPUTS, |_| {});
                self.add_color(list, named, &self.holding, next);
            }
            _ => {}
        }
    }

    fn left_after(&self, card: Card, power: Power) -> Holding {
        let played = self.held.iter().position(|held| held.card == card);
        let others = self.held.iter().enumerate().filter(|&(place, _)| Some(place) != played);
        let goes_along = |other: Card| power == Power::DiscardsAll && other.color == card.color;
        Holding::of(others.map(|(_, held)| held).filter(|held| !goes_along(held.card)))
    }

    /// The card that leaves the hand, and what it is `said` to be.
    fn add_card(&self, list: &mut List, card: Card, said: Noted, left: &Holding) {
        let rules = self.reading.view.referee.rules();
        list.power(rules.power_of(said));
        list.power(if said.face == Some(card.face) { Power::None } else { rules.power(card.face) });
        list.flag(said.is_wild());
        list.flag(card.face.is_wild());
        list.flag(rules.is_liar_card(card));
        list.number((self.holding.worth - left.worth) * 2.0);
        list.count(self.holding.cards - left.cards - 1, 2.0);
        list.one_of(card.color.map_or(left.wilds, |color| left.suit(color)).cards, 3);
        let twins = left.colors.iter().filter(|suit| suit.ranks & rank_bit(card) != 0);
        list.some_of(twins.count(), 2);
        list.some_of(left.colors_held(), 4);
        let ranks = left.colors.iter().fold(0, |ranks, suit| ranks | suit.ranks);
        list.count(ranks.count_ones() as usize, 6.0);
        list.flag(left.cards == 0);
    }

    /// How the card that would lie on top suits the hand that is `left`, and the others.
    fn add_color(&self, list: &mut List, top: Noted, left: &Holding, follower: Seat) {
        let reading = self.reading;
        let view = reading.view;
        let referee = view.referee;
        let Noted { color: Some(color), face: Some(face) } = top else { return };
        let suit = left.suit(color);
        list.one_of(suit.cards, 5);
        list.some_of(suit.attacks, 2);
        list.some_of(suit.cards - suit.attacks, 2);
        list.count(suit.liar_cards, 2.0);
        list.flag(suit.hand_movers > 0);
        list.flag(suit.cards == left.longest());
        let others = referee.colors().into_iter().filter(|&other| other != color);
        list.count(others.filter(|&other| left.suit(other).ranks & suit.ranks != 0).count(), 1.0);
        list.one_of(left.left_after_run(top), 7);
        list.count(left.cards - left.left_after_run(top), 3.0);
        list.flag(Some(color) != referee.color());
        list.number(reading.loose_share(Some(color)) * 12.0 - 2.8);
        let follows = reading.holds_match(follower, color, face);
        list.number(follows * 2.0 - 1.0);
        list.number(reading.holds_color(follower, color) * 2.0 - 1.0);
        list.number((1.0 - follows) * (1.0 - reading.holds_wild(follower)) * 2.0);
        list.flag(reading.memory.hands[follower].named == Some(color));
        let known = &reading.memory.hands[follower];
        let fits = |card: Card| card.color == Some(color) || card.face == face;
        let power = |card: Card| referee.rules().power(card.face);
        list.number(known.holds(|card| fits(card) && power(card).moves_hands()));
        list.number(known.holds(|card| fits(card) && power(card).attacks()));
        list.number(self.share_that_leads_back(color, face, left) * 2.0 - 1.0);
        list.flag(view.partners.contains(follower));
        if referee.still_in().len() > 2 {
            list.one_of(view.size(follower).saturating_sub(1), 5);
            self.add_others_chances(list, color);
        }
    }

    /// Of the cards that could go on top next, the share on which the hand could play again.
    fn share_that_leads_back(&self, color: Color, face: Face, left: &Holding) -> f32 {
        let ranks = left.colors.iter().fold(0, |ranks, suit| ranks | suit.ranks);
        let (mut fitting, mut leading_back) = (0.0, 0.0);
        for other in self.reading.view.referee.colors() {
            let all_ranks = u32::MAX;
            let fits =
                if other == color { all_ranks } else { rank_bit(Card::colored(other, face)) };
            let answered = if left.suit(other).cards > 0 { all_ranks } else { ranks };
            fitting += self.reading.loose_of(other, fits);
            leading_back += self.reading.loose_of(other, fits & answered);
        }
        leading_back / f32::max(fitting, 1.0)
    }

    /// Whether those who are nearly out have the color.
    fn add_others_chances(&self, list: &mut List, color: Color) {
        let view = self.reading.view;
        let holds = |seat| self.reading.holds_color(seat, color);
        for cards in 1..=3 {
            let short = view.opponents().filter(|&seat| view.size(seat) == cards);
            list.number(short.map(holds).sum::<f32>() * 2.0);
        }
        let keep_the_color = view.others().map(holds).sum::<f32>() / view.others().count() as f32;
        list.number(keep_the_color * 4.0 - 2.0);
        list.number(holds(view.referee.previous(view.me)) * 2.0 - 1.0);
        list.number(view.partners.iter().map(holds).sum::<f32>() * 2.0);
    }

    /// What it does to the others. `after` is the next to play.
    fn add_effect(&self, list: &mut List, play: Play, left: &Holding, after: Seat) {
        let reading = self.reading;
        let view = reading.view;
        let referee = view.referee;
        let rules = referee.rules();
        let power = rules.power_of(play.card);
        list.flag(after == view.me);
        list.part(9, |list| {
            let victim = match power {
                Power::ReversesAndDraws(_) => referee.previous(view.me),
                _ if power.attacks() => referee.next(view.me),
                _ => return,
            };
            let stack = if let Phase::Owed(owed) = referee.phase() { owed.cards } else { 0 };
            list.one_of(view.size(victim).saturating_sub(1), 4);
            list.flag(view.partners.contains(victim));
            list.number(self.nearness_to_knockout(victim, stack.saturating_add(power.penalty())));
            if let Some(face) = play.card.face.filter(|&face| rules.stacks_on(face, face)) {
                list.number(
                    reading.holds_any(victim, |card| rules.stacks_on(card.face, face)) * 2.0,
                );
                list.flag(left.largest_penalty >= power.penalty());
                list.count(left.largest_penalty, 4.0);
            }
        });
        list.part(10, |list| {
            let giver = referee.hand_brought_by(play, view.me).filter(|_| left.cards > 0);
            let Some(giver) = giver else { return };
            let known = &reading.memory.hands[giver];
            list.number((left.cards as f32 - f32::from(view.size(giver))) / 3.0);
            list.one_of(view.size(giver).saturating_sub(1), 4);
            list.flag(view.partners.contains(giver));
            list.number(known.holds(|card| rules.power(card.face).moves_hands()));
            list.number(known.holds(|card| card.face.is_wild()));
            list.count(left.sum(|suit| suit.hand_movers), 1.0);
            list.count(left.wilds.cards, 1.0);
        });
        if power == Power::Flips {
            let backs = || view.backs.of(referee.next(view.me));
            list.count(backs().filter(|back| back.face.is_wild()).count(), 1.0);
            list.count(backs().filter(|back| rules.power(back.face).attacks()).count(), 2.0);
            list.count(
                backs()
                    .map(|back| usize::from(rules.power(back.face).penalty()))
                    .sum::<usize>(),
                5.0,
            );
            let colors = referee.side().other().colors().into_iter();
            list.count(
                colors
                    .filter(|&color| backs().any(|back| back.color == Some(color)))
                    .count(),
                2.0,
            );
        }
    }

    /// What may happen before this seat's next turn. `after` is the next to play.
    fn add_lap(&self, list: &mut List, play: Play, left: &Holding, after: Seat) {
        let view = self.reading.view;
        let referee = view.referee;
        let power = referee.rules().power_of(play.card);
        let Some(color) = play.card.color.filter(|_| !power.moves_hands()) else { return };
        let reverses = matches!(power, Power::Reverses | Power::ReversesAndDraws(_));
        let direction = if reverses { referee.direction().flipped() } else { referee.direction() };
        let around =
            std::iter::successors(Some(after), |&seat| Some(referee.neighbor(seat, direction)));
        let seats = around.take(referee.seats()).take_while(|&seat| seat != view.me);
        let lap = self.forecaster.lap(color, seats.clone());
        let suits = || lap.colors.iter().zip(&left.colors);
        let fits: f32 = suits()
            .filter(|(_, suit)| suit.cards > 0)
            .map(|(chance, _)| chance)
            .sum();
        list.number(lap.out * 3.0);
        list.number(lap.down_to_one * 2.0);
        list.number(lap.draws * 3.0);
        list.number((1.0 - fits) * 3.0);
        list.number(suits().map(|(chance, suit)| chance * suit.cards as f32).sum());
        for seat in seats.take(SEATS_AHEAD).filter(|_| referee.still_in().len() > 2) {
            list.some_of(if view.size(seat) <= 3 { view.size(seat) } else { 0 }, 3);
        }
    }

    /// Whether it can be challenged, and how it would look to the others.
    fn add_bluff(&self, list: &mut List, action: Action, play: Play, card: Card) {
        let reading = self.reading;
        let view = reading.view;
        let rules = view.referee.rules();
        let is_face_down = matches!(action, Action::Claim(..));
        if !is_face_down && !rules.guards(card.face) {
            return;
        }
        let is_lie = view.is_bluff(action);
        let hides_regular_card = is_face_down && !rules.is_liar_card(card);
        for is_so in [!is_lie, is_lie, hides_regular_card] {
            list.flag(is_so);
            list.number(if is_so { reading.scrutiny() * 2.0 } else { 0.0 });
        }
        let Some(claimed) = rules.claimed_card(play.card) else { return };
        let seen = view.seen_by_all().filter(|&other| other == claimed).count();
        let unseen_by_others = usize::from(rules.deck().copies(claimed)).saturating_sub(seen);
        let as_others_see_it = &reading.memory.hands[view.me];
        let is_known_here = as_others_see_it.holds(|other| other == claimed);
        let could_be_unseen: f32 = as_others_see_it
            .unseen
            .iter()
            .map(|unseen| unseen.weight(claimed))
            .sum();
        let held_by_others: f32 =
            view.opponents().map(|seat| reading.holds_card(seat, claimed)).sum();
        let claims = &reading.memory.unchecked_claims;
        list.one_of(unseen_by_others, 3);
        list.number(is_known_here.min(1.0));
        list.number(could_be_unseen.sqrt());
        list.flag(is_known_here + could_be_unseen < 0.2);
        list.number(held_by_others * 2.0);
        list.count(claims.iter().filter(|&&other| other == claimed).count(), 1.0);
    }
}
