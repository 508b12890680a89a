//! "Can I play this?": two cards are picked, and the referee itself is asked.

use crate::cards::{Color, DeckSide, Face, Noted};
use crate::referee::{Match, Move, Play, Power, Referee, Refusal, Rule, Rules, Ruling, Seat};
use crate::words::{self, Names, say};

#[derive(Clone, Debug, PartialEq)]
pub enum CanPlayIntent {
    /// Whether the keys pick the top card, or the one to be played.
    PickTop(bool),
    Color(Color),
    Face(Face),
    FaceDown(bool),
    Side(DeckSide),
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
    pub side: DeckSide,
    pub top: Noted,
    pub card: Noted,
    pub face_down: bool,
    pub is_picking_top: bool,
    pub allowed: bool,
    pub reason: String,
    pub rule: Option<Rule>,
    /// A draw card that was only just played is another matter.
    pub unless_owed: Option<String>,
}

/// The question is put at a table of three, in this order.
const BEFORE_ME: usize = 0;
const ME: usize = 1;
const AFTER_ME: usize = 2;

impl CanPlay {
    pub fn new(rules: Rules) -> Self {
        Self::on_side(rules, DeckSide::Light)
    }

    fn on_side(rules: Rules, side: DeckSide) -> Self {
        let [first, .., last] = side.colors();
        let top = Noted::new(first, Face::Number(5));
        let card = Noted::new(last, Face::Number(5));
        Self { rules, top, card, face_down: false, is_picking_top: true }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn update(&mut self, intent: CanPlayIntent) {
        let picked = if self.is_picking_top { &mut self.top } else { &mut self.card };
        match intent {
            CanPlayIntent::PickTop(is_top) => self.is_picking_top = is_top,
            CanPlayIntent::Side(side) => *self = Self::on_side(self.rules, side),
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
        let settled = self.judge_after(&[Move::Follow(ME.into()), Move::Top(self.top)]);
        let is_draw_card = self.rules.power_of(self.top).makes_someone_draw();
        let as_an_answer = is_draw_card.then(|| self.judge_as_an_answer());
        // Who asks about a draw card on a draw card has just been hit by the first.
        let is_about_a_stack = self.rules.stacking.is_some()
            && [self.top, self.card]
                .iter()
                .all(|&card| self.rules.power_of(card).penalty() > 0);
        let (ruled, reason, unless_owed) = match as_an_answer {
            Some(Ok(ruling)) => {
                let otherwise = settled.is_err().then(|| say!("can-only-as-an-answer"));
                (Ok(ruling), say!("can-stacks"), otherwise)
            }
            Some(Err(refusal)) if is_about_a_stack => {
                let otherwise = settled.is_ok().then(|| say!("can-once-drawn"));
                (Err(refusal), say!("can-no-answer"), otherwise)
            }
            answer => {
                let but = answer.filter(|_| settled.is_ok()).map(|_| say!("can-unless-owed"));
                let reason = self.reason(&settled);
                (settled, reason, but)
            }
        };
        CanPlayView {
            side: self.top.color.map(Color::side).unwrap_or_default(),
            top: self.top,
            card: self.rules.as_played(self.card),
            face_down: self.face_down,
            is_picking_top: self.is_picking_top,
            allowed: ruled.is_ok(),
            reason,
            rule: match &ruled {
                Ok(ruling) => ruling.first().map(|step| step.rule),
                Err(refusal) => refusal.rule(self.rules),
            },
            unless_owed,
        }
    }

    fn reason(&self, ruled: &Result<Ruling, Refusal>) -> String {
        let how = match *ruled {
            Err(refusal) => return words::refusal(refusal, &Names(Vec::new())),
            Ok(_) if self.card.face.is_some_and(|face| self.rules.guards(face)) => "guarded",
            Ok(_) => Match::of(self.card, Some(self.top)).map_or("unknown", Into::into),
        };
        say!("can-because", how = how)
    }

    fn judge_as_an_answer(&self) -> Result<Ruling, Refusal> {
        let reverses = matches!(self.rules.power_of(self.top), Power::ReversesAndDraws(_));
        let by = Seat::from(if reverses { AFTER_ME } else { BEFORE_ME });
        let top_card = self.play(by, self.top, self.rules.has_claims());
        self.judge_after(&[Move::Follow(by), Move::Top(self.top), top_card])
    }

    fn play(&self, by: Seat, card: Noted, face_down: bool) -> Move {
        let swap = self.rules.swaps_on(card).then_some(AFTER_ME.into());
        let play = Play { swap, ..Play::new(by, self.rules.as_played(card)) };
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
