//! The decisions of a finished round that mattered most to one seat. The judge, which sees every
//! hand, compares what was done with the other thing that could have been.

use super::{Advice, on_claim, on_turn, turn};
use crate::bots::{self, Dice, Memory, Reading, hard};
use crate::dealer::{Action, Dealer, View};
use crate::game::{Game, Round};
use crate::referee::{Phase, Ruling, Seat};
use crate::sorting::Sorting;
use crate::words::{self, Names, rich};
use rand::SeedableRng;

/// A decision that changed the chance of winning by less than this is not worth showing.
const SMALLEST_SWING: f32 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// The coach agrees, and it turned out well.
    Good,
    Unlucky,
    /// The coach disagrees, and it turned out well.
    Lucky,
    Costly,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyDecision {
    /// The step of the replay that shows it. The deal is step 0.
    pub step: usize,
    pub grade: Grade,
    /// These two have bold marks.
    pub what: String,
    pub comment: String,
}

/// A decision, with the round as it stood before it.
struct Decision {
    step: usize,
    cards: Dealer,
    memory: Memory,
    /// None where a claim was let stand.
    made: Option<Action>,
}

struct Weighed {
    decision: Decision,
    advice: Advice,
    follows_advice: bool,
    /// What it gained over the other thing, by the judge.
    swing: f32,
}

/// At most so many of the finished round at this place, in the order of play. There are none unless
/// it was dealt, or while the weights are missing.
pub fn key_decisions(game: &Game, index: usize, seat: Seat, most: usize) -> Vec<KeyDecision> {
    let Some(round) = game.sheet().round(index) else { return Vec::new() };
    let names = &Names(game.names(&round.seats));
    let decisions = decisions(game, index, round, seat);
    let mut weighed: Vec<_> = decisions.into_iter().filter_map(|one| one.weigh(seat)).collect();
    weighed.retain(|one| one.swing.abs() >= SMALLEST_SWING && one.grade(seat).is_some());
    weighed.order_by(|one| (-10_000.0 * one.swing.abs()) as i64);
    let mut weighed = without_repeats(weighed);
    weighed.truncate(most);
    weighed.order_by(|one| one.decision.step);
    weighed.iter().filter_map(|one| one.told(seat, names)).collect()
}

/// A card that was advised turn after turn is one lesson, and the first is kept.
fn without_repeats(weighed: Vec<Weighed>) -> Vec<Weighed> {
    let mut kept: Vec<Weighed> = Vec::new();
    for one in weighed {
        let is_same = |earlier: &Weighed| earlier.advice.action == one.advice.action;
        if one.advice.card().is_none() || !kept.iter().any(is_same) {
            kept.push(one);
        }
    }
    kept
}

fn decisions(game: &Game, index: usize, round: &Round, seat: Seat) -> Vec<Decision> {
    let Some(dealt) = &round.dealt else { return Vec::new() };
    let mut memory = Memory::before_round(game, index);
    let mut decisions = Vec::new();
    let mut next_actions = dealt.actions.iter().enumerate();
    dealt.replay(game.rules_of_round(index), round.dealer, |now| {
        let view = now.cards.view(seat);
        memory.observe(&view, now.made, now.ruling);
        let Some((place, &next)) = next_actions.next() else { return };
        let made = match next.with_front(view.referee.side()) {
            Action::Stands if bots::open_claim(&view).is_some() => None,
            challenge @ Action::Challenge { by, .. } if by == seat && is_at_a_price(&view) => {
                Some(challenge)
            }
            own @ (Action::Play(..) | Action::Claim(..) | Action::Draw(_) | Action::Pass(_))
                if own.by() == Some(seat) && view.referee.turn() == Some(seat) =>
            {
                Some(own)
            }
            _ => return,
        };
        if view.referee.still_in().contains(seat) {
            let (cards, memory) = (now.cards.clone(), memory.clone());
            decisions.push(Decision { step: place + 1, cards, memory, made });
        }
    });
    decisions
}

/// Challenging a laid card is free, and so no decision.
fn is_at_a_price(view: &View) -> bool {
    !matches!(view.referee.phase(), Phase::WildChallenge(_))
}

impl Decision {
    fn weigh(self, seat: Seat) -> Option<Weighed> {
        let view = self.cards.view(seat);
        let advice = match view.referee.phase() {
            Phase::Claimed { .. } => on_claim(&view, &self.memory)?,
            _ => on_turn(&view, &self.memory),
        };
        if matches!(advice.action, Some(Action::Catch { .. })) {
            return None;
        }
        let follows_advice = are_alike(&view, advice.action, self.made);
        let other = if follows_advice { self.runner_up(&view)? } else { advice.action };
        let swing = self.standing_after(self.made, seat)? - self.standing_after(other, seat)?;
        Some(Weighed { decision: self, advice, follows_advice, swing })
    }

    /// None where there was no real choice.
    fn runner_up(&self, view: &View) -> Option<Option<Action>> {
        let by = view.me;
        match (self.made, self.doubted()) {
            (Some(Action::Challenge { .. }), _) if bots::open_claim(view).is_some() => Some(None),
            (Some(Action::Challenge { .. }), _) => Some(Some(Action::Draw(by))),
            (None | Some(Action::Draw(_)), Some(of)) => Some(Some(Action::Challenge { by, of })),
            _ => {
                let reading = Reading::new(view, &self.memory);
                let ranked = turn::ranked(&reading, &mut Dice::seed_from_u64(0));
                // Playing the only card that fits is no feat, though drawing would be worse.
                let is_another_card = |other: &Action| {
                    other
                        .card()
                        .is_some_and(|card| Some(card) != self.made.and_then(Action::card))
                };
                let mut honest = ranked.into_iter().filter(|&other| !view.is_bluff(other));
                honest.find(is_another_card).map(Some)
            }
        }
    }

    /// Whom the seat could challenge.
    fn doubted(&self) -> Option<Seat> {
        match self.cards.referee().phase() {
            Phase::Claimed { play, .. } => Some(play.by),
            Phase::Owed(owed) if owed.may_challenge => Some(owed.by),
            _ => None,
        }
    }

    /// None unless it was to believe or to challenge.
    fn guessed_right(&self) -> Option<bool> {
        let of = self.doubted().filter(|_| self.made.and_then(Action::card).is_none())?;
        Some(matches!(self.made, Some(Action::Challenge { .. })) == self.cards.is_bluffing(of))
    }

    fn standing_after(&self, action: Option<Action>, seat: Seat) -> Option<f32> {
        let (mut cards, mut memory) = (self.cards.clone(), self.memory.clone());
        let mut ruling = Ruling::new();
        let made = cards
            .act(action.unwrap_or(Action::Stands), &mut ruling, &mut |_| {})
            .ok()?;
        memory.observe(&cards.view(seat), made, &ruling);
        hard::judge(&cards, seat, memory)
    }
}

/// Two lies with one card are alike, whatever they claim.
fn are_alike(view: &View, one: Option<Action>, other: Option<Action>) -> bool {
    let lie = |action: Option<Action>| action.filter(|action| action.is_lie(view.referee))?.card();
    one == other || (lie(one).is_some() && lie(one) == lie(other))
}

impl Weighed {
    /// None where only the luck of the cards made it better or worse, which teaches nothing.
    fn grade(&self, seat: Seat) -> Option<Grade> {
        let has_paid = self.swing > 0.0;
        let guess = self
            .decision
            .guessed_right()
            .filter(|_| !self.advice.suits_either_way(seat));
        match (self.follows_advice, has_paid) {
            _ if guess == Some(!has_paid) => None,
            (true, true) => Some(Grade::Good),
            (false, false) => Some(Grade::Costly),
            (true, false) => guess.map(|_| Grade::Unlucky),
            (false, true) => guess.map(|_| Grade::Lucky),
        }
    }

    fn told(&self, seat: Seat, names: &Names) -> Option<KeyDecision> {
        let view = self.decision.cards.view(seat);
        let comment = if self.follows_advice {
            words::sentences([self.advice.why(&view, names)])
        } else {
            rich!("decision-coach", advice = self.advice.in_words(&view, names))
        };
        let what = words::sentences([self.what(&view, names)]);
        Some(KeyDecision { step: self.decision.step, grade: self.grade(seat)?, what, comment })
    }

    fn what(&self, view: &View, names: &Names) -> String {
        let Decision { cards, made, .. } = &self.decision;
        let about_a_guess = |id: &str, of: Seat| {
            let said = match view.referee.phase() {
                Phase::Claimed { play, .. } => Some(play.card),
                _ => view.referee.top(),
            };
            let card = said.and_then(|said| said.card()).map(|card| words::noted(card.into()));
            let verdict = if cards.is_bluffing(of) { "lying" } else { "honest" };
            rich!(id, name = names.at(of), card = card.unwrap_or_default(), verdict = verdict)
        };
        match (*made, self.decision.doubted()) {
            (Some(Action::Challenge { of, .. }), _) => about_a_guess("decision-challenged", of),
            (None | Some(Action::Draw(_)), Some(of)) => about_a_guess("decision-believed", of),
            (Some(action @ (Action::Play(play, card) | Action::Claim(play, card))), _) => rich!(
                if action.is_lie(view.referee) { "decision-lied" } else { "decision-played" },
                card = words::noted(card.into()),
                claim = words::noted(play.card)
            ),
            (Some(Action::Pass(_)), _) => rich!("decision-passed"),
            _ => rich!("decision-drew"),
        }
    }
}
