//! The stack of screens. What is half entered on a screen is held by it, and goes when it does.

pub mod editions;
pub mod own_rules;
pub mod people;
pub mod presets;
pub mod scoring;
mod screen;
pub mod seating;
pub mod setup;
pub mod table_rules;
#[cfg(test)]
mod tests;

pub use editions::EditionIntent;
pub use own_rules::OwnRuleIntent;
pub use people::PeopleIntent;
pub use presets::PresetIntent;
pub use scoring::ScoreIntent;
pub use screen::{Panel, Route, Screen};
pub use seating::SeatingIntent;
pub use setup::FormIntent;
pub use table_rules::RulesIntent;

use super::documents::{Documents, FormKind, SavedGame};
use super::exchange::Preview;
use super::table::{RealTable, TableActivity};
use super::{Context, Device};

#[derive(Clone, Debug, Default)]
pub struct Screens {
    /// Those above Home.
    stack: Vec<Screen>,
    /// Over the top screen.
    panel: Option<Panel>,
    field_epoch: u32,
}

impl Screens {
    pub fn top(&self) -> &Screen {
        self.stack.last().unwrap_or(&Screen::Home)
    }

    /// None at Home. An intent for a screen that is not on top comes from a late tap, and is
    /// dropped.
    pub(super) fn top_mut(&mut self) -> Option<&mut Screen> {
        self.stack.last_mut()
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panel
    }

    /// Goes up when the app itself changes what a text field holds, so that the field is drawn
    /// anew.
    pub fn field_epoch(&self) -> u32 {
        self.field_epoch
    }

    fn redraw_fields(&mut self) {
        self.field_epoch = self.field_epoch.wrapping_add(1);
    }

    /// How many times Back leads somewhere within the app.
    pub fn depth(&self) -> usize {
        self.stack.len()
            + usize::from(self.panel.is_some())
            + self.table_on_top().map_or(0, RealTable::depth)
    }

    fn place_of(&self, route: Route) -> Option<usize> {
        self.stack.iter().position(|screen| screen.route() == route)
    }

    /// Whether a game's table is open, under whatever screen.
    pub fn is_at_table(&self) -> bool {
        self.place_of(Route::Table).is_some() || self.place_of(Route::Play).is_some()
    }

    /// Where Back is to lead from a game that begins now.
    pub(super) fn starting_point(&self) -> Route {
        if self.place_of(Route::PlayHome).is_some() { Route::PlayHome } else { Route::Home }
    }

    /// Whether the top screen shows a setup form, or its house rules.
    pub(super) fn is_on_a_form(&self) -> bool {
        matches!(self.top(), Screen::Setup | Screen::PlaySetup | Screen::HouseRules { .. })
    }

    pub fn form_kind(&self) -> FormKind {
        if self.place_of(Route::PlaySetup).is_some() {
            FormKind::Dealt
        } else {
            FormKind::RealCards
        }
    }

    fn table_on_top(&self) -> Option<&RealTable> {
        if let Screen::Table(table) = self.top() { Some(table) } else { None }
    }

    /// What guests and the scoreboard may know of these screens.
    pub(super) fn table_activity(&self) -> TableActivity<'_> {
        match self.top() {
            Screen::Table(table) => table.activity(),
            Screen::Score => TableActivity { is_scoring: true, ..TableActivity::default() },
            _ => TableActivity::default(),
        }
    }

    /// Whether a guest's challenge can come up on screen without interrupting anything.
    pub(super) fn can_take_challenge(&self) -> bool {
        self.table_on_top().is_some_and(RealTable::can_take_challenge)
    }

    /// Goes back to the screen if it is below this one.
    pub(super) fn go(&mut self, route: Route, documents: &Documents, device: &Device, now: u64) {
        self.close_overlays();
        if route == Route::Home {
            self.stack.clear();
        } else if let Some(place) = self.place_of(route) {
            self.stack.truncate(place + 1);
        } else if let Some(screen) = Screen::open(route, documents, device, self.is_at_table(), now)
        {
            self.show(screen);
        }
    }

    /// Takes the place of the same screen, if that is open.
    pub(super) fn show(&mut self, screen: Screen) {
        self.close_overlays();
        if let Some(place) = self.place_of(screen.route()) {
            self.stack.truncate(place);
        }
        self.stack.push(screen);
    }

    /// No screen of another game stays open. The one that it was opened from does, so that Back
    /// leads there.
    pub(super) fn show_game(&mut self, saved: &SavedGame) {
        self.stack
            .retain(|screen| matches!(screen.route(), Route::History | Route::PlayHome));
        self.show(Screen::table_of(saved));
        if saved.is_being_scored() && !saved.game.standings().is_ended() {
            self.show(Screen::Score);
        } else if saved.is_over() && !saved.is_mid_round() {
            self.show(Screen::Result);
        }
    }

    pub(super) fn show_panel(&mut self, panel: Panel) {
        if panel.belongs_on(self.top().route()) {
            self.panel = Some(panel);
        }
    }

    pub(super) fn close_overlays(&mut self) {
        self.panel = None;
        if let Some(Screen::Table(table)) = self.top_mut() {
            *table = RealTable::default();
        }
    }

    pub(super) fn back(&mut self, documents: &Documents, cx: &mut Context) {
        if self.panel.take().is_some() {
            return;
        }
        if let Some(Screen::Table(table)) = self.top_mut()
            && table.back()
        {
            return;
        }
        if let Some(Screen::Correction { round, draft }) = self.stack.pop() {
            scoring::offer_to_resume(round, draft, documents, cx);
        }
    }

    /// A wide window's score sheet, or a notice, can lead away from a correction. That leaves it as
    /// Back does.
    pub(super) fn leave_correction_for(
        &mut self,
        route: Route,
        documents: &Documents,
        cx: &mut Context,
    ) {
        let showing = self.top().route();
        if matches!(showing, Route::Correction(_)) && showing != route {
            self.panel = None;
            self.back(documents, cx);
        }
    }

    pub(super) fn close_outdated(&mut self, documents: &Documents, is_hosting: bool) {
        self.stack.retain(|screen| !screen.is_outdated(documents, is_hosting));
        let route = self.top().route();
        self.panel = self.panel.filter(|panel| panel.belongs_on(route));
    }

    /// After an undo or a redo, a call, a correction or a name in a field may be about something
    /// that is gone.
    pub(super) fn forget_what_rested_on_the_log(&mut self) {
        self.stack
            .retain(|screen| !matches!(screen, Screen::Correction { .. } | Screen::TableRules(_)));
        if let Some(Screen::Seating(draft)) = self.top_mut() {
            draft.forget_names();
        }
        self.close_overlays();
        self.redraw_fields();
    }

    /// Hands over what it showed, if it is the top screen.
    pub(super) fn close_preview(&mut self) -> Option<Preview> {
        match self.stack.pop_if(|screen| screen.route() == Route::Preview) {
            Some(Screen::Preview(preview)) => Some(*preview),
            _ => None,
        }
    }

    fn close_scoring(&mut self) {
        self.stack
            .retain(|screen| !matches!(screen, Screen::Score | Screen::Correction { .. }));
    }

    pub(super) fn show_more_history(&mut self) {
        if let Some(Screen::History { pages }) = self.top_mut() {
            *pages += 1;
        }
    }

    pub(super) fn show_frame(&mut self, wanted: usize) {
        if let Some(Screen::Review { frame, .. }) = self.top_mut() {
            *frame = wanted;
        }
    }
}
