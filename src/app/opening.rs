//! Opening a game, starting one, and dealing its next round. Each takes several owners, in order.

use super::documents::{FormKind, Occasion, SavedGame};
use super::host::{GuestSeats, Lineup};
use super::router::Handled;
use super::screens::Route;
use super::{App, Context, solo, table};

impl App {
    pub(super) fn open_game(&mut self, key: &str, cx: &mut Context) {
        let goes_on_for_guests = self.hosted().is_some() && self.documents.open_key() == Some(key);
        let Some(saved) = self.documents.open(key) else { return };
        self.screens.show_game(saved);
        if !goes_on_for_guests {
            self.play.reset();
        }
        self.host.follow_open_game(&mut self.documents, cx);
    }

    pub(super) fn start_game(&mut self, kind: FormKind, cx: &mut Context) -> Handled {
        let Lineup { form, guests } = match self.hosted() {
            Some(hosted) if kind == FormKind::Dealt => hosted.lineup(),
            _ => Lineup::without_guests(self.library().form(kind)),
        };
        if let Some(error) = form.first_error() {
            cx.tell(error);
            return Ok(());
        }
        let saved = SavedGame::from_form(&form, self.documents.library_mut(), cx)?;
        self.begin(saved, &guests, cx)
    }

    pub(super) fn start_solo(&mut self, occasion: Occasion, cx: &mut Context) -> Handled {
        let Some(form) = solo::form(occasion, self.library()) else { return Ok(()) };
        let mut saved = SavedGame::from_form(&form, self.documents.library_mut(), cx)?;
        saved.set_occasion(Some(occasion));
        self.begin(saved, &GuestSeats::default(), cx)
    }

    pub(super) fn play_again(&mut self, cx: &mut Context) -> Handled {
        let Some(last) = self.saved_game() else { return Ok(()) };
        let players = last.players_who_stayed();
        let guests = self
            .hosted()
            .map(|hosted| hosted.guests_playing(&players))
            .unwrap_or_default();
        let saved = last.again_with(&players, cx)?;
        self.begin(saved, &guests, cx)
    }

    pub(super) fn play_on(&mut self, cx: &mut Context) -> Handled {
        let mut saved = self.documents.edit_open_game(cx.now)?;
        table::take_up_again(&mut saved)?;
        let route = Route::table_of(&saved);
        self.go(route);
        Ok(())
    }

    fn begin(&mut self, saved: SavedGame, guests: &GuestSeats, cx: &mut Context) -> Handled {
        let is_solo = saved.occasion().is_some();
        let key = self.documents.add_as_latest(saved, cx.now);
        self.go(if is_solo { self.screens.starting_point() } else { Route::Home });
        self.open_game(&key, cx);
        self.host.seat_guests(guests, &mut self.documents);
        self.deal_round(cx)
    }

    pub(super) fn deal_round(&mut self, cx: &mut Context) -> Handled {
        if !self.saved_game().is_some_and(SavedGame::awaits_deal) {
            return Ok(());
        }
        let occasion = self.saved_game().and_then(SavedGame::occasion);
        if !matches!(occasion, Some(Occasion::Ladder(_) | Occasion::Daily(_))) {
            self.host.deal_guests_in(&mut self.documents, cx);
        }
        self.play.deal(&mut self.documents.edit_open_game(cx.now)?, cx)
    }

    pub(super) fn open_live_table(&mut self, cx: &mut Context) {
        if self.route() == Route::PlaySetup {
            if let Some(error) = self.form().first_error() {
                return cx.tell(error);
            }
            self.documents.close_game();
        }
        self.host.open(&mut self.documents, cx);
        self.go(Route::Host);
    }
}
