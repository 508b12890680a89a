//! The actions that are worth scoring: every honest one, and a few lies.

use crate::bots::habits::{self, longest_color, shortest_hand};
use crate::bots::{Dice, normal};
use crate::cards::Card;
use crate::dealer::{Action, View};
use crate::referee::{Phase, Power};
use rand::seq::IteratorRandom;

pub fn of_offer(view: &View) -> Vec<Option<Action>> {
    if let Some(catch) = habits::catch(view) {
        return vec![Some(catch)];
    }
    let Some(claim) = habits::open_claim(view) else { return vec![normal::jump_in(view)] };
    let challenge = Some(Action::Challenge { by: view.me, of: claim.by });
    let is_own_side = |seat| seat == view.me || view.partners.contains(seat);
    let would_lose_the_round = view
        .referee
        .settled()
        .out()
        .is_some_and(|out| !out.iter().any(is_own_side));
    if would_lose_the_round { vec![challenge] } else { vec![None, challenge] }
}

pub fn of_turn(view: &View, dice: &mut Dice) -> Vec<Action> {
    let by = view.me;
    match view.referee.phase() {
        // A wrong guess is free, so it never stops early.
        Phase::WildChallenge(wild) if wild.by == by && habits::to_doubt(view, wild).is_empty() => {
            vec![Action::Stop(by)]
        }
        Phase::WildChallenge(wild) if wild.by == by => habits::to_doubt(view, wild)
            .iter()
            .map(|of| Action::Challenge { by, of })
            .collect(),
        Phase::WildChallenge(_) => habits::layable(view)
            .map(|card| habits::lay(view, card, dice))
            .collect(),
        Phase::Naming(_) => view.referee.colors().map(|color| Action::Name(by, color)).into(),
        Phase::Adding(_) => vec![honest(view).pop().unwrap_or(Action::Pass(by))],
        phase => {
            let mut actions = honest(view);
            // With the pile low or the hand large, waiting could go on for ever.
            let may_wait = actions.is_empty() || (view.pile > 5 && view.hand.len() < 20);
            let way_out = habits::draw_or_pass(view);
            if may_wait && view.allows(way_out) {
                actions.push(way_out);
            }
            if let Phase::Owed(owed) = phase
                && owed.may_challenge
                && !view.partners.contains(owed.by)
            {
                actions.push(Action::Challenge { by, of: owed.by });
            }
            actions.extend(lies(view, dice));
            actions
        }
    }
}

/// With a classic Wild Draw Four that would be a bluff.
fn honest(view: &View) -> Vec<Action> {
    let mut actions = Vec::new();
    for &card in view
        .in_play()
        .iter()
        .filter(|&&card| view.referee.may_play(view.me, card))
        .filter(|&&card| !view.referee.would_end_badly(view.hand, card))
    {
        let swaps = if view.referee.rules().swaps_on(card.into()) { usize::MAX } else { 1 };
        for color in view
            .referee
            .colors()
            .into_iter()
            .filter(|&color| card.color.is_none_or(|own| own == color))
        {
            for action in view.others().take(swaps).map(|swap| view.truthfully(card, color, swap)) {
                if !actions.contains(&action) {
                    actions.push(action);
                }
            }
        }
    }
    actions
}

/// Its least useful Liar card and Regular card, each claimed as one card of every kind of effect.
fn lies(view: &View, dice: &mut Dice) -> Vec<Action> {
    let rules = view.referee.rules();
    let long = longest_color(view);
    let stuck_with = |liar: bool| {
        let hidden = habits::cards_to_hide(view).iter().copied();
        let of_kind =
            hidden.filter(|&card| rules.is_liar_card(card) == liar && card.color.is_some());
        let unplayable = of_kind.clone().filter(|&card| !view.referee.may_play(view.me, card));
        normal::least_useful(view, unplayable).or(normal::least_useful(view, of_kind))
    };
    // Left free to, it takes six cards again and again in the hope of swapping them away, and
    // rounds drag on. A last card is always challenged.
    let may_risk_six = rules.allows_regular_bluffs() && view.hand.len() == 2;
    let cards: Vec<_> = stuck_with(true)
        .into_iter()
        .chain(stuck_with(false).filter(|_| may_risk_six))
        .collect();
    if cards.is_empty() {
        return Vec::new();
    }
    let legal = habits::claimable(view).filter(|claim| {
        claim
            .color
            .is_none_or(|color| color == long || Some(color) == view.referee.color())
    });
    let (mut claims, plain): (Vec<Card>, Vec<Card>) = legal
        .partition(|claim| rules.has_effect(claim.face) || claim.color != view.referee.color());
    // Nobody can show that a claim is false by holding its card, if this seat has or had it.
    let believable = plain
        .iter()
        .filter(|&&claim| !view.seen_by_all().any(|seen| seen == claim));
    let (safe, open): (Vec<Card>, Vec<Card>) =
        believable.partition(|&&claim| view.unseen_copies(claim) == 0);
    claims.extend(safe.into_iter().choose(dice));
    claims.extend(open.into_iter().choose(dice));
    let reverse_helps = view.referee.seats() == 2 || view.size(view.referee.next(view.me)) <= 2;
    claims.retain(|claim| reverse_helps || rules.power(claim.face) != Power::Reverses);
    let told = |card| {
        claims
            .iter()
            .filter(move |&&claim| claim != card)
            .map(move |&claim| Action::Claim(view.naming(claim, long, shortest_hand(view)), card))
    };
    cards.into_iter().flat_map(told).collect()
}
