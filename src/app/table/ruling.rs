//! The ruling on screen, and the optional details with which the table completes it.

use crate::app::{App, Panel};
use crate::cards::{Face, Noted};
use crate::game::{Entry, OpenRound, Problem};
use crate::referee::{Direction, Effect, Evidence, Move, Play, Power, Rule, Rules, Seat, Seats, Step, Verdict};
use crate::words::{self, Names, say};

/// What a challenged card can have been claimed as. None is a number with no effect, and comes first.
pub fn claims_to_offer(rules: Rules) -> Vec<Option<Face>> {
    let mut faces: Vec<Face> = rules.claimable_faces().filter(|&face| rules.has_effect(face)).collect();
    // Tables say "7 and 0", in that order.
    faces.sort_by_key(|&face| rules.power(face) != Power::SwapsHands);
    [None].into_iter().chain(faces.into_iter().map(Some)).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct RulingSheet {
    /// The round's moves before this call.
    before: Vec<Move>,
    /// For a Wild Liar's Challenge, its wild.
    call: Move,
    pub claim: Option<Noted>,
    pub swap: Option<Seat>,
    /// Whether the claim is the Reverse, swap or pass that was noted just before.
    pub attached: bool,
    flipped: bool,
    /// Who laid their last card.
    pub out: Seats,
    pub why: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RulingIntent {
    Claim(Option<Face>),
    SwapWith(Seat),
    Attach(bool),
    Flip,
    ToggleOut(Seat),
    Why(bool),
}

/// A ruling for those who only read it.
#[derive(Clone, Debug, PartialEq)]
pub struct RulingView {
    pub context: String,
    pub headline: String,
    /// With bold marks.
    pub steps: Vec<String>,
}

impl RulingView {
    pub fn in_words(self) -> String {
        words::sentences([self.headline].into_iter().chain(self.steps))
    }
}

impl RulingSheet {
    pub fn view(&self, open: &OpenRound, names: &Names) -> RulingView {
        let (context, headline) = self.headline(open, names);
        let steps = self.steps(open).into_iter().map(|step| words::effect(step.effect, names)).collect();
        RulingView { context, headline, steps }
    }

    fn new(before: &[Move], call: Move) -> Self {
        let before = before.to_vec();
        Self { before, call, claim: None, swap: None, attached: false, flipped: false, out: Seats::NONE, why: false }
    }

    /// Who challenged, whom, and what was found.
    pub fn challenge(&self) -> Option<(Seat, Seat, Verdict)> {
        match self.call {
            Move::Challenge { by, of, evidence: Evidence::Told(verdict) } => Some((by, of, verdict)),
            _ => None,
        }
    }

    pub fn asks_claim(&self, open: &OpenRound) -> bool {
        self.challenge().is_some() && open.referee.rules().has_claims() && !open.referee.is_followed()
    }

    pub fn asks_swap(&self, open: &OpenRound) -> bool {
        let honest = matches!(self.challenge(), Some((.., Verdict::Honest)));
        honest
            && !self.attached
            && open.seats.len() > 2
            && self.claim.is_some_and(|claim| open.referee.rules().swaps_on(claim))
    }

    /// The claim that the last thing noted would have been, if the challenged player made it.
    pub fn attachable(&self) -> Option<(Face, Option<Seat>)> {
        let (_, of, _) = self.challenge()?;
        match *self.before.last()? {
            Move::Reverse => Some((Face::Reverse, None)),
            Move::Rotate => Some((Face::Number(0), None)),
            Move::Swap(a, b) if a == of || b == of => Some((Face::Number(7), Some(if a == of { b } else { a }))),
            _ => None,
        }
    }

    fn lead_up(&self) -> Vec<Move> {
        let kept = &self.before[..self.before.len() - usize::from(self.attached)];
        kept.iter().copied().chain(self.flipped.then_some(Move::Reverse)).collect()
    }

    fn moves(&self) -> Vec<Move> {
        let claim = self.challenge().zip(self.claim).map(|((_, by, _), card)| Play { by, card, swap: self.swap });
        self.lead_up().into_iter().chain(claim.map(Move::Claim)).chain([self.call]).collect()
    }

    fn all_steps<'a>(&self, open: &'a OpenRound) -> impl Iterator<Item = &'a Step> + use<'a> {
        open.notes.iter().skip(self.lead_up().len()).flat_map(|note| &note.ruling)
    }

    /// What the table has to do. What it has just said itself is left out.
    pub fn steps(&self, open: &OpenRound) -> Vec<Step> {
        let is_news = |step: &&Step| {
            !matches!(step.effect, Effect::Plays(_) | Effect::Claims(_) | Effect::Found { .. } | Effect::AllLay(_))
        };
        self.all_steps(open).filter(is_news).copied().collect()
    }

    /// The line above the headline, and the headline.
    pub fn headline(&self, open: &OpenRound, names: &Names) -> (String, String) {
        match (self.call, self.challenge()) {
            (_, Some((by, of, verdict))) => {
                let id = if open.referee.rules().has_claims() { "ruling-claim" } else { "ruling-wild-four" };
                let found = say!(id, name = names.at(of), verdict = <&str>::from(verdict));
                (say!("ruling-challenged", by = names.at(by), name = names.at(of)), found)
            }
            (Move::Catch { of, .. }, _) => (say!("ruling-in-time"), say!("ruling-missed-uno", name = names.at(of))),
            _ => {
                let caught = self.all_steps(open).filter(|step| matches!(step.effect, Effect::TakesBack { .. }));
                (words::face(Face::WildLiar), say!("ruling-wild", count = caught.count()))
            }
        }
    }

    /// The direction in which the call was made, where the ruling rests on it and a Reverse may have been missed.
    pub fn rests_on(&self, open: &OpenRound) -> Option<Direction> {
        let steps = self.steps(open);
        let directed = steps.iter().any(|step| {
            matches!(step.effect, Effect::Turn(_) | Effect::Owes { .. }) && !matches!(step.rule, Rule::C3 | Rule::C4)
        });
        let reversed = steps.iter().any(|step| matches!(step.effect, Effect::Runs(_)));
        let now = open.referee.direction();
        (directed && open.seats.len() > 2 && !open.referee.is_followed())
            .then(|| if reversed { now.flipped() } else { now })
    }

    /// Those whose laid card stayed, and may have been their last. A followed round may know from its counts.
    pub fn may_be_out(&self, open: &OpenRound) -> Vec<Seat> {
        let Move::Play(wild) = self.call else { return Vec::new() };
        let took_back = |seat| {
            self.all_steps(open).any(|step| matches!(step.effect, Effect::TakesBack { seat: s, .. } if s == seat))
        };
        let unknown = |&seat: &Seat| seat != wild.by && !took_back(seat) && open.referee.hand_size(seat).is_none();
        open.referee.all_seats().filter(unknown).collect()
    }

    fn attach(&mut self, attached: bool) {
        let attachable = self.attachable().filter(|_| attached);
        self.attached = attachable.is_some();
        if let Some((face, swap)) = attachable {
            (self.claim, self.swap) = (Some(Noted::face(face)), swap);
        }
    }
}

impl App {
    pub(super) fn rule_on(&mut self, call: Move) -> Result<(), Problem> {
        self.note_quietly(&[call])?;
        let moves = self.open_round()?.moves();
        self.show_ruling(RulingSheet::new(&moves[..moves.len().saturating_sub(1)], call))
    }

    pub(super) fn show_wild_ruling(&mut self) -> Result<(), Problem> {
        let moves = self.open_round()?.moves();
        let is_wild = |made: &Move| matches!(made, Move::Play(play) if play.card.face == Some(Face::WildLiar));
        let place = moves.iter().rposition(is_wild).ok_or(Problem::Inconsistent)?;
        self.show_ruling(RulingSheet::new(&moves[..place], moves[place]))
    }

    fn show_ruling(&mut self, sheet: RulingSheet) -> Result<(), Problem> {
        self.speak(&sheet.view(self.open_round()?, &self.names()).in_words());
        self.buzz();
        self.panel = Some(Panel::Ruling(sheet));
        Ok(())
    }

    pub(super) fn amend_ruling(&mut self, intent: RulingIntent) -> Result<(), Problem> {
        let Some(Panel::Ruling(sheet)) = &mut self.panel else { return Ok(()) };
        let lead_up = sheet.lead_up().len();
        match intent {
            RulingIntent::Why(why) => sheet.why = why,
            RulingIntent::ToggleOut(seat) if sheet.out.contains(seat) => sheet.out.remove(seat),
            RulingIntent::ToggleOut(seat) => sheet.out.insert(seat),
            RulingIntent::Claim(face) => {
                let claim = Some(Noted { color: None, face }).filter(|&claim| sheet.claim != Some(claim));
                (sheet.claim, sheet.swap) = (claim, None);
                sheet.attach(claim.is_some() && sheet.attachable().is_some_and(|(noted, _)| Some(noted) == face));
            }
            RulingIntent::SwapWith(seat) => sheet.swap = Some(seat),
            RulingIntent::Attach(attached) => sheet.attach(attached),
            RulingIntent::Flip => sheet.flipped = !sheet.flipped,
        }
        if matches!(intent, RulingIntent::Why(_) | RulingIntent::ToggleOut(_)) {
            return Ok(());
        }
        let sheet = sheet.clone();
        let game = self.game_mut()?;
        let moves = match sheet.call {
            Move::Play(_) => sheet.lead_up().into_iter().chain(game.open().moves().into_iter().skip(lead_up)).collect(),
            _ => sheet.moves(),
        };
        game.step(vec![Entry::Amended(moves)])?;
        game.merge_steps();
        self.show_ruling(sheet)
    }
}
