use super::{Dice, Error, Round};
use crate::record::{self, Replayed};

/// Puts a record to the referee, as `facedown replay` does. `docs/record.md` has the notation.
///
/// ```
/// let record = "
///     game: classic
///     players: Ana, Ben
///     round
///     hand Ana R5 G2
///     hand Ben B1 B2
///     start R3
///     Ana plays R5
///     Ana uno
/// ";
/// let replay = facedown::engine::replay(record)?;
/// assert_eq!(replay.players(), ["Ana", "Ben"]);
///
/// let round = replay.last_round(0).expect("its hands are known");
/// assert_eq!(round.waiting_for(), Some(1));
/// assert_eq!(round.view(1)?.hand_sizes(), [1, 2]);
/// # Ok::<(), facedown::engine::Error>(())
/// ```
pub fn replay(record: &str) -> Result<Replay, Error> {
    let replayed = record::read(record.as_bytes());
    replayed
        .map(Replay)
        .map_err(|fault| Error { message: fault.to_string(), line: Some(fault.line) })
}

/// A game as its record leaves it.
pub struct Replay(Replayed);

impl Replay {
    /// Everyone who has played in it, clockwise.
    pub fn players(&self) -> Vec<String> {
        self.0.game.names(self.0.game.standings().everyone())
    }

    /// Their totals, in the same order.
    pub fn totals(&self) -> Vec<u32> {
        let standings = self.0.game.standings();
        standings
            .everyone()
            .iter()
            .map(|&player| standings.total(player))
            .collect()
    }

    /// Who has won the game, if it is over.
    pub fn winners(&self) -> Vec<String> {
        self.0.game.names(&self.0.game.standings().winners())
    }

    /// The last round, to look at or to play on. None unless the record gives its hands. Its seats
    /// are those of the players who were dealt in, and `seed` decides any shuffle from here on.
    pub fn last_round(&self, seed: u64) -> Option<Round> {
        let referee = &self.0.last.referee;
        let (dealt, _) = self.0.last.dealt.as_ref()?;
        Round::resumed(referee.rules(), referee.dealer(), dealt, Dice::new(seed))
    }
}

impl std::fmt::Debug for Replay {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut replay = f.debug_struct("Replay");
        replay.field("players", &self.players()).field("totals", &self.totals());
        replay.finish_non_exhaustive()
    }
}
