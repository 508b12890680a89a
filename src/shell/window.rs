//! The native window, on a desktop or a phone.

use super::root::{self, Root};
#[cfg(feature = "desktop")]
use dioxus::desktop as native;
#[cfg(not(feature = "desktop"))]
use dioxus::mobile as native;
use native::tao::event::Event;
use native::{Config, WindowBuilder};
use std::time::Duration;

/// Dioxus's own page forbids zooming, and keeps out of the notch by leaving a bar there.
const PAGE: &str = r#"<!doctype html><html><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark"></head><body><div id="main"></div></body></html>"#;

pub fn launch() {
    let window = WindowBuilder::new().with_title(crate::words::say!("app-name"));
    let config =
        on_a_desktop(window).with_custom_index(PAGE.into()).with_custom_event_handler(|event, _| match event {
            Event::Opened { urls } => urls.iter().for_each(|url| root::open_link(url.to_string())),
            // Holds a closing window until its last tap is on the disk, or for five seconds.
            Event::LoopDestroyed => {
                (0..500).take_while(|_| root::is_saving()).for_each(|_| std::thread::sleep(Duration::from_millis(10)));
            }
            _ => {}
        });
    dioxus::LaunchBuilder::new().with_cfg(config).launch(Root);
}

#[cfg(not(any(target_os = "android", target_os = "ios")))]
fn on_a_desktop(window: WindowBuilder) -> Config {
    use native::LogicalSize;
    let window = window.with_inner_size(LogicalSize::new(420, 800)).with_min_inner_size(LogicalSize::new(320, 480));
    let icon = native::icon_from_memory(include_bytes!("../../assets/icons/icon-192.png")).ok();
    Config::new().with_window(window.with_window_icon(icon)).with_menu(None)
}

#[cfg(any(target_os = "android", target_os = "ios"))]
fn on_a_desktop(window: WindowBuilder) -> Config {
    Config::new().with_window(window)
}
