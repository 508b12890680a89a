//! Who has which seat, through other games, restarts and removals.

use super::*;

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
fn a_look_at_another_game_never_gives_the_host_a_guests_hand() {
    let (mut table, dealt) = looking_at_another_game();
    table.host.tap(Intent::OpenGame(dealt));
    table.redraw();
    assert!(
        table.shows(0, "Your hand") && table.host.app.play_view().unwrap().rivals[0].name == "Ana"
    );
}

#[test]
fn a_host_resumes_its_game_after_other_tables_and_with_its_terms_in_any_order() {
    let terms = |options: &[&str], levels: &[Level]| {
        let options = options.iter().map(|id| id.parse::<HouseRule>().unwrap()).collect();
        Form::for_guests(Edition::find("classic").unwrap().clone(), options, levels)
    };
    let start = |storage: &MemoryStorage, terms| {
        Table::with(
            storage.clone(),
            &[LiveIntent::OpenWithoutWindow { terms: Box::new(terms), anew: false }.into()],
        )
    };
    let first = Table::without_window(
        terms(&["stacking", "jump-in"], &[Level::Easy, Level::Normal]),
        &["Ana"],
    );
    let mut other = start(&first.storage, terms(&[], &[Level::Easy]));
    other.join("Ben");
    other.tap(0, GuestIntent::GoOn);
    // So many that the first game goes to the shelf.
    for _ in 0..20 {
        other.host.start_game();
    }
    let mut again =
        start(&first.storage, terms(&["jump-in", "stacking"], &[Level::Normal, Level::Easy]));
    again.connect(0, first.pages[0].token.clone());
    assert!(again.shows(0, "Your hand"));
    assert_eq!(again.host.app.documents().open_key(), first.host.app.documents().open_key());
}

#[test]
fn a_guest_is_told_of_being_removed_also_after_a_reload() {
    let mut table = sitting_at_a_real_table(MemoryStorage::default(), 1);
    let token = table.pages[0].token.clone();
    assert!(!table.shows(0, "has removed you"));
    table.host.tap(LiveIntent::Remove { token: token.clone().unwrap() });
    table.redraw();
    assert!(table.shows(0, "has removed you"));
    table.connect(0, token);
    assert!(table.shows(0, "has removed you"));
    table.tap(0, GuestIntent::Sit(PlayerId(2)));
    assert!(!table.shows(0, "has removed you"));
}

#[test]
fn hosting_again_brings_back_the_link_and_the_seats_unless_the_link_was_ended() {
    let (mut table, dealt) = looking_at_another_game();
    table.host.tap(Intent::OpenGame(dealt.clone()));
    let link = |table: &Table| table.host.app.documents().live_table().unwrap().key.clone();
    let (first_link, token) = (link(&table), table.pages[0].token.clone());
    table
        .host
        .tap_all([LiveIntent::Stop.into(), Route::Home.into(), Intent::OpenGame(dealt)]);
    assert!(table.host.app.hosted().is_none());
    table.host.tap(Intent::OpenLiveTable);
    table.connect(0, token);
    assert!(link(&table) == first_link && table.shows(0, "Your hand"));
    table
        .host
        .tap_all([LiveIntent::StopForGood.into(), Intent::OpenLiveTable]);
    assert_ne!(link(&table), first_link);
}

#[test]
fn a_guest_who_is_eliminated_stays_out_whatever_they_and_the_host_do() {
    let mut terms = Form::for_guests(Edition::find("liars").unwrap().clone(), Vec::new(), &[]);
    (terms.mode, terms.target) = (Mode::Elimination, "50".into());
    let mut table = Table::stacked_on(terms, &["R1", "W+4 WL G4", "G1"], "Y1");
    table.tap(0, card_tap("R1"));
    table.wait();
    let dealt = table.host.keys().remove(0);
    table
        .host
        .tap_all([Route::Setup.into(), Intent::StartGame, Intent::OpenGame(dealt)]);
    table
        .host
        .tap(LiveIntent::Remove { token: table.pages[1].token.clone().unwrap() });
    table.join("Ben");
    table.redraw();
    table.tap(0, GuestIntent::GoOn);
    assert_eq!(table.host.app.saved_game().unwrap().names().0, ["Ana", "Cy"]);
    assert!(table.shows(3, "You are out of this game"));
}

#[test]
fn guests_only_watch_a_daily_deal() {
    let (mut table, _) = looking_at_another_game();
    table.host.tap(Intent::Begin(crate::app::documents::Occasion::Daily(1)));
    assert_eq!(table.host.app.saved_game().unwrap().only_person(), Some(PlayerId(0)));
}
