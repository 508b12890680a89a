//! Keeps a table listening while the device sleeps, wakes and changes networks.

use super::door::Door;
use super::{Address, Authority};
use crate::app::host::{Listening, LocalNetwork, Serving};
use crate::words::Language;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Notify;
use tokio::time::sleep;

/// Between looks at the device's networks, and between tries to listen.
const PAUSE: Duration = Duration::from_secs(2);

pub struct Server {
    pub table: Serving,
    pub address: Address,
    /// For the reason that it cannot listen.
    pub language: Language,
    /// Lists the device's networks, the likeliest first.
    pub find_networks: Box<dyn Fn() -> Vec<LocalNetwork> + Send + Sync>,
    /// Fires when the app is back from the background. iOS closes a suspended app's sockets, and
    /// tokio then waits on the listener for ever, with no error.
    pub resumed: Arc<Notify>,
}

impl Server {
    /// Runs until it is dropped.
    pub async fn run(mut self, authority: Arc<dyn Authority>) {
        let mut door = Door::new(&self.table.key, authority.clone());
        loop {
            let networks = self.networks();
            let local = self.choose_among(&networks);
            match self.language.speaking(|| self.address.listen(local, self.table.port)) {
                Ok((listener, origin)) => {
                    // Guests hold a link with this address and port, so the next listener tries
                    // them first.
                    self.table.port = origin.port();
                    self.table.chosen_ip.get_or_insert(origin.ip());
                    let link = format!("http://{origin}/t/{}", self.table.key);
                    authority.listening(Ok(Listening { link, origin, networks: networks.clone() }));
                    tokio::select! {
                        () = door.serve(listener) => {}
                        () = self.resumed.notified() => {}
                        () = self.networks_change_from(&networks) => {}
                    }
                }
                Err(reason) => {
                    authority.listening(Err(reason));
                    sleep(PAUSE).await;
                }
            }
        }
    }

    fn networks(&self) -> Vec<LocalNetwork> {
        if self.address.is_fixed() { Vec::new() } else { (self.find_networks)() }
    }

    fn choose_among(&self, networks: &[LocalNetwork]) -> Option<IpAddr> {
        let chosen = networks.iter().find(|network| Some(network.ip) == self.table.chosen_ip);
        chosen.or(networks.first()).map(|network| network.ip)
    }

    async fn networks_change_from(&self, known: &[LocalNetwork]) {
        loop {
            sleep(PAUSE).await;
            if self.networks() != known {
                return;
            }
        }
    }
}
