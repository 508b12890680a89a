//! The hints are checked by their English words, against what the real cards then do.

use super::{Advice, Grade, key_decisions, on_claim, on_turn};
use crate::bots::{Bot, Level, Temper};
use crate::cards::Ruleset;
use crate::dealer::{Action, Dealer, Next, View};
use crate::engine::{self, MOST_TURNS, Player};
use crate::record;
use crate::referee::{Phase, Rules, Ruling, Seat};
use crate::score::PlayerId;
use crate::tests::{any, any_rules, bot_table};
use crate::words::{self, Names};
use rand::prelude::*;
use strum::VariantArray;

const NAMES: [&str; 6] = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo"];

fn names() -> Names {
    Names(NAMES.map(String::from).into())
}

fn advice_for(view: &engine::View) -> Option<Advice> {
    match view.asked()? {
        Next::Turn(_) => Some(on_turn(&view.seen, view.memory())),
        Next::Offer(_) => on_claim(&view.seen, view.memory()),
        _ => None,
    }
}

struct Hint<'a> {
    text: String,
    action: Option<Action>,
    view: View<'a>,
    cards: &'a Dealer,
}

/// Every seat's hints at tables of any bots, most of them under the printed rules of Liar's UNO.
fn each_hint(count: usize, mut check: impl FnMut(&Hint)) {
    let mut given = 0;
    for seed in 0.. {
        let rng = &mut StdRng::seed_from_u64(seed);
        let rules = if seed % 2 == 0 { Rules::printed(Ruleset::Liars) } else { any_rules(rng) };
        let bot = |_| Bot::Level(any(rng, Level::VARIANTS), any(rng, Temper::VARIANTS));
        let bots: Vec<_> = (0..2 + seed / 2 % 3).map(bot).collect();
        let mut table =
            bot_table(rules, &vec![Bot::Level(Level::Hard, Temper::Steady); bots.len()], seed);
        if bots.len() == 4 && seed % 4 < 2 {
            table
                .series
                .set_teams(&[[0, 2], [1, 3]].map(|team| team.map(PlayerId).into()));
        }
        let played = table.series.play_round(80, |round, seat, dice| {
            let view = round.view(seat)?;
            if let Some(advice) = advice_for(&view).filter(|_| !round.awaits_first_color) {
                let text =
                    words::plain(&advice.in_words(&view.seen, &names())).replace('\u{a0}', " ");
                check(&Hint { text, action: advice.action, view: view.seen, cards: &round.cards });
                given += 1;
            }
            Ok(engine::Bot(bots[seat]).choose(&view, dice))
        });
        played.unwrap();
        if given >= count {
            break;
        }
    }
}

impl Hint<'_> {
    fn says(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    fn number_after(&self, words: &str) -> Option<u8> {
        let rest = self.text.split_once(words)?.1.replacen("one", "1", 1);
        rest.split(|letter: char| !letter.is_ascii_digit())
            .find_map(|part| part.parse().ok())
    }

    fn percent(&self) -> Option<u8> {
        self.text.split_once('%')?.0.rsplit(' ').next()?.parse().ok()
    }

    fn named_before(&self, words: &str) -> Option<Seat> {
        NAMES
            .iter()
            .position(|name| self.says(&format!("{name} {words}")))
            .map(Seat::from)
    }

    fn challenges(&self) -> bool {
        matches!(self.action, Some(Action::Challenge { .. }))
    }

    /// The real cards after the action, with any claim let stand.
    fn after(&self, action: Option<Action>) -> Dealer {
        let mut cards = self.cards.clone();
        if let Some(action) = action {
            let acted = cards.act(action, &mut Ruling::new(), &mut |_| {});
            assert!(acted.is_ok(), "{}: {acted:?}", self.text);
        }
        _ = cards.act(Action::Stands, &mut Ruling::new(), &mut |_| {});
        cards
    }

    fn doubted(&self) -> Option<Seat> {
        match self.view.referee.phase() {
            Phase::Claimed { play, .. } => Some(play.by),
            Phase::Owed(owed) if owed.may_challenge => Some(owed.by),
            _ => None,
        }
    }

    fn is_provably_a_lie(&self) -> bool {
        let Phase::Claimed { play, .. } = self.view.referee.phase() else { return false };
        self.view
            .unseen_copies(self.view.referee.rules().claimed_card(play.card).unwrap())
            == 0
    }
}

fn assert_the_doubt_agrees(hint: &Hint, of: Seat) {
    let text = &hint.text;
    let for_a_challenge = [
        "so this is a lie",
        "very unlikely",
        "you lose the round",
        "is enough",
        "of a lie is about",
    ];
    let for_belief = ["may well be true", "of a lie is only", "too little", "it suits you"];
    assert_eq!(for_a_challenge.iter().any(|words| hint.says(words)), hint.challenges(), "{text}");
    assert_eq!(for_belief.iter().any(|words| hint.says(words)), !hint.challenges(), "{text}");
    assert!(!hint.says("of a lie is about") || hint.percent() > Some(50), "{text}");
    assert!(!hint.says("of a lie is only") || hint.percent() < Some(50), "{text}");
    if hint.says("this is a lie") || hint.says("It's a lie") {
        assert!(hint.cards.is_bluffing(of), "{text}");
    }
    if hint.is_provably_a_lie() && !hint.challenges() {
        assert!(hint.says("It's a lie, but it suits you"), "{text}");
    }
    if let Some(cards) = hint.number_after("leaves you with only") {
        assert_eq!(
            hint.after(hint.action).view(hint.view.me).hand.len(),
            usize::from(cards),
            "{text}"
        );
    }
    if hint.says("suits you") && hint.cards.is_bluffing(of) {
        let me = hint.view.me;
        let caught = hint.after(Some(Action::Challenge { by: me, of }));
        let is_no_worse = hint.after(hint.action).hand(me).len() <= caught.hand(me).len();
        assert!(is_no_worse || hint.says("it leaves"), "{text}");
    }
}

fn assert_the_turn_agrees(hint: &Hint) {
    let Hint { text, view, .. } = hint;
    let (me, action) = (view.me, hint.action.unwrap());
    let after = hint.after(hint.action);
    let rules = view.referee.rules();
    if let Action::Play(play, card) | Action::Claim(play, card) = action {
        assert!(
            play.swap
                .is_none_or(|seat| hint.says(&format!("swap with {}", names().at(seat))))
        );
        let is_face_down = matches!(action, Action::Claim(..));
        assert_eq!(is_face_down, rules.is_liar_card(card), "{text}");
        assert!(!view.is_bluff(action) || view.hand.len() > 1, "{text}");
        assert_eq!(view.is_bluff(action), hint.says("of a challenge") || hint.says("being caught"));
        let takes_a_hand = view.referee.hand_brought_by(play, me).is_some();
        let has_grown = takes_a_hand && after.hand(me).len() >= view.hand.len();
        assert!(!has_grown || hint.says("nothing better"), "{text}");
    }
    let fits = view.playable().count();
    let holds = |claim: &str, is_so: bool| assert!(!hint.says(claim) || is_so, "{text}");
    holds("Nothing that you can play fits", fits == 0 && action.card().is_none());
    holds("Nothing fits", fits == 0);
    holds("only card that fits", view.playable().all(|card| Some(card) == action.card()));
    holds("empties your hand", after.hand(me).is_empty());
    holds("of a challenge is only", hint.percent() <= Some(35));
    holds("worth more later", view.playable().any(|card| Some(card) != action.card()));
    holds("nothing better", !view.allows(Action::Draw(me)) && !view.allows(Action::Pass(me)));
    holds("you get that hand", Some(after.hand(me).len() as u8) == hint.number_after("holds only"));
    for words in ["is down to", "probably has no", "draw."] {
        let is_aimed_at_a_friend = hint
            .named_before(words)
            .is_some_and(|seat| view.partners.contains(seat));
        assert!(!is_aimed_at_a_friend, "{text}");
    }
    let is_owed = matches!(after.referee().phase(), Phase::Owed(_) | Phase::Naming(_));
    let is_over = after.referee().out().is_some();
    holds("another turn", is_owed || is_over || after.referee().turn() == Some(me));
}

#[test]
fn in_ten_thousand_hints_no_reason_argues_against_its_advice() {
    let mut proved = 0;
    let mut believed_anyway = 0;
    each_hint(10_000, |hint| {
        let answers_a_doubt = hint.action.and_then(Action::card).is_none()
            && !matches!(hint.action, Some(Action::Catch { .. }))
            && (hint.action.is_none()
                || hint.challenges()
                || hint.says(" a lie")
                || hint.says("suits"));
        match hint.doubted().filter(|_| answers_a_doubt) {
            Some(of) => assert_the_doubt_agrees(hint, of),
            None => assert_the_turn_agrees(hint),
        }
        proved += usize::from(hint.is_provably_a_lie());
        believed_anyway += usize::from(hint.says("It's a lie, but"));
    });
    assert!(
        proved > 50 && (1..proved / 5).contains(&believed_anyway),
        "{proved} {believed_anyway}"
    );
}

#[test]
fn the_chance_of_a_lie_is_about_what_it_says() {
    // For each fifth of the scale: the hints, the sum of what they said, and the lies.
    let mut fifths = [[0.0; 3]; 5];
    each_hint(10_000, |hint| {
        let said = hint.percent().filter(|_| hint.says("chance of a lie"));
        if let Some((percent, of)) = said.zip(hint.doubted()) {
            let fifth = &mut fifths[usize::from(percent / 20)];
            fifth[0] += 1.0;
            fifth[1] += f32::from(percent);
            fifth[2] += 100.0 * f32::from(u8::from(hint.cards.is_bluffing(of)));
        }
    });
    let means = fifths.map(|[hints, said, lies]| [hints, said / hints, lies / hints]);
    println!("Hints, percent said, percent lies: {means:.0?}");
    assert!(means.iter().filter(|[hints, ..]| *hints > 100.0).count() >= 3, "{means:?}");
    for [hints, said, lies] in means {
        assert!(hints < 100.0 || (said - lies).abs() < 15.0, "{means:?}");
    }
}

#[test]
fn following_every_hint_beats_normal() {
    for ruleset in [Ruleset::Liars, Ruleset::Classic] {
        let [hard, normal] =
            [Level::Hard, Level::Normal].map(|level| Bot::Level(level, Temper::Steady));
        let mut table = bot_table(Rules::printed(ruleset), &[hard, normal], 3);
        let mut wins = 0;
        for _ in 0..500 {
            let played = table.series.play_round(MOST_TURNS, |round, seat, dice| {
                let view = round.view(seat)?;
                let advice = (seat == 0 && !round.awaits_first_color)
                    .then(|| advice_for(&view))
                    .flatten();
                let own = engine::Bot(normal).choose(&view, dice);
                Ok(advice.map_or(own, |advice| engine::Action(advice.action)))
            });
            wins += usize::from(played.unwrap().winners() == [0]);
        }
        println!("{ruleset:?}: {wins} of 500");
        assert!(wins > 270, "{ruleset:?}: {wins}");
    }
}

fn hint_after(lines: &str) -> String {
    let record =
        format!("game: liars\nplayers: Ana, Ben, Cy\nround\n{}", lines.replace("; ", "\n"));
    let round = engine::replay(&record).unwrap().last_round(0).unwrap();
    let view = round.view(round.waiting_for().unwrap()).unwrap();
    words::plain(&advice_for(&view).unwrap().in_words(&view.seen, &names())).replace('\u{a0}', " ")
}

#[test]
fn a_known_lie_is_challenged_unless_it_helps_and_then_it_says_how() {
    let table = "hand Ana G1* B1 B2; hand Ben R4* R7* Y1 Y2 Y3 Y4; hand Cy G2 G3; start R3";
    assert_eq!(
        hint_after(&format!("{table}; Ana claims R4 with G1*")),
        "Challenge it. You hold the only Liar red 4, so this is a lie."
    );
    assert_eq!(
        hint_after(&format!("{table}; Ana claims R7 swap Ben with G1*")),
        "Believe it. It's a lie, but it suits you: it leaves you with only 2 cards."
    );
}

#[test]
fn a_seven_names_its_partner() {
    assert_eq!(
        hint_after(
            "hand Ana R7 B1 B2 B3 G4 G5; hand Ben Y1 Y2 Y3 Y4 Y5 Y6; hand Cy G2 G3; start R3"
        ),
        "Play red 7, and swap with Cy. Cy holds only 2, and you get that hand."
    );
}

#[test]
fn believing_a_last_lie_is_what_mattered_most() {
    let lines = "game: liars; players: Ana, Ben; round; hand Ana R1 G1*; hand Ben R2 R4* Y1; \
                 start R3; Ana plays R1; Ana uno; Ben plays R2; Ana claims R4 with G1*; stands";
    let game = record::read(lines.replace("; ", "\n").as_bytes()).unwrap().game;
    let [decision] = &key_decisions(&game, 0, 1.into(), 1)[..] else { panic!() };
    assert_eq!((decision.step, decision.grade), (5, Grade::Costly));
    let plain = |text: &str| words::plain(text).replace('\u{a0}', " ");
    assert_eq!(plain(&decision.what), "You believed Ana's red 4, and it was a bluff.");
    assert_eq!(
        plain(&decision.comment),
        "The coach: Challenge it. You hold the only Liar red 4, so this is a lie."
    );
}

#[test]
fn a_grade_never_contradicts_how_the_guess_turned_out() {
    let mut grades = Vec::new();
    for seed in 0..40 {
        let bots = [Bot::Level(Level::Normal, Temper::Suspicious); 3];
        let played = bot_table(Rules::printed(Ruleset::Liars), &bots, seed)
            .play_round()
            .unwrap();
        let header = "game: liars\nplayers: Ana, Ben, Cy\n";
        let setup = record::read(header.as_bytes()).unwrap().game.setup().clone();
        let mut writer = record::Writer::new(&setup, NAMES[..3].iter().copied());
        let seats = setup.standings().seated();
        writer.dealt_round(&seats, played.cards.referee().dealer(), &played.dealt);
        let game = record::read(writer.text.as_bytes()).unwrap().game;
        let decisions = key_decisions(&game, 0, 0.into(), 3);
        assert!(decisions.len() <= 3 && decisions.is_sorted_by_key(|one| one.step));
        for one in decisions {
            grades.push(one.grade);
            let is_a_guess = one.what.contains("and it was");
            let was_right = one.what.contains("challenged") == one.what.contains("a bluff");
            let has_paid = matches!(one.grade, Grade::Good | Grade::Lucky);
            assert!(
                !is_a_guess || was_right == has_paid || one.comment.contains("suits"),
                "{one:?}"
            );
        }
    }
    println!("{} decisions in 40 rounds", grades.len());
    assert!(grades.len() > 2 * 40, "{}", grades.len());
    assert!(Grade::VARIANTS.iter().all(|grade| grades.contains(grade)), "{grades:?}");
}

#[test]
fn the_same_advice_is_not_a_lesson_twice() {
    let lines = "game: liars; players: Ana, Ben; round; hand Ana R2 R1 R4* Y1 B9; hand Ben R9 G1*; \
                 start R3; Ana plays R2; Ben plays R9; Ben uno; Ana plays R1; \
                 Ben claims R4 with G1*; stands";
    let game = record::read(lines.replace("; ", "\n").as_bytes()).unwrap().game;
    let decisions = key_decisions(&game, 0, 0.into(), 3);
    let comments: std::collections::BTreeSet<_> =
        decisions.iter().map(|one| &one.comment).collect();
    assert!(decisions.len() >= 2 && comments.len() == decisions.len(), "{decisions:?}");
}
