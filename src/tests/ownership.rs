//! What is half entered on one screen never turns up on another, or in another game.

use super::device::{MemoryStorage, Phone};
use crate::app::Intent;
use crate::app::screens::scoring::ScoreKey;
use crate::app::screens::{EditionIntent, FormIntent, Route, ScoreIntent, Screen, SeatingIntent};
use crate::score::PlayerId;

#[test]
fn a_partner_who_was_picked_in_one_game_is_nobodys_in_the_next() {
    let mut phone = Phone::new(0);
    phone.fill_in(FormIntent::Teams(true));
    phone.start_game();
    phone.tap(Route::Seating);
    phone.tap(SeatingIntent::TogglePartner(PlayerId(0)));

    phone.tap(Route::Home);
    phone.fill_in(FormIntent::Teams(false));
    phone.start_game();
    phone.tap(Route::Seating);
    phone.tap_all([SeatingIntent::TypeName("Eve".into()), SeatingIntent::Join]);
    let standings = phone.app.game().unwrap().standings();
    assert_eq!(standings.seated().len(), 5);
    assert!(!standings.has_teams());
}

fn points_being_corrected(phone: &Phone) -> u32 {
    let Screen::Correction { draft, .. } = phone.app.screens().top() else { panic!() };
    draft.outcome().sum(|_| true)
}

fn with_a_correction_left_by_back(storage: &MemoryStorage) -> Phone {
    let mut phone = Phone::open(storage.clone(), 0);
    phone.start_game();
    phone.score(0, 100);
    phone.tap(Route::Correction(0));
    phone.tap_all([ScoreKey::Erase, ScoreKey::Card(7)]);
    phone.tap(Intent::Back);
    phone
}

#[test]
fn a_correction_that_is_left_reopens_as_the_saved_round() {
    let storage = MemoryStorage::default();
    let mut phone = with_a_correction_left_by_back(&storage);
    phone.tap(Route::Correction(0));
    assert_eq!(points_being_corrected(&phone), 100);

    let mut restarted = Phone::open(storage, 1);
    restarted.resume();
    restarted.tap(Route::Correction(0));
    assert_eq!(points_being_corrected(&restarted), 100);
}

#[test]
fn a_correction_that_is_left_is_offered_back_but_only_in_its_own_game() {
    let mut phone = with_a_correction_left_by_back(&MemoryStorage::default());
    let (_, take_it_up) = phone.app.notices().notice().unwrap().action.clone().unwrap();
    phone.tap(take_it_up.clone());
    assert_eq!(points_being_corrected(&phone), 7);
    phone.tap(ScoreIntent::Save);
    assert_eq!(phone.history(), ["Player 1 leads with 7"]);

    phone.start_game();
    phone.score(0, 30);
    phone.tap(take_it_up);
    assert_eq!(phone.app.route(), Route::Table);
}

#[test]
fn a_correction_that_is_left_for_another_is_offered_back_too() {
    let mut phone = Phone::new(0);
    phone.start_game();
    phone.score(0, 100);
    phone.score(1, 30);
    phone.tap(Route::Correction(0));
    phone.tap(ScoreKey::Card(7));
    phone.tap(Route::Correction(1));
    let (_, take_it_up) = phone.app.notices().notice().unwrap().action.clone().unwrap();
    phone.tap(take_it_up);
    assert_eq!(points_being_corrected(&phone), 107);
    phone.tap(Intent::Back);
    assert_eq!(phone.app.route(), Route::Table);
}

#[test]
fn late_taps_on_the_dealt_games_form_neither_change_nor_start_the_other() {
    let mut phone = Phone::new(0);
    phone.tap(Route::PlaySetup);
    phone.start_game();
    let before = phone.app.library().clone();
    phone.tap_all([FormIntent::AddBot.into(), Intent::StartGame]);
    assert_eq!((phone.app.route(), phone.keys().len()), (Route::Play, 1));
    assert_eq!(*phone.app.library(), before);
}

#[test]
fn an_edition_that_is_only_looked_at_leaves_nothing() {
    let mut phone = Phone::new(0);
    phone.tap(Route::Setup);
    let before = phone.app.library().clone();
    for _ in 0..3 {
        phone.tap(EditionIntent::New);
        assert_eq!(phone.app.route(), Route::Points);
        phone.tap(Intent::Back);
    }
    assert_eq!(*phone.app.library(), before);
}
