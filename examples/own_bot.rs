//! A bot of your own against `hard`: `cargo run --release --no-default-features --example own_bot`

use facedown::engine::{Action, Bot, Dice, Error, Kind, Player, Rules, Table, View};

const ROUNDS: usize = 1_000;

/// It plays its longest color, saves its wilds, and never bluffs.
struct LongColor;

impl Player for LongColor {
    fn choose(&mut self, view: &View, _: &mut Dice) -> Action {
        let hand = view.hand();
        let liking = |action: &Action| match action.kind() {
            Kind::Uno | Kind::Catch => 1_000,
            Kind::Play | Kind::Name => {
                let in_color = hand.iter().filter(|card| card.color() == action.color()).count();
                let is_wild = action.card().is_some_and(|card| card.color().is_none());
                in_color + if is_wild { 10 } else { 100 }
            }
            Kind::Draw | Kind::Pass | Kind::Decline => 1,
            _ => 0,
        };
        let best = view.legal_actions().into_iter().max_by_key(liking);
        best.expect("a seat that is asked has an action")
    }
}

fn main() -> Result<(), Error> {
    let rules = Rules::new("classic", &["free-wild-four"])?;
    let hard: Bot = "hard".parse()?;
    let mut table = Table::new(&rules, vec![Box::new(LongColor), Box::new(hard)], 2027)?;
    let mut wins = 0;
    for _ in 0..ROUNDS {
        if table.play_round()?.winners().contains(&0) {
            wins += 1;
        }
    }
    println!("Your bot won {wins} of {ROUNDS} rounds against hard.");
    Ok(())
}
