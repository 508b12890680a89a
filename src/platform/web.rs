//! A browser: its clock and background work. The rest is asked of the page.

pub use super::page::{buzz, hand_out, keep_awake, show_theme, speak};

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

/// A game or Home may be waiting for it.
const DOWNLOAD_MILLIS: u32 = 10_000;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn spawn(work: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(work);
}

pub fn spawn_blocking(work: impl AsyncFnOnce() + 'static) {
    spawn(async move { work().await });
}

pub fn web_address() -> Option<String> {
    let location = web_sys::window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

/// A file of the site, which the service worker has ready when there is no network.
pub async fn download(path: &str) -> Result<Vec<u8>, String> {
    fetch(path)
        .await
        .map_err(|error| match error.dyn_into::<js_sys::Error>() {
            Ok(error) => error.message().into(),
            Err(other) => other.as_string().unwrap_or_default(),
        })
}

async fn fetch(path: &str) -> Result<Vec<u8>, JsValue> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(DOWNLOAD_MILLIS)));
    let window = web_sys::window().ok_or(JsValue::NULL)?;
    let response: Response = JsFuture::from(window.fetch_with_str_and_init(path, &options))
        .await?
        .dyn_into()?;
    if !response.ok() {
        return Err(format!("HTTP {}", response.status()).into());
    }
    let body = JsFuture::from(response.array_buffer()?).await?;
    Ok(js_sys::Uint8Array::new(&body).to_vec())
}

pub async fn sleep(millis: u32) {
    gloo_timers::future::TimeoutFuture::new(millis).await;
}

/// A browser paints what a tap has changed before it runs a timer.
pub async fn let_the_screen_go_first() {
    sleep(0).await;
}
