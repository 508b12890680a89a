//! What a family does beside the straight path, tap by tap. The players are Ana, Ben, Cy and Dee.

mod asking;
mod boxes;
mod careless;
mod changes;
mod following;
mod rulings;
mod scores;

use super::device::Phone;
use crate::app::Intent;
use crate::app::screens::{Route, Screen};
use crate::app::table::TablePanel;
use crate::referee::Seat;
use crate::score::PlayerId;
use crate::ui::tests::screen_as_html;
use crate::words;

const ANA: usize = 0;
const BEN: usize = 1;
const CY: usize = 2;
const DEE: usize = 3;

/// `rest` is what follows the players in a record.
fn table(edition: &str, rest: &str) -> Phone {
    let mut phone = Phone::new(0);
    phone.sit_down_to(&format!("game: {edition}\nplayers: Ana, Ben, Cy, Dee\n{rest}"));
    phone
}

fn seat(place: usize) -> Seat {
    place.into()
}

fn player(id: usize) -> PlayerId {
    PlayerId(id)
}

/// "Ana 6, >Ben 7, Cy 1!": the hand sizes, who has the turn, and who must call UNO.
fn seats(phone: &Phone) -> String {
    let seats = phone.table_view().seats.into_iter().map(|shown| {
        let turn = if shown.has_turn { ">" } else { "" };
        let call = if shown.must_call { "!" } else { "" };
        let cards = shown.cards.flatten().map_or("?".into(), |cards| cards.to_string());
        format!("{turn}{} {cards}{call}", shown.name)
    });
    seats.collect::<Vec<_>>().join(", ")
}

fn ruling(phone: &Phone) -> String {
    let Screen::Table(table) = phone.app.screens().top() else { panic!("not at the table") };
    let Some(TablePanel::Ruling(sheet)) = table.panel() else { panic!("{}", phone.notice()) };
    let saved = phone.app.saved_game().unwrap();
    words::plain(&sheet.view(saved.game.open(), &saved.names()).in_words())
}

fn sheet(phone: &mut Phone) -> String {
    phone.tap(Route::Sheet);
    let html = screen_as_html(&phone.app).replace("&#39;", "'");
    phone.tap(Intent::Back);
    html
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text}");
}
