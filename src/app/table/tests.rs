use super::{Call, RealTable, RulingIntent, TableIntent, TablePanel, TableView};
use crate::app::Context;
use crate::app::documents::tests::with_open_game;
use crate::app::documents::{Dealing, Documents};
use crate::cards::Face;
use crate::game::Entry;
use crate::referee::Verdict;
use crate::words;

struct Table {
    table: RealTable,
    documents: Documents,
}

impl Table {
    fn of(players: &str) -> Self {
        Self {
            table: RealTable::default(),
            documents: with_open_game(&format!("game: liars\nplayers: {players}")),
        }
    }

    fn tap(&mut self, intent: TableIntent) {
        let mut saved = self.documents.edit_open_game(1).unwrap();
        self.table.update(intent, &mut saved, &mut Context::for_test()).unwrap();
    }

    fn view(&self) -> TableView {
        self.table.view(self.documents.open_game().unwrap(), false, 0)
    }

    fn ruling(&self) -> String {
        let Some(TablePanel::Ruling(sheet)) = self.table.panel() else {
            panic!("no ruling is showing")
        };
        let saved = self.documents.open_game().unwrap();
        words::plain(&sheet.view(saved.game.open(), &saved.names()).in_words())
    }
}

#[test]
fn with_two_players_it_does_not_ask_who_challenged() {
    let mut table = Table::of("Ana, Ben");
    table.tap(TableIntent::Begin(Call::CHALLENGE));
    table.tap(TableIntent::Pick(0.into()));
    table.tap(TableIntent::Verdict(Verdict::Lying));
    assert!(table.ruling().starts_with("Ana was lying"), "{}", table.ruling());
}

#[test]
fn back_drops_a_half_made_call_and_notes_nothing() {
    let mut table = Table::of("Ana, Ben, Cy");
    let before = table.view();
    table.tap(TableIntent::Begin(Call::CHALLENGE));
    table.tap(TableIntent::Pick(0.into()));
    assert!(table.view().asking);
    assert!(table.table.back());
    table.tap(TableIntent::Verdict(Verdict::Lying));
    assert_eq!(table.view(), before);
    assert!(!table.table.back());
}

#[test]
fn a_ruling_and_the_claim_that_completes_it_are_one_step_to_undo() {
    let mut table = Table::of("Ana, Ben, Cy");
    table.tap(TableIntent::Begin(Call::Challenge { of: Some(0.into()), by: Some(2.into()) }));
    table.tap(TableIntent::Verdict(Verdict::Honest));
    let without_claim = table.ruling();
    table.tap(TableIntent::Ruling(RulingIntent::Claim(Some(Face::Skip))));
    assert!(!without_claim.contains("Ben") && table.ruling().contains("Ben"), "{}", table.ruling());

    super::undo(&mut table.documents.edit_open_game(2).unwrap(), &mut Context::for_test());
    assert_eq!(table.documents.open_game().unwrap().game.open().moves(), []);
}

#[test]
fn in_a_dealt_game_only_the_deletion_of_a_round_can_be_undone() {
    let mut documents = with_open_game("players: Ana, Ben\nround\nAna out\nleft 5");
    let mut saved = documents.edit_open_game(1).unwrap();
    saved.edit().dealing = Some(Dealing { bots: Vec::new(), ..Dealing::default() });
    saved.game_mut().step(vec![Entry::Deleted { round: 0 }]).unwrap();
    for _ in 0..2 {
        super::undo(&mut saved, &mut Context::for_test());
        assert_eq!(saved.game.sheet().round_count(), 1);
    }
}

#[test]
fn a_guests_challenge_is_taken_only_while_the_table_is_free() {
    let mut table = Table::of("Ana, Ben, Cy");
    assert!(table.table.can_take_challenge());
    for busy in [TableIntent::Begin(Call::MissedUno), TablePanel::Menu.into()] {
        table.tap(busy);
        assert!(!table.table.can_take_challenge());
        table.table.back();
    }
}
