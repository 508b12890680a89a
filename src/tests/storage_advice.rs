//! When the web app says that the browser may erase its games.

use super::device::{MemoryStorage, Phone};
use crate::app::exchange::Format;

use crate::app::Intent;
use crate::app::screens::Route;
use crate::app::storage_advice::{Browser, BrowserKind, offers_to_bring_games};

const SAFARI: Browser = Browser {
    kind: BrowserKind::Ios,
    is_persistent: false,
    is_installed: false,
    offers_install: false,
};
const CHROME: Browser = Browser { kind: BrowserKind::Other, ..SAFARI };

fn visit(storage: &MemoryStorage, browser: Browser) -> Phone {
    let mut phone = Phone::open(storage.clone(), 0);
    phone.tap(Intent::Browser(browser));
    phone
}

fn after_a_round(storage: &MemoryStorage, browser: Browser) -> Phone {
    let mut phone = visit(storage, browser);
    phone.start_game();
    phone.score(0, 20);
    phone
}

#[test]
fn it_comes_with_the_first_finished_round_and_stays_out_of_other_screens() {
    let mut phone = visit(&MemoryStorage::default(), SAFARI);
    phone.start_game();
    assert!(!phone.app.advises_on_storage());
    phone.score(0, 20);
    assert!(phone.app.advises_on_storage());
    phone.tap(Route::Sheet);
    assert!(!phone.app.advises_on_storage());
    phone.tap(Route::Home);
    assert!(phone.app.advises_on_storage());
}

#[test]
fn it_is_given_only_where_the_games_are_at_risk() {
    let advises = |browser| {
        after_a_round(&MemoryStorage::default(), browser)
            .app
            .advises_on_storage()
    };
    assert!(advises(CHROME) && advises(Browser { is_installed: true, ..CHROME }));
    assert!(!advises(Browser { is_persistent: true, ..CHROME }));
    assert!(!advises(Browser { is_installed: true, ..SAFARI }));

    let mut native = Phone::new(0);
    native.start_game();
    native.score(0, 20);
    assert!(!native.app.advises_on_storage());
}

#[test]
fn once_read_or_dismissed_it_never_comes_back() {
    for answer in [Intent::DismissStorageAdvice, Route::KeepGames.into()] {
        let storage = MemoryStorage::default();
        after_a_round(&storage, SAFARI);
        let mut next_evening = visit(&storage, SAFARI);
        assert!(next_evening.app.advises_on_storage());
        next_evening.tap(answer);
        assert!(!visit(&storage, SAFARI).app.advises_on_storage());
    }
}

#[test]
fn a_backup_does_not_silence_it_in_another_browser() {
    let mut old = after_a_round(&MemoryStorage::default(), CHROME);
    old.tap(Intent::DismissStorageAdvice);
    let mut new = visit(&MemoryStorage::default(), SAFARI);
    new.import(old.export(Format::Backup)).unwrap();
    new.tap(Route::Home);
    assert!(new.app.advises_on_storage());
}

#[test]
fn only_an_empty_app_with_storage_of_its_own_offers_to_bring_games() {
    let is_offered =
        |phone: Phone| offers_to_bring_games(phone.app.device().browser, phone.app.documents());
    let offers = |browser| is_offered(visit(&MemoryStorage::default(), browser));
    let installed = Browser { is_installed: true, ..SAFARI };
    assert!(
        offers(installed) && !offers(SAFARI) && !offers(Browser { is_installed: true, ..CHROME })
    );
    assert!(!is_offered(after_a_round(&MemoryStorage::default(), installed)));
}
