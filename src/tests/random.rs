//! Random rules, moves and tables, most of them senseless.

use crate::cards::{Color, Edition, Face, Noted, Ruleset};
use crate::game::{Player, Setup};
use crate::referee::{
    BySeat, Evidence, HouseRule, Move, OwnRule, Play, Referee, Rules, Seat, Verdict,
};
use crate::score::{Mode, PlayerId, Scoring};
use rand::prelude::*;
use strum::VariantArray;

pub const NAMES: [&str; 16] = [
    "Ana",
    "Ben",
    "Zoë",
    "Mary Jo",
    "left",
    "R5",
    "7",
    "a, b",
    "#1",
    "Say \"hi\"",
    "<b>",
    "李",
    "out",
    "?",
    "A+B",
    "game:",
];

pub fn each_seed(seeds: u64, test: impl Fn(&mut StdRng) + std::panic::RefUnwindSafe) {
    // `tests/run quick` sets this.
    let is_quick = std::env::var_os("FACEDOWN_QUICK").is_some();
    let seeds = if is_quick { seeds.div_ceil(20) } else { seeds };
    for seed in 0..seeds {
        let run = std::panic::catch_unwind(|| test(&mut StdRng::seed_from_u64(seed)));
        assert!(run.is_ok(), "failed with seed {seed}");
    }
}

pub fn any<T: Clone>(rng: &mut StdRng, items: &[T]) -> T {
    items.choose(rng).unwrap().clone()
}

pub fn any_options(rng: &mut StdRng, ruleset: Ruleset) -> Vec<HouseRule> {
    let mut options = Vec::new();
    for option in HouseRule::all() {
        let option = match option {
            HouseRule::UnoPenalty(_) => {
                HouseRule::UnoPenalty(rng.random_range(HouseRule::PENALTIES))
            }
            HouseRule::HandSize(_) => HouseRule::HandSize(any(rng, &[1, 2, 3, 10])),
            HouseRule::WildFours(_) => HouseRule::WildFours(4),
            HouseRule::Knockout(_) => HouseRule::Knockout(any(rng, &[None, Some(10), Some(15)])),
            _ => any(rng, &option.choices()),
        };
        if rng.random_bool(0.4) {
            options.push(option);
        }
    }
    Rules::applicable(ruleset, &options)
}

pub const REFEREED: [&str; 7] =
    ["liars", "liars", "classic", "classic-simple", "classic-112", "flip", "no-mercy"];

pub fn any_rules(rng: &mut StdRng) -> Rules {
    let ruleset = Edition::find(any(rng, &REFEREED)).unwrap().ruleset;
    Rules::lenient(ruleset, &any_options(rng, ruleset))
}

pub fn any_own_rules(rng: &mut StdRng) -> Vec<OwnRule> {
    let count = any(rng, &[0, 0, 1, 2]);
    let rule = |_| OwnRule { text: any(rng, &NAMES).into(), is_on_a_card: rng.random() };
    (0..count).map(rule).collect()
}

pub fn any_setup(rng: &mut StdRng, editions: &[&str], players: usize) -> Setup {
    let edition = Edition::find(any(rng, editions)).unwrap().clone();
    let teams = (0..2)
        .map(|team| vec![PlayerId(team), PlayerId(team + 2)])
        .filter(|_| players >= 4)
        .collect();
    Setup {
        options: any_options(rng, edition.ruleset),
        own_rules: any_own_rules(rng),
        edition,
        scoring: Scoring::to_points(any(rng, Mode::VARIANTS), any(rng, &[3, 100, 500])),
        players: NAMES.sample(rng, players).map(|name| Player::named(name)).collect(),
        teams: if rng.random_bool(0.3) { teams } else { Vec::new() },
    }
}

pub fn any_move(rng: &mut StdRng, seats: usize, referee: &Referee) -> Move {
    let turn = referee.turn();
    let rules = referee.rules();
    let other = Seat::from(rng.random_range(0..seats));
    let by = turn
        .filter(|_| rng.random_bool(0.8))
        .unwrap_or(rng.random_range(0..seats).into());
    let (color, face) = if rng.random_bool(0.9) {
        (any(rng, &referee.colors()), any(rng, rules.deck().faces_on(referee.side())))
    } else {
        (any(rng, Color::VARIANTS), any(rng, &Face::all().collect::<Vec<_>>()))
    };
    let card = any(rng, &[Noted::new(color, face), Noted::face(face), Noted::SOME_NUMBER]);
    let brought_up = any(rng, &[Noted::face(Face::Wild), Noted::face(Face::Reverse)]);
    let play = Play {
        by,
        card,
        swap: (rules.swaps_on(card) && rng.random()).then_some(other),
        shows: (face == Face::Flip && rng.random()).then_some(brought_up),
    };
    if let Some(uncounted) = referee.uncounted().filter(|_| rng.random_bool(0.7)) {
        return uncounted.counted_as(any(rng, &[0, 1, 3, 30]));
    }
    let shown = Noted::new(color, face)
        .card()
        .unwrap()
        .with_star(face.is_number() && rng.random());
    let told = Evidence::Told(any(rng, &Verdict::ALL));
    let counts = Move::Counts(BySeat::from_fn(|_| {
        any(rng, &[None, Some(1), Some(2), Some(2), Some(7), Some(40)])
    }));
    let common = [
        Move::Play(play),
        Move::Claim(play),
        Move::Draw(by),
        Move::Challenge { by: other, of: by, evidence: told },
    ];
    let rare = [
        Move::Start(card),
        Move::Challenge { by, of: other, evidence: Evidence::Shows(shown) },
        Move::Stands,
        Move::Pass(by),
        Move::Uno(by),
        Move::Catch { by: Some(by), of: other },
        Move::Catch { by: None, of: other },
        Move::Lay { by: other, named: card },
        Move::Stop(by),
        Move::Name(by, Some(color)),
        Move::Takes(other, 2),
        Move::Misplay(other),
        Move::KnockOut(other),
        Move::Flip,
        Move::Reverse,
        Move::Swap(by, other),
        Move::Rotate,
        Move::Turn(other),
        Move::Top(card),
        counts,
        Move::Follow(by),
        Move::Follow(other),
        Move::Unfollow,
        Move::Stack(4),
        Move::Count(other, any(rng, &[1, 2, 7])),
    ];
    if rng.random_bool(0.6) { any(rng, &common) } else { any(rng, &rare) }
}
