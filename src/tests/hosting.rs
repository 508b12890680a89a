//! What the host sees of the live table's address.

use super::device::{MemoryStorage, Phone};
use crate::app::host::{Listening, LiveIntent, LocalNetwork, Serving};
use crate::app::screens::Route;
use crate::app::{Intent, Request};
use crate::ui::tests::offered;

fn listening_on(ip: &str) -> LiveIntent {
    let network =
        |name: &str, ip: &str| LocalNetwork { name: name.into(), ip: ip.parse().unwrap() };
    let networks = vec![network("Wi-Fi", "10.0.0.7"), network("Ethernet", "192.168.1.20")];
    let origin = format!("{ip}:4000").parse().unwrap();
    LiveIntent::Listening(Ok(Listening {
        link: format!("http://{origin}/t/key"),
        origin,
        networks,
    }))
}

fn hosting(storage: MemoryStorage) -> Phone {
    let mut phone = Phone::open(storage, 0);
    phone.start_game();
    phone.tap(Intent::OpenLiveTable);
    phone
}

fn serving(requests: Vec<Request>) -> Serving {
    let [Request::Serve(Some(serving))] = &requests[..] else { panic!("{requests:?}") };
    serving.clone()
}

#[test]
fn the_host_picks_another_address_and_a_restart_keeps_it() {
    let storage = MemoryStorage::default();
    let mut phone = hosting(storage.clone());
    phone.tap(listening_on("10.0.0.7"));
    let cable = "192.168.1.20".parse().unwrap();
    assert!(offered(&phone.app).contains(&LiveIntent::UseAddress(cable).into()));
    let asked = serving(phone.tap(LiveIntent::UseAddress(cable)));
    assert_eq!((asked.chosen_ip, asked.port), (Some(cable), 4000));

    let mut restarted = Phone::open(storage, 1);
    let game = restarted.keys().remove(0);
    assert_eq!(serving(restarted.tap(Intent::OpenGame(game))), asked);
}

#[test]
fn a_late_pick_does_not_host_a_table_that_was_stopped() {
    let mut phone = hosting(MemoryStorage::default());
    phone.tap(LiveIntent::Stop);
    assert_eq!(phone.tap(LiveIntent::UseAddress("10.0.0.7".parse().unwrap())), []);
}

#[test]
fn a_table_that_was_open_outlasts_an_outage() {
    let mut phone = hosting(MemoryStorage::default());
    phone.tap(listening_on("10.0.0.7"));
    assert_eq!(phone.tap(LiveIntent::Listening(Err("no Wi-Fi".into()))), []);
    assert_eq!((phone.app.route(), phone.app.hosted().unwrap().listening()), (Route::Host, None));
    assert!(phone.app.hosted().unwrap().outage().unwrap().contains("no Wi-Fi"));
    phone.tap(listening_on("10.0.0.7"));
    assert_eq!(phone.app.hosted().unwrap().outage(), None);
}

#[test]
fn a_table_that_never_opened_is_given_up_with_the_reason() {
    let mut phone = hosting(MemoryStorage::default());
    assert_eq!(phone.tap(LiveIntent::Listening(Err("no Wi-Fi".into()))), [Request::Serve(None)]);
    assert!(phone.app.hosted().is_none() && phone.app.notices().warnings()[0].contains("no Wi-Fi"));
}
