//! Every document says what it is, and in which version of its format. An older one is migrated as
//! it is read.

use crate::checksum::CRC_32;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_json::value::RawValue;

const FIRST_VERSION: usize = 1;

/// Turns a document's data into that of the next version. None says that it is damaged.
pub type Migration = fn(Value) -> Option<Value>;

pub trait Document: Serialize + DeserializeOwned {
    const KIND: &str;
    /// The first takes version 1 to version 2, and so on. Adding one raises the version that is
    /// written.
    const MIGRATIONS: &[Migration] = &[];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Fields<T> {
    #[serde(rename = "facedown")]
    kind: String,
    version: u64,
    #[serde(default)]
    data: T,
}

pub fn to_json<D: Document>(document: &D) -> Result<String, String> {
    let version = (FIRST_VERSION + D::MIGRATIONS.len()) as u64;
    serde_json::to_string(&Fields { kind: D::KIND.into(), version, data: document })
        .map_err(|error| error.to_string())
}

/// Tells one text of a document from another.
pub fn revision(bytes: &[u8]) -> u64 {
    ((bytes.len() as u64) << 32) | u64::from(CRC_32.checksum(bytes))
}

/// A document whose data has not been looked at yet.
pub struct Envelope<'a>(Fields<Option<&'a RawValue>>);

impl<'a> Envelope<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Unreadable> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        serde_json::from_slice(bytes).map(Self).map_err(|_| Unreadable::Damaged)
    }

    pub fn holds<D: Document>(&self) -> bool {
        self.0.kind == D::KIND
    }

    pub fn read<D: Document>(&self) -> Result<D, Unreadable> {
        let version = usize::try_from(self.0.version).map_err(|_| Unreadable::Newer)?;
        let already_done = version.checked_sub(FIRST_VERSION).ok_or(Unreadable::Damaged)?;
        let migrations = D::MIGRATIONS.get(already_done..).ok_or(Unreadable::Newer)?;
        let data = self.0.data.filter(|_| self.holds::<D>()).ok_or(Unreadable::Damaged)?;
        migrate_and_parse(data.get(), migrations).ok_or(Unreadable::Damaged)
    }
}

fn migrate_and_parse<D: Document>(json: &str, migrations: &[Migration]) -> Option<D> {
    if migrations.is_empty() {
        return serde_json::from_slice(json.as_bytes()).ok();
    }
    let mut data: Value = serde_json::from_slice(json.as_bytes()).ok()?;
    for migration in migrations {
        data = migration(data)?;
    }
    // By way of text, so that the program holds only one parser for each type.
    serde_json::from_slice(data.to_string().as_bytes()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    /// Version 1 was one number, and version 2 a list.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Scores {
        points: Vec<u64>,
    }

    impl Document for Scores {
        const KIND: &str = "scores";
        const MIGRATIONS: &[Migration] =
            &[|one| Some(json!([one.as_u64()?])), |list| Some(json!({ "points": list }))];
    }

    fn read(kind: &str, version: u64, data: Value) -> Result<Scores, Unreadable> {
        let text = json!({ "facedown": kind, "version": version, "data": data }).to_string();
        Envelope::open(text.as_bytes())?.read()
    }

    #[test]
    fn every_version_is_migrated_to_the_latest_which_is_the_one_written() {
        for (version, data) in [(1, json!(7)), (2, json!([7])), (3, json!({ "points": [7] }))] {
            assert_eq!(read("scores", version, data), Ok(Scores { points: vec![7] }));
        }
        assert!(
            to_json(&Scores { points: Vec::new() })
                .unwrap()
                .contains(r#""version":3"#)
        );
    }

    #[test]
    fn what_cannot_be_migrated_is_refused_by_name() {
        assert_eq!(read("scores", 4, Value::Null), Err(Unreadable::Newer));
        assert_eq!(read("scores", 0, json!(7)), Err(Unreadable::Damaged));
        assert_eq!(read("scores", 1, json!("seven")), Err(Unreadable::Damaged));
        assert_eq!(read("game", 1, json!(7)), Err(Unreadable::Damaged));
    }
}
