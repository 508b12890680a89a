//! The lines before the first round, in any order.

use super::Fault;
use super::line::{Line, excerpt, suggest, unexpected};
use super::mistake::{Mistake, Parsed, mistake};
use super::text::Word;
use crate::cards::Edition;
use crate::game::{Game, Judging, Player, Setup, name_key};
use crate::referee::{HouseRule, Rules};
use crate::score::{BadChange, MOST_TOTAL, Mode, PlayerId, Scoring, Unit};
use crate::words::{self, say};
use strum::VariantArray;

pub const KEYS: [&str; 6] = ["game", "players", "scoring", "target", "options", "teams"];

#[derive(Default)]
pub struct Header {
    lines: Vec<(String, usize)>,
    edition: Option<&'static Edition>,
    players: Vec<Player>,
    mode: Option<Mode>,
    target: Option<(u32, Unit)>,
    options: Vec<HouseRule>,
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
    pub fn read(&mut self, key: &str, words: &[Word], number: usize) -> Parsed<()> {
        if self.line_of(key).is_some() {
            return Err(mistake!("record-header-twice", word = key));
        }
        self.lines.push((key.to_owned(), number));
        match key {
            "game" => {
                let ids: Vec<_> =
                    Edition::all().iter().map(|edition| edition.id.as_str()).collect();
                self.edition = Some(one_of(words, say!("expect-game"), &ids, Edition::find)?);
            }
            "scoring" => {
                let ids: Vec<_> = Mode::VARIANTS.iter().map(|mode| mode.id()).collect();
                self.mode = Some(one_of(words, say!("expect-mode"), &ids, |id| id.parse().ok())?);
            }
            "players" => {
                self.players =
                    between_commas(words).map(|name| Player::named(&joined(name))).collect();
                Setup::check_players(&self.players)
                    .map_err(|problem| Mistake::of(problem, None))?;
            }
            "target" => {
                let mut line = Line(words);
                self.target = Some(read_target(&mut line)?);
                line.end()?;
            }
            "options" => self.options = read_options(words)?,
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
            .or(Edition::find("classic"))
            .filter(|_| !self.players.is_empty());
        let edition = edition.ok_or_else(|| fault("players", mistake!("record-no-players")))?;
        if let (Err(option), Judging::Strict) =
            (Rules::new(edition.ruleset, &self.options), judging)
        {
            return Err(fault("options", refuse_option(option, edition)));
        }
        let find = |name: &String| {
            let place = self
                .players
                .iter()
                .position(|player| name_key(&player.name) == name_key(name));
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
        let players = self.players.clone();
        Game::new(Setup { edition: edition.clone(), options, scoring, players, teams }).map_err(
            |problem| {
                fault(
                    if problem == BadChange::Target.into() { "target" } else { "teams" },
                    Mistake::of(problem, None),
                )
            },
        )
    }
}
