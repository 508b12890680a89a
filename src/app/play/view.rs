//! The card screen as plain data. It is made from one seat's view, so it holds nothing that the
//! seat may not see.

use super::prompt::Prompt;
use super::scene::{self, Flights, Reveal};
use super::{HandIntent, Perspective};
use crate::app::{Control, Intent, Look, control, summary};
use crate::bots::BotProfile;
use crate::cards::{Card, DeckSide, Noted};
use crate::dealer::{Action, Next, View};
use crate::referee::{Direction, Effect, Phase, Seat};
use crate::sorting::Sorting;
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
    /// These two only where the cards have two sides.
    pub side: Option<DeckSide>,
    pub pile_back: Option<Card>,
    pub draw: Option<Intent>,
    pub news: String,
    pub reveal: Option<Reveal>,
    pub flights: Flights,
    pub prompt: Prompt,
    pub pause: Option<Pause>,
    /// None while a shared phone shows nobody's.
    pub hand: Option<Vec<Held>>,
    pub my_turn: bool,
    pub calls: Vec<Control>,
}

/// The time in which to step in, while it runs out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pause {
    /// Tells one pause from the next.
    pub number: u64,
    pub millis: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub seat: Seat,
    pub name: String,
    pub bot: Option<BotProfile>,
    pub cards: u8,
    pub total: u32,
    pub has_turn: bool,
    pub called: bool,
    /// The other sides of their cards, where those are printed.
    pub backs: Vec<Card>,
    pub is_partner: bool,
    pub is_knocked_out: bool,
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
    cards.order_by(|card| (card.color.is_none(), *card));
    cards
}

/// A hand that can be looked at, and not yet played.
fn idle_hand(view: &View) -> Vec<Held> {
    let idle = |card| Held {
        card,
        liar: view.referee.rules().is_liar_card(card),
        playable: false,
        raised: false,
        intent: None,
    };
    sorted(view.hand).into_iter().map(idle).collect()
}

impl Perspective<'_> {
    pub fn play_view(&self) -> Option<PlayView> {
        let saved = self.round.saved;
        let open = saved.game.open();
        let referee = saved.referee();
        let before_the_start = self.round.cards_before_the_start();
        let cards = before_the_start.as_ref().or(self.round.cards())?;
        let my_view = self.me.map(|me| cards.view(me));
        let any_view = cards.view(Seat::default());
        let top = match saved.pending_deal() {
            Some(deal) => deal.top(referee.rules()),
            None => cards.referee().top()?,
        };
        let top_claimed = open.notes.iter().flat_map(|note| &note.ruling).rev().find_map(|step| {
            match step.effect {
                Effect::Stands(_) => Some(true),
                Effect::Plays(_) => Some(false),
                _ => None,
            }
        });
        let claim =
            if let Phase::Claimed { play, .. } = referee.phase() { Some(play.card) } else { None };
        let round = saved.game.sheet().round_count() + 1;
        Some(PlayView {
            title: words::edition(&saved.game.setup().edition),
            subtitle: match self.me {
                Some(me) => say!("play-progress", round = round, total = self.total(me)),
                None => say!("score-round", number = round),
            },
            rivals: self.rivals(my_view),
            direction: referee.direction(),
            top,
            top_claimed: top_claimed.unwrap_or(false),
            claim,
            pile: any_view.pile,
            side: referee.rules().deck().is_two_sided().then(|| self.round.side()),
            pile_back: any_view.backs.pile,
            draw: self.my_view().map(|view| Action::Draw(view.me).into()),
            news: summary::with_blank_words(
                scene::news(open, &saved.names()).unwrap_or_default(),
                &saved.game,
            ),
            reveal: scene::reveal(saved, self.my_view()),
            flights: scene::flights(open),
            prompt: self.prompt(),
            pause: self.pause(),
            hand: my_view.map(|view| match before_the_start {
                Some(_) => idle_hand(&view),
                None => self.hand(&view),
            }),
            my_turn: self.me.is_some() && self.acting() == self.me && claim.is_none(),
            calls: self.calls(),
        })
    }

    fn total(&self, seat: Seat) -> u32 {
        let game = &self.round.saved.game;
        game.open()
            .seats
            .get(seat.index())
            .map_or(0, |&player| game.standings().total(player))
    }

    fn acting(&self) -> Option<Seat> {
        if let Next::Turn(seat) = self.asked() {
            Some(seat)
        } else {
            self.round.saved.referee().turn()
        }
    }

    /// A screen that shows nobody's hand may be looked at by anybody, so it shows no backs.
    fn rivals(&self, view: Option<View>) -> Vec<Rival> {
        let referee = self.round.saved.referee();
        let names = self.round.saved.names();
        let acting = self.acting();
        let mut seats: Vec<Seat> = referee.all_seats().collect();
        if let Some(me) = self.me {
            seats.rotate_left(me.index());
            seats.remove(0);
        }
        let rival = |seat| Rival {
            backs: sorted(&view.iter().flat_map(|view| view.backs.of(seat)).collect::<Vec<_>>()),
            is_partner: view.is_some_and(|view| view.partners.contains(seat)),
            is_knocked_out: referee.knocked_out().contains(seat),
            seat,
            name: names.at(seat).to_owned(),
            bot: self.round.bot_profile(seat),
            cards: referee.hand_size(seat).unwrap_or(referee.rules().hand_size),
            total: self.total(seat),
            has_turn: acting == Some(seat),
            called: referee.has_called(seat),
        };
        seats.into_iter().map(rival).collect()
    }

    fn hand(&self, view: &View) -> Vec<Held> {
        let chosen = self.draft.chosen.map(|chosen| chosen.card);
        let hinted = self.draft.hint.as_ref().and_then(|hint| hint.card);
        let raised = chosen.or(hinted).or(view.drawn);
        let cards = sorted(view.hand);
        // Of two copies, only one is raised.
        let raised_place = cards.iter().position(|&card| Some(card) == raised);
        let held = |(place, card): (usize, Card)| Held {
            card,
            liar: view.referee.rules().is_liar_card(card),
            playable: self.is_playable(view, card),
            raised: Some(place) == raised_place,
            intent: Some(HandIntent::Card(card).into()),
        };
        cards.into_iter().enumerate().map(held).collect()
    }

    fn is_playable(&self, view: &View, card: Card) -> bool {
        if matches!(view.referee.phase(), Phase::WildChallenge(_)) {
            let named = Some(card.face).filter(|face| !face.is_wild());
            return view.allows(Action::Lay { by: view.me, card, named });
        }
        let next = view.referee.if_claim_stands();
        let is_in_turn = next.turn() == Some(view.me)
            && next.may_play(view.me, card)
            && !next.would_end_badly(view.hand, card)
            && view.in_play().contains(&card);
        let jumps_in = view.referee.jump_in_card(view.me, view.hand) == Some(card)
            && !view.jump_ins().is_empty();
        is_in_turn || jumps_in
    }

    /// Always there, and refused with a reason when they are out of place. A shared phone calls for
    /// whoever can.
    fn calls(&self) -> Vec<Control> {
        let referee = self.round.saved.referee();
        let people = || self.me.into_iter().chain(self.still_in().iter());
        let silent = self.here.iter().find(|&seat| referee.must_call(seat));
        let caller = silent.or(people().next()).unwrap_or_default();
        let may_call_early = referee.hand_size(caller) == Some(2)
            && !referee.has_called(caller)
            && self
                .round
                .cards()
                .is_some_and(|cards| cards.view(caller).allows(Action::Uno(caller)));
        let call_look =
            if silent.is_some() || may_call_early { Look::Primary } else { Look::Plain };

        let partners = self.my_view().map(|view| view.partners).unwrap_or_default();
        let targets = referee.still_in().iter().filter(|&of| people().any(|by| by != of));
        let of = targets
            .min_by_key(|&of| {
                (partners.contains(of), !referee.must_call(of), referee.hand_size(of))
            })
            .unwrap_or_default();
        let by = people().find(|&by| by != of).unwrap_or_default();

        let is_playing = self.round.cards().is_some() && !self.still_in().is_empty();
        vec![
            control(say!("play-hint"), Look::Plain, HandIntent::Hint).enabled_if(is_playing),
            control(say!("play-uno"), call_look, Action::Uno(caller)).enabled_if(is_playing),
            control(say!("play-catch"), Look::Plain, Action::Catch { by, of })
                .enabled_if(is_playing),
        ]
    }
}
