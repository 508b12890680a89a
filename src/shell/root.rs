//! The component at the top: it draws the app, and goes between the app and the page's scripts.

use super::Runner;
use crate::app::documents::Theme;
use crate::app::exchange::{Arrival, ShareIntent};
use crate::app::{Intent, Request};
use crate::platform;
use crate::platform::page::{self, Message, Page};
use crate::share::{File, qr};
use crate::ui::{self, Dispatch};
use crate::words::{Language, say};
use dioxus::prelude::*;
use futures_util::StreamExt;
use std::sync::{Mutex, OnceLock, PoisonError};

/// The window's event loop knows no components, and reaches the app through these.
static RUNNER: OnceLock<Runner> = OnceLock::new();
static EARLY_LINK: Mutex<Option<String>> = Mutex::new(None);

pub fn open_link(link: String) {
    match RUNNER.get() {
        Some(runner) => runner.dispatch(ShareIntent::Take(link.into()).into()),
        None => *EARLY_LINK.lock().unwrap_or_else(PoisonError::into_inner) = Some(link),
    }
}

pub fn is_saving() -> bool {
    RUNNER
        .get()
        .is_some_and(|runner| !runner.app().documents().is_at_rest())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listen_again() {
    if let Some(runner) = RUNNER.get() {
        runner.listen_again();
    }
}

/// The app outlives its window, which may be replaced.
async fn running_app() -> &'static Runner {
    if let Some(runner) = RUNNER.get() {
        return runner;
    }
    let (app, store) = super::stored_app().await;
    RUNNER.get_or_init(|| Runner::start(app, store))
}

#[component]
pub fn Root() -> Element {
    let mut drawn = use_signal(|| None::<u64>);
    let mut awake = use_hook(|| CopyValue::new(false));
    let mut shown_theme = use_hook(|| CopyValue::new(Theme::Device));
    let redraw = use_callback(move |resumed: bool| {
        let Some(app) = RUNNER.get().map(Runner::app) else { return };
        let revision = app.revision();
        let in_use = app.keeps_awake();
        let theme = app.theme();
        drop(app);
        if resumed || *drawn.peek() != Some(revision) {
            drawn.set(Some(revision));
        }
        if resumed || awake() != in_use {
            awake.set(in_use);
            platform::keep_awake(in_use);
        }
        if shown_theme() != theme {
            shown_theme.set(theme);
            platform::show_theme(theme);
        }
    });
    let dispatch = use_callback(move |intent: Intent| {
        if let Some(runner) = RUNNER.get() {
            runner.dispatch(intent);
        }
        redraw(false);
    });
    use_context_provider(|| Dispatch(dispatch));
    use_future(move || async move {
        let mut requests = running_app().await.attach_screen();
        if let Some(link) = EARLY_LINK.lock().ok().and_then(|mut early| early.take()) {
            open_link(link);
        }
        spawn(async move {
            let mut page = Page::install();
            while let Some(message) = page.next().await {
                let resumed = matches!(message, Message::Resumed);
                if let Some(intent) = intent_of(message) {
                    dispatch(intent);
                }
                redraw(resumed);
            }
        });
        while let Some(request) = requests.next().await {
            if request == Some(Request::Buzz) {
                platform::let_the_screen_go_first().await;
            }
            if let Some(intent) = request.and_then(on_device) {
                dispatch(intent);
            }
            redraw(false);
        }
    });
    let app = drawn().and(RUNNER.get()).map(Runner::app);
    if let Some(app) = &app {
        app.language().speak_from_now_on();
    }
    rsx! {
        ui::Styles {}
        if let Some(app) = &app {
            {ui::app(app)}
        }
    }
}

fn on_device(request: Request) -> Option<Intent> {
    match request {
        Request::Speak(text) => platform::speak(&text, Language::spoken()),
        Request::Buzz => platform::buzz(),
        Request::Draw(svg) => page::draw(&svg),
        Request::HandOut(file) => {
            return Some(ShareIntent::HandedOut(platform::hand_out(&file)).into());
        }
        Request::Storage(_) | Request::Download(_) | Request::Wait { .. } | Request::Serve(_) => {}
    }
    None
}

fn intent_of(message: Message) -> Option<Intent> {
    let intent = match message {
        Message::Wide(wide) => return Some(Intent::Wide(wide)),
        Message::Browser(browser) => return Some(Intent::Browser(browser)),
        Message::Resumed => return Some(Intent::Resumed),
        Message::Drawn { name, png } => {
            return on_device(Request::HandOut(File {
                name,
                media_type: "image/png",
                bytes: page::bytes(&png),
            }));
        }
        Message::NotDrawn(reason) => ShareIntent::HandedOut(Err(reason)),
        Message::Link(link) => ShareIntent::Take(link.into()),
        Message::File(bytes) => ShareIntent::Take(page::bytes(&bytes)),
        Message::TooLarge => ShareIntent::Refuse(Arrival::too_large()),
        Message::NoCamera => ShareIntent::Refuse(say!("receive-no-camera")),
        Message::Picture { width, pixels, live } => match qr::scan(width, &page::bytes(&pixels)) {
            Some(text) => ShareIntent::Take(text.into()),
            None if live => return None,
            None => ShareIntent::Refuse(say!("receive-no-code")),
        },
    };
    Some(intent.into())
}
