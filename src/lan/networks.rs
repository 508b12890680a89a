//! This device's addresses on local networks, and which of them guests can most likely reach.

use crate::app::host::LocalNetwork;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// Parts of an interface's name, in lower case. Windows gives the name that its own settings show.
const MOBILE_DATA: &[&str] = &["rmnet", "ccmni", "pdp_ip", "seth_lte", "cellular"];
const TUNNELS: &[&str] =
    &["tun", "tap", "wg", "ipsec", "ppp", "vpn", "wireguard", "tailscale", "zerotier"];
const VIRTUAL_MACHINES: &[&str] = &[
    "docker",
    "podman",
    "br-",
    "virbr",
    "lxc",
    "lxd",
    "veth",
    "wsl",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
];
const WI_FI: &[&str] = &["wl", "wi-fi", "wifi", "en0"];

/// Windows calls VirtualBox's adapter "Ethernet 2" or so, and only its address gives it away.
const VIRTUALBOX: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

struct Interface {
    name: String,
    ip: Ipv4Addr,
    is_up: bool,
    is_point_to_point: bool,
}

/// From the likeliest to the least likely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    DefaultRoute,
    WiFi,
    Other,
    VirtualMachine,
    Tunnel,
}

impl Interface {
    fn is_named(&self, parts: &[&str]) -> bool {
        let name = self.name.to_lowercase();
        parts.iter().any(|part| name.contains(part))
    }

    fn is_on_a_local_network(&self) -> bool {
        self.is_up && self.ip.is_private() && !self.is_named(MOBILE_DATA)
    }

    /// A VPN takes the default route, and still leads to no guest. A virtual adapter that has it is
    /// a bridge to the real network.
    fn kind(&self, default_route: Option<IpAddr>) -> Kind {
        if self.is_point_to_point || self.is_named(TUNNELS) {
            Kind::Tunnel
        } else if default_route == Some(self.ip.into()) {
            Kind::DefaultRoute
        } else if self.ip == VIRTUALBOX || self.is_named(VIRTUAL_MACHINES) {
            Kind::VirtualMachine
        } else if self.is_named(WI_FI) {
            Kind::WiFi
        } else {
            Kind::Other
        }
    }
}

/// The likeliest comes first.
pub fn of_this_device() -> Vec<LocalNetwork> {
    let mut interfaces = Vec::new();
    for found in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(ip) = found.ip() {
            let is_up = found.is_oper_up();
            let is_point_to_point = found.is_p2p();
            interfaces.push(Interface { name: found.name, ip, is_up, is_point_to_point });
        }
    }
    ranked(interfaces, default_route())
}

/// The address that this device would use to reach the internet. Connecting a UDP socket only looks
/// the route up, and sends nothing.
fn default_route() -> Option<IpAddr> {
    const RESERVED_FOR_EXAMPLES: Ipv4Addr = Ipv4Addr::new(198, 51, 100, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((RESERVED_FOR_EXAMPLES, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Empty where there are only virtual machines and tunnels, since a code for one of those would
/// lead nowhere.
fn ranked(mut interfaces: Vec<Interface>, default_route: Option<IpAddr>) -> Vec<LocalNetwork> {
    interfaces.retain(Interface::is_on_a_local_network);
    interfaces.sort_by_key(|interface| interface.kind(default_route));
    if interfaces
        .first()
        .is_some_and(|best| best.kind(default_route) >= Kind::VirtualMachine)
    {
        return Vec::new();
    }
    interfaces
        .into_iter()
        .map(|interface| LocalNetwork { name: interface.name, ip: interface.ip.into() })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn up(name: &str, ip: &str) -> Interface {
        Interface {
            name: name.into(),
            ip: ip.parse().unwrap(),
            is_up: true,
            is_point_to_point: false,
        }
    }

    fn names(interfaces: Vec<Interface>, default_route: Option<&str>) -> Vec<String> {
        let default_route = default_route.map(|ip| ip.parse().unwrap());
        ranked(interfaces, default_route)
            .into_iter()
            .map(|network| network.name)
            .collect()
    }

    fn windows_laptop() -> Vec<Interface> {
        vec![
            up("vEthernet (WSL (Hyper-V firewall))", "172.22.96.1"),
            up("Ethernet 2", "192.168.56.1"),
            up("VMware Network Adapter VMnet8", "192.168.142.1"),
            Interface { is_up: false, ..up("Ethernet", "192.168.1.20") },
            up("Wi-Fi", "10.0.0.7"),
        ]
    }

    #[test]
    fn wi_fi_beats_virtual_adapters_and_those_that_are_down_with_or_without_the_internet() {
        let expected = [
            "Wi-Fi",
            "vEthernet (WSL (Hyper-V firewall))",
            "Ethernet 2",
            "VMware Network Adapter VMnet8",
        ];
        assert_eq!(names(windows_laptop(), Some("10.0.0.7")), expected);
        assert_eq!(names(windows_laptop(), None), expected);
    }

    #[test]
    fn the_default_route_wins_whatever_its_name() {
        let interfaces = vec![up("wlan0", "192.168.4.1"), up("vEthernet (External)", "10.0.0.2")];
        assert_eq!(names(interfaces, Some("10.0.0.2")), ["vEthernet (External)", "wlan0"]);
    }

    #[test]
    fn a_vpn_with_the_default_route_comes_last() {
        let nameless = Interface { is_point_to_point: true, ..up("office", "10.9.0.2") };
        assert_eq!(
            names(vec![nameless, up("eth0", "192.168.1.7")], Some("10.9.0.2")),
            ["eth0", "office"]
        );
        let named = vec![up("ProtonVPN", "10.2.0.2"), up("WLAN", "192.168.178.20")];
        assert_eq!(names(named, Some("10.2.0.2")), ["WLAN", "ProtonVPN"]);
    }

    #[test]
    fn a_phone_on_mobile_data_offers_only_its_hotspot() {
        let android = vec![up("rmnet_data0", "10.4.4.4"), up("ap0", "192.168.43.1")];
        assert_eq!(names(android, Some("10.4.4.4")), ["ap0"]);
        let iphone = vec![up("pdp_ip0", "10.4.4.4"), up("bridge100", "172.20.10.1")];
        assert_eq!(names(iphone, Some("10.4.4.4")), ["bridge100"]);
    }

    #[test]
    fn a_device_with_no_real_local_network_has_no_address() {
        let interfaces =
            vec![up("lo", "127.0.0.1"), up("docker0", "172.17.0.1"), up("eth0", "203.0.113.9")];
        assert_eq!(names(interfaces, Some("203.0.113.9")), [""; 0]);
    }
}
