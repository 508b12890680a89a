//! What only the page's own script can do. The script is `assets/page.js`.

use dioxus::document;

pub fn install() {
    document::eval(include_str!("../../assets/page.js"));
}

/// The text travels as JSON, so it is never read as script.
fn request(name: &str, text: &str) {
    let detail = serde_json::Value::from(text);
    document::eval(&format!("document.dispatchEvent(new CustomEvent('facedown-{name}', {{ detail: {detail} }}));"));
}

pub fn speak(text: &str) {
    request("speak", text);
}
