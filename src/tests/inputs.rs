//! What people really paste and choose. The files are in `tests/inputs/`.

use super::device::Phone;
use crate::app::exchange::{Choice, Format, ShareIntent};
use crate::share::score_sheet::Numbers;

pub fn input(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The totals, and how many rounds there are.
fn result_of(text: impl AsRef<[u8]>) -> (Vec<u32>, usize) {
    let mut phone = Phone::new(0);
    assert_eq!(phone.import(text), Ok([1, 0, 0]));
    (phone.totals(), phone.rounds().len())
}

#[test]
fn each_file_gives_its_right_result() {
    let expected: [(&str, &[u32], usize); 10] = [
        ("link-in-a-message.txt", &[10, 320, 0], 3),
        ("link-lower-case.txt", &[10, 320, 0], 3),
        ("link-wrapped.txt", &[10, 320, 0], 3),
        ("record-title.txt", &[45, 0, 0], 1),
        ("record-went-out.txt", &[45, 0, 0], 1),
        ("record-game-name.txt", &[45, 0, 0], 1),
        ("record-round-1.txt", &[45, 10, 0], 2),
        ("record-and.txt", &[45, 0, 0], 1),
        ("own-export.csv", &[40, 25], 2),
        ("family-sheet.csv", &[81, 35, 120], 3),
    ];
    for (name, totals, rounds) in expected {
        assert_eq!(result_of(input(name)), (totals.into(), rounds), "{name}");
    }
}

#[test]
fn what_could_mean_two_things_is_refused_by_name() {
    for (name, sign) in [("record-hash-in-name.txt", "#"), ("record-thousand.txt", "1,250")] {
        assert!(Phone::new(0).import(input(name)).unwrap_err().contains(sign), "{name}");
    }
    assert_eq!(result_of("players: Ana, Ben\nround\nAna out\nleft 5,20,50").0, [75, 0]);
}

#[test]
fn a_link_opens_however_mail_and_chat_have_left_it() {
    let wrapped = input("link-wrapped.txt");
    let link: String = wrapped.split_whitespace().collect();
    let quoted: String = wrapped.lines().map(|line| format!("> > {line}\r\n")).collect();
    let texts = [
        format!("On Friday, Ben wrote:\r\n{quoted}> see you\r\n"),
        wrapped.replace('\n', "=\r\n"),
        link.replace('#', "%23"),
        link.replace("https://", ""),
        format!("Look (\"{link}\"), and then #G1 is next."),
        format!("<{link}>."),
        format!("{link}\nthanks for the evening"),
        format!(
            "https://redirect.example/?to={}&id=7",
            link.replace(':', "%3A").replace('/', "%2F").replace('#', "%23")
        ),
    ];
    for text in texts {
        assert_eq!(result_of(&text).0, [10, 320, 0], "{text}");
    }
}

#[test]
fn a_sheet_is_read_in_any_encoding() {
    let text = "Runde\tZoë\tJoé\r\n1\t40\t0\r\n2\t0\t25\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let windows: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    for bytes in [utf16, windows] {
        let mut phone = Phone::new(0);
        phone.import(bytes).unwrap();
        assert_eq!(phone.history(), ["Zoë won with 40"]);
    }
}

#[test]
fn running_totals_that_could_be_rounds_are_asked_about() {
    for (numbers, totals) in [(Numbers::RunningTotals, [97, 90]), (Numbers::Rounds, [274, 140])] {
        let mut phone = Phone::new(0);
        let preview = phone.look_at(input("running-totals.csv"));
        assert!(preview.prospect().game.is_none());
        let reading = preview.sheet().unwrap().0.likely_reading(Some(numbers));
        phone.tap_all([
            ShareIntent::Choose(Choice::Read(reading)),
            ShareIntent::Accept { update: true },
        ]);
        assert_eq!((phone.totals(), phone.rounds().len()), (totals.into(), 4));
    }
}

#[test]
fn a_sheets_date_is_the_games_and_the_list_of_all_games_is_not_misread_as_one() {
    let mut phone = Phone::new(0);
    phone.import(input("family-sheet.csv")).unwrap();
    let all_games = phone.export(Format::League);
    assert!(all_games.contains("2026-01-03"));
    assert!(phone.import(all_games).unwrap_err().contains("several games"));
}
