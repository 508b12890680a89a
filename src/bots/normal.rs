//! `normal`: rules of thumb. It saves wilds, favors its long color, attacks a short hand, bluffs,
//! and counts cards.

use super::habits::{self, chance, count_color, longest_color, shortest_hand};
use super::{Dice, Temper};
use crate::cards::Card;
use crate::dealer::{Action, View};
use crate::referee::{Phase, Play, Power, Stacking};
use rand::RngExt;
use rand::seq::IteratorRandom;

pub fn answer(is_my_turn: bool, view: &View, temper: Temper, dice: &mut Dice) -> Option<Action> {
    if is_my_turn {
        return Some(take_turn(view, temper, dice));
    }
    let challenge = |claim: Play| {
        chance(doubt(view, claim), temper.leanings().doubting, dice)
            .then_some(Action::Challenge { by: view.me, of: claim.by })
    };
    habits::catch(view)
        .or_else(|| habits::open_claim(view).and_then(challenge))
        .or_else(|| jump_in(view))
}

pub fn jump_in(view: &View) -> Option<Action> {
    let card = view.referee.jump_in_card(view.me, view.hand)?;
    let action = view.truthfully(card, longest_color(view), shortest_hand(view));
    (view.allows(action) && swap_gain(view, card) >= 0.0).then_some(action)
}

/// How readily it challenges the claim.
fn doubt(view: &View, claim: Play) -> f32 {
    let copies = view
        .referee
        .rules()
        .claimed_card(claim.card)
        .map_or(0, |card| view.unseen_copies(card));
    let is_next = view.referee.next(claim.by) == view.me;
    let hits_me = (is_next && !claim.card.is_number()) || claim.swap == Some(view.me);
    match view.size(claim.by) {
        _ if copies == 0 => 1.0,
        0 => 1.0,
        1 => 0.5,
        _ if hits_me => 0.3,
        2 | 3 => 0.2,
        _ => 0.08,
    }
}

fn take_turn(view: &View, temper: Temper, dice: &mut Dice) -> Action {
    let by = view.me;
    match view.referee.phase() {
        // A wrong guess is free, and a short hand is the likeliest to lack the color.
        Phase::WildChallenge(wild) if wild.by == by => habits::to_doubt(view, wild)
            .iter()
            .min_by_key(|&seat| view.size(seat))
            .map_or(Action::Stop(by), |of| Action::Challenge { by, of }),
        Phase::WildChallenge(_) => least_useful(view, habits::layable(view))
            .map_or(Action::Stop(by), |card| habits::lay(view, card, dice)),
        Phase::Naming(_) => Action::Name(by, habits::color_to_name(view)),
        Phase::Owed(owed)
            if owed.may_challenge
                && !view.partners.contains(owed.by)
                && view.playable().next().is_none()
                && view.size(owed.by) > 5
                && chance(0.2, temper.leanings().doubting, dice) =>
        {
            Action::Challenge { by, of: owed.by }
        }
        _ => {
            let way_out = habits::draw_or_pass(view);
            let best = view
                .playable()
                .map(|card| (worth(view, card), card))
                .max_by(|a, b| a.0.total_cmp(&b.0));
            let is_adding = matches!(view.referee.phase(), Phase::Adding(_));
            let may_wait = view.pile > 10
                && view.hand.len() < most_to_wait_with(view)
                && !is_adding
                && view.allows(way_out);
            match best.filter(|&(worth, _)| worth > WAITING || !may_wait) {
                Some((_, card)) => view.truthfully(card, longest_color(view), shortest_hand(view)),
                None => bluff(view, temper, dice).unwrap_or(way_out),
            }
        }
    }
}

/// A card worth less than this is better kept, at the price of a draw.
const WAITING: f32 = -8.0;

fn most_to_wait_with(view: &View) -> usize {
    view.referee
        .rules()
        .knockout_limit()
        .map_or(12, |limit| 12.min(usize::from(limit) / 2))
}

fn worth(view: &View, card: Card) -> f32 {
    usual_worth(view, card) + own_worth(view, card)
}

/// What the powers that only some games have add to a card's worth, or take from it.
fn own_worth(view: &View, card: Card) -> f32 {
    let referee = view.referee;
    let rules = referee.rules();
    let next = referee.next(view.me);
    let power = rules.power(card.face);
    let is_owed = matches!(referee.phase(), Phase::Owed(_));
    let knocks_out = rules
        .knockout_limit()
        .is_some_and(|limit| view.size(next) + power.penalty() >= limit);
    match power {
        _ if power.attacks() && view.partners.contains(next) && !is_owed => -4.0,
        // It would come back to its own player.
        Power::ReversesAndDraws(_) if referee.still_in().len() == 2 => -2.5,
        Power::Draws(_) if knocks_out => 10.0,
        // The smallest answer keeps the larger ones for the next.
        Power::Draws(cards) if rules.stacking == Some(Stacking::Upward) => -0.2 * f32::from(cards),
        Power::DiscardsAll => {
            2.0 * card
                .color
                .map_or(0.0, |color| count_color(view.hand, color) as f32 - 2.0)
        }
        Power::SwapsHands if card.face.is_wild() => (3.0 * swap_gain(view, card)).max(-6.0),
        Power::ShufflesHands => {
            let all: f32 = view.others().map(|seat| f32::from(view.size(seat))).sum();
            let own = view.hand.len() as f32 - 1.0;
            let share = (all + own) / referee.still_in().len() as f32;
            if own == 0.0 { 0.0 } else { (3.0 * (own - share)).max(-6.0) }
        }
        // It sees the backs that would become the next player's cards.
        Power::Flips => {
            let wilds = view.backs.of(next).filter(|back| back.face.is_wild());
            0.5 - wilds.count() as f32
        }
        _ => 0.0,
    }
}

fn usual_worth(view: &View, card: Card) -> f32 {
    let next = view.referee.next(view.me);
    let hand = view.hand;
    let power = view.referee.rules().power(card.face);
    let threat = view.size(next) <= 2 && !view.partners.contains(next);
    let heads_up = view.referee.still_in().len() == 2;
    let makes_them_draw = power.makes_someone_draw();
    let Some(color) = card.color else {
        let colored = hand.iter().filter(|card| card.color.is_some()).count();
        let pressed =
            matches!(view.referee.phase(), Phase::Owed(_)) || view.size(shortest_hand(view)) <= 2;
        return if makes_them_draw && threat {
            3.0
        } else if heads_up && !pressed && colored > 2 {
            -10.0
        } else {
            -5.0
        };
    };
    let follow_ups = count_color(hand, color) as f32 - 1.0;
    let linked = hand
        .iter()
        .any(|other| other.face == card.face && other.color != card.color);
    let action = if card.face.is_number() {
        swap_gain(view, card) * 3.0
    } else if matches!(power, Power::DiscardsAll | Power::Flips) {
        0.0
    } else if threat {
        if makes_them_draw { 8.0 } else { 5.0 }
    } else if heads_up && (follow_ups > 0.0 || linked) {
        // Between two players an action card is a free turn, which is of use only with a card to
        // follow it.
        3.0
    } else {
        -0.5
    };
    follow_ups + action - if linked && card.face.is_number() { 0.4 } else { 0.0 }
}

/// How many cards fewer it would hold for moving hands with this card.
fn swap_gain(view: &View, card: Card) -> f32 {
    if view.hand.len() == 1 {
        return 0.0;
    }
    let play = Play { swap: Some(shortest_hand(view)), ..Play::new(view.me, card.into()) };
    let from = view.referee.hand_brought_by(play, view.me);
    from.map_or(0.0, |seat| view.hand.len() as f32 - 1.0 - f32::from(view.size(seat)))
}

pub fn least_useful(view: &View, cards: impl Iterator<Item = Card>) -> Option<Card> {
    cards.min_by_key(|card| {
        // A wild is the last card to give up, and an action card comes after a number of its color.
        let Some(color) = card.color else { return usize::MAX };
        2 * count_color(view.hand, color) + usize::from(!card.face.is_number())
    })
}

pub fn bluff(view: &View, temper: Temper, dice: &mut Dice) -> Option<Action> {
    // A last card is always challenged.
    if view.hand.len() == 1 || !chance(0.6, temper.leanings().lying, dice) {
        return None;
    }
    let rules = view.referee.rules();
    let hidden = habits::cards_to_hide(view).iter().copied();
    let card = least_useful(
        view,
        hidden.filter(|&card| rules.is_liar_card(card) && card.color.is_some()),
    )?;
    let believable = || habits::claimable(view).filter(|&claim| view.unseen_copies(claim) > 0);
    let boldest = believable()
        .max_by(|&a, &b| worth(view, a).total_cmp(&worth(view, b)))
        .filter(|_| dice.random_ratio(1, 3));
    let claim = boldest
        .or_else(|| believable().filter(|claim| !rules.has_effect(claim.face)).choose(dice))?;
    Some(Action::Claim(view.naming(claim, longest_color(view), shortest_hand(view)), card))
}
