//! A finished dealt round with all its cards face up: how it ended, and move by move.

use super::PlayIntent;
use super::scene::told;
use super::view::sorted;
use crate::app::table::{Control, Look, control};
use crate::app::{Kept, Screen, summary};
use crate::cards::{Card, Noted, Points};
use crate::dealer::Action;
use crate::referee::{Effect, Move, Phase, Rules, Ruling, Seat, Seats};
use crate::score::PlayerId;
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
    pub bluff: Option<Bluff>,
    made: Move,
    ruling: Ruling,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bluff {
    /// What the card really was, with bold marks.
    pub text: String,
    pub caught: bool,
    /// Whether a person could have challenged it.
    pub watched: bool,
}

/// The screen between two rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundOver {
    pub title: String,
    pub subtitle: String,
    /// Each with what it scored, and its total.
    pub hands: Vec<(Hand, Points, Points)>,
    pub rules: Rules,
    pub bluffs: Vec<Bluff>,
    pub status: String,
    pub controls: Vec<Vec<Control>>,
}

impl Frame {
    pub fn text(&self, names: &Names) -> String {
        told(self.made, &self.ruling, names)
    }
}

impl Kept {
    /// A game that came as a link may have no cards to show, or no round.
    pub fn round_over(&self) -> RoundOver {
        let (game, index) = (&self.game, self.game.sheet().round_count().saturating_sub(1));
        let (round, frames) = (game.sheet().round(index), self.recap(index).unwrap_or_default());
        let names = Names(game.names(round.map_or(&game.open().seats, |round| &round.seats)));
        let hand = |(place, &player): (usize, &PlayerId)| {
            let unknown = Hand { name: game.name(player).into(), cards: Vec::new(), points: 0, acts: false };
            let hand = frames.last().and_then(|last| last.hands.get(place)).cloned().unwrap_or(unknown);
            (hand, round.map_or(0, |round| round.scores[place]), game.standings().total(player))
        };
        let hands = round.map_or(&game.open().seats, |round| &round.seats).iter().enumerate().map(hand);
        let (out, others): (Vec<_>, _) = hands.partition(|(hand, ..)| hand.cards.is_empty());
        let replay =
            (!frames.is_empty()).then(|| control(say!("recap-replay"), Look::Plain, PlayIntent::Review(index)));
        let result = self.is_over().then(|| control(say!("table-result"), Look::Primary, Screen::Result));
        let look = if self.is_over() { Look::Plain } else { Look::Primary };
        let next = game.standings().can_play().then(|| control(say!("recap-next"), look, PlayIntent::NextRound));
        let went_out = |out: Seats| say!("score-title", names = names.list(out), count = out.len());
        RoundOver {
            title: round.map_or_else(|| words::edition(&game.setup().edition), |round| went_out(round.outcome.out)),
            subtitle: say!("recap-round", number = index + 1, standing = summary::standing(game)),
            hands: out.into_iter().chain(others).collect(),
            rules: game.rules(),
            bluffs: frames.into_iter().filter_map(|frame| frame.bluff).collect(),
            status: String::new(),
            controls: vec![replay.into_iter().collect(), result.into_iter().chain(next).collect()],
        }
    }

    pub fn recap(&self, index: usize) -> Option<Vec<Frame>> {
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
                        frames[place].bluff.iter_mut().for_each(|bluff| bluff.caught = true);
                    }
                }
            }
            let bluff = moment.action.zip(before.replace(*referee)).and_then(|(action, before)| {
                let name = names.at(by?);
                match action {
                    Action::Claim(play, card) if action.is_lie(&before) => Some(rich!(
                        "recap-lie",
                        name = name,
                        claim = words::noted(play.card),
                        card = words::noted(card.into())
                    )),
                    Action::Lay { card, .. } if action.is_lie(&before) => {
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
            let watched = watchers.into_iter().filter_map(|seat| round.player(seat)).any(|id| self.robot(id).is_none());
            open_bluffs.extend(by.filter(|_| bluff.is_some()).map(|liar| (liar, frames.len())));
            let hand = |seat: Seat| {
                let cards = sorted(moment.cards.hand(seat));
                let points = cards.iter().map(|&card| game.setup().edition.points(card)).sum();
                Hand { name: names.at(seat).to_owned(), cards, points, acts: by == Some(seat) }
            };
            frames.push(Frame {
                hands: referee.all_seats().map(hand).collect(),
                top: referee.top().unwrap_or_default(),
                bluff: bluff.map(|text| Bluff { text, caught: false, watched }),
                made: moment.made,
                ruling: moment.ruling.into(),
            });
        });
        Some(frames)
    }
}
