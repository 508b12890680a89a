//! The public engine, as another program uses it.

use facedown::engine::{Action, Bot, Color, Dice, Kind, Player, Round, Rules, Table, View, replay};

const GAMES: [&str; 6] = ["liars", "classic", "classic-simple", "classic-112", "flip", "no-mercy"];
const OPTIONS: [&str; 8] = [
    "jump-in",
    "stacking",
    "seven-zero",
    "several",
    "draw-until-playable",
    "reverse-returns",
    "color-after-challenge",
    "exact-lay",
];

/// With those of some options that the game admits.
fn any_rules(dice: &mut Dice) -> Rules {
    let game = GAMES[dice.below(GAMES.len())];
    let mut options = OPTIONS.to_vec();
    options.retain(|&option| dice.below(3) == 0 && Rules::new(game, &[option]).is_ok());
    Rules::new(game, &options).unwrap()
}

fn round_after(game: &str, lines: &str) -> Round {
    let record = format!("game: {game}\nplayers: Ana, Ben\nround\n{}", lines.replace("; ", "\n"));
    replay(&record).unwrap().last_round(0).unwrap()
}

fn legal(round: &Round) -> Vec<Action> {
    round.view(round.waiting_for().unwrap()).unwrap().legal_actions()
}

fn of_kind(round: &Round, kind: Kind) -> Action {
    legal(round).into_iter().find(|action| action.kind() == kind).unwrap()
}

#[test]
fn every_legal_action_is_accepted_and_only_the_awaited_seat_has_any() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let seats = 2 + dice.below(4);
        let mut round = Round::deal(&any_rules(&mut dice), seats, seed).unwrap();
        while let Some(awaited) = round.waiting_for().filter(|_| round.turns() < 60) {
            for seat in 0..seats {
                assert_eq!(round.view(seat).unwrap().legal_actions().is_empty(), seat != awaited);
            }
            let actions = legal(&round);
            for &action in &actions {
                assert_eq!(round.clone().apply(action), Ok(()), "seed {seed}: {action:?}");
            }
            round.apply(actions[dice.below(actions.len().min(6))]).unwrap();
        }
    }
}

#[test]
fn our_bots_choose_among_the_legal_actions() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let name = ["easy", "normal", "hard", "random", "style:60:40"][dice.below(5)];
        let mut bot: Bot = name.parse().unwrap();
        let mut round = Round::deal(&any_rules(&mut dice), 3, seed).unwrap();
        while let Some(seat) = round.waiting_for().filter(|_| round.turns() < 100) {
            let action = bot.choose(&round.view(seat).unwrap(), &mut dice);
            // A false card may be laid under any name.
            let is_it = |&other: &Action| {
                other == action || (other.kind() == Kind::Lay && other.card() == action.card())
            };
            assert!(legal(&round).iter().any(is_it), "seed {seed}: {name} chose {action:?}");
            round.apply(action).unwrap();
        }
    }
}

#[test]
fn a_claim_is_seen_without_its_card_until_it_is_challenged() {
    let mut round = round_after("liars", "hand Ana G4* B1 B2; hand Ben Y1 Y2; start R3");
    let says_red_five = |action: &Action| {
        action.claim().is_some_and(|claim| claim.to_string() == "R5*")
            && action.card().is_some_and(|card| card.to_string() == "G4*")
    };
    round
        .apply(legal(&round).into_iter().find(says_red_five).unwrap())
        .unwrap();
    let bens = round.view(1).unwrap();
    let claim = *bens.history().last().unwrap();
    assert_eq!((claim.seat(), claim.kind(), claim.card()), (0, Kind::Claim, None));
    assert_eq!((claim.color(), claim.claim().unwrap().number()), (Some(Color::Red), Some(5)));
    assert!(!format!("{bens:?} {claim:?}").contains("Green"));

    round.apply(of_kind(&round, Kind::Challenge)).unwrap();
    let bens = round.view(1).unwrap();
    let challenge = *bens.history().last().unwrap();
    assert!(challenge.found_a_lie());
    assert_eq!(
        (challenge.target(), challenge.card().unwrap().to_string()),
        (Some(0), "G4*".into())
    );
    assert_eq!((bens.hand_sizes(), bens.top().unwrap().to_string()), (vec![4, 2], "R3".into()));
}

#[test]
fn a_claim_that_everyone_declines_stands() {
    let mut round = round_after(
        "liars",
        "hand Ana G4* B1 B2; hand Ben Y1 Y2; start R3; Ana claims R5 with G4*",
    );
    round.apply(of_kind(&round, Kind::Decline)).unwrap();
    assert_eq!(round.view(1).unwrap().top().unwrap().to_string(), "R5");
    assert_eq!(of_kind(&round, Kind::Draw).card(), None);
}

#[test]
fn a_wild_first_card_waits_for_its_color() {
    let rules = Rules::new("classic", &[]).unwrap();
    let rounds = (0..).map(|seed| Round::deal(&rules, 2, seed).unwrap());
    let mut round = rounds
        .take(500)
        .find(|round| round.view(0).unwrap().color().is_none())
        .unwrap();
    let names = legal(&round);
    assert_eq!(names.iter().map(|name| name.kind()).collect::<Vec<_>>(), [Kind::Name; 4]);
    round.apply(names[2]).unwrap();
    assert_eq!((round.view(1).unwrap().color(), round.waiting_for()), (names[2].color(), Some(0)));
}

#[test]
fn an_action_from_another_moment_is_refused_and_changes_nothing() {
    let mut round = round_after("classic", "hand Ana R1 R2; hand Ben Y1 Y2; start R3");
    let play = of_kind(&round, Kind::Play);
    round.apply(play).unwrap();
    let (call, decline) = (of_kind(&round, Kind::Uno), of_kind(&round, Kind::Decline));
    round.apply(call).unwrap();
    let before = format!("{round:?}");
    assert_eq!(round.apply(play).unwrap_err().to_string(), "It's Seat 1's turn.");
    assert!(round.apply(call).is_err() && round.apply(decline).is_err());
    assert_eq!(format!("{round:?}"), before);
    assert!(round.view(2).is_err());
}

#[test]
fn a_table_says_when_a_player_cheats() {
    struct Repeater(Option<Action>);
    impl Player for Repeater {
        fn choose(&mut self, view: &View, _: &mut Dice) -> Action {
            *self.0.get_or_insert_with(|| view.legal_actions()[0])
        }
    }
    let players: Vec<Box<dyn Player>> = vec![Box::new(Repeater(None)), Box::new(Repeater(None))];
    let mut table = Table::new(&Rules::new("classic", &[]).unwrap(), players, 1).unwrap();
    assert!(table.play_round().is_err());
}

#[test]
fn bad_input_is_named() {
    let message = |result: Result<Rules, _>| format!("{}", result.unwrap_err());
    assert!(message(Rules::new("poker", &[])).contains("poker"));
    assert!(message(Rules::new("dare", &[])).contains("dare"));
    assert!(message(Rules::new("classic", &["cheating"])).contains("cheating"));
    assert!(message(Rules::new("classic", &["exact-lay"])).contains("exact-lay"));
    assert!("nobody".parse::<Bot>().unwrap_err().to_string().contains("nobody"));
    let liars = Rules::new("liars", &[]).unwrap();
    for seats in [0, 1, 7, 17, usize::MAX] {
        assert!(Round::deal(&liars, seats, 0).unwrap_err().to_string().contains('6'));
    }
    assert!(Table::new(&liars, Vec::new(), 0).is_err());
    let refused = replay("game: classic\nplayers: Ana, Ben\nround\nCy plays R5").unwrap_err();
    assert_eq!(refused.line(), Some(4));
}

#[test]
fn a_record_gives_its_totals_and_its_winner() {
    let record = "game: classic\nplayers: Ana, Ben\ntarget: 50\nround\nBen out\nleft Ana W R5";
    let game = replay(record).unwrap();
    assert_eq!((game.totals(), game.winners()), (vec![0, 55], vec!["Ben".into()]));
    assert!(game.last_round(0).is_none());
}
