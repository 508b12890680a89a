//! A round: while it is open, and as it is kept once it is finished.

use super::Problem;
use crate::cards::{Card, Points};
use crate::dealer::{Action, Deal, Dealer};
use crate::referee::{Move, Referee, Rules, Ruling, Seat, Step};
use crate::score::{Outcome, PlayerId, Standings};
use serde::{Deserialize, Serialize};

/// A move, and what the referee said to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    #[serde(rename = "move")]
    pub made: Move,
    pub ruling: Ruling,
}

/// All that it takes to play a dealt round again, card for card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub deal: Deal,
    pub actions: Vec<Action>,
    pub reshuffles: Vec<Vec<Card>>,
}

/// Shuffles each pile as it was shuffled then.
fn as_logged(reshuffles: &[Vec<Card>]) -> impl FnMut(&mut Vec<Card>) {
    let mut piles = reshuffles.iter();
    move |discards| {
        if let Some(pile) = piles.next().filter(|pile| same_cards(pile, discards)) {
            discards.clone_from(pile);
        }
    }
}

/// One moment of a dealt round: the cards after an action, or after the deal.
pub struct Moment<'a> {
    pub action: Option<Action>,
    pub made: Move,
    pub ruling: &'a [Step],
    pub cards: &'a Dealer,
}

impl Dealt {
    /// Plays the round again, as far as the referee lets it.
    pub fn replay(&self, rules: Rules, dealer: Seat, mut watch: impl FnMut(Moment)) {
        let (mut ruling, mut shuffle) = (Ruling::new(), as_logged(&self.reshuffles));
        let Ok(mut cards) = Dealer::new(rules, dealer, &self.deal, &mut ruling) else { return };
        watch(Moment { action: None, made: Move::Start(self.deal.first_card()), ruling: &ruling, cards: &cards });
        for &action in &self.actions {
            ruling.clear();
            let Ok(made) = cards.act(action, &mut ruling, &mut shuffle) else { return };
            watch(Moment { action: Some(action), made, ruling: &ruling, cards: &cards });
        }
    }
}

/// A finished round is never judged again, so a later change to a rule cannot alter it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub seats: Vec<PlayerId>,
    pub dealer: Seat,
    pub notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt: Option<Dealt>,
    pub outcome: Outcome,
    pub scores: Vec<Points>,
}

impl Round {
    pub fn player(&self, seat: Seat) -> Option<PlayerId> {
        self.seats.get(seat.index()).copied()
    }

    /// What the round added to the total of this player's side.
    pub fn score_of(&self, player: PlayerId, standings: &Standings) -> Points {
        let scores = self.seats.iter().zip(&self.scores).filter(|&(&other, _)| standings.are_partners(player, other));
        scores.fold(0, |sum, (_, &score)| sum.saturating_add(score))
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.notes.iter().flat_map(|note| &note.ruling)
    }
}

/// The round being played. It needs no beginning: one is open whenever the last is finished.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenRound {
    pub seats: Vec<PlayerId>,
    pub referee: Referee,
    pub notes: Vec<Note>,
    pub dealt: Option<(Dealt, Dealer)>,
}

impl OpenRound {
    pub(super) fn new(rules: Rules, standings: &Standings) -> Self {
        let seats = standings.seated();
        let dealer = seats.iter().position(|&player| Some(player) == standings.dealer()).unwrap_or(0);
        Self { referee: Referee::new(rules, seats.len(), dealer.into()), seats, notes: Vec::new(), dealt: None }
    }

    pub fn moves(&self) -> Vec<Move> {
        self.notes.iter().map(|note| note.made).collect()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats.iter().position(|&other| other == player).map(Seat::from)
    }

    pub fn cards(&self) -> Option<&Dealer> {
        self.dealt.as_ref().map(|(_, dealer)| dealer)
    }

    pub(super) fn note(&mut self, made: Move) -> Result<(), Problem> {
        let mut ruling = Ruling::new();
        self.referee.apply(made, &mut ruling)?;
        self.notes.push(Note { made, ruling });
        Ok(())
    }

    pub(super) fn deal(&mut self, deal: &Deal) -> Result<(), Problem> {
        if !self.notes.is_empty() || deal.hands.len() != self.seats.len() {
            return Err(Problem::Inconsistent);
        }
        let dealer = Dealer::new(self.referee.rules(), self.referee.dealer(), deal, &mut Ruling::new())?;
        Dealer::opening(deal).into_iter().try_for_each(|made| self.note(made))?;
        self.dealt = Some((Dealt { deal: deal.clone(), actions: Vec::new(), reshuffles: Vec::new() }, dealer));
        Ok(())
    }

    pub(super) fn act(&mut self, action: Action, reshuffles: &[Vec<Card>]) -> Result<(), Problem> {
        let (dealt, dealer) = self.dealt.as_mut().ok_or(Problem::Inconsistent)?;
        let mut ruling = Ruling::new();
        let made = dealer.act(action, &mut ruling, &mut as_logged(reshuffles))?;
        dealt.actions.push(action);
        dealt.reshuffles.extend_from_slice(reshuffles);
        self.referee = *dealer.referee();
        self.notes.push(Note { made, ruling });
        Ok(())
    }

    /// Takes over what was noted before the table changed. Turns and counts no longer hold once other people sit there.
    pub(super) fn carry_over(&mut self, old: &Self) {
        let same_table = self.seats == old.seats && self.referee.dealer() == old.referee.dealer();
        for made in old.moves() {
            let follows = matches!(made, Move::Start(_) | Move::Counts(_) | Move::Follow(_));
            let moved = made.reseated(|seat| self.seat_of(*old.seats.get(seat.index())?));
            if let Some(made) = moved.filter(|_| same_table || !follows) {
                _ = self.note(made);
            }
        }
        if !same_table && self.referee.direction() != old.referee.direction() {
            _ = self.note(Move::Reverse);
        }
    }
}

pub fn same_cards(a: &[Card], b: &[Card]) -> bool {
    let copies = |cards: &[Card], card: &Card| cards.iter().filter(|&other| other == card).count();
    a.len() == b.len() && a.iter().all(|card| copies(a, card) == copies(b, card))
}
