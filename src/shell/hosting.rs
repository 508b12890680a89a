//! Starts and stops the live table's server.

use super::Runner;
use crate::app::Intent;
use crate::app::live::{GuestView, LiveIntent, Visit};
use crate::lan::{self, Address, Authority};
use crate::words::{Language, say};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use tokio::sync::watch;
use tokio::task::JoinHandle;

#[derive(Default)]
pub struct Hosting {
    pub changes: watch::Sender<()>,
    address: OnceLock<Address>,
    server: Mutex<Option<JoinHandle<()>>>,
}

impl Runner {
    pub fn host_at(&self, address: Address) {
        _ = self.hosting.address.set(address);
    }

    pub(super) fn serve(&self, table: Option<(String, u16)>, language: Language) {
        let mut server = self.hosting.server.lock().unwrap_or_else(PoisonError::into_inner);
        server.take().inspect(|old| old.abort());
        let Some((key, last_port)) = table else { return };
        let runner = self.clone();
        *server = Some(tokio::spawn(async move {
            let address = runner.hosting.address.get().copied().unwrap_or_default();
            match language.speaking(|| address.or_from_environment()?.listen(last_port)) {
                Ok((listener, origin)) => {
                    let link = format!("http://{origin}/t/{key}");
                    runner.dispatch(LiveIntent::Listening(Ok((link, origin.port()))).into());
                    lan::serve(listener, key, Arc::new(runner)).await;
                }
                Err(reason) => runner.dispatch(LiveIntent::Listening(Err(reason)).into()),
            }
        }));
    }
}

impl Address {
    fn or_from_environment(self) -> Result<Self, String> {
        match std::env::var("FACEDOWN_BIND") {
            Ok(text) if self.ip.is_none() && !text.is_empty() => {
                Ok(Self { ip: Some(text.parse().map_err(|_| say!("live-bad-address", address = text))?), ..self })
            }
            _ => Ok(self),
        }
    }
}

impl Authority for Runner {
    fn visit(&self, visitor: u64, visit: Visit) {
        self.dispatch(Intent::Visit(visitor, visit));
    }

    fn view(&self, visitor: u64) -> Option<GuestView> {
        self.app().guest_view(visitor)
    }

    fn changes(&self) -> watch::Receiver<()> {
        self.hosting.changes.subscribe()
    }
}
