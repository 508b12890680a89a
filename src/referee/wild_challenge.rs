//! Wild Liar's Challenge (W1 to W6).

use super::{
    BySeat, Effect, Evidence, Judged, Phase, Referee, Refusal, Rule, Ruling, Seat, Seats, Step,
    Switch, Verdict, WildChallenge,
};
use crate::cards::{Card, Noted};

impl Referee {
    pub(super) fn open_wild_challenge(&mut self, by: Seat, out: &mut Ruling) {
        let others: Seats = self.still_in().iter().filter(|&seat| seat != by).collect();
        for seat in others.iter() {
            self.lose(seat, 1);
        }
        let wild = WildChallenge {
            by,
            unchallenged: others,
            noted: Seats::NONE,
            named: BySeat::default(),
        };
        self.phase = Phase::WildChallenge(wild);
        self.rule(out, Effect::AllLay(self.color()), Rule::W2);
    }

    pub(super) fn lay(&mut self, by: Seat, named: Noted) -> Judged {
        let Phase::WildChallenge(mut wild) = self.phase else {
            return Err(Refusal::NoWildChallenge);
        };
        if !wild.awaits(by) {
            return Err(Refusal::CannotLay(by));
        }
        if named.is_wild()
            || named
                .color
                .zip(self.color())
                .is_some_and(|(named, color)| named != color)
        {
            return Err(Refusal::NamedAnotherColor);
        }
        wild.noted.insert(by);
        wild.named[by] = named.face;
        self.phase = Phase::WildChallenge(wild);
        Ok(())
    }

    pub(super) fn challenge_laid(
        &mut self,
        mut wild: WildChallenge,
        by: Seat,
        of: Seat,
        evidence: Evidence,
        out: &mut Ruling,
    ) -> Judged {
        if by != wild.by {
            return Err(Refusal::OnlyItsPlayer(wild.by));
        }
        if !wild.unchallenged.contains(of) {
            return Err(Refusal::AlreadyChallenged(of));
        }
        let verdict = match evidence {
            Evidence::Told(Verdict::Regular) => return Err(Refusal::ColorDecides),
            Evidence::Told(verdict) => verdict,
            Evidence::Shows(card) => self.judge_laid(wild, of, card)?,
        };
        let rule = if self.rules.has(Switch::ExactLay) { Rule::ExactLay } else { Rule::W3 };
        self.rule(out, Effect::Found { by, of, verdict }, rule);
        if verdict == Verdict::Honest {
            self.rule(out, Effect::NoPenalty(by), Rule::W4Free);
        } else {
            wild.unchallenged.remove(of);
            self.phase = Phase::WildChallenge(wild);
            self.take_back(of, 1, Rule::W3, out);
        }
        if verdict == Verdict::Honest || wild.unchallenged.is_empty() {
            self.end_wild_challenge(wild, out);
        }
        Ok(())
    }

    /// Whether the card is not of the color that everyone was to lay.
    pub fn is_false_lay(&self, card: Card) -> bool {
        card.color.is_none() || card.color != self.color()
    }

    fn judge_laid(&self, wild: WildChallenge, of: Seat, card: Card) -> Result<Verdict, Refusal> {
        if card.color.is_some() && self.color().is_none() {
            Err(Refusal::CannotJudge)
        } else if self.is_false_lay(card) {
            Ok(Verdict::Lying)
        } else if self.rules.has(Switch::ExactLay) {
            let face = Some(wild.named[of].ok_or(Refusal::CannotJudge)?);
            self.rules.compare(Noted { color: card.color, face }, card)
        } else {
            Ok(Verdict::Honest)
        }
    }

    pub(super) fn stop(&mut self, by: Seat, out: &mut Ruling) -> Judged {
        match self.phase {
            Phase::WildChallenge(wild) if wild.by == by => self.end_wild_challenge(wild, out),
            Phase::WildChallenge(wild) => return Err(Refusal::OnlyItsPlayer(wild.by)),
            _ => return Err(Refusal::NoWildChallenge),
        }
        Ok(())
    }

    fn end_wild_challenge(&mut self, wild: WildChallenge, out: &mut Ruling) {
        if !wild.unchallenged.is_empty() {
            self.rule(out, Effect::LaidCardsGoUnder, Rule::W5);
        }
        if self.end_if_empty(Rule::W6, out) {
            return;
        }
        for seat in wild.unchallenged.iter() {
            self.require_call(seat);
        }
        if self.rules.has(Switch::ColorAfterChallenge) {
            self.ask_for_color(wild.by, out);
        } else {
            self.give_turn(self.next(wild.by), Rule::W5, out);
        }
    }

    /// How it ends for those of a loose round whose laid card was their last.
    pub fn last_cards_laid(&self, seats: Seats) -> Step {
        Step { effect: Effect::Out(seats), rule: Rule::W6, standing: Rule::W6.standing(self.rules) }
    }
}
