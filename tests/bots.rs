//! The bots' strength and manners. `benches/strength` gives the real figures, and these few rounds
//! catch a bot that has broken.

use facedown::engine::{Bot, Dice, Kind, Player, Round, Rules, Table, replay};

fn rounds(game: &str, options: &[&str], bots: &[&str], count: usize) -> Vec<Round> {
    let player = |name: &&str| Box::new(name.parse::<Bot>().unwrap()) as Box<dyn Player>;
    let rules = Rules::new(game, options).unwrap();
    let mut table = Table::new(&rules, bots.iter().map(player).collect(), 77).unwrap();
    (0..count).map(|_| table.play_round().unwrap()).collect()
}

/// The first bot's share.
fn wins(game: &str, options: &[&str], bots: &[&str], count: usize) -> f64 {
    let played = rounds(game, options, bots, count);
    played.iter().filter(|round| round.winners().contains(&0)).count() as f64 / count as f64
}

#[test]
fn normal_keeps_its_strength() {
    assert!(wins("classic", &["free-wild-four"], &["normal", "random"], 10_000) > 0.66);
    for game in ["classic-112", "flip", "no-mercy"] {
        assert!(wins(game, &[], &["normal", "random"], 2_000) > 0.55, "{game}");
    }
}

#[test]
fn hard_keeps_its_strength_in_every_game() {
    assert!(wins("classic", &["free-wild-four"], &["hard", "random"], 1_000) > 0.76);
    for game in ["classic", "classic-simple", "classic-112", "flip", "no-mercy"] {
        assert!(wins(game, &[], &["hard", "normal"], 1_000) > 0.54, "{game}");
    }
    for rival in ["normal", "style:0:100", "style:100:30"] {
        assert!(wins("liars", &[], &["hard", rival], 150) > 0.8, "{rival}");
    }
}

#[test]
fn four_hard_bots_do_not_drag_a_round_of_liars_out() {
    let turns: usize = rounds("liars", &[], &["hard"; 4], 150).iter().map(Round::turns).sum();
    assert!(turns <= 150 * 85, "{turns}");
}

fn choice_of_hard(record: &str, seed: u64) -> facedown::engine::Action {
    let round = replay(&record.replace("; ", "\n")).unwrap().last_round(0).unwrap();
    let view = round.view(round.waiting_for().unwrap()).unwrap();
    "hard".parse::<Bot>().unwrap().choose(&view, &mut Dice::new(seed))
}

#[test]
fn hard_always_challenges_a_last_card() {
    let record = "game: liars; players: Ana, Ben; round; hand Ana R5*; hand Ben G1 G2; start R3; \
                  Ana claims R5 with R5*";
    assert!((0..50).all(|seed| choice_of_hard(record, seed).kind() == Kind::Challenge));
}

#[test]
fn hard_never_puts_a_last_regular_card_face_down() {
    let record = "game: liars; players: Ana, Ben; round; hand Ana G5; hand Ben G1 G2; start R3; \
                  Ana uno";
    assert!((0..50).all(|seed| choice_of_hard(record, seed).kind() == Kind::Draw));
}
