//! Documents in the browser's IndexedDB.

use crate::store::{Storage, Write};
use crate::words::say;
use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

const STORE: &str = "documents";

pub struct IndexedDb(RefCell<Option<Rc<Database>>>);

impl IndexedDb {
    pub fn of_this_device() -> Self {
        Self(RefCell::default())
    }

    async fn database(&self) -> Result<Rc<Database>, idb::Error> {
        if let Some(open) = self.0.borrow().clone() {
            return Ok(open);
        }
        let mut request = Factory::new()?.open("facedown", Some(1))?;
        request.on_upgrade_needed(|event| {
            // If this fails, the first read says so.
            if let Ok(database) = event.database() {
                _ = database.create_object_store(STORE, ObjectStoreParams::new());
            }
        });
        let open = Rc::new(request.await?);
        self.0.replace(Some(open.clone()));
        Ok(open)
    }

    /// A browser closes the connection when the site's data is cleared, and may in the background.
    /// So a failure gets a second try on a new one.
    async fn attempt<T>(
        &self,
        mut work: impl AsyncFnMut(&Database) -> Result<T, idb::Error>,
    ) -> Result<T, String> {
        let mut once = async || {
            let done = async { work(&*self.database().await?).await }.await;
            if done.is_err() {
                self.0.replace(None);
            }
            done.map_err(|error| error.to_string())
        };
        match once().await {
            Err(_) => once().await,
            done => done,
        }
    }
}

fn as_bytes(value: &JsValue) -> Vec<u8> {
    value.as_string().unwrap_or_else(|| format!("{value:?}")).into_bytes()
}

fn reader(database: &Database) -> Result<ObjectStore, idb::Error> {
    database
        .transaction(&[STORE], TransactionMode::ReadOnly)?
        .object_store(STORE)
}

impl Storage for IndexedDb {
    async fn keys(&self) -> Result<Vec<String>, String> {
        let keys = self
            .attempt(async |database| reader(database)?.get_all_keys(None, None)?.await)
            .await?;
        Ok(keys.iter().filter_map(JsValue::as_string).collect())
    }

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let value = self
            .attempt(async |database| reader(database)?.get(JsValue::from_str(key))?.await)
            .await?;
        Ok(value.as_ref().map(as_bytes))
    }

    async fn change(
        &self,
        keys: &[String],
        mut decide: impl FnMut(&[Option<Vec<u8>>]) -> Vec<Write>,
    ) -> Result<(), String> {
        let committed = self.attempt(async |database| {
            let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite)?;
            let store = transaction.object_store(STORE)?;
            let mut found = Vec::new();
            for key in keys {
                found.push(store.get(JsValue::from_str(key))?.await?.as_ref().map(as_bytes));
            }
            for (key, new) in decide(&found) {
                let key = JsValue::from_str(&key);
                match new.map(|new| JsValue::from_str(&String::from_utf8_lossy(&new))) {
                    Some(text) => _ = store.put(&text, Some(&key))?,
                    None => _ = store.delete(key)?,
                }
            }
            Ok(transaction.commit()?.await?.is_committed())
        });
        if committed.await? { Ok(()) } else { Err(say!("store-aborted")) }
    }
}
