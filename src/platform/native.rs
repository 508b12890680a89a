//! The clock and background work, natively.

use std::time::{SystemTime, UNIX_EPOCH};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_millis() as u64)
}

/// Runs on the renderer's tokio runtime and not as a Dioxus task, which a hidden webview can stall.
pub fn spawn(work: impl Future<Output = ()> + Send + 'static) {
    tokio::spawn(work);
}

/// For work that waits on the disk, and would hold up whatever shared its thread.
pub fn spawn_blocking(work: impl AsyncFnOnce() + Send + 'static) {
    let runtime = tokio::runtime::Handle::current();
    std::thread::spawn(move || runtime.block_on(work()));
}

/// Where the web app is published, if the build was told.
pub fn web_address() -> Option<String> {
    option_env!("FACEDOWN_WEB_ADDRESS")
        .filter(|address| !address.is_empty())
        .map(str::to_owned)
}

/// A native app has everything inside, and has no site to ask.
pub async fn download(path: &str) -> Result<Vec<u8>, String> {
    Err(format!("{path}: {}", std::io::ErrorKind::Unsupported))
}

pub async fn sleep(millis: u32) {
    tokio::time::sleep(std::time::Duration::from_millis(millis.into())).await;
}

/// A native app saves and vibrates on other threads than the one that paints.
pub async fn let_the_screen_go_first() {}
