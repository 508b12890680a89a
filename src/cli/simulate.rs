//! `facedown simulate`: rounds between bots.

use super::arguments::{cannot_write, edition, game, json_flag, named, number, option, teams_flag};
use super::{complain, print, usage_error};
use crate::bots::Bot;
use crate::cards::Edition;
use crate::engine::{self, Round, Rules, Table};
use crate::game::{MOST_ROUNDS, Player, Setup, outcome_of};
use crate::record::{MOST_BYTES, Writer};
use crate::referee::Seat;
use crate::score::{Mode, PlayerId, Scoring};
use crate::words::say;
use clap::builder::PossibleValuesParser;
use clap::{ArgMatches, Command, value_parser};
use indicatif::ProgressBar;
use serde::Serialize;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

/// Those in which everyone plays to the end.
const MODES: [Mode; 3] = [Mode::WinnerTakes, Mode::LowestTotal, Mode::Wins];

pub fn command() -> Command {
    let bot = |name: &str| {
        Bot::parse(name.trim())
            .map(|bot| (name.trim().to_owned(), bot))
            .ok_or(say!("cli-not-a-bot"))
    };
    Command::new("simulate").about(say!("cli-simulate")).args([
        edition(),
        named("bots", "LIST")
            .help(say!("cli-bots"))
            .required(true)
            .value_delimiter(',')
            .value_parser(bot),
        number("rounds", "10000").help(say!("cli-rounds")),
        named("games", "N")
            .help(say!("cli-games"))
            .value_parser(value_parser!(u64))
            .conflicts_with_all(["rounds", "record"]),
        named("scoring", "MODE")
            .help(say!("cli-games-scoring"))
            .value_parser(PossibleValuesParser::new(MODES.map(Mode::id)))
            .requires("games"),
        number("seed", "0").help(say!("cli-seed")),
        option(),
        teams_flag(),
        named("record", "FILE")
            .help(say!("cli-record"))
            .value_parser(value_parser!(PathBuf)),
        json_flag(),
    ])
}

#[derive(Default, Serialize)]
struct Summary {
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<u64>,
    rounds: u64,
    unfinished: u64,
    seconds: f64,
    /// Of the finished rounds.
    mean_turns: f64,
    mean_points: f64,
    bots: Vec<Wins>,
}

#[derive(Serialize)]
struct Wins {
    name: String,
    /// Of rounds.
    wins: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<u64>,
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    match simulate(arguments) {
        Ok(summary) if arguments.get_flag("json") => {
            print(&serde_json::json!(summary).to_string(), ExitCode::SUCCESS)
        }
        Ok(summary) => print(&in_words(&summary), ExitCode::SUCCESS),
        Err(message) => usage_error(&message),
    }
}

fn setup(arguments: &ArgMatches, names: &[String]) -> Result<Setup, String> {
    let (edition, options) = game(arguments, names.len())?;
    let players = (1..)
        .zip(names)
        .map(|(number, name)| Player::named(&format!("{name}-{number}")))
        .collect();
    let mode = arguments.get_one::<String>("scoring").and_then(|id| id.parse().ok());
    let mode = mode.unwrap_or(Mode::WinnerTakes);
    let scoring = Scoring::to_points(mode, mode.usual_target(&edition));
    let every_other = |first| (first..names.len()).step_by(2).map(PlayerId).collect();
    let mut teams: Vec<Vec<PlayerId>> = vec![every_other(0), every_other(1)];
    teams.retain(|team| arguments.get_flag("teams") && team.len() > 1);
    Ok(Setup { edition, options, own_rules: Vec::new(), scoring, players, teams })
}

fn simulate(arguments: &ArgMatches) -> Result<Summary, String> {
    let (names, bots): (Vec<_>, Vec<_>) = arguments
        .get_many::<(String, Bot)>("bots")
        .into_iter()
        .flatten()
        .cloned()
        .unzip();
    let [rounds, seed] = ["rounds", "seed"].map(|id| arguments.get_one(id).copied().unwrap_or(0));
    let setup = setup(arguments, &names)?;
    let path = arguments.get_one::<PathBuf>("record");
    let cannot_write = |error| cannot_write(&path.cloned().unwrap_or_default(), error);
    let mut recorder = path
        .map(|path| Recorder::new(path, &setup))
        .transpose()
        .map_err(cannot_write)?;
    let games: Option<u64> = arguments.get_one("games").copied();
    let none_won = games.map(|_| 0);
    let no_wins = names
        .into_iter()
        .map(|name| Wins { name, wins: 0, games: none_won })
        .collect();
    let mut summary = Summary { games, bots: no_wins, ..Summary::default() };
    let mut table = table(&setup, &bots, seed, games.is_some()).map_err(|why| why.to_string())?;
    let wanted = games.unwrap_or(rounds);
    let progress = ProgressBar::new(wanted);
    let began = Instant::now();
    let mut done = 0;
    while done < wanted {
        let round = table.play_round().map_err(|why| why.to_string())?;
        summary.add(&round, &setup.edition);
        if let Some(recorder) = &mut recorder {
            recorder.add(&round).map_err(cannot_write)?;
        }
        if games.is_some() && table.series.is_game_over() {
            summary.add_game(&table.series.standings().winners());
        }
        done += u64::from(games.is_none() || table.series.is_game_over());
        if summary.rounds.is_multiple_of(256) {
            progress.set_position(done);
        }
    }
    progress.finish_and_clear();
    if recorder.is_some_and(|recorder| recorder.bytes > MOST_BYTES || rounds > MOST_ROUNDS as u64) {
        complain(&say!("cli-record-too-long", rounds = MOST_ROUNDS, size = MOST_BYTES >> 20));
    }
    let finished = (summary.rounds - summary.unfinished).max(1) as f64;
    let mean_turns = summary.mean_turns / finished;
    let mean_points = summary.mean_points / finished;
    Ok(Summary { seconds: began.elapsed().as_secs_f64(), mean_turns, mean_points, ..summary })
}

fn table(
    setup: &Setup,
    bots: &[Bot],
    seed: u64,
    keeps_score: bool,
) -> Result<Table, engine::Error> {
    let mut table = Table::of_bots(&Rules::of(&setup.edition, &setup.options)?, bots, seed)?;
    table.series.set_teams(&setup.teams);
    if keeps_score {
        table.series.set_scoring(setup.scoring);
    }
    Ok(table)
}

impl Summary {
    /// The means hold sums until the last round.
    fn add(&mut self, round: &Round, edition: &Edition) {
        self.rounds += 1;
        let Some(out) = round.cards.referee().out() else {
            self.unfinished += 1;
            return;
        };
        let winners = round.winning_seats();
        for seat in winners.iter() {
            self.bots[seat.index()].wins += 1;
        }
        let has_lost = |seat: Option<Seat>| seat.is_none_or(|seat| !winners.contains(seat));
        self.mean_points += f64::from(outcome_of(&round.cards, out, edition).sum(has_lost));
        self.mean_turns += f64::from(round.turns);
    }

    fn add_game(&mut self, winners: &[PlayerId]) {
        for winner in winners {
            *self.bots[winner.0].games.get_or_insert(0) += 1;
        }
    }
}

struct Recorder {
    file: File,
    writer: Writer,
    seats: Vec<PlayerId>,
    bytes: usize,
}

impl Recorder {
    fn new(path: &PathBuf, setup: &Setup) -> io::Result<Self> {
        let writer = Writer::new(setup, setup.players.iter().map(|player| player.name.as_str()));
        let mut new =
            Self { file: File::create(path)?, writer, seats: setup.standings().seated(), bytes: 0 };
        new.flush().map(|()| new)
    }

    /// A round that was stopped is written as comments, since no round could follow it.
    fn add(&mut self, played: &Round) -> io::Result<()> {
        self.writer
            .dealt_round(&self.seats, played.cards.referee().dealer(), &played.dealt);
        if played.cards.referee().out().is_none() {
            self.writer.text =
                self.writer.text.lines().flat_map(|line| ["# ", line, "\n"]).collect();
        }
        self.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        self.bytes += self.writer.text.len();
        self.file.write_all(std::mem::take(&mut self.writer.text).as_bytes())
    }
}

fn in_words(summary: &Summary) -> String {
    let tenths = |value: f64| format!("{value:.1}");
    let seconds = tenths(summary.seconds);
    let turns = tenths(summary.mean_turns);
    let points = tenths(summary.mean_points);
    let rounds = summary.rounds;
    let unfinished = summary.unfinished;
    let percent = |wins: u64, of: u64| tenths(100.0 * wins as f64 / of.max(1) as f64);
    let bots =
        summary
            .bots
            .iter()
            .map(|Wins { name, wins, games }| match games.zip(summary.games) {
                Some((won, games)) => say!(
                    "cli-bot-games",
                    name = name,
                    wins = won,
                    percent = percent(won, games),
                    rounds = percent(*wins, rounds)
                ),
                None => say!(
                    "cli-bot-wins",
                    name = name,
                    wins = *wins,
                    percent = percent(*wins, rounds)
                ),
            });
    let all = say!(
        "cli-simulated",
        rounds = rounds,
        seconds = seconds,
        unfinished = unfinished,
        turns = turns,
        points = points
    );
    [all].into_iter().chain(bots).collect::<Vec<_>>().join("\n")
}
