//! The setup form. It is saved as it is typed, which is also how the last table is remembered.

use super::roster::{is_numbered_name, numbered_name};
use super::{App, Screen};
use crate::bots::{Level, Robot, Temper};
use crate::cards::{Edition, Points};
use crate::game::{Problem, check_name, name_key};
use crate::referee::{HouseRule, MOST_SEATS, Rules};
use crate::score::{MOST_TOTAL, Mode, PlayerId};
use crate::words::{self, say};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub edition: Edition,
    /// Also those that don't apply to this edition, so that they come back with one that they do apply to.
    pub options: Vec<HouseRule>,
    pub mode: Mode,
    pub target: String,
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
    pub bot: Option<Robot>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormIntent {
    Edition(Edition),
    Mode(Mode),
    Target(String),
    Name(usize, String),
    Total(usize, String),
    NextTeam(usize),
    Dealer(usize),
    MoveUp(usize),
    Remove(usize),
    PutBack(usize, Row),
    Add,
    AddBot,
    /// From a person through the levels of bot, and around.
    NextKind(usize),
    AddRegular(String),
    Teams(bool),
    CarryOver(bool),
    Option(HouseRule, bool),
    Options(Vec<HouseRule>),
    Start,
}

impl Default for Form {
    fn default() -> Self {
        let edition = Edition::first().clone();
        let row = |place: usize| Row { name: numbered_name(place + 1), team: place as u8 % 2, ..Row::default() };
        Self {
            target: edition.target.to_string(),
            edition,
            options: Vec::new(),
            mode: Mode::WinnerTakes,
            rows: (0..4).map(row).collect(),
            teams: false,
            carry_over: false,
            dealt: false,
        }
    }
}

/// A typed total, where nothing means 0.
pub fn typed_total(text: &str) -> Option<Points> {
    if text.trim().is_empty() { Some(0) } else { text.trim().parse().ok().filter(|&total| total <= MOST_TOTAL) }
}

impl Form {
    pub fn against_bots() -> Self {
        let mut form = Self { dealt: true, ..Self::default() };
        form.rows.truncate(1);
        (0..3).for_each(|_| form.add_bot());
        form
    }

    /// A table of these bots, which guests are to join.
    pub fn for_guests(edition: Edition, options: Vec<HouseRule>, levels: &[Level]) -> Self {
        let mut form = Self { dealt: true, options, rows: Vec::new(), ..Self::default() };
        form.keeping_target(|form| form.edition = edition);
        for (place, &level) in levels.iter().enumerate() {
            form.add_bot();
            form.edit_row(place, |row| row.bot = row.bot.map(|bot| Robot { level, ..bot }));
        }
        form
    }

    /// Gives a guest the seat with their name, or another. A bot gives up its own if asked to, or if there is no room.
    pub(super) fn seat_guest(&mut self, name: &str, in_place_of_bot: bool) {
        let (guest, first_bot) =
            (Row { name: name.into(), ..Row::default() }, self.rows.iter().position(|row| row.bot.is_some()));
        let namesake = self.rows.iter().position(|row| name_key(&row.name) == name_key(name));
        let is_full = self.rows.len() >= self.most_players();
        match namesake.or(first_bot.filter(|_| in_place_of_bot || is_full)) {
            Some(place) => self.rows[place] = guest,
            None if is_full => {}
            None => self.rows.insert(first_bot.unwrap_or(self.rows.len()), guest),
        }
    }

    /// Gives someone who would sit alone a bot to play.
    pub(super) fn fill_up(&mut self) {
        if self.rows.len() == 1 && self.rows[0].bot.is_none() {
            self.add_bot();
        }
    }

    pub fn most_players(&self) -> usize {
        if self.dealt { self.rules().most_seated() } else { MOST_SEATS }
    }

    pub fn dealing_error(&self) -> Option<String> {
        if self.dealt && !self.rules().seats_one_deck(self.rows.len()) {
            Some(say!("problem-deck-too-small", most = self.most_players()))
        } else {
            self.rows.iter().all(|row| row.bot.is_some()).then(|| say!("play-needs-person"))
        }
    }

    /// The first bot whose name is free, with the temper that goes with that name.
    fn free_bot(&self) -> (Option<String>, Robot) {
        let names = say!("bot-names");
        let mut bots = names.split(", ").zip(Temper::VARIANTS.iter().cycle());
        let free = bots.find(|(name, _)| self.rows.iter().all(|row| name_key(&row.name) != name_key(name)));
        let level = self.rows.iter().rev().find_map(|row| row.bot).map_or(Level::Normal, |bot| bot.level);
        (
            free.map(|(name, _)| name.to_owned()),
            Robot { level, temper: free.map_or(Temper::Steady, |(_, &temper)| temper) },
        )
    }

    fn add_bot(&mut self) {
        let ((name, robot), place) = (self.free_bot(), self.rows.len());
        self.add(name);
        self.edit_row(place, |row| row.bot = Some(robot));
    }

    fn next_kind(&mut self, place: usize) {
        let (name, robot) = self.free_bot();
        self.edit_row(place, |row| {
            row.bot = match row.bot {
                None => Some(Robot { level: Level::Easy, ..robot }),
                Some(bot @ Robot { level: Level::Easy, .. }) => Some(Robot { level: Level::Normal, ..bot }),
                Some(bot @ Robot { level: Level::Normal, .. }) => Some(Robot { level: Level::Hard, ..bot }),
                Some(_) => None,
            };
            if let Some(name) = name.filter(|_| row.bot.is_some() && is_numbered_name(&row.name)) {
                row.name = name;
            }
        });
    }

    pub fn rules(&self) -> Rules {
        Rules::lenient(self.edition.ruleset, &self.options)
    }

    pub fn applicable_options(&self) -> Vec<HouseRule> {
        let printed = Rules::printed(self.edition.ruleset);
        Rules::applicable(self.edition.ruleset, &self.options)
            .into_iter()
            .filter(|&rule| !printed.holds(rule))
            .collect()
    }

    pub fn dealer(&self) -> usize {
        self.rows.iter().position(|row| row.deals).unwrap_or(self.rows.len().saturating_sub(1))
    }

    /// Partners share a total, which is typed once, beside the first of them.
    pub fn asks_total(&self, place: usize) -> bool {
        let partner_before = |row: &Row| self.teams && self.rows[..place].iter().any(|other| other.team == row.team);
        self.carry_over && self.rows.get(place).is_some_and(|row| !partner_before(row))
    }

    pub fn row_error(&self, place: usize) -> Option<String> {
        let row = self.rows.get(place)?;
        let name = check_name(&row.name, self.rows[..place].iter().map(|other| other.name.as_str())).err();
        let total = (self.asks_total(place) && typed_total(&row.total).is_none()).then(|| say!("setup-bad-total"));
        name.map(|problem| words::problem(&problem, None)).or(total)
    }

    pub fn target_error(&self) -> Option<String> {
        typed_total(&self.target).is_none_or(|target| target == 0).then(|| words::problem(&Problem::Target, None))
    }

    pub fn teams_error(&self) -> Option<String> {
        (self.teams && self.rows.windows(2).all(|pair| pair[0].team == pair[1].team)).then(|| say!("setup-one-team"))
    }

    pub fn first_error(&self) -> Option<String> {
        (0..self.rows.len())
            .find_map(|place| self.row_error(place))
            .or(self.teams_error())
            .or(self.dealing_error())
            .or(self.target_error())
    }

    pub(super) fn teams(&self) -> Vec<Vec<PlayerId>> {
        let members =
            |team| (0..self.rows.len()).filter(|&place| self.rows[place].team == team).map(PlayerId).collect();
        (0..MOST_SEATS as u8).filter(|_| self.teams).map(members).filter(|team: &Vec<_>| team.len() > 1).collect()
    }

    /// Changes something that the usual target depends on. A target that the table chose for the same mode stays.
    pub(super) fn keeping_target(&mut self, change: impl FnOnce(&mut Self)) {
        let (usual, counted_wins) = (self.mode.usual_target(&self.edition), self.mode == Mode::Wins);
        change(self);
        if typed_total(&self.target) == Some(usual) || counted_wins != (self.mode == Mode::Wins) {
            self.target = self.mode.usual_target(&self.edition).to_string();
        }
    }

    fn add(&mut self, name: Option<String>) {
        if self.rows.len() < self.most_players() {
            let is_free = |name: &String| self.rows.iter().all(|row| name_key(&row.name) != name_key(name));
            let name = name.or_else(|| (self.rows.len() + 1..).map(numbered_name).find(is_free)).unwrap_or_default();
            self.rows.push(Row { name, team: self.rows.len() as u8 % 2, ..Row::default() });
        }
    }

    fn edit_row(&mut self, place: usize, edit: impl FnOnce(&mut Row)) {
        self.rows.get_mut(place).map(edit);
    }
}

impl App {
    /// The form that is being filled in.
    pub fn form(&self) -> &Form {
        if self.stack.contains(&Screen::PlaySetup) { &self.library.play_form } else { &self.library.form }
    }

    pub(super) fn edit_form(&mut self, intent: FormIntent) -> Result<(), Problem> {
        let typed = matches!(intent, FormIntent::Target(_) | FormIntent::Name(..) | FormIntent::Total(..));
        self.field_epoch += u32::from(!typed);
        let form = self.library.form_mut(self.stack.contains(&Screen::PlaySetup));
        let seats = form.rows.len();
        match intent {
            FormIntent::Edition(edition) => {
                form.keeping_target(|form| form.edition = edition);
                self.panel = None;
            }
            FormIntent::Mode(mode) => form.keeping_target(|form| form.mode = mode),
            FormIntent::Target(target) => form.target = target,
            FormIntent::Name(place, name) => form.edit_row(place, |row| row.name = name),
            FormIntent::Total(place, total) => form.edit_row(place, |row| row.total = total),
            FormIntent::NextTeam(place) => {
                form.edit_row(place, |row| row.team = row.team.wrapping_add(1) % (seats as u8).div_ceil(2).max(2));
            }
            FormIntent::Dealer(dealer) => {
                form.rows.iter_mut().enumerate().for_each(|(at, row)| row.deals = at == dealer)
            }
            FormIntent::MoveUp(place) if place < seats => form.rows.swap(place, (place + seats - 1) % seats),
            FormIntent::Remove(place) if place < seats && seats > 2 => {
                let row = form.rows.remove(place);
                if !is_numbered_name(&row.name) {
                    self.tell_with_undo(
                        say!("setup-removed", name = &row.name),
                        FormIntent::PutBack(place, row.clone()),
                    );
                }
            }
            FormIntent::PutBack(place, row) if seats < MOST_SEATS => form.rows.insert(place.min(seats), row),
            FormIntent::MoveUp(_) | FormIntent::Remove(_) | FormIntent::PutBack(..) => {}
            FormIntent::AddBot => form.add_bot(),
            FormIntent::NextKind(place) => form.next_kind(place),
            FormIntent::Add => form.add(None),
            FormIntent::AddRegular(name) => {
                match form.rows.iter_mut().find(|row| row.name.trim().is_empty() || is_numbered_name(&row.name)) {
                    Some(row) => row.name = name,
                    None => form.add(Some(name)),
                }
            }
            FormIntent::Teams(teams) => form.teams = teams,
            FormIntent::CarryOver(carry_over) => form.carry_over = carry_over,
            FormIntent::Option(option, on) => {
                form.options.retain(|other| !other.rivals(option));
                form.options.extend(on.then_some(option));
            }
            FormIntent::Options(options) => form.options = options,
            FormIntent::Start if form.dealt => return self.start_from_form(self.lobby_form()),
            FormIntent::Start => return self.start_from_form(self.library.form.clone()),
        }
        Ok(())
    }
}
