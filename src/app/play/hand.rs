//! What a person does with their own cards.

use super::coach::Hint;
use super::{Handled, Perspective, Tip, Update, luck};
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
    /// Opens a question about who at a shared phone is meant, or closes it.
    Ask(Option<Asking>),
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
    /// Puts this seat's cover on a shared phone.
    AskForPhone(Seat),
    /// Lifts the seat's cover that was showing at this position of the table.
    Lift {
        seat: Seat,
        position: u64,
    },
    Cover,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asking {
    WhoseHand,
    /// These two hold the seat that is challenged or caught.
    WhoChallenges(Seat),
    WhoCatches(Seat),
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
    /// Whether every lie is listed, and not only the likeliest.
    pub(super) shows_all: bool,
}

/// One viewer's half-made choice.
#[derive(Clone, Debug, Default)]
pub struct HandDraft {
    /// It holds only at this position of the table, and for this seat. So any move voids it, and
    /// nobody else sees it.
    position: u64,
    seat: Option<Seat>,
    pub(super) chosen: Option<ChosenCard>,
    pub(super) asking: Option<Asking>,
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
        let holds_the_phone = self.role == Role::Holder;
        match intent {
            _ if here.is_empty() || round.beat().is_some() => {}
            HandIntent::Card(card) => self.tap_card(card)?,
            HandIntent::Choose(chosen) => self.choose(chosen),
            HandIntent::Ask(asking) if holds_the_phone => self.ask(asking),
            HandIntent::Bluff => self.draft_mut().is_bluffing = true,
            HandIntent::Act(action) if self.perspective().may_do(action) => self.act(action)?,
            HandIntent::FirstColor(color)
                if round.first_namer() == me && round.side() == color.side() =>
            {
                self.update.name_first_color(color)?;
                self.update.cover_unless_still_awaited();
            }
            HandIntent::Looked if me.is_some() && round.onlooker() == me => {
                self.update.table.round.has_looked = true;
                self.update.interrupt();
                self.update.cover_unless_still_awaited();
            }
            HandIntent::AskForPhone(seat) if holds_the_phone => {
                self.ask(None);
                self.update.ask_for_the_phone(seat);
            }
            HandIntent::Lift { seat, position } if holds_the_phone => {
                self.update.lift_cover(seat, position)
            }
            HandIntent::Cover if holds_the_phone => self.update.cover_the_phone(),
            // These are another seat's to do.
            HandIntent::Act(_)
            | HandIntent::FirstColor(_)
            | HandIntent::Looked
            | HandIntent::Ask(_)
            | HandIntent::AskForPhone(_)
            | HandIntent::Lift { .. }
            | HandIntent::Cover => {}
            HandIntent::Decline => self.believe(),
            HandIntent::Hold => self.hold(),
            HandIntent::Hint => self.give_hint(),
            HandIntent::ShowHands => self.update.score_round()?,
        }
        Ok(self.learned)
    }

    /// No pause runs out on someone who is in the middle of a choice.
    fn choose(&mut self, chosen: Option<ChosenCard>) {
        let draft = self.draft_mut();
        draft.chosen = chosen;
        draft.is_bluffing = false;
        if chosen.is_some() {
            self.hold();
        }
    }

    fn ask(&mut self, asking: Option<Asking>) {
        self.draft_mut().asking = asking;
        self.update.table.round.is_asking_who = asking.is_some();
        self.update.interrupt();
    }

    fn act(&mut self, action: Action) -> Handled {
        let view = self.perspective().my_view();
        let takes_the_turn = self.perspective().is_my_turn()
            && match action {
                Action::Play(..) | Action::Claim(..) | Action::Draw(_) => true,
                // An early call comes just before one's own play.
                Action::Uno(_) => view.is_some_and(|view| view.hand.len() == 2),
                _ => false,
            };
        // A move that is refused must not cost the chance to challenge.
        if let Some(view) = view.filter(|_| takes_the_turn) {
            view.check(action)?;
        }
        self.learned = self.perspective().tip();
        if takes_the_turn && !self.give_way()? {
            return Ok(());
        }
        self.draft_mut().asking = None;
        self.update.act(action)
    }

    /// For everyone at this screen.
    fn believe(&mut self) {
        self.learned = self.perspective().tip();
        let offered = self.update.situation().offered();
        let here = self.perspective().here;
        for seat in here.iter().filter(|&seat| offered.contains(seat)) {
            self.update.table.round.believers.insert(seat);
        }
        self.update.decline_for(here);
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
        let Some(hint) = self.perspective().hint() else {
            return self.update.cx.tell(say!("hint-not-now"));
        };
        let draft = self.draft_mut();
        draft.hint = Some(hint);
        draft.chosen = None;
        self.hold();
    }

    /// Taking one's own turn declines what is on offer. Says whether everyone else lets it go too.
    fn give_way(&mut self) -> Result<bool, Problem> {
        let Perspective { me, here, .. } = self.perspective();
        if self.update.table.round.after_claim.is_some() {
            let phone = self.update.table.round.phone;
            self.update.act(Action::Stands)?;
            self.update.table.round.phone = phone;
            return Ok(true);
        }
        if self.update.situation().offered().is_empty() {
            return Ok(true);
        }
        self.update.decline_for(here);
        self.update.advance()?;
        if self.update.around.remote.is_live && !self.update.situation().offered().is_empty() {
            self.update.cx.tell(say!("live-others-deciding"));
        }
        Ok(Some(self.perspective().asked()) == me.map(Next::Turn))
    }

    fn tap_card(&mut self, card: Card) -> Handled {
        let perspective = self.perspective();
        let Some(view) = perspective.my_view() else { return Ok(()) };
        match view.referee.phase() {
            _ if perspective.round.onlooker().is_some() => return Ok(()),
            Phase::WildChallenge(_) => {
                let mut dice = luck::of_answer(&self.update.saved, Next::Turn(view.me));
                return self.act(bots::lay(&view, card, &mut dice));
            }
            Phase::Claimed { .. } => {
                let id = if perspective.doubters().is_some() {
                    "play-claim-first"
                } else {
                    "play-not-yet"
                };
                self.update.cx.tell(say!(id));
                return Ok(());
            }
            _ => {}
        }
        let face_down = perspective.draft.is_bluffing || view.referee.rules().is_liar_card(card);
        let chosen = ChosenCard { card, face_down, claim: None, shows_all: false };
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
            Some(turn) if turn != view.me => Refusal::NotYourTurn(turn),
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

impl Perspective<'_> {
    /// Whether a tap on this screen can be that action. Anyone at a shared phone can cry "Liar!" or
    /// catch. "UNO!" belongs to the hand that is showing, if one is.
    fn may_do(&self, action: Action) -> bool {
        let is_called_out = match action {
            Action::Catch { .. } => true,
            Action::Challenge { .. } => self.doubters().is_some(),
            Action::Uno(_) => self.me.is_none(),
            _ => false,
        };
        action
            .by()
            .is_some_and(|by| self.me == Some(by) || (is_called_out && self.here.contains(by)))
    }
}
