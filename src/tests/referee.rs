use super::{any_move, any_rules, each_seed};
use crate::cards::Noted;
use crate::referee::{Move, Referee, Ruling};
use crate::words::{self, Names};
use rand::prelude::*;

fn each_state(check: impl Fn(&Referee, Move) + std::panic::RefUnwindSafe) {
    each_seed(1500, |rng| {
        let seats = rng.random_range(2..=16);
        let mut referee = Referee::new(any_rules(rng), seats, rng.random_range(0..seats).into());
        if rng.random() {
            referee
                .apply(Move::Start(Noted::SOME_NUMBER), &mut Ruling::new())
                .unwrap();
        }
        for _ in 0..120 {
            let made = any_move(rng, seats, &referee);
            check(&referee, made);
            _ = referee.apply(made, &mut Ruling::new());
        }
    });
}

#[test]
fn no_move_panics_and_a_refused_one_changes_nothing() {
    each_state(|before, made| {
        let mut after = *before;
        let mut ruling = Ruling::new();
        let names = Names(Vec::new());
        if let Err(refusal) = after.apply(made, &mut ruling) {
            assert_eq!((&after, ruling.len()), (before, 0));
            assert!(words::refusal(refusal, &names).ends_with('.'));
        }
        assert!(ruling.iter().all(|step| !words::effect(step.effect, &names).is_empty()));
    });
}

#[test]
fn under_any_options_every_state_has_a_legal_move() {
    each_state(|referee, _| {
        if let Some(turn) = referee.turn() {
            let made = referee.closing_move().unwrap_or(Move::Draw(turn));
            assert!(referee.preview(made).is_ok(), "{made:?} in {referee:?}");
        }
    });
}

#[test]
fn the_table_can_always_end_a_round() {
    each_state(|referee, _| {
        let out = referee.out().unwrap_or(referee.still_in().iter().take(1).collect());
        assert!(referee.preview(Move::Out(out)).is_ok(), "{referee:?}");
    });
}
