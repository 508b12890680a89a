//! Who the people in a game from elsewhere are on this device.

use super::arrival::Incoming;
use super::report::Report;
use crate::app::documents::{Documents, Library, Person, SavedGame};
use crate::game::{Player, name_key};
use crate::score::PlayerId;
use crate::words::say;

/// The keys of the games that `take_over_renames` will change.
pub fn games_to_rename<'a>(
    people: impl Iterator<Item = &'a Person>,
    documents: &Documents,
) -> Vec<String> {
    let renamed = people.filter_map(|person| documents.library().renamed_elsewhere(person));
    renamed.flat_map(|id| documents.games_of(id)).collect()
}

pub fn take_over_renames(people: &[Person], documents: &mut Documents, report: &mut Report) {
    for person in people {
        let Some(id) = documents.library().renamed_elsewhere(person) else { continue };
        let old = documents
            .library()
            .find_person(id)
            .map(|own| own.name.clone())
            .unwrap_or_default();
        if documents.rename_person(id, &person.name).is_ok() {
            report
                .remarks
                .push(say!("receive-renamed", old = old, new = &person.name));
        }
    }
}

fn is_bot(saved: &SavedGame, name: &str) -> bool {
    saved.game.find(name).is_some_and(|player| saved.bot(player).is_some())
}

/// Gives its players the names that they have here. No two of them become one person.
pub fn name_as_here(incoming: &mut Incoming, library: &Library) {
    let Incoming { saved, people, .. } = incoming;
    let mut known: Vec<(String, Player)> = Vec::new();
    for (id, person) in people.iter().enumerate() {
        let name = saved.game.name(PlayerId(id));
        let Some(own) = library.recognize(person).filter(|_| !is_bot(saved, name)) else {
            continue;
        };
        let is_spelled_alike = name_key(name) == name_key(&own.name);
        let is_taken = known.iter().any(|(_, player)| player.person == Some(own.id))
            || (!is_spelled_alike && saved.game.find(&own.name).is_some());
        if !is_taken {
            let here = if is_spelled_alike { name } else { &own.name };
            known.push((name.to_owned(), Player { name: here.to_owned(), person: Some(own.id) }));
        }
    }
    saved
        .game
        .edit_players(|player| match known.iter().find(|(name, _)| *name == player.name) {
            Some((_, here)) => player.clone_from(here),
            None => player.person = None,
        });
}

/// For a game that is kept: those of its players who are new become regulars.
pub fn enroll(saved: &mut SavedGame, people: &[Person], library: &mut Library) {
    let mut strangers = saved.game.players().to_vec();
    strangers.retain(|player| player.person.is_none() && !is_bot(saved, &player.name));
    for stranger in &mut strangers {
        stranger.person = library.welcome_as_new(&stranger.name);
    }
    strangers.retain(|stranger| {
        saved
            .game
            .players()
            .iter()
            .all(|player| player.person != stranger.person)
    });
    saved.game.edit_players(|player| {
        if let Some(regular) = strangers.iter().find(|stranger| stranger.name == player.name) {
            player.clone_from(regular);
        }
    });
    for person in people {
        if library.recognize(person).is_some() {
            library.welcome(person);
        }
    }
}
