//! What the host sees of the live table's address.

use super::device::{Memory, Phone};
use crate::app::form::FormIntent;
use crate::app::live::{Listening, LiveIntent, Network, Serving};
use crate::app::{Effect, Screen};
use crate::ui::tests::offered;

fn listening_on(ip: &str) -> LiveIntent {
    let network = |name: &str, ip: &str| Network { name: name.into(), ip: ip.parse().unwrap() };
    let networks = vec![network("Wi-Fi", "10.0.0.7"), network("Ethernet", "192.168.1.20")];
    let origin = format!("{ip}:4000").parse().unwrap();
    LiveIntent::Listening(Ok(Listening { link: format!("http://{origin}/t/key"), origin, networks }))
}

fn hosting(storage: Memory) -> Phone {
    let mut phone = Phone::open(storage, 0);
    phone.tap(FormIntent::Start);
    phone.tap(LiveIntent::Open);
    phone
}

fn serving(effects: Vec<Effect>) -> Serving {
    let [Effect::Host(Some(serving))] = &effects[..] else { panic!("{effects:?}") };
    serving.clone()
}

#[test]
fn the_host_picks_another_address_and_a_restart_keeps_it() {
    let storage = Memory::default();
    let mut phone = hosting(storage.clone());
    phone.tap(listening_on("10.0.0.7"));
    let cable = "192.168.1.20".parse().unwrap();
    assert!(offered(&phone.app).contains(&LiveIntent::UseAddress(cable).into()));
    let asked = serving(phone.tap(LiveIntent::UseAddress(cable)));
    assert_eq!((asked.chosen_ip, asked.port), (Some(cable), 4000));

    let mut restarted = Phone::open(storage, 1);
    let game = restarted.keys().remove(0);
    assert_eq!(serving(restarted.tap(crate::app::Intent::OpenGame(game))), asked);
}

#[test]
fn a_late_pick_does_not_host_a_table_that_was_stopped() {
    let mut phone = hosting(Memory::default());
    phone.tap(LiveIntent::Stop);
    assert_eq!(phone.tap(LiveIntent::UseAddress("10.0.0.7".parse().unwrap())), []);
}

#[test]
fn a_table_that_was_open_outlasts_an_outage() {
    let mut phone = hosting(Memory::default());
    phone.tap(listening_on("10.0.0.7"));
    assert_eq!(phone.tap(LiveIntent::Listening(Err("no Wi-Fi".into()))), []);
    assert_eq!((phone.app.screen(), phone.app.listening()), (Screen::Host, None));
    assert!(phone.app.outage().unwrap().contains("no Wi-Fi"));
    phone.tap(listening_on("10.0.0.7"));
    assert_eq!(phone.app.outage(), None);
}

#[test]
fn a_table_that_never_opened_is_given_up_with_the_reason() {
    let mut phone = hosting(Memory::default());
    assert_eq!(phone.tap(LiveIntent::Listening(Err("no Wi-Fi".into()))), [Effect::Host(None)]);
    assert!(phone.app.hosted().is_none() && phone.app.warnings[0].contains("no Wi-Fi"));
}
