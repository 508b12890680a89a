//! "Can I play this?": two cards are picked, and the referee itself is asked.

use crate::ask::{Judgement, goes_face_down};
use crate::cards::{Color, DeckSide, Face, Noted};
use crate::referee::Rules;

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
    pub face_down: bool,
    pub is_picking_top: bool,
    pub judgement: Judgement,
}

impl CanPlay {
    /// `cards` are the card and the top card of a typed question. Either may lack its color.
    pub fn new(rules: Rules, cards: Option<(Noted, Noted)>) -> Self {
        let Some((card, top)) = cards else { return Self::on_side(rules, DeckSide::Light) };
        let is_light = [card, top]
            .iter()
            .all(|&card| rules.is_printed_on(card, DeckSide::Light));
        let usual = Self::on_side(rules, if is_light { DeckSide::Light } else { DeckSide::Dark });
        Self {
            top: Noted { color: top.color.or(usual.top.color), ..top },
            card: Noted { color: card.color.or(usual.card.color), ..card },
            face_down: card.face.is_some_and(|face| goes_face_down(rules, face)),
            ..usual
        }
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
                if !self.is_picking_top && !face.is_number() {
                    self.face_down = goes_face_down(self.rules, face);
                }
            }
            CanPlayIntent::FaceDown(face_down) => {
                self.face_down = face_down && self.rules.has_claims()
            }
        }
    }

    pub fn view(&self) -> CanPlayView {
        CanPlayView {
            side: self.top.color.map(Color::side).unwrap_or_default(),
            face_down: self.face_down,
            is_picking_top: self.is_picking_top,
            judgement: Judgement::of(self.rules, self.card, self.top, self.face_down),
        }
    }
}
