//! What has arrived, with the choices that it needs, before it is taken in.

use super::arrival::{Arrival, Incoming};
use super::comparison::Comparison;
use super::intake::Intake;
use super::people::games_to_rename;
use super::relation::{self, Relation};
use super::report::Report;
use crate::ancestry::{Conflict, Pick, Picks};
use crate::app::documents::{Documents, SavedGame};
use crate::app::{Context, Device};
use crate::share::score_sheet::{Numbers, Reading, ScoreSheet};
use crate::sorting::Sorting;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Pick(Conflict, Pick),
    Read(Reading),
    /// Whether a backup brings back the games that are deleted here.
    Recover(bool),
}

#[derive(Clone, Debug)]
pub struct Preview {
    arrival: Arrival,
    picks: Picks,
    reading: Option<Reading>,
    recovers: bool,
    prospect: Prospect,
}

/// What would come of it, with the choices so far.
#[derive(Clone, Debug, Default)]
pub struct Prospect {
    /// None for a backup, and for a sheet that cannot be read as it is asked to be.
    pub game: Option<Box<SavedGame>>,
    /// To the game that is here, if one is.
    pub relation: Option<Relation>,
    pub is_deleted_here: bool,
    /// It only looks like the game that is here, or the two have gone separate ways.
    pub may_be_another_game: bool,
    pub comparisons: Vec<Comparison>,
    pub report: Report,
    pub refusal: Option<String>,
}

impl Preview {
    /// `look_ahead` has to follow, once the games that it needs are loaded.
    pub(super) fn new(arrival: Arrival) -> Self {
        let reading = if let Arrival::Sheet(sheet, _) = &arrival {
            Some(sheet.likely_reading(None))
        } else {
            None
        };
        Self {
            arrival,
            picks: Picks::new(),
            reading,
            recovers: true,
            prospect: Prospect::default(),
        }
    }

    pub fn arrival(&self) -> &Arrival {
        &self.arrival
    }

    pub fn prospect(&self) -> &Prospect {
        &self.prospect
    }

    pub fn sheet(&self) -> Option<(&ScoreSheet, Reading)> {
        let Arrival::Sheet(sheet, _) = &self.arrival else { return None };
        Some((sheet, self.reading?))
    }

    pub fn pick(&self, conflict: Conflict) -> Option<Pick> {
        self.picks.get(&conflict).copied()
    }

    pub fn recovers(&self) -> bool {
        self.recovers
    }

    pub fn has_all_picks(&self) -> bool {
        self.prospect
            .comparisons
            .iter()
            .all(|comparison| self.picks.contains_key(&comparison.conflict))
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Pick(conflict, pick)
                if self
                    .prospect
                    .comparisons
                    .iter()
                    .any(|shown| shown.offers(conflict, pick)) =>
            {
                self.picks.insert(conflict, pick);
            }
            Choice::Pick(..) => {}
            Choice::Read(reading) => {
                self.reading = self.reading.and(Some(reading));
                self.picks.clear();
            }
            Choice::Recover(recovers) => self.recovers = recovers,
        }
    }

    /// None for a backup, and for a sheet while it is not known what its numbers are.
    fn incoming(&self, device: &Device) -> Option<Result<Incoming, String>> {
        match (&self.arrival, self.reading) {
            (Arrival::Game(incoming), _) => Some(Ok((**incoming).clone())),
            (Arrival::Sheet(sheet, now), Some(reading)) => {
                Some(Incoming::from_sheet(sheet, reading.numbers?, reading, *now, device.calendar))
            }
            _ => None,
        }
    }

    /// Its dry run changes only a copy.
    pub(super) fn look_ahead(&mut self, documents: &Documents, device: &Device, cx: &mut Context) {
        let mut prospect = Prospect::default();
        let mut copy = documents.clone();
        let mut intake = Intake::new(&mut copy, &mut cx.rng, cx.now);
        match (&self.arrival, self.incoming(device)) {
            (Arrival::Backup(backup), _) => intake.take_backup((**backup).clone(), self.recovers),
            (_, Some(Ok(incoming))) => {
                let mut named = incoming.clone();
                let kinship = intake.recognize(&mut named);
                if let Some((kinship, here)) = kinship
                    .and_then(|kinship| documents.game(&kinship.key).map(|here| (kinship, here)))
                {
                    prospect.comparisons = Comparison::all(&kinship.relation, here, &named.saved);
                    prospect.is_deleted_here = here.deleted;
                    prospect.may_be_another_game =
                        kinship.is_by_scores || !prospect.comparisons.is_empty();
                    prospect.relation = Some(kinship.relation);
                }
                self.picks.retain(|&conflict, _| {
                    prospect.comparisons.iter().any(|shown| shown.conflict == conflict)
                });
                prospect.game = Some(Box::new(named.saved));
                intake.take_game(incoming, &self.picks, false);
            }
            (_, Some(Err(reason))) => prospect.refusal = Some(reason),
            (_, None) => {}
        }
        prospect.report = intake.into_report();
        if let Some((sheet, Reading { numbers: Some(numbers), .. })) = self.sheet() {
            prospect.report.remarks.extend(sheet.remarks(numbers));
        }
        self.prospect = prospect;
    }

    /// Gives the key of a game that arrived alone.
    pub(super) fn accept(
        self,
        is_separate: bool,
        documents: &mut Documents,
        device: &Device,
        cx: &mut Context,
    ) -> (Option<String>, Report) {
        let incoming = self.incoming(device);
        let mut intake = Intake::new(documents, &mut cx.rng, cx.now);
        let mut key = None;
        if let Arrival::Backup(backup) = self.arrival {
            intake.take_backup(*backup, self.recovers);
        } else if let Some(Ok(incoming)) = incoming {
            key = Some(intake.take_game(incoming, &self.picks, is_separate));
        }
        (key, intake.into_report())
    }
}

/// The keys of the games that have to be loaded for it.
pub(super) fn games_needed_for(
    arrival: &Arrival,
    documents: &Documents,
    device: &Device,
) -> Vec<String> {
    let for_game = |incoming: &Incoming| {
        let mut keys = relation::relatives(&incoming.saved, documents);
        keys.extend(games_to_rename(incoming.people.iter(), documents));
        keys
    };
    let mut keys = match arrival {
        Arrival::Game(incoming) => for_game(incoming),
        Arrival::Sheet(sheet, now) => [Numbers::Rounds, Numbers::RunningTotals]
            .into_iter()
            .filter_map(|numbers| {
                Incoming::from_sheet(
                    sheet,
                    numbers,
                    sheet.likely_reading(Some(numbers)),
                    *now,
                    device.calendar,
                )
                .ok()
            })
            .flat_map(|incoming| for_game(&incoming))
            .collect(),
        Arrival::Backup(backup) => {
            let mut keys = games_to_rename(
                backup.library.iter().flat_map(|library| &library.roster),
                documents,
            );
            keys.extend(
                backup
                    .games
                    .iter()
                    .flat_map(|incoming| relation::relatives(&incoming.saved, documents)),
            );
            keys
        }
    };
    keys.order_by(String::clone);
    keys.dedup();
    keys
}
