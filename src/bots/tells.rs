//! Who lies, challenges and draws how often.

use crate::referee::{BySeat, Effect, Rule, Seat, Step, Verdict};

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rate {
    pub times: f32,
    pub chances: f32,
}

impl Rate {
    fn count(&mut self, happened: bool) {
        self.times += f32::from(u8::from(happened));
        self.chances += 1.0;
    }

    /// Begins near one in three, and follows the evidence.
    pub fn estimate(self) -> f32 {
        (self.times + 0.5) / (self.chances + 1.5)
    }
}

/// Each seat's habits, from public rulings alone. They last for a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tells {
    /// Of its challenged claims. A last card is left out, since it is played honestly or not at
    /// all.
    pub lies: BySeat<Rate>,
    pub doubts: BySeat<Rate>,
    /// Of its turns: a seat that never has to draw is lying its way through.
    pub draws: BySeat<Rate>,
    claimant: Option<Seat>,
}

impl Tells {
    pub fn observe(&mut self, seats: usize, ruling: &[Step]) {
        let last_card = ruling.iter().any(|step| matches!(step.effect, Effect::Out(_)));
        for step in ruling {
            match step.effect {
                Effect::Claims(play) | Effect::Plays(play) => {
                    self.claimant = Some(play.by);
                    self.draws[play.by].count(false);
                }
                Effect::DrawsByChoice { seat, .. } => self.draws[seat].count(true),
                Effect::Stands(_) if step.rule == Rule::L4 => {
                    for seat in Seat::first(seats).filter(|&seat| Some(seat) != self.claimant) {
                        self.doubts[seat].count(false);
                    }
                }
                Effect::Found { by, of, verdict }
                    if matches!(step.rule, Rule::L3 | Rule::C2 | Rule::F7) && !last_card =>
                {
                    self.doubts[by].count(true);
                    self.lies[of].count(verdict != Verdict::Honest);
                }
                // The victim of a Wild Draw Four took the cards, and did not challenge.
                Effect::Draws { seat, cards: 4 } if step.rule == Rule::B5 && ruling.len() == 3 => {
                    self.doubts[seat].count(false);
                }
                _ => {}
            }
        }
    }
}
