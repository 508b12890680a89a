//! What the text in one cell of a score sheet can be.

use super::super::spreadsheet::FORMULA_SIGNS;
use crate::cards::Points;
use crate::game::tidy_name;

/// What a heading or a row's label says. They are known in every language at once, since a sheet
/// may be in any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Round,
    Date,
    Total,
    Carried,
    Player,
    /// Of what is neither a score nor needed.
    Remark,
}

const LABELS: [(Label, &str); 6] = [
    (
        Label::Round,
        "round rounds rnd rd hand game no nr runde spiel ronda mano partida manche tour partie \
         rodada",
    ),
    (Label::Date, "date day datum tag fecha dia jour data"),
    (
        Label::Total,
        "total totals subtotal sum summe gesamt zwischensumme endstand suma totales somme totaux \
         soma totais",
    ),
    (Label::Carried, "carried start ubertrag previos anteriores report"),
    (
        Label::Player,
        "player players name names spieler jugador jugadores nombre joueur joueurs nom jogador \
         jogadores nome",
    ),
    (
        Label::Remark,
        "comment comments note notes remark remarks winner dealer time rank place average \
         kommentar bemerkung notiz notizen sieger gewinner geber platz comentario comentarios \
         nota notas ganador puesto commentaire commentaires remarque gagnant donneur rang \
         vencedor observacao obs",
    ),
];
/// Words that a label of several may hold besides.
const FILLERS: &str = "over grand final points score of de do du punkte puntos pontos number";

pub fn label(cell: &str) -> Option<Label> {
    if matches!(cell, "#" | "№" | "Nº" | "N°") {
        return Some(Label::Round);
    }
    let unaccented: String = crate::accents::apart(&cell.to_lowercase())
        .chars()
        .filter(|letter| !('\u{300}'..='\u{36f}').contains(letter))
        .collect();
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let mut words = unaccented.split(|letter: char| !letter.is_alphanumeric());
    let mut telling = words.by_ref().filter(|word| !word.is_empty() && !is_in(FILLERS, word));
    let word = telling.next()?;
    let (label, _) = LABELS.into_iter().find(|(_, words)| is_in(words, word))?;
    telling.next().is_none().then_some(label)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Blank,
    Dash,
    Points(Points),
    /// A number that no score can be: a fraction, or less than 0.
    Unfit,
    Text,
}

impl Value {
    pub fn of(cell: &str) -> Self {
        let is_numeric = |letter: char| letter.is_ascii_digit() || "+-−.,".contains(letter);
        if cell.is_empty() {
            Self::Blank
        } else if cell.chars().all(|letter| "-–—−/.".contains(letter)) {
            Self::Dash
        } else if let Some(points) = whole_number(cell.strip_prefix('+').unwrap_or(cell)) {
            Self::Points(points)
        } else if cell.chars().all(is_numeric)
            && cell.replace(',', ".").replace('−', "-").parse::<f64>().is_ok()
        {
            Self::Unfit
        } else {
            Self::Text
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Points(_) | Self::Unfit)
    }

    pub fn points(self) -> Option<Points> {
        if let Self::Points(points) = self { Some(points) } else { None }
    }
}

/// `1250`, `1,250`, `1.250`, `1 250` or `40,00`. No score has decimals, so three digits after a
/// mark are thousands.
fn whole_number(text: &str) -> Option<Points> {
    let no_decimals = [".00", ",00", ".0", ",0"]
        .iter()
        .find_map(|zeros| text.strip_suffix(zeros));
    let groups: Vec<&str> = no_decimals.unwrap_or(text).split([',', '.', ' ', '\'', '’']).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let is_whole =
        (groups.len() == 1 || is_grouped) && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_whole)
}

/// The rows, all of one length.
pub fn grid(text: &str, separator: u8, most_columns: usize) -> Vec<Vec<String>> {
    let tidy = |cell: &str| {
        let unguarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS));
        tidy_name(unguarded.unwrap_or(cell))
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows: Vec<Vec<String>> = Vec::new();
    for record in reader.records().flatten() {
        // Columns that are lined up with spaces have no empty cells.
        let cells = record.iter().filter(|cell| separator != b' ' || !cell.is_empty());
        rows.push(cells.map(tidy).collect());
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width > most_columns {
        return Vec::new();
    }
    for row in &mut rows {
        row.resize(width, String::new());
    }
    rows
}
