mod accuracy;
mod cards;
mod records;
mod replies;

use super::{Answer, Model, Outcome, Reply, Table};
use crate::cards::Edition;
use crate::referee::Rules;
use crate::words::Language;

/// An edition's id, and any options after it.
fn table(game: &str) -> Table {
    let mut words = game.split(' ');
    let edition = Edition::find(words.next().unwrap()).unwrap();
    let options: Vec<_> = words.map(|option| option.parse().unwrap()).collect();
    Table { rules: Rules::new(edition.ruleset, &options).unwrap(), ..Table::printed(edition) }
}

fn reply(table: &Table, question: &str) -> Reply {
    Reply::to(question, Model::of(Language::spoken()).unwrap(), table)
}

#[track_caller]
fn sure(table: &Table, question: &str) -> Answer {
    match reply(table, question).outcome {
        Outcome::Sure(answer) => answer,
        other => panic!("{question}: {other:?}"),
    }
}
