//! The named bots. Each plays at its level and temper, and most have a habit on top of that, which
//! a person can learn and use against them.

use super::habits::{self, longest_color, shortest_hand};
use super::{BotProfile, Dice, Level, Memory, Temper, normal};
use crate::cards::Card;
use crate::dealer::{Action, Next, View};
use crate::referee::{Phase, Power};
use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// In the order of the message `bot-names`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Character {
    Mira,
    Otto,
    Juno,
    Rex,
    Vera,
    Pip,
    Lola,
    Hugo,
    Bo,
    Bea,
    Ivo,
    Nell,
}

impl Character {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn temper(self) -> Temper {
        match self {
            Self::Mira | Self::Rex | Self::Lola => Temper::Bold,
            Self::Otto | Self::Vera | Self::Hugo | Self::Bea => Temper::Suspicious,
            Self::Juno | Self::Pip | Self::Bo | Self::Ivo | Self::Nell => Temper::Steady,
        }
    }

    pub fn profile(self) -> BotProfile {
        let level = match self {
            Self::Pip | Self::Juno => Level::Easy,
            Self::Bea | Self::Ivo | Self::Nell => Level::Hard,
            _ => Level::Normal,
        };
        BotProfile { level, temper: self.temper(), character: Some(self) }
    }

    /// What it does in place of the `usual` answer of its level.
    pub(super) fn by_habit(
        self,
        usual: Option<Action>,
        asked: Next,
        view: &View,
        memory: &Memory,
        dice: &mut Dice,
    ) -> Option<Action> {
        match (self, asked) {
            (Self::Pip, Next::Call(_)) => usual.filter(|_| dice.random_bool(0.5)),
            (Self::Otto, Next::Offer(by)) => usual.or_else(|| {
                let of = habits::open_claim(view)?.by;
                dice.random_bool(0.4).then_some(Action::Challenge { by, of })
            }),
            (Self::Bea, Next::Offer(by)) => usual.or_else(|| {
                let of = habits::open_claim(view)?.by;
                (memory.tells.lies[of].estimate() > 0.5).then_some(Action::Challenge { by, of })
            }),
            (_, Next::Turn(_)) if has_a_choice_of_cards(view) => {
                self.turn_by_habit(usual?, view, dice).or(usual)
            }
            _ => usual,
        }
    }

    /// None where its habit has nothing to say.
    fn turn_by_habit(self, usual: Action, view: &View, dice: &mut Dice) -> Option<Action> {
        let power = |card: Card| view.referee.rules().power(card.face);
        let play = |card| view.truthfully(card, longest_color(view), shortest_hand(view));
        let play_one = |wanted: &dyn Fn(Card) -> bool| view.playable().find(|&card| wanted(card));
        let wait = || Some(habits::draw_or_pass(view)).filter(|&action| view.allows(action));
        let is_lie = usual.is_lie(view.referee);
        let is_owed = matches!(view.referee.phase(), Phase::Owed(_));
        let used = match usual {
            Action::Play(_, card) | Action::Claim(_, card) => Some(card),
            _ => None,
        };
        match self {
            Self::Juno if is_lie && dice.random_bool(0.9) => wait(),
            Self::Mira if dice.random_bool(0.6) => normal::bluff(view, Temper::Bold, dice),
            Self::Rex => play_one(&|card| power(card).attacks()).map(play),
            Self::Lola => play_one(&|card| power(card) == Power::Flips).map(play),
            Self::Vera if !is_owed && power(used?).makes_someone_draw() => {
                play_one(&|card| !power(card).makes_someone_draw()).map(play)
            }
            Self::Hugo if used?.face.is_wild() && !is_owed && can_keep_wilds(view) => {
                play_one(&|card| !card.face.is_wild()).map(play).or_else(wait)
            }
            Self::Ivo if used.is_none() && !is_owed => play_one(&|_| true).map(play),
            Self::Bo if is_lie => {
                let card = used?;
                let loud = habits::claimable(view).filter(|&claim| power(claim).attacks());
                let Some(claim) = loud.choose(dice) else { return wait() };
                let said = view.naming(claim, longest_color(view), shortest_hand(view));
                Some(Action::Claim(said, card))
            }
            _ => None,
        }
    }
}

fn has_a_choice_of_cards(view: &View) -> bool {
    matches!(view.referee.phase(), Phase::Open | Phase::Drawn { .. } | Phase::Owed(_))
}

/// With a large hand or a low pile, the round would never end.
fn can_keep_wilds(view: &View) -> bool {
    (3..10).contains(&view.hand.len()) && view.pile > 10
}
