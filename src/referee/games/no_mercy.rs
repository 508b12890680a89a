//! UNO No Mercy, with its stacks and knockouts (M1 to M12).

use super::Definition;
use super::classic::CLASSIC;
use crate::cards::{Card, Deck, Face};
use crate::referee::{HouseRule, Rule, SevenZero, Stacking, Switch};
use std::sync::LazyLock;

pub const NO_MERCY: Definition = Definition {
    deck: |_| &DECK,
    may_start: Face::is_number,
    guarded_faces: &[],
    built_in: &[
        HouseRule::Stacking(Stacking::Upward),
        HouseRule::SevenZero(SevenZero::Both),
        HouseRule::On(Switch::MustPlay),
        HouseRule::On(Switch::DrawUntilPlayable),
        HouseRule::On(Switch::PlayDrawn),
        HouseRule::Knockout(Some(25)),
    ],
    restated: &[
        (Rule::C1, Rule::M1),
        (Rule::B4, Rule::M2),
        (Rule::MustPlay, Rule::M2Must),
        (Rule::DrawUntilPlayable, Rule::M2),
        (Rule::PlayDrawn, Rule::M2),
        (Rule::StackingUpward, Rule::M3),
        (Rule::FreeWildFour, Rule::M3),
        (Rule::Knockout, Rule::M4),
        (Rule::SevenZero, Rule::M6),
        (Rule::LastDraw, Rule::M11),
    ],
    ..CLASSIC
};

const MOST_PLAYERS: u8 = 6;

static DECK: LazyLock<Deck> = LazyLock::new(|| Deck::new(MOST_PLAYERS, copies));

fn copies(card: Card) -> u8 {
    match card.face {
        _ if card.is_starred() => 0,
        Face::Number(_) | Face::DrawFour | Face::SkipEveryone => 2,
        Face::Skip | Face::Reverse | Face::DrawTwo | Face::DiscardAll => 3,
        Face::WildSix | Face::WildTen => 4,
        Face::WildReverseFour | Face::WildRoulette => 8,
        _ => 0,
    }
}
