//! Writing a CSV file that the region's spreadsheets open as it is meant.

use super::Region;

pub enum Cell {
    Text(String),
    Number(i64),
    /// Written with one decimal.
    Fraction(f64),
    Empty,
}

pub struct Spreadsheet {
    writer: csv::Writer<Vec<u8>>,
    region: Region,
}

/// A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe
/// comes first.
pub(super) const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl Spreadsheet {
    pub fn new(region: Region) -> Self {
        let writer = csv::WriterBuilder::new()
            .delimiter(region.separator)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer("\u{feff}".as_bytes().to_vec());
        Self { writer, region }
    }

    pub fn add_row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let written = cells.into_iter().map(|cell| match cell {
            Cell::Text(text) if text.starts_with(FORMULA_SIGNS) => format!("'{text}"),
            Cell::Text(text) => text,
            Cell::Number(number) => number.to_string(),
            Cell::Fraction(number) => format!("{number:.1}").replace('.', self.region.decimal_mark),
            Cell::Empty => String::new(),
        });
        // Writing to memory cannot fail.
        _ = self.writer.write_record(written);
    }

    pub fn into_text(self) -> String {
        String::from_utf8(self.writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}
