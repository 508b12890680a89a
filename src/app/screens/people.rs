//! The regulars: their leaderboard, and each one's page.

use super::{Screen, Screens};
use crate::app::Context;
use crate::app::documents::{Documents, Merged};
use crate::app::league::{League, Period, Ranked};
use crate::game::{PersonId, Problem};
use crate::score::Mode;
use crate::share::{Avatar, Calendar};
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub enum PeopleIntent {
    RankBy(Mode),
    During(Period),
    /// Their page, for the period that is showing.
    Show(PersonId),
    Edit(PersonId),
    TypeName(String),
    Rename(PersonId, String),
    Dress(PersonId, Avatar),
    Merge {
        gone: PersonId,
        kept: PersonId,
    },
    Part(Box<Merged>),
    Remove(PersonId),
    Restore(PersonId),
}

#[derive(Clone, Debug, Default)]
pub struct PeopleScreen {
    mode: Option<Mode>,
    period: Period,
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
    pub period: Period,
    pub rows: Vec<Ranked<'a>>,
    pub editing: Option<NewName>,
    /// Why the name that is being typed cannot be taken.
    pub refusal: Option<String>,
}

pub(in crate::app) fn games_needed_for(
    intent: &PeopleIntent,
    documents: &Documents,
) -> Vec<String> {
    match intent {
        PeopleIntent::Rename(id, _) | PeopleIntent::Merge { gone: id, .. } => {
            documents.games_of(*id)
        }
        PeopleIntent::Part(merged) => merged.games.clone(),
        _ => Vec::new(),
    }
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
        (
            PeopleIntent::During(wanted),
            Some(Screen::People(PeopleScreen { period, .. }) | Screen::Person(_, period)),
        ) => *period = wanted,
        (PeopleIntent::Show(id), Some(Screen::People(screen))) => {
            let page = Screen::Person(id, screen.period);
            screens.show(page);
        }
        (PeopleIntent::Dress(id, avatar), _) => documents.library_mut().set_avatar(id, avatar),
        (PeopleIntent::Merge { gone, kept }, _) => {
            if let Some(merged) = documents.merge_people(gone, kept) {
                let told =
                    say!("people-merged", gone = &merged.gone.name, kept = &merged.kept.name);
                cx.tell_with_undo(told, PeopleIntent::Part(Box::new(merged)));
            }
        }
        (PeopleIntent::Part(merged), _) => documents.part_people(*merged),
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

    pub fn view<'a>(
        &self,
        documents: &'a Documents,
        now: u64,
        calendar: Calendar,
    ) -> Leaderboard<'a> {
        let league = League::of(documents, self.period, now, calendar);
        let modes = league.modes();
        let chosen = self.mode.filter(|mode| modes.contains(mode));
        let mode = chosen.or(modes.first().copied()).unwrap_or(Mode::WinnerTakes);
        let mut rows = league.ranking(mode);
        rows.retain(|row| self.period == Period::AllTime || row.stats.rounds > 0 || row.games > 0);
        Leaderboard {
            modes,
            mode,
            period: self.period,
            rows,
            editing: self.editing.clone(),
            refusal: self.refusal(documents),
        }
    }
}
