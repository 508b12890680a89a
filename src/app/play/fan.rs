//! The cards that a person holds.

use super::showdown::Shown;
use super::{HandIntent, Perspective};
use crate::app::Intent;
use crate::bots;
use crate::cards::Card;
use crate::dealer::{Action, View};
use crate::referee::{Effect, Phase};
use crate::sorting::Sorting;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    No,
    Yes,
    /// A Liar card that can go down only as something else.
    AsLie,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Held {
    pub card: Card,
    /// How many like it come before it.
    pub copy: usize,
    pub liar: bool,
    pub fit: Fit,
    /// Chosen, just drawn, or pointed at by a hint.
    pub raised: bool,
    pub intent: Option<Intent>,
}

pub fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.order_by(|card| (card.color.is_none(), *card));
    cards
}

impl Shown<'_> {
    /// How often all hands have been turned over or moved, and whether the last time was a Flip.
    pub fn changes_of_hands(&self) -> (usize, bool) {
        let effects = self.notes.iter().flat_map(|note| &note.ruling).map(|step| step.effect);
        let changes = effects.filter(|effect| {
            matches!(effect, Effect::Flips(_) | Effect::Pass(_) | Effect::ShufflesHands(_))
        });
        changes
            .fold((0, false), |(count, _), effect| (count + 1, matches!(effect, Effect::Flips(_))))
    }
}

impl Perspective<'_> {
    pub fn fan(&self, shown: &Shown) -> Option<Vec<Held>> {
        let cards = sorted(shown.cards.view(self.me?).hand);
        // There is none to play from before the first card has its color, or during a showdown.
        let view = self.my_view().filter(|_| shown.beat.is_none());
        let chosen = self.draft.chosen.map(|chosen| chosen.card);
        let hinted = self.draft.hint.as_ref().and_then(|hint| hint.card);
        let raised = chosen.or(hinted).or(view.and_then(|view| view.drawn));
        let is_my_turn = self.is_my_turn();
        let may_lie = is_my_turn && view.is_some_and(|view| may_claim_anything(&view));
        let held = |(place, &card): (usize, &Card)| {
            let copy = cards[..place].iter().filter(|&&other| other == card).count();
            let liar = shown.referee.rules().is_liar_card(card);
            let fit = match view {
                Some(view) if fits(&view, card, is_my_turn) => Fit::Yes,
                Some(view) if liar && may_lie && view.in_play().contains(&card) => Fit::AsLie,
                _ => Fit::No,
            };
            let intent = view.map(|_| HandIntent::Card(card).into());
            Held { card, copy, liar, fit, raised: copy == 0 && Some(card) == raised, intent }
        };
        Some(cards.iter().enumerate().map(held).collect())
    }
}

fn may_claim_anything(view: &View) -> bool {
    matches!(view.referee.phase(), Phase::Open | Phase::Drawn { .. } | Phase::Owed(_))
        && bots::claimable(view).next().is_some()
}

fn fits(view: &View, card: Card, is_my_turn: bool) -> bool {
    let referee = view.referee;
    match referee.phase() {
        Phase::Claimed { .. } => false,
        Phase::WildChallenge(_) => {
            let named = Some(card.face).filter(|face| !face.is_wild());
            is_my_turn && view.allows(Action::Lay { by: view.me, card, named })
        }
        _ if is_my_turn => {
            referee.may_play(view.me, card)
                && !referee.would_end_badly(view.hand, card)
                && view.in_play().contains(&card)
        }
        _ => referee.jump_in_card(view.me, view.hand) == Some(card) && !view.jump_ins().is_empty(),
    }
}
