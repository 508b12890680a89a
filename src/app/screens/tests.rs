use super::editions::{self, EditionIntent};
use super::seating::{self, Newcomer, SeatingIntent};
use super::{Panel, Route, Screen, Screens};
use crate::app::documents::Documents;
use crate::app::documents::tests::with_open_game;
use crate::app::{Context, Device};

const ONE_ROUND: &str = "players: Ana, Ben, Cy\nround\nAna out\nleft 10";

fn by_way_of(routes: &[Route], documents: &Documents) -> Screens {
    let mut screens = Screens::default();
    for &route in routes {
        screens.go(route, documents, &Device::default(), 0);
    }
    screens
}

#[test]
fn back_closes_the_panel_and_then_each_screen() {
    let documents = with_open_game(ONE_ROUND);
    let mut screens = by_way_of(&[Route::Table, Route::Sheet], &documents);
    screens.show_panel(Panel::Record);
    assert_eq!(screens.depth(), 3);
    for route in [Route::Sheet, Route::Table, Route::Home, Route::Home] {
        screens.back(&documents, &mut Context::for_test());
        assert_eq!((screens.top().route(), screens.panel()), (route, None));
    }
}

#[test]
fn a_screen_that_is_open_below_is_gone_back_to() {
    let routes = [Route::Table, Route::Sheet, Route::Share, Route::Sheet];
    let screens = by_way_of(&routes, &with_open_game(ONE_ROUND));
    assert_eq!((screens.top().route(), screens.depth()), (Route::Sheet, 2));
}

#[test]
fn a_screen_with_nothing_to_show_does_not_stay() {
    let documents = with_open_game(ONE_ROUND);
    for route in [Route::Score, Route::Correction(1), Route::Result, Route::Preview, Route::Host] {
        let mut screens = by_way_of(&[Route::Table, route], &documents);
        screens.close_outdated(&documents, false);
        assert_eq!(screens.top().route(), Route::Table, "{route:?}");
    }
}

#[test]
fn what_is_typed_goes_with_its_screen_and_a_late_tap_does_nothing() {
    let cx = &mut Context::for_test();
    let mut documents = with_open_game(ONE_ROUND);
    let mut screens = by_way_of(&[Route::Table, Route::Seating], &documents);
    seating::update(SeatingIntent::TypeName("Dee".into()), &mut screens, &mut documents, cx)
        .unwrap();
    screens.back(&documents, cx);
    seating::update(SeatingIntent::Join, &mut screens, &mut documents, cx).unwrap();
    assert_eq!(documents.open_game().unwrap().names().0.len(), 3);

    screens.go(Route::Seating, &documents, &Device::default(), 0);
    assert!(
        matches!(screens.top(), Screen::Seating(draft) if draft.newcomer == Newcomer::default())
    );
}

#[test]
fn a_new_edition_is_stored_once_however_often_it_is_changed_or_made() {
    let cx = &mut Context::for_test();
    let mut documents = Documents::default();
    let mut screens = by_way_of(&[Route::Setup], &documents);
    let named =
        [EditionIntent::New, EditionIntent::Name("O".into()), EditionIntent::Name("Ours".into())];
    let blank_twice =
        [EditionIntent::New, EditionIntent::Done, EditionIntent::New, EditionIntent::Done];
    for intent in named.into_iter().chain([EditionIntent::Done]).chain(blank_twice) {
        editions::update(intent, &mut screens, &mut documents, cx);
    }
    let names: Vec<_> = documents
        .library()
        .editions
        .iter()
        .map(|edition| edition.name.as_deref())
        .collect();
    assert_eq!(names, [Some("Ours"), None]);
}
