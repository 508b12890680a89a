//! What the targets in `fuzz/` call. It exists only under cargo-fuzz and in tests, and is no part
//! of the library.
//!
//! Whatever is accepted is also opened, drawn, exported and played on, since a panic there is as
//! bad as one in a parser.

use crate::app::documents::{Form, Stored};
use crate::app::exchange::{Format, ShareIntent};
use crate::app::host::LiveIntent;
use crate::app::screens::scoring::ScoreKey;
use crate::app::screens::{Route, ScoreIntent};
use crate::app::{App, Device, Intent, Request};
use crate::bots::Level;
use crate::cards::Edition;
use crate::lan::Conversation;
use crate::referee::Seats;
use crate::{share, ui};
use dioxus::prelude::VirtualDom;

fn new_app() -> App {
    App::new(Device::default(), Stored::default(), 0, [0; 32])
}

/// Gives what follows the last wait that it asks for.
fn update(app: &mut App, intent: impl Into<Intent>) -> Option<Intent> {
    let after_wait =
        |request| if let Request::Wait { then, .. } = request { Some(then) } else { None };
    app.update(intent.into(), 1).into_iter().rev().find_map(after_wait)
}

/// The same, and draws the screen.
fn tap(app: &mut App, intent: impl Into<Intent>) -> Option<Intent> {
    let after_wait = update(app, intent);
    VirtualDom::new_with_props(|app: App| ui::app(&app), app.clone()).rebuild_in_place();
    after_wait
}

/// A record, a link, a save or a backup.
pub fn file(bytes: &[u8]) {
    let app = &mut new_app();
    update(app, ShareIntent::Take(bytes.into()));
    if app.route() != Route::Preview {
        return;
    }
    tap(app, Intent::DismissWarnings);
    tap(app, ShareIntent::Accept { update: true });
    for key in app.documents().keys_where(|_| true).into_iter().take(3) {
        use_game(app, key);
    }
    for route in [Route::People, Route::Setup, Route::HouseRules, Route::Points] {
        tap(app, route);
    }
    tap(app, Route::Setup);
    tap(app, Intent::StartGame);
}

fn use_game(app: &mut App, key: String) {
    if let Some(tick) = tap(app, Intent::OpenGame(key)) {
        tap(app, tick);
    }
    for format in [Format::Csv, Format::Picture, Format::Record, Format::BgStats] {
        update(app, ShareIntent::Export(format));
    }
    for route in
        [Route::Sheet, Route::Result, Route::Seating, Route::Board, Route::Review(0), Route::Table]
    {
        tap(app, route);
    }
    tap(app, ScoreIntent::Begin(Seats::only(0.into())));
    tap(app, ScoreKey::Card(1));
    tap(app, ScoreIntent::Save);
    tap(app, Route::Correction(0));
    for intent in [Intent::Redo, Intent::Undo, Intent::NextRound, Intent::PlayAgain] {
        tap(app, intent);
    }
}

/// What follows the `#G` of a link, and since its checksum would stop nearly all of those, the text
/// inside one.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    _ = share::unpack(&text);
    _ = share::unpack(&share::checksummed(bytes));
    file(share::forged(&text).as_bytes());
}

/// One message a line, in turn from two guests.
pub fn guests(bytes: &[u8]) {
    let app = &mut new_app();
    let mut conversations = [None::<Conversation>, None];
    let terms = Box::new(Form::for_guests(Edition::first().clone(), Vec::new(), &[Level::Easy]));
    update(app, LiveIntent::OpenWithoutWindow { terms, anew: true });
    for (number, line) in String::from_utf8_lossy(bytes).lines().enumerate() {
        let guest = number % 2;
        let visit = if let Some(conversation) = &mut conversations[guest] {
            let Some(view) = app.guest_view(guest as u64) else { continue };
            conversation.show(view);
            conversation.hear(line).ok().flatten()
        } else {
            let hello = Conversation::hello(line);
            conversations[guest] = hello.is_some().then(Conversation::default);
            hello
        };
        let mut next = visit.map(|visit| Intent::Visit(guest as u64, visit));
        for _ in 0..5 {
            next = next.and_then(|intent| update(app, intent));
        }
    }
}

/// A picture of a good code, with a module of it changed for each three bytes.
pub fn picture(bytes: &[u8]) {
    const PIXELS_A_MODULE: usize = 3;
    let text = "facedown://game#G1AAAAAAAAAAAAAAAAAAAAAAA".repeat(1 + bytes.len() % 5);
    let Some(code) = share::qr::Code::of(&text) else { return };
    let side = code.side();
    let lightness = |at| if code.is_dark(at % side, at / side) { 0 } else { 255 };
    let mut modules: Vec<u8> = (0..side * side).map(lightness).collect();
    for &[x, y, light] in bytes.as_chunks().0 {
        modules[usize::from(y) % side * side + usize::from(x) % side] = light;
    }
    let width = side * PIXELS_A_MODULE;
    let pixel =
        |at: usize| modules[at / width / PIXELS_A_MODULE * side + at % width / PIXELS_A_MODULE];
    share::qr::scan(width, &(0..width * width).map(pixel).collect::<Vec<_>>());
}
