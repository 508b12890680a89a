//! The two ways in which Unicode writes a letter with an accent. A browser has the tables for
//! them, so the web app asks it and carries none.

#[cfg(not(target_arch = "wasm32"))]
use unicode_normalization::UnicodeNormalization;

/// Each accent joined to its letter (NFC).
pub fn joined(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return by_the_browser(text, "NFC");
    #[cfg(not(target_arch = "wasm32"))]
    text.nfc().collect()
}

/// Each accent after its letter (NFD).
pub fn apart(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return by_the_browser(text, "NFD");
    #[cfg(not(target_arch = "wasm32"))]
    text.nfd().collect()
}

#[cfg(target_arch = "wasm32")]
fn by_the_browser(text: &str, form: &str) -> String {
    if text.is_ascii() { text.into() } else { js_sys::JsString::from(text).normalize(form).into() }
}
