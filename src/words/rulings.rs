//! A ruling's steps as sentences with names in them.

use super::{Names, color, direction, noted, rich, say, short_face};
use crate::cards::Face;
use crate::referee::{Effect, Play, Referee, Rule, Seat, Standing, Verdict};

pub fn standing(standing: Standing) -> String {
    say!(format!("standing-{}", <&str>::from(standing)))
}

/// "L6", or a house rule's name.
fn rule_name(rule: Rule) -> String {
    rule.number()
        .map_or_else(|| say!(format!("rule-{}.name", rule.id())), str::to_owned)
}

/// "L6 · Printed rule".
pub fn source(rule: Rule, official: Standing) -> String {
    say!("rule-source", rule = rule_name(rule), standing = standing(official))
}

pub fn rule_text(rule: Rule) -> String {
    say!(format!("rule-{}", rule.id()))
}

/// "Ben was lying", or "Ben's +4 was legal".
pub fn finding(of: Seat, verdict: Verdict, referee: &Referee, names: &Names) -> String {
    let verdict = <&str>::from(verdict);
    match referee.rules().guarded_face(referee.side()) {
        Some(face) => {
            say!(
                "ruling-wild-four",
                name = names.at(of),
                card = short_face(face),
                verdict = verdict
            )
        }
        None => say!("ruling-claim", name = names.at(of), verdict = verdict),
    }
}

/// The sentence, with bold marks and no full stop.
pub fn effect(effect: Effect, names: &Names) -> String {
    let name = |seat| names.at(seat);
    match effect {
        Effect::Starts(card) => rich!("effect-starts", card = noted(card)),
        Effect::Plays(play) => rich!("effect-plays", name = name(play.by), card = noted(play.card)),
        Effect::Claims(Play { by, card, swap: Some(other), .. }) => {
            rich!("effect-claims-swap", name = name(by), card = noted(card), other = name(other))
        }
        Effect::Claims(play) => {
            rich!("effect-claims", name = name(play.by), card = noted(play.card))
        }
        Effect::Stands(Some(card)) => rich!("effect-stands", card = noted(card)),
        Effect::Stands(None) => rich!("effect-stands-unnoted"),
        Effect::Found { by, of, verdict } => {
            rich!("effect-found", by = name(by), name = name(of), verdict = <&str>::from(verdict))
        }
        Effect::ShowsHand { of, to } => {
            rich!("effect-shows-hand", name = name(of), other = name(to))
        }
        Effect::CardStays => rich!("effect-card-stays"),
        Effect::TakesBack { seat, draws } => {
            rich!("effect-takes-back", name = name(seat), cards = draws)
        }
        Effect::Void(face) => match face {
            Some(Face::Number(7)) => rich!("effect-no-swap"),
            Some(Face::Number(0)) => rich!("effect-no-pass"),
            Some(Face::Skip) => rich!("effect-no-skip"),
            Some(Face::Reverse) => rich!("effect-no-reverse"),
            Some(Face::WildSwap) => rich!("effect-no-swap"),
            Some(Face::DrawTwo | Face::WildFour) => rich!("effect-no-draw"),
            Some(Face::WildRoulette | Face::WildReverseFour) => rich!("effect-nobody-draws"),
            Some(_) | None => rich!("effect-no-effect"),
        },
        Effect::NoPenalty(seat) => rich!("effect-no-penalty", name = name(seat)),
        Effect::DrawsByChoice { seat, cards } => {
            rich!("effect-draws-by-choice", name = name(seat), cards = cards)
        }
        Effect::Keeps(seat) => rich!("effect-keeps", name = name(seat)),
        Effect::Draws { seat, cards } => rich!("effect-draws", name = name(seat), cards = cards),
        Effect::Forgiven { seat, cards } => {
            rich!("effect-forgiven", name = name(seat), cards = cards)
        }
        Effect::AnyStackToo(seat) => rich!("effect-any-stack", name = name(seat)),
        Effect::Owes { seat, cards, may_stack, may_challenge } => {
            let choice = match (may_stack, may_challenge) {
                (true, true) => "both",
                (true, false) => "stack",
                _ => "challenge",
            };
            rich!("effect-owes", name = name(seat), cards = cards, choice = choice)
        }
        Effect::OwesColor(seat) => rich!("effect-owes-color", name = name(seat)),
        Effect::HandsOn(seat) => rich!("effect-hands-on", name = name(seat)),
        Effect::ComesBack(seat) => rich!("effect-comes-back", name = name(seat)),
        Effect::Roulette(seat) => rich!("effect-roulette", name = name(seat)),
        Effect::DrawsToColor { seat, color: named, extra } => {
            let named = named.map_or_else(|| say!("color-as-named"), color);
            rich!("effect-draws-to-color", name = name(seat), color = named, extra = extra)
        }
        Effect::Took { seat, cards } => rich!("effect-took", name = name(seat), cards = cards),
        Effect::DiscardsAll { seat, .. } => rich!("effect-discards-all", name = name(seat)),
        Effect::Shed { seat, cards } => rich!("effect-shed", name = name(seat), cards = cards),
        Effect::PlaysAgain(seat) => rich!("effect-plays-again", name = name(seat)),
        Effect::MayAdd(seat) => rich!("effect-may-add", name = name(seat)),
        Effect::Flips(side) => rich!("effect-flips", side = side.id()),
        Effect::ComesUp(Some(card)) => rich!("effect-comes-up", card = noted(card)),
        Effect::ComesUp(None) => rich!("effect-comes-up-unnoted"),
        Effect::ShufflesHands(first) => rich!("effect-shuffles-hands", name = name(first)),
        Effect::OwnWords => rich!("effect-own-words"),
        Effect::Misplayed(seat) => rich!("effect-misplayed", name = name(seat)),
        Effect::KnockedOut(seat) => rich!("effect-knocked-out", name = name(seat)),
        Effect::Lapses { seat, cards } => rich!("effect-lapses", name = name(seat), cards = cards),
        Effect::Cancelled(face) => rich!("effect-cancelled", face = super::face(face)),
        Effect::PutsBack { seat, cards } => {
            rich!("effect-puts-back", name = name(seat), cards = cards)
        }
        Effect::LosesTurn(seat) => rich!("effect-loses-turn", name = name(seat)),
        Effect::Runs(way) => rich!("effect-runs", direction = direction(way)),
        Effect::Swap(a, Some(b)) => rich!("effect-swap", name = name(a), other = name(b)),
        Effect::Swap(a, None) => rich!("effect-swap-unnoted", name = name(a)),
        Effect::Pass(way) => rich!("effect-pass", direction = direction(way)),
        Effect::AllLay(Some(named)) => rich!("effect-all-lay", color = color(named)),
        Effect::AllLay(None) => rich!("effect-all-lay-unnoted"),
        Effect::LaidCardsGoUnder => rich!("effect-laid-go-under"),
        Effect::MayNameColor(seat) => rich!("effect-may-name", name = name(seat)),
        Effect::Color(Some(named)) => rich!("effect-color", color = color(named)),
        Effect::Color(None) => rich!("effect-color-unnoted"),
        Effect::Called(seat) => rich!("effect-called", name = name(seat)),
        Effect::Turn(seat) => rich!("effect-turn", name = name(seat)),
        Effect::Out(seats) => rich!("effect-out", names = names.list(seats), count = seats.len()),
    }
}
