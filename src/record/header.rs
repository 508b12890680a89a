//! The lines before the first round, in any order.

use super::Fault;
use super::line::{Line, excerpt, suggest, unexpected};
use super::mistake::{Mistake, Parsed, mistake};
use super::text::{self, QUOTES, Word};
use super::{own_rules, typed};
use crate::cards::Edition;
use crate::game::{Game, Judging, Player, Setup, check_name, name_key};
use crate::referee::{HouseRule, OwnRule, Rules};
use crate::score::{BadChange, MOST_TOTAL, Mode, PlayerId, Scoring, Unit};
use crate::words::{self, say};
use strum::VariantArray;

pub const KEYS: [&str; 7] = ["game", "players", "scoring", "target", "options", "rules", "teams"];

#[derive(Default)]
pub struct Header {
    lines: Vec<(String, usize)>,
    edition: Option<&'static Edition>,
    /// The one that a title is the name of.
    edition_in_title: Option<&'static Edition>,
    players: Vec<Player>,
    mode: Option<Mode>,
    target: Option<(u32, Unit)>,
    options: Vec<HouseRule>,
    own_rules: Vec<OwnRule>,
    teams: Vec<Vec<String>>,
}

fn between_commas(words: &[Word]) -> impl Iterator<Item = &[Word]> {
    words.chunk_by(|_, next| !next.after_comma)
}

fn joined(words: &[Word]) -> String {
    words
        .iter()
        .map(|word| word.text.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The last two may have "and" between them, unless `record` has them in quotes as one name.
fn players(words: &[Word], record: &str) -> Vec<Player> {
    let mut names: Vec<&[Word]> = between_commas(words).collect();
    if let Some(&last) = names.last()
        && let Some(place) = last
            .iter()
            .rposition(typed::is_and)
            .filter(|&place| place + 1 < last.len())
        && !record
            .split(QUOTES)
            .skip(1)
            .step_by(2)
            .any(|quoted| name_key(quoted) == name_key(&joined(last)))
    {
        names.pop();
        names.extend(
            [&last[..place], &last[place + 1..]]
                .into_iter()
                .filter(|name| !name.is_empty()),
        );
    }
    names.into_iter().map(|name| Player::named(&joined(name))).collect()
}

fn check_lookalikes(players: &[Player]) -> Parsed<()> {
    for (place, player) in players.iter().enumerate() {
        let before = players[..place].iter().map(|other| other.name.as_str());
        check_name(&player.name, before).map_err(|problem| Mistake::of(problem, None))?;
    }
    Ok(())
}

fn partners(words: &[Word]) -> Vec<String> {
    let plus_as_break =
        |word: &Word| if word.quoted { word.text.clone() } else { word.text.replace('+', "\n") };
    words
        .iter()
        .map(plus_as_break)
        .collect::<Vec<_>>()
        .join(" ")
        .split('\n')
        .map(|name| name.trim().into())
        .collect()
}

fn one_of<T>(
    words: &[Word],
    what: String,
    known: &[&str],
    find: impl Fn(&str) -> Option<T>,
) -> Parsed<T> {
    Line(words).word(|| what.clone())?;
    let id = joined(words).to_lowercase();
    find(&id).ok_or_else(|| suggest(unexpected(&id, what), &id, known.iter().copied()))
}

/// `500`, `7 rounds` or `45 minutes`.
pub fn read_target(line: &mut Line) -> Parsed<(u32, Unit)> {
    let target = line.number(MOST_TOTAL)?;
    let unit = [Unit::Rounds, Unit::Minutes]
        .into_iter()
        .find(|unit| line.takes(unit.id()));
    Ok((target, unit.unwrap_or(Unit::Points)))
}

pub fn read_options(words: &[Word]) -> Parsed<Vec<HouseRule>> {
    let text = joined(words).to_lowercase().replace(" =", "=").replace("= ", "=");
    let mut options: Vec<HouseRule> = Vec::new();
    for id in text.split_whitespace().filter(|&id| id != "none") {
        let known = HouseRule::all().map(HouseRule::id);
        let option: HouseRule = id
            .parse()
            .map_err(|_| suggest(unexpected(id, say!("expect-option")), id, known))?;
        match options.iter().find(|other| other.rivals(option)) {
            Some(&other) if other != option => {
                return Err(mistake!("record-option-twice", word = option.id()));
            }
            Some(_) => {}
            None => options.push(option),
        }
    }
    Ok(options)
}

pub fn refuse_option(option: HouseRule, edition: &Edition) -> Mistake {
    mistake!("record-option-not-here", word = option.id(), game = words::edition(edition))
}

impl Header {
    /// Says whether it could be a title. One that begins like a line of the record is a slip.
    pub fn take_title(&mut self, line: &str) -> bool {
        let (first, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let is_slip = match first.to_lowercase().as_str() {
            "game" => typed::edition_called(rest).is_some(),
            first => KEYS.contains(&first) || ["round", "left", "totals"].contains(&first),
        };
        if is_slip || !self.lines.is_empty() {
            return false;
        }
        self.edition_in_title = typed::edition_called(line).or(self.edition_in_title);
        true
    }

    /// `value` is what follows the colon, and `record` the whole text.
    pub fn read(
        &mut self,
        key: &str,
        value: &str,
        number: usize,
        record: &str,
        judging: Judging,
    ) -> Parsed<()> {
        let thousands = typed::thousands(value).filter(|_| key == "target");
        let words = &text::split(&value.replace(',', if thousands.is_some() { "" } else { "," }))?;
        if self.line_of(key).is_some() {
            return Err(mistake!("record-header-twice", word = key));
        }
        self.lines.push((key.to_owned(), number));
        match key {
            "game" => {
                let ids: Vec<_> =
                    Edition::all().iter().map(|edition| edition.id.as_str()).collect();
                self.edition =
                    Some(one_of(words, say!("expect-game"), &ids, typed::edition_called)?);
            }
            "scoring" => {
                let ids: Vec<_> = Mode::VARIANTS.iter().map(|mode| mode.id()).collect();
                self.mode = Some(one_of(words, say!("expect-mode"), &ids, typed::mode_called)?);
            }
            "players" => {
                typed::check_for_hash(value)?;
                self.players = players(words, record);
                Setup::check_players(&self.players)
                    .map_err(|problem| Mistake::of(problem, None))?;
                if judging == Judging::Strict {
                    check_lookalikes(&self.players)?;
                }
            }
            "target" => {
                let mut line = Line(words);
                self.target = Some(read_target(&mut line)?);
                line.end()?;
            }
            "options" => self.options = read_options(words)?,
            "rules" => self.own_rules = own_rules::read(words)?,
            "teams" => self.teams = between_commas(words).map(partners).collect(),
            _ => {
                return Err(suggest(
                    mistake!("record-unknown-header", word = excerpt(key)),
                    key,
                    KEYS,
                ));
            }
        }
        Ok(())
    }

    fn line_of(&self, key: &str) -> Option<usize> {
        self.lines
            .iter()
            .find(|(other, _)| other == key)
            .map(|&(_, number)| number)
    }

    /// `number` is the line at which the header ended.
    pub fn into_game(self, number: usize, judging: Judging) -> Result<Game, Fault> {
        let fault = |key, mistake: Mistake| mistake.at(self.line_of(key).unwrap_or(number));
        let edition = self
            .edition
            .or(self.edition_in_title)
            .or(Edition::find("classic"))
            .filter(|_| !self.players.is_empty());
        let edition = edition.ok_or_else(|| fault("players", mistake!("record-no-players")))?;
        if let (Err(option), Judging::Strict) =
            (Rules::new(edition.ruleset, &self.options), judging)
        {
            return Err(fault("options", refuse_option(option, edition)));
        }
        let find = |name: &String| {
            let exact = self.players.iter().position(|player| player.name == *name);
            let place = exact.or(self
                .players
                .iter()
                .position(|player| name_key(&player.name) == name_key(name)));
            place.map(PlayerId).ok_or_else(|| {
                fault("teams", mistake!("record-unknown-player", word = excerpt(name)))
            })
        };
        let teams = self
            .teams
            .iter()
            .map(|team| team.iter().map(find).collect())
            .collect::<Result<_, _>>()?;
        let mode = self.mode.unwrap_or(Mode::WinnerTakes);
        let (target, unit) = self.target.unwrap_or((mode.usual_target(edition), Unit::Points));
        let scoring = Scoring { mode, target, unit };
        let options = self.options.clone();
        let own_rules = self.own_rules.clone();
        let players = self.players.clone();
        Game::new(Setup { edition: edition.clone(), options, own_rules, scoring, players, teams })
            .map_err(|problem| {
                fault(
                    if problem == BadChange::Target.into() { "target" } else { "teams" },
                    Mistake::of(problem, None),
                )
            })
    }
}
