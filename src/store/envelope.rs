//! Every document says what it is, and in which version of the format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    facedown: String,
    version: u64,
    #[serde(default)]
    data: T,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn seal(kind: &str, data: &impl Serialize) -> Result<String, String> {
    serde_json::to_string(&Envelope { facedown: kind.into(), version: VERSION, data })
        .map_err(|error| error.to_string())
}

/// The document's kind and its data.
pub fn unseal(bytes: &[u8]) -> Result<(String, Value), Unreadable> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let envelope: Envelope<Value> = serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
    match envelope.version {
        0 => Err(Unreadable::Damaged),
        VERSION => Ok((envelope.facedown, envelope.data)),
        _ => Err(Unreadable::Newer),
    }
}
