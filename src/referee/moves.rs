//! What a bystander can see happen in a round.

use super::{BySeat, Ring, Rules, Seat, Seats};
use crate::cards::{Card, Color, Noted};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub by: Seat,
    pub card: Noted,
    /// Whose hand a 7 takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub swap: Option<Seat>,
    /// The card that a Flip brings to the top.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shows: Option<Noted>,
}

impl Play {
    pub fn new(by: Seat, card: Noted) -> Self {
        Self { by, card, swap: None, shows: None }
    }
}

/// What a challenge found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Honest,
    Lying,
    /// A card that is not a Liar card lay face down.
    Regular,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Honest, Self::Lying, Self::Regular];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Evidence {
    Told(Verdict),
    Shows(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Start(Noted),
    Play(Play),
    Claim(Play),
    Challenge {
        by: Seat,
        of: Seat,
        evidence: Evidence,
    },
    Stands,
    Draw(Seat),
    Pass(Seat),
    Uno(Seat),
    Catch {
        by: Option<Seat>,
        of: Seat,
    },
    Lay {
        by: Seat,
        named: Noted,
    },
    Stop(Seat),
    Name(Seat, Option<Color>),
    /// How many cards the seat has just drawn until a color came.
    Takes(Seat, u8),
    /// How many cards have just gone under the seat's Discard All.
    Sheds(Seat, u8),
    Misplay(Seat),
    KnockOut(Seat),
    Flip,
    Reverse,
    Swap(Seat, Seat),
    Rotate,
    Turn(Seat),
    Top(Noted),
    Counts(BySeat<Option<u8>>),
    Follow(Seat),
    Unfollow,
    Out(Seats),
    /// The next claim or challenge of a loose round answers a stack of so many cards.
    Stack(u8),
    /// One hand's size, as it is before an open claim stands.
    Count(Seat, u8),
    /// Who sits where from now on.
    Seats(Ring),
    Dealer(Seat),
    Rules(Rules),
}

impl Move {
    /// The same move with every seat that it names replaced, or None if one has no replacement.
    pub fn reseated(self, to: impl Fn(Seat) -> Option<Seat>) -> Option<Self> {
        let maybe = |seat: Option<Seat>| seat.map_or(Some(None), |seat| to(seat).map(Some));
        let play = |play: Play| Some(Play { by: to(play.by)?, swap: maybe(play.swap)?, ..play });
        Some(match self {
            Self::Play(played) => Self::Play(play(played)?),
            Self::Claim(claimed) => Self::Claim(play(claimed)?),
            Self::Challenge { by, of, evidence } => {
                Self::Challenge { by: to(by)?, of: to(of)?, evidence }
            }
            Self::Draw(by) => Self::Draw(to(by)?),
            Self::Pass(by) => Self::Pass(to(by)?),
            Self::Uno(by) => Self::Uno(to(by)?),
            Self::Catch { by, of } => Self::Catch { by: maybe(by)?, of: to(of)? },
            Self::Lay { by, named } => Self::Lay { by: to(by)?, named },
            Self::Stop(by) => Self::Stop(to(by)?),
            Self::Name(by, color) => Self::Name(to(by)?, color),
            Self::Takes(by, cards) => Self::Takes(to(by)?, cards),
            Self::Sheds(by, cards) => Self::Sheds(to(by)?, cards),
            Self::Misplay(by) => Self::Misplay(to(by)?),
            Self::KnockOut(seat) => Self::KnockOut(to(seat)?),
            Self::Swap(a, b) => Self::Swap(to(a)?, to(b)?),
            Self::Turn(seat) => Self::Turn(to(seat)?),
            Self::Follow(seat) => Self::Follow(to(seat)?),
            Self::Out(seats) => Self::Out(seats.iter().map(&to).collect::<Option<_>>()?),
            Self::Count(seat, cards) => Self::Count(to(seat)?, cards),
            Self::Seats(ring) => Self::Seats(ring.clockwise().map(&to).collect::<Option<_>>()?),
            Self::Dealer(seat) => Self::Dealer(to(seat)?),
            _ => self,
        })
    }

    /// Whether every seat that it names is one of these.
    pub fn is_within(self, seats: Seats) -> bool {
        self.reseated(|seat| seats.contains(seat).then_some(seat)).is_some()
    }

    /// Whether it is said beside the play, so that it implies nothing about whose move it was.
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Count(..)) || self.changes_the_table()
    }

    pub fn changes_the_table(self) -> bool {
        matches!(self, Self::Seats(_) | Self::Dealer(_) | Self::Rules(_))
    }

    /// Whether this is a bare effect or a correction, which only a real table can make.
    pub fn is_tables_word(self) -> bool {
        let is_bare_effect = matches!(
            self,
            Self::Reverse | Self::Swap(..) | Self::Rotate | Self::Flip | Self::KnockOut(_)
        );
        let is_report = matches!(self, Self::Takes(..) | Self::Sheds(..) | Self::Misplay(_));
        let is_correction =
            matches!(self, Self::Turn(_) | Self::Top(_) | Self::Counts(_) | Self::Stack(_));
        let begins_or_ends = matches!(self, Self::Follow(_) | Self::Unfollow | Self::Out(_));
        is_bare_effect || is_report || is_correction || begins_or_ends || self.is_aside()
    }
}
