//! Runs the app: in a window or a browser, or with no screen at all.

#[cfg(not(target_arch = "wasm32"))]
mod hosting;
mod root;
mod runner;
#[cfg(all(any(feature = "desktop", feature = "mobile"), not(any(target_arch = "wasm32", target_os = "android"))))]
mod watchdog;
#[cfg(all(any(feature = "desktop", feature = "mobile"), not(target_arch = "wasm32")))]
mod window;

pub use runner::Runner;

use crate::app::{App, Device};
use crate::platform::{self, DeviceStorage};
use crate::store::Keeper;
use crate::words::Language;

/// The app as this device has stored it.
pub async fn stored_app() -> (App, Keeper<DeviceStorage>) {
    let device =
        Device { language: Language::of_this_device(), web_address: platform::web_address(), ..Device::default() };
    let (mut app, mut keeper) =
        (App::new(device, platform::now(), rand::random()), Keeper::new(DeviceStorage::of_this_device()));
    app.restore(&mut keeper).await;
    (app, keeper)
}

/// `link` is a game to take in.
pub fn launch(link: Option<String>) {
    link.into_iter().for_each(root::open_link);
    #[cfg(all(any(feature = "desktop", feature = "mobile"), not(target_arch = "wasm32")))]
    window::launch();
    #[cfg(not(all(any(feature = "desktop", feature = "mobile"), not(target_arch = "wasm32"))))]
    dioxus::launch(root::Root);
}
