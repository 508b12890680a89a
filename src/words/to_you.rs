//! A dealt round's moves as they are told to one of its players, who is "you".

use super::{Names, color, effect, finding, noted, rich, say, short_face};
use crate::cards::Noted;
use crate::referee::{Effect, Play, Referee, Seat, Verdict};

/// Who is told, at a table with these names. With no seat, everyone is called by their name.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub names: &'a Names,
    pub seat: Option<Seat>,
}

impl Listener<'_> {
    fn is(self, seat: Seat) -> bool {
        self.seat == Some(seat)
    }

    /// For a label, and never for a sentence.
    pub fn name(self, seat: Seat) -> String {
        if self.is(seat) { say!("you") } else { self.names.at(seat).into() }
    }

    /// The sentence, with bold marks and no full stop.
    pub fn effect(self, told: Effect) -> String {
        self.seat
            .and_then(|you| about_you(told, you, self.names))
            .unwrap_or_else(|| effect(told, self.names))
    }

    pub fn lays(self, by: Seat, named: Noted) -> String {
        let id = if self.is(by) { "you-lay" } else { "play-lays" };
        rich!(id, name = self.names.at(by), card = noted(named))
    }

    pub fn missed_uno(self, seat: Seat) -> String {
        let id = if self.is(seat) { "you-missed-uno" } else { "ruling-missed-uno" };
        say!(id, name = self.names.at(seat))
    }

    pub fn challenges(self, by: Seat, of: Seat) -> String {
        let id = match (self.is(by), self.is(of)) {
            (true, _) => "you-challenge",
            (_, true) => "you-are-challenged",
            _ => "play-challenges",
        };
        rich!(id, by = self.names.at(by), name = self.names.at(of))
    }

    pub fn finding(self, of: Seat, verdict: Verdict, referee: &Referee) -> String {
        if !self.is(of) {
            return finding(of, verdict, referee, self.names);
        }
        let verdict = <&str>::from(verdict);
        match referee.rules().guarded_face(referee.side()) {
            Some(face) => say!("you-wild-four", card = short_face(face), verdict = verdict),
            None => say!("you-claim-found", verdict = verdict),
        }
    }
}

/// None where the sentence does not name them.
fn about_you(told: Effect, you: Seat, names: &Names) -> Option<String> {
    let between_two = match told {
        Effect::Claims(Play { by, card, swap: Some(other), .. }) if by == you => {
            Some(rich!("you-claim-swap", card = noted(card), name = names.at(other)))
        }
        Effect::Claims(Play { by, card, swap, .. }) if swap == Some(you) => {
            Some(rich!("you-are-claimed-for-swap", card = noted(card), name = names.at(by)))
        }
        Effect::Found { by, of, verdict } if by == you => {
            Some(rich!("you-found", name = names.at(of), verdict = <&str>::from(verdict)))
        }
        Effect::Found { by, of, verdict } if of == you => {
            Some(rich!("you-are-found", name = names.at(by), verdict = <&str>::from(verdict)))
        }
        Effect::ShowsHand { of, to } if of == you => Some(rich!("you-show", name = names.at(to))),
        Effect::ShowsHand { of, to } if to == you => {
            Some(rich!("you-are-shown", name = names.at(of)))
        }
        Effect::Swap(a, Some(b)) if a == you || b == you => {
            Some(rich!("you-swap", name = names.at(if a == you { b } else { a })))
        }
        _ => None,
    };
    between_two.or_else(|| about_you_alone(told, you))
}

fn about_you_alone(told: Effect, you: Seat) -> Option<String> {
    Some(match told {
        Effect::Plays(play) if play.by == you => rich!("you-play", card = noted(play.card)),
        Effect::Claims(play) if play.by == you => rich!("you-claim", card = noted(play.card)),
        Effect::TakesBack { seat, draws } if seat == you => rich!("you-take-back", cards = draws),
        Effect::NoPenalty(seat) if seat == you => rich!("you-no-penalty"),
        Effect::DrawsByChoice { seat, cards } if seat == you => {
            rich!("you-draw-by-choice", cards = cards)
        }
        Effect::Keeps(seat) if seat == you => rich!("you-pass"),
        Effect::Draws { seat, cards } | Effect::Took { seat, cards } if seat == you => {
            rich!("you-draw", cards = cards)
        }
        Effect::Forgiven { seat, cards } if seat == you => rich!("you-are-let-off", cards = cards),
        Effect::Owes { seat, cards, .. } if seat == you => rich!("you-owe", cards = cards),
        Effect::OwesColor(seat) if seat == you => rich!("you-owe-color"),
        Effect::HandsOn(seat) | Effect::ComesBack(seat) if seat == you => rich!("you-get-it"),
        Effect::Roulette(seat) if seat == you => rich!("you-roulette"),
        Effect::DrawsToColor { seat, color: Some(named), .. } if seat == you => {
            rich!("you-draw-to-color", color = color(named))
        }
        Effect::DiscardsAll { seat, .. } if seat == you => rich!("you-discard-all"),
        Effect::Shed { seat, cards } if seat == you => rich!("you-shed", cards = cards),
        Effect::PlaysAgain(seat) if seat == you => rich!("you-play-again"),
        Effect::MayAdd(seat) if seat == you => rich!("you-may-add"),
        Effect::ShufflesHands(first) if first == you => rich!("you-get-shuffled"),
        Effect::KnockedOut(seat) if seat == you => rich!("you-are-knocked-out"),
        Effect::PutsBack { seat, cards } if seat == you => rich!("you-put-back", cards = cards),
        Effect::LosesTurn(seat) if seat == you => rich!("you-lose-turn"),
        Effect::MayNameColor(seat) if seat == you => rich!("you-name-color"),
        Effect::Called(seat) if seat == you => rich!("you-call"),
        Effect::Out(seats) if seats.len() == 1 && seats.contains(you) => rich!("you-go-out"),
        _ => return None,
    })
}
