//! When the web app says that the browser may erase its games.

use super::device::{Memory, Phone};
use crate::app::exchange::Format;
use crate::app::form::FormIntent;
use crate::app::storage_advice::{Browser, BrowserKind};
use crate::app::{Intent, Screen};

const SAFARI: Browser =
    Browser { kind: BrowserKind::Ios, is_persistent: false, is_installed: false, offers_install: false };
const CHROME: Browser = Browser { kind: BrowserKind::Other, ..SAFARI };

fn visit(storage: &Memory, browser: Browser) -> Phone {
    let mut phone = Phone::open(storage.clone(), 0);
    phone.tap(Intent::Browser(browser));
    phone
}

fn after_a_round(storage: &Memory, browser: Browser) -> Phone {
    let mut phone = visit(storage, browser);
    phone.tap(FormIntent::Start);
    phone.score(0, 20);
    phone
}

#[test]
fn it_comes_with_the_first_finished_round_and_stays_out_of_other_screens() {
    let mut phone = visit(&Memory::default(), SAFARI);
    phone.tap(FormIntent::Start);
    assert!(!phone.app.advises_on_storage());
    phone.score(0, 20);
    assert!(phone.app.advises_on_storage());
    phone.tap(Screen::Sheet);
    assert!(!phone.app.advises_on_storage());
    phone.tap(Screen::Home);
    assert!(phone.app.advises_on_storage());
}

#[test]
fn it_is_given_only_where_the_games_are_at_risk() {
    let advises = |browser| after_a_round(&Memory::default(), browser).app.advises_on_storage();
    assert!(advises(CHROME) && advises(Browser { is_installed: true, ..CHROME }));
    assert!(!advises(Browser { is_persistent: true, ..CHROME }));
    assert!(!advises(Browser { is_installed: true, ..SAFARI }));

    let mut native = Phone::new(0);
    native.tap(FormIntent::Start);
    native.score(0, 20);
    assert!(!native.app.advises_on_storage());
}

#[test]
fn once_read_or_dismissed_it_never_comes_back() {
    for answer in [Intent::DismissStorageAdvice, Screen::KeepGames.into()] {
        let storage = Memory::default();
        after_a_round(&storage, SAFARI);
        let mut next_evening = visit(&storage, SAFARI);
        assert!(next_evening.app.advises_on_storage());
        next_evening.tap(answer);
        assert!(!visit(&storage, SAFARI).app.advises_on_storage());
    }
}

#[test]
fn a_backup_does_not_silence_it_in_another_browser() {
    let mut old = after_a_round(&Memory::default(), CHROME);
    old.tap(Intent::DismissStorageAdvice);
    let mut new = visit(&Memory::default(), SAFARI);
    new.import(old.export(Format::Backup)).unwrap();
    new.tap(Screen::Home);
    assert!(new.app.advises_on_storage());
}

#[test]
fn only_an_empty_app_with_storage_of_its_own_offers_to_bring_games() {
    let offers = |browser| visit(&Memory::default(), browser).app.offers_to_bring_games();
    let installed = Browser { is_installed: true, ..SAFARI };
    assert!(offers(installed) && !offers(SAFARI) && !offers(Browser { is_installed: true, ..CHROME }));
    assert!(!after_a_round(&Memory::default(), installed).app.offers_to_bring_games());
}
