//! A live table, with guests who get and send what a socket would carry.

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
use crate::referee::{Phase, Seat, Verdict};
use crate::score::PlayerId;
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
            let shown: Vec<_> = view.hand.iter().flatten().map(|held| held.card).collect();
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

#[test]
fn what_a_guest_receives_is_the_same_whatever_the_others_hold() {
    let received = |played: &str, others: [&str; 2], pile: &str| {
        let mut table =
            Table::stacked(&[&format!("{played} {}", others[0]), "G1 G2 R8", others[1]], pile);
        table.play(0, played, claims_red_five);
        table.wait();
        table.tap(1, card_tap("R8"));
        table.tap(2, GuestIntent::Hand(HandIntent::Act(Action::Draw(2.into()))));
        assert!(matches!(table.phase(), Phase::Drawn { .. }));
        table.pages.remove(1).received
    };
    let first = received("R5*", ["B1 B2", "Y1 Y2 Y4"], "R9");
    assert!(first.len() > 3 && first.iter().all(|page| page.contains("green 1")));
    assert_eq!(first, received("B9*", ["WL G4", "R6 R5* W+4"], "B4"));
}

#[test]
fn a_guest_cannot_act_for_another_seat_or_twice() {
    let mut table = Table::stacked(&["R1 R2 R4", "G1 G2 G4"], "B1 B2");
    let draw = GuestIntent::Hand(HandIntent::Act(Action::Draw(0.into())));
    let moves = |table: &Table| table.host.app.game().unwrap().open().notes.len();
    let before = moves(&table);
    let version = table.host.app.guest_view(1).unwrap().version;
    for intent in [
        draw.clone(),
        card_tap("R1"),
        GuestIntent::Hand(HandIntent::Act(Action::Stands)),
        GuestIntent::GoOn,
    ] {
        table.visit(1, Visit::Tap(intent, version.clone()));
    }
    table.connect(2, Some("0".repeat(32)));
    assert!(moves(&table) == before && table.pages[2].token.is_none() && !table.shows(2, "red 1"));
    let first = table.message(0, |intent| *intent == card_tap("R1"));
    let stale = table.message(0, |intent| *intent == card_tap("R2"));
    table.send(0, &first);
    table.tap(1, card_tap("G1"));
    table.tap(0, draw);
    table.tap(0, GuestIntent::Hand(HandIntent::Act(Action::Pass(0.into()))));
    table.tap(1, GuestIntent::Hand(HandIntent::Act(Action::Draw(1.into()))));
    table.tap(1, GuestIntent::Hand(HandIntent::Act(Action::Pass(1.into()))));
    let before = moves(&table);
    let mut stale = stale;
    stale["tap"]["count"] = 99.into();
    for message in &[first, stale] {
        table.send(0, message);
    }
    assert_eq!(moves(&table), before);
}

#[test]
fn guests_who_lay_their_cards_at_once_are_all_heard() {
    let mut table = Table::stacked(&["WL R2 R4", "G1 G2 G4", "G6 B1 B2"], "Y1");
    table.play(
        0,
        "WL",
        |action| matches!(action, Action::Play(play, _) if play.card.color == Some(Color::Green)),
    );
    let taps = [
        (2, table.message(2, |intent| *intent == card_tap("G6"))),
        (1, table.message(1, |intent| *intent == card_tap("G1"))),
    ];
    for (guest, message) in &taps {
        table.send(*guest, message);
    }
    assert!(matches!(table.phase(), Phase::WildChallenge(wild) if wild.noted.len() == 2));
}

#[test]
fn a_quick_next_player_cannot_shut_the_others_out() {
    let mut table = Table::stacked(&["B9* R2 R4", "R1 G2 G4", "G6 B1 B2"], "Y1");
    table.play(0, "B9*", claims_red_five);
    table.tap(1, card_tap("R1"));
    assert!(
        matches!(table.phase(), Phase::Claimed { .. })
            && table.shows(1, "others can still step in")
    );
    table.tap(
        2,
        GuestIntent::Hand(HandIntent::Act(Action::Challenge { by: 2.into(), of: 0.into() })),
    );
    assert!((0..3).all(|guest| table.shows(guest, "Ana was lying")));
}

#[test]
fn a_bot_stands_in_for_a_phone_that_stays_away_until_it_is_back() {
    let mut table = Table::stacked(&["R1 B2 B4", "G1 G2 G4"], "Y1");
    let token = table.pages[0].token.clone();
    table.visit(0, Visit::Leave);
    assert!(
        table.shows(1, "Ana is not connected") && table.host.timer.as_ref().unwrap().0 == 45_000
    );
    assert!(table.wait() && table.wait() && table.shows(1, "Your turn"));
    table.connect(0, token);
    table.tap(0, GuestIntent::TakeSeatBack);
    assert!(table.shows(0, "blue 2") && table.shows(0, "Waiting for Ben"));
}

#[test]
fn names_are_checked_and_a_full_table_says_so() {
    let mut table =
        Table::with(MemoryStorage::default(), &[Route::PlaySetup.into(), Intent::OpenLiveTable]);
    for (name, answer) in [
        ("player 1", "already a"),
        (" ", "needs a name"),
        ("<i>", "&#60;i&#62;"),
        ("<I>", "already a"),
    ] {
        table.join(name);
        assert!(table.shows(table.pages.len() - 1, answer), "{name}");
    }
    for name in &["B", "C", "D", "E", "F"] {
        table.join(name);
    }
    assert!(table.shows(8, "This table is full"));
    table
        .host
        .tap(LiveIntent::Remove { token: table.pages[7].token.clone().unwrap() });
    table.host.tap(Intent::DealToGuests);
    table.join("Late");
    assert_eq!(table.host.app.saved_game().unwrap().names().0, ["Player 1", "<i>", "B", "C", "D"]);
    assert!(
        table.shows(9, "dealt in next round")
            && table.shows(7, "Your name")
            && table.shows(4, "Your hand")
    );
}

#[test]
fn at_a_real_table_the_first_challenge_counts_and_everyone_enters_their_own_cards() {
    let mut table = Table::with(
        MemoryStorage::default(),
        &[Route::Setup.into(), Intent::StartGame, Intent::OpenLiveTable, Intent::Back],
    );
    for guest in 0..2 {
        table.connect(guest, None);
    }
    assert!(!table.pages[0].buttons.contains(&GuestIntent::Sit(PlayerId(1))));
    table.host.tap(LiveIntent::MayEnter(true));
    table.redraw();
    for guest in 0..2 {
        table.tap(guest, GuestIntent::Sit(PlayerId(guest + 1)));
    }
    for guest in [1, 0] {
        table.tap(guest, GuestIntent::Challenge);
    }
    assert!(table.host.table_view().status.starts_with("Player 3 challenged first"));
    assert!(table.shows(0, "Player 3 challenged first"));
    assert_eq!(
        table.host.table_view().rows.concat().len(),
        1,
        "only Cancel, until the player is known"
    );
    table.host.tap(TableIntent::Pick(0.into()));
    table.host.tap(TableIntent::Verdict(Verdict::Lying));
    table.redraw();
    assert!(table.shows(0, "Player 1 was lying"));
    table.host.tap(ScoreIntent::Begin(vec![Seat::from(0)].into()));
    table.redraw();
    let taps = [(0, 9), (1, 20), (0, 9), (1, 5)].map(|(guest, points)| {
        (guest, table.message(guest, |intent| *intent == GuestIntent::Card(points)))
    });
    for (guest, message) in taps.iter().chain(&taps[..1]) {
        table.send(*guest, message);
    }
    table.tap(0, GuestIntent::Erase);
    assert_eq!(table.host.app.saved_game().unwrap().draft().unwrap().hand, Some(1.into()));
    table.host.tap(ScoreKey::Card(1));
    table.host.tap_all([ScoreIntent::Save, ScoreIntent::SaveAsItIs]);
    table.redraw();
    super::assert_record_replays(table.host.app.game().unwrap());
    assert!(table.shows(1, "Player 1, 35"));
}

#[test]
fn guests_who_tap_at_random_and_drop_out_finish_rounds_under_any_rules() {
    each_seed(12, |rng| {
        let edition = Edition::find(any(rng, &["liars", "liars", "classic"])).unwrap().clone();
        let options = any_options(rng, edition.ruleset);
        let bots = vec![Level::Normal; rng.random_range(0..3)];
        let mut table =
            Table::without_window(Form::for_guests(edition, options, &bots), &["Ana", "Ben"]);
        table.join("Late");
        for step in 0..6_000 {
            if step % 5 == 0 {
                table.assert_each_sees_only_their_own_hand(&["Ana", "Ben", "Late"]);
            }
            let guest = rng.random_range(0..3);
            if table.host.app.game().unwrap().players().len() == bots.len() + 3 {
                return;
            } else if rng.random_ratio(1, 100) {
                table.visit(guest, Visit::Leave);
                table.wait();
                table.connect(guest, table.pages[guest].token.clone());
            } else if table.host.timer.as_ref().is_some_and(|(millis, _)| *millis < 10_000)
                && rng.random()
            {
                table.wait();
            } else {
                let intents = match table.host.app.guest_view(guest as u64).unwrap().screen {
                    GuestScreen::Cards(view, _) => {
                        super::ways_on(*view).iter().filter_map(GuestIntent::of).collect()
                    }
                    _ => table.pages[guest]
                        .buttons
                        .iter()
                        .filter(|intent| **intent == GuestIntent::GoOn)
                        .cloned()
                        .collect::<Vec<_>>(),
                };
                if let Some(intent) = intents.choose(rng) {
                    table.tap(guest, intent.clone());
                }
            }
        }
        panic!(
            "the latecomer was never dealt in: {:?}",
            table.host.app.game().unwrap().open().referee
        );
    });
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

#[test]
fn a_guests_challenge_waits_while_the_host_is_on_another_screen() {
    let mut table = sitting_at_a_real_table(MemoryStorage::default(), 1);
    table.host.tap(ScoreIntent::Begin(vec![Seat::from(0)].into()));
    table.host.tap(ScoreKey::Card(5));
    table.host.tap(Intent::Back);
    table.host.tap(Route::Settings);
    table.tap(0, GuestIntent::Challenge);
    assert_eq!(table.host.app.route(), Route::Settings);
    assert!(table.host.notice().starts_with("Player 2 challenged first"));
    assert!(table.shows(0, "Player 2 challenged first"));

    let (_, to_table) = table.host.app.notices().notice().unwrap().action.clone().unwrap();
    table.host.tap(to_table);
    assert!(table.host.table_view().status.starts_with("Player 2 challenged first"));
}

#[test]
fn a_seat_in_one_game_gives_no_hand_in_another_with_the_same_name() {
    let storage = MemoryStorage::default();
    let mut before = Phone::open(storage.clone(), 0);
    before.tap_all([Route::PlaySetup.into(), Intent::StartGame]);
    let dealt_game = before.keys().remove(0);
    let hosts_hand = before.app.play_view().unwrap().hand;

    let mut table = sitting_at_a_real_table(storage, 0);
    table.host.tap(Intent::OpenGame(dealt_game));
    assert_eq!(table.host.app.play_view().unwrap().hand, hosts_hand);
    let GuestScreen::Cards(cards, _) = table.host.app.guest_view(0).unwrap().screen else {
        panic!()
    };
    assert_eq!(cards.hand, None);
}

/// Ana has been dealt in, and the host has then opened an older game. Gives the dealt game's key.
fn looking_at_another_game() -> (Table, String) {
    let opening = [
        Route::Setup.into(),
        Intent::StartGame,
        Route::Home.into(),
        Route::PlaySetup.into(),
        Intent::OpenLiveTable,
    ];
    let mut table = Table::with(MemoryStorage::default(), &opening);
    table.join("Ana");
    table.host.tap(Intent::DealToGuests);
    let [dealt, older] = table.host.keys().try_into().unwrap();
    table.host.tap(Intent::OpenGame(older));
    (table, dealt)
}

#[test]
fn a_guest_who_is_removed_during_another_game_leaves_a_bot_in_theirs() {
    let (mut table, dealt) = looking_at_another_game();
    table
        .host
        .tap(LiveIntent::Remove { token: table.pages[0].token.clone().unwrap() });
    table.host.tap(Intent::OpenGame(dealt));
    let ana = table.host.app.play_view().unwrap().rivals.remove(0);
    assert_eq!((ana.name.as_str(), ana.bot.is_some()), ("Ana", true));
}

#[test]
fn a_restart_during_another_game_keeps_the_guests_seats() {
    let (old, dealt) = looking_at_another_game();
    let mut table = Table::with(old.storage, &[Intent::OpenGame(dealt)]);
    table.connect(0, old.pages[0].token.clone());
    assert!(table.shows(0, "Your hand"));
}

#[test]
fn the_time_to_think_begins_anew_when_a_claim_is_believed() {
    let mut table = Table::stacked(&["R5* R2 R4", "R1 G2 G4"], "Y1");
    table.play(0, "R5*", claims_red_five);
    table.tap(1, GuestIntent::Hand(HandIntent::Hold));
    table.wait();
    let (millis, while_holding) = table.host.timer.clone().unwrap();
    assert_eq!(millis, 180_000);
    table.tap(1, GuestIntent::Hand(HandIntent::Decline));
    table.host.tap(while_holding);
    table.redraw();
    assert!(table.shows(1, "Your turn"));
}

#[test]
fn a_look_at_another_game_never_gives_the_host_a_guests_hand() {
    let (mut table, dealt) = looking_at_another_game();
    table.host.tap(Intent::OpenGame(dealt));
    table.redraw();
    assert!(
        table.shows(0, "Your hand") && table.host.app.play_view().unwrap().rivals[0].name == "Ana"
    );
}

#[test]
fn other_phones_that_come_and_go_do_not_put_off_a_stand_in_and_a_lost_seat_can_be_joined_again() {
    let mut table = Table::stacked(&["R1 B2 B4", "G1 G2 G4", "G6 G8"], "Y1");
    table.visit(0, Visit::Leave);
    let timer = table.host.timer.clone();
    let token = table.pages[1].token.clone();
    table.visit(1, Visit::Leave);
    table.connect(1, token);
    table.join("ana");
    assert!(table.host.timer == timer && table.shows(3, "already a"));
    table.wait();
    table.join("ana");
    assert!(table.shows(4, "dealt in next round") && !table.shows(4, "blue 2"));
}

#[test]
fn a_first_guest_who_walks_off_between_rounds_passes_the_lead_on() {
    let mut table = Table::stacked(&["R1", "G1 G2 G4"], "Y1");
    table.tap(0, card_tap("R1"));
    table.wait();
    assert!(table.shows(1, "Waiting for Ana") && table.host.timer.as_ref().unwrap().0 == 180_000);
    table.wait();
    assert!(table.pages[1].buttons.contains(&GuestIntent::GoOn));
}
