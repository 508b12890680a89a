//! A round: while it is open, and as it is kept once it is finished.

use super::{Judging, Problem, Setup};
use crate::cards::{Card, Edition, Points};
use crate::dealer::{Action, Deal, Dealer, Shuffle};
use crate::referee::{FirstCard, Move, Referee, Refusal, Rules, Ruling, Seat, Seats, Step};
use crate::score::{Left, Outcome, PlayerId, Standings};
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
pub struct ReplayStep<'a> {
    pub action: Option<Action>,
    pub made: Move,
    pub ruling: &'a [Step],
    pub cards: &'a Dealer,
}

impl Dealt {
    /// Plays the round again, as far as the referee lets it. Gives the cards at its end, if it got
    /// there.
    pub fn replay(
        &self,
        rules: Rules,
        dealer: Seat,
        mut watch: impl FnMut(ReplayStep),
    ) -> Option<Dealer> {
        let mut ruling = Ruling::new();
        let mut shuffle = as_logged(&self.reshuffles);
        let mut cards = Dealer::new(rules, dealer, &self.deal, &mut ruling).ok()?;
        watch(ReplayStep {
            action: None,
            made: Move::Start(self.deal.first_card()),
            ruling: &ruling,
            cards: &cards,
        });
        for &action in &self.actions {
            ruling.clear();
            let made = cards.act(action, &mut ruling, &mut shuffle).ok()?;
            watch(ReplayStep { action: Some(action), made, ruling: &ruling, cards: &cards });
        }
        Some(cards)
    }
}

/// How a dealt round ends if these seats go out, with the other hands as they are.
pub(super) fn outcome_of(cards: &Dealer, out: Seats, edition: &Edition) -> Outcome {
    let mut left = Vec::new();
    for seat in cards.referee().all_seats().filter(|&seat| !out.contains(seat)) {
        left.extend(
            cards
                .hand(seat)
                .iter()
                .map(|&card| Left { seat: Some(seat), points: edition.points(card) }),
        );
    }
    Outcome { out, left }
}

pub(super) fn act(
    cards: &mut Dealer,
    action: Action,
    shuffle: Shuffle,
    judging: Judging,
) -> Result<Note, Refusal> {
    let mut ruling = Ruling::new();
    let made = match judging {
        Judging::Strict => cards.act(action, &mut ruling, shuffle)?,
        Judging::AsRecorded => cards.act_as_recorded(action, &mut ruling, shuffle)?,
    };
    Ok(Note { made, ruling })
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

    /// What the round added to the total of this player's team.
    pub fn score_of(&self, player: PlayerId, standings: &Standings) -> Points {
        let scores = self
            .seats
            .iter()
            .zip(&self.scores)
            .filter(|&(&other, _)| standings.are_partners(player, other));
        scores.fold(0, |sum, (_, &score)| sum.saturating_add(score))
    }

    /// Whether it was dealt, and today's referee plays its cards to the same end.
    pub fn replays_to_its_outcome(&self, setup: &Setup) -> bool {
        let cards = self
            .dealt
            .as_ref()
            .and_then(|dealt| dealt.replay(setup.rules(), self.dealer, |_| {}));
        let Some(cards) = cards else { return false };
        let outcome = cards
            .referee()
            .out()
            .map(|out| outcome_of(&cards, out, &setup.edition).by_hand());
        outcome == Some(self.outcome.by_hand())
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
        let dealer = seats
            .iter()
            .position(|&player| Some(player) == standings.dealer())
            .unwrap_or(0);
        Self {
            referee: Referee::new(rules, seats.len(), dealer.into()),
            seats,
            notes: Vec::new(),
            dealt: None,
        }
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

    /// A move that the referee now refuses is kept without a ruling.
    pub(super) fn note_as_recorded(&mut self, made: Move) -> Result<(), Problem> {
        match self.note(made) {
            Err(_) if made.is_within(self.seats.len()) => {
                self.notes.push(Note { made, ruling: Ruling::new() })
            }
            noted => noted?,
        }
        Ok(())
    }

    pub(super) fn deal(&mut self, deal: &Deal, judging: Judging) -> Result<(), Problem> {
        if !self.notes.is_empty() || deal.hands.len() != self.seats.len() {
            return Err(Problem::Inconsistent);
        }
        let mut rules = self.referee.rules();
        if judging == Judging::AsRecorded && rules.check_start(deal.first_card()).is_err() {
            rules.first_card = FirstCard::Any;
        }
        let cards = Dealer::new(rules, self.referee.dealer(), deal, &mut Ruling::new())?;
        self.referee = Referee::new(rules, self.seats.len(), self.referee.dealer());
        for made in Dealer::opening(deal) {
            self.note(made)?;
        }
        self.dealt = Some((
            Dealt { deal: deal.clone(), actions: Vec::new(), reshuffles: Vec::new() },
            cards,
        ));
        Ok(())
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        reshuffles: &[Vec<Card>],
        judging: Judging,
    ) -> Result<(), Problem> {
        let (dealt, cards) = self.dealt.as_mut().ok_or(Problem::Inconsistent)?;
        let note = act(cards, action, &mut as_logged(reshuffles), judging)?;
        dealt.actions.push(action);
        dealt.reshuffles.extend_from_slice(reshuffles);
        self.referee = *cards.referee();
        self.notes.push(note);
        Ok(())
    }

    /// Takes over what was noted before the table changed. Turns and counts no longer hold once
    /// other people sit there.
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
