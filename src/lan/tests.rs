//! The server on real sockets. Linux has every address of 127.0.0.0/8 on loopback, so two of them
//! stand for two networks.

use super::door::Door;
use super::{Address, Authority, Server};
use crate::app::host::{GuestView, Listening, LocalNetwork, Serving, Visit};
use std::io::{Read, Write};
use std::net::{IpAddr, Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use tokio::runtime::Runtime;
use tokio::sync::{Notify, watch};

const WI_FI: IpAddr = IpAddr::V4(Ipv4Addr::new(127, 0, 0, 2));
const CABLE: IpAddr = IpAddr::V4(Ipv4Addr::new(127, 0, 0, 3));
/// Only so that a failing test ends.
const GIVE_UP: Duration = Duration::from_secs(60);

struct Reports(mpsc::Sender<Result<Listening, String>>);

impl Authority for Reports {
    fn listening(&self, outcome: Result<Listening, String>) {
        _ = self.0.send(outcome);
    }

    fn visit(&self, _: u64, _: Visit) {}

    fn view(&self, _: u64) -> Option<GuestView> {
        None
    }

    fn changes(&self) -> watch::Receiver<()> {
        watch::channel(()).1
    }
}

struct Host {
    networks: Arc<Mutex<Vec<IpAddr>>>,
    resumed: Arc<Notify>,
    reports: mpsc::Receiver<Result<Listening, String>>,
    _runtime: Runtime,
}

impl Host {
    fn start(networks: &[IpAddr], chosen_ip: Option<IpAddr>) -> Self {
        let networks = Arc::new(Mutex::new(networks.to_vec()));
        let seen = networks.clone();
        let network = |&ip: &IpAddr| LocalNetwork { name: String::new(), ip };
        let server = Server {
            table: Serving { key: "key".into(), port: 0, chosen_ip },
            address: Address::default(),
            language: Default::default(),
            find_networks: Box::new(move || seen.lock().unwrap().iter().map(network).collect()),
            resumed: Arc::default(),
        };
        let resumed = server.resumed.clone();
        let (sender, reports) = mpsc::channel();
        let runtime = Runtime::new().unwrap();
        runtime.spawn(server.run(Arc::new(Reports(sender))));
        Self { networks, resumed, reports, _runtime: runtime }
    }

    fn report(&self) -> Result<Listening, String> {
        self.reports.recv_timeout(GIVE_UP).unwrap()
    }

    /// The next address that it listens on, which has been seen to serve the table's page.
    fn origin(&self) -> SocketAddr {
        let origin = std::iter::repeat_with(|| self.report())
            .find_map(Result::ok)
            .unwrap()
            .origin;
        let mut guest = TcpStream::connect(origin).unwrap();
        guest.write_all(b"GET /t/key HTTP/1.1\r\nHost: table\r\n\r\n").unwrap();
        let mut page = String::new();
        guest.read_to_string(&mut page).unwrap();
        assert!(page.starts_with("HTTP/1.1 200"), "{page}");
        origin
    }

    fn move_to(&self, networks: &[IpAddr]) {
        *self.networks.lock().unwrap() = networks.to_vec();
    }
}

#[test]
fn back_from_the_background_it_listens_anew_under_the_same_link() {
    let host = Host::start(&[WI_FI], None);
    let origin = host.origin();
    host.resumed.notify_waiters();
    assert_eq!(host.origin(), origin);
}

#[test]
fn it_waits_for_the_wi_fi_to_come_back() {
    let host = Host::start(&[WI_FI], None);
    let origin = host.origin();
    host.move_to(&[]);
    host.resumed.notify_waiters();
    assert!(host.report().unwrap_err().contains("not on a local network"));
    host.move_to(&[WI_FI]);
    assert_eq!(host.origin(), origin);
}

#[test]
fn it_keeps_its_address_while_it_can_and_then_follows_the_device() {
    let host = Host::start(&[WI_FI], None);
    let origin = host.origin();
    host.move_to(&[CABLE, WI_FI]);
    assert_eq!(host.origin(), origin);
    host.move_to(&[CABLE]);
    assert_eq!(host.origin().ip(), CABLE);
}

#[test]
fn the_hosts_pick_beats_the_likeliest_address_unless_it_is_gone() {
    assert_eq!(Host::start(&[WI_FI, CABLE], Some(CABLE)).origin().ip(), CABLE);
    assert_eq!(Host::start(&[WI_FI], Some(CABLE)).origin().ip(), WI_FI);
}

#[test]
fn a_listener_that_the_system_has_shut_is_given_up() {
    let listener = TcpListener::bind((WI_FI, 0)).unwrap();
    listener.set_nonblocking(true).unwrap();
    let same_socket = TcpStream::from(OwnedFd::from(listener.try_clone().unwrap()));
    Runtime::new().unwrap().block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener).unwrap();
        same_socket.shutdown(Shutdown::Both).unwrap();
        let mut door = Door::new("key", Arc::new(Reports(mpsc::channel().0)));
        assert!(tokio::time::timeout(GIVE_UP, door.serve(listener)).await.is_ok());
    });
}
