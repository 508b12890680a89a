//! Questions that name two cards.

use super::{reply, sure, table};
use crate::ask::{Fit, Judgement, Outcome};
use crate::referee::Rule;
use crate::words::Language::{self, *};

fn verdict(language: Language, game: &str, question: &str) -> String {
    let judged = language.speaking(|| sure(&table(game), question)).judgement;
    let judged = judged.unwrap_or_else(|| panic!("no cards in {question}"));
    format!("{} on {}: {}", judged.card, judged.top, <&str>::from(judged.fit))
}

#[test]
fn the_cards_are_understood_and_judged_under_the_tables_rules() {
    for (game, question, expected) in [
        ("classic", "blue skip on red skip", "BS on RS: yes"),
        ("classic", "can i play a grean five on a yelow nine", "G5 on Y9: no"),
        ("classic", "on a red 6 can i put a blue 9", "B9 on R6: no"),
        ("classic", "can a skip go on a reverse", "?S on ?R: if-same-color"),
        ("classic", "can i put a reverse on another", "?R on ?R: yes"),
        ("classic", "can i play a 7 on a 7", "?7 on ?7: yes"),
        ("classic", "+2 on a +2", "?+2 on ?+2: no"),
        ("classic stacking", "+2 on a +2", "?+2 on ?+2: yes"),
        ("classic stacking", "can i answer a draw two with a draw four", "W+4 on ?+2: no"),
        ("classic", "can i play a red skip on a red +2", "RS on R+2: no"),
        ("classic skip-passes", "can i play a red skip on a red +2", "RS on R+2: yes"),
        ("no-mercy", "+2 on a +6", "?+2 on W+6: no"),
        ("no-mercy", "she played a +6 can i put a +10 on it", "W+10 on W+6: yes"),
        ("no-mercy", "wild reverse draw 4 on a blue +4", "WR+4 on B+4: yes"),
        ("flip", "pink 3 on teal 3", "P3 on T3: yes"),
        ("liars", "green reverse on a green 4", "GR on G4: yes"),
    ] {
        assert_eq!(verdict(English, game, question), expected, "{game}: {question}");
    }
}

#[test]
fn cards_are_read_in_every_language() {
    for (language, question) in [
        (German, "Darf ich auf eine rote Fünf eine blaue Sieben legen?"),
        (Spanish, "¿puedo tirar un siete azul sobre un cinco rojo?"),
        (French, "je peux mettre un sept bleu sur un cinq rouge ?"),
        (Portuguese, "posso jogar um sete azul em cima de um cinco vermelho?"),
    ] {
        assert_eq!(verdict(language, "classic", question), "B7 on R5: no");
    }
}

#[test]
fn cards_in_a_question_about_something_else_get_no_verdict() {
    for (game, question) in [
        ("liars", "he said red 5 but it was a red 8 is that a lie"),
        ("classic", "after someone draws 2 can the next person play another +2"),
        ("classic", "can i put a +2 on a +6"),
        ("classic", "mum says you can stack twos but not fours"),
        ("classic", "can i dodge it with a skip or a reverse"),
        ("no-mercy", "she played a +6 is it ok if i add a +2"),
    ] {
        let outcome = reply(&table(game), question).outcome;
        let has_verdict = matches!(outcome, Outcome::Sure(answer) if answer.judgement.is_some());
        assert!(!has_verdict, "{question}");
    }
}

#[test]
fn a_verdict_cites_its_rule() {
    for (game, top, card, face_down, fit, rule) in [
        ("classic", "R5", "B5", false, Fit::Yes, Rule::B3),
        ("classic", "R5", "B6", false, Fit::No, Rule::B3),
        ("classic", "W green", "G6", false, Fit::Yes, Rule::B3),
        ("classic", "R5", "W+4 red", false, Fit::Yes, Rule::C2),
        ("classic", "R+2", "G+2", false, Fit::No, Rule::B5),
        ("classic", "W+4 red", "W+4 red", false, Fit::No, Rule::B5),
        ("flip", "P+5", "T+5", false, Fit::No, Rule::F5),
        ("flip", "WD teal", "T+5", false, Fit::No, Rule::F6),
        ("no-mercy", "WC red", "R+2", false, Fit::No, Rule::M10),
        ("liars", "R5", "RS", false, Fit::No, Rule::L2),
        ("liars", "R5", "R7", true, Fit::Yes, Rule::L2),
        ("liars", "R5", "WL red", true, Fit::No, Rule::L2Claim),
        ("no-mercy", "R+2", "G+4", false, Fit::Yes, Rule::M3),
        ("no-mercy", "R+4", "R+2", false, Fit::No, Rule::M3),
        ("no-mercy", "WR+4 red", "W+6 red", false, Fit::Yes, Rule::M3),
        ("no-mercy", "W+6 red", "WR+4 red", false, Fit::No, Rule::M3),
    ] {
        let rules = table(game).rules;
        let judged = Judgement::of(rules, card.parse().unwrap(), top.parse().unwrap(), face_down);
        assert_eq!((judged.fit, judged.rule), (fit, Some(rule)), "{game}: {card} on {top}");
    }
}

#[test]
fn a_verdict_on_a_plus_card_says_what_holds_once_it_is_drawn_for() {
    let rules = table("classic").rules;
    let explained = |card: &str| {
        Judgement::of(rules, card.parse().unwrap(), "R+2".parse().unwrap(), false).explanation
    };
    assert!(explained("G+2").ends_with("Once someone has drawn for it, this one fits."));
    assert!(explained("R5").contains("But not if that card has just hit you"));
}
