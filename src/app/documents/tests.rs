use super::{Documents, SaveReport, SavedGame, StorageRequest};
use crate::app::{Context, Request};
use crate::referee::Move;
use crate::share::SharedGame;
use crate::store::{self, Envelope};

pub fn saved_game(record: &str) -> SavedGame {
    let game = crate::record::read(record.as_bytes()).unwrap().game;
    SharedGame::new(1, 0, game).into()
}

/// With the game of this record open, and saved.
pub fn with_open_game(record: &str) -> Documents {
    let mut documents = Documents::default();
    let key = documents.add(saved_game(record), 0);
    documents.open(&key);
    finish_saves(&mut documents);
    documents
}

/// The keys of the documents that it asks to have saved.
fn start_saves(documents: &mut Documents) -> Vec<String> {
    let mut cx = Context::for_test();
    documents.save_changes(&mut cx);
    let key = |request| match request {
        Request::Storage(
            StorageRequest::Save { key, .. } | StorageRequest::SaveGame { key, .. },
        ) => key,
        Request::Storage(StorageRequest::Shelve { .. }) => store::SHELF.into(),
        other => panic!("{other:?}"),
    };
    cx.take_requests().into_iter().map(key).collect()
}

fn finish_saves(documents: &mut Documents) -> Vec<String> {
    let keys = start_saves(documents);
    for key in &keys {
        documents.note_saved(key.clone(), SaveReport::Saved, &mut Context::for_test());
    }
    keys
}

fn reverse(documents: &mut Documents) {
    documents
        .edit_open_game(1)
        .unwrap()
        .game_mut()
        .note(&[Move::Reverse])
        .unwrap();
}

#[test]
fn only_what_was_asked_for_to_be_changed_is_saved() {
    let mut documents = with_open_game("players: Ana, Ben");
    assert_eq!(documents.edit_open_game(1).unwrap().names().0, ["Ana", "Ben"]);
    assert_eq!(finish_saves(&mut documents), [""; 0]);
    reverse(&mut documents);
    assert_eq!(finish_saves(&mut documents), ["game-1"]);
    documents.library_mut().tips_seen.push("tip".into());
    assert_eq!(finish_saves(&mut documents), ["library"]);
}

#[test]
fn a_change_during_a_save_is_saved_once_that_one_is_done() {
    let mut documents = with_open_game("players: Ana, Ben");
    reverse(&mut documents);
    assert_eq!(start_saves(&mut documents), ["game-1"]);
    reverse(&mut documents);
    assert_eq!(start_saves(&mut documents), [""; 0]);
    documents.note_saved("game-1".into(), SaveReport::Saved, &mut Context::for_test());
    assert_eq!(finish_saves(&mut documents), ["game-1"]);
    assert!(documents.is_at_rest());
}

#[test]
fn the_open_game_never_goes_to_the_shelf() {
    let mut documents = with_open_game("players: Ana, Ben");
    for now in 10..40 {
        documents.add_as_latest(saved_game("players: Cy, Dee"), now);
        finish_saves(&mut documents);
    }
    assert_eq!(documents.listings().count(), 31);
    assert!(documents.loaded.len() < 12);
    assert!(documents.open_game().is_some());
}

#[test]
fn a_correction_that_a_save_lists_among_its_drafts_is_left_out() {
    let json = store::to_json(&saved_game("players: Ana, Ben\nround\nAna out\nleft 100")).unwrap();
    let with_draft = |round: &str| {
        let draft = format!(r#"{{"round":{round},"seats":[0,1],"out":[0],"left":[],"side":0}}"#);
        let json = json.replace(r#""drafts":[]"#, &format!(r#""drafts":[{draft}]"#));
        Envelope::open(json.as_bytes()).unwrap().read::<SavedGame>().unwrap()
    };
    assert!(with_draft("null").draft().is_some());
    assert_eq!(with_draft("0").draft(), None);
}
