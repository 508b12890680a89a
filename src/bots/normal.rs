//! `normal`: rules of thumb. It saves wilds, favors its long color, attacks a short hand, bluffs,
//! and counts cards.

use super::habits::{self, chance, count_color, longest_color, shortest_hand};
use super::{Dice, Temper};
use crate::cards::Card;
use crate::dealer::{Action, View};
use crate::referee::{Phase, Play};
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
    let action = view.truthfully(card, longest_color(view.hand), shortest_hand(view));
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
        Phase::WildChallenge(wild) if wild.by == by => wild
            .unchallenged
            .iter()
            .min_by_key(|&seat| view.size(seat))
            .map_or(Action::Stop(by), |of| Action::Challenge { by, of }),
        Phase::WildChallenge(_) => least_useful(view, habits::layable(view))
            .map_or(Action::Stop(by), |card| habits::lay(view, card, dice)),
        Phase::Naming(_) => Action::Name(by, longest_color(view.hand)),
        Phase::Owed(owed)
            if owed.may_challenge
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
            let may_wait = view.pile > 10 && view.hand.len() < 12 && view.allows(way_out);
            match best.filter(|&(worth, _)| worth > WAITING || !may_wait) {
                Some((_, card)) => {
                    view.truthfully(card, longest_color(view.hand), shortest_hand(view))
                }
                None => bluff(view, temper, dice).unwrap_or(way_out),
            }
        }
    }
}

/// A card worth less than this is better kept, at the price of a draw.
const WAITING: f32 = -8.0;

fn worth(view: &View, card: Card) -> f32 {
    let next = view.referee.next(view.me);
    let hand = view.hand;
    let threat = view.size(next) <= 2;
    let heads_up = view.referee.seats() == 2;
    let makes_them_draw = view.referee.rules().power(card.face).penalty() > 0;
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
pub fn swap_gain(view: &View, card: Card) -> f32 {
    if view.hand.len() == 1 {
        return 0.0;
    }
    let play = Play { by: view.me, card: card.into(), swap: Some(shortest_hand(view)) };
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

fn bluff(view: &View, temper: Temper, dice: &mut Dice) -> Option<Action> {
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
    Some(Action::Claim(view.naming(claim, longest_color(view.hand), shortest_hand(view)), card))
}
