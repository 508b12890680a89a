//! What the targets in `fuzz/` call. It exists only under cargo-fuzz, and is no part of the library.
//!
//! Whatever is accepted is also opened, drawn, exported and played on, since a panic there is as bad as one in a parser.

use crate::app::exchange::{Format, ShareIntent};
use crate::app::form::{Form, FormIntent};
use crate::app::live::LiveIntent;
use crate::app::play::PlayIntent;
use crate::app::scoring::ScoreIntent;
use crate::app::{App, Device, Effect, Intent, Screen};
use crate::bots::Level;
use crate::cards::Edition;
use crate::lan::Talk;
use crate::{share, ui};
use dioxus::prelude::VirtualDom;

fn app() -> App {
    App::new(Device::default(), 0, [0; 32])
}

fn tap(app: &mut App, intent: impl Into<Intent>) -> Option<Intent> {
    let effects = app.update(intent.into(), 1);
    VirtualDom::new_with_props(|app: App| ui::app(&app), app.clone()).rebuild_in_place();
    effects.into_iter().find_map(|effect| if let Effect::Wait { then, .. } = effect { Some(then) } else { None })
}

/// A record, a link, a save or a backup.
pub fn file(bytes: &[u8]) {
    let app = &mut app();
    app.update(ShareIntent::Take(bytes.into()).into(), 1);
    if app.exchange.preview.is_none() {
        return;
    }
    tap(app, Intent::Dismiss);
    tap(app, ShareIntent::Accept { update: true });
    for key in app.listings().into_iter().map(|(key, _)| key.clone()).take(3).collect::<Vec<_>>() {
        tap(app, Intent::OpenGame(key)).map(|tick| tap(app, tick));
        _ = [Format::Csv, Format::Picture, Format::Record, Format::BgStats]
            .map(|format| app.update(ShareIntent::Export(format).into(), 1));
        let score = [
            ScoreIntent::Begin(vec![0.into()].into()),
            ScoreIntent::Card(1),
            ScoreIntent::Save,
            ScoreIntent::Correct(0),
        ];
        let screens =
            [Screen::Sheet, Screen::Result, Screen::Seating, Screen::Board, Screen::Review(0)].map(Intent::from);
        let others = [Intent::Redo, Intent::Undo, PlayIntent::NextRound.into(), Intent::PlayAgain];
        screens.into_iter().chain(score.map(Intent::from)).chain(others).for_each(|intent| _ = tap(app, intent));
    }
    _ = [Screen::People, Screen::Setup, Screen::HouseRules, Screen::Points].map(|screen| tap(app, screen));
    tap(app, FormIntent::Start);
}

/// What follows the `#G` of a link, and since its checksum would stop nearly all of those, the text inside one.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    _ = share::unpack(&text);
    _ = share::unpack(&share::checksummed(bytes));
    file(share::forged(&text).as_bytes());
}

/// One message a line, in turn from two guests.
pub fn guests(bytes: &[u8]) {
    let (app, mut talks) = (&mut app(), [None::<Talk>, None]);
    let terms = Box::new(Form::for_guests(Edition::first().clone(), Vec::new(), &[Level::Easy]));
    app.update(LiveIntent::OpenWithoutWindow { terms, anew: true }.into(), 1);
    for (line, guest) in String::from_utf8_lossy(bytes).lines().zip([0, 1].into_iter().cycle()) {
        let visit = match &mut talks[guest] {
            Some(talk) => app.guest_view(guest as u64).map(|view| talk.show(view)).and(talk.hear(line).ok().flatten()),
            talk => Talk::hello(line).inspect(|_| *talk = Some(Talk::default())),
        };
        let mut next = visit.map(|visit| Intent::Visit(guest as u64, visit));
        for _ in 0..5 {
            let effects = next.take().map(|intent| app.update(intent, 1)).into_iter().flatten();
            next = effects
                .filter_map(|effect| if let Effect::Wait { then, .. } = effect { Some(then) } else { None })
                .last();
        }
    }
}

/// A picture of a good code, with a pixel of it changed for each three bytes.
pub fn picture(bytes: &[u8]) {
    let Some(code) = share::qr::Code::of(&"facedown://game#G1AAAAAAAAAAAAAAAAAAAAAAA".repeat(1 + bytes.len() % 5))
    else {
        return;
    };
    let side = code.side();
    let mut modules: Vec<u8> =
        (0..side * side).map(|at| if code.is_dark(at % side, at / side) { 0 } else { 255 }).collect();
    for &[x, y, light] in bytes.as_chunks().0 {
        modules[usize::from(y) % side * side + usize::from(x) % side] = light;
    }
    let pixels: Vec<u8> =
        (0..side * side * 9).map(|at| modules[at / (side * 9) * side + at % (side * 3) / 3]).collect();
    share::qr::scan(side * 3, &pixels);
}
