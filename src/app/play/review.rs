//! A finished dealt round with all its cards face up: how it ended, and move by move.

use super::scene::told;
use super::view::sorted;
use crate::app::Kept;
use crate::cards::{Card, Noted, Points};
use crate::dealer::Action;
use crate::game::Round;
use crate::referee::{Effect, Phase, Seat};
use crate::words::{self, Names, rich, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub name: String,
    pub cards: Vec<Card>,
    pub points: Points,
    pub acts: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub hands: Vec<Hand>,
    pub top: Noted,
    pub text: String,
    /// What the card really was, where this move was a bluff.
    pub bluff: Option<String>,
    pub caught: bool,
    /// A bot's bluff that a person could have challenged.
    pub missed: bool,
}

pub struct Recap {
    pub title: String,
    pub frames: Vec<Frame>,
}

impl Kept {
    pub fn recap(&self, index: usize) -> Option<Recap> {
        let (game, round) = (&self.game, self.game.sheet().round(index)?);
        let (names, mut frames) = (Names(game.names(&round.seats)), Vec::<Frame>::new());
        let (mut before, mut open_bluffs) = (None, Vec::<(Seat, usize)>::new());
        round.dealt.as_ref()?.replay(game.rules(), round.dealer, |moment| {
            let (referee, by) = (moment.cards.referee(), moment.action.and_then(Action::by));
            if matches!(moment.action, Some(Action::Play(..) | Action::Claim(..) | Action::Draw(_))) {
                open_bluffs.clear();
            }
            for step in moment.ruling {
                if let Effect::Found { of, .. } = step.effect {
                    for &(_, place) in open_bluffs.iter().filter(|(liar, _)| *liar == of) {
                        (frames[place].caught, frames[place].missed) = (true, false);
                    }
                }
            }
            let bluff = moment.action.zip(before.replace(*referee)).and_then(|(action, before)| {
                let name = names.at(by?);
                match action {
                    Action::Claim(play, card) if action.is_lie(None) => Some(rich!(
                        "recap-lie",
                        name = name,
                        claim = words::noted(play.card),
                        card = words::noted(card.into())
                    )),
                    Action::Lay { card, .. } if action.is_lie(before.color()) => {
                        Some(rich!("recap-laid", name = name, card = words::noted(card.into())))
                    }
                    Action::Play(play, card) if before.is_barred(moment.cards.hand(play.by), card) => {
                        Some(rich!("recap-four", name = name))
                    }
                    _ => None,
                }
            });
            let watchers: Vec<Seat> = match referee.phase() {
                Phase::WildChallenge(wild) => vec![wild.by],
                _ => by.filter(|_| bluff.is_some()).map(|liar| referee.challengers(liar)).unwrap_or_default(),
            };
            open_bluffs.extend(by.filter(|_| bluff.is_some()).map(|liar| (liar, frames.len())));
            let hand = |seat: Seat| {
                let cards = sorted(moment.cards.hand(seat));
                let points = cards.iter().map(|&card| game.setup().edition.points(card)).sum();
                Hand { name: names.at(seat).to_owned(), cards, points, acts: by == Some(seat) }
            };
            frames.push(Frame {
                hands: referee.all_seats().map(hand).collect(),
                top: referee.top().unwrap_or_default(),
                text: told(moment.made, moment.ruling, &names),
                missed: bluff.is_some() && watchers.into_iter().any(|seat| self.is_person(round, seat)),
                bluff,
                caught: false,
            });
        });
        Some(Recap {
            title: say!("score-title", names = names.list(round.outcome.out), count = round.outcome.out.len()),
            frames,
        })
    }

    fn is_person(&self, round: &Round, seat: Seat) -> bool {
        self.dealing
            .as_ref()
            .zip(round.player(seat))
            .is_some_and(|(dealing, player)| dealing.bots.get(player.0) == Some(&None))
    }
}
