//! What a round has done for each seat's chance of winning the game.

use crate::bots::Stakes;
use crate::cards::Points;
use crate::engine::{Error, Round, Series};
use crate::score::{Mode, PlayerId};

const FOR_A_STOPPED_ROUND: f32 = -0.5;
/// What reaching the target counts for, in losing hands, beside the points that it took.
const FOR_THE_TARGET: f32 = 1.0;

/// A seat's side's gain, less the mean of all sides'. A usual win is a gain of about 1.
pub fn rewards(series: &Series, round: &Round) -> Result<Vec<f32>, Error> {
    let standings = series.standings();
    let players = standings.everyone();
    if round.winning_seats().is_empty() {
        return Ok(vec![FOR_A_STOPPED_ROUND; players.len()]);
    }
    let view = round.view(0)?;
    let gain = |player: PlayerId| {
        let side = players.iter().filter(|&&other| standings.are_partners(player, other));
        let score = side.clone().map(|other| series.last_scores()[other.0]).sum();
        gain(&view.memory().stakes, player, score, side.count(), players.len())
    };
    let sides = standings.teams(players);
    let mean = sides.iter().map(|side| gain(side[0])).sum::<f32>() / sides.len() as f32;
    Ok(players.iter().map(|&player| gain(player) - mean).collect())
}

/// `side` and `seats` count players.
fn gain(stakes: &Stakes, player: PlayerId, score: Points, side: usize, seats: usize) -> f32 {
    let hands = if stakes.mode().scores_own_hand() { side } else { seats - side };
    let in_hands = |points| stakes.in_hands(points) / hands as f32;
    let toward_the_end = match stakes.to_go(player.0.into()) {
        Some(to_go) if score >= to_go => in_hands(to_go) + FOR_THE_TARGET,
        _ => in_hands(score),
    };
    match stakes.mode() {
        Mode::Wins => score as f32,
        Mode::WinnerTakes => toward_the_end,
        Mode::LowestTotal | Mode::Elimination => -toward_the_end,
    }
}
