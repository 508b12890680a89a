//! Whether one card goes on another. The referee itself is asked, at a table set up for it.

use crate::cards::{Color, DeckSide, Face, Noted};
use crate::referee::{Match, Move, Play, Power, Referee, Refusal, Rule, Rules, Ruling, Seat};
use crate::words::{self, Names, say};

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fit {
    Yes,
    No,
    /// A color was not given, and it decides.
    IfSameColor,
}

impl Fit {
    pub fn word(self) -> String {
        say!(match self {
            Self::Yes => "can-yes",
            Self::No => "can-no",
            Self::IfSameColor => "can-if-same-color",
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub card: Noted,
    pub top: Noted,
    pub fit: Fit,
    pub explanation: String,
    pub rule: Option<Rule>,
    /// Whether the top card is taken to have just hit the asker.
    pub is_about_a_hit: bool,
}

/// The question is put at a table of three, in this order.
const BEFORE_ME: usize = 0;
const ME: usize = 1;
const AFTER_ME: usize = 2;

impl Judgement {
    /// Both cards have their colors.
    pub fn of(rules: Rules, card: Noted, top: Noted, face_down: bool) -> Self {
        Case { rules, card, top, face_down }.judge()
    }

    /// Either card may lack its color. None if the two are never in play together.
    pub(super) fn in_any_color(rules: Rules, card: Noted, top: Noted) -> Option<Self> {
        let side = [DeckSide::Light, DeckSide::Dark]
            .into_iter()
            .find(|&side| rules.is_printed_on(card, side) && rules.is_printed_on(top, side))?;
        let given = card.color.or(top.color).unwrap_or(side.colors()[0]);
        let another = side.colors().into_iter().find(|&color| color != given)?;
        let face_down = card.face.is_some_and(|face| goes_face_down(rules, face));
        let judge = |own: Color, other: Color| {
            let colored = |card: Noted, color| Noted { color: card.color.or(Some(color)), ..card };
            Self::of(rules, colored(card, own), colored(top, other), face_down)
        };
        let alike = judge(given, given);
        let unlike =
            if card.color.is_some() { judge(given, another) } else { judge(another, given) };
        if alike.fit == unlike.fit {
            return Some(Self { card, top, ..unlike });
        }
        let explanation = match rules.power_of(top) {
            _ if alike.is_about_a_hit => alike.explanation.clone(),
            power => caveat(power).unwrap_or_default(),
        };
        Some(Self { card, top, fit: Fit::IfSameColor, explanation, ..alike })
    }
}

/// Only a number is printed both as a Liar card and as a Regular one.
pub fn goes_face_down(rules: Rules, face: Face) -> bool {
    !face.is_number() && rules.always_goes_face_down(face)
}

/// A card that fits still needs a turn in which to be played.
fn caveat(top: Power) -> Option<String> {
    match top {
        Power::Skips | Power::SkipsEveryone => Some(say!("can-unless-skipped")),
        _ => top.makes_someone_draw().then(|| say!("can-unless-owed")),
    }
}

struct Case {
    rules: Rules,
    card: Noted,
    top: Noted,
    face_down: bool,
}

impl Case {
    fn judge(&self) -> Judgement {
        let top = self.rules.power_of(self.top);
        let settled = self.ruling_after(&[Move::Follow(ME.into()), Move::Top(self.top)]);
        // Who asks about anything but a number on a draw card hopes to get out of drawing.
        let is_about_a_hit = top.makes_someone_draw() && !self.card.is_number();
        let (is_allowed, rule, sentences) = if !is_about_a_hit {
            let but = caveat(top).filter(|_| settled.is_ok());
            (settled.is_ok(), self.rule_of(&settled), [Some(self.reason(&settled)), but])
        } else {
            match self.ruling_as_an_answer() {
                Ok(ruling) => {
                    let otherwise = settled.is_err().then(|| say!("can-only-as-an-answer"));
                    (true, self.rule_of(&Ok(ruling)), [Some(say!("can-stacks")), otherwise])
                }
                Err(refusal) => {
                    let otherwise = settled.is_ok().then(|| say!("can-once-drawn"));
                    (false, self.rule_against(refusal), [Some(say!("can-no-answer")), otherwise])
                }
            }
        };
        Judgement {
            card: self.rules.as_played(self.card),
            top: self.top,
            fit: if is_allowed { Fit::Yes } else { Fit::No },
            explanation: sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
            rule,
            is_about_a_hit,
        }
    }

    fn rule_of(&self, ruled: &Result<Ruling, Refusal>) -> Option<Rule> {
        match ruled {
            Ok(ruling) => ruling.first().map(|step| step.rule),
            Err(refusal) => refusal.rule(self.rules),
        }
    }

    /// Where nothing can answer, the victim has drawn already, and it is no longer their turn.
    fn rule_against(&self, refusal: Refusal) -> Option<Rule> {
        match refusal {
            _ if self.rules.power_of(self.top) == Power::Roulette => Some(Rule::M10),
            Refusal::NotYourTurn(_) => Some(self.rules.cited(Rule::B5)),
            _ => refusal.rule(self.rules),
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

    fn ruling_as_an_answer(&self) -> Result<Ruling, Refusal> {
        let reverses = matches!(self.rules.power_of(self.top), Power::ReversesAndDraws(_));
        let by = Seat::from(if reverses { AFTER_ME } else { BEFORE_ME });
        let top_card = self.play(by, self.top, self.rules.has_claims());
        self.ruling_after(&[Move::Follow(by), Move::Top(self.top), top_card])
    }

    fn play(&self, by: Seat, card: Noted, face_down: bool) -> Move {
        let swap = self.rules.swaps_on(card).then_some(AFTER_ME.into());
        let play = Play { swap, ..Play::new(by, self.rules.as_played(card)) };
        if face_down { Move::Claim(play) } else { Move::Play(play) }
    }

    fn ruling_after(&self, moves: &[Move]) -> Result<Ruling, Refusal> {
        let mut referee = Referee::new(self.rules, 3, AFTER_ME.into());
        for &made in moves {
            referee.apply(made, &mut Ruling::new())?;
        }
        referee.preview(self.play(ME.into(), self.card, self.face_down))
    }
}
