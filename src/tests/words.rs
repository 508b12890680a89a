use crate::cards::Edition;
use crate::referee::{HouseRule, Rule};
use crate::words::{self, ENGLISH};
use fluent_syntax::{ast::Entry, parser::parse};
use strum::VariantArray;

fn ids() -> Vec<String> {
    let entries = ENGLISH.iter().flat_map(|file| parse(*file).unwrap().body);
    let messages = entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None });
    let with_attributes = messages.flat_map(|message| {
        let attributes =
            message.attributes.iter().map(|attribute| format!("{}.{}", message.id.name, attribute.id.name));
        attributes.chain([message.id.name.to_owned()]).collect::<Vec<_>>()
    });
    with_attributes.collect()
}

#[test]
fn every_message_that_the_source_names_exists_once() {
    let ids = ids();
    for path in super::files("src").iter().filter(|path| !path.ends_with("tests/words.rs")) {
        let source = std::fs::read_to_string(path).unwrap();
        for call in source.split("say!(\"").skip(1).chain(source.split("rich!(\"").skip(1)) {
            let id = call.split('"').next().unwrap();
            assert_eq!(ids.iter().filter(|other| *other == id).count(), 1, "{id} in {path:?}");
        }
    }
}

#[test]
fn every_rule_option_edition_and_key_has_its_words() {
    let ids = ids();
    let keys = Edition::all().iter().flat_map(|edition| &edition.sides).flat_map(|side| &side.keys);
    let wanted = (Rule::VARIANTS.iter().map(|rule| format!("rule-{}", rule.id())))
        .chain(
            Rule::VARIANTS.iter().filter(|rule| rule.number().is_none()).map(|rule| format!("rule-{}.name", rule.id())),
        )
        .chain(HouseRule::all().map(|option| format!("option-{}.about", option.id())))
        .chain(Edition::all().iter().map(|edition| format!("edition-{}", edition.id)))
        .chain(keys.map(|key| format!("key-{}", key.id)));
    assert_eq!(wanted.filter(|id| !ids.contains(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_name_is_never_read_as_markup() {
    let name = "**{ $x }**";
    assert_eq!(words::rich!("effect-keeps", name = name), format!("{name} passes"));
    assert_eq!(words::noted("?8".parse().unwrap()), "an 8");
}
