use super::search::{QUESTIONS, search};
use super::{CanPlay, CanPlayIntent};
use crate::cards::{Noted, Ruleset};
use crate::record;
use crate::referee::{OwnRule, Rule, Rules};
use crate::words;

fn rules(ruleset: Ruleset, options: &[&str]) -> Rules {
    Rules::new(ruleset, &options.iter().map(|option| option.parse().unwrap()).collect::<Vec<_>>())
        .unwrap()
}

/// `tests/command_line.rs` checks each record's result. This checks that it is a record of that
/// answer.
#[test]
fn each_answer_has_a_record_under_its_options_that_cites_its_rule() {
    let records = crate::tests::files("tests/records/rulebook");
    assert_eq!(
        QUESTIONS.iter().map(|question| question.answers.len()).sum::<usize>(),
        records.len()
    );
    // These hold for every turn or deal, and are not what a ruling or refusal points to.
    let uncited = ["several.no", "dealer.left", "pile-empty.shuffle", "draw-then-other.no"];
    for (question, answer) in QUESTIONS
        .iter()
        .flat_map(|question| question.answers.iter().map(move |answer| (question, answer)))
    {
        let name = format!("{}.{}", question.id, answer.id);
        let text = std::fs::read_to_string(
            records
                .iter()
                .find(|path| path.ends_with(format!("{name}.txt")))
                .unwrap(),
        )
        .unwrap();
        let accepted: Vec<_> = text.lines().filter(|line| !line.contains("#! refused")).collect();
        let game = record::read(accepted.join("\n").as_bytes()).unwrap().game;
        assert_eq!(question.answer(game.rules()).unwrap().id, answer.id, "{name}");
        assert!(
            search("", game.rules(), &[])
                .iter()
                .any(|found| found.id == question.id && found.answer.contains(words::BOLD))
        );
        let Some(rule) = answer
            .rule
            .map(|rule| game.rules().cited(rule))
            .filter(|_| !uncited.contains(&name.as_str()))
        else {
            continue;
        };
        let notes = game
            .sheet()
            .rounds()
            .flat_map(|(round, _)| &round.notes)
            .chain(&game.open().notes);
        let ruled = notes.flat_map(|note| &note.ruling).any(|step| step.rule == rule);
        let source = words::source(rule, rule.standing(game.rules()));
        assert!(
            ruled
                || record::read(text.as_bytes())
                    .is_err_and(|fault| fault.message.contains(&source)),
            "{name}"
        );
    }
}

#[test]
fn the_words_that_people_use_find_the_answer() {
    for (query, id) in [
        ("+4", "four-legal"),
        ("draw four", "four-legal"),
        ("Plus 4 challenge", "four-who"),
        ("stack", "stack-two"),
        ("forgot uno", "uno-penalty"),
        ("can I finish on a wild", "out-on-action"),
        ("deck runs out", "pile-empty"),
        ("colour", "same-color"),
        ("revrese", "reverse-two"),
        ("tie", "tie"),
        ("partner", "partner"),
    ] {
        let found: Vec<_> = search(query, Rules::printed(Ruleset::Classic), &[])
            .iter()
            .map(|found| found.id)
            .take(3)
            .collect();
        assert!(found.contains(&id), "{query}: {found:?}");
    }
    assert_eq!(search("zebra", Rules::printed(Ruleset::Liars), &[]), []);
}

#[test]
fn one_word_puts_each_question_among_the_first_three() {
    for question in QUESTIONS.iter() {
        let rules = Rules::printed(Ruleset::Liars);
        let words = format!(
            "{} {}",
            words::say!(format!("ask-{}", question.id)),
            words::say!(format!("ask-{}.words", question.id))
        );
        let finds = |word: &str| {
            search(word, rules, &[])
                .iter()
                .take(3)
                .any(|found| found.id == question.id)
        };
        assert!(words.split(' ').filter(|word| word.len() > 2).any(finds), "{}", question.id);
    }
}

#[test]
fn can_i_play_this() {
    let classic = Rules::printed(Ruleset::Classic);
    let liars = Rules::printed(Ruleset::Liars);
    let judged = |rules, top: &str, card: &str, face_down| {
        let mut question = CanPlay::new(rules);
        for (is_top, card) in [(true, top), (false, card)] {
            let Noted { color, face } = card.parse().unwrap();
            question.update(CanPlayIntent::PickTop(is_top));
            question.update(CanPlayIntent::Color(color.unwrap()));
            question.update(CanPlayIntent::Face(face.unwrap()));
        }
        question.update(CanPlayIntent::FaceDown(face_down));
        question.view()
    };
    for (rules, top, card, face_down, allowed, rule) in [
        (classic, "R5", "B5", false, true, Rule::B3),
        (classic, "R5", "B6", false, false, Rule::B3),
        (classic, "W green", "G6", false, true, Rule::B3),
        (classic, "R5", "W+4 red", false, true, Rule::C2),
        (liars, "R5", "RS", false, false, Rule::L2),
        (liars, "R5", "R7", true, true, Rule::L2),
        (liars, "R5", "WL red", true, false, Rule::L2Claim),
    ] {
        let judged = judged(rules, top, card, face_down);
        assert_eq!((judged.allowed, judged.rule), (allowed, Some(rule)), "{card} on {top}");
    }
    assert!(
        judged(classic, "R+2", "G+2", false)
            .unless_owed
            .unwrap()
            .starts_with("But not")
    );
    let stacked = judged(rules(Ruleset::Liars, &["stacking"]), "R+2", "G+2", true);
    assert!(stacked.allowed && stacked.reason.contains("answers it"));
    let no_mercy = Rules::printed(Ruleset::NoMercy);
    for (top, card, allowed) in [
        ("R+2", "G+4", true),
        ("R+4", "R+2", false),
        ("WR+4 red", "W+6 red", true),
        ("W+6 red", "WR+4 red", false),
    ] {
        let judged = judged(no_mercy, top, card, false);
        assert_eq!((judged.allowed, judged.rule), (allowed, Some(Rule::M3)), "{card} on {top}");
    }
    assert!(judged(no_mercy, "R5", "WC red", false).allowed);
}

#[test]
fn no_mercy_gets_its_own_answer_on_stacks_and_a_table_finds_its_own_words() {
    let own = [OwnRule { text: "No talking after a 7".into(), is_on_a_card: false }];
    let best = |query| search(query, Rules::printed(Ruleset::NoMercy), &own).remove(0);
    let found = best("+4 on a +2");
    assert_eq!((found.id, found.rule), ("stack-mixed", Some(Rule::M3)));
    assert!(found.answer.contains("A +4 goes on a +2"));
    assert_eq!(best("talking").question, own[0].text);
}
