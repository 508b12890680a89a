//! Starts and stops the live table's server.

use super::Runner;
use crate::app::Intent;
use crate::app::host::{GuestView, Listening, LiveIntent, Serving, Visit};
use crate::lan::{Address, Authority, Server, networks};
use crate::words::{Language, say};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use tokio::sync::{Notify, watch};
use tokio::task::JoinHandle;

#[derive(Default)]
pub struct Hosting {
    pub changes: watch::Sender<()>,
    address: OnceLock<Address>,
    server: Mutex<Option<JoinHandle<()>>>,
    resumed: Arc<Notify>,
}

impl Runner {
    pub fn host_at(&self, address: Address) {
        _ = self.hosting.address.set(address);
    }

    /// For an app that is back from the background, where it may have lost its sockets.
    pub(super) fn listen_again(&self) {
        self.hosting.resumed.notify_waiters();
    }

    pub(super) fn serve(&self, table: Option<Serving>, language: Language) {
        let mut server = self.hosting.server.lock().unwrap_or_else(PoisonError::into_inner);
        let old = server.take();
        let runner = self.clone();
        if let Some(old) = &old {
            old.abort();
        }
        let Some(table) = table else { return };
        *server = Some(tokio::spawn(async move {
            // Its port is free only once it has ended.
            if let Some(old) = old {
                _ = old.await;
            }
            runner.run_server(table, language).await;
        }));
    }

    async fn run_server(self, table: Serving, language: Language) {
        let address = self.hosting.address.get().copied().unwrap_or_default();
        match language.speaking(|| address.or_from_environment()) {
            Ok(address) => {
                let find_networks = Box::new(networks::of_this_device);
                let resumed = self.hosting.resumed.clone();
                Server { table, address, language, find_networks, resumed }
                    .run(Arc::new(self))
                    .await;
            }
            Err(reason) => self.listening(Err(reason)),
        }
    }
}

impl Address {
    fn or_from_environment(self) -> Result<Self, String> {
        match std::env::var("FACEDOWN_BIND") {
            Ok(text) if self.ip.is_none() && !text.is_empty() => Ok(Self {
                ip: Some(text.parse().map_err(|_| say!("live-bad-address", address = text))?),
                ..self
            }),
            _ => Ok(self),
        }
    }
}

impl Authority for Runner {
    fn listening(&self, outcome: Result<Listening, String>) {
        self.dispatch(LiveIntent::Listening(outcome).into());
    }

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
