//! Where the server listens, and the address that guests are given.

use crate::words::say;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use tokio::net::{TcpListener, TcpSocket};

/// What the command line or the environment asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Address {
    /// None is this device's address on the local network, and on no other.
    pub ip: Option<IpAddr>,
    /// None or 0 is the last table's if that is free, so that its guests find their way back, or
    /// else any.
    pub port: Option<u16>,
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port, and a restart does not need it
    // there.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(128)
}

impl Address {
    /// Whether the link holds this very address, whatever networks the device is on.
    pub(super) fn is_fixed(self) -> bool {
        self.ip.is_some_and(|ip| !ip.is_unspecified())
    }

    /// `local` is this device's address on the local network. Also gives the address to put in the
    /// link.
    pub(super) fn listen(
        self,
        local: Option<IpAddr>,
        last_port: u16,
    ) -> Result<(TcpListener, SocketAddr), String> {
        let ip = self.ip.or(local).ok_or_else(|| say!("live-no-network"))?;
        let port = self.port.filter(|&port| port != 0);
        let listener = match port {
            Some(port) => bind((ip, port).into()),
            None => bind((ip, last_port).into()).or_else(|_| bind((ip, 0).into())),
        };
        let listening = listener.and_then(|listener| Ok((listener.local_addr()?, listener)));
        let (mut origin, listener) = listening
            .map_err(|error| format!("{}: {error}", SocketAddr::new(ip, port.unwrap_or(0))))?;
        if ip.is_unspecified() {
            origin.set_ip(local.unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        Ok((listener, origin))
    }
}
