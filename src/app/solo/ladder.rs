//! Twelve tables, each with its host. Winning one opens the next.

use super::{play_to, seat_characters};
use crate::app::documents::{Documents, Entrant, Form, Listing, Occasion, bot_name};
use crate::app::{Intent, summary};
use crate::bots::Character::{self, *};
use crate::cards::Edition;
use crate::score::{Mode, Unit};
use crate::words;

const ROUNDS_TO_WIN: u32 = 2;
pub const MOST_STARS: usize = 3;

struct Table {
    edition: &'static str,
    options: &'static [&'static str],
    /// The host comes first.
    bots: &'static [Character],
}

const fn table(edition: &'static str, bots: &'static [Character]) -> Table {
    Table { edition, options: &[], bots }
}

/// Each is harder than the one before. `docs/bots.md` has the steps.
const TABLES: [Table; 12] = [
    table("classic", &[Pip]),
    table("liars", &[Juno, Pip]),
    table("liars", &[Otto, Pip]),
    table("liars", &[Mira]),
    Table { options: &["stacking"], ..table("classic", &[Rex, Pip]) },
    table("flip", &[Lola, Pip]),
    table("liars", &[Bo]),
    table("classic-112", &[Hugo, Rex, Juno]),
    table("no-mercy", &[Vera, Hugo, Lola]),
    table("classic", &[Ivo, Rex, Bo, Vera]),
    table("liars", &[Bea, Otto]),
    table("liars", &[Nell, Mira, Bea]),
];

pub struct LadderTable {
    pub host: Character,
    pub name: String,
    pub habit: String,
    pub game: String,
    /// The most that one game there has earned. None until it has been won.
    pub stars: usize,
    /// The first that has not been won.
    pub is_next: bool,
    /// None while an earlier one has yet to be won.
    pub play: Option<Intent>,
}

pub(super) fn set_up(form: &mut Form, host: Character) -> Option<()> {
    let table = TABLES.iter().find(|table| table.bots[0] == host)?;
    form.options = table.options.iter().filter_map(|id| id.parse().ok()).collect();
    seat_characters(form, table.edition, table.bots)?;
    play_to(form, Mode::Wins, Unit::Points, ROUNDS_TO_WIN);
    Some(())
}

/// One each for winning, for losing no round, and for never being caught at a lie or without a
/// call of UNO. A game that was lost earns none.
pub(super) fn feats(person: &Entrant) -> [bool; MOST_STARS] {
    let stats = person.stats;
    let was_never_caught = stats.caught_lying == 0 && stats.missed_uno == 0;
    [true, stats.rounds_won == stats.rounds, was_never_caught].map(|feat| feat && person.won)
}

fn stars(listing: &Listing) -> usize {
    let feats = listing.only_person().filter(|_| listing.over).map(feats);
    feats.into_iter().flatten().filter(|&feat| feat).count()
}

/// A deleted game keeps its stars, so that tidying up History costs nothing.
pub(super) fn tables(documents: &Documents) -> Vec<LadderTable> {
    let mut tables = Vec::<LadderTable>::new();
    for table in &TABLES {
        let host = table.bots[0];
        let occasion = Occasion::Ladder(host);
        let games = documents
            .listings()
            .filter(|(_, listing)| listing.occasion() == Some(occasion));
        let stars = games.map(|(_, listing)| stars(listing)).max().unwrap_or(0);
        let is_reached = tables.iter().all(|earlier| earlier.stars > 0);
        tables.push(LadderTable {
            host,
            name: bot_name(host),
            habit: summary::habit(host),
            game: Edition::find(table.edition).map(words::edition).unwrap_or_default(),
            stars,
            is_next: is_reached && stars == 0,
            play: (is_reached || stars > 0).then_some(Intent::Begin(occasion)),
        });
    }
    tables
}

pub(super) fn host_after(host: Character) -> Option<Character> {
    let mut hosts = TABLES.iter().map(|table| table.bots[0]);
    hosts.find(|&other| other == host)?;
    hosts.next()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::{Bot, Level, Temper};
    use crate::engine;
    use crate::score::{PlayerId, Scoring};

    /// The percentage of games at each table that `normal` wins in the person's seat.
    fn chances(games: u32) -> [f64; 12] {
        TABLES.each_ref().map(|table| {
            let mut bots = vec![Bot::Level(Level::Normal, Temper::Steady)];
            bots.extend(table.bots.iter().map(|character| character.profile().bot()));
            let rules = engine::Rules::new(table.edition, table.options).unwrap();
            let mut table = engine::Table::of_bots(&rules, &bots, 2027).unwrap();
            table.series.set_scoring(Scoring::to_points(Mode::Wins, ROUNDS_TO_WIN));
            let (mut played, mut won) = (0, 0);
            while played < games {
                table.play_round().unwrap();
                played += u32::from(table.series.is_game_over());
                won += u32::from(table.series.standings().winners().contains(&PlayerId(0)));
            }
            100.0 * f64::from(won) / f64::from(games)
        })
    }

    /// So few games cannot tell a table from the next. `benches/strength` does.
    #[test]
    fn each_table_is_harder_than_the_one_three_before() {
        let chances = chances(150);
        assert!(chances.windows(4).all(|four| four[3] < four[0]), "{chances:.0?}");
    }

    #[test]
    #[ignore = "a benchmark, which benches/strength runs"]
    fn how_hard_each_table_is() {
        println!("Of 5,000 games at each table, normal wins {:.1?} percent", chances(5_000));
    }
}
