//! Writes a game as a record that replays to the same totals and winners.
//!
//! The writer follows its own lines as a reader will. A correction can leave the score sheet with a
//! table that those lines would not give, and the writer then adds a `seats` line.

mod changes;
mod rounds;

use super::spell::{separated, spelled};
use super::{Detail, own_rules};
use crate::cards::Edition;
use crate::game::{Event, Game, OpenRound, Setup, Tally};
use crate::referee::Rules;
use crate::score::{Change, Mode, PlayerId, Standings, Unit};

pub fn write(game: &Game) -> String {
    write_game(game, Detail::Whole, true)
}

/// For other eyes: without a dealt round that is under way, whose hands are still secret.
pub fn write_shared(game: &Game, detail: Detail) -> String {
    write_game(game, detail, false)
}

/// A change that waits for its place among a round's moves.
struct MidRound<'a> {
    /// How many moves had changed the table before it.
    after: usize,
    change: &'a Change,
    tally: &'a Tally,
}

fn write_game(game: &Game, detail: Detail, secrets: bool) -> String {
    let mut writer =
        Writer::new(game.setup(), game.players().iter().map(|player| player.name.as_str()));
    let mut mid_round = Vec::new();
    for (event, tally) in &game.sheet().rows {
        match *event {
            Event::Change { ref change, during: Some(after) } => {
                mid_round.push(MidRound { after, change, tally });
                continue;
            }
            Event::Change { ref change, during: None } => writer.event(change, tally),
            Event::Round(ref round) => {
                // Cards that the referee no longer plays to the same end would replay to other
                // totals.
                let with_cards = detail == Detail::Whole
                    && round.replays_to_its_outcome(writer.rules, &game.setup().edition);
                writer.finished_round(round, detail, with_cards, &std::mem::take(&mut mid_round));
                writer.set_totals_of_all_but(&round.seats, tally);
            }
        }
        writer.seat(&tally.seated);
    }
    let open = game.open();
    let has_news = game.standings().has_chosen_dealer() || !open.notes.is_empty();
    if game.standings().can_play() && has_news {
        writer.open_round(open, detail, secrets, &mid_round);
    } else {
        for MidRound { change, tally, .. } in mid_round {
            writer.event(change, tally);
            writer.seat(&tally.seated);
        }
    }
    writer.text
}

#[derive(Clone)]
pub struct Writer {
    pub text: String,
    /// With the printed points, which are all that a reader has.
    edition: &'static Edition,
    names: Vec<String>,
    /// These three are as a reader has them after the lines so far.
    rules: Rules,
    standings: Standings,
    round: Option<OpenRound>,
}

fn target_words(target: u32, unit: Unit) -> String {
    if unit == Unit::Points { target.to_string() } else { format!("{target} {}", unit.id()) }
}

impl Writer {
    /// Begins with the header. `names` are of everyone who ever joins.
    pub fn new<'a>(setup: &Setup, names: impl Iterator<Item = &'a str>) -> Self {
        let mut writer = Self {
            text: String::new(),
            edition: Edition::find(&setup.edition.id).unwrap_or(Edition::first()),
            names: names.map(spelled).collect(),
            rules: setup.rules(),
            standings: setup.standings(),
            round: None,
        };
        let scoring = setup.scoring;
        let options = Rules::applicable(setup.edition.ruleset, &setup.options);
        let players = separated(writer.names.iter().take(setup.players.len()), ", ");
        writer.line(format!("game: {}", setup.edition.id));
        writer.line(format!("players: {players}"));
        if scoring.mode != Mode::WinnerTakes {
            writer.line(format!("scoring: {}", scoring.mode.id()));
        }
        writer.line(format!("target: {}", target_words(scoring.target, scoring.unit)));
        if !options.is_empty() {
            writer.line(format!("options: {}", separated(options, ", ")));
        }
        if !setup.own_rules.is_empty() {
            writer.line(format!("rules: {}", own_rules::spell(&setup.own_rules)));
        }
        if !setup.teams.is_empty() {
            let teams = setup.teams.iter().map(|team| separated(writer.names_of(team), " + "));
            writer.line(format!("teams: {}", separated(teams, ", ")));
        }
        writer
    }

    fn line(&mut self, line: String) {
        self.text.push_str(&line);
        self.text.push('\n');
    }

    fn name(&self, player: PlayerId) -> &str {
        self.names.get(player.0).map_or("", String::as_str)
    }

    fn names_of(&self, players: &[PlayerId]) -> Vec<String> {
        players.iter().map(|&player| self.name(player).to_owned()).collect()
    }
}
