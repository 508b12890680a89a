//! A browser: its clock and background work. The rest is asked of the page.

pub use super::page::{buzz, hand_out, keep_awake, show_theme, speak};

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

pub async fn sleep(millis: u32) {
    gloo_timers::future::TimeoutFuture::new(millis).await;
}
