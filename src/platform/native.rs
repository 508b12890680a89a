//! The clock and background work, natively.

use std::time::{SystemTime, UNIX_EPOCH};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// Runs on the renderer's tokio runtime and not as a Dioxus task, which a hidden webview can stall.
pub fn spawn(work: impl Future<Output = ()> + Send + 'static) {
    tokio::spawn(work);
}

pub async fn sleep(millis: u32) {
    tokio::time::sleep(std::time::Duration::from_millis(millis.into())).await;
}
