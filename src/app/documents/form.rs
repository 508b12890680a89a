//! The setup form. It is saved as it is typed, which is also how the last table is remembered.

use super::roster::{is_numbered_name, numbered_name};
use crate::bots::{BotProfile, Character, Level, Temper};
use crate::cards::{Edition, Points};
use crate::game::{check_name, name_key};
use crate::referee::{HouseRule, MOST_SEATS, OwnRule, Rules};
use crate::score::{BadChange, MOST_TOTAL, Mode, PlayerId, Scoring, Unit};
use crate::sorting::Sorting;
use crate::words::{self, say};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub edition: Edition,
    /// Also those that don't apply to this edition, so that they come back with one that they do
    /// apply to.
    pub options: Vec<HouseRule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own_rules: Vec<OwnRule>,
    pub mode: Mode,
    pub target: String,
    #[serde(default)]
    pub unit: Unit,
    pub rows: Vec<Row>,
    pub teams: bool,
    pub carry_over: bool,
    /// Whether the app deals the cards.
    #[serde(default)]
    pub dealt: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    pub deals: bool,
    pub team: u8,
    pub total: String,
    #[serde(default)]
    pub bot: Option<BotProfile>,
    /// The temper of the bot that this row last was, which it has again if it becomes one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former_temper: Option<Temper>,
}

/// The library has a form of each kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormKind {
    RealCards,
    Dealt,
}

impl Default for Form {
    fn default() -> Self {
        let edition = Edition::first().clone();
        let row = |place: usize| Row {
            name: numbered_name(place + 1),
            team: place as u8 % 2,
            ..Row::default()
        };
        Self {
            target: edition.target.to_string(),
            edition,
            options: Vec::new(),
            own_rules: Vec::new(),
            mode: Mode::WinnerTakes,
            unit: Unit::Points,
            rows: (0..4).map(row).collect(),
            teams: false,
            carry_over: false,
            dealt: false,
        }
    }
}

pub fn bot_name(character: Character) -> String {
    say!("bot-names")
        .split(", ")
        .nth(character as usize)
        .unwrap_or_default()
        .into()
}

/// A typed total, where nothing means 0.
pub fn typed_total(text: &str) -> Option<Points> {
    if text.trim().is_empty() {
        Some(0)
    } else {
        text.trim().parse().ok().filter(|&total| total <= MOST_TOTAL)
    }
}

pub fn target_error(typed: &str) -> Option<String> {
    let is_bad = typed_total(typed).is_none_or(|target| target == 0);
    is_bad.then(|| words::problem(&BadChange::Target.into(), None))
}

impl Form {
    pub fn against_bots() -> Self {
        let mut form = Self { dealt: true, ..Self::default() };
        form.rows.truncate(1);
        for _ in 0..3 {
            form.add_bot();
        }
        form
    }

    /// A table of these bots, which guests are to join.
    pub fn for_guests(edition: Edition, options: Vec<HouseRule>, levels: &[Level]) -> Self {
        let mut form = Self { dealt: true, options, rows: Vec::new(), ..Self::default() };
        form.set_edition(edition);
        for &level in levels {
            let (name, bot) = form.free_bot();
            form.add(name, Some(BotProfile { level, ..bot }));
        }
        form
    }

    /// Whether both ask for the same game, options and bots, in any order.
    pub fn has_terms_of(&self, other: &Self) -> bool {
        let levels = |form: &Self| {
            let mut levels: Vec<&str> =
                form.rows.iter().filter_map(|row| Some(row.bot?.level.into())).collect();
            levels.order_by(|&level| level);
            levels
        };
        self.edition.id == other.edition.id
            && self.rules() == other.rules()
            && self.teams == other.teams
            && levels(self) == levels(other)
    }

    pub fn kind(&self) -> FormKind {
        if self.dealt { FormKind::Dealt } else { FormKind::RealCards }
    }

    /// The row with this name, however it is spelled.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.rows.iter().position(|row| name_key(&row.name) == name_key(name))
    }

    pub fn is_full(&self) -> bool {
        self.rows.len() >= self.most_players()
    }

    pub fn most_players(&self) -> usize {
        if self.dealt { self.rules().most_seated() } else { MOST_SEATS }
    }

    pub fn dealing_error(&self) -> Option<String> {
        if self.dealt && !self.rules().seats_one_deck(self.rows.len()) {
            Some(say!("problem-deck-too-small", most = self.most_players()))
        } else {
            self.rows
                .iter()
                .all(|row| row.bot.is_some())
                .then(|| say!("play-needs-person"))
        }
    }

    /// The first bot whose name is free, with the temper that goes with that name.
    fn free_bot(&self) -> (Option<String>, BotProfile) {
        let level = self
            .rows
            .iter()
            .rev()
            .find_map(|row| row.bot)
            .map_or(Level::Normal, |bot| bot.level);
        let is_free = |&&character: &&Character| self.find(&bot_name(character)).is_none();
        let free = Character::VARIANTS.iter().find(is_free);
        let temper = free.map_or(Temper::Steady, |character| character.temper());
        (free.copied().map(bot_name), BotProfile { level, temper, character: None })
    }

    pub fn add_bot(&mut self) {
        let (name, bot) = self.free_bot();
        self.add(name, Some(bot));
    }

    /// With no name, they get the next free number.
    pub fn add(&mut self, name: Option<String>, bot: Option<BotProfile>) {
        if self.is_full() {
            return;
        }
        let mut numbered = (self.rows.len() + 1..).map(numbered_name);
        let name = name
            .or_else(|| numbered.find(|name| self.find(name).is_none()))
            .unwrap_or_default();
        self.rows
            .push(Row { name, team: self.rows.len() as u8 % 2, bot, ..Row::default() });
    }

    /// From a person through the levels of bot, and around.
    pub fn next_kind(&mut self, place: usize) {
        let (free_name, free_bot) = self.free_bot();
        let Some(row) = self.rows.get_mut(place) else { return };
        let level = match row.bot.map(|bot| bot.level) {
            None => Some(Level::Easy),
            Some(Level::Easy) => Some(Level::Normal),
            Some(Level::Normal) => Some(Level::Hard),
            Some(Level::Hard) => None,
        };
        let own_temper = row.bot.map(|bot| bot.temper).or(row.former_temper);
        let temper = own_temper.unwrap_or(free_bot.temper);
        row.bot = level.map(|level| BotProfile { level, temper, character: None });
        row.former_temper = level.is_none().then_some(temper);
        if let Some(name) = free_name
            && own_temper.is_none()
            && is_numbered_name(&row.name)
        {
            row.name = name;
        }
    }

    pub fn rules(&self) -> Rules {
        Rules::lenient(self.edition.ruleset, &self.options)
    }

    pub fn scoring(&self) -> Scoring {
        Scoring { mode: self.mode, target: typed_total(&self.target).unwrap_or(0), unit: self.unit }
    }

    pub fn applicable_options(&self) -> Vec<HouseRule> {
        let printed = Rules::printed(self.edition.ruleset);
        Rules::applicable(self.edition.ruleset, &self.options)
            .into_iter()
            .filter(|&rule| !printed.holds(rule))
            .collect()
    }

    /// Two teams, whose players take turns.
    pub fn seat_partners_opposite(&mut self) {
        for (place, row) in self.rows.iter_mut().enumerate() {
            row.team = place as u8 % 2;
        }
    }

    pub fn dealer(&self) -> usize {
        self.rows
            .iter()
            .position(|row| row.deals)
            .unwrap_or(self.rows.len().saturating_sub(1))
    }

    /// Partners share a total, which is typed once, beside the first of them.
    pub fn asks_total(&self, place: usize) -> bool {
        let partner_before =
            |row: &Row| self.teams && self.rows[..place].iter().any(|other| other.team == row.team);
        self.carry_over && self.rows.get(place).is_some_and(|row| !partner_before(row))
    }

    pub fn row_error(&self, place: usize) -> Option<String> {
        let row = self.rows.get(place)?;
        if let Err(problem) =
            check_name(&row.name, self.rows[..place].iter().map(|other| other.name.as_str()))
        {
            return Some(words::problem(&problem, None));
        }
        (self.asks_total(place) && typed_total(&row.total).is_none())
            .then(|| say!("setup-bad-total"))
    }

    pub fn teams_error(&self) -> Option<String> {
        (self.teams && self.rows.windows(2).all(|pair| pair[0].team == pair[1].team))
            .then(|| say!("setup-one-team"))
    }

    pub fn first_error(&self) -> Option<String> {
        (0..self.rows.len())
            .find_map(|place| self.row_error(place))
            .or(self.teams_error())
            .or(self.dealing_error())
            .or(target_error(&self.target))
    }

    pub(super) fn teams(&self) -> Vec<Vec<PlayerId>> {
        let members = |team| {
            (0..self.rows.len())
                .filter(|&place| self.rows[place].team == team)
                .map(PlayerId)
                .collect()
        };
        (0..MOST_SEATS as u8)
            .filter(|_| self.teams)
            .map(members)
            .filter(|team: &Vec<_>| team.len() > 1)
            .collect()
    }

    pub fn set_edition(&mut self, edition: Edition) {
        if self.has_usual_target() {
            self.target = self.unit.usual_target(self.mode, &edition).to_string();
        }
        self.edition = edition;
    }

    /// A target that the table chose stays, unless points become wins or wins points.
    pub fn set_mode(&mut self, mode: Mode) {
        let counts_the_same = (mode == Mode::Wins) == (self.mode == Mode::Wins);
        let takes_usual_target =
            self.unit == Unit::Points && (self.has_usual_target() || !counts_the_same);
        self.mode = mode;
        if takes_usual_target || !self.units().contains(&self.unit) {
            self.unit = Unit::Points;
            self.target = mode.usual_target(&self.edition).to_string();
        }
    }

    /// Only a real table has the time on screen.
    pub fn units(&self) -> Vec<Unit> {
        let units = self.mode.units().iter().copied();
        units.filter(|&unit| !self.dealt || unit != Unit::Minutes).collect()
    }

    pub fn set_unit(&mut self, unit: Unit) {
        if unit != self.unit && self.units().contains(&unit) {
            self.unit = unit;
            self.target = unit.usual_target(self.mode, &self.edition).to_string();
        }
    }

    fn has_usual_target(&self) -> bool {
        typed_total(&self.target) == Some(self.unit.usual_target(self.mode, &self.edition))
    }

    pub(super) fn forget_totals(&mut self) {
        self.carry_over = false;
        for row in &mut self.rows {
            row.total.clear();
        }
    }
}
