use super::{League, Period, csv};
use crate::app::Device;
use crate::app::documents::tests::saved_game;
use crate::app::documents::{Documents, SavedGame};
use crate::share::{Calendar, Region, read_day};

const HOUR: u64 = 3_600_000;
const SYDNEY: Calendar = Calendar::with_offset(|_| 11 * 3600);

fn noon(day: &str) -> u64 {
    SYDNEY.noon_of(read_day(day, false).unwrap()).unwrap()
}

fn add(documents: &mut Documents, date: u64, rounds: &str) {
    let mut saved =
        saved_game(&format!("game: liars\nplayers: Ana, Ben, Cy\ntarget: 50\n{rounds}"));
    saved
        .game
        .edit_players(|player| *player = documents.library_mut().player(&player.name));
    documents.add(SavedGame { started: date, rank: date, ..saved }, date);
}

fn three_games() -> Documents {
    let mut documents = Documents::default();
    add(&mut documents, noon("2030-12-31"), "round\nBen out\nleft 99");
    add(&mut documents, noon("2031-01-01"), "round\nBen out\nleft 5\nround\nAna out\nleft 60");
    let lies = "round\nAna challenges Ben lying\nAna challenges Cy honest\nAna out\nleft 55";
    add(&mut documents, noon("2031-02-03") + 9 * HOUR, lies);
    documents
}

#[test]
fn periods_go_by_the_local_clock_and_an_evening_lasts_past_midnight() {
    let documents = three_games();
    let games = |period, now| League::of(&documents, period, now, SYDNEY).games.len();
    let after_midnight = noon("2031-02-04") - 10 * HOUR;
    let periods = [Period::Tonight, Period::Month, Period::Year, Period::AllTime];
    assert_eq!(periods.map(|period| games(period, after_midnight)), [1, 1, 2, 3]);
    assert_eq!(games(Period::Tonight, noon("2031-02-04")), 0);
}

#[test]
fn a_persons_page_has_their_form_rivals_best_round_and_lies() {
    let documents = three_games();
    let [ana, ben] = [0, 1].map(|place| documents.library().roster[place].id);
    let league = League::of(&documents, Period::AllTime, 0, SYDNEY);
    let page = league.profile(ana).unwrap();
    assert_eq!(page.form.iter().map(|finish| finish.place).collect::<Vec<_>>(), [1, 1, 2]);
    let rivals = page
        .rivalries
        .iter()
        .map(|shown| (shown.rival.name.as_str(), shown.ahead, shown.behind));
    assert_eq!(rivals.collect::<Vec<_>>(), [("Ben", 2, 1), ("Cy", 2, 0)]);
    assert_eq!(page.best_round, Some((60, noon("2031-01-01"))));
    let lies = |person| {
        let stats = league.profile(person).unwrap().record.stats;
        (stats.challenges, stats.lies_caught, stats.caught_lying)
    };
    assert_eq!([lies(ana), lies(ben)], [(2, 1, 0), (0, 0, 1)]);
}

#[test]
fn the_csv_of_all_games_has_the_regions_marks_and_both_dates() {
    let in_region = |locale: &str| {
        let device =
            Device { calendar: SYDNEY, region: Region::of([locale.into()]), ..Device::default() };
        csv(&three_games(), &device)
    };
    let row = r#"2,"2031-01-01","2031-01-01 01:00:00","Liar's UNO","#;
    assert!(
        in_region("es-MX").contains(row)
            && in_region("es-MX").contains(r#","Ben",2,0,5,2,1,2.5,0,0"#)
    );
    assert!(in_region("en-DE").contains(r#";"Ben";2;0;5;2;1;"2,5";0;0"#));
    assert_eq!(in_region("en-US").lines().count(), 10);
}
