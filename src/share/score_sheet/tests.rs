use super::{BadSheet, Numbers, ScoreSheet, read};
use crate::score::Mode;
use crate::share::Region;

fn sheet(text: &str) -> ScoreSheet {
    read(text, Region::default())
        .unwrap_or_else(|| panic!("no table in {text}"))
        .unwrap()
}

/// "Ida 40, Joe 25, 2 rounds".
fn result(text: &str) -> String {
    let sheet = sheet(text);
    let reading = sheet.likely_reading(None);
    let game = sheet
        .game(reading.numbers.unwrap_or_else(|| panic!("asks about {text}")), reading)
        .unwrap();
    crate::tests::assert_record_replays(&game);
    let standings = game.standings();
    let totals = standings
        .everyone()
        .iter()
        .map(|&id| format!("{} {}, ", game.name(id), standings.total(id)));
    format!("{}{} rounds", totals.collect::<String>(), game.sheet().round_count())
}

#[test]
fn the_same_game_is_read_however_it_is_laid_out() {
    let sheets = [
        "Ida,Joe\n40,0\n0,25\n7,0",
        "Ida\tJoe\n40\t\n\t25\n7\t",
        "Ida | Joe\n40 | -\n– | 25\n+7 | —",
        "Round  Ida  Joe\n1      40   0\n2      0    25\n3      7    0",
        "sep=;\nUNO, at Grandma's\n\nManche;Ida;Joe;Commentaire\n1;40,00;0;\n2;0;25;oh, là\n3;7;0;",
        "Kierros,Ida,Joe\n1,40,0\n2,0,25\n3,7,0",
        ",Ida,Joe,Total\nRound 1,40,0,40\n,,,\nRound 2,0,25,25\npizza!\n\
         Round 3,7,0,7\nTotal,47,25,72\nAverage,15.7,8.3,",
        "Ida,Joe\n40,0\n0,25\n7,0\n47,25",
        "#,Ida,Joe\n1,40,0\n2,0,25\nSubtotal,40,25\n3,7,0",
        "Round,Ida,Joe\n1,40,0\n2,40,25\n3,47,25\nTotal,47,25",
        "Player,1,2,3,Total\nIda,40,0,7,47\nJoe,0,25,0,25",
        "Our night\n,R1,R2,R3\nIda,40,0,7\nJoe,,25,\nSum,40,25,7",
        "Ida;40;0;7\nJoe;0;25;0",
    ];
    for text in sheets {
        assert_eq!(result(text), "Ida 47, Joe 25, 3 rounds", "{text}");
    }
}

#[test]
fn thousands_teams_and_totals_from_paper_are_kept() {
    assert_eq!(result("Ida;Joe\n1.250;0\n0;1 000"), "Ida 1250, Joe 1000, 2 rounds");
    assert_eq!(
        result("Round,Ida + Kit,'=Joe\nCarried over,100,5\n1,40,0\nTotal,140,5"),
        "Ida 140, Kit 140, =Joe 5, 1 rounds"
    );
}

#[test]
fn it_asks_only_where_the_two_readings_differ() {
    assert_eq!(sheet("Ida,Joe\n40,\n,25").evident_numbers(), Some(Numbers::Rounds));
    assert_eq!(sheet("Ida,Joe\n40,\n,25\n97,").evident_numbers(), None);
}

#[test]
fn where_several_score_in_a_round_the_lowest_total_wins() {
    assert_eq!(sheet("A,B,C\n0,10,20\n5,0,3").likely_reading(None).mode, Mode::LowestTotal);
    assert_eq!(sheet("A,B,C\n0,0,20\n5,0,0").likely_reading(None).mode, Mode::WinnerTakes);
}

#[test]
fn what_is_not_taken_as_it_stands_is_said() {
    let sheet = sheet("Round,Ida,Joe,Mood\n1,40,0,good\n2,0,25,\nTotal,45,25,");
    let remarks = sheet.remarks(Numbers::Rounds);
    assert!(remarks[0].contains("40") && remarks[0].contains("45") && remarks[1].contains("Mood"));
    let refusal = |text| read(text, Region::default()).unwrap().unwrap_err();
    for (text, cell) in
        [("Ida,Joe\n4O,0\n0,25\n1,0", "4O"), ("Ida,Joe\n-5,0", "-5"), ("Ida,Joe\n2.5,0", "2.5")]
    {
        assert_eq!(refusal(text), BadSheet::Cell { name: "Ida".into(), cell: cell.into() });
    }
    assert_eq!(refusal("Ida,Joe\n40,0\n0,1\nIda,Joe\n0,25"), BadSheet::SeveralGames);
    assert_eq!(refusal("Ida,,Joe\n40,7,0"), BadSheet::UnnamedColumn);
    assert_eq!(read("Dear Ida, dear Joe,\nsee you soon", Region::default()), None);
}

#[test]
fn a_date_is_read_as_the_region_writes_it() {
    let day = |text: &str, is_month_first| {
        let region = Region { is_month_first, ..Region::default() };
        read(&format!("Date,Ida,Joe\n{text},40,0"), region)
            .unwrap()
            .unwrap()
            .day
            .unwrap()
            .to_string()
    };
    assert_eq!([day("3/1/2026", true), day("3/1/26", false)], ["2026-03-01", "2026-01-03"]);
    assert_eq!([day("3.1.2026", true), day("24/12/2025", true)], ["2026-01-03", "2025-12-24"]);
}
