//! All games as one spreadsheet, with a row for each player of each.

use crate::app::Device;
use crate::app::documents::Documents;
use crate::share::{Calendar, Cell, Spreadsheet};
use crate::sorting::Sorting;
use crate::words::{self, say};

pub fn csv(documents: &Documents, device: &Device) -> String {
    let mut sheet = Spreadsheet::new(device.region);
    sheet.add_row(
        say!("league-columns")
            .split("; ")
            .map(|heading| Cell::Text(heading.into())),
    );
    let mut games = documents.games_that_count();
    games.reverse();
    games.order_by(|(_, listing)| listing.date);
    for (number, (_, listing)) in (1..).zip(games) {
        for entrant in &listing.players {
            let stats = entrant.stats;
            let mean = stats.points as f64 / f64::from(stats.rounds);
            sheet.add_row([
                Cell::Number(number),
                Cell::Text(device.calendar.iso_day(listing.date)),
                Cell::Text(Calendar::UTC.iso_time(listing.date)),
                Cell::Text(listing.edition()),
                Cell::Text(words::mode(listing.mode)),
                Cell::Number(listing.lead.is_won().into()),
                Cell::Text(entrant.player.name.clone()),
                Cell::Number(entrant.place as i64),
                Cell::Number(entrant.won.into()),
                Cell::Number(entrant.total.into()),
                Cell::Number(stats.rounds.into()),
                Cell::Number(stats.rounds_won.into()),
                if stats.rounds > 0 { Cell::Fraction(mean) } else { Cell::Empty },
                Cell::Number(stats.lies_caught.into()),
                Cell::Number(stats.caught_lying.into()),
            ]);
        }
    }
    sheet.into_text()
}
