use super::backup::{self, Backup};
use crate::app::documents::Documents;
use crate::app::documents::tests::saved_game;
use crate::store::Envelope;

fn with_games(count: u64) -> Documents {
    let mut documents = Documents::default();
    for now in 0..count {
        documents.add(saved_game("players: Ana, Ben\nround\nAna out\nleft 10"), now);
    }
    documents
}

#[test]
fn a_backup_that_would_be_too_large_to_take_in_comes_in_parts() {
    let most_bytes = 10_000;
    let files = backup::write(&with_games(20), &[], most_bytes).unwrap();
    assert!(files.len() > 1 && files.iter().all(|file| file.len() <= most_bytes));
    let open = |file: &String| {
        Envelope::open(file.as_bytes())
            .unwrap()
            .read::<Backup>()
            .unwrap()
            .open()
    };
    let parts: Vec<_> = files.iter().map(open).collect();
    assert_eq!(parts.iter().map(|part| part.games.len()).sum::<usize>(), 20);
    assert!(parts.iter().all(|part| part.library.is_some()));
    assert!(parts[1].remarks[0].contains("file 2"));
}

#[test]
fn a_game_that_no_backup_can_hold_is_named() {
    assert!(
        backup::write(&with_games(1), &[], 100)
            .unwrap_err()
            .contains("Ana leads with 10")
    );
}
