//! The tables at which a learner sits, always in the first seat.

use super::league::League;
use crate::bots::hard::Weights;
use crate::bots::hard::network::Network;
use crate::bots::{Bot, Dice, Level, Temper};
use crate::engine::{Error, Rules, Series};
use crate::referee::HouseRule;
use crate::score::{Mode, PlayerId, Scoring};
use rand::prelude::*;
use std::rc::Rc;
use strum::VariantArray;

#[derive(Clone)]
pub enum Rival {
    Learner,
    Frozen(Rc<Network>),
    Bot(Bot),
}

impl Rival {
    /// What the judge takes a network for.
    pub const LOOKS: Bot = Bot::Level(Level::Hard, Temper::Steady);
}

pub struct Venue {
    pub series: Series,
    pub seats: Vec<Rival>,
    /// What each turn of anyone's takes from a reward, so that rounds do not drag on.
    pub turn_cost: f32,
}

#[derive(Clone, Copy)]
pub enum Company {
    Random,
    Normal,
    /// One of the yardsticks that lie and challenge at random.
    Style,
    League,
}

/// A kind of table, and how many in a hundred are like it.
struct Sort {
    share: u32,
    games: &'static [&'static str],
    seats: &'static [usize],
    company: Company,
    /// How often the game is played for points, and with house rules.
    for_points: f64,
    house_rules: f64,
}

const fn sort(
    share: u32,
    games: &'static [&str],
    seats: &'static [usize],
    company: Company,
) -> Sort {
    Sort { share, games, seats, company, for_points: 0.5, house_rules: 0.4 }
}

const fn plain(sort: Sort, for_points: f64) -> Sort {
    Sort { for_points, house_rules: 0.0, ..sort }
}

const CLASSICS: &[&str] = &["classic", "classic", "classic-simple", "classic-112"];
const ALL: &[&str] = &["classic", "classic-simple", "classic-112", "flip", "no-mercy"];
const SEVERAL: &[usize] = &[3, 3, 4, 4, 4, 5, 6];

/// A round of six has few choices, and takes many to learn from.
const WITHOUT_CLAIMS: &[Sort] = &[
    plain(sort(6, &["classic"], &[2], Company::Random), 0.0),
    plain(sort(66, &["classic"], &[6], Company::Random), 0.0),
    plain(sort(4, CLASSICS, &[2], Company::Normal), 0.7),
    plain(sort(6, &["flip", "no-mercy"], &[2], Company::Normal), 0.25),
    sort(11, ALL, SEVERAL, Company::Normal),
    sort(5, ALL, &[2], Company::League),
    sort(2, ALL, SEVERAL, Company::League),
];

const WITH_CLAIMS: &[Sort] = &[
    plain(sort(52, &["liars"], &[2], Company::League), 0.1),
    sort(3, &["liars"], &[2], Company::League),
    plain(sort(9, &["liars"], &[2], Company::Style), 0.2),
    sort(6, &["liars"], &[2], Company::Normal),
    sort(22, &["liars"], SEVERAL, Company::Normal),
    sort(8, &["liars"], SEVERAL, Company::League),
];

impl Venue {
    pub fn any(weights: Weights, league: &League, dice: &mut Dice) -> Result<Self, Error> {
        let sorts = if weights == Weights::WithClaims { WITH_CLAIMS } else { WITHOUT_CLAIMS };
        let sort = sorts.choose_weighted(dice, |sort| sort.share).unwrap_or(&sorts[0]);
        let seats = sort.seats.choose(dice).copied().unwrap_or(2);
        let game = sort.games.choose(dice).copied().unwrap_or_default();
        let rules = any_rules(game, sort, seats, dice)?;
        let rival = match sort.company {
            Company::Random => Rival::Bot(Bot::RANDOM),
            Company::Normal => Rival::Bot(Bot::Level(Level::Normal, any_temper(dice))),
            Company::Style => Rival::Bot(any_style(dice)),
            Company::League => league.any_rival(dice),
        };
        let mut venue = Self::new(&rules, vec![rival; seats], dice)?;
        if seats == 4 && dice.random_bool(0.5) {
            venue
                .series
                .set_teams(&[[0, 2], [1, 3]].map(|team| team.map(PlayerId).into()));
        }
        if dice.random_bool(sort.for_points) {
            let mode = if dice.random_bool(0.75) { Mode::WinnerTakes } else { Mode::LowestTotal };
            venue.series.set_scoring(Scoring::to_points(mode, rules.edition.target));
        }
        venue.turn_cost = match (weights, sort.company) {
            (Weights::WithClaims, _) if seats > 2 => 0.003,
            // A hurried player loses to one who hoards cards and waits for a swap.
            (Weights::WithClaims, Company::League) => 0.0,
            (Weights::WithoutClaims, Company::Random) if seats > 2 => 0.0,
            _ => 0.0006,
        };
        Ok(venue)
    }

    /// Single rounds, with no cost for a turn. The learner takes the place of the first.
    pub fn new(rules: &Rules, mut seats: Vec<Rival>, dice: &mut Dice) -> Result<Self, Error> {
        seats[0] = Rival::Learner;
        let remembers: Vec<_> = seats.iter().map(|seat| !matches!(seat, Rival::Bot(_))).collect();
        Ok(Self { series: Series::new(rules, &remembers, dice.random())?, seats, turn_cost: 0.0 })
    }

    /// Who the learner's opponents are.
    pub fn company(&self) -> Bot {
        if let Some(Rival::Bot(bot)) = self.seats.get(1) { *bot } else { Rival::LOOKS }
    }
}

fn any_rules(game: &str, sort: &Sort, seats: usize, dice: &mut Dice) -> Result<Rules, Error> {
    let is_free = matches!(sort.company, Company::Random);
    let printed = Rules::new(game, if is_free { &["free-wild-four"] } else { &[] })?;
    if !dice.random_bool(sort.house_rules) {
        return Ok(printed);
    }
    let mut options = Vec::new();
    // A table without its knockout could go on for ever.
    for option in HouseRule::all().filter(|option| !matches!(option, HouseRule::Knockout(_))) {
        let choices = option.choices();
        options.extend(choices.choose(dice).copied().filter(|_| dice.random_bool(0.12)));
    }
    let options = crate::referee::Rules::applicable(printed.rules.ruleset, &options);
    let rules = Rules::of(&printed.edition, &options);
    Ok(rules
        .ok()
        .filter(|rules| rules.rules.seats_one_deck(seats))
        .unwrap_or(printed))
}

fn any_temper(dice: &mut Dice) -> Temper {
    let temper = Temper::VARIANTS.choose(dice).copied().filter(|_| dice.random_bool(0.5));
    temper.unwrap_or(Temper::Steady)
}

fn any_style(dice: &mut Dice) -> Bot {
    let doubts = [0, 15, 30, 60, 100, 100, 100, 100].choose(dice).copied().unwrap_or(0);
    Bot::Style { lies: 50 * dice.random_range(0..3), doubts }
}
