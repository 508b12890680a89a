//! Changing the target and the house rules of a game under way. They change as the screen is left.

use super::{Screen, Screens, own_rules};
use crate::app::documents::{MINUTE, OpenGame, Preset, SavedGame, target_error, typed_total};
use crate::app::{Context, Intent};
use crate::ask::Question;
use crate::game::Problem;
use crate::referee::{HouseRule, OwnRule, Rules};
use crate::score::{Change, Unit};
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub enum RulesIntent {
    Target(String),
    Unit(Unit),
    Option(HouseRule, bool),
    Options(Vec<HouseRule>),
    Preset(Preset),
    Apply,
}

#[derive(Clone, Debug)]
pub struct RulesDraft {
    /// The rulebook's question from which the table came. Only what bears on it is shown.
    pub question: Option<&'static Question>,
    /// Against the clock, the minutes that are left.
    pub target: String,
    pub unit: Unit,
    pub options: Vec<HouseRule>,
    pub own_rules: Vec<OwnRule>,
    /// One that is being typed.
    pub own_words: String,
    has_new_target: bool,
    rounds_played: usize,
}

impl RulesDraft {
    /// Whether the table came here to say what its blank cards do.
    pub fn is_for_a_card(&self) -> bool {
        self.question.is_some_and(|question| question.id == "blank")
    }

    pub(super) fn of(saved: &SavedGame, question: Option<&'static Question>, now: u64) -> Self {
        let unit = saved.game.scoring().unit;
        Self {
            question,
            target: target_in(unit, saved, now).to_string(),
            unit,
            options: saved.game.rules().options(),
            own_rules: saved.game.own_rules().into(),
            own_words: String::new(),
            has_new_target: false,
            rounds_played: saved.game.sheet().round_count(),
        }
    }

    pub fn rules(&self, saved: &SavedGame) -> Rules {
        Rules::lenient(saved.game.rules().ruleset, &self.options)
    }

    pub fn refusal(&self) -> Option<String> {
        let is_passed = self.unit == Unit::Rounds
            && typed_total(&self.target).is_some_and(|last| (last as usize) < self.rounds_played);
        let passed = is_passed.then(|| say!("target-passed", count = self.rounds_played));
        target_error(&self.target).or(passed).filter(|_| self.has_new_target)
    }

    fn new_target(&self, saved: &SavedGame, now: u64) -> Option<Change> {
        let typed = typed_total(&self.target)
            .filter(|_| self.has_new_target && self.refusal().is_none())?;
        let minutes_played = now.saturating_sub(saved.started) / MINUTE;
        let target = match self.unit {
            Unit::Minutes => typed.saturating_add(minutes_played.try_into().ok()?),
            Unit::Points | Unit::Rounds => typed,
        };
        let scoring = saved.game.scoring();
        let is_same = target == scoring.target && self.unit == scoring.unit;
        (!is_same).then_some(Change::Target(target, self.unit))
    }
}

/// What the field begins with: the game's own target, or one that has not been passed already.
fn target_in(unit: Unit, saved: &SavedGame, now: u64) -> u64 {
    let scoring = saved.game.scoring();
    let usual = unit.usual_target(scoring.mode, &saved.game.setup().edition).into();
    match unit {
        Unit::Minutes => saved.time_left(now).map_or(usual, |left| left.div_ceil(MINUTE)),
        _ if unit == scoring.unit => scoring.target.into(),
        Unit::Rounds => usual.max(saved.game.sheet().round_count() as u64 + 1),
        Unit::Points => usual,
    }
}

pub(in crate::app) fn update(
    intent: RulesIntent,
    screens: &mut Screens,
    saved: &mut OpenGame,
    cx: &mut Context,
) -> Result<(), Problem> {
    let Some(Screen::TableRules(draft)) = screens.top_mut() else { return Ok(()) };
    match intent {
        RulesIntent::Target(target) => {
            draft.target = target;
            draft.has_new_target = true;
        }
        RulesIntent::Unit(unit) => {
            draft.unit = unit;
            draft.target = target_in(unit, saved, cx.now).to_string();
            draft.has_new_target = unit != saved.game.scoring().unit;
            screens.redraw_fields();
        }
        RulesIntent::Option(option, is_on) => option.switch(is_on, &mut draft.options),
        RulesIntent::Options(options) => draft.options = options,
        RulesIntent::Preset(preset) => {
            draft.options = preset.options;
            draft.own_rules = preset.own_rules;
        }
        RulesIntent::Apply => apply(draft, saved, cx)?,
    }
    Ok(())
}

fn apply(draft: &mut RulesDraft, saved: &mut OpenGame, cx: &mut Context) -> Result<(), Problem> {
    let rules = draft.rules(saved);
    let new_rules = (rules != saved.game.rules()).then(|| Change::Rules(rules.options()));
    let is_on_a_card = draft.is_for_a_card();
    own_rules::add_typed(&mut draft.own_words, is_on_a_card, &mut draft.own_rules, cx);
    let new_words = (draft.own_rules != saved.game.own_rules())
        .then(|| Change::OwnRules(draft.own_rules.clone()));
    let changes: Vec<Change> = [draft.new_target(saved, cx.now), new_rules, new_words]
        .into_iter()
        .flatten()
        .collect();
    draft.has_new_target = false;
    if changes.is_empty() {
        return Ok(());
    }
    saved.change_table(|game| changes.iter().try_for_each(|change| game.change(change.clone())))?;
    let Some((_, tally)) = saved.game.sheet().rows.last() else { return Ok(()) };
    let told = changes.iter().map(|change| words::change(change, tally, &saved.game));
    let kept = (saved.game.sheet().round_count() > 0).then(|| say!("rules-kept"));
    cx.tell_with_undo(words::plain(&words::sentences(told.chain(kept))), Intent::Undo);
    Ok(())
}
