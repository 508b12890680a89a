//! Where guests reach the table: what the server is asked for, and what it reports.

use crate::app::documents::LiveTable;
use std::net::{IpAddr, SocketAddr};

#[derive(Clone, Debug, PartialEq)]
pub struct Serving {
    pub key: String,
    /// Taken if it is free.
    pub port: u16,
    /// Taken while this device has it.
    pub chosen_ip: Option<IpAddr>,
}

impl Serving {
    pub(super) fn of(table: &LiveTable) -> Self {
        Self { key: table.key.clone(), port: table.port, chosen_ip: table.chosen_ip }
    }
}

/// A local network that this device is on.
#[derive(Clone, Debug, PartialEq)]
pub struct LocalNetwork {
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
    pub networks: Vec<LocalNetwork>,
}
