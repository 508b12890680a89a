//! The card screen as plain data. It is made from one seat's view, so it holds nothing that the seat may not see.

use super::HandIntent;
use super::prompt::Prompt;
use super::scene::{Flight, Reveal, flights};
use crate::app::table::{Control, Look, ahead, control};
use crate::app::{App, Intent};
use crate::bots::Robot;
use crate::cards::{Card, Noted};
use crate::dealer::{Action, Next, View};
use crate::referee::{Direction, Effect, Phase, Referee, Seat};
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub title: String,
    pub subtitle: String,
    /// Clockwise from this seat's left.
    pub rivals: Vec<Rival>,
    pub direction: Direction,
    pub top: Noted,
    /// Whether the top card is a claim that stood, and whether one lies open on top of it.
    pub top_claimed: bool,
    pub claim: Option<Noted>,
    pub pile: usize,
    pub draw: Option<Intent>,
    pub news: String,
    pub reveal: Option<Reveal>,
    /// With a number that changes when other cards move.
    pub flights: (usize, Vec<Flight>),
    pub prompt: Prompt,
    /// The token and length of a pause that is running out.
    pub pause: Option<(u64, u32)>,
    /// None while a shared phone shows nobody's.
    pub hand: Option<Vec<Held>>,
    pub my_turn: bool,
    pub calls: Vec<Control>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub seat: Seat,
    pub name: String,
    pub robot: Option<Robot>,
    pub cards: u8,
    pub total: u32,
    pub has_turn: bool,
    pub called: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Held {
    pub card: Card,
    pub liar: bool,
    pub playable: bool,
    /// Chosen, just drawn, or pointed at by a hint.
    pub raised: bool,
    pub intent: Option<Intent>,
}

pub fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_unstable_by_key(|card| (card.color.is_none(), *card));
    cards
}

impl App {
    pub fn play_view(&self) -> Option<PlayView> {
        let (kept, me) = (self.kept()?, self.holder());
        let (game, open) = (&kept.game, kept.game.open());
        let (referee, pending) = (&open.referee, kept.dealing.as_ref()?.pending.as_ref());
        let (view, start) =
            (open.cards().zip(me).map(|(cards, me)| cards.view(me)), pending.map(|deal| deal.first_card()));
        let total = |seat: Seat| open.seats.get(seat.index()).map_or(0, |&player| game.standings().total(player));
        let acting = match self.asked_here() {
            Next::Turn(seat) => Some(seat),
            _ => referee.turn(),
        };
        let rival = |seat| Rival {
            seat,
            name: self.names().at(seat).to_owned(),
            robot: self.robot(seat),
            cards: referee.hand_size(seat).unwrap_or(referee.rules().hand_size),
            total: total(seat),
            has_turn: acting == Some(seat),
            called: referee.has_called(seat),
        };
        let around =
            referee.all_seats().chain(referee.all_seats()).skip(me.map_or(0, Seat::index)).take(referee.seats());
        let dealt_hand = pending.zip(me).and_then(|(deal, me)| deal.hands.get(me.index()));
        let idle = |&card: &Card| Held {
            card,
            liar: referee.rules().is_liar_card(card),
            playable: false,
            raised: false,
            intent: None,
        };
        let last_play = open.notes.iter().flat_map(|note| &note.ruling).rev().find_map(|step| match step.effect {
            Effect::Stands(_) => Some(true),
            Effect::Plays(_) => Some(false),
            _ => None,
        });
        let round = game.sheet().round_count() + 1;
        Some(PlayView {
            title: words::edition(&game.setup().edition),
            subtitle: match me {
                Some(me) => say!("play-progress", round = round, total = total(me)),
                None => say!("score-round", number = round),
            },
            rivals: around.filter(|&seat| Some(seat) != me).map(rival).collect(),
            direction: referee.direction(),
            top: referee.top().or(start)?,
            top_claimed: last_play.unwrap_or(false),
            claim: if let Phase::Claimed { play, .. } = referee.phase() { Some(play.card) } else { None },
            pile: open.cards().map_or(0, |cards| cards.view(Seat::default()).pile),
            draw: view.map(|view| Action::Draw(view.me).into()),
            news: self.news().unwrap_or_default(),
            reveal: self.reveal(),
            flights: flights(open),
            prompt: self.prompt(view),
            pause: self.pause(),
            hand: view.map(|view| self.held(&view)).or(dealt_hand.map(|hand| sorted(hand).iter().map(idle).collect())),
            my_turn: me.is_some() && acting == me && !matches!(referee.phase(), Phase::Claimed { .. }),
            calls: self.calls(referee),
        })
    }

    fn held(&self, view: &View) -> Vec<Held> {
        let ahead = ahead(view.referee);
        let jump_in = view.top.filter(|_| !view.jump_ins().is_empty());
        let playable = |card: Card| match view.referee.phase() {
            Phase::WildChallenge(_) => {
                self.asked_here() == Next::Turn(view.me)
                    && view.allows(Action::Lay {
                        by: view.me,
                        card,
                        named: Some(card.face).filter(|face| !face.is_wild()),
                    })
            }
            Phase::Drawn { .. } if view.drawn != Some(card) => false,
            _ => ahead.may_play(view.me, card) && ahead.turn() == Some(view.me) || jump_in == Some(card),
        };
        let mut raised = self
            .play
            .own
            .choice
            .map(|choice| choice.card)
            .or(self.play.own.hint.as_ref().and_then(|hint| hint.1))
            .or(view.drawn);
        let held = |card: Card| Held {
            card,
            liar: view.referee.rules().is_liar_card(card),
            playable: playable(card),
            raised: raised.take_if(|raised| *raised == card).is_some(),
            intent: Some(HandIntent::Card(card).into()),
        };
        sorted(view.hand).into_iter().map(held).collect()
    }

    /// Always there, and refused with a reason when they are out of place. A shared phone calls for whoever can.
    fn calls(&self, referee: &Referee) -> Vec<Control> {
        let (people, holder) = (self.here(), self.holder());
        let caller =
            people.iter().find(|&seat| referee.must_call(seat)).or(holder).or(people.iter().next()).unwrap_or_default();
        let urgent = referee.must_call(caller)
            || (referee.hand_size(caller) == Some(2)
                && !referee.has_called(caller)
                && self.cards().is_some_and(|cards| cards.view(caller).allows(Action::Uno(caller))));
        let catchers = || holder.into_iter().chain(people.iter());
        let targets = referee.all_seats().filter(|&of| catchers().any(|by| by != of));
        let of = targets.min_by_key(|&of| (!referee.must_call(of), referee.hand_size(of))).unwrap_or_default();
        let by = catchers().find(|&by| by != of).unwrap_or_default();
        let dealt = self.cards().is_some() && !people.is_empty();
        let mut calls = vec![
            control(say!("play-hint"), Look::Plain, HandIntent::Hint),
            control(say!("play-uno"), if urgent { Look::Primary } else { Look::Plain }, Action::Uno(caller)),
            control(say!("play-catch"), Look::Plain, Action::Catch { by, of }),
        ];
        calls.iter_mut().for_each(|call| _ = call.intent.take_if(|_| !dealt));
        calls
    }
}
