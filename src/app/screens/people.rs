//! The regulars, and their leaderboard across games.

use super::{Screen, Screens};
use crate::app::Context;
use crate::app::documents::{Documents, Listing, Person};
use crate::game::{PersonId, Problem, Stats};
use crate::score::Mode;
use crate::words::{self, say};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq)]
pub enum PeopleIntent {
    RankBy(Mode),
    Edit(PersonId),
    TypeName(String),
    Rename(PersonId, String),
    Remove(PersonId),
    Restore(PersonId),
}

#[derive(Clone, Debug, Default)]
pub struct PeopleScreen {
    mode: Option<Mode>,
    editing: Option<NewName>,
}

#[derive(Clone, Debug)]
pub struct NewName {
    pub of: PersonId,
    pub typed: String,
}

impl NewName {
    pub fn take(&self) -> PeopleIntent {
        PeopleIntent::Rename(self.of, self.typed.clone())
    }
}

pub struct Leaderboard<'a> {
    /// Points mean something else in each scoring mode, so each one that has been played has its
    /// own board.
    pub modes: Vec<Mode>,
    pub mode: Mode,
    pub rows: Vec<Ranked<'a>>,
    pub editing: Option<NewName>,
    /// Why the name that is being typed cannot be taken.
    pub refusal: Option<String>,
}

pub struct Ranked<'a> {
    pub person: &'a Person,
    /// Finished games only.
    pub games: u32,
    pub wins: u32,
    pub stats: Stats,
}

pub(in crate::app) fn games_needed_for(
    intent: &PeopleIntent,
    documents: &Documents,
) -> Vec<String> {
    let PeopleIntent::Rename(id, _) = intent else { return Vec::new() };
    documents.keys_where(|listing| {
        listing.players.iter().any(|entrant| entrant.player.person == Some(*id))
    })
}

pub(in crate::app) fn update(
    intent: PeopleIntent,
    screens: &mut Screens,
    documents: &mut Documents,
    cx: &mut Context,
) -> Result<(), Problem> {
    match (intent, screens.top_mut()) {
        // Its games may have come from the shelf only after the screen was left.
        (PeopleIntent::Rename(id, name), top) => {
            documents.rename_person(id, &name)?;
            if let Some(Screen::People(screen)) = top {
                screen.editing = None;
            }
        }
        (
            PeopleIntent::TypeName(typed),
            Some(Screen::People(PeopleScreen { editing: Some(editing), .. })),
        ) => editing.typed = typed,
        (PeopleIntent::RankBy(mode), Some(Screen::People(screen))) => screen.mode = Some(mode),
        (PeopleIntent::Edit(id), Some(Screen::People(screen))) => {
            let person = documents.library().regulars().find(|person| person.id == id);
            screen.editing = person.map(|person| NewName { of: id, typed: person.name.clone() });
        }
        (PeopleIntent::Remove(id), Some(Screen::People(screen))) => {
            screen.editing = None;
            let person = documents
                .library_mut()
                .set_removed(id, true)
                .ok_or(Problem::Inconsistent)?;
            cx.tell_with_undo(
                say!("people-removed", name = &person.name),
                PeopleIntent::Restore(id),
            );
        }
        (PeopleIntent::Restore(id), _) => {
            documents.library_mut().set_removed(id, false);
        }
        _ => {}
    }
    Ok(())
}

impl PeopleScreen {
    pub(super) fn editing(&self) -> Option<&NewName> {
        self.editing.as_ref()
    }

    pub(super) fn refusal(&self, documents: &Documents) -> Option<String> {
        let NewName { of, typed } = self.editing()?;
        let problem = documents.library().check_new_name(*of, typed).err()?;
        Some(words::problem(&problem, None))
    }
    pub fn view<'a>(&self, documents: &'a Documents) -> Leaderboard<'a> {
        let games_in = |mode| {
            let listings = documents.listings().map(|(_, listing)| listing);
            listings.filter(move |listing: &&Listing| !listing.deleted && listing.mode == mode)
        };
        let modes: Vec<Mode> = Mode::VARIANTS
            .iter()
            .copied()
            .filter(|&mode| games_in(mode).next().is_some())
            .collect();
        let chosen = self.mode.filter(|mode| modes.contains(mode));
        let mode = chosen.or(modes.first().copied()).unwrap_or(Mode::WinnerTakes);
        let unranked =
            |person: &'a Person| Ranked { person, games: 0, wins: 0, stats: Stats::default() };
        let mut rows: Vec<_> = documents.library().regulars().map(unranked).collect();
        for game in games_in(mode) {
            for entrant in &game.players {
                if let Some(row) =
                    rows.iter_mut().find(|row| Some(row.person.id) == entrant.player.person)
                {
                    row.games += u32::from(game.lead.is_won());
                    row.wins += u32::from(entrant.won);
                    row.stats.add(entrant.stats.unwrap_or_default());
                }
            }
        }
        rows.sort_by_key(|row| std::cmp::Reverse((row.wins, row.stats.rounds_won)));
        Leaderboard {
            modes,
            mode,
            rows,
            editing: self.editing.clone(),
            refusal: self.refusal(documents),
        }
    }
}
