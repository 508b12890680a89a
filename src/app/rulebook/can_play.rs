//! "Can I play this?": two cards are picked, and the referee itself is asked.

use crate::cards::{Color, Face, Noted};
use crate::referee::{Match, Move, Play, Referee, Refusal, Rule, Rules, Ruling, Seat};
use crate::words::{self, Names, say};

#[derive(Clone, Debug, PartialEq)]
pub enum CanPlayIntent {
    /// Whether the keys pick the top card, or the one to be played.
    PickTop(bool),
    Color(Color),
    Face(Face),
    FaceDown(bool),
}

#[derive(Clone, Debug)]
pub struct CanPlay {
    rules: Rules,
    top: Noted,
    card: Noted,
    face_down: bool,
    is_picking_top: bool,
}

pub struct CanPlayView {
    pub top: Noted,
    pub card: Noted,
    pub face_down: bool,
    pub is_picking_top: bool,
    pub allowed: bool,
    pub reason: String,
    pub rule: Option<Rule>,
    /// A +2 or +4 that was only just played is another matter, where the card could not answer it.
    pub unless_owed: Option<String>,
}

/// The question is put at a table of three, in this order.
const BEFORE_ME: usize = 0;
const ME: usize = 1;
const AFTER_ME: usize = 2;

impl CanPlay {
    pub fn new(rules: Rules) -> Self {
        let top = Noted::new(Color::Red, Face::Number(5));
        let card = Noted::new(Color::Blue, Face::Number(5));
        Self { rules, top, card, face_down: false, is_picking_top: true }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn update(&mut self, intent: CanPlayIntent) {
        let picked = if self.is_picking_top { &mut self.top } else { &mut self.card };
        match intent {
            CanPlayIntent::PickTop(is_top) => self.is_picking_top = is_top,
            CanPlayIntent::Color(color) => picked.color = Some(color),
            CanPlayIntent::Face(face) => {
                picked.face = Some(face);
                // Only a number is printed both as a Liar card and as a Regular one.
                if !self.is_picking_top && !face.is_number() {
                    self.face_down = self.rules.always_goes_face_down(face);
                }
            }
            CanPlayIntent::FaceDown(face_down) => {
                self.face_down = face_down && self.rules.has_claims()
            }
        }
    }

    pub fn view(&self) -> CanPlayView {
        let ruled = self.judge_after(&[Move::Follow(ME.into()), Move::Top(self.top)]);
        let rule = match &ruled {
            Ok(ruling) => ruling.first().map(|step| step.rule),
            Err(refusal) => refusal.rule(),
        };
        let reason = match ruled {
            Ok(_) if rule == Some(Rule::C2) => say!("can-because", how = "guarded"),
            Ok(_) => say!(
                "can-because",
                how = Match::of(self.card, Some(self.top)).map_or("unknown", Into::into)
            ),
            Err(refusal) => words::refusal(refusal, &Names(Vec::new())),
        };
        let may_be_owed = ruled.is_ok() && self.rules.power_of(self.top).penalty() > 0;
        CanPlayView {
            top: self.top,
            card: self.card,
            face_down: self.face_down,
            is_picking_top: self.is_picking_top,
            allowed: ruled.is_ok(),
            reason,
            rule,
            unless_owed: may_be_owed.then(|| self.if_just_played()),
        }
    }

    fn if_just_played(&self) -> String {
        let top_card = self.play(BEFORE_ME.into(), self.top, self.rules.has_claims());
        let stacks = self.judge_after(&[Move::Follow(BEFORE_ME.into()), top_card]).is_ok();
        if stacks { say!("can-stacks") } else { say!("can-unless-owed") }
    }

    fn play(&self, by: Seat, card: Noted, face_down: bool) -> Move {
        let play = Play { by, card, swap: self.rules.swaps_on(card).then_some(AFTER_ME.into()) };
        if face_down { Move::Claim(play) } else { Move::Play(play) }
    }

    fn judge_after(&self, moves: &[Move]) -> Result<Ruling, Refusal> {
        let mut referee = Referee::new(self.rules, 3, AFTER_ME.into());
        for &made in moves {
            referee.apply(made, &mut Ruling::new())?;
        }
        referee.preview(self.play(ME.into(), self.card, self.face_down))
    }
}
