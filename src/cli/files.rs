//! `facedown export` and `facedown import`: the saved games, out to a file and in from one.

use super::arguments::{cannot_write, file, named, read_file};
use super::{REFUSED, complain, fail, print, usage_error};
use crate::app::exchange::{Format, MOST_FILE_BYTES, ShareIntent};
use crate::app::screens::Screen;
use crate::app::{App, Intent, Request, summary};
use crate::platform::{self, DeviceStorage};
use crate::shell;
use crate::store::DocumentStore;
use crate::words::say;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use futures_util::FutureExt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use strum::VariantNames;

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
    Command::new("import")
        .about(say!("cli-import"))
        .arg(file("cli-import-file"))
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
                summary::when(listing, platform::now())
            )
        });
        return print(&lines.collect::<Vec<_>>().join("\n"), ExitCode::SUCCESS);
    }
    // A backup with games missing would take the place of a whole one. The reason has been printed.
    if stored.app.documents().is_partly_unread() {
        return REFUSED.into();
    }
    let path = arguments.get_one::<PathBuf>("FILE").cloned().unwrap_or_default();
    let number = arguments.get_one::<u64>("game");
    let named_format = arguments.get_one::<String>("format").and_then(|name| name.parse().ok());
    let format = named_format.unwrap_or_else(|| format_for(&path, number.is_some()));
    let intent = match games.get(number.map_or(0, |&number| (number - 1) as usize)) {
        _ if format == Format::Backup => ShareIntent::Export(format),
        Some((key, _)) => ShareIntent::ExportGame(key.to_string(), format),
        None => return fail(&say!("cli-no-such-game", count = games.len()), REFUSED),
    };
    match stored.ask(intent).pop() {
        Some(Request::HandOut(file) | Request::Draw(file)) => match write(&path, &file.bytes) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                usage_error(&cannot_write(&path, error))
            }
            _ => ExitCode::SUCCESS,
        },
        _ => fail(stored.app.notices().notice().map_or("", |notice| &notice.text), REFUSED),
    }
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
    let counts = match stored.app.screens().top() {
        Screen::Preview(preview) => preview.counts(),
        Screen::Receive(inbox) => {
            return fail(inbox.refusal.as_deref().unwrap_or_default(), REFUSED);
        }
        // The saved games could not be read, which has been printed.
        _ => return REFUSED.into(),
    };
    stored.ask(ShareIntent::Accept { update: true });
    match stored.app.documents().failed_saves().next() {
        Some(reason) => fail(&say!("share-failed", reason = reason), REFUSED),
        None => print(&counts.in_words(), ExitCode::SUCCESS),
    }
}
