//! What only the page's own scripts can do. They are in `assets/scripts/`.

use crate::app::storage_advice::Browser;
use crate::share::File;
use crate::words::Language;
use data_encoding::BASE64;
use dioxus::document::{self, Eval};
use serde::Deserialize;
use serde_json::{Value, json};

/// What the page has to tell. Bytes travel as base64.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// Whether there is room for two panes.
    Wide(bool),
    Browser(Browser),
    /// The app is back from the background.
    Resumed,
    Link(String),
    File(String),
    TooLarge,
    /// One byte of brightness for each pixel. `live` is a frame from the camera, of which more will
    /// come.
    Picture {
        width: usize,
        pixels: String,
        live: bool,
    },
    NoCamera,
    /// The PNG that [`draw`] asked for.
    Drawn {
        name: String,
        png: String,
    },
    NotDrawn(String),
}

pub struct Page(Eval);

impl Page {
    pub fn install() -> Self {
        Self(document::eval(concat!(
            include_str!("../../assets/scripts/back.js"),
            include_str!("../../assets/scripts/painted.js"),
            include_str!("../../assets/scripts/taps.js"),
            include_str!("../../assets/scripts/hand.js"),
            include_str!("../../assets/scripts/input.js"),
            include_str!("../../assets/scripts/sounds.js"),
            include_str!("../../assets/scripts/device.js"),
            include_str!("../../assets/scripts/exchange.js"),
            include_str!("../../assets/scripts/storage.js"),
            // The channel closes when the script ends.
            "await new Promise(() => {});"
        )))
    }

    pub async fn next(&mut self) -> Option<Message> {
        self.0.recv().await.ok()
    }
}

pub fn bytes(base64: &str) -> Vec<u8> {
    BASE64.decode(base64.as_bytes()).unwrap_or_default()
}

/// The detail travels as JSON, so it is never read as script.
fn request(name: &str, detail: Value) {
    document::eval(&format!(
        "document.dispatchEvent(new CustomEvent('facedown-{name}', {{ detail: {detail} }}));"
    ));
}

pub fn draw(svg: &File) {
    request(
        "draw",
        json!({ "name": svg.name.replace(".svg", ".png"), "svg": BASE64.encode(&svg.bytes) }),
    );
}

#[cfg(not(target_os = "android"))]
pub fn speak(text: &str, language: Language) {
    request("speak", json!({ "text": text, "language": language }));
}

#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub fn keep_awake(awake: bool) {
    request("awake", awake.into());
}

#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub fn buzz() {
    request("buzz", Value::Null);
}

/// Only a phone's own app lies under the system's bars, whose icons have to suit it.
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub fn show_theme(_: crate::app::documents::Theme) {}

#[cfg(target_arch = "wasm32")]
pub fn hand_out(file: &File) -> Result<Option<String>, String> {
    request(
        "export",
        json!({ "name": file.name, "type": file.media_type, "bytes": BASE64.encode(&file.bytes) }),
    );
    Ok(None)
}
