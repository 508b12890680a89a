//! The question put to the person at the phone, and the answers that they can give.

use super::{ChosenCard, HandIntent, Perspective, PlayIntent};
use crate::app::{Control, Intent, Look, control};
use crate::cards::{Color, DeckSide, Noted};
use crate::dealer::{Action, Next, View};
use crate::referee::{Phase, Play, Seat, Switch};
use crate::sorting::Sorting;
use crate::words::{self, Names, rich, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    /// With bold marks.
    pub text: String,
    /// A hint, or a first game's tip.
    pub aside: Option<String>,
    pub answers: Vec<Control>,
    /// The false claims that the chosen card can be given.
    pub lies: Vec<(Noted, Intent)>,
}

fn ask(text: String, answers: Vec<Control>) -> Prompt {
    Prompt { text, answers, ..Prompt::default() }
}

fn colors(side: DeckSide, intent: impl Fn(Color) -> Intent) -> Vec<Control> {
    side.colors()
        .map(|color| control(words::color(color), Look::Color(Some(color)), intent(color)))
        .into()
}

fn cancel() -> Control {
    control(say!("cancel"), Look::Plain, HandIntent::Choose(None))
}

impl Perspective<'_> {
    pub fn prompt(&self) -> Prompt {
        let mut prompt = self.question(&self.round.saved.names());
        if prompt.lies.is_empty() {
            let hint = self.draft.hint.as_ref().map(|hint| hint.text.clone());
            prompt.aside = hint.or_else(|| self.tip().map(|tip| rich!(tip.id())));
        }
        prompt
    }

    fn question(&self, names: &Names) -> Prompt {
        let view = self.my_view();
        if let (Some(view), Some(chosen)) = (view, self.draft.chosen) {
            return choosing(&view, chosen, names);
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
            if asked == Next::Over && !self.here.is_empty() {
                return ask(
                    String::new(),
                    vec![control(say!("play-show-hands"), Look::Light, HandIntent::ShowHands)],
                );
            }
            let is_out = !self.here.is_empty() && self.still_in().is_empty();
            return ask(if is_out { say!("play-knocked-out") } else { String::new() }, Vec::new());
        };
        if !self.here.contains(awaited) {
            ask(self.waiting_for(awaited, names), Vec::new())
        } else if asked == Next::Offer(awaited) && self.round.onlooker().is_none() {
            self.offer(view, names)
        } else if view.is_some_and(|view| view.me != awaited) {
            ask(
                say!("play-jump-in-now"),
                vec![control(say!("done"), Look::Light, PlayIntent::TakePhone(None))],
            )
        } else if self.me != Some(awaited) {
            self.cover(awaited, names)
        } else if self.round.first_namer().is_some() {
            ask(
                say!("play-first-color"),
                colors(self.round.side(), |color| HandIntent::FirstColor(color).into()),
            )
        } else if self.round.onlooker().is_some() {
            ask(say!("play-look"), vec![control(say!("ok"), Look::Light, HandIntent::Looked)])
        } else {
            view.map(|view| self.turn(&view, names)).unwrap_or_default()
        }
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

    fn cover(&self, seat: Seat, names: &Names) -> Prompt {
        let mut answers = vec![control(
            say!("play-i-am", name = names.at(seat)),
            Look::Primary,
            PlayIntent::TakePhone(Some(seat)),
        )];
        answers.extend(self.jumpers(Some(seat), names));
        ask(rich!("play-pass-to", name = names.at(seat)), answers)
    }

    /// On a shared phone anyone may ask to see their hand, to jump in.
    fn jumpers(&self, except: Option<Seat>, names: &Names) -> Vec<Control> {
        let may_jump = self.is_shared()
            && self.round.cards().is_some()
            && self.round.saved.game.rules().has(Switch::JumpIn);
        let jumper = |seat| {
            control(
                say!("play-jumps-in", name = names.at(seat)),
                Look::Plain,
                PlayIntent::TakePhone(Some(seat)),
            )
        };
        self.still_in()
            .iter()
            .filter(|&seat| may_jump && Some(seat) != except)
            .map(jumper)
            .collect()
    }

    fn offer(&self, view: Option<View>, names: &Names) -> Prompt {
        let hold = self
            .pause()
            .map(|_| control(say!("play-hold"), Look::Plain, HandIntent::Hold));
        let Some(of) = self.claimant() else {
            let text = match view {
                Some(view) if view.referee.must_call(view.me) => say!("play-call-now"),
                Some(view) if !view.jump_ins().is_empty() => say!("play-may-jump-in"),
                _ => String::new(),
            };
            let go_on = control(say!("play-go-on"), Look::Plain, HandIntent::Decline);
            return ask(
                text,
                hold.into_iter()
                    .chain([go_on])
                    .chain(self.jumpers(self.me, names))
                    .collect(),
            );
        };
        let challenge = |by: Seat| {
            let label = if self.is_shared() {
                say!("play-challenges", name = names.at(by))
            } else {
                say!("table-challenge")
            };
            control(label, Look::Primary, Action::Challenge { by, of })
        };
        let believe = control(
            say!(if self.is_shared() { "play-all-believe" } else { "play-believe" }),
            Look::Plain,
            HandIntent::Decline,
        );
        let challenges = self.still_in().iter().filter(|&by| by != of).map(challenge);
        ask(
            say!("play-do-you-believe", name = names.at(of)),
            hold.into_iter().chain([believe]).chain(challenges).collect(),
        )
    }

    fn turn(&self, view: &View, names: &Names) -> Prompt {
        let by = view.me;
        let referee = view.referee;
        let allowed =
            |id: &str, look, action| view.allows(action).then(|| control(say!(id), look, action));
        let may_bluff = referee.rules().allows_regular_bluffs();
        match referee.phase() {
            Phase::Naming(_) => {
                let id = if referee.is_roulette() { "play-roulette" } else { "play-name-color" };
                ask(rich!(id), colors(referee.side(), |color| Action::Name(by, color).into()))
            }
            Phase::Adding(_) => ask(
                say!("play-add-another"),
                vec![control(say!("done"), Look::Light, Action::Pass(by))],
            ),
            Phase::WildChallenge(wild) if wild.by == by => {
                let said =
                    |of| words::noted(Noted { color: referee.color(), face: wild.named[of] });
                let laid = |of| {
                    control(
                        say!("play-laid", name = names.at(of), card = said(of)),
                        Look::Primary,
                        Action::Challenge { by, of },
                    )
                };
                let stop = control(say!("play-stop"), Look::Plain, Action::Stop(by));
                ask(
                    say!("play-turn-one-over"),
                    wild.unchallenged.iter().map(laid).chain([stop]).collect(),
                )
            }
            Phase::WildChallenge(_) => {
                let has_it = referee.holds_color(view.hand);
                ask(
                    rich!(
                        if has_it { "play-lay" } else { "play-lay-any" },
                        color = referee.color().map(words::color).unwrap_or_default()
                    ),
                    Vec::new(),
                )
            }
            Phase::Owed(owed) => {
                let label = match (owed.cards, referee.color()) {
                    (0, Some(color)) => say!("play-take-to-color", color = words::color(color)),
                    (cards, _) => say!("play-take", cards = cards),
                };
                let take = control(label, Look::Light, Action::Draw(by));
                let challenge = allowed(
                    "table-challenge",
                    Look::Primary,
                    Action::Challenge { by, of: owed.by },
                );
                ask(
                    if view.playable().next().is_some() {
                        say!("play-stack-or-take")
                    } else if owed.may_challenge {
                        say!("play-take-or-challenge", card = words::short_face(owed.face))
                    } else {
                        say!("play-no-answer")
                    },
                    [take].into_iter().chain(challenge).collect(),
                )
            }
            _ if self.draft.is_bluffing => ask(say!("play-bluff-which"), vec![cancel()]),
            phase => {
                let bluff =
                    may_bluff.then(|| control(say!("play-bluff"), Look::Plain, HandIntent::Bluff));
                let ways_out = [
                    allowed("play-draw", Look::Light, Action::Draw(by)),
                    allowed("play-pass", Look::Light, Action::Pass(by)),
                ];
                let text = match (view.drawn, phase) {
                    (Some(card), _) => rich!("play-you-drew", card = words::noted(card.into())),
                    (None, Phase::Drawn { .. }) => say!("play-nothing-to-draw"),
                    _ => rich!("play-your-turn"),
                };
                ask(text, bluff.into_iter().chain(ways_out.into_iter().flatten()).collect())
            }
        }
    }
}

fn play_of(action: Action) -> Option<(Play, Action)> {
    match action {
        Action::Play(play, _) | Action::Claim(play, _) => Some((play, action)),
        _ => None,
    }
}

/// The truth comes first and whole, with each color or swap that it can have, so that it takes one
/// more tap.
fn choosing(view: &View, chosen: ChosenCard, names: &Names) -> Prompt {
    let plays = view
        .plays(chosen.card, chosen.face_down)
        .into_iter()
        .filter_map(play_of);
    let is_upfront = |(play, action): &(Play, Action)| {
        chosen
            .claim
            .map_or(!action.is_lie(view.referee), |claim| play.card == claim)
    };
    let (upfront, mut lies): (Vec<_>, Vec<_>) = plays.partition(is_upfront);
    let answer = |&(play, action): &(Play, Action)| match play.swap {
        Some(other) => control(
            say!("play-swap-with", name = names.at(other), cards = view.size(other)),
            Look::Light,
            action,
        ),
        None if play.card.is_wild() => control(
            play.card.color.map(words::color).unwrap_or_default(),
            Look::Color(play.card.color),
            action,
        ),
        None => control(say!("play-truth", card = words::noted(play.card)), Look::Light, action),
    };
    lies.dedup_by_key(|(play, _)| play.card);
    lies.retain(|_| chosen.claim.is_none());
    lies.order_by(|(Play { card, .. }, _)| {
        (card.is_wild(), card.color != view.referee.color(), card.color, card.face)
    });
    let lie = |(play, action): (Play, Action)| match play.swap {
        Some(_) => (
            play.card,
            HandIntent::Choose(Some(ChosenCard { claim: Some(play.card), ..chosen })).into(),
        ),
        None => (play.card, action.into()),
    };
    let id = match upfront.first() {
        _ if chosen.face_down && !view.referee.rules().is_liar_card(chosen.card) => {
            "play-regular-warning"
        }
        None => "play-must-lie",
        Some((play, _)) if play.swap.is_some() && lies.is_empty() => "play-whose-hand",
        Some((play, _)) if play.swap.is_some() => "play-true-swap-or-lie",
        Some(_) if chosen.face_down => "play-truth-or-lie",
        Some(_) if view.referee.is_barred(view.hand, chosen.card) => "play-four-warning",
        Some(_) => "play-name-color",
    };
    Prompt {
        lies: lies.into_iter().map(lie).collect(),
        ..ask(rich!(id), upfront.iter().map(answer).chain([cancel()]).collect())
    }
}
