//! All that an answer can depend on.

use crate::cards::Edition;
use crate::game::Game;
use crate::referee::{OwnRule, Rules};
use crate::score::{Mode, Scoring};

#[derive(Clone, Debug)]
pub struct Table {
    /// With the points that the table has edited.
    pub edition: Edition,
    pub rules: Rules,
    pub scoring: Scoring,
    pub own_rules: Vec<OwnRule>,
}

impl Table {
    pub fn printed(edition: &Edition) -> Self {
        Self {
            edition: edition.clone(),
            rules: Rules::printed(edition.ruleset),
            scoring: Scoring::to_points(Mode::WinnerTakes, edition.target),
            own_rules: Vec::new(),
        }
    }

    pub fn of(game: &Game) -> Self {
        Self {
            edition: game.setup().edition.clone(),
            rules: game.rules(),
            scoring: game.scoring(),
            own_rules: game.own_rules().into(),
        }
    }

    pub(super) fn has_own_values(&self) -> bool {
        let printed = Edition::find(&self.edition.id).filter(|printed| !printed.is_custom());
        printed.is_none_or(|printed| printed.sides != self.edition.sides)
    }

    pub(super) fn has_own_scoring(&self) -> bool {
        self.edition.is_custom() || self.scoring != Self::printed(&self.edition).scoring
    }
}
