//! `facedown export` and `facedown import`: the saved games, out to a file and in from one.

use super::arguments::{cannot_write, file, named, read_file};
use super::{REFUSED, complain, fail, print, usage_error};
use crate::app::exchange::{self, Choice, Format, MOST_FILE_BYTES, ShareIntent};
use crate::app::screens::Screen;
use crate::app::{App, Intent, Request, summary};
use crate::platform::{self, DeviceStorage};
use crate::score::Mode;
use crate::share::File;
use crate::share::score_sheet::{Numbers, Reading};
use crate::shell;
use crate::store::DocumentStore;
use crate::words::say;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use futures_util::FutureExt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use strum::{VariantArray, VariantNames};

pub fn export_command() -> Command {
    Command::new("export").about(say!("cli-export")).args([
        file("cli-export-file").required(false).default_value("-"),
        named("format", "FORMAT")
            .help(say!("cli-format"))
            .value_parser(PossibleValuesParser::new(Format::VARIANTS)),
        named("game", "N")
            .value_parser(value_parser!(u64).range(1..))
            .help(say!("cli-export-game")),
        Arg::new("list")
            .long("list")
            .action(ArgAction::SetTrue)
            .exclusive(true)
            .help(say!("cli-list")),
    ])
}

pub fn import_command() -> Command {
    let switch = |name: &'static str, help: String| {
        Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
    };
    let modes = Mode::VARIANTS.iter().map(|mode| mode.id());
    Command::new("import").about(say!("cli-import")).args([
        file("cli-import-file"),
        switch("rounds", say!("cli-rounds-sheet")),
        switch("running-totals", say!("cli-running-totals")).conflicts_with("rounds"),
        named("scoring", "MODE")
            .help(say!("cli-scoring"))
            .value_parser(PossibleValuesParser::new(modes)),
        switch("unfinished", say!("cli-unfinished")),
        switch("separate", say!("cli-separate")),
        switch("keep-deleted", say!("cli-keep-deleted")),
    ])
}

/// Files are read and written at once, so nothing here ever has to wait.
struct StoredApp {
    app: App,
    store: DocumentStore<DeviceStorage>,
    warnings_printed: usize,
}

impl StoredApp {
    fn open() -> Option<Self> {
        let (app, store) = shell::stored_app().now_or_never()?;
        let mut stored = Self { app, store, warnings_printed: 0 };
        stored.ask(Intent::RetrySaves);
        Some(stored)
    }

    fn ask(&mut self, intent: impl Into<Intent>) -> Vec<Request> {
        let requests =
            shell::update_and_store(&mut self.app, intent.into(), platform::now(), &mut self.store)
                .now_or_never();
        let warnings = self.app.notices().warnings();
        for warning in warnings.iter().skip(self.warnings_printed) {
            complain(warning);
        }
        self.warnings_printed = warnings.len();
        requests.unwrap_or_default()
    }
}

fn format_for(path: &Path, names_a_game: bool) -> Format {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    match ending.to_str() {
        Some("csv") => Format::Csv,
        Some("svg") => Format::Picture,
        Some("txt") => Format::Record,
        _ if names_a_game => Format::Record,
        _ => Format::Backup,
    }
}

pub fn export(arguments: &ArgMatches) -> ExitCode {
    let Some(mut stored) = StoredApp::open() else { return REFUSED.into() };
    let mut games = stored.app.documents().last_played_first();
    games.retain(|(_, listing)| !listing.deleted);
    if arguments.get_flag("list") {
        let lines = (1..).zip(games).map(|(number, (_, listing))| {
            format!(
                "{number}\t{}\t{}",
                listing.lead.sentence(),
                summary::when(listing, stored.app.device().calendar)
            )
        });
        return print(&lines.collect::<Vec<_>>().join("\n"), ExitCode::SUCCESS);
    }
    // A backup with games missing would take the place of a whole one. The reason has been printed.
    if stored.app.documents().unread_at_launch().is_some() {
        return REFUSED.into();
    }
    let path = arguments.get_one::<PathBuf>("FILE").cloned().unwrap_or_default();
    let number = arguments.get_one::<u64>("game");
    let named_format = arguments.get_one::<String>("format").and_then(|name| name.parse().ok());
    let format = named_format.unwrap_or_else(|| format_for(&path, number.is_some()));
    let intent = match games.get(number.map_or(0, |&number| (number - 1) as usize)) {
        _ if format.is_of_all_games() => ShareIntent::Export(format),
        Some((key, _)) => ShareIntent::ExportGame(key.to_string(), format),
        None => return fail(&say!("cli-no-such-game", count = games.len()), REFUSED),
    };
    let as_file = |request| match request {
        Request::HandOut(file) | Request::Draw(file) => Some(file),
        _ => None,
    };
    let files: Vec<File> = stored.ask(intent).into_iter().filter_map(as_file).collect();
    let documents = stored.app.documents();
    if files.is_empty() {
        return fail(stored.app.notices().notice().map_or("", |notice| &notice.text), REFUSED);
    }
    let is_backup = format == Format::Backup;
    if is_backup && exchange::is_partly_unread(documents) {
        return REFUSED.into();
    }
    match write_all(&path, &files) {
        Err(message) => usage_error(&message),
        // What it lacks has been printed.
        Ok(()) if is_backup && !exchange::lacks(documents).is_empty() => REFUSED.into(),
        Ok(()) => ExitCode::SUCCESS,
    }
}

/// The further parts of a large backup get a number.
fn write_all(path: &Path, files: &[File]) -> Result<(), String> {
    if files.len() > 1 && path == Path::new("-") {
        return Err(say!("cli-several-files", count = files.len()));
    }
    for (number, file) in (1..).zip(files) {
        let mut path = path.to_owned();
        if number > 1 {
            path.set_extension(format!("{number}.json"));
            complain(&say!("share-saved", path = path.display().to_string()));
        }
        match write(&path, &file.bytes) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                return Err(cannot_write(&path, error));
            }
            _ => {}
        }
    }
    Ok(())
}

/// A device, a pipe or a link is written through, and not replaced.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path == Path::new("-") {
        io::stdout().write_all(bytes)
    } else if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        std::fs::write(path, bytes)
    } else {
        platform::write_whole(path, bytes)
    }
}

pub fn import(arguments: &ArgMatches) -> ExitCode {
    let bytes = match read_file(arguments, MOST_FILE_BYTES) {
        Ok(bytes) => bytes,
        Err(message) => return usage_error(&message),
    };
    let Some(mut stored) = StoredApp::open() else { return REFUSED.into() };
    stored.ask(ShareIntent::Take(bytes));
    for choice in choices(arguments, stored.app.screens().top()) {
        stored.ask(ShareIntent::Choose(choice));
    }
    let preview = match stored.app.screens().top() {
        Screen::Preview(preview) => preview,
        Screen::Receive(inbox) => {
            return fail(inbox.refusal.as_deref().unwrap_or_default(), REFUSED);
        }
        // The saved games could not be read, which has been printed.
        _ => return REFUSED.into(),
    };
    if let Some((sheet, Reading { numbers: None, .. })) = preview.sheet() {
        let [rounds, running] =
            [Numbers::Rounds, Numbers::RunningTotals].map(|numbers| sheet.totals_in_words(numbers));
        return fail(&say!("cli-which-numbers", rounds = rounds, running = running), REFUSED);
    }
    if let Some(reason) = &preview.prospect().refusal {
        return fail(reason, REFUSED);
    }
    let mut report = preview.prospect().report.clone();
    let is_separate = arguments.get_flag("separate") && preview.prospect().game.is_some();
    if is_separate {
        report =
            exchange::Report { added: 1, updated: 0, known: 0, differing: Vec::new(), ..report };
    }
    stored.ask(ShareIntent::Accept { update: !is_separate });
    if let Some(reason) = stored.app.documents().failed_saves().next() {
        return fail(&say!("share-failed", reason = reason), REFUSED);
    }
    for damaged in &report.damaged {
        complain(damaged);
    }
    let status = if report.damaged.is_empty() { ExitCode::SUCCESS } else { REFUSED.into() };
    print(&[vec![report.counts_in_words()], report.details()].concat().join("\n"), status)
}

fn choices(arguments: &ArgMatches, screen: &Screen) -> Vec<Choice> {
    let mut choices =
        Vec::from_iter(arguments.get_flag("keep-deleted").then_some(Choice::Recover(false)));
    if let Screen::Preview(preview) = screen
        && let Some((sheet, _)) = preview.sheet()
    {
        let flags = [("rounds", Numbers::Rounds), ("running-totals", Numbers::RunningTotals)];
        let numbers = flags
            .into_iter()
            .find(|(flag, _)| arguments.get_flag(flag))
            .map(|(_, numbers)| numbers);
        let likely = sheet.likely_reading(numbers);
        let mode = arguments.get_one::<String>("scoring").and_then(|id| id.parse().ok());
        choices.push(Choice::Read(Reading {
            mode: mode.unwrap_or(likely.mode),
            is_finished: !arguments.get_flag("unfinished"),
            ..likely
        }));
    }
    choices
}
