//! The lines of a round that are not moves: its cards, its reshuffles, and what was left.

use super::line::{Line, whole_number};
use super::mistake::{Mistake, Parsed, mistake};
use super::moves::{self, refused};
use super::{changes, text};
use crate::cards::{Card, Points};
use crate::dealer::{BadDeal, Deal};
use crate::game::{Game, Judging};
use crate::referee::{BySeat, Move, Refusal, Seats};
use crate::score::{BadOutcome, Left, MOST_POINTS};
use crate::words::{self, say};
use std::collections::VecDeque;

/// Each with its number.
pub type Lines<'a> = &'a [(usize, &'a str)];

pub struct Reshuffle {
    pub line: usize,
    pub pile: Vec<Card>,
}

#[derive(Default)]
pub struct RoundLines {
    hands: Vec<Option<Vec<Card>>>,
    pile: Vec<Card>,
    pub reshuffles: VecDeque<Reshuffle>,
    /// Whom an `out` line named.
    pub said_out: Option<Seats>,
    pub left: Vec<Left>,
    points: Points,
    /// In place of those that its outcome gives.
    pub scores: Option<BySeat<Points>>,
    pub is_unscored: bool,
    /// The number of its last line that is no change of table.
    pub last_line: usize,
}

impl RoundLines {
    /// Looks ahead to the next round, for its last line and the `reshuffle` lines. A malformed one
    /// is refused when its turn comes.
    pub fn begin(ahead: Lines) -> Self {
        let mut round = Self::default();
        for &(number, content) in ahead {
            let Ok(words) = text::split(content) else { continue };
            let mut line = Line(&words);
            if line.takes("round") || line.takes("round:") {
                break;
            }
            if !words.is_empty() && !changes::is_change(&words) {
                round.last_line = number;
            }
            if line.takes("reshuffle")
                && let Ok(pile) = line.all(Line::card)
            {
                round.reshuffles.push_back(Reshuffle { line: number, pile });
            }
        }
        round
    }

    pub fn has_hands(&self) -> bool {
        !self.hands.is_empty()
    }

    /// A `hand` or `pile` line.
    pub fn name_cards(&mut self, line: &mut Line, game: &Game) -> Parsed<()> {
        let open = game.open();
        let deck = game.rules().deck();
        if !game.rules().is_refereed() {
            return Err(refused(Refusal::NotRefereed, game));
        } else if !open.notes.is_empty() {
            return Err(mistake!("record-hands-first"));
        } else if open.seats.len() > deck.most_players().into() {
            return Err(Mistake::of(BadDeal::Players { most: deck.most_players() }, Some(game)));
        }
        self.hands.resize(open.seats.len(), None);
        if line.takes("hand") {
            let seat = line.seat(game)?.index();
            if self.hands[seat].replace(line.all(Line::card)?).is_some() {
                return Err(mistake!("record-hand-twice", name = game.name(open.seats[seat])));
            }
        } else if line.takes("pile") && !line.is_empty() {
            self.pile.extend(line.all(Line::card)?);
        }
        let named = self.hands.iter().flatten().flatten().chain(&self.pile);
        deck.without(named.copied())
            .map_err(|card| Mistake::of(BadDeal::TooOften(card), Some(game)))?;
        Ok(())
    }

    /// What follows `start` in a dealt round.
    pub fn deal(&self, line: &mut Line, game: &Game, judging: Judging) -> Parsed<Deal> {
        let (noted, card, top) = moves::first_card(line, game)?;
        if judging == Judging::Strict {
            game.open()
                .referee
                .preview(Move::Start(noted))
                .map_err(|why| refused(why, game))?;
        }
        let start = card.ok_or_else(|| refused(Refusal::NotNamed, game))?;
        let mut hands = Vec::new();
        for (hand, &player) in self.hands.iter().zip(&game.open().seats) {
            hands.push(
                hand.clone()
                    .ok_or_else(|| mistake!("record-no-hand", name = game.name(player)))?,
            );
        }
        Ok(Deal {
            hands,
            pile: self.pile.clone(),
            start,
            color: Some(top.unwrap_or(noted))
                .filter(|top| top.is_wild())
                .and_then(|top| top.color),
        })
    }

    /// A `set scores` line.
    pub fn set_scores(&mut self, line: &mut Line, game: &Game) -> Parsed<()> {
        line.keyword("set")?;
        line.keyword("scores")?;
        let scores = self.scores.get_or_insert_default();
        for (seat, points) in
            line.all(|line| Ok((line.seat_ever(game)?, line.number(MOST_POINTS)?)))?
        {
            scores[seat] = points;
        }
        Ok(())
    }

    /// What follows `left`, in a round that `out` have won.
    pub fn add_left(&mut self, line: &mut Line, out: Seats, game: &Game) -> Parsed<()> {
        let seat = if begins_with_name(line, game) { Some(line.seat_ever(game)?) } else { None };
        if let Some(seat) = seat.filter(|&seat| game.open().referee.knocked_out().contains(seat)) {
            return Err(refused(Refusal::IsKnockedOut(seat), game));
        }
        for points in line.all(|line| points(line, game))? {
            let left = Left { seat, points };
            left.check(out, game.scoring().mode)
                .map_err(|bad| Mistake::of(bad, Some(game)))?;
            self.left.push(left);
            self.points += points;
            if self.points > MOST_POINTS {
                return Err(Mistake::of(BadOutcome::TooManyPoints, Some(game)));
            }
        }
        Ok(())
    }
}

/// A player may have a name like a card's or a number's. It is taken as the name if more follows
/// it.
fn begins_with_name(line: &Line, game: &Game) -> bool {
    let Some(word) = line.0.first() else { return false };
    let is_number = word.text.starts_with(|first: char| first.is_numeric() || first == '-');
    let is_value = is_number || word.text.parse::<Card>().is_ok();
    word.quoted || !is_value || (line.0.len() > 1 && game.find(&word.text).is_some())
}

fn points(line: &mut Line, game: &Game) -> Parsed<Points> {
    let edition = &game.setup().edition;
    let rules = game.rules();
    let Some(card) = line.0.first().and_then(|word| word.text.parse::<Card>().ok()) else {
        return line.parse(
            || say!("expect-points", most = MOST_POINTS),
            |text| whole_number(text, MOST_POINTS),
        );
    };
    line.card()?;
    let side = game.open().referee.side();
    let noted = rules.deck().meaning_of(card.turned_to(side).into());
    if !rules.is_refereed() {
        Err(mistake!("record-points-only", game = words::edition(edition)))
    } else if let Err(refusal) = rules.check_in_deck(noted) {
        Err(refused(refusal, game))
    } else if card.is_starred() && !rules.has_claims() {
        Err(mistake!("record-star"))
    } else if !rules.is_printed_on(noted, side) {
        Err(refused(Refusal::OtherSide(noted), game))
    } else {
        Ok(noted.card().map_or(0, |card| edition.points(card, side)))
    }
}
