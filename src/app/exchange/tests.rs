use super::{Arrival, Preview, Relation};
use crate::app::Context;
use crate::app::documents::Documents;
use crate::app::documents::tests::{saved_game, with_open_game};

fn record(rounds: usize) -> String {
    format!("players: Ana, Ben{}", "\nround\nAna out\nleft 10".repeat(rounds))
}

fn preview(rounds: usize, documents: &Documents) -> Preview {
    Preview::new(Arrival::Game(Box::new(saved_game(&record(rounds)))), documents)
}

#[test]
fn a_game_is_new_the_same_later_or_earlier() {
    let documents = with_open_game(&record(2));
    let key = documents.open_key().unwrap().to_owned();
    assert_eq!(*preview(2, &Documents::default()).relation(), Relation::New);
    assert_eq!(*preview(1, &documents).relation(), Relation::Earlier);
    assert_eq!(*preview(2, &documents).relation(), Relation::Same(key.clone()));
    assert_eq!(*preview(3, &documents).relation(), Relation::Later(key));
}

#[test]
fn an_update_keeps_the_state_that_it_replaces_among_the_deleted_games() {
    let mut documents = with_open_game(&record(2));
    preview(3, &documents).accept(true, &mut documents, &mut Context::for_test());
    documents.save_changes(&mut Context::for_test());
    let listings = documents.last_played_first();
    let games: Vec<_> = listings
        .iter()
        .map(|(_, listing)| (listing.rounds, listing.deleted))
        .collect();
    assert_eq!(games, [(3, false), (2, true)]);
}

#[test]
fn a_record_that_comes_twice_has_the_same_id() {
    let id = |text: &str, now| Arrival::read(text.as_bytes(), now).unwrap().games()[0].id;
    assert_eq!(id(&record(2), 1), id(&format!("# A comment\n{}", record(2)), 2));
    assert_ne!(id(&record(2), 1), id(&record(3), 1));
}
