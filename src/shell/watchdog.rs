//! Notices a page that has died or frozen, and opens a new window in its place.
//!
//! While an app is suspended, iOS may end its webview's process, and closes the socket that Dioxus
//! draws through. Dioxus then stays blank, waits for ever, or skips a change to the page. It also
//! forbids reloading. The app's state lives outside the window, so a new window shows the very
//! screen that the old one did. A desktop's webview can die too.

use super::window::{self, native};
use crate::platform;
use dioxus::prelude::*;
use native::tao::event::{Event, WindowEvent};
use native::tao::event_loop::EventLoopProxy;
use std::fmt::Debug;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

/// Time is counted in ticks of the event loop, so that a busy loop is not taken for a dead page.
const TICK_MILLIS: u32 = 250;
const TICKS_TO_ANSWER: u32 = 8;

const IS_ON_ITS_FIRST_SOCKET: &str =
    "return interpreter.edits === (window.firstSocket ??= interpreter.edits);";

static WAKE_EVENT_LOOP: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// A page that is stuck stalls every Dioxus task, so the ticks need another way into the event
/// loop. Dioxus keeps the type of its events private. This keeps a copy of the one that only means
/// "see if there is work", to send again.
pub fn learn_to_wake<T: Clone + Debug + Send>(proxy: &EventLoopProxy<T>, event: &T) {
    if WAKE_EVENT_LOOP.get().is_some() || !format!("{event:?}").starts_with("Poll(") {
        return;
    }
    let sender = Mutex::new((proxy.clone(), event.clone()));
    _ = WAKE_EVENT_LOOP.set(Box::new(move || {
        if let Ok((proxy, poll)) = sender.lock().as_deref() {
            _ = proxy.send_event(poll.clone());
        }
    }));
}

/// Given to a window that takes another's place: how many ticks it has to come up in.
#[derive(Clone, Copy)]
struct TicksToStart(u32);

#[derive(Clone, Copy)]
enum PageHealth {
    /// The first window may take as long as it likes.
    Starting,
    Sound,
    Asked(Countdown),
    Replaced,
}

#[derive(Clone, Copy)]
struct Countdown {
    allowed: u32,
    passed: u32,
    next_tick: Instant,
}

impl Countdown {
    fn start(allowed: u32) -> Self {
        Self { allowed, passed: 0, next_tick: schedule_tick() }
    }

    fn tick(self) -> Self {
        Self { passed: self.passed + 1, next_tick: schedule_tick(), ..self }
    }
}

fn schedule_tick() -> Instant {
    let due = Instant::now() + Duration::from_millis(TICK_MILLIS.into());
    platform::spawn(async {
        platform::sleep(TICK_MILLIS).await;
        if let Some(wake) = WAKE_EVENT_LOOP.get() {
            wake();
        }
    });
    due
}

/// Each time that the window comes to the front, this draws a hidden element, and waits for the
/// page to report it.
#[component]
pub fn Watchdog() -> Element {
    let mut question = use_signal(|| 0_u32);
    let mut page = use_hook(|| match try_consume_context::<TicksToStart>() {
        Some(TicksToStart(ticks)) => CopyValue::new(PageHealth::Asked(Countdown::start(ticks))),
        None => CopyValue::new(PageHealth::Starting),
    });
    native::use_wry_event_handler(move |event, _| match (page(), is_in_front(event)) {
        (PageHealth::Sound, Some(true)) => {
            question += 1;
            page.set(PageHealth::Asked(Countdown::start(TICKS_TO_ANSWER)));
        }
        // A page that nobody sees does not draw, and so cannot answer.
        (PageHealth::Asked(_), Some(false)) => page.set(PageHealth::Sound),
        (PageHealth::Asked(countdown), _) if countdown.passed >= countdown.allowed => {
            page.set(PageHealth::Replaced);
            // More time for each in a row, or a slow device would never get one up.
            replace_window(TicksToStart(countdown.allowed.saturating_mul(2)));
        }
        (PageHealth::Asked(countdown), _) if Instant::now() >= countdown.next_tick => {
            page.set(PageHealth::Asked(countdown.tick()));
        }
        _ => {}
    });
    let answer = move |_| async move {
        // On a later socket the page may have missed a change, and only looks sound.
        let is_whole = document::eval(IS_ON_ITS_FIRST_SOCKET)
            .join::<bool>()
            .await
            .unwrap_or(false);
        if is_whole && matches!(page(), PageHealth::Starting | PageHealth::Asked(_)) {
            page.set(PageHealth::Sound);
        }
    };
    rsx! {
        for number in [question()] {
            i { key: "{number}", hidden: true, onmounted: answer }
        }
    }
}

/// None for an event that does not say.
fn is_in_front<T>(event: &Event<T>) -> Option<bool> {
    match event {
        Event::Resumed => Some(true),
        Event::Suspended => Some(false),
        // On Windows the webview takes the focus from its own window at once.
        Event::WindowEvent { event: WindowEvent::Focused(false), .. } if cfg!(windows) => {
            native::window().is_minimized().then_some(false)
        }
        Event::WindowEvent { event: WindowEvent::Focused(focused), .. } => Some(*focused),
        _ => None,
    }
}

fn replace_window(patience: TicksToStart) {
    let old = native::window();
    // The new one comes first, since closing the last window ends the program.
    old.new_window(
        VirtualDom::new(window::Content).with_root_context(patience),
        window::config(Some(&old.window)),
    );
    old.set_visible(false);
    // tao ends the program if UIKit lays out a view whose window has been freed.
    #[cfg(target_os = "ios")]
    std::mem::forget(old.window.clone());
    old.close();
}
