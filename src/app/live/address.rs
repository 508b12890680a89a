//! Where guests reach the table: what the server is asked for, and what it reports.

use super::Live;
use crate::app::{App, Effect};
use crate::words::say;
use std::net::{IpAddr, SocketAddr};

#[derive(Clone, Debug, PartialEq)]
pub struct Serving {
    pub key: String,
    /// Taken if it is free.
    pub port: u16,
    /// Taken while this device has it.
    pub chosen_ip: Option<IpAddr>,
}

/// A local network that this device is on.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// The system's name for the adapter.
    pub name: String,
    pub ip: IpAddr,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listening {
    pub link: String,
    /// The address and port in the link.
    pub origin: SocketAddr,
    /// What the host can pick from.
    pub networks: Vec<Network>,
}

impl Live {
    pub(super) fn serving(&self) -> Serving {
        Serving { key: self.key.clone(), port: self.port, chosen_ip: self.chosen_ip }
    }
}

impl App {
    pub fn listening(&self) -> Option<&Listening> {
        self.hosting.as_ref()?.server.as_ref()?.as_ref().ok()
    }

    /// Says why guests cannot reach a table that they could reach before.
    pub fn outage(&self) -> Option<String> {
        let reason = self.hosting.as_ref()?.server.as_ref()?.as_ref().err()?;
        Some(say!("live-outage", reason = reason))
    }

    /// A table that never opened is given up. One that did open waits, since Wi-Fi takes a while to come back.
    pub(super) fn note_listening(&mut self, outcome: Result<Listening, String>) {
        let (Some(live), Some(hosting)) = (&mut self.live, &mut self.hosting) else { return };
        match &outcome {
            Ok(listening) => live.port = listening.origin.port(),
            Err(reason) if hosting.server.is_none() => {
                self.stop_hosting();
                self.warn(say!("live-cannot-listen", reason = reason));
                return;
            }
            Err(_) => {}
        }
        hosting.server = Some(outcome);
    }

    pub(super) fn use_address(&mut self, ip: IpAddr) {
        if let Some(live) = &mut self.live
            && self.hosting.is_some()
        {
            live.chosen_ip = Some(ip);
            self.effects.push(Effect::Host(Some(live.serving())));
        }
    }
}
