//! A live table, with guests who get and send what a socket would carry.

mod playing;
mod seats;
mod waiting;

use super::device::{MemoryStorage, Phone};
use super::{any, any_options, each_seed};
use crate::app::Intent;
use crate::app::documents::Form;
use crate::app::host::{GuestIntent, GuestScreen, LiveIntent, Visit};
use crate::app::play::HandIntent;
use crate::app::screens::Route;
use crate::app::screens::ScoreIntent;
use crate::app::screens::scoring::ScoreKey;
use crate::app::table::TableIntent;
use crate::bots::Level;
use crate::cards::{Color, Edition};
use crate::dealer::Action;
use crate::game::same_cards;
use crate::lan::Conversation;
use crate::referee::{HouseRule, Phase, Seat, Verdict};
use crate::score::{Mode, PlayerId};
use crate::ui;
use rand::prelude::*;
use serde_json::{Value, json};

#[derive(Default)]
struct GuestPage {
    conversation: Conversation,
    token: Option<String>,
    number: u64,
    buttons: Vec<GuestIntent>,
    received: Vec<String>,
}

struct Table {
    host: Phone,
    storage: MemoryStorage,
    pages: Vec<GuestPage>,
    taps: u64,
}

impl Table {
    fn with(storage: MemoryStorage, opening: &[Intent]) -> Self {
        let seed = storage.documents.borrow().len() as u64;
        let mut host = Phone::open(storage.clone(), seed);
        host.tap_all(opening.to_vec());
        Self { host, storage, pages: Vec::new(), taps: 0 }
    }

    fn without_window(terms: Form, names: &[&str]) -> Self {
        let mut table = Self::with(
            MemoryStorage::default(),
            &[LiveIntent::OpenWithoutWindow { terms: Box::new(terms), anew: false }.into()],
        );
        for name in names {
            table.join(name);
        }
        table.tap(0, GuestIntent::GoOn);
        table
    }

    /// Guests at a Liar's table, with a restarted host whose save has been given these hands.
    fn stacked(hands: &[&str], pile: &str) -> Self {
        let terms = Form::for_guests(Edition::find("liars").unwrap().clone(), Vec::new(), &[]);
        Self::stacked_on(terms, hands, pile)
    }

    fn stacked_on(terms: Form, hands: &[&str], pile: &str) -> Self {
        let old = Self::without_window(terms.clone(), &["Ana", "Ben", "Cy"][..hands.len()]);
        let cards = |text: &str| text.split(' ').collect::<Value>();
        let hands: Value = hands.iter().map(|hand| cards(hand)).collect();
        let deal = json!({ "hands": hands, "pile": cards(pile), "start": "R3", "color": null });
        for (key, bytes) in old.storage.documents.borrow_mut().iter_mut() {
            if key.starts_with("game") {
                let mut saved: Value = serde_json::from_slice(bytes).unwrap();
                saved["data"]["game"]["steps"] = json!([[{ "dealt": deal }]]);
                saved["data"]["game"]["done"] = 1.into();
                *bytes = saved.to_string().into();
            }
        }
        let mut table = Self::with(
            old.storage,
            &[LiveIntent::OpenWithoutWindow { terms: Box::new(terms), anew: false }.into()],
        );
        for page in old.pages {
            table.connect(table.pages.len(), page.token);
        }
        table
    }

    fn visit(&mut self, guest: usize, visit: Visit) {
        self.host.tap(Intent::Visit(guest as u64, visit));
        self.redraw();
    }

    fn redraw(&mut self) {
        for (guest, page) in self.pages.iter_mut().enumerate() {
            let Some(view) = self.host.app.guest_view(guest as u64) else { continue };
            if let Some(message) = page.conversation.show(view.clone()) {
                page.number += 1;
                page.buttons = ui::guest::page(&view).1;
                page.token = view.token;
                page.received.push(message);
            }
        }
    }

    fn connect(&mut self, guest: usize, token: Option<String>) {
        self.pages
            .resize_with(self.pages.len().max(guest + 1), GuestPage::default);
        self.pages[guest] = GuestPage::default();
        self.visit(guest, Conversation::hello(&json!({ "token": token }).to_string()).unwrap());
    }

    fn send(&mut self, guest: usize, message: &Value) {
        if let Some(tap) = self.pages[guest].conversation.hear(&message.to_string()).unwrap() {
            self.visit(guest, tap);
        }
    }

    fn join(&mut self, name: &str) {
        self.connect(self.pages.len(), None);
        self.send(self.pages.len() - 1, &json!({ "join": name }));
    }

    fn message(&mut self, guest: usize, wanted: impl Fn(&GuestIntent) -> bool) -> Value {
        let page = &self.pages[guest];
        let button = self.pages[guest].buttons.iter().position(wanted);
        self.taps += 1;
        let button = button.unwrap_or_else(|| panic!("{:?}", page.buttons));
        json!({ "tap": { "page": page.number, "button": button, "count": self.taps } })
    }

    fn tap(&mut self, guest: usize, intent: GuestIntent) {
        let message = self.message(guest, |offered| *offered == intent);
        self.send(guest, &message);
    }

    /// Taps the card, and then the first way to play it that `wanted` takes.
    fn play(&mut self, guest: usize, card: &str, wanted: impl Fn(Action) -> bool) {
        self.tap(guest, card_tap(card));
        let lists_all = |intent: &&GuestIntent| format!("{intent:?}").contains("shows_all: true");
        if let Some(other) = self.pages[guest].buttons.iter().find(lists_all) {
            self.tap(guest, other.clone());
        }
        let message = self.message(guest, |intent| match intent {
            GuestIntent::Hand(HandIntent::Act(action)) => wanted(*action),
            _ => false,
        });
        self.send(guest, &message);
    }

    fn wait(&mut self) -> bool {
        let waited = self.host.wait();
        self.redraw();
        waited
    }

    fn shows(&self, guest: usize, text: &str) -> bool {
        self.pages[guest].received.last().unwrap().contains(text)
    }

    /// The guests have these names, in the order of their pages.
    fn assert_each_sees_only_their_own_hand(&self, names: &[&str]) {
        let game = self.host.app.game().unwrap();
        let Some(cards) = game.open().cards() else { return };
        for (guest, name) in names.iter().enumerate() {
            let view = self.host.app.guest_view(guest as u64).unwrap();
            let GuestScreen::Cards(view, _) = view.screen else { continue };
            // While a card is turned, a hand shows as it was before, and cannot be played.
            let current = view.hand.iter().flatten().filter(|held| held.intent.is_some());
            let shown: Vec<_> = current.map(|held| held.card).collect();
            let seat = game.find(name).and_then(|player| game.open().seat_of(player));
            let own = seat.map_or(&[][..], |seat| cards.hand(seat));
            assert!(shown.is_empty() || same_cards(&shown, own), "{name} sees {shown:?}");
        }
    }

    fn phase(&self) -> Phase {
        self.host.app.game().unwrap().open().referee.phase()
    }
}

fn card_tap(card: &str) -> GuestIntent {
    GuestIntent::Hand(HandIntent::Card(card.parse().unwrap()))
}

fn claims_red_five(action: Action) -> bool {
    matches!(action, Action::Claim(play, _) if play.card == "R5".parse().unwrap())
}

fn claims_red_skip(action: Action) -> bool {
    matches!(action, Action::Claim(play, _) if play.card == "RS".parse().unwrap())
}

/// The guest is the player at this place of a real-card game that is hosted.
fn sitting_at_a_real_table(storage: MemoryStorage, player: usize) -> Table {
    let opening = [
        Route::Setup.into(),
        Intent::StartGame,
        Intent::OpenLiveTable,
        LiveIntent::MayEnter(true).into(),
        Intent::Back,
    ];
    let mut table = Table::with(storage, &opening);
    table.connect(0, None);
    table.tap(0, GuestIntent::Sit(PlayerId(player)));
    table
}
