//! What a person does with their own cards.

use super::coach::Hint;
use super::{Handled, Perspective, Tip, Update};
use crate::app::Role;
use crate::bots;
use crate::cards::{Card, Color, Noted};
use crate::dealer::{Action, Next};
use crate::game::Problem;
use crate::referee::{Phase, Refusal, Seat};
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub enum HandIntent {
    Card(Card),
    Choose(Option<ChosenCard>),
    /// The next card that is tapped goes face down.
    Bluff,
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

impl From<Action> for HandIntent {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

/// A card that has been tapped, and can be played in more than one way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChosenCard {
    pub(super) card: Card,
    pub(super) face_down: bool,
    /// A claim that still needs its swap.
    pub(super) claim: Option<Noted>,
}

/// One viewer's half-made choice.
#[derive(Clone, Debug, Default)]
pub struct HandDraft {
    /// It holds only at this position of the table, and for this seat. So any move voids it, and
    /// nobody else sees it.
    position: u64,
    seat: Option<Seat>,
    pub(super) chosen: Option<ChosenCard>,
    pub(super) is_bluffing: bool,
    pub(super) hint: Option<Hint>,
}

impl HandDraft {
    pub(super) fn as_of(&self, position: u64, seat: Option<Seat>) -> Self {
        if self.position == position && self.seat == seat {
            self.clone()
        } else {
            Self { position, seat, ..Self::default() }
        }
    }
}

/// One tap by one viewer.
pub(super) struct HandTap<'a> {
    update: Update<'a>,
    role: Role,
    draft: &'a mut HandDraft,
    learned: Option<Tip>,
}

impl<'a> HandTap<'a> {
    pub fn new(update: Update<'a>, role: Role, draft: &'a mut HandDraft) -> Self {
        Self { update, role, draft, learned: None }
    }

    fn perspective(&self) -> Perspective<'_> {
        Perspective::new(self.update.situation(), self.role, self.draft)
    }

    fn draft_mut(&mut self) -> &mut HandDraft {
        *self.draft = self.perspective().draft;
        self.draft
    }

    /// Gives the tip that the tap has acted on.
    pub fn carry_out(mut self, intent: HandIntent) -> Result<Option<Tip>, Problem> {
        let Perspective { round, here, me, .. } = self.perspective();
        match intent {
            _ if here.is_empty() => {}
            HandIntent::Card(card) => self.tap_card(card)?,
            HandIntent::Choose(chosen) => self.choose(chosen),
            HandIntent::Bluff => self.draft_mut().is_bluffing = true,
            HandIntent::Act(action) if action.by().is_some_and(|by| here.contains(by)) => {
                self.act(action)?
            }
            HandIntent::FirstColor(color)
                if round.first_namer() == me && round.side() == color.side() =>
            {
                self.update.name_first_color(color)?
            }
            HandIntent::Looked if me.is_some() && round.onlooker() == me => {
                self.update.table.round.has_looked = true;
                self.update.interrupt();
            }
            // These are another seat's to do.
            HandIntent::Act(_) | HandIntent::FirstColor(_) | HandIntent::Looked => {}
            HandIntent::Decline => {
                self.learned = self.perspective().tip();
                self.decline();
            }
            HandIntent::Hold => self.hold(),
            HandIntent::Hint => self.give_hint(),
            HandIntent::ShowHands => self.update.score_round()?,
        }
        Ok(self.learned)
    }

    fn choose(&mut self, chosen: Option<ChosenCard>) {
        let draft = self.draft_mut();
        draft.chosen = chosen;
        draft.is_bluffing = false;
    }

    fn act(&mut self, action: Action) -> Handled {
        let begins_turn = match action {
            Action::Draw(_) => true,
            // An early call comes just before one's own play.
            Action::Uno(by) => {
                self.update.saved.referee().hand_size(by) == Some(2)
                    && self.perspective().claimant().is_some()
            }
            _ => false,
        };
        if begins_turn && !self.give_way()? {
            return Ok(());
        }
        self.learned = self.perspective().tip();
        self.update.act(action)
    }

    /// For everyone at this screen.
    fn decline(&mut self) {
        self.update.decline_for(self.perspective().here);
        self.draft_mut().hint = None;
    }

    fn hold(&mut self) {
        if self.update.situation().pause().is_some() {
            for seat in self.perspective().here.iter() {
                self.update.table.round.held.insert(seat);
            }
        }
    }

    fn give_hint(&mut self) {
        let mut dice = self.update.dice();
        let Some(hint) = self.perspective().hint(&mut dice) else {
            return self.update.cx.tell(say!("hint-not-now"));
        };
        let draft = self.draft_mut();
        draft.hint = Some(hint);
        draft.chosen = None;
        self.hold();
    }

    /// Taking one's own turn declines what is on offer. Says whether everyone else lets it go too.
    fn give_way(&mut self) -> Result<bool, Problem> {
        let me = self.perspective().me;
        let is_my_turn_next = self.update.saved.referee().if_claim_stands().turn() == me;
        if !is_my_turn_next || self.update.situation().offered().is_empty() {
            return Ok(true);
        }
        self.decline();
        self.update.advance()?;
        if self.update.around.remote.is_live && !self.update.situation().offered().is_empty() {
            self.update.cx.tell(say!("live-others-deciding"));
        }
        Ok(Some(self.perspective().asked()) == me.map(Next::Turn))
    }

    fn tap_card(&mut self, card: Card) -> Handled {
        let is_bluffing = self.perspective().draft.is_bluffing;
        if !self.give_way()? {
            return Ok(());
        }
        let mut dice = self.update.dice();
        let Some(view) = self.perspective().my_view() else { return Ok(()) };
        if matches!(view.referee.phase(), Phase::WildChallenge(_)) {
            return self.act(bots::lay(&view, card, &mut dice));
        }
        let face_down = is_bluffing || view.referee.rules().is_liar_card(card);
        let chosen = ChosenCard { card, face_down, claim: None };
        match view.plays(card, face_down)[..] {
            [only] if !face_down => self.act(only)?,
            [_, ..] => self.choose(Some(chosen)),
            [] => self.explain_why_not(chosen),
        }
        Ok(())
    }

    /// It offers a bluff with the card, where that is possible.
    fn explain_why_not(&mut self, chosen: ChosenCard) {
        let Some(view) = self.perspective().my_view() else { return };
        let refusal = match view.referee.turn() {
            Some(turn) if turn != view.me => {
                Refusal::NotYourTurn(view.referee.if_claim_stands().turn().unwrap_or(turn))
            }
            _ => {
                let [color, ..] = view.referee.colors();
                let truth = view.truthfully(chosen.card, color, view.referee.next(view.me));
                view.check(truth).err().unwrap_or(Refusal::NoRegularBluff)
            }
        };
        let text = words::refusal(refusal, &self.update.saved.names());
        if view.plays(chosen.card, true).is_empty() {
            self.update.cx.tell(text);
        } else {
            let bluff = HandIntent::Choose(Some(ChosenCard { face_down: true, ..chosen }));
            self.update.cx.tell_with_button(text, say!("play-bluff-with-it"), bluff);
        }
        self.draft_mut().chosen = None;
    }
}
