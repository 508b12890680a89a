//! Runs the app: in a window or a browser, or with no screen at all.

#[cfg(not(target_arch = "wasm32"))]
mod hosting;
mod root;
mod runner;
#[cfg(all(
    any(feature = "desktop", feature = "mobile"),
    not(any(target_arch = "wasm32", target_os = "android"))
))]
mod watchdog;
#[cfg(all(any(feature = "desktop", feature = "mobile"), not(target_arch = "wasm32")))]
mod window;

pub use runner::Runner;
#[cfg(not(target_arch = "wasm32"))]
pub use runner::update_and_store;

use crate::app::documents::Stored;
use crate::app::{App, Device, Download};
use crate::platform::{self, DeviceStorage};
use crate::store::DocumentStore;
use crate::words::Language;

/// The app as this device has stored it.
pub async fn stored_app() -> (App, DocumentStore<DeviceStorage>) {
    let device = Device {
        language: Language::of_this_device(),
        web_address: platform::web_address(),
        calendar: platform::calendar(),
        region: platform::region(),
        ..Device::default()
    };
    let mut store = DocumentStore::new(DeviceStorage::of_this_device());
    let stored = Stored::read(&mut store, device.language).await;
    // Home is painted in the right language or, if this fails, in English. The app then tries
    // again, and says so.
    let words = Download::Words(stored.language());
    if !words.is_ready()
        && let Ok(bytes) = platform::download(&words.path()).await
    {
        words.install(&bytes);
    }
    (App::new(device, stored, platform::now(), rand::random()), store)
}

/// `link` is a game to take in.
pub fn launch(link: Option<String>) {
    if let Some(link) = link {
        root::open_link(link);
    }
    #[cfg(all(any(feature = "desktop", feature = "mobile"), not(target_arch = "wasm32")))]
    window::launch();
    #[cfg(not(all(any(feature = "desktop", feature = "mobile"), not(target_arch = "wasm32"))))]
    dioxus::launch(root::Root);
}
