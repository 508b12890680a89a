use super::{REFEREED, any, any_setup, assert_record_replays, bot_table, each_seed};
use crate::bots::{Bot, Dice, Level, Memory, Temper};
use crate::cards::{Card, Color, DeckSide, Face, Noted, Ruleset};
use crate::dealer::{Action, Arbiter, Deal, Dealer, Next};
use crate::game::{Game, Log, same_cards};
use crate::record;
use crate::referee::{Phase, Play, Referee, Rules, Ruling, Seat, Seats, Switch};
use rand::prelude::*;
use strum::VariantArray;

fn any_bot(rng: &mut StdRng) -> Bot {
    let level = Bot::Level(any(rng, Level::VARIANTS), any(rng, Temper::VARIANTS));
    any(rng, &[level, level, level, Bot::RANDOM, Bot::Style { lies: 60, doubts: 40 }])
}

/// One round between any bots, at any table, under any options.
fn any_round(rng: &mut StdRng) -> Game {
    let (mut game, played) = loop {
        let seats = rng.random_range(2..=10);
        let setup = any_setup(rng, &REFEREED, seats);
        let bots: Vec<_> = (0..seats).map(|_| any_bot(rng)).collect();
        if setup.rules().seats_one_deck(seats) {
            let mut table = bot_table(setup.rules(), &bots, rng.random());
            table.series.set_teams(&setup.teams);
            let played = table.play_round().unwrap();
            break (Game::new(setup).unwrap(), played);
        }
    };
    let mut piles = played.dealt.reshuffles.into_iter();
    game.deal(played.dealt.deal).unwrap();
    for action in played.dealt.actions {
        game.act(action, &mut |discards| *discards = piles.next().unwrap())
            .unwrap();
    }
    assert_eq!(game.open().cards(), Some(&played.cards));
    game
}

fn each_step(seeds: u64, check: impl Fn(&Dealer, &mut StdRng) + std::panic::RefUnwindSafe) {
    each_seed(seeds, |rng| {
        let game = any_round(rng);
        let (dealt, _) = game.open().dealt.as_ref().unwrap();
        dealt.replay(game.rules(), game.open().referee.dealer(), |step| check(step.cards, rng));
    });
}

#[test]
fn every_card_is_in_exactly_one_place_and_the_referee_has_the_counts() {
    each_step(400, |cards, _| {
        let referee = cards.referee();
        let mut all = cards.every_card();
        for card in &mut all {
            assert_eq!(*card, card.turned_to(referee.side()), "it lies the wrong way up");
            *card = card.turned_to(DeckSide::Light);
        }
        assert!(same_cards(&all, referee.rules().deck().cards()));
        if !matches!(referee.phase(), Phase::WildChallenge(_)) {
            assert!(
                referee
                    .all_seats()
                    .all(|seat| referee.hand_size(seat) == Some(cards.hand(seat).len() as u8))
            );
        }
    });
}

#[test]
fn shuffling_unseen_cards_never_changes_a_view() {
    each_step(150, |cards, rng| {
        let me = Seat::from(rng.random_range(0..cards.referee().seats()));
        assert_eq!(cards.resampled(me, rng).view(me), cards.view(me));
    });
}

#[test]
fn shuffling_unseen_cards_never_changes_a_bots_choice() {
    each_seed(60, |rng| {
        let game = any_round(rng);
        let bot = Bot::Level(any(rng, Level::VARIANTS), Temper::Steady);
        let me = Seat::from(0);
        let mut memories = [Memory::default(), Memory::default()];
        game.open().dealt.as_ref().unwrap().0.replay(
            game.rules(),
            game.open().referee.dealer(),
            |step| {
                let asked = Arbiter::default().next(step.cards.referee(), Seats::NONE);
                let tables = [step.cards.clone(), step.cards.resampled(me, rng)];
                let choices = [0, 1].map(|which| {
                    let view = tables[which].view(me);
                    let memory = &mut memories[which];
                    memory.observe(&view, step.made, step.ruling);
                    [Next::Turn(me), Next::Offer(me)]
                        .contains(&asked)
                        .then(|| bot.answer(asked, &view, memory, &mut Dice::seed_from_u64(1)))
                });
                assert_eq!(choices[0], choices[1]);
            },
        );
    });
}

#[test]
fn the_listed_moves_are_exactly_the_accepted_ones() {
    each_step(25, |cards, rng| {
        let referee = cards.referee();
        let anyone = Seat::from(rng.random_range(0..referee.seats()));
        let by = referee.turn().filter(|_| rng.random_bool(0.7)).unwrap_or(anyone);
        let view = cards.view(by);
        let of = referee.next(by);
        let accepts = |action| {
            let mut after = cards.clone();
            let accepted = after.act(action, &mut Ruling::new(), &mut |_| {}).is_ok();
            assert!(accepted == view.allows(action) && (accepted || after == *cards), "{action:?}");
            accepted
        };
        let card = *view.hand.choose(rng).filter(|_| rng.random_bool(0.9)).unwrap_or(
            &any(rng, referee.rules().deck().cards())
                .turned_to(referee.side())
                .front(),
        );
        let [first_color, ..] = referee.colors();
        let listed = [view.plays(card, false), view.plays(card, true)].concat();
        for (color, face) in referee
            .colors()
            .into_iter()
            .flat_map(|color| Face::all().map(move |face| (color, face)))
        {
            for swap in [None, Some(of)] {
                let color = Some(color).filter(|_| face != Face::WildRoulette);
                let play = Play { swap, ..Play::new(by, Noted { color, face: Some(face) }) };
                // A swap that need not be named is listed without its name.
                let short = Play {
                    swap: swap.filter(|_| {
                        referee.must_name_swap(by) || !referee.rules().swaps_on(play.card)
                    }),
                    ..play
                };
                assert_eq!(
                    accepts(Action::Play(play, card)),
                    listed.contains(&Action::Play(short, card))
                );
                assert_eq!(
                    accepts(Action::Claim(play, card)),
                    listed.contains(&Action::Claim(short, card))
                );
            }
        }
        // Even a penalty's victim may jump in, and that is no play in turn.
        let jumps_in = referee.rules().has(Switch::JumpIn)
            && matches!(referee.phase(), Phase::Owed(owed) if owed.face == card.face);
        let truthful =
            accepts(view.truthfully(card, first_color, of)) && !referee.is_barred(view.hand, card);
        assert!(
            referee.turn() != Some(by)
                || !matches!(
                    referee.phase(),
                    Phase::Open
                        | Phase::Drawn { .. }
                        | Phase::Adding(_)
                        | Phase::Owed(_)
                        | Phase::Naming(_)
                )
                || truthful == view.playable().any(|other| other == card)
                || jumps_in
        );
        let lay = Action::Lay { by, card, named: Some(Face::Skip) };
        let others = [
            Action::Draw(by),
            Action::Pass(by),
            Action::Uno(by),
            Action::Stop(by),
            Action::Name(by, Color::Red),
            lay,
        ];
        for action in others
            .into_iter()
            .chain([Action::Catch { by, of }, Action::Challenge { by, of }])
        {
            accepts(action);
        }
    });
}

#[test]
fn without_its_hidden_cards_a_round_replays_as_a_followed_one_with_the_same_rulings() {
    each_seed(400, |rng| {
        let game = any_round(rng);
        let dealt = game.open().referee;
        let mut bystander =
            Referee::new(game.rules(), dealt.seats(), dealt.dealer()).with_teams(dealt.teams());
        for note in &game.open().notes {
            assert_eq!(bystander.preview(note.made).as_ref(), Ok(&note.ruling));
            bystander.apply(note.made, &mut Ruling::new()).unwrap();
        }
        assert_eq!(bystander, game.open().referee);
        let mut followed = Game::new(game.setup().clone()).unwrap();
        followed.note(&game.open().moves()).unwrap();
        let replayed = record::read(record::write(&followed).as_bytes()).unwrap().last;
        assert_eq!((replayed.notes, replayed.referee), (game.open().notes.clone(), bystander));
    });
}

#[test]
fn every_dealt_game_survives_a_save_and_its_record() {
    each_seed(200, |rng| {
        let mut game = any_round(rng);
        assert_eq!(
            &record::read(record::write(&game).as_bytes()).unwrap().last.notes,
            &game.open().notes
        );
        for _ in 0..2 {
            let log: Log = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            assert_eq!(Game::try_from(log).unwrap(), game);
            game.dealt_outcome()
                .map(|outcome| game.finish(outcome))
                .transpose()
                .unwrap();
        }
        assert_record_replays(&game);
    });
}

#[test]
fn no_bot_of_the_app_stalls_a_round() {
    each_seed(300, |rng| {
        let rules = super::any_rules(rng);
        // That deck deals out cards faster than they are played, and needs its limit to end a
        // round.
        if rules.ruleset == Ruleset::NoMercy && rules.knockout.is_none() {
            return;
        }
        let level = any(rng, Level::VARIANTS);
        let seats = rng.random_range(2..=6);
        let bot = |_| Bot::Level(level, any(rng, Temper::VARIANTS));
        let bots: Vec<_> = (0..seats).map(bot).collect();
        let mut table = bot_table(rules, &bots, rng.random());
        assert!(
            (0..3).all(|_| table.play_round().unwrap().cards.referee().out().is_some()),
            "{level:?} under {rules:?}"
        );
    });
}

fn dealt(hands: [&str; 2], start: &str) -> Dealer {
    let hands = hands
        .map(|hand| hand.split(' ').map(|card| card.parse().unwrap()).collect())
        .into();
    let deal = Deal { hands, pile: Vec::new(), start: start.parse().unwrap(), color: None };
    Dealer::new(Rules::printed(Ruleset::Liars), 1.into(), &deal, &mut Ruling::new()).unwrap()
}

#[test]
fn a_hand_that_was_held_is_remembered_after_a_swap() {
    let mut cards = dealt(["R7 B1 B2*", "G1 G2"], "R3");
    let mut memory = Memory::default();
    let me = Seat::from(0);
    memory.observe(&cards.view(me), crate::referee::Move::Start(Noted::SOME_NUMBER), &[]);
    let mut ruling = Ruling::new();
    let seven = "R7".parse::<Card>().unwrap();
    let made = cards
        .act(Action::Play(Play::new(me, seven.into()), seven), &mut ruling, &mut |_| {})
        .unwrap();
    memory.observe(&cards.view(me), made, &ruling);
    let known: Vec<_> = memory.hands[1.into()].known.iter().map(|&(card, _)| card).collect();
    assert!(same_cards(&known, cards.hand(1.into())), "{known:?}");
}

#[test]
fn tempers_show_at_every_level() {
    for &level in Level::VARIANTS {
        let bots = [Temper::Bold, Temper::Suspicious].map(|temper| Bot::Level(level, temper));
        let mut table = bot_table(Rules::printed(Ruleset::Liars), &[bots, bots].concat(), 5);
        let mut lies = [0; 2];
        let mut challenges = [0; 2];
        for action in (0..100).flat_map(|_| table.play_round().unwrap().dealt.actions) {
            match action {
                Action::Claim(play, card)
                    if Rules::printed(Ruleset::Liars).is_lie(play.card, card) =>
                {
                    lies[play.by.index() % 2] += 1;
                }
                Action::Challenge { by, .. } => challenges[by.index() % 2] += 1,
                _ => {}
            }
        }
        assert!(
            lies[0] * 2 > lies[1] * 3 && challenges[1] * 2 > challenges[0] * 3,
            "{level:?}: {lies:?} {challenges:?}"
        );
    }
}

/// With the work of recalling the round from its log, which the app does before each decision.
#[test]
#[ignore = "a benchmark, which benches/strength runs"]
fn how_long_hard_takes() {
    let mut times = Vec::new();
    let bot = Bot::Level(Level::Hard, Temper::Steady);
    let tables = Ruleset::all_refereed().flat_map(|ruleset| [(ruleset, 2), (ruleset, 6)]);
    for (ruleset, seats) in tables.chain([(Ruleset::Classic, 10)]) {
        let rules = Rules::printed(ruleset);
        let mut dice = Dice::seed_from_u64(0);
        let mut table = bot_table(rules, &vec![bot; seats], 0);
        for played in (0..100).map(|_| table.play_round().unwrap()) {
            let dealer = played.cards.referee().dealer();
            let mut so_far = played.dealt.clone();
            so_far.actions.clear();
            played.dealt.replay(rules, dealer, |step| {
                so_far.actions.extend(step.action);
                let asked @ (Next::Turn(me) | Next::Offer(me)) =
                    Arbiter::default().next(step.cards.referee(), Seats::NONE)
                else {
                    return;
                };
                let began = std::time::Instant::now();
                let mut memory = Memory::default();
                so_far.replay(rules, dealer, |past| {
                    memory.observe(&past.cards.view(me), past.made, past.ruling)
                });
                std::hint::black_box(bot.answer(asked, &step.cards.view(me), &memory, &mut dice));
                times.push(began.elapsed());
            });
        }
    }
    times.sort();
    println!("{} decisions, 99% of them within {:?}", times.len(), times[times.len() * 99 / 100]);
}
