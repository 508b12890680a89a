//! Where the server listens, and the address that guests are given.

use crate::words::say;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use tokio::net::{TcpListener, TcpSocket};

#[derive(Clone, Copy, Debug, Default)]
pub struct Address {
    /// None is this device's address on the local network, and on no other.
    pub ip: Option<IpAddr>,
    /// None or 0 is the last table's if that is free, so that its guests find their way back, or else any.
    pub port: Option<u16>,
}

/// The likeliest to be the home's Wi-Fi, of the interfaces' names and addresses.
fn local_network(interfaces: impl IntoIterator<Item = (String, IpAddr)>) -> Option<IpAddr> {
    const ELSEWHERE: [&str; 11] =
        ["rmnet", "ccmni", "pdp_ip", "tun", "utun", "wg", "docker", "br-", "virbr", "veth", "vmnet"];
    let private = interfaces.into_iter().filter_map(|(name, ip)| match ip {
        IpAddr::V4(ip) if ip.is_private() && !ELSEWHERE.iter().any(|start| name.starts_with(start)) => Some(ip),
        _ => None,
    });
    private.max_by_key(|ip| ip.octets()[0]).map(Into::into)
}

fn this_network() -> Option<IpAddr> {
    local_network(
        if_addrs::get_if_addrs().into_iter().flatten().map(|interface| (interface.name.clone(), interface.ip())),
    )
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port, and a restart does not need it there.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(128)
}

impl Address {
    /// Also gives the address to put in the link.
    pub fn listen(self, last_port: u16) -> Result<(TcpListener, SocketAddr), String> {
        let ip = self.ip.or_else(this_network).ok_or_else(|| say!("live-no-network"))?;
        let port = self.port.filter(|&port| port != 0);
        let listener = match port {
            Some(port) => bind((ip, port).into()),
            None => bind((ip, last_port).into()).or_else(|_| bind((ip, 0).into())),
        };
        let listening = listener.and_then(|listener| Ok((listener.local_addr()?, listener)));
        let (mut origin, listener) =
            listening.map_err(|error| format!("{}: {error}", SocketAddr::new(ip, port.unwrap_or(0))))?;
        if ip.is_unspecified() {
            origin.set_ip(this_network().unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        Ok((listener, origin))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_homes_network_is_chosen_over_mobile_data_and_tunnels() {
        let chosen = |interfaces: &[(&str, &str)]| {
            let interfaces = interfaces.iter().map(|(name, ip)| (name.to_string(), ip.parse().unwrap()));
            super::local_network(interfaces).map(|ip| ip.to_string())
        };
        let elsewhere =
            [("lo", "127.0.0.1"), ("rmnet0", "10.4.4.4"), ("docker0", "172.17.0.1"), ("eth0", "203.0.113.9")];
        assert_eq!(chosen(&elsewhere), None);
        let home = [&elsewhere[..], &[("wlan0", "192.168.1.7"), ("eth1", "10.0.0.2")]].concat();
        assert_eq!(chosen(&home).as_deref(), Some("192.168.1.7"));
    }
}
