//! Bots that pick a card at random: `easy`, and the yardsticks `random` and `style:L:D`.

use super::habits::{self, chance};
use super::{Dice, Leanings, Temper};
use crate::cards::{Card, Color};
use crate::dealer::{Action, View};
use crate::referee::{Phase, Seat};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use smallvec::SmallVec;

pub struct Manner {
    lies: f32,
    doubts: f32,
    leanings: Leanings,
    /// Names its long color, takes the shortest hand, and sometimes notices a missed UNO.
    plausible: bool,
}

impl Manner {
    pub fn yardstick(lies: u8, doubts: u8) -> Self {
        Self {
            lies: f32::from(lies) * 0.01,
            doubts: f32::from(doubts) * 0.01,
            leanings: Leanings::default(),
            plausible: false,
        }
    }

    pub fn easy(temper: Temper) -> Self {
        Self { lies: 0.35, doubts: 0.1, leanings: temper.leanings(), plausible: true }
    }

    pub fn answer(&self, is_my_turn: bool, view: &View, dice: &mut Dice) -> Option<Action> {
        if is_my_turn {
            return Some(self.take_turn(view, dice));
        }
        let catch = habits::catch(view).filter(|_| self.plausible && dice.random_ratio(1, 3));
        catch.or_else(|| {
            let of = habits::open_claim(view)?.by;
            let doubts = if self.plausible && view.size(of) == 0 { 0.7 } else { self.doubts };
            chance(doubts, self.leanings.doubting, dice)
                .then_some(Action::Challenge { by: view.me, of })
        })
    }

    fn take_turn(&self, view: &View, dice: &mut Dice) -> Action {
        let by = view.me;
        match view.referee.phase() {
            Phase::WildChallenge(wild) if wild.by == by => {
                let laid = habits::to_doubt(view, wild);
                let doubted =
                    laid.iter().find(|_| chance(self.doubts, self.leanings.doubting, dice));
                let doubted = doubted.or(laid.iter().choose(dice).filter(|_| self.plausible));
                doubted.map_or(Action::Stop(by), |of| Action::Challenge { by, of })
            }
            Phase::WildChallenge(_) => habits::layable(view)
                .choose(dice)
                .map_or(Action::Stop(by), |card| habits::lay(view, card, dice)),
            Phase::Naming(_) => Action::Name(by, self.color(view, dice)),
            _ => match self.play(view, dice) {
                Some(play) => play,
                None => self.lie(view, dice).unwrap_or_else(|| habits::draw_or_pass(view)),
            },
        }
    }

    fn play(&self, view: &View, dice: &mut Dice) -> Option<Action> {
        // A list on the heap for each turn would slow `simulate` down.
        let playable: SmallVec<[Card; 16]> = view.playable().collect();
        let card = *playable.choose(dice)?;
        let (color, swap) = self.choices(card, view, dice);
        Some(view.truthfully(card, color, swap))
    }

    fn lie(&self, view: &View, dice: &mut Dice) -> Option<Action> {
        if self.lies == 0.0 || view.drawn.is_some() || !chance(self.lies, self.leanings.lying, dice)
        {
            return None;
        }
        let rules = view.referee.rules();
        let card = *habits::cards_to_hide(view)
            .iter()
            .filter(|&&card| rules.is_liar_card(card))
            .choose(dice)?;
        let claim = habits::claimable(view).choose(dice)?;
        let (color, swap) = self.choices(claim, view, dice);
        Some(Action::Claim(view.naming(claim, color, swap), card))
    }

    fn choices(&self, card: Card, view: &View, dice: &mut Dice) -> (Color, Seat) {
        let swap = if !view.referee.rules().swaps_on(card.into()) {
            None
        } else if self.plausible {
            Some(habits::shortest_hand(view))
        } else {
            view.others().choose(dice)
        };
        (card.color.unwrap_or_else(|| self.color(view, dice)), swap.unwrap_or(view.me))
    }

    fn color(&self, view: &View, dice: &mut Dice) -> Color {
        if self.plausible {
            habits::color_to_name(view)
        } else {
            view.referee.colors()[dice.random_range(0..4)]
        }
    }
}
