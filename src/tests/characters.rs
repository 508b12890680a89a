//! Each character has the habit that the ladder says it has.

use super::{any, any_rules, bot_table, each_seed};
use crate::bots::{Bot, Character, Level, Temper};
use crate::cards::Ruleset;
use crate::dealer::{Action, Next, View};
use crate::engine::{self, Dice, Kind, MOST_TURNS, Player};
use crate::referee::{Phase, Power, Rules};
use rand::prelude::*;
use strum::VariantArray;

/// None where the answer has no bearing on the habit.
type Habit = fn(Next, &View, Option<Action>) -> Option<bool>;

/// How often the first seat does it, with two plain bots.
fn share(bot: Bot, ruleset: Ruleset, habit: Habit) -> f32 {
    let plain = Bot::Level(Level::Easy, Temper::Steady);
    let bots = [bot, plain, plain];
    let mut table = bot_table(Rules::printed(ruleset), &bots, 3);
    let (mut times, mut chances) = (0, 0);
    for _ in 0..150 {
        let played = table.series.play_round(MOST_TURNS, |round, seat, dice| {
            let view = round.view(seat)?;
            let answer = engine::Bot(bots[seat]).choose(&view, dice);
            let did = habit(view.asked().unwrap(), &view.seen, answer.0);
            if let Some(did) = did.filter(|_| seat == 0 && !round.awaits_first_color) {
                times += u32::from(did);
                chances += 1;
            }
            Ok(answer)
        });
        played.unwrap();
    }
    assert!(chances > 30, "{bot:?} had {chances} chances");
    times as f32 / chances as f32
}

fn power_played(view: &View, answer: Option<Action>) -> Option<Power> {
    let (Action::Play(play, _) | Action::Claim(play, _)) = answer? else { return None };
    Some(view.referee.rules().power_of(play.card))
}

/// Whether it plays such a card, when it could play that or another.
fn picks(
    asked: Next,
    view: &View,
    answer: Option<Action>,
    wanted: fn(Power) -> bool,
) -> Option<bool> {
    let mut powers = view.playable().map(|card| view.referee.rules().power(card.face));
    let has_both = powers.clone().any(wanted) && powers.any(|power| !wanted(power));
    let is_open = view.referee.phase() == Phase::Open && asked == Next::Turn(view.me);
    (has_both && is_open).then(|| power_played(view, answer).is_some_and(wanted))
}

fn lies(_: Next, view: &View, answer: Option<Action>) -> Option<bool> {
    answer
        .filter(|made| matches!(made, Action::Claim(..)))
        .map(|made| made.is_lie(view.referee))
}

#[test]
fn a_habit_shows_and_a_plain_bot_of_that_level_lacks_it() {
    use Character::*;
    let cases: [(Character, Ruleset, Habit, std::ops::RangeInclusive<f32>); 10] = [
        (
            Pip,
            Ruleset::Classic,
            |asked, _, answer| matches!(asked, Next::Call(_)).then(|| answer.is_none()),
            0.5..=0.75,
        ),
        (Juno, Ruleset::Liars, lies, 0.0..=0.06),
        (Mira, Ruleset::Liars, lies, 0.6..=1.0),
        (
            Otto,
            Ruleset::Liars,
            |_, view, answer| crate::bots::open_claim(view).map(|_| answer.is_some()),
            0.6..=1.0,
        ),
        (
            Rex,
            Ruleset::Classic,
            |asked, view, answer| picks(asked, view, answer, Power::attacks),
            1.0..=1.0,
        ),
        (
            Lola,
            Ruleset::Flip,
            |asked, view, answer| picks(asked, view, answer, |power| power == Power::Flips),
            1.0..=1.0,
        ),
        (
            Vera,
            Ruleset::NoMercy,
            |asked, view, answer| picks(asked, view, answer, Power::makes_someone_draw),
            0.0..=0.0,
        ),
        (
            Bo,
            Ruleset::Liars,
            |_, view, answer| {
                let lie = answer
                    .filter(|made| matches!(made, Action::Claim(..)) && made.is_lie(view.referee));
                power_played(view, lie).map(Power::attacks)
            },
            1.0..=1.0,
        ),
        (
            Hugo,
            Ruleset::Classic112,
            |_, view, answer| {
                let Some(Action::Play(_, card)) = answer else { return None };
                card.face.is_wild().then_some(view.hand.len() <= 2)
            },
            0.75..=1.0,
        ),
        (
            Ivo,
            Ruleset::Classic,
            |asked, view, answer| {
                let could_play = asked == Next::Turn(view.me) && view.playable().next().is_some();
                could_play.then(|| power_played(view, answer).is_some())
            },
            1.0..=1.0,
        ),
    ];
    for (character, ruleset, habit, range) in cases {
        let plain = Bot::Level(character.profile().level, Temper::Steady);
        let shares = [Bot::Character(character), plain].map(|bot| share(bot, ruleset, habit));
        assert!(
            range.contains(&shares[0]) && !range.contains(&shares[1]),
            "{character:?}: {shares:?}"
        );
    }
}

#[test]
fn bea_challenges_whoever_has_mostly_been_found_lying() {
    let challenges = |character, first_card: &str| {
        let record = format!(
            "game: liars; players: Ana, Ben; round; hand Ana {first_card} R6* G1 G2 B1 B2 B3; \
             hand Ben R1 Y1 Y2; start R3; Ana claims R5 with {first_card}; Ben challenges Ana; \
             Ben plays R1; Ana claims R6 with R6*"
        );
        let round = engine::replay(&record.replace("; ", "\n"))
            .unwrap()
            .last_round(0)
            .unwrap();
        let mut bot = engine::Bot(Bot::Character(character));
        let answers =
            (0..100).map(|seed| bot.choose(&round.view(1).unwrap(), &mut Dice::new(seed)));
        answers.filter(|answer| answer.kind() == Kind::Challenge).count()
    };
    assert_eq!(challenges(Character::Bea, "G5*"), 100);
    assert!(challenges(Character::Bea, "R5*") < 100);
    assert!(challenges(Character::Nell, "G5*") < 100);
}

#[test]
fn no_character_makes_an_illegal_move_or_stalls_a_round() {
    each_seed(200, |rng| {
        let rules = any_rules(rng);
        // That deck needs its limit to end a round.
        if rules.ruleset == Ruleset::NoMercy && rules.knockout.is_none() {
            return;
        }
        let seats = rng.random_range(2..=4);
        let bots: Vec<Bot> = (0..seats)
            .map(|_| Bot::Character(any(rng, Character::VARIANTS)))
            .collect();
        let played = bot_table(rules, &bots, rng.random()).play_round().unwrap();
        assert!(played.cards.referee().out().is_some(), "{bots:?} under {rules:?}");
    });
}
