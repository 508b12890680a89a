//! A color that is named apart from a play: after a Wild Liar's Challenge, for a Color Roulette
//! (M10), or for the wild that a Flip brings up (F4).

use super::{Effect, Judged, Phase, Power, Referee, Refusal, Rule, Ruling, Seat};
use crate::cards::{Color, Noted};

impl Referee {
    fn naming_rule(&self) -> Rule {
        match self.top.map(|top| self.rules.power_of(top)) {
            Some(Power::Roulette) => Rule::M10,
            Some(Power::WildChallenge) => Rule::ColorAfterChallenge,
            _ => Rule::F4,
        }
    }

    /// Whether the seat that names the color then draws until it comes.
    pub fn is_roulette(&self) -> bool {
        matches!(self.phase, Phase::Naming(_)) && self.naming_rule() == Rule::M10
    }

    pub(super) fn ask_for_color(&mut self, seat: Seat, out: &mut Ruling) {
        self.move_turn_to(seat);
        self.phase = Phase::Naming(seat);
        let effect =
            if self.is_roulette() { Effect::Roulette(seat) } else { Effect::MayNameColor(seat) };
        self.rule(out, effect, self.naming_rule());
    }

    pub(super) fn name_color(
        &mut self,
        by: Seat,
        color: Option<Color>,
        out: &mut Ruling,
    ) -> Judged {
        if self.phase != Phase::Naming(by) {
            return Err(Refusal::NoColorToName);
        }
        if let Some(color) = color.filter(|color| color.side() != self.side) {
            return Err(Refusal::NoSuchColor(color));
        }
        let rule = self.naming_rule();
        self.top = self.top.map(|top| Noted { color, ..top });
        self.rule(out, Effect::Color(color), rule);
        if self.is_roulette() {
            self.draw_to_color(by, 0, rule, out);
            self.rule(out, Effect::LosesTurn(by), rule);
        }
        let turn_rule = if rule == Rule::ColorAfterChallenge { Rule::W5 } else { rule };
        self.give_turn(self.next(by), turn_rule, out);
        Ok(())
    }
}
