use super::Power;
use crate::cards::{Card, DeckSide, Edition, Face, Ruleset};
use crate::referee::{HouseRule, Rules, SevenZero};

#[test]
fn each_other_deck_has_its_size_and_its_worth_on_each_side() {
    for (id, size, side, worth) in [
        ("classic-112", 112, DeckSide::Light, 1400),
        ("no-mercy", 168, DeckSide::Light, 2840),
        ("flip", 112, DeckSide::Light, 1280),
        ("flip", 112, DeckSide::Dark, 1480),
    ] {
        let edition = Edition::find(id).unwrap();
        let cards = Rules::printed(edition.ruleset).deck().cards();
        let points = cards.iter().map(|card| edition.points(card.turned_to(side), side));
        assert_eq!((cards.len(), points.sum::<u32>()), (size, worth), "{id}");
    }
}

#[test]
fn an_edition_that_was_saved_as_only_scored_is_refereed_now() {
    for printed in Edition::all() {
        let mut saved = serde_json::to_value(printed).unwrap();
        saved["ruleset"] = "scored-only".into();
        assert_eq!(&serde_json::from_value::<Edition>(saved).unwrap(), printed);
    }
}

#[test]
fn each_deck_has_its_size_and_is_worth_1240() {
    let edition = Edition::find("classic").unwrap();
    let four_wild_fours = Rules::lenient(Ruleset::Liars, &[HouseRule::WildFours(4)]);
    for (rules, size) in [
        (Rules::printed(Ruleset::Classic), 108),
        (Rules::printed(Ruleset::Liars), 112),
        (four_wild_fours, 112),
    ] {
        let cards = rules.deck().cards();
        assert_eq!(cards.len(), size);
        assert_eq!(
            cards
                .iter()
                .map(|&card| edition.points(card, DeckSide::Light))
                .sum::<u32>(),
            1240
        );
    }
}

#[test]
fn every_kind_of_card_has_its_own_number_and_spelling() {
    let mut kinds: Vec<_> = Card::all().into_iter().map(Card::kind).collect();
    kinds.sort();
    assert_eq!(kinds, (0..Card::KINDS).collect::<Vec<_>>());
    for card in Card::all() {
        // That face is told from Color Roulette by its deck, or by being on the back of a card.
        if card.face != Face::WildDrawColor {
            assert_eq!(card.to_string().parse::<Card>().unwrap(), card);
        }
    }
    for &card in Rules::printed(Ruleset::Flip).deck().cards() {
        assert_eq!(card.flipped().to_string().parse::<Card>().unwrap(), card);
    }
}

#[test]
fn a_game_is_known_by_what_it_can_do() {
    let abilities = |rules: Rules| {
        [
            rules.has_claims(),
            rules.moves_hands(),
            rules.guards_wild_four(),
            rules.wild_challenge_face().is_some(),
        ]
    };
    assert_eq!(abilities(Rules::printed(Ruleset::Liars)), [true, true, false, true]);
    assert_eq!(abilities(Rules::printed(Ruleset::Classic)), [false, false, true, false]);
    assert_eq!(abilities(Rules::printed(Ruleset::ClassicSimple)), [false; 4]);
    assert_eq!(abilities(Rules::printed(Ruleset::ScoredOnly)), [false; 4]);
}

#[test]
fn seven_zero_gives_classic_numbers_the_powers_that_they_have_in_liars() {
    let seven_zero = Rules::lenient(Ruleset::Classic, &[HouseRule::SevenZero(SevenZero::Both)]);
    for face in (0..10).map(Face::Number) {
        assert_eq!(seven_zero.power(face), Rules::printed(Ruleset::Liars).power(face));
        assert_eq!(Rules::printed(Ruleset::Classic).power(face), Power::None);
    }
}

#[test]
fn only_a_liar_cards_face_can_be_claimed() {
    let claimable: Vec<_> = Rules::printed(Ruleset::Liars)
        .claimable_faces()
        .map(|face| face.to_string())
        .collect();
    assert_eq!(claimable.join(" "), "0 1 2 3 4 5 6 7 8 9 S R +2 W+4");
    assert_eq!(Rules::printed(Ruleset::Classic).claimable_faces().count(), 0);
}

/// Outside the definitions and tests, no source may name a game.
#[test]
fn nothing_else_asks_which_game_it_is() {
    for path in crate::tests::files("src") {
        let name = path.to_string_lossy();
        if name.contains("referee/games/") || name.contains("/tests/") || name.ends_with("tests.rs")
        {
            continue;
        }
        let source = std::fs::read_to_string(&path).unwrap();
        let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for after in product.split("Ruleset::").skip(1) {
            assert!(!after.starts_with(char::is_uppercase), "{name} names a game");
        }
    }
}
