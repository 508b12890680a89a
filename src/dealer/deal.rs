//! Where every card lies when a round begins, and what a player can do with dealt cards.

use crate::cards::{Card, Color, DeckSide, Face, Noted};
use crate::referee::{BySeat, Evidence, Move, Play, Power, Referee, Rules, Seat, Verdict};
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// All cards are light side up.
    pub hands: Vec<Vec<Card>>,
    /// Top first. The cards that are named nowhere lie under it, in the deck's order.
    pub pile: Vec<Card>,
    pub start: Card,
    /// The color named for a wild first card.
    pub color: Option<Color>,
}

impl Deal {
    /// None if the deck is too small for the table. A wild first card still needs its color.
    pub fn shuffled(rules: Rules, seats: usize, rng: &mut impl Rng) -> Option<Self> {
        let size = usize::from(rules.hand_size);
        let mut cards = rules.deck().cards().to_vec();
        while seats >= 2 && rules.seats_one_deck(seats) {
            cards.shuffle(rng);
            let (hands, pile) = cards.split_at(seats * size);
            if let Some(place) =
                pile.iter().position(|&card| rules.check_start(card.into()).is_ok())
            {
                let hands = hands.chunks(size).map(<[_]>::to_vec).collect();
                let start = pile[place];
                // The cards that could not start go under the pile.
                cards.drain(..seats * size);
                cards.rotate_left(place + 1);
                cards.pop();
                return Some(Self { hands, pile: cards, start, color: None });
            }
        }
        None
    }

    /// The side that is up once the first card has had its effect.
    pub fn side(&self, rules: Rules) -> DeckSide {
        if rules.power(self.start.face) == Power::Flips { DeckSide::Dark } else { DeckSide::Light }
    }

    /// The card that the first player has to match.
    pub fn top(&self, rules: Rules) -> Noted {
        let top = self.start.turned_to(self.side(rules));
        Noted { color: top.color.or(self.color), face: Some(top.face) }
    }

    /// As its holder then sees it.
    pub fn hand(&self, rules: Rules, seat: Seat) -> Vec<Card> {
        let hand = self.hands.get(seat.index()).into_iter().flatten();
        hand.map(|card| card.turned_to(self.side(rules)).front()).collect()
    }

    pub fn needs_color(&self, rules: Rules) -> bool {
        self.top(rules).color.is_none()
    }

    pub fn first_card(&self) -> Noted {
        Noted { color: self.start.color.or(self.color), face: Some(self.start.face) }
    }

    /// What a bystander sees of it.
    pub fn opening(&self, rules: Rules) -> Vec<Move> {
        let sizes =
            BySeat::from_fn(|seat| self.hands.get(seat.index()).map(|hand| hand.len() as u8));
        let brought_up = (self.side(rules) == DeckSide::Dark).then(|| Move::Top(self.top(rules)));
        [Move::Counts(sizes), Move::Start(self.first_card())]
            .into_iter()
            .chain(brought_up)
            .collect()
    }
}

/// A [`Move`] with the real card in place of the table's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Play(Play, Card),
    Claim(Play, Card),
    Challenge { by: Seat, of: Seat },
    Stands,
    Draw(Seat),
    Pass(Seat),
    Uno(Seat),
    Catch { by: Seat, of: Seat },
    Lay { by: Seat, card: Card, named: Option<Face> },
    Stop(Seat),
    Name(Seat, Color),
}

impl Action {
    /// None for a claim that stands, which is nobody's doing.
    pub fn by(self) -> Option<Seat> {
        match self {
            Self::Play(play, _) | Self::Claim(play, _) => Some(play.by),
            Self::Challenge { by, .. }
            | Self::Catch { by, .. }
            | Self::Lay { by, .. }
            | Self::Name(by, _) => Some(by),
            Self::Draw(by) | Self::Pass(by) | Self::Uno(by) | Self::Stop(by) => Some(by),
            Self::Stands => None,
        }
    }

    /// The card that leaves the hand.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Play(_, card) | Self::Claim(_, card) | Self::Lay { card, .. } => Some(card),
            _ => None,
        }
    }

    /// The same, with only the side of its card that the player saw.
    pub fn with_front(self, side: DeckSide) -> Self {
        match self {
            Self::Play(play, card) if card.back().is_some() => {
                Self::Play(play, card.turned_to(side).front())
            }
            _ => self,
        }
    }

    /// The move as a bystander sees it. `color` is the one in force, and `evidence` what a
    /// challenge would find.
    pub fn as_seen(self, color: Option<Color>, evidence: impl FnOnce(Seat) -> Evidence) -> Move {
        match self {
            Self::Play(play, _) => Move::Play(play),
            Self::Claim(play, _) => Move::Claim(play),
            Self::Challenge { by, of } => Move::Challenge { by, of, evidence: evidence(of) },
            Self::Stands => Move::Stands,
            Self::Draw(by) => Move::Draw(by),
            Self::Pass(by) => Move::Pass(by),
            Self::Uno(by) => Move::Uno(by),
            Self::Catch { by, of } => Move::Catch { by: Some(by), of },
            Self::Lay { by, named, .. } => Move::Lay { by, named: Noted { color, face: named } },
            Self::Stop(by) => Move::Stop(by),
            Self::Name(by, color) => Move::Name(by, Some(color)),
        }
    }

    /// The same, with no knowledge of what lies face down.
    pub fn unseen(self, color: Option<Color>) -> Move {
        self.as_seen(color, |_| Evidence::Told(Verdict::Honest))
    }

    /// Whether it puts a card face down that is not what it is said to be.
    pub fn is_lie(self, referee: &Referee) -> bool {
        match self {
            Self::Claim(play, card) => referee.rules().is_lie(play.card, card),
            Self::Lay { card, .. } => referee.is_false_lay(card),
            _ => false,
        }
    }

    /// Whether it is a call of UNO or a catch, after which the round stands where it stood.
    pub fn is_call(self) -> bool {
        matches!(self, Self::Uno(_) | Self::Catch { .. })
    }

    /// The action for a move that hides nothing.
    pub fn plain(made: Move) -> Option<Self> {
        Some(match made {
            Move::Stands => Self::Stands,
            Move::Draw(by) => Self::Draw(by),
            Move::Pass(by) => Self::Pass(by),
            Move::Uno(by) => Self::Uno(by),
            Move::Catch { by, of } => Self::Catch { by: by?, of },
            Move::Stop(by) => Self::Stop(by),
            Move::Name(by, color) => Self::Name(by, color?),
            _ => return None,
        })
    }
}
