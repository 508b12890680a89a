use crate::words::{self, Language};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;
use std::collections::BTreeSet;
use strum::VariantArray;

/// The placeholders that are shown, and with a `?`, those that only choose a wording.
fn placeholders(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                InlineExpression::VariableReference { id } => _ = found.insert(id.name.to_owned()),
                other => {
                    assert!(matches!(other, InlineExpression::StringLiteral { .. }), "{other:?}")
                }
            },
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let InlineExpression::VariableReference { id } = selector else {
                    panic!("{selector:?}")
                };
                found.insert(format!("?{}", id.name));
                for variant in variants {
                    placeholders(&variant.value, found);
                }
            }
        }
    }
}

fn messages(language: Language) -> Vec<(String, BTreeSet<String>)> {
    let mut messages = Vec::new();
    for entry in parse(language.source().as_str()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes = message.attributes.iter();
        let patterns =
            attributes.map(|attribute| (format!("{id}.{}", attribute.id.name), &attribute.value));
        for (id, pattern) in
            patterns.chain(message.value.as_ref().map(|value| (id.to_owned(), value)))
        {
            let mut found = BTreeSet::new();
            placeholders(pattern, &mut found);
            messages.push((id, found));
        }
    }
    messages.sort();
    messages
}

pub fn ids() -> Vec<String> {
    messages(Language::English).into_iter().map(|(id, _)| id).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    let english = messages(Language::English);
    let shown = |names: &BTreeSet<String>| {
        names
            .iter()
            .filter(|name| !name.starts_with('?'))
            .cloned()
            .collect::<Vec<_>>()
    };
    for &language in Language::VARIANTS {
        let translated = messages(language);
        assert_eq!(
            translated.iter().map(|(id, _)| id.clone()).collect::<Vec<_>>(),
            ids(),
            "{language}"
        );
        for ((id, theirs), (_, ours)) in translated.iter().zip(&english) {
            let is_given = |name: &String| {
                ours.iter()
                    .any(|own| own.trim_start_matches('?') == name.trim_start_matches('?'))
            };
            assert!(
                shown(theirs) == shown(ours) && theirs.iter().all(is_given),
                "{language} {id}: {theirs:?}"
            );
        }
        assert!(
            language
                .source()
                .lines()
                .all(|line| line.starts_with('#') || line.matches("**").count() % 2 == 0),
            "{language}"
        );
    }
}

#[test]
fn the_devices_first_language_that_we_have_is_chosen() {
    assert_eq!(Language::best(["ja-JP", "pt-PT", "de"]), Language::Portuguese);
    assert_eq!(
        (Language::best(["fr_CA"]), Language::best(["C", ""])),
        (Language::French, Language::English)
    );
}

#[test]
fn a_right_to_left_name_is_fenced_off_from_the_numbers_beside_it() {
    assert_eq!(words::say!("seat-total", name = "שרה", total = 12), "\u{2068}שרה\u{2069}, 12");
}

#[test]
fn a_name_is_never_read_as_markup() {
    let name = "**{ $x }**";
    assert_eq!(words::rich!("effect-keeps", name = name), format!("{name} passes"));
    assert_eq!(words::noted("?8".parse().unwrap()), "an 8");
}
