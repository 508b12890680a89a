//! Every document says what it is, and in which version of the format.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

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

pub struct Unsealed<'a> {
    pub kind: String,
    data: &'a RawValue,
}

impl Unsealed<'_> {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        serde_json::from_slice(self.data.get().as_bytes()).map_err(|_| Unreadable::Damaged)
    }
}

pub fn unseal(bytes: &[u8]) -> Result<Unsealed<'_>, Unreadable> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Envelope<Option<&RawValue>>>(bytes) {
        Ok(Envelope { facedown, version: VERSION, data: Some(data) }) => Ok(Unsealed { kind: facedown, data }),
        Ok(envelope) if envelope.version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
