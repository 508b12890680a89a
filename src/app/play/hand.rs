//! What a person does with their own cards.

use super::PlayIntent;
use crate::app::table::ahead;
use crate::app::{App, Intent, Notice};
use crate::bots;
use crate::cards::{Card, Color, Noted};
use crate::dealer::{Action, Next};
use crate::game::Problem;
use crate::referee::{Phase, Refusal};
use crate::words::{self, say};

/// What is half done on one screen.
#[derive(Clone, Debug, Default)]
pub struct Own {
    pub(super) choice: Option<Choice>,
    pub(super) bluffing: bool,
    pub(super) hint: Option<(String, Option<Card>)>,
}

/// A card that has been tapped, and can be played in more than one way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub(super) card: Card,
    pub(super) face_down: bool,
    /// A claim that still needs its swap.
    pub(super) claim: Option<Noted>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HandIntent {
    Card(Card),
    Choose(Option<Choice>),
    Bluff(bool),
    Act(Action),
    FirstColor(Color),
    /// Lets the claim, call or jump-in go.
    Decline,
    Hold,
    Looked,
    Hint,
    /// Cuts short the last look at a round that is over.
    ShowHands,
}

impl From<HandIntent> for Intent {
    fn from(intent: HandIntent) -> Self {
        PlayIntent::Hand(intent).into()
    }
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        HandIntent::Act(action).into()
    }
}

impl App {
    pub(in crate::app) fn with_hand(&mut self, intent: HandIntent) -> Result<(), Problem> {
        match intent {
            HandIntent::Card(card) => return self.tap_card(card),
            HandIntent::Choose(choice) => (self.play.own.choice, self.play.own.bluffing) = (choice, false),
            HandIntent::Bluff(bluffing) => self.play.own.bluffing = bluffing,
            HandIntent::Act(action) => {
                let is_early_call = |by| self.cards().is_some_and(|cards| cards.view(by).hand.len() == 2);
                let takes_turn = matches!(action, Action::Draw(_))
                    || matches!(action, Action::Uno(by) if is_early_call(by) && self.claimant().is_some());
                if !takes_turn || self.give_way()? {
                    self.learn_tip();
                    return self.act(action);
                }
            }
            HandIntent::FirstColor(color) if self.first_namer() == self.holder() => {
                return self.name_first_color(|_| color);
            }
            HandIntent::Decline => {
                self.learn_tip();
                self.decline();
            }
            HandIntent::Hold => self.hold(),
            HandIntent::Looked if self.onlooker() == self.holder() => {
                self.play.looked = true;
                self.play.interrupt();
            }
            HandIntent::ShowHands => return self.score_round(),
            HandIntent::Hint => self.give_hint(),
            HandIntent::FirstColor(_) | HandIntent::Looked => {}
        }
        Ok(())
    }

    /// Taking one's own turn declines what is on offer. Says whether everyone else lets it go too.
    fn give_way(&mut self) -> Result<bool, Problem> {
        let mine = self.cards().is_some_and(|cards| ahead(cards.referee()).turn() == self.holder());
        if !mine || self.offered().is_empty() {
            return Ok(true);
        }
        self.decline();
        self.advance()?;
        if self.is_live() && !self.offered().is_empty() {
            self.tell(say!("live-others-deciding"));
        }
        Ok(Some(self.asked_here()) == self.holder().map(Next::Turn))
    }

    fn tap_card(&mut self, card: Card) -> Result<(), Problem> {
        let bluffing = self.play.own.bluffing;
        if !self.give_way()? {
            return Ok(());
        }
        let mut dice = self.dice();
        let Some(view) = self.cards().zip(self.holder()).map(|(cards, me)| cards.view(me)) else { return Ok(()) };
        if matches!(view.referee.phase(), Phase::WildChallenge(_)) {
            return self.with_hand(HandIntent::Act(bots::lay(&view, card, &mut dice)));
        }
        let truth = view.truthfully(card, Color::Red, view.referee.next(view.me));
        let choice = Choice { card, face_down: bluffing || matches!(truth, Action::Claim(..)), claim: None };
        match view.plays(card, choice.face_down)[..] {
            [only] if !choice.face_down => return self.with_hand(HandIntent::Act(only)),
            [_, ..] => return self.with_hand(HandIntent::Choose(Some(choice))),
            [] => {
                let refusal = match view.referee.turn().filter(|&turn| turn != view.me) {
                    Some(turn) => Refusal::NotYourTurn(ahead(view.referee).turn().unwrap_or(turn)),
                    None => view.check(truth).err().unwrap_or(Refusal::NoRegularBluff),
                };
                let bluff = HandIntent::Choose(Some(Choice { face_down: true, ..choice }));
                let action = (!view.plays(card, true).is_empty()).then(|| (say!("play-bluff-with-it"), bluff.into()));
                self.notice = Some(Notice { text: words::refusal(refusal, &self.names()), action });
                self.play.own.choice = None;
            }
        }
        Ok(())
    }
}
