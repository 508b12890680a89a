//! Documents in the browser's IndexedDB.

use crate::store::Storage;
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
            _ = event.database().map(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
        });
        let open = Rc::new(request.await?);
        self.0.replace(Some(open.clone()));
        Ok(open)
    }

    /// A browser can close the connection of a page in the background, so a failure opens a new one next time.
    async fn attempt<T>(&self, work: impl AsyncFnOnce(&Database) -> Result<T, idb::Error>) -> Result<T, String> {
        let done = async { work(&*self.database().await?).await }.await;
        done.inspect_err(|_| _ = self.0.take()).map_err(|error| error.to_string())
    }

    async fn change(&self, change: impl FnOnce(&ObjectStore) -> Result<(), idb::Error>) -> Result<(), String> {
        let committed = self.attempt(async |database| {
            let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite)?;
            change(&transaction.object_store(STORE)?)?;
            Ok(transaction.commit()?.await?.is_committed())
        });
        if committed.await? { Ok(()) } else { Err(say!("store-aborted")) }
    }
}

fn reader(database: &Database) -> Result<ObjectStore, idb::Error> {
    database.transaction(&[STORE], TransactionMode::ReadOnly)?.object_store(STORE)
}

impl Storage for IndexedDb {
    async fn keys(&self) -> Result<Vec<String>, String> {
        let keys = self.attempt(async |database| reader(database)?.get_all_keys(None, None)?.await).await?;
        Ok(keys.iter().filter_map(JsValue::as_string).collect())
    }

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let value = self.attempt(async |database| reader(database)?.get(JsValue::from_str(key))?.await).await?;
        Ok(value.map(|value| value.as_string().unwrap_or_else(|| format!("{value:?}")).into_bytes()))
    }

    async fn write(&self, key: &str, bytes: &[u8]) -> Result<(), String> {
        let text = JsValue::from_str(&String::from_utf8_lossy(bytes));
        self.change(|store| store.put(&text, Some(&key.into())).map(drop)).await
    }

    async fn remove(&self, key: &str) -> Result<(), String> {
        self.change(|store| store.delete(JsValue::from_str(key)).map(drop)).await
    }
}
