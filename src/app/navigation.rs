//! The stack of screens.

use super::{App, Panel, Screen};

impl App {
    pub fn screen(&self) -> Screen {
        self.stack.last().copied().unwrap_or(Screen::Home)
    }

    /// How many times Back leads somewhere within the app.
    pub fn depth(&self) -> usize {
        let calling = self.call.is_some() && self.screen() == Screen::Table;
        self.stack.len() + usize::from(self.panel.is_some()) + usize::from(calling)
    }

    /// Whether a game is open, under whatever screen.
    pub fn is_at_table(&self) -> bool {
        self.stack.contains(&Screen::Table) || self.stack.contains(&Screen::Play)
    }

    pub fn keeps_awake(&self) -> bool {
        self.is_at_table() || self.hosting.is_some()
    }

    /// A late tap can ask for a panel whose screen is gone. It would cover the app with nothing.
    pub(super) fn close_empty_panel(&mut self) {
        let has_content = match self.panel {
            None | Some(Panel::Editions) => true,
            Some(Panel::WhoWentOut) => self.draft().is_some(),
            Some(_) => self.kept().is_some(),
        };
        self.panel.take_if(|_| !has_content);
    }

    pub(super) fn back(&mut self) {
        if self.panel.take().is_none() && self.call.take().is_none() {
            self.stack.pop();
        }
    }

    /// Goes back to the screen if it is below this one.
    pub(super) fn go(&mut self, screen: Screen) {
        (self.panel, self.call) = (None, None);
        match self.stack.iter().position(|&below| below == screen) {
            _ if screen == Screen::Home => self.stack.clear(),
            Some(place) => self.stack.truncate(place + 1),
            None => {
                match screen {
                    Screen::Rulebook => self.ask = Default::default(),
                    Screen::History => self.more_history = 0,
                    Screen::KeepGames => self.note_storage_advice_seen(),
                    Screen::Receive => self.exchange = Default::default(),
                    Screen::Share => self.exchange.link = self.kept().and_then(|kept| self.link(kept)),
                    _ => {}
                }
                self.stack.push(screen);
            }
        }
    }

    pub(super) fn open_game(&mut self, key: String) {
        let Some(kept) = self.games.get(&key) else { return };
        let above = match kept.draft(None) {
            Some(draft) if !draft.is_blank() => Some(Screen::Score(None)),
            _ => kept.is_over().then_some(Screen::Result),
        };
        let table = kept.table();
        if !self.is_live() || self.current.as_ref() != Some(&key) {
            (self.current, self.play) = (Some(key), Default::default());
        }
        self.show_guests_the_open_game();
        self.stack.retain(|&screen| screen == Screen::History);
        self.go(table);
        self.stack.extend(above);
    }
}
