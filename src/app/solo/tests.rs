use super::{PlayHome, SoloResult};
use crate::app::Intent;
use crate::app::documents::{Form, Occasion};
use crate::app::exchange::Format;
use crate::app::screens::{FormIntent, Route};
use crate::bots::{Character, Temper};
use crate::tests::device::Phone;
use crate::tests::ways_on;
use strum::VariantArray;

const DAY: u64 = 24 * 60 * 60 * 1000;

fn home(phone: &Phone) -> PlayHome {
    PlayHome::new(phone.app.documents(), phone.now, phone.app.device().calendar)
}

fn result(phone: &Phone) -> SoloResult {
    let documents = phone.app.documents();
    let listing = documents.listing(documents.open_key().unwrap()).unwrap();
    SoloResult::new(phone.app.saved_game().unwrap(), listing).unwrap()
}

/// By one who always takes the first way on that is no bluff.
fn play_out(phone: &mut Phone) {
    while phone.app.route() != Route::Result {
        if phone.wait() {
            continue;
        }
        let ways = phone.app.play_view().map_or(vec![Intent::NextRound], ways_on);
        let is_bluff = |way: &Intent| *way == crate::app::play::HandIntent::Bluff.into();
        phone.tap(ways.into_iter().find(|way| !is_bluff(way)).unwrap());
    }
}

fn play_daily(seed: u64, day: u64) -> Phone {
    let mut phone = Phone::new(seed);
    phone.now = day * DAY;
    phone.tap(home(&phone).daily.play);
    play_out(&mut phone);
    phone
}

#[test]
fn a_quick_round_is_one_tap_and_one_round_of_the_game_that_was_last_set_up() {
    let mut phone = Phone::new(0);
    phone.tap_all([Route::PlaySetup.into(), Intent::from(FormIntent::Remove(3))]);
    phone.tap(FormIntent::Edition(crate::cards::Edition::find("flip").unwrap().clone()));
    phone.tap_all([FormIntent::Add.into(), Route::Home.into(), Intent::Begin(Occasion::Quick)]);
    let game = phone.app.game().unwrap();
    assert_eq!((game.setup().edition.id.as_str(), game.players().len()), ("flip", 3));
    play_out(&mut phone);
    assert_eq!(phone.rounds().len(), 1);
}

#[test]
fn every_character_hosts_a_table_that_can_be_dealt_also_to_a_namesake() {
    let mut phone = Phone::new(0);
    phone.tap_all([Route::PlaySetup.into(), Intent::from(FormIntent::Name(0, "mira".into()))]);
    for &host in Character::VARIANTS {
        phone.tap(Intent::Begin(Occasion::Ladder(host)));
        assert_eq!(phone.app.play_view().unwrap().rivals[0].bot, Some(host.profile()));
    }
    assert_eq!(phone.keys().len(), 12);
}

#[test]
fn a_win_opens_the_next_table_and_outlasts_deleting_the_game_and_a_backup() {
    let mut phone = Phone::new(0);
    let open =
        |phone: &Phone| home(phone).ladder.iter().filter(|table| table.play.is_some()).count();
    let first = home(&phone).ladder.remove(0).play.unwrap();
    phone.tap_all([first.clone(), Route::Home.into(), first.clone()]);
    assert_eq!(phone.keys().len(), 1, "an unfinished game goes on");
    play_out(&mut phone);
    while phone.winners() != ["Player 1"] {
        assert_eq!((open(&phone), result(&phone).next.intent), (1, Some(first.clone())));
        phone.tap(first.clone());
        play_out(&mut phone);
    }
    assert_eq!(result(&phone).next.label, "Next table: Juno");
    let stars = result(&phone).stars.iter().filter(|(_, is_earned)| *is_earned).count();
    assert_eq!((open(&phone), home(&phone).ladder[0].stars), (2, stars));

    let mut other = Phone::new(1);
    other.import(phone.export(Format::Backup)).unwrap();
    phone.tap(Intent::DeleteGame(phone.keys().remove(0)));
    assert_eq!([open(&phone), open(&other)], [2, 2]);
}

#[test]
fn the_daily_deal_plays_out_the_same_on_every_phone_and_differs_by_the_day() {
    let record = |seed, day| crate::record::write(play_daily(seed, day).app.game().unwrap());
    let first = record(1, 20_000);
    assert_eq!(first, record(2, 20_000));
    assert_ne!(first, record(1, 20_004));
}

/// A new version of `rand` must not change anyone's deal. A browser test has the same hand.
#[test]
fn the_daily_deal_of_a_given_day_never_changes() {
    let mut phone = Phone::new(0);
    phone.now = 21_000 * DAY;
    phone.tap(home(&phone).daily.play);
    let hand = phone.app.play_view().unwrap().hand.unwrap();
    let hand: Vec<_> = hand.iter().map(|held| held.card.to_string()).collect();
    assert_eq!(hand.join(" "), "R9* Y0 Y0* Y7 G9 G+2 B9");
}

#[test]
fn a_day_has_one_deal_whose_result_can_be_shared_and_days_in_a_row_are_counted() {
    let mut phone = play_daily(0, 20_000);
    let text = result(&phone).text_to_share.unwrap();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!((lines[0], lines.len()), ("Facedown's daily deal, Oct 4, 2024", 4));
    assert_eq!(lines[1].chars().filter(|square| "🟨⬛".contains(*square)).count(), 3);
    phone.tap_all([Route::Home.into(), Intent::DeleteGame(phone.keys().remove(0))]);
    phone.tap(home(&phone).daily.play);
    assert_eq!((phone.app.route(), phone.keys().len()), (Route::Result, 1));

    phone.now += DAY;
    phone.tap(home(&phone).daily.play);
    play_out(&mut phone);
    for label in ["Today's deal · 2 days running", "Today's deal · 2 days running", "Today's deal"]
    {
        assert_eq!(home(&phone).daily.label, label);
        phone.now += DAY;
    }
}

#[test]
fn the_record_adds_up_ones_own_lies_and_challenges() {
    let mut phone = play_daily(0, 20_000);
    let stats = phone.app.game().unwrap().stats()[0];
    phone.start_game();
    phone.score(0, 5);
    let record = home(&phone).record;
    assert!(stats.challenges > 0);
    assert_eq!(
        record[1].text,
        format!("{} of {} caught a lie", stats.lies_caught, stats.challenges)
    );
    assert!(home(&Phone::new(0)).record.is_empty());
}

#[test]
fn a_bot_keeps_its_name_and_temper_through_every_level() {
    let mut form = Form::against_bots();
    for _ in 0..9 {
        form.next_kind(2);
        let temper = form.rows[2].bot.map_or(Temper::Suspicious, |bot| bot.temper);
        assert_eq!((form.rows[2].name.as_str(), temper), ("Otto", Temper::Suspicious));
    }
}
