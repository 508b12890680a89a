//! What every bot does the same way.

use super::Dice;
use crate::cards::{Card, Color, DeckSide, Face};
use crate::dealer::{Action, View};
use crate::referee::{Phase, Play, Seat, Seats, WildChallenge};
use rand::RngExt;
use rand::seq::IteratorRandom;

pub fn count_color(hand: &[Card], color: Color) -> usize {
    hand.iter().filter(|card| card.color == Some(color)).count()
}

pub fn longest_color(view: &View) -> Color {
    longest_of(view.hand, view.referee.side())
}

pub fn longest_of(hand: &[Card], side: DeckSide) -> Color {
    let weight = |color| {
        hand.iter()
            .filter(|card| card.color == Some(color))
            .map(|card| 4 + u32::from(!card.face.is_number()))
            .sum::<u32>()
    };
    side.colors()
        .into_iter()
        .max_by_key(|&color| weight(color))
        .unwrap_or(Color::Red)
}

/// An opponent's, while one is in.
pub fn shortest_hand(view: &View) -> Seat {
    let size = |&seat: &Seat| (view.partners.contains(seat), view.size(seat));
    view.others().min_by_key(size).unwrap_or(view.me)
}

/// For a Color Roulette, the color of which most cards are unseen, since it comes soonest.
pub fn color_to_name(view: &View) -> Color {
    if !view.referee.is_roulette() {
        return longest_color(view);
    }
    let seen = |&color: &Color| {
        let on_table = view.seen_on_table().filter(|card| card.color == Some(color));
        on_table.count() + count_color(view.hand, color)
    };
    view.referee.colors().into_iter().min_by_key(seen).unwrap_or(Color::Red)
}

/// Happens with this probability, after its odds have been multiplied by `e` to the `leaning`.
pub fn chance(probability: f32, leaning: f32, dice: &mut Dice) -> bool {
    let odds = probability * leaning.exp();
    probability > 0.0 && dice.random::<f32>() * (odds + 1.0 - probability) < odds
}

/// The way through a turn without playing a card.
pub fn draw_or_pass(view: &View) -> Action {
    let may_pass = matches!(view.referee.phase(), Phase::Drawn { .. } | Phase::Adding(_))
        && view.referee.check_pass(view.hand, view.drawn).is_ok();
    if may_pass { Action::Pass(view.me) } else { Action::Draw(view.me) }
}

pub fn catch(view: &View) -> Option<Action> {
    view.opponents()
        .find(|&of| view.referee.must_call(of))
        .map(|of| Action::Catch { by: view.me, of })
}

/// An opponent's claim that this seat could challenge.
pub fn open_claim(view: &View) -> Option<Play> {
    match view.referee.phase() {
        Phase::Claimed { play, .. } if play.by != view.me && !view.partners.contains(play.by) => {
            Some(play)
        }
        _ => None,
    }
}

/// The cards that could go face down this turn.
pub fn cards_to_hide<'a>(view: &'a View) -> &'a [Card] {
    let is_adding = matches!(view.referee.phase(), Phase::Adding(_));
    if view.referee.rules().has_claims() && !is_adding { view.in_play() } else { &[] }
}

/// The Liar cards that could be claimed this turn.
pub fn claimable<'a>(view: &'a View) -> impl Iterator<Item = Card> + Clone + 'a {
    let cards = view.referee.rules().claimable_cards();
    cards.filter(|&card| view.referee.may_play(view.me, card))
}

/// The opponents whose card for this seat's Wild Liar's Challenge still lies face down.
pub fn to_doubt(view: &View, wild: WildChallenge) -> Seats {
    wild.unchallenged.without(view.partners)
}

/// The cards that could be laid for a Wild Liar's Challenge.
pub fn layable<'a>(view: &'a View) -> impl Iterator<Item = Card> + 'a {
    view.hand
        .iter()
        .copied()
        .filter(|&card| view.referee.check_laid_card(view.hand, card).is_ok())
}

/// Names a true card as it is, and any other as a card that nobody has seen played.
pub fn lay(view: &View, card: Card, dice: &mut Dice) -> Action {
    let color = view.referee.color().unwrap_or(Color::Red);
    let cards = view
        .referee
        .rules()
        .deck()
        .cards()
        .iter()
        .filter(|other| other.color == Some(color));
    let named = if !view.referee.is_false_lay(card) {
        Some(&card)
    } else {
        cards.filter(|&&other| view.unseen_copies(other) > 0).choose(dice)
    };
    Action::Lay { by: view.me, card, named: Some(named.map_or(Face::Skip, |named| named.face)) }
}
