//! What a table settles before the first round.

use super::Problem;
use crate::cards::Edition;
use crate::referee::{HouseRule, MOST_SEATS, OwnRule, Rules};
use crate::score::{Change, PlayerId, Scoring, Standings};
use serde::{Deserialize, Serialize};

pub const LONGEST_NAME: usize = 40;

/// Someone on the roster, across games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<PersonId>,
}

impl Player {
    pub fn named(name: &str) -> Self {
        Self { name: tidy_name(name), person: None }
    }
}

/// The name on one line, with single spaces and one spelling for each accent.
pub fn tidy_name(name: &str) -> String {
    // These marks set the writing direction, and would also turn the text beside the name.
    let name = name.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    let words = name.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    crate::accents::joined(&words.join(" "))
}

/// Some of these shape the letters beside them, so a name keeps them.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'..='\u{206f}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{ffa0}'
            | '\u{e0100}'..='\u{e01ef}'
    )
}

/// What two spellings of one name have in common.
pub fn name_key(name: &str) -> String {
    tidy_name(&name.replace(is_invisible, "")).to_lowercase()
}

pub fn check_name<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> Result<(), Problem> {
    check_name_by(name_key, name, others)
}

/// A saved game may hold names that differ only by an invisible character, and must still open.
pub(super) fn check_saved_name<'a>(
    name: &str,
    others: impl Iterator<Item = &'a str>,
) -> Result<(), Problem> {
    check_name_by(|name| tidy_name(name).to_lowercase(), name, others)
}

fn check_name_by<'a>(
    key_of: fn(&str) -> String,
    name: &str,
    mut others: impl Iterator<Item = &'a str>,
) -> Result<(), Problem> {
    let key = key_of(name);
    let name = tidy_name(name);
    if key.is_empty() {
        Err(Problem::EmptyName)
    } else if name.chars().count() > LONGEST_NAME {
        Err(Problem::LongName)
    } else if others.any(|other| key_of(other) == key) {
        Err(Problem::SameName(name))
    } else {
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// A copy, so that the game keeps the points that it was played with.
    pub edition: Edition,
    pub options: Vec<HouseRule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own_rules: Vec<OwnRule>,
    pub scoring: Scoring,
    /// Clockwise.
    pub players: Vec<Player>,
    pub teams: Vec<Vec<PlayerId>>,
}

impl Setup {
    pub fn rules(&self) -> Rules {
        Rules::lenient(self.edition.ruleset, &self.options)
    }

    pub fn standings(&self) -> Standings {
        Standings::new(self.scoring, self.players.len(), &self.teams)
    }

    pub fn check_players(players: &[Player]) -> Result<(), Problem> {
        if !(2..=MOST_SEATS).contains(&players.len()) {
            return Err(Problem::PlayerCount);
        }
        let before = |place: usize| players[..place].iter().map(|player| player.name.as_str());
        players
            .iter()
            .enumerate()
            .try_for_each(|(place, player)| check_saved_name(&player.name, before(place)))
    }

    pub fn check(&self) -> Result<(), Problem> {
        Self::check_players(&self.players)?;
        Edition::find(&self.edition.id).ok_or(Problem::Inconsistent)?;
        self.standings()
            .check(&Change::Target(self.scoring.target, self.scoring.unit))?;
        self.standings().check(&Change::OwnRules(self.own_rules.clone()))?;
        let partners = self.teams.concat();
        for (place, partner) in partners.iter().enumerate() {
            let player = self.players.get(partner.0).ok_or(Problem::Inconsistent)?;
            if partners[..place].contains(partner) {
                return Err(Problem::TwoTeams(player.name.clone()));
            }
        }
        if self.standings().can_play() { Ok(()) } else { Err(Problem::OneTeam) }
    }
}
