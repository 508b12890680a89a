//! A round as it is kept once it is finished.

use super::Judging;
use crate::cards::{Card, Edition, Points};
use crate::dealer::{Action, Deal, Dealer, Shuffle};
use crate::referee::{
    Effect, Move, Referee, Refusal, Ring, Rules, Ruling, Seat, Seats, Step, Teams,
};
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
    #[serde(default, skip_serializing_if = "Teams::is_empty")]
    pub teams: Teams,
    pub actions: Vec<Action>,
    pub reshuffles: Vec<Vec<Card>>,
}

/// Shuffles each pile as it was shuffled then.
pub(super) fn as_logged(reshuffles: &[Vec<Card>]) -> impl FnMut(&mut Vec<Card>) {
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
        let mut cards = Dealer::new(rules, dealer, &self.deal, &mut ruling)
            .ok()?
            .with_teams(self.teams);
        watch(ReplayStep {
            action: None,
            made: Move::Start(self.deal.first_card()),
            ruling: &ruling,
            cards: &cards,
        });
        for &action in &self.actions {
            ruling.clear();
            let as_seen = action.with_front(cards.referee().side());
            let made = cards.act(action, &mut ruling, &mut shuffle).ok()?;
            watch(ReplayStep { action: Some(as_seen), made, ruling: &ruling, cards: &cards });
        }
        Some(cards)
    }
}

/// How a dealt round ends if these seats go out, with the other hands as they are.
pub fn outcome_of(cards: &Dealer, out: Seats, edition: &Edition) -> Outcome {
    let referee = cards.referee();
    let mut left = Vec::new();
    for seat in referee.still_in().without(out).iter() {
        let points = cards
            .hand(seat)
            .iter()
            .map(|&card| edition.points(card, referee.side()));
        left.extend(points.map(|points| Left { seat: Some(seat), points }));
    }
    left.extend(knockouts(referee, edition));
    Outcome { out, left }
}

/// What those who were knocked out count as, whatever they held (M12).
pub fn knockouts(referee: &Referee, edition: &Edition) -> Vec<Left> {
    let points = edition.knockout_points(referee.rules().knockout_limit().unwrap_or(USUAL_LIMIT));
    let seats = referee.knocked_out().iter();
    seats.map(|seat| Left { seat: Some(seat), points }).collect()
}

/// For a table that has dropped its limit since someone was knocked out.
const USUAL_LIMIT: u8 = 25;

/// A bystander notes the action, and then any count of cards that it took.
pub(super) fn act(
    cards: &mut Dealer,
    action: Action,
    shuffle: Shuffle,
    judging: Judging,
) -> Result<Vec<Note>, Refusal> {
    let mut ruling = Ruling::new();
    let made = match judging {
        Judging::Strict => cards.act(action, &mut ruling, shuffle)?,
        Judging::AsRecorded => cards.act_as_recorded(action, &mut ruling, shuffle)?,
    };
    let count = ruling.iter().enumerate().find_map(|(place, step)| match step.effect {
        Effect::Took { seat, cards } => Some((place, Move::Takes(seat, cards))),
        Effect::Shed { seat, cards } => Some((place, Move::Sheds(seat, cards))),
        _ => None,
    });
    let count = count.map(|(place, made)| Note { made, ruling: ruling.split_off(place) });
    Ok([Note { made, ruling }].into_iter().chain(count).collect())
}

/// The table at which a round began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// The round's first so many seats.
    pub seats: usize,
    pub dealer: Seat,
}

/// Who sat where after these notes, if that had changed.
pub(super) fn ring_after(notes: &[Note]) -> Option<Ring> {
    notes.iter().rev().find_map(|note| match note.made {
        Move::Seats(ring) => Some(ring),
        _ => None,
    })
}

/// A finished round is never judged again, so a later change to a rule cannot alter it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// Everyone who played in it: clockwise at the deal, and then those who joined.
    pub seats: Vec<PlayerId>,
    pub dealer: Seat,
    /// Only where someone joined, or the dealer was put right.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) opening: Option<Opening>,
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

    /// Whether any of these went out.
    pub fn is_won_by(&self, team: &[PlayerId]) -> bool {
        let mut winners = self.outcome.out.iter().filter_map(|seat| self.player(seat));
        winners.any(|player| team.contains(&player))
    }

    pub fn opening(&self) -> Opening {
        self.opening
            .unwrap_or(Opening { seats: self.seats.len(), dealer: self.dealer })
    }

    /// Who was at the table at its end, clockwise.
    pub fn last_table(&self) -> Vec<PlayerId> {
        let ring = ring_after(&self.notes).unwrap_or(Ring::of(self.seats.len()));
        ring.clockwise().filter_map(|seat| self.player(seat)).collect()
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
    pub fn replays_to_its_outcome(&self, rules: Rules, edition: &Edition) -> bool {
        let cards = self
            .dealt
            .as_ref()
            .and_then(|dealt| dealt.replay(rules, self.dealer, |_| {}));
        let Some(cards) = cards else { return false };
        let outcome = cards
            .referee()
            .out()
            .map(|out| outcome_of(&cards, out, edition).by_hand());
        outcome == Some(self.outcome.by_hand())
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.notes.iter().flat_map(|note| &note.ruling)
    }
}

pub fn same_cards(a: &[Card], b: &[Card]) -> bool {
    let copies = |cards: &[Card], card: &Card| cards.iter().filter(|&other| other == card).count();
    a.len() == b.len() && a.iter().all(|card| copies(a, card) == copies(b, card))
}
