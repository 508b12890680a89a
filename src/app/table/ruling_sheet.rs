//! The ruling on screen, and the optional details with which the table completes it.

use super::RulingIntent;
use crate::cards::{Face, Noted};
use crate::game::OpenRound;
use crate::referee::{
    Direction, Effect, Evidence, Move, Play, Power, Rule, Rules, Seat, Seats, Stacking, Step,
    Verdict,
};
use crate::sorting::Sorting;
use crate::words::{self, Names, say};

/// What a challenged card can have been claimed as. None is a number with no effect, and comes
/// first.
pub fn claims_to_offer(rules: Rules) -> Vec<Option<Face>> {
    let mut faces: Vec<Face> =
        rules.claimable_faces().filter(|&face| rules.has_effect(face)).collect();
    // Tables say "7 and 0", in that order.
    faces.order_by(|&face| rules.power(face) != Power::SwapsHands);
    [None].into_iter().chain(faces.into_iter().map(Some)).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct RulingSheet {
    rules: Rules,
    /// The round's moves before this call.
    before: Vec<Move>,
    /// For a wild that needs explaining, its play.
    call: Move,
    pub claim: Option<Noted>,
    pub swap: Option<Seat>,
    /// Whether the claim is the Reverse, swap or pass that was noted just before.
    pub attached: bool,
    flipped: bool,
    /// The cards that were already stacked under the challenged one.
    pub stack: u8,
    /// Who laid their last card.
    pub out: Seats,
    pub why: bool,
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
        let steps = self
            .steps(open)
            .into_iter()
            .map(|step| words::effect(step.effect, names))
            .collect();
        RulingView { context, headline, steps }
    }

    pub(super) fn new(rules: Rules, before: &[Move], call: Move) -> Self {
        let before = before.to_vec();
        Self {
            rules,
            before,
            call,
            claim: None,
            swap: None,
            attached: false,
            flipped: false,
            stack: 0,
            out: Seats::NONE,
            why: false,
        }
    }

    /// Who challenged, whom, and what was found.
    pub fn challenge(&self) -> Option<(Seat, Seat, Verdict)> {
        match self.call {
            Move::Challenge { by, of, evidence: Evidence::Told(verdict) } => {
                Some((by, of, verdict))
            }
            _ => None,
        }
    }

    pub fn asks_claim(&self, open: &OpenRound) -> bool {
        self.challenge().is_some()
            && open.referee.rules().has_claims()
            && !open.referee.is_followed()
    }

    pub fn asks_swap(&self, open: &OpenRound) -> bool {
        let honest = matches!(self.challenge(), Some((.., Verdict::Honest)));
        honest
            && !self.attached
            && open.referee.still_in().len() > 2
            && self.claim.is_some_and(|claim| open.referee.rules().swaps_on(claim))
    }

    /// What each card of a stack under the challenged one would add. None where there can be no
    /// stack, or the round knows it.
    pub fn stack_step(&self, open: &OpenRound) -> Option<u8> {
        let (.., verdict) = self.challenge()?;
        let rules = self.rules;
        let penalty = |face| rules.power(face).penalty();
        let step = match (self.claim, rules.guarded_face(open.referee.side())) {
            (Some(claim), _) => rules.power_of(claim).penalty(),
            (None, Some(face)) => penalty(face),
            // What a true claim does to a stack depends on what it was.
            (None, None) if verdict == Verdict::Honest => 0,
            (None, None) => {
                rules.claimable_faces().map(penalty).filter(|&cards| cards > 0).min()?
            }
        };
        let smallest = || {
            let faces = rules.deck().faces_on(open.referee.side()).iter().copied();
            faces.map(penalty).filter(|&cards| cards > 0).min()
        };
        match rules.stacking.filter(|_| step > 0 && !open.referee.is_followed())? {
            Stacking::Twos if !rules.has_claims() => None,
            Stacking::Twos | Stacking::Same => Some(step),
            Stacking::Upward | Stacking::Any => smallest(),
        }
    }

    /// The claim that the last thing noted would have been, if the challenged player made it.
    pub fn attachable(&self) -> Option<(Face, Option<Seat>)> {
        let (_, of, _) = self.challenge()?;
        let (power, swap) = match *self.before.last()? {
            Move::Reverse => (Power::Reverses, None),
            Move::Rotate => (Power::PassesHands, None),
            Move::Swap(first, other) | Move::Swap(other, first) if first == of => {
                (Power::SwapsHands, Some(other))
            }
            _ => return None,
        };
        Some((self.rules.face_with(power)?, swap))
    }

    fn lead_up(&self) -> Vec<Move> {
        let mut moves = self.before.clone();
        if self.attached {
            moves.pop();
        }
        if self.flipped {
            moves.push(Move::Reverse);
        }
        moves
    }

    /// Gives the round's moves as they must now be, unless they stay as they are.
    pub(super) fn amend(&mut self, intent: RulingIntent, open: &OpenRound) -> Option<Vec<Move>> {
        let from_the_call = open.moves().into_iter().skip(self.lead_up().len());
        match intent {
            RulingIntent::Why(why) => {
                self.why = why;
                return None;
            }
            RulingIntent::ToggleOut(seat) => {
                self.out.toggle(seat);
                return None;
            }
            RulingIntent::Claim(face) => self.toggle_claim(Noted { color: None, face }),
            RulingIntent::SwapWith(seat) => self.swap = Some(seat),
            RulingIntent::Attach(attached) => self.attach(attached),
            RulingIntent::Flip => self.flipped = !self.flipped,
            RulingIntent::Stack(cards) => self.stack = cards,
        }
        if self
            .stack_step(open)
            .is_none_or(|step| !self.stack.is_multiple_of(step))
        {
            self.stack = 0;
        }
        let mut moves = self.lead_up();
        if matches!(self.call, Move::Play(_)) {
            moves.extend(from_the_call);
            return Some(moves);
        }
        if self.stack > 0 {
            moves.push(Move::Stack(self.stack));
        }
        if let Some(((_, by, _), card)) = self.challenge().zip(self.claim) {
            moves.push(Move::Claim(Play { swap: self.swap, ..Play::new(by, card) }));
        }
        moves.push(self.call);
        Some(moves)
    }

    /// What was noted last may be many turns old, so only the table can say that it was this claim.
    fn toggle_claim(&mut self, claim: Noted) {
        self.claim = (self.claim != Some(claim)).then_some(claim);
        self.swap = None;
        self.attached = false;
    }

    fn all_steps<'a>(&self, open: &'a OpenRound) -> impl Iterator<Item = &'a Step> + use<'a> {
        open.notes
            .iter()
            .skip(self.lead_up().len())
            .flat_map(|note| &note.ruling)
    }

    /// What the table has to do. What it has just said itself is left out.
    pub fn steps(&self, open: &OpenRound) -> Vec<Step> {
        let is_news = |step: &&Step| {
            !matches!(
                step.effect,
                Effect::Plays(_) | Effect::Claims(_) | Effect::Found { .. } | Effect::AllLay(_)
            )
        };
        let mut steps: Vec<Step> = self.all_steps(open).filter(is_news).copied().collect();
        if !self.out.is_empty() {
            steps.retain(|step| !matches!(step.effect, Effect::Turn(_) | Effect::MayNameColor(_)));
            steps.push(open.referee.last_cards_laid(self.out));
        }
        steps
    }

    fn is_wild_challenge(&self) -> bool {
        let Move::Play(play) = self.call else { return false };
        self.rules.power_of(play.card) == Power::WildChallenge
    }

    /// The line above the headline, and the headline.
    pub fn headline(&self, open: &OpenRound, names: &Names) -> (String, String) {
        match (self.call, self.challenge()) {
            (_, Some((by, of, verdict))) => {
                let found = words::finding(of, verdict, &open.referee, names);
                (say!("ruling-challenged", by = names.at(by), name = names.at(of)), found)
            }
            (Move::Catch { of, .. }, _) => {
                (say!("ruling-in-time"), say!("ruling-missed-uno", name = names.at(of)))
            }
            (Move::Misplay(by), _) => {
                (say!("option-misplay"), say!("ruling-misplayed", name = names.at(by)))
            }
            (Move::Play(play), _) if !self.is_wild_challenge() => {
                (say!("ruling-played-by", name = names.at(play.by)), words::noted(play.card))
            }
            _ => {
                let caught = self
                    .all_steps(open)
                    .filter(|step| matches!(step.effect, Effect::TakesBack { .. }));
                let wild = self.rules.wild_challenge_face().map(words::face).unwrap_or_default();
                (wild, say!("ruling-wild", count = caught.count()))
            }
        }
    }

    /// The direction in which the call was made, where the ruling rests on it and a Reverse may
    /// have been missed.
    pub fn rests_on(&self, open: &OpenRound) -> Option<Direction> {
        let steps = self.steps(open);
        let directed = steps.iter().any(|step| {
            matches!(step.effect, Effect::Turn(_) | Effect::Owes { .. } | Effect::Roulette(_))
                && !matches!(step.rule, Rule::C3 | Rule::C4 | Rule::F7 | Rule::F7Turn)
        });
        let reversed = steps.iter().any(|step| matches!(step.effect, Effect::Runs(_)));
        let now = open.referee.direction();
        (directed && open.referee.still_in().len() > 2 && !open.referee.is_followed())
            .then(|| if reversed { now.flipped() } else { now })
    }

    /// Those whose laid card stayed, and may have been their last. A followed round may know from
    /// its counts.
    pub fn may_be_out(&self, open: &OpenRound) -> Vec<Seat> {
        let (Move::Play(wild), true) = (self.call, self.is_wild_challenge()) else {
            return Vec::new();
        };
        let took_back = |seat| {
            self.all_steps(open)
                .any(|step| matches!(step.effect, Effect::TakesBack { seat: s, .. } if s == seat))
        };
        let unknown = |&seat: &Seat| {
            seat != wild.by && !took_back(seat) && open.referee.hand_size(seat).is_none()
        };
        open.referee.still_in().iter().filter(unknown).collect()
    }

    fn attach(&mut self, attached: bool) {
        let attachable = self.attachable().filter(|_| attached);
        self.attached = attachable.is_some();
        if let Some((face, swap)) = attachable {
            self.claim = Some(Noted::face(face));
            self.swap = swap;
        }
    }
}
