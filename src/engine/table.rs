use super::{Bot, Error, MOST_TURNS, Player, Round, Rules, Series};
use crate::bots;

/// Players who meet for round after round, as in `facedown simulate`.
///
/// ```
/// use facedown::engine::{Bot, Rules, Table};
///
/// let hard: Bot = "hard".parse()?;
/// let random: Bot = "random".parse()?;
/// let rules = Rules::new("liars", &[])?;
/// let mut table = Table::new(&rules, vec![Box::new(hard), Box::new(random)], 1)?;
/// let mut wins = 0;
/// for _ in 0..20 {
///     wins += usize::from(table.play_round()?.winners() == [0]);
/// }
/// assert!(wins > 15);
/// # Ok::<(), facedown::engine::Error>(())
/// ```
pub struct Table {
    pub(crate) series: Series,
    players: Vec<Box<dyn Player>>,
}

impl Table {
    /// Fails unless one deck serves that many players.
    pub fn new(rules: &Rules, players: Vec<Box<dyn Player>>, seed: u64) -> Result<Self, Error> {
        // Any player may hand its view to `hard`.
        Ok(Self { series: Series::new(rules, &vec![true; players.len()], seed)?, players })
    }

    pub(crate) fn of_bots(rules: &Rules, bots: &[bots::Bot], seed: u64) -> Result<Self, Error> {
        let remembers: Vec<bool> = bots.iter().map(|bot| bot.remembers()).collect();
        let players = bots.iter().map(|&bot| Box::new(Bot(bot)) as Box<dyn Player>).collect();
        Ok(Self { series: Series::new(rules, &remembers, seed)?, players })
    }

    /// Deals and plays the next round, with the deal passing left. One that is still going after
    /// 2,000 turns is stopped, and has no winner. Fails if a player chooses what is not legal.
    pub fn play_round(&mut self) -> Result<Round, Error> {
        self.series.play_round(MOST_TURNS, |round, seat, dice| {
            Ok(self.players[seat].choose(&round.view(seat)?, dice))
        })
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Table")
            .field("seats", &self.players.len())
            .finish_non_exhaustive()
    }
}
