//! The question put to the person at the phone, and the answers that they can give.

use super::offers::Patience;
use super::{Choices, HandIntent, Perspective, PlayIntent};
use crate::app::{Control, Look, Role, control};
use crate::dealer::{Action, Next, View};
use crate::referee::{Effect, Move, Owed, Phase, Seat};
use crate::words::{self, Names, rich, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    /// With bold marks.
    pub text: String,
    /// A hint, or a first game's tip.
    pub aside: Option<String>,
    /// Two at most with "Liar!", so that they fit in one row.
    pub answers: Vec<Control>,
    pub liar: Option<Control>,
    pub choices: Option<Choices>,
}

fn ask(text: String, answers: impl IntoIterator<Item = Control>) -> Prompt {
    Prompt { text, answers: answers.into_iter().collect(), ..Prompt::default() }
}

fn choose(choices: Choices, answer: Option<Control>) -> Prompt {
    Prompt { choices: Some(choices), ..ask(String::new(), answer) }
}

fn cancel(intent: HandIntent) -> Option<Control> {
    Some(control(say!("cancel"), Look::Plain, intent))
}

impl Perspective<'_> {
    pub fn prompt(&self) -> Prompt {
        if self.round.beat().is_some() {
            return Prompt::default();
        }
        let mut prompt = self.question(&self.round.saved.names());
        let hint = self.draft.hint.as_ref().map(|hint| hint.text.clone());
        let tip = || {
            self.tip()
                .filter(|_| prompt.choices.is_none())
                .map(|tip| rich!(tip.id()))
        };
        prompt.aside = hint.or_else(tip);
        prompt.liar = self.liar_button().filter(|_| prompt.choices.is_none());
        prompt
    }

    fn question(&self, names: &Names) -> Prompt {
        let view = self.my_view();
        if let Some(asking) = self.draft.asking {
            return choose(self.who(asking, names), cancel(HandIntent::Ask(None)));
        }
        if let (Some(view), Some(chosen)) = (view, self.draft.chosen) {
            return choose(
                Choices::of_card(&view, chosen, names),
                cancel(HandIntent::Choose(None)),
            );
        }
        if self.role == Role::Holder && self.round.is_held_for_a_look() {
            return self.look_out_of_turn(view);
        }
        let asked = self.asked();
        let asked_person = match asked {
            Next::Turn(seat) | Next::Offer(seat) if self.round.people().contains(seat) => {
                Some(seat)
            }
            _ => None,
        };
        let Some(awaited) = self.round.first_namer().or(self.round.onlooker()).or(asked_person)
        else {
            return self.while_bots_play(asked);
        };
        if !self.here.contains(awaited) {
            ask(self.waiting_for(awaited, names), None)
        } else if asked == Next::Offer(awaited) && self.round.onlooker().is_none() {
            self.offer(view, names)
        } else if self.me.is_none() {
            Prompt::default()
        } else if self.round.first_namer().is_some() {
            let name = |color| HandIntent::FirstColor(color).into();
            choose(Choices::of_colors(rich!("play-first-color"), self.round.side(), name), None)
        } else if self.round.onlooker().is_some() {
            let shown = view.and_then(|view| view.shown.cloned()).unwrap_or_default();
            let choices = Choices { title: rich!("play-look"), shown, ..Choices::default() };
            choose(choices, Some(control(say!("ok"), Look::Light, HandIntent::Looked)))
        } else {
            view.map(|view| self.turn(&view)).unwrap_or_default()
        }
    }

    fn look_out_of_turn(&self, view: Option<View>) -> Prompt {
        if self.me.is_none() {
            return Prompt::default();
        }
        let may_jump_in = view.is_some_and(|view| !view.jump_ins().is_empty());
        let text = say!(if may_jump_in { "play-may-jump-in" } else { "play-table-waits" });
        ask(text, [control(say!("play-hide"), Look::Light, HandIntent::Cover)])
    }

    fn while_bots_play(&self, asked: Next) -> Prompt {
        if asked == Next::Over && !self.here.is_empty() {
            let show = control(say!("play-show-hands"), Look::Light, HandIntent::ShowHands);
            return ask(String::new(), [show]);
        }
        let may_skip = self.role == Role::Holder && self.round.are_all_people_out();
        let skip = control(say!("play-skip"), Look::Primary, PlayIntent::SkipToEnd)
            .enabled_if(!self.round.table.is_skipping);
        let text = match (self.here.is_empty(), self.still_in().is_empty()) {
            (true, _) if may_skip => rich!("play-eliminated"),
            (false, true) => rich!("play-knocked-out"),
            _ => String::new(),
        };
        ask(text, may_skip.then_some(skip))
    }

    /// Nobody is named during a pause, since the pause is everyone's.
    fn waiting_for(&self, seat: Seat, names: &Names) -> String {
        if self.round.pause().is_some() {
            String::new()
        } else if self.round.is_away(seat) {
            say!("live-is-away", name = names.at(seat))
        } else {
            say!("live-waiting-for", name = names.at(seat))
        }
    }

    /// Only a claim that the round waits on is put as a question.
    fn offer(&self, view: Option<View>, names: &Names) -> Prompt {
        let must_call = self.here.iter().any(|seat| self.round.saved.referee().must_call(seat));
        let waited_for = self.round.offered_with(Patience::Wait);
        let is_waited_for = self.here.iter().any(|seat| waited_for.contains(seat));
        let text = match (self.doubters(), view) {
            _ if must_call => rich!("play-call-now"),
            (Some((of, _)), _) if is_waited_for => {
                rich!("play-do-you-believe", name = names.at(of))
            }
            (None, Some(view)) if !view.jump_ins().is_empty() => rich!("play-may-jump-in"),
            _ => String::new(),
        };
        let hold = control(say!("play-hold"), Look::Plain, HandIntent::Hold);
        let decline = |id: &str| control(say!(id), Look::Plain, HandIntent::Decline);
        match (self.doubters(), is_waited_for) {
            (Some(_), true) => ask(text, [decline("play-believe")]),
            (Some(_), false) => ask(text, [hold]),
            (None, true) => ask(text, [decline("play-go-on")]),
            (None, false) => ask(text, [hold, decline("play-go-on")]),
        }
    }

    fn turn(&self, view: &View) -> Prompt {
        let by = view.me;
        let referee = view.referee;
        match referee.phase() {
            Phase::Naming(_) => {
                let id = if referee.is_roulette() { "play-roulette" } else { "play-name-color" };
                let name = |color| Action::Name(by, color).into();
                choose(Choices::of_colors(rich!(id), referee.side(), name), None)
            }
            Phase::Adding(_) => ask(
                say!("play-add-another"),
                [control(say!("done"), Look::Light, Action::Pass(by))],
            ),
            Phase::WildChallenge(wild) if wild.by == by => {
                let stop = control(say!("play-stop"), Look::Plain, Action::Stop(by));
                ask(rich!("play-turn-one-over"), [stop])
            }
            Phase::WildChallenge(_) => {
                let id = if referee.holds_color(view.hand) { "play-lay" } else { "play-lay-any" };
                ask(rich!(id, color = referee.color().map(words::color).unwrap_or_default()), None)
            }
            Phase::Owed(owed) => answer_to_penalty(view, owed),
            _ if self.draft.is_bluffing => {
                ask(say!("play-bluff-which"), cancel(HandIntent::Choose(None)))
            }
            phase => {
                let bluff = control(say!("play-bluff"), Look::Narrow("deal"), HandIntent::Bluff);
                let pass = control(say!("play-pass"), Look::Light, Action::Pass(by));
                let text = match (view.drawn, phase) {
                    (Some(card), _) => rich!("play-you-drew", card = words::noted(card.into())),
                    (None, Phase::Drawn { .. }) => say!("play-nothing-to-draw"),
                    _ => rich!("play-your-turn"),
                };
                let bluff = referee.rules().allows_regular_bluffs().then_some(bluff);
                ask(text, bluff.into_iter().chain(view.allows(Action::Pass(by)).then_some(pass)))
            }
        }
    }
}

fn answer_to_penalty(view: &View, owed: Owed) -> Prompt {
    let by = view.me;
    let label = match (owed.cards, view.referee.color()) {
        (0, Some(color)) => say!("play-take-to-color", color = words::color(color)),
        (cards, _) => say!("play-take", cards = cards),
    };
    let take = control(label, Look::Light, Action::Draw(by));
    let challenge = Action::Challenge { by, of: owed.by };
    let challenge = view
        .allows(challenge)
        .then(|| control(say!("table-challenge"), Look::Primary, challenge));
    let if_taken = view.referee.preview(Move::Draw(by)).unwrap_or_default();
    let is_fatal = if_taken.iter().any(|step| step.effect == Effect::KnockedOut(by));
    let text = match view.playable().next() {
        Some(_) if is_fatal => {
            rich!("play-stack-or-out", cards = view.hand.len() + usize::from(owed.cards))
        }
        Some(_) => say!("play-stack-or-take"),
        None if owed.may_challenge => {
            say!("play-take-or-challenge", card = words::short_face(owed.face))
        }
        None => say!("play-no-answer"),
    };
    ask(text, [take].into_iter().chain(challenge))
}
