//! The native window, on a desktop or a phone.

use super::root::{self, Root};
#[cfg(feature = "desktop")]
pub(super) use dioxus::desktop as native;
#[cfg(not(feature = "desktop"))]
pub(super) use dioxus::mobile as native;
use dioxus::prelude::*;
use native::tao::event::Event;
use native::tao::event_loop::EventLoopBuilder;
use native::tao::window::Window;
use native::{Config, WindowBuilder};
use std::time::{Duration, Instant};

/// Dioxus's own page forbids zooming, and keeps out of the notch by leaving a bar there.
const PAGE: &str = r#"<!doctype html><html><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark"></head><body><div id="main"></div></body></html>"#;

/// iOS and Android both end an app that keeps them waiting for five seconds.
const LONGEST_WAIT_FOR_SAVES: Duration = Duration::from_secs(4);

pub fn launch() {
    let event_loop = EventLoopBuilder::with_user_event().build();
    #[cfg(not(target_os = "android"))]
    let proxy = event_loop.create_proxy();
    let config =
        config(None)
            .with_event_loop(event_loop)
            .with_custom_event_handler(move |event, _| match event {
                Event::Opened { urls } => {
                    for url in urls {
                        root::open_link(url.to_string());
                    }
                }
                Event::Resumed => root::listen_again(),
                // A phone may end a suspended app without another word.
                Event::Suspended => wait_for_saves(),
                Event::LoopDestroyed => {
                    wait_for_saves();
                    #[cfg(target_os = "android")]
                    crate::platform::end_process();
                }
                #[cfg(not(target_os = "android"))]
                Event::UserEvent(event) => super::watchdog::learn_to_wake(&proxy, event),
                _ => {}
            });
    dioxus::LaunchBuilder::new().with_cfg(config).launch(Content);
}

#[cfg(not(target_os = "android"))]
#[component]
pub(super) fn Content() -> Element {
    rsx! {
        Root {}
        super::watchdog::Watchdog {}
    }
}

/// No watchdog here, since Android cannot open a second window.
#[cfg(target_os = "android")]
#[component]
fn Content() -> Element {
    rsx! { Root {} }
}

fn wait_for_saves() {
    let start = Instant::now();
    while root::is_saving() && start.elapsed() < LONGEST_WAIT_FOR_SAVES {
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// For the first window, or for one that takes the place of `old`.
pub(super) fn config(old: Option<&Window>) -> Config {
    let window = WindowBuilder::new().with_title(crate::words::say!("app-name"));
    let config = Config::new()
        .with_window(placed(window, old))
        .with_custom_index(PAGE.into());
    // On a Mac, the keys for Copy, Paste and Quit work only through the menu.
    if cfg!(target_os = "macos") { config } else { config.with_menu(None) }
}

#[cfg(not(any(target_os = "android", target_os = "ios")))]
fn placed(window: WindowBuilder, old: Option<&Window>) -> WindowBuilder {
    use native::LogicalSize;
    let icon = native::icon_from_memory(include_bytes!("../../assets/icons/icon-192.png")).ok();
    let window = window
        .with_window_icon(icon)
        .with_min_inner_size(LogicalSize::new(320, 480));
    let Some(old) = old else { return window.with_inner_size(LogicalSize::new(420, 800)) };
    let window = window
        .with_inner_size(old.inner_size())
        .with_maximized(old.is_maximized());
    match old.outer_position() {
        Ok(position) => window.with_position(position),
        Err(_) => window,
    }
}

/// A phone's window fills the screen.
#[cfg(any(target_os = "android", target_os = "ios"))]
fn placed(window: WindowBuilder, _: Option<&Window>) -> WindowBuilder {
    window
}
