use super::{Card, Color};
use crate::cards::Noted;
use crate::dealer;
use crate::referee::{Evidence, Move, Seat, Step};

/// What an [`Action`] or an [`Event`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Plays a card face up.
    Play,
    /// Plays a card face down, and says what it is.
    Claim,
    /// Lays a card for a Wild Liar's Challenge.
    Lay,
    /// Draws a card, or takes the cards that are owed.
    Draw,
    /// Ends the turn without another card, or stops challenging laid cards.
    Pass,
    /// Names a color, apart from playing a card.
    Name,
    /// Challenges a claim, a laid card or a wild that makes someone draw.
    Challenge,
    /// Calls UNO.
    Uno,
    /// Catches someone who did not call UNO.
    Catch,
    /// Lets a chance to challenge, catch, call or jump in go by.
    Decline,
}

/// One of a view's [legal actions](super::View::legal_actions).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub(crate) Option<dealer::Action>);

impl Action {
    /// What it does.
    pub fn kind(self) -> Kind {
        self.as_event().map_or(Kind::Decline, Event::kind)
    }

    /// The card that really leaves the hand.
    pub fn card(self) -> Option<Card> {
        self.0?.card().map(Card)
    }

    /// The card that a claim names. The claim is a lie unless this is its [card](Self::card).
    pub fn claim(self) -> Option<Card> {
        self.as_event()?.claim()
    }

    /// The color that it puts in force.
    pub fn color(self) -> Option<Color> {
        self.as_event()?.color()
    }

    /// The seat that it challenges or catches, or names for a swap.
    pub fn target(self) -> Option<usize> {
        self.as_event()?.target()
    }

    fn as_event(self) -> Option<Event> {
        let action = self.0?;
        Event::new(action.by(), action.unseen(None), &[])
    }
}

/// An action as everyone at the table saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    seat: Seat,
    made: Move,
    found_a_lie: bool,
}

impl Event {
    /// None for what is nobody's doing.
    pub(super) fn new(by: Option<Seat>, made: Move, ruling: &[Step]) -> Option<Self> {
        Some(Self { seat: by?, made, found_a_lie: ruling.iter().any(Step::finds_a_lie) })
    }

    /// Who did it.
    pub fn seat(self) -> usize {
        self.seat.index()
    }

    /// What it did. Nobody sees a [`Kind::Decline`].
    pub fn kind(self) -> Kind {
        match self.made {
            Move::Play(_) => Kind::Play,
            Move::Claim(_) => Kind::Claim,
            Move::Lay { .. } => Kind::Lay,
            Move::Draw(_) => Kind::Draw,
            Move::Name(..) => Kind::Name,
            Move::Challenge { .. } => Kind::Challenge,
            Move::Uno(_) => Kind::Uno,
            Move::Catch { .. } => Kind::Catch,
            _ => Kind::Pass,
        }
    }

    /// The card that was played face up, or that a challenge turned up.
    pub fn card(self) -> Option<Card> {
        match self.made {
            Move::Play(play) => play.card.card().map(Card),
            Move::Challenge { evidence: Evidence::Shows(card), .. } => Some(Card(card)),
            _ => None,
        }
    }

    /// The card that a claim named.
    pub fn claim(self) -> Option<Card> {
        let Move::Claim(play) = self.made else { return None };
        play.card.card().map(|card| Card(card.with_star(true)))
    }

    /// The color that it put in force, or would if it stood.
    pub fn color(self) -> Option<Color> {
        let named = match self.made {
            Move::Play(play) | Move::Claim(play) => play.card,
            Move::Name(_, color) => Noted { color, face: None },
            _ => return None,
        };
        named.color.map(Color::of)
    }

    /// The seat that it challenged or caught, or named for a swap.
    pub fn target(self) -> Option<usize> {
        match self.made {
            Move::Play(play) | Move::Claim(play) => play.swap.map(Seat::index),
            Move::Challenge { of, .. } | Move::Catch { of, .. } => Some(of.index()),
            _ => None,
        }
    }

    /// Whether it was a challenge that succeeded.
    pub fn found_a_lie(self) -> bool {
        self.found_a_lie
    }
}
