//! `facedown export` and `facedown import`: the saved games, out to a file and in from one.

use super::arguments::{cannot_write, file, named, read_file};
use super::{REFUSED, complain, fail, print, usage_error};
use crate::app::exchange::{Format, MOST_FILE_BYTES, ShareIntent};
use crate::app::{App, Effect, Intent, summary};
use crate::platform::{self, DeviceStorage};
use crate::shell;
use crate::store::Keeper;
use crate::words::say;
use atomic_write_file::AtomicWriteFile;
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
        named("format", "FORMAT").value_parser(PossibleValuesParser::new(Format::VARIANTS)),
        named("game", "N").value_parser(value_parser!(u64).range(1..)).help(say!("cli-export-game")),
        Arg::new("list").long("list").action(ArgAction::SetTrue).exclusive(true).help(say!("cli-list")),
    ])
}

pub fn import_command() -> Command {
    Command::new("import").about(say!("cli-import")).arg(file("cli-import-file"))
}

/// Files are read and written at once, so nothing here ever has to wait.
struct Desk(App, Keeper<DeviceStorage>);

impl Desk {
    fn open() -> Option<Self> {
        let mut desk = shell::stored_app().now_or_never().map(|(app, keeper)| Self(app, keeper))?;
        desk.ask(Intent::RetrySaves);
        Some(desk)
    }

    fn ask(&mut self, intent: impl Into<Intent>) -> Vec<Effect> {
        let effects = self.0.settle(intent.into(), platform::now(), &mut self.1).now_or_never();
        self.0.warnings.drain(..).for_each(|warning| complain(&warning));
        effects.unwrap_or_default()
    }
}

pub fn export(arguments: &ArgMatches) -> ExitCode {
    let Some(mut desk) = Desk::open() else { return REFUSED.into() };
    let mut games = desk.0.listings();
    games.retain(|(_, listing)| !listing.deleted);
    if arguments.get_flag("list") {
        let lines = (1..).zip(games).map(|(number, (_, listing))| {
            format!("{number}\t{}\t{}", listing.lead.sentence(), summary::when(listing, platform::now()))
        });
        return print(&lines.collect::<Vec<_>>().join("\n"), ExitCode::SUCCESS);
    }
    let (path, number) =
        (arguments.get_one::<PathBuf>("FILE").cloned().unwrap_or_default(), arguments.get_one::<u64>("game"));
    let by_ending = match path.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "csv" => Format::Csv,
        Some(ending) if ending == "svg" => Format::Picture,
        ending if number.is_some() || ending.as_ref().is_some_and(|ending| ending == "txt") => Format::Record,
        _ => Format::Backup,
    };
    let format = arguments.get_one::<String>("format").and_then(|name| name.parse().ok()).unwrap_or(by_ending);
    let intent = match games.get(number.map_or(0, |&number| (number - 1) as usize)) {
        // A backup with games missing would take the place of a whole one. The reason has been printed.
        _ if desk.0.is_partly_unread => return REFUSED.into(),
        _ if format == Format::Backup => ShareIntent::Export(format),
        Some((key, _)) => ShareIntent::ExportGame(key.to_string(), format),
        None => return fail(&say!("cli-no-such-game", count = games.len()), REFUSED),
    };
    match desk.ask(intent).pop() {
        Some(Effect::HandOut(file) | Effect::Draw(file)) => match write(&path, &file.bytes) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => usage_error(&cannot_write(&path, error)),
            _ => ExitCode::SUCCESS,
        },
        _ => fail(&desk.0.notice.map(|notice| notice.text).unwrap_or_default(), REFUSED),
    }
}

/// An older backup by that name stays whole until the new one is.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path == Path::new("-") {
        io::stdout().write_all(bytes)
    } else if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        std::fs::write(path, bytes)
    } else {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes).and_then(|()| file.commit())
    }
}

pub fn import(arguments: &ArgMatches) -> ExitCode {
    let bytes = match read_file(arguments, MOST_FILE_BYTES) {
        Ok(bytes) => bytes,
        Err(message) => return usage_error(&message),
    };
    let Some(mut desk) = Desk::open() else { return REFUSED.into() };
    desk.ask(ShareIntent::Take(bytes));
    let Some([added, updated, known]) = desk.0.exchange.preview.as_ref().map(|preview| preview.counts()) else {
        return fail(&desk.0.exchange.refusal.unwrap_or_default(), REFUSED);
    };
    desk.ask(ShareIntent::Accept { update: true });
    match desk.0.unsaved.values().next() {
        Some(reason) => fail(&say!("share-failed", reason = reason), REFUSED),
        None => print(&say!("receive-merged", added = added, updated = updated, known = known), ExitCode::SUCCESS),
    }
}
