//! Taking in what has arrived. A state of a game that had something which is now gone stays among
//! the deleted games.

use super::arrival::{Incoming, Origin};
use super::backup::Restorable;
use super::people;
use super::relation::{self, Kinship, Relation};
use super::report::Report;
use crate::ancestry::{Conflict, Contents, Pick, Picks};
use crate::app::documents::{Documents, Person, SavedGame};
use crate::app::summary;
use rand::RngExt;
use rand::rngs::StdRng;
use std::collections::HashSet;

/// The games that are related to what has arrived have to be loaded.
pub struct Intake<'a> {
    documents: &'a mut Documents,
    rng: &'a mut StdRng,
    now: u64,
    regulars_before: usize,
    report: Report,
}

impl<'a> Intake<'a> {
    pub fn new(documents: &'a mut Documents, rng: &'a mut StdRng, now: u64) -> Self {
        let regulars_before = documents.library().roster.len();
        Self { documents, rng, now, regulars_before, report: Report::default() }
    }

    pub fn into_report(self) -> Report {
        let newcomers = self.documents.library().roster.iter().skip(self.regulars_before);
        Report { new_people: newcomers.map(|person| person.name.clone()).collect(), ..self.report }
    }

    /// The first step for a game that arrives alone. It also names its people as they are known
    /// here.
    pub fn recognize(&mut self, incoming: &mut Incoming) -> Option<Kinship> {
        people::take_over_renames(&incoming.people, self.documents, &mut self.report);
        people::name_as_here(incoming, self.documents.library());
        let mut candidates = relation::relatives(&incoming.saved, self.documents);
        candidates.retain(|key| incoming.origin != Origin::Version(key.clone()));
        relation::find(incoming, &candidates, self.documents)
    }

    /// Gives the key of the game to open.
    pub fn take_game(
        &mut self,
        mut incoming: Incoming,
        picks: &Picks,
        is_separate: bool,
    ) -> String {
        let kinship = self.recognize(&mut incoming);
        let key = match kinship {
            Some(kinship) if !is_separate => {
                let other_version = if let Origin::Version(key) = &incoming.origin {
                    Some(key.clone())
                } else {
                    None
                };
                if self.take_copy(incoming, &kinship, picks)
                    && let Some(key) = other_version
                {
                    self.documents.set_deleted(&key, true);
                }
                kinship.key
            }
            _ => {
                if let Origin::Version(key) = &incoming.origin {
                    self.documents.set_deleted(key, true);
                }
                if kinship.is_some() {
                    incoming.saved.id = self.rng.random();
                }
                incoming.saved.rank = self.documents.next_rank(self.now);
                self.report.added += 1;
                self.add(incoming.saved, &incoming.people)
            }
        };
        self.documents.set_deleted(&key, false);
        key
    }

    /// `recovers` brings back the games that are deleted here, and were not there.
    pub fn take_backup(&mut self, backup: Restorable, recovers: bool) {
        self.report.damaged = backup.damaged;
        self.report.remarks = backup.remarks;
        if let Some(library) = backup.library {
            people::take_over_renames(&library.roster, self.documents, &mut self.report);
            let is_new_device = self.documents.has_no_games();
            let own = self.documents.library_mut();
            self.report.took_settings = is_new_device && own.settings != library.settings;
            if is_new_device {
                own.take_settings_of(&library);
            }
            self.report.library = own.merge(&library);
            own.welcome_all(&library);
        }
        let identities: HashSet<_> =
            backup.games.iter().map(|incoming| incoming.saved.identity()).collect();
        let here_before: HashSet<String> =
            self.documents.keys_where(|_| true).into_iter().collect();
        for mut incoming in backup.games {
            people::name_as_here(&mut incoming, self.documents.library());
            let mut candidates = relation::relatives(&incoming.saved, self.documents);
            // What the other device kept apart stays apart.
            candidates.retain(|key| {
                let is_another = |here: &SavedGame| {
                    here.identity() != incoming.saved.identity()
                        && identities.contains(&here.identity())
                };
                here_before.contains(key) && !self.documents.game(key).is_some_and(is_another)
            });
            self.restore(incoming, &candidates, recovers);
        }
    }

    fn restore(&mut self, incoming: Incoming, candidates: &[String], recovers: bool) {
        let Some(kinship) = relation::find(&incoming, candidates, self.documents) else {
            self.report.added += 1;
            self.add(incoming.saved, &incoming.people);
            return;
        };
        let is_deleted_here = self.documents.game(&kinship.key).is_some_and(|here| here.deleted);
        let needs_a_choice = matches!(kinship.relation, Relation::Differs(_));
        // Such a version may have been looked at and deleted.
        if (incoming.saved.deleted || (needs_a_choice && !is_deleted_here))
            && self.has_a_copy_with_all_of(&incoming.saved)
        {
            self.report.known += 1;
        } else if incoming.saved.deleted {
            self.report.added += 1;
            self.add(incoming.saved, &incoming.people);
        } else if is_deleted_here && !recovers {
            self.report.left_deleted += 1;
        } else {
            self.documents.set_deleted(&kinship.key, false);
            self.take_copy(incoming, &kinship, &Picks::new());
            if is_deleted_here {
                self.report.recovered += 1;
                self.report.known -= usize::from(kinship.relation.is_known());
            }
        }
    }

    fn copies_of(&self, saved: &SavedGame) -> Vec<(String, &SavedGame)> {
        let keys = self
            .documents
            .keys_where(|listing| listing.identity == saved.identity());
        keys.into_iter()
            .filter_map(|key| self.documents.game(&key).map(|copy| (key, copy)))
            .collect()
    }

    /// An earlier state of version 1 may have more than a later one, since only a clock tells them
    /// apart.
    fn has_a_copy_with_all_of(&self, saved: &SavedGame) -> bool {
        let has_all = |copy: &SavedGame| {
            let is_sure = !copy.ancestry.began_apart_from(&saved.ancestry)
                || copy.ancestry.has_rounds_of(&saved.ancestry);
            copy.ancestry.includes(&saved.ancestry) && is_sure
        };
        self.copies_of(saved).into_iter().any(|(_, copy)| has_all(copy))
    }

    fn add(&mut self, mut saved: SavedGame, people: &[Person]) -> String {
        people::enroll(&mut saved, people, self.documents.library_mut());
        self.note_changes(&mut saved);
        self.documents.add(saved, self.now)
    }

    fn note_changes(&mut self, saved: &mut SavedGame) {
        saved
            .ancestry
            .note_changes(Contents { game: &saved.game, dated: saved.dated }, self.rng.random());
    }

    /// Says whether the two are now one.
    fn take_copy(&mut self, mut incoming: Incoming, kinship: &Kinship, picks: &Picks) -> bool {
        let Some(here) = self.documents.game(&kinship.key).cloned() else { return false };
        if kinship.relation.is_known() {
            self.report.known += 1;
            if !kinship.is_by_scores && !self.has_a_copy_with_all_of(&incoming.saved) {
                self.add(SavedGame { deleted: true, ..incoming.saved }, &incoming.people);
            }
            return true;
        }
        let joined = if kinship.is_by_scores {
            take_by_scores(&here, &incoming, &kinship.relation, picks)
        } else {
            self.join(&here, &incoming, &kinship.relation, picks)
        };
        let Some(mut joined) = joined else {
            if kinship.is_by_scores {
                incoming.saved = here.with_game(incoming.saved.game);
            }
            self.report.differing.push(summary::standing(&here.game));
            self.add(SavedGame { rank: 0, deleted: false, ..incoming.saved }, &incoming.people);
            return false;
        };
        people::enroll(&mut joined, &incoming.people, self.documents.library_mut());
        self.note_changes(&mut joined);
        joined.deleted = false;
        joined.rank = if incoming.origin == Origin::Save {
            here.rank.max(incoming.saved.rank)
        } else {
            self.documents.next_rank(self.now)
        };
        self.retire_versions_within(&joined, &kinship.key);
        let is_chosen_against = !picks.is_empty()
            && !incoming.is_text()
            && !matches!(incoming.origin, Origin::Version(_));
        if is_chosen_against && joined.lacks_something_of(&incoming.saved) {
            self.add(SavedGame { deleted: true, ..incoming.saved }, &incoming.people);
        }
        if joined.lacks_something_of(&here) {
            self.documents.add(SavedGame { deleted: true, ..here }, self.now);
        }
        self.documents.replace(&kinship.key, joined);
        self.report.updated += 1;
        true
    }

    fn join(
        &mut self,
        here: &SavedGame,
        incoming: &Incoming,
        relation: &Relation,
        picks: &Picks,
    ) -> Option<SavedGame> {
        let arrived = &incoming.saved;
        let writer = self.rng.random();
        let joining = here.joining(arrived).without_doubles();
        match relation {
            Relation::Later => {
                // Part by part, a link takes away none of the turns and cards that it left out.
                let is_partial = incoming.origin == Origin::Link
                    && !here.ancestry.began_apart_from(&arrived.ancestry);
                let by_parts = is_partial
                    .then(|| here.joined(arrived, &joining, &Picks::new(), writer))
                    .flatten();
                by_parts.or(Some(SavedGame {
                    follows: here.follows || arrived.follows,
                    ..arrived.clone()
                }))
            }
            Relation::Differs(differences)
                if !differences
                    .iter()
                    .all(|difference| picks.contains_key(&difference.conflict)) =>
            {
                None
            }
            _ => here.joined(arrived, &joining, picks, writer),
        }
    }

    fn retire_versions_within(&mut self, joined: &SavedGame, own_key: &str) {
        let copies = self.copies_of(joined).into_iter();
        let within =
            copies.filter(|(key, copy)| key != own_key && joined.ancestry.includes(&copy.ancestry));
        for key in within.map(|(key, _)| key).collect::<Vec<_>>() {
            self.documents.set_deleted(&key, true);
        }
    }
}

/// Text has no ancestry, so what it brings counts as a change that is made here.
fn take_by_scores(
    here: &SavedGame,
    incoming: &Incoming,
    relation: &Relation,
    picks: &Picks,
) -> Option<SavedGame> {
    let arrived = &incoming.saved;
    if *relation != Relation::Later && *picks.get(&Conflict::WholeGame)? == Pick::Here {
        return Some(here.clone());
    }
    if here.identity().is_from_text() && !incoming.is_text() {
        return Some(arrived.clone());
    }
    let continued = match &incoming.origin {
        Origin::Sheet(sheet, numbers) if *relation == Relation::Later => {
            sheet.continuing(*numbers, &here.game)
        }
        _ => arrived.game.clone().with_points_of(here.game.setup().edition.clone()),
    };
    let game = continued.unwrap_or_else(|| arrived.game.clone());
    Some(here.with_game(game))
}
