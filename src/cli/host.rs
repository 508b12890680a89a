//! `facedown host`: a live table with dealt cards, and no window.

use super::arguments::{edition, game, named, option, teams_flag};
use super::{REFUSED, complain, fail, print, usage_error};
use crate::app::App;
use crate::app::documents::Form;
use crate::app::host::{Listening, LiveIntent};
use crate::bots::Level;
use crate::lan::Address;
use crate::share::qr::Code;
use crate::shell::{self, Runner};
use crate::words::say;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use futures_util::StreamExt;
use std::io::IsTerminal;
use std::net::IpAddr;
use std::process::ExitCode;
use std::time::Duration;

/// Time for the guests to be told, and for the last save.
const PAUSE_TO_STOP: Duration = Duration::from_millis(250);
const MOST_PAUSES: usize = 20;
/// As a shell reports a program that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

pub fn command() -> Command {
    let level = |name: &str| name.trim().parse::<Level>().map_err(|_| say!("cli-not-a-level"));
    Command::new("host").about(say!("cli-host")).args([
        named("bind", "ADDR")
            .help(say!("cli-bind"))
            .value_parser(value_parser!(IpAddr)),
        named("port", "N")
            .help(say!("cli-port"))
            .value_parser(value_parser!(u16)),
        edition().default_value("liars"),
        named("bots", "LIST")
            .value_delimiter(',')
            .value_parser(level)
            .help(say!("cli-host-bots")),
        option(),
        teams_flag(),
        Arg::new("new")
            .long("new")
            .action(ArgAction::SetTrue)
            .help(say!("cli-new")),
    ])
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let levels: Vec<Level> = arguments.get_many("bots").into_iter().flatten().copied().collect();
    let terms = match game(arguments, levels.len().max(1) + 1) {
        Ok((edition, options)) => Box::new(Form {
            teams: arguments.get_flag("teams"),
            ..Form::for_guests(edition, options, &levels)
        }),
        Err(message) => return usage_error(&message),
    };
    let address = Address {
        ip: arguments.get_one("bind").copied(),
        port: arguments.get_one("port").copied(),
    };
    let open = LiveIntent::OpenWithoutWindow { terms, anew: arguments.get_flag("new") };
    match tokio::runtime::Runtime::new() {
        Ok(runtime) => runtime.block_on(host_until_interrupted(address, open)),
        Err(error) => fail(&error.to_string(), REFUSED),
    }
}

async fn host_until_interrupted(address: Address, open: LiveIntent) -> ExitCode {
    let (app, store) = shell::stored_app().await;
    let runner = Runner::start(app, store);
    runner.host_at(address);
    tokio::select! {
        // Ctrl+C is heeded before the link is printed.
        biased;
        Ok(()) = tokio::signal::ctrl_c() => {}
        () = host(&runner, open) => return REFUSED.into(),
    }
    runner.dispatch(LiveIntent::Stop.into());
    for _ in 0..MOST_PAUSES {
        tokio::time::sleep(PAUSE_TO_STOP).await;
        if runner.app().documents().is_at_rest() {
            break;
        }
    }
    INTERRUPTED.into()
}

/// Returns if the table cannot be opened.
async fn host(runner: &Runner, open: LiveIntent) {
    let mut changes = runner.attach_screen();
    runner.dispatch(open.into());
    let mut announced_link = String::new();
    let mut told = Vec::new();
    while changes.next().await.is_some() {
        let app = runner.app();
        let warnings = warnings(&app);
        let listening = app
            .hosted()
            .and_then(|hosted| hosted.listening())
            .filter(|listening| listening.link != announced_link)
            .cloned();
        // The game that it resumes may first have to be loaded.
        let is_closed = app.hosted().is_none() && !app.documents().is_loading();
        // Printing can block, and guests must not wait for it.
        drop(app);
        for warning in warnings.iter().filter(|warning| !told.contains(*warning)) {
            complain(warning);
        }
        told = warnings;
        if let Some(listening) = listening {
            announce(&listening);
            announced_link = listening.link;
        }
        if is_closed {
            break;
        }
    }
}

fn warnings(app: &App) -> Vec<String> {
    let unsaved = app
        .documents()
        .failed_saves()
        .map(|reason| say!("store-unsaved", reason = reason));
    let outage = app.hosted().and_then(|hosted| hosted.outage());
    app.notices()
        .warnings()
        .iter()
        .cloned()
        .chain(unsaved)
        .chain(outage)
        .collect()
}

fn announce(Listening { link, origin, networks }: &Listening) {
    let code = Code::of(link).map(|code| drawn(&code)).unwrap_or_default();
    let mut text = format!("{link}\n{code}{}", say!("cli-hosting"));
    for other in networks.iter().filter(|network| network.ip != origin.ip()) {
        text.push('\n');
        text.push_str(&say!(
            "cli-other-address",
            name = &other.name,
            address = other.ip.to_string()
        ));
    }
    print(&text, ExitCode::SUCCESS);
}

/// Two rows of modules to a line, light on dark whatever the terminal's own colors.
fn drawn(code: &Code) -> String {
    let (start, end) =
        if std::io::stdout().is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    let line = |y: usize| {
        let block = |x| match (code.is_dark(x, y), code.is_dark(x, y + 1)) {
            (false, false) => '█',
            (true, false) => '▄',
            (false, true) => '▀',
            (true, true) => ' ',
        };
        format!("{start}{}{end}\n", (0..code.side()).map(block).collect::<String>())
    };
    (0..code.side()).step_by(2).map(line).collect()
}
