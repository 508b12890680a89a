//! A game is two documents: the whole of it, and the moves since. So saving a move costs no more in
//! a long game.
//!
//! A game that is changed always has its moves beside it, if only an empty list. They go when it is
//! put on the shelf. So the shelf's listing of a game holds for as long as the game has no moves,
//! whichever window wrote it.

use super::{DocumentStore, MOVES, SHELF, SaveOutcome, Storage, revision};

pub fn moves_key(game: &str) -> String {
    format!("{MOVES}-{game}")
}

/// A game on its way to the shelf.
#[derive(Clone, Debug, PartialEq)]
pub struct ForShelf {
    pub key: String,
    /// The whole game, where the stored one lacks some moves.
    pub text: Option<String>,
}

impl<S: Storage> DocumentStore<S> {
    /// It finds them foreign if they are gone too, since it does not look at the game itself.
    pub async fn save_moves(&mut self, game: &str, text: &str) -> Result<SaveOutcome, String> {
        let key = moves_key(game);
        let mut outcome = SaveOutcome::Foreign;
        let decide = |found: &[Option<Vec<u8>>]| {
            if found[0].is_none() || self.is_foreign(&key, &found[0]) {
                return Vec::new();
            }
            outcome = SaveOutcome::Expected;
            vec![(key.clone(), Some(text.into()))]
        };
        self.storage.change(std::slice::from_ref(&key), decide).await?;
        if outcome == SaveOutcome::Expected {
            self.revisions.insert(key, revision(text.as_bytes()));
        }
        Ok(outcome)
    }

    /// `new_shelf` is given the stored shelf, and the keys of those games that no other window has
    /// changed. The others stay off the shelf.
    pub async fn shelve(
        &mut self,
        games: &[ForShelf],
        new_shelf: impl Fn(Option<&[u8]>, &[&str]) -> Option<String>,
    ) -> Result<(), String> {
        let of_games = games.iter().flat_map(|game| [game.key.clone(), moves_key(&game.key)]);
        let keys: Vec<String> = [SHELF.to_owned()].into_iter().chain(of_games).collect();
        let decide = |found: &[Option<Vec<u8>>]| {
            let mut unchanged = Vec::new();
            let mut writes = Vec::new();
            let mut removals = Vec::new();
            for (ForShelf { key, text }, [game, moves]) in
                games.iter().zip(found[1..].as_chunks().0)
            {
                if game.is_none()
                    || self.is_foreign(key, game)
                    || self.is_foreign(&moves_key(key), moves)
                {
                    continue;
                }
                unchanged.push(key.as_str());
                writes.extend(text.clone().map(|text| (key.clone(), Some(text.into_bytes()))));
                removals.extend(moves.as_ref().map(|_| (moves_key(key), None)));
            }
            let Some(shelf) = new_shelf(found[0].as_deref(), &unchanged) else { return Vec::new() };
            writes.push((SHELF.into(), Some(shelf.into())));
            writes.extend(removals);
            writes
        };
        self.storage.change(&keys, decide).await
    }
}
