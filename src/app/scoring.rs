//! Scoring a round, or correcting one: the cards entered so far, and what each key does to them.

use super::{App, Kept, Screen};
use crate::cards::Points;
use crate::game::{Entry, Game, Problem};
use crate::referee::{Seat, Seats};
use crate::score::{BadOutcome, Left, MOST_POINTS, Mode, Outcome, PlayerId};
use crate::words::say;
use serde::{Deserialize, Serialize};

/// Far more cards than any deck has. Those worth 0 would otherwise never reach a limit.
const MOST_ENTRIES: usize = 5_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// None is the open round.
    pub round: Option<usize>,
    pub seats: Vec<PlayerId>,
    pub out: Seats,
    pub left: Vec<Left>,
    /// Whose hand the keys add to. None is all the losers' cards together.
    pub hand: Option<Seat>,
    /// The amount being typed, where the keys are digits and not cards.
    pub typed: Option<Points>,
    /// Which side of the deck is showing.
    pub side: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScoreIntent {
    Begin(Seats),
    Correct(usize),
    Card(Points),
    Digit(u8),
    Plus,
    Erase,
    Remove(usize),
    Type,
    Side(usize),
    Hand(Option<Seat>),
    ToggleOut(Seat),
    Save,
    DeleteRound,
}

impl Draft {
    pub fn is_blank(&self) -> bool {
        self.left.is_empty() && self.typed.is_none_or(|typed| typed == 0)
    }

    /// Those whose cards count. A winner's partner has none that do, unless each side scores its own.
    pub fn hands(&self, game: &Game) -> Vec<Seat> {
        let standings = game.standings();
        let winners = || self.out.iter().filter_map(|seat| self.seats.get(seat.index()).copied());
        let counts = |seat: &Seat| {
            let opposed = winners().any(|winner| !standings.are_partners(winner, self.seats[seat.index()]));
            !self.out.contains(*seat) && (opposed || standings.scoring().mode.scores_own_hand())
        };
        Seat::first(self.seats.len()).filter(counts).collect()
    }

    pub fn needs_hands(&self, game: &Game) -> bool {
        game.standings().needs_hands(&self.seats, self.out)
    }

    /// The hand after this one, while there is one to enter.
    pub fn next_hand(&self, game: &Game) -> Option<Seat> {
        let hand = self.hand.filter(|_| self.round.is_none() && game.setup().scoring.mode != Mode::Wins)?;
        self.hands(game).into_iter().find(|&seat| seat > hand && self.left.iter().all(|left| left.seat != Some(seat)))
    }

    /// Cards entered for someone who is then marked as out stay in the draft, in case that was the slip.
    pub fn outcome(&self) -> Outcome {
        let typed = self.typed.filter(|&points| points > 0).map(|points| Left { seat: self.hand, points });
        let counts = |left: &Left| left.seat.is_none_or(|seat| !self.out.contains(seat));
        Outcome { out: self.out, left: self.left.iter().copied().chain(typed).filter(counts).collect() }
    }

    fn add_typed(&mut self) {
        if let Some(points) = self.typed.filter(|&points| points > 0) {
            self.left.push(Left { seat: self.hand, points });
            self.typed = Some(0);
        }
    }

    /// Points the keys at a hand that counts, after the winners have changed.
    fn aim(&mut self, game: &Game) {
        let hands = self.hands(game);
        if self.hand.map_or(self.needs_hands(game), |hand| !hands.contains(&hand)) {
            self.hand = hands.first().copied();
        }
        if self.needs_hands(game) {
            self.left.iter_mut().for_each(|left| left.seat = left.seat.or(self.hand));
        }
    }

    fn edit(&mut self, intent: &ScoreIntent, game: &Game) {
        match *intent {
            ScoreIntent::Card(points) => self.left.push(Left { seat: self.hand, points }),
            ScoreIntent::Digit(digit) => {
                self.typed = self.typed.map(|typed| typed.saturating_mul(10).saturating_add(digit.into()));
            }
            ScoreIntent::Erase if self.typed.is_some_and(|typed| typed > 0) => self.typed = self.typed.map(|n| n / 10),
            ScoreIntent::Erase => {
                self.left.iter().rposition(|left| left.seat == self.hand).map(|last| self.left.remove(last));
            }
            ScoreIntent::Remove(place) if place < self.left.len() => _ = self.left.remove(place),
            _ => self.add_typed(),
        }
        match *intent {
            ScoreIntent::Type => self.typed = Some(0),
            ScoreIntent::Side(side) => (self.side, self.typed) = (side, None),
            ScoreIntent::Hand(hand) => self.hand = hand,
            ScoreIntent::ToggleOut(seat) if !self.out.contains(seat) => self.out.insert(seat),
            ScoreIntent::ToggleOut(seat) => self.out.remove(seat),
            _ => return,
        }
        if !self.out.is_empty() {
            self.aim(game);
        }
    }
}

impl Kept {
    fn seats_of(&self, round: Option<usize>) -> Option<&Vec<PlayerId>> {
        round.map_or(Some(&self.game.open().seats), |index| self.game.sheet().round(index).map(|round| &round.seats))
    }

    /// A draft made for other seats is of no use.
    pub fn draft(&self, round: Option<usize>) -> Option<&Draft> {
        self.drafts.iter().find(|draft| draft.round == round && Some(&draft.seats) == self.seats_of(round))
    }

    fn keep_draft(&mut self, draft: Draft) {
        self.drafts.retain(|other| other.round != draft.round);
        self.drafts.push(draft);
    }
}

impl App {
    pub fn draft(&self) -> Option<&Draft> {
        let Screen::Score(round) = self.screen() else { return None };
        self.kept()?.draft(round)
    }

    pub(super) fn score(&mut self, intent: ScoreIntent) -> Result<(), Problem> {
        match (&intent, self.draft().cloned()) {
            (&ScoreIntent::Begin(out), _) => self.open_draft(None, Some(out)),
            (&ScoreIntent::Correct(round), _) => self.open_draft(Some(round), None),
            (_, None) => Ok(()),
            (ScoreIntent::Save, Some(draft)) => self.save_round(&draft),
            (ScoreIntent::DeleteRound, Some(draft)) => self.delete_round(draft.round.ok_or(Problem::Inconsistent)?),
            (_, Some(draft)) => {
                self.buzz();
                self.edit_draft(draft, |draft, game| draft.edit(&intent, game))
            }
        }
    }

    fn edit_draft(&mut self, mut draft: Draft, edit: impl FnOnce(&mut Draft, &Game)) -> Result<(), Problem> {
        let kept = self.kept_for_draft()?;
        edit(&mut draft, &kept.game);
        if draft.outcome().sum(|_| true) > MOST_POINTS || draft.left.len() > MOST_ENTRIES {
            return Err(BadOutcome::TooManyPoints.into());
        }
        kept.keep_draft(draft);
        Ok(())
    }

    /// The open round's draft, while it is on screen and the cards of this seat count in it.
    pub(super) fn draft_for(&self, seat: Seat) -> Option<&Draft> {
        let game = self.game().filter(|game| game.setup().scoring.mode != Mode::Wins)?;
        self.draft().filter(|draft| draft.round.is_none() && draft.hands(game).contains(&seat))
    }

    /// A key on a guest's own phone, which leaves the host's keypad as it is.
    pub(super) fn enter_for(&mut self, seat: Seat, key: ScoreIntent) -> Result<(), Problem> {
        let Some(draft) = self.draft_for(seat).cloned() else { return Ok(()) };
        self.edit_draft(draft, |draft, game| {
            let mut own = Draft { hand: Some(seat), typed: None, ..draft.clone() };
            own.edit(&key, game);
            draft.left = own.left;
        })
    }

    fn open_draft(&mut self, round: Option<usize>, out: Option<Seats>) -> Result<(), Problem> {
        // The host then sees whose cards are still missing.
        let guests_enter =
            round.is_none() && self.hosted().is_some_and(|live| live.may_enter && !live.guests.is_empty());
        let kept = self.kept_for_draft()?;
        let seats = kept.seats_of(round).ok_or(Problem::Inconsistent)?.clone();
        let mut draft = kept.draft(round).cloned().unwrap_or_else(|| {
            let saved = round.and_then(|index| kept.game.sheet().round(index));
            let Outcome { out, left } = saved.map(|round| round.outcome.clone()).unwrap_or_default();
            Draft { round, seats, out, hand: left.first().and_then(|left| left.seat), left, ..Draft::default() }
        });
        draft.out = out.filter(|&out| draft.is_blank() || !draft.out.contains_all(out)).unwrap_or(draft.out);
        if draft.is_blank() {
            draft.hand = draft.hands(&kept.game).first().copied().filter(|_| guests_enter);
        }
        draft.aim(&kept.game);
        kept.keep_draft(draft);
        self.go(Screen::Score(round));
        Ok(())
    }

    fn save_round(&mut self, draft: &Draft) -> Result<(), Problem> {
        let kept = self.kept_mut()?;
        match draft.round {
            Some(round) => kept.game.correct(round, draft.outcome())?,
            None => kept.game.finish(draft.outcome())?,
        }
        kept.drafts.retain(|other| other.round != draft.round);
        self.after_scoring(draft.round.is_none());
        Ok(())
    }

    fn delete_round(&mut self, round: usize) -> Result<(), Problem> {
        let kept = self.kept_mut()?;
        kept.game.step(vec![Entry::Deleted { round }])?;
        kept.drafts.retain(|draft| draft.round.is_none());
        self.after_scoring(false);
        self.tell_with_undo(say!("sheet-round-deleted", number = round + 1), super::Intent::Undo);
        Ok(())
    }

    pub(super) fn after_scoring(&mut self, may_end_game: bool) {
        let over = self.kept().is_some_and(Kept::is_over);
        self.stack.retain(|screen| !matches!(screen, Screen::Score(_)) && (over || *screen != Screen::Result));
        self.panel = None;
        if over && may_end_game {
            self.go(Screen::Result);
        }
    }
}
