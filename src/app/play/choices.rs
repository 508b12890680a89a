//! A choice that is laid out over the table: what to say a card is, a color, a hand or a person.

use super::hand::Asking;
use super::{ChosenCard, HandIntent, Perspective};
use crate::app::{Control, Intent, Look, control};
use crate::bots::count_color;
use crate::cards::{Card, Color, DeckSide, Noted};
use crate::dealer::{Action, View};
use crate::referee::{Play, Seat};
use crate::sorting::Sorting;
use crate::words::{self, Names, rich, say};
use std::cmp::Reverse;

const LIKELY_LIES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// With bold marks.
    pub title: String,
    pub claims: Vec<ClaimChoice>,
    pub buttons: Vec<Control>,
    /// Lists every lie.
    pub other: Option<Control>,
    /// A hand that is only to be looked at.
    pub shown: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClaimChoice {
    pub card: Noted,
    pub is_true: bool,
    pub intent: Intent,
}

impl Choices {
    pub fn of(title: String, buttons: Vec<Control>) -> Self {
        Self { title, buttons, ..Self::default() }
    }

    pub fn of_colors(title: String, side: DeckSide, intent: impl Fn(Color) -> Intent) -> Self {
        let swatch = |color| control(words::color(color), Look::Color(Some(color)), intent(color));
        Self::of(title, side.colors().map(swatch).into())
    }

    /// The ways to play a card that has been tapped.
    pub(super) fn of_card(view: &View, chosen: ChosenCard, names: &Names) -> Self {
        let plays: Vec<(Play, Action)> = view
            .plays(chosen.card, chosen.face_down)
            .into_iter()
            .filter_map(play_of)
            .filter(|(play, _)| chosen.claim.is_none_or(|claim| play.card == claim))
            .collect();
        if chosen.face_down && chosen.claim.is_none() {
            return Self::of_claims(view, chosen, plays);
        }
        let button = |&(play, action): &(Play, Action)| match play.swap {
            Some(other) => {
                let label =
                    say!("play-swap-with", name = names.at(other), cards = view.size(other));
                // A wild that swaps hands names a color too.
                match play.card.color.filter(|_| play.card.is_wild()) {
                    Some(_) if chosen.claim.is_none() => {
                        let then = ChosenCard { claim: Some(play.card), ..chosen };
                        swatch(play.card, HandIntent::Choose(Some(then)).into())
                    }
                    _ => control(label, Look::Light, action),
                }
            }
            None => swatch(play.card, action.into()),
        };
        let mut buttons: Vec<Control> = plays.iter().map(button).collect();
        buttons.dedup();
        let title = match buttons.first().map(|button| button.look) {
            Some(Look::Light) => rich!("play-whose-hand"),
            _ if view.referee.is_barred(view.hand, chosen.card) => rich!("play-four-warning"),
            _ => rich!("play-name-color"),
        };
        Self::of(title, buttons)
    }

    /// The truth where it fits, or else the likeliest lies. The rest are behind "Other".
    fn of_claims(view: &View, chosen: ChosenCard, mut plays: Vec<(Play, Action)>) -> Self {
        plays.dedup_by_key(|(play, _)| play.card);
        let claim = |&(play, action): &(Play, Action)| ClaimChoice {
            card: play.card,
            is_true: !action.is_lie(view.referee),
            intent: match play.swap {
                Some(_) => {
                    HandIntent::Choose(Some(ChosenCard { claim: Some(play.card), ..chosen })).into()
                }
                None => action.into(),
            },
        };
        let mut all: Vec<ClaimChoice> = plays.iter().map(claim).collect();
        all.order_by(|ClaimChoice { card, is_true, .. }| {
            (!is_true, card.is_wild(), card.color != view.referee.color(), card.color, card.face)
        });
        let truths: Vec<_> = all.iter().filter(|claim| claim.is_true).cloned().collect();
        let id = match (view.referee.rules().is_liar_card(chosen.card), truths.is_empty()) {
            (false, _) => "play-regular-warning",
            (true, true) => "play-must-lie",
            (true, false) => "play-truth-or-lie",
        };
        let count = all.len();
        let claims = match truths[..] {
            _ if chosen.shows_all => all,
            [] => likeliest(all, view),
            _ => truths,
        };
        let list_all = HandIntent::Choose(Some(ChosenCard { shows_all: true, ..chosen }));
        Self {
            title: rich!(id, card = words::noted(chosen.card.into())),
            other: (claims.len() < count)
                .then(|| control(say!("play-other"), Look::Plain, list_all)),
            claims,
            ..Self::default()
        }
    }
}

fn swatch(card: Noted, intent: Intent) -> Control {
    control(card.color.map(words::color).unwrap_or_default(), Look::Color(card.color), intent)
}

fn play_of(action: Action) -> Option<(Play, Action)> {
    match action {
        Action::Play(play, _) | Action::Claim(play, _) => Some((play, action)),
        _ => None,
    }
}

/// Those that are hardest to see through: no copy has been seen on the table, and the best have one
/// safe in this very hand. Two are quiet, and one does something.
fn likeliest(mut lies: Vec<ClaimChoice>, view: &View) -> Vec<ClaimChoice> {
    let rules = view.referee.rules();
    lies.order_by(|lie| {
        let card = rules.claimed_card(lie.card);
        let is_held = card.is_some_and(|card| view.hand.contains(&card));
        let is_unseen = card.is_some_and(|card| view.unseen_copies(card) > 0);
        let in_color = lie.card.color.map_or(0, |color| count_color(view.hand, color));
        // It goes by the pile, so that the same few are not offered all round long.
        let turn = card.map_or(0, |card| {
            let place = rules.claimable_cards().position(|other| other == card).unwrap_or(0);
            (place * 5 + view.pile) % 13
        });
        (!is_held && !is_unseen, lie.card.is_wild(), Reverse((is_held, in_color)), turn)
    });
    let is_loud = |lie: &ClaimChoice| lie.card.face.is_some_and(|face| rules.has_effect(face));
    let (mut loud, mut quiet): (Vec<_>, Vec<_>) = lies.into_iter().partition(is_loud);
    quiet.truncate(LIKELY_LIES - usize::from(!loud.is_empty()));
    loud.truncate(LIKELY_LIES - quiet.len());
    [quiet, loud].concat()
}

impl Perspective<'_> {
    /// Which of those at a shared phone is meant.
    pub fn who(&self, asking: Asking, names: &Names) -> Choices {
        let (title, seats) = match asking {
            Asking::WhoseHand => (rich!("play-who-looks"), self.still_in()),
            Asking::WhoChallenges(of) => {
                (rich!("play-who-challenges", name = names.at(of)), self.opponents_of(of))
            }
            Asking::WhoCatches(of) => {
                (rich!("play-who-catches", name = names.at(of)), self.opponents_of(of))
            }
        };
        let person = |by: Seat| {
            let intent: Intent = match asking {
                Asking::WhoseHand => HandIntent::AskForPhone(by).into(),
                Asking::WhoChallenges(of) => Action::Challenge { by, of }.into(),
                Asking::WhoCatches(of) => Action::Catch { by, of }.into(),
            };
            control(names.at(by).into(), Look::Light, intent)
        };
        Choices::of(title, seats.iter().map(person).collect())
    }
}
